//! The thread, the camera, the pool of chunks and resizing.

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy_ecs_tilemap::prelude::TilePos;

use crate::driver::Driver;

fn lamb_is_within(game: &mut Driver, width: f32, height: f32) -> bool {
    let (board, lamb) = (Rect::new(0.0, 54.0, width, height - 52.0), game.lamb());
    board.contains(lamb.min) && board.contains(lamb.max)
}

fn has_minimap(game: &mut Driver) -> bool {
    game.named::<Node>("minimap").display != Display::None
}

#[test]
fn the_thread_stays_in_branches_that_were_left() {
    let mut game = Driver::maze("backtracker-12x9-3");
    let out = &game.way_home()[..8];
    game.walk(out);
    game.walk(
        &out.iter()
            .rev()
            .take(5)
            .map(|way| way.opposite())
            .collect::<Vec<_>>(),
    );
    game.seconds(1.5);
    assert_eq!(game.tiles("thread"), 9);
}

#[test]
fn a_resize_in_mid_run_keeps_the_lamb_the_maze_and_the_run() {
    let mut game = Driver::maze("wilson-22x11-4");
    let way = game.way_home();
    let (most, rest) = way.split_at(way.len() - 3);
    game.walk(most);
    game.seconds(1.5);
    for (width, height) in [
        (390.0, 844.0),
        (844.0, 390.0),
        (360.0, 640.0),
        (3840.0, 2160.0),
    ] {
        game.resize(width, height);
        assert!(lamb_is_within(&mut game, width, height), "{width}x{height}");
        assert!(game.tiles("walls") > 100 && game.tiles("thread") > 0);
    }
    game.walk(rest);
    assert_eq!(game.last("ended")["steps"], way.len());
}

#[test]
fn a_small_maze_fits_and_a_large_one_is_followed_with_a_minimap() {
    assert!(!has_minimap(&mut Driver::maze("prim-20x15-7")));
    let mut game = Driver::maze("prim-200x200-7");
    for stretch in game.way_home()[..300].chunks(12) {
        game.walk(stretch);
        assert!(lamb_is_within(&mut game, 1280.0, 720.0));
    }
    assert!(has_minimap(&mut game));
}

#[test]
fn zooming_out_hands_over_from_tiles_to_the_overview() {
    let mut game = Driver::maze("prim-200x200-7");
    let usual = game.lamb().width();
    game.key(KeyCode::Equal);
    assert!(game.lamb().width() > usual);
    game.key(KeyCode::Digit0);
    assert_eq!(
        (game.tiles("walls"), game.named("overview")),
        (0, Visibility::Inherited)
    );
    assert!(!has_minimap(&mut game));
    game.key(KeyCode::Digit0);
    assert_eq!(
        (game.tiles("walls") > 0, game.named("overview")),
        (true, Visibility::Hidden)
    );
}

#[test]
fn a_pinch_zooms_and_does_not_move_the_lamb() {
    let mut game = Driver::maze("prim-200x200-7");
    let usual = game.lamb().width();
    for (phase, gap) in [
        (TouchPhase::Started, 40.0),
        (TouchPhase::Moved, 80.0),
        (TouchPhase::Ended, 80.0),
    ] {
        game.touch(1, phase, Vec2::new(300.0 - gap, 300.0));
        game.touch(2, phase, Vec2::new(300.0 + gap, 300.0));
        game.frames(2);
    }
    assert!((game.lamb().width() / usual - 2.0).abs() < 0.1);
    assert!(game.moves().is_empty());
}

#[test]
fn the_number_of_tiles_does_not_depend_on_the_maze() {
    let mut game = Driver::maze("division-2000x2000-1");
    for _ in 0..12 {
        game.key(KeyCode::Minus);
    }
    let world = game.app.world_mut();
    assert!(world.query::<&TilePos>().iter(world).count() < 20_000);
}
