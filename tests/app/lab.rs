//! The Lab, through real input.

use std::collections::BTreeSet;

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use clew::game::Launch;
use clew::rules::Algorithm;
use clew::rules::Direction::{self, Down, Left, Right, Up};

use crate::board::{tiles_of, walls_of};
use crate::driver::Driver;
use crate::route;

pub fn lab(code: &str) -> Driver {
    let mut game = Driver::launch(Launch::Lab(Some(code.parse().unwrap())), None);
    game.frames(10);
    game
}

fn step(game: &Driver) -> u64 {
    game.last("lab")["step"].as_u64().unwrap()
}

pub fn play_to_the_end(game: &mut Driver) {
    game.walk(&[Up; 12]);
    game.key(KeyCode::Space);
}

pub fn set(game: &mut Driver, rows: &[&str]) {
    game.key(KeyCode::Enter);
    for row in rows {
        game.choose(row);
    }
    if game.screen() != "lab" {
        game.key(KeyCode::Escape);
    }
}

#[test]
fn it_opens_paused_on_step_0_and_steps_both_ways() {
    let mut game = Driver::title();
    game.choose("Lab");
    game.seconds(1.0);
    assert_eq!(
        (game.screen(), game.events("lab").len(), step(&game)),
        ("lab".into(), 1, 0)
    );
    assert_eq!(game.tiles("tints"), 1);
    game.walk(&[Right; 9]);
    assert!(step(&game) == 9 && game.shows("no open cell has a lower f"));
    assert_eq!(game.value_of("EXPANDED"), "5");
    game.walk(&[Left; 20]);
    assert_eq!(
        (step(&game), game.tiles("tints"), game.tiles("thread")),
        (0, 1, 0)
    );
    game.key(KeyCode::Escape);
    assert_eq!(game.screen(), "title");
}

#[test]
fn it_plays_at_one_step_a_second_and_at_once() {
    let code = "prim-13x8-2-loops50";
    let mut game = lab(code);
    game.walk(&[Down; 5]);
    game.mash([KeyCode::Space]);
    game.seconds(3.1);
    assert_eq!(step(&game), 4);
    game.key(KeyCode::Space);
    play_to_the_end(&mut game);
    let maze = route::maze(code);
    assert!(game.shows(&format!(
        "{} steps: a shortest route. {} cells expanded in",
        route::home(&maze, maze.start()).len(),
        maze.solve().expanded()
    )));
}

#[test]
fn a_finger_scrubs() {
    let mut game = lab("prim-13x8-2");
    let middle = game.named::<UiGlobalTransform>("track").translation;
    game.touch(1, TouchPhase::Started, middle);
    game.touch(1, TouchPhase::Moved, middle + Vec2::X * 2000.0);
    game.frames(3);
    let last = step(&game);
    assert!(game.shows(&format!("Step {last} of {last}")));
    game.touch(1, TouchPhase::Moved, middle);
    game.frames(3);
    assert!(step(&game).abs_diff(last / 2) <= 1);
}

#[test]
fn the_knob_is_dragged_from_the_last_step_after_a_resize() {
    let mut game = lab("prim-13x8-2");
    let middle = game.named::<UiGlobalTransform>("track").translation;
    game.touch(1, TouchPhase::Started, middle);
    game.touch(1, TouchPhase::Moved, middle + Vec2::X * 2000.0);
    game.frames(3);
    game.touch(1, TouchPhase::Ended, middle + Vec2::X * 2000.0);
    let last = step(&game);
    game.resize(1000.0, 700.0);
    let half = game.named::<ComputedNode>("track").size.x / 2.0;
    let end = game.named::<UiGlobalTransform>("track").translation + Vec2::X * (half + 5.0);
    game.touch(1, TouchPhase::Started, end);
    game.touch(1, TouchPhase::Moved, end - Vec2::X * 20.0);
    game.frames(3);
    assert!((last * 3 / 4..last).contains(&step(&game)));
}

#[test]
fn the_cursor_tells_the_numbers_of_any_cell() {
    let mut game = lab("prim-13x8-2");
    game.key(KeyCode::KeyI);
    assert!(game.shows("(0, 0): f 19 = g 0 walked + h 19 estimated"));
    game.walk(&[Down, Down]);
    assert!(game.shows("(0, 2): not reached yet") && step(&game) == 0);
}

#[test]
fn it_says_what_cannot_be_promised_and_by_how_much_a_run_missed() {
    let mut game = lab("prim-13x8-2");
    set(&mut game, &["Moves"]);
    assert!(game.shows("Manhattan overestimates diagonals"));
    set(&mut game, &["Greedy is fooled"]);
    play_to_the_end(&mut game);
    assert!(game.shows("more than the shortest route") && game.shows(": a shortest route."));
}

#[test]
fn every_generator_grows_to_its_real_maze() {
    for algorithm in Algorithm::ALL {
        let code = format!("{algorithm}-9x7-4");
        let mut game = lab(&code);
        let maze = route::maze(&code);
        set(&mut game, &["Show"]);
        game.key(KeyCode::BracketRight);
        assert!(game.tiles("tints") > 0, "{algorithm}");
        assert_ne!(tiles_of(&mut game, "walls"), walls_of(&maze));
        play_to_the_end(&mut game);
        assert_eq!(
            (tiles_of(&mut game, "walls"), game.value_of("ROUTE")),
            (
                walls_of(&maze),
                route::home(&maze, maze.start()).len().to_string()
            )
        );
    }
}

#[test]
fn an_edit_shows_its_result_at_once_and_is_undone() {
    let mut game = lab("prim-5x4-1");
    set(&mut game, &["Empty field"]);
    assert_eq!(game.value_of("ROUTE"), "7");
    game.mash([KeyCode::Enter; 3]);
    game.frames(8);
    assert!(game.shows("No route exists."));
    game.key(KeyCode::KeyZ);
    assert_eq!(game.value_of("ROUTE"), "7");
}

#[test]
fn a_pad_draws_a_maze_that_can_be_played() {
    let mut game = lab("prim-5x4-1");
    set(&mut game, &["Empty field"]);
    game.plug(true);
    game.button(GamepadButton::LeftTrigger);
    for button in [
        GamepadButton::DPadRight,
        GamepadButton::DPadRight,
        GamepadButton::South,
        GamepadButton::East,
        GamepadButton::South,
    ] {
        game.button(button);
    }
    game.choose_by_pad("Play this maze");
    assert_eq!(game.last("round")["goal"].to_string(), "[2,0]");
    assert_eq!((game.tiles("thread"), game.tiles("tints")), (0, 0));
    game.walk(&[Right, Right]);
    game.choose("Lab");
    play_to_the_end(&mut game);
    assert_eq!(
        (game.screen(), game.value_of("ROUTE")),
        ("lab".into(), "2".into())
    );
}

#[test]
fn a_maze_above_the_limit_is_refused_in_words() {
    let game = lab("prim-513x4-1");
    assert!(game.screen() == "lab" && game.notice().contains("up to 512 cells a side"));
}

/// Moves a row of the options by these arrows.
pub fn adjust(game: &mut Driver, row: &str, arrows: &[Direction]) {
    game.key(KeyCode::Enter);
    game.select(row);
    game.walk(arrows);
    game.key(KeyCode::Escape);
}

#[test]
fn changing_an_option_keeps_the_rest_of_the_code() {
    for (code, row, by) in [
        ("prim-12x10-5-far", "Loops", 1),
        ("prim-12x10-5-mud20", "Loops", 1),
        // Beyond 100 columns there is no mud.
        ("prim-100x4-5-mud20", "Columns", 2),
    ] {
        let mut game = lab(code);
        adjust(&mut game, row, &[vec![Right; by], vec![Left; by]].concat());
        game.key(KeyCode::Enter);
        game.choose("Play this maze");
        assert_eq!(game.code(), code);
    }
}

#[test]
fn a_tie_is_counted_and_what_decided_it_is_named() {
    let mut game = lab("kruskal-8x5-3-loops40");
    let mut reasons = Vec::new();
    while !game.shows("the goal. Its chain") {
        game.walk(&[Right]);
        let texts = game.texts().into_iter().map(|text| text.0);
        reasons.extend(texts.filter(|text| text.starts_with("Took")));
    }
    let ties = reasons.iter().filter(|text| text.contains("cells tie"));
    assert_eq!((ties.count(), reasons.len()), (15, 16));
    assert!(reasons[2].ends_with("3 cells tie, 2 on g too, and the queue's order decides."));
    assert!(reasons[3].ends_with("3 cells tie, and the highest g goes first."));
}

#[test]
fn sums_add_up_as_they_are_shown() {
    let mut game = lab("prim-9x7-1");
    set(&mut game, &["Moves", "Estimate", "Empty field"]);
    let world = game.app.world_mut();
    let mut labels = world.query::<(&Text2d, &Transform)>();
    let labels: Vec<_> = labels
        .iter(world)
        .map(|(text, at)| (text.0.clone(), at.translation))
        .collect();
    let tenths = |text: &str| (text.parse::<f64>().unwrap() * 10.0).round() as u32;
    let mut sums = 0;
    for (parts, at) in &labels {
        let Some((g, h)) = parts.split_once('+') else {
            continue;
        };
        let above = labels.iter().filter(|other| !other.0.contains('+'));
        let f = above
            .min_by_key(|other| other.1.distance(*at) as u32)
            .unwrap();
        assert_eq!(tenths(&f.0), tenths(g) + tenths(h), "{} = {parts}", f.0);
        sums += 1;
    }
    assert!(sums > 20);
}

#[test]
fn mud_has_open_and_closed_tiles_of_its_own() {
    let mut game = lab("prim-5x4-1");
    set(&mut game, &["Round the mud"]);
    game.mash([KeyCode::BracketRight; 8]);
    game.frames(12);
    let (ground, tints) = (
        crate::board::mud_cells(&mut game),
        tiles_of(&mut game, "tints"),
    );
    let kinds = |on_mud| {
        let there = tints
            .iter()
            .filter(|tint| ground.contains(tint.0) == on_mud);
        there.map(|tint| tint.1).collect::<BTreeSet<_>>()
    };
    assert_eq!((kinds(true).len(), kinds(false).len()), (2, 2));
    assert!(kinds(true).is_disjoint(&kinds(false)));
}

#[test]
fn a_comparison_gives_its_reasons_and_numbers_in_any_window() {
    let mut game = lab("kruskal-8x5-3-loops40");
    set(&mut game, &["Compare"]);
    game.walk(&[Right; 3]);
    for (width, height) in [
        (1280.0, 720.0),
        (960.0, 600.0),
        (844.0, 390.0),
        (360.0, 640.0),
    ] {
        game.resize(width, height);
        let texts = game.front_texts();
        for part in [
            "has a lower f",
            "is cheaper to reach",
            "walked + h",
            "g 1 walked",
        ] {
            let text = texts.iter().find(|text| text.words.contains(part));
            let is_whole = text.is_some_and(|text| text.clip.contains(text.place.max));
            assert!(is_whole, "{part} at {width}x{height}");
        }
    }
}

#[test]
fn the_weight_goes_down_to_0() {
    let mut game = lab("prim-13x8-2");
    adjust(&mut game, "Weight", &[Left; 12]);
    assert!(game.shows("A*, Manhattan ×0") && game.shows("f 0 = g 0 walked + h 0"));
}
