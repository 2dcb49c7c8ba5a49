//! The lamb's manner, and what makes the board easy to read.

use bevy::prelude::*;
use clew::rules::Direction;

use crate::driver::Driver;
use crate::journey::{level, win};

fn count(game: &mut Driver, name: &str) -> usize {
    let world = game.app.world_mut();
    world
        .query::<&Name>()
        .iter(world)
        .filter(|it| it.as_str() == name)
        .count()
}

/// Walks the best way a step at a time, and says whether something of this name was ever there.
fn appears_on_the_way(game: &mut Driver, name: &str) -> bool {
    let mut way = game.best_way();
    way.pop();
    way.into_iter().any(|step| {
        game.walk(&[step]);
        game.frames(3);
        count(game, name) > 0
    })
}

#[test]
fn the_lamb_faces_where_it_goes_and_dozes_when_left() {
    let mut game = Driver::maze("division-9x9-1-loops100");
    for way in game.way_home()[..6]
        .iter()
        .flat_map(|&way| [way, way.opposite(), way])
    {
        game.walk(&[way]);
        game.wait(0.4);
        let face = game.named::<Transform>("face").translation.xy().normalize();
        assert_eq!(
            face,
            [Vec2::Y, Vec2::X, Vec2::NEG_Y, Vec2::NEG_X][way as usize]
        );
    }
    assert_eq!(game.named::<Visibility>("doze"), Visibility::Hidden);
    game.wait(9.0);
    assert_eq!(game.named::<Visibility>("doze"), Visibility::Inherited);
    game.walk(&[Direction::Up]);
    assert_eq!(game.named::<Visibility>("doze"), Visibility::Hidden);
}

#[test]
fn a_biscuit_flies_and_mud_splashes() {
    assert!(appears_on_the_way(
        &mut Driver::maze("wilson-9x7-3-biscuits2"),
        "flight"
    ));
    assert!(appears_on_the_way(
        &mut Driver::maze("wilson-9x7-3-mud50"),
        "particle"
    ));
    assert!(!appears_on_the_way(
        &mut Driver::maze("wilson-9x7-3"),
        "particle"
    ));
}

#[test]
fn a_gate_swings_open_for_its_key() {
    let mut game = Driver::maze("wilson-9x7-3-gates1");
    let narrowed = |game: &mut Driver| {
        let world = game.app.world_mut();
        let mut sprites = world.query_filtered::<&Transform, (With<Sprite>, With<ChildOf>)>();
        sprites.iter(world).filter(|it| it.scale.x < 0.3).count()
    };
    assert_eq!(narrowed(&mut game), 0);
    let way = game.best_way();
    game.walk(&way[..way.len() - 1]);
    game.wait(3.0);
    assert_eq!(narrowed(&mut game), 1);
}

#[test]
fn the_maze_grows_in_within_half_a_second_and_a_key_skips_that() {
    for skips in [false, true] {
        let mut game = Driver::title();
        game.select("Play");
        game.mash([KeyCode::Enter]);
        game.until(|game| game.tiles("walls") > 0);
        let at_first = game.tiles("walls");
        if skips {
            game.mash([KeyCode::KeyH]);
            game.frames(2);
            assert_eq!(game.events("hint").len(), 1);
        } else {
            game.seconds(0.44);
        }
        let grown = game.tiles("walls");
        game.wait(1.0);
        assert!(at_first < grown / 4 && grown == game.tiles("walls"));
    }
}

#[test]
fn the_hint_numbers_the_items_and_flows_to_the_next() {
    let mut game = Driver::maze("wilson-9x7-3-loops40-biscuits3");
    game.key(KeyCode::KeyH);
    let world = game.app.world_mut();
    let mut numbers: Vec<_> = world
        .query::<&Text2d>()
        .iter(world)
        .map(|text| text.0.clone())
        .collect();
    numbers.sort();
    assert_eq!(numbers, ["1", "2", "3"]);
    let (way, dots) = (game.best_way(), count(&mut game, "flowing dot"));
    game.walk(&way[..dots / 4 - 1]);
    assert!(game.shows("3 biscuits"));
    game.walk(&way[dots / 4 - 1..dots / 4]);
    assert!(game.shows("2 biscuits"));
    game.key(KeyCode::KeyH);
    assert_eq!(count(&mut game, "flowing dot"), 0);
}

#[test]
fn the_hud_shows_what_the_second_star_needs() {
    let mut game = level(1, None);
    for (width, height) in [(1280.0, 720.0), (360.0, 640.0)] {
        game.resize(width, height);
        assert_eq!(game.value_of("2ND STAR"), "≤ 12");
    }
    assert!(!Driver::maze("prim-9x9-1").shows("2ND STAR"));
}

#[test]
fn the_results_leave_the_whole_maze_in_view() {
    for (width, height) in [
        (1280.0, 720.0),
        (390.0, 844.0),
        (360.0, 640.0),
        (844.0, 390.0),
    ] {
        let mut game = Driver::maze("prim-40x30-1-dark");
        game.resize(width, height);
        win(&mut game);
        game.wait(2.0);
        let card = game
            .front_texts()
            .into_iter()
            .find(|text| text.words == "The perfect route!")
            .unwrap()
            .ground;
        let (board, lamb) = (game.board_area().unwrap(), game.lamb().center());
        assert!(
            board.intersect(card).is_empty() && board.contains(lamb),
            "{width}x{height}"
        );
        assert!(board.size().min_element() > 120.0 && game.tiles("fog") == 0);
        assert_eq!(game.named::<Node>("minimap").display, Display::None);
    }
}
