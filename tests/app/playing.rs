//! From the title to a win, and the life of a round.

use bevy::prelude::*;
use clew::game::Launch;
use clew::rules::Cell;

use crate::driver::{Driver, OneDevice, arrow, d_pad};
use crate::route;
use crate::saves::data_with;

#[test]
fn title_to_win_by_keyboard() {
    let mut game = Driver::title();
    assert_eq!(
        (game.screen(), game.focused()),
        ("title".into(), "Play".into())
    );
    game.key(KeyCode::Enter);
    assert_eq!(game.screen(), "maze");
    let way = game.way_home();
    game.walk(&way);
    assert_eq!(game.last("ended")["outcome"], "won");
    assert_eq!(game.last("ended")["steps"], way.len());
    assert_eq!(game.screen(), "results");
    assert_eq!(game.value_of("BEST ROUTE"), way.len().to_string());
    assert!(game.shows("Help used: none"));

    let first = game.code();
    game.choose("Retry");
    assert_eq!((game.screen(), game.code()), ("maze".into(), first.clone()));
    game.walk(&way);
    game.choose("Next maze");
    assert_ne!(game.code(), first);
}

#[test]
fn title_to_win_by_gamepad() {
    let mut game = Driver::title();
    game.plug(true);
    game.button(GamepadButton::South);
    game.button(GamepadButton::North);
    assert!(game.shows("D-pad"));
    for way in game.way_home() {
        game.button(d_pad(way));
    }
    assert_eq!(game.last("ended")["outcome"], "won");
    assert!(game.shows("Help used: hint"));
    game.choose_by_pad("Menu");
    assert_eq!(game.screen(), "title");
}

#[test]
fn title_to_win_by_mouse() {
    let mut game = Driver::title();
    game.click("Play");
    for way in game.way_home() {
        let lamb = game.lamb();
        let offset = [Vec2::NEG_Y, Vec2::X, Vec2::Y, Vec2::NEG_X][way as usize];
        game.click_at(lamb.center() + offset * lamb.width());
    }
    assert_eq!(game.last("ended")["outcome"], "won");
    game.click("Menu");
    assert_eq!(game.screen(), "title");
}

#[test]
fn a_code_opens_its_maze_without_passing_the_title() {
    let game = Driver::maze("prim-20x15-7");
    assert_eq!(game.events("screen").len(), 1);
    assert_eq!(
        game.last("round").to_string(),
        r#"{"code":"prim-20x15-7","event":"round","goal":[19,14],"start":[0,0]}"#
    );
}

#[test]
fn a_slip_on_restart_or_new_is_undone_with_the_clock_and_the_thread() {
    for slips in [
        &[KeyCode::KeyR][..],
        &[KeyCode::KeyN],
        &[KeyCode::KeyR, KeyCode::KeyN, KeyCode::KeyN],
    ] {
        let mut game = Driver::maze("kruskal-12x9-3");
        let way = game.way_home();
        let (most, last) = way.split_at(way.len() - 1);
        game.walk(most);
        game.seconds(5.0);
        for &slip in slips {
            game.key(slip);
        }
        assert_eq!((game.at(), game.tiles("thread")), (Cell::new(0, 0), 0));
        game.key(KeyCode::KeyZ);
        assert_eq!(
            (game.code(), game.tiles("thread")),
            ("kruskal-12x9-3".into(), way.len())
        );
        game.walk(last);
        assert_eq!(game.last("ended")["steps"], way.len());
        assert!(game.last("ended")["seconds"].as_f64().unwrap() > 5.0);
    }
}

#[test]
fn a_slip_on_undo_is_undone_too() {
    let mut game = Driver::maze("kruskal-12x9-3");
    game.walk(&game.way_home()[..2]);
    game.key(KeyCode::KeyR);
    game.walk(&game.way_home()[..9]);
    let far = game.at();
    game.key(KeyCode::KeyZ);
    assert_eq!(game.value_of("STEPS"), "2");
    game.key(KeyCode::KeyZ);
    assert_eq!((game.at(), game.value_of("STEPS")), (far, "9".into()));
}

#[test]
fn a_pad_restarts_and_undoes_from_the_pause_menu() {
    let mut game = Driver::maze("kruskal-12x9-3");
    game.plug(true);
    game.walk(&game.way_home()[..4]);
    for (entry, steps) in [("Restart", "0"), ("Undo", "4")] {
        game.button(GamepadButton::Start);
        game.choose_by_pad(entry);
        assert_eq!(
            (game.screen(), game.value_of("STEPS")),
            ("maze".into(), steps.into())
        );
    }
}

#[test]
fn losing_the_focus_pauses_stops_the_clock_and_lets_go_of_keys() {
    let mut game = Driver::maze("division-30x2-1-loops100");
    game.focus(true);
    game.hold(arrow(game.way_home()[0]));
    game.frames(2);
    game.focus(false);
    assert_eq!(game.screen(), "paused");
    game.seconds(5.0);
    assert_eq!(game.value_of("TIME"), "0:00");
    game.focus(true);
    game.key(KeyCode::Escape);
    game.seconds(1.0);
    assert_eq!((game.screen(), game.moves().len()), ("maze".into(), 1));
    assert_eq!(game.value_of("TIME"), "0:01");
}

#[test]
fn losing_a_focus_that_the_window_never_had_does_not_pause() {
    let mut game = Driver::maze("prim-8x8-1");
    game.focus(false);
    assert_eq!(game.screen(), "maze");
}

#[test]
fn unplugging_pauses_only_for_the_pad_in_use() {
    let mut game = Driver::maze("prim-8x8-1");
    game.plug(true);
    game.plug(false);
    assert_eq!(game.screen(), "maze");

    game.plug(true);
    game.set_button(d_pad(game.way_home()[0]), 1.0);
    game.plug(false);
    assert_eq!(game.screen(), "paused");
    game.seconds(3.0);
    game.plug(true);
    game.button(GamepadButton::South);
    assert_eq!(
        (game.screen(), game.value_of("TIME"), game.moves().len()),
        ("maze".into(), "0:00".into(), 1)
    );
}

#[test]
fn a_huge_maze_shows_progress_and_can_be_cancelled() {
    let mut game = Driver::launch(Launch::Maze("wilson-4096x4096-1".parse().unwrap()), None);
    assert_eq!(game.screen(), "loading");
    assert!(game.shows("%"));
    game.key(KeyCode::Escape);
    assert_eq!(game.screen(), "title");
    assert!(game.events("round").is_empty());
}

#[test]
fn always_run_makes_a_fingers_tap_a_run() {
    let data = data_with(r#"{"version":1,"settings":{"always_run":true}}"#);
    let (code, fork) = route::long_first_corridor();
    let mut game = Driver::launch(Launch::Maze(code.parse().unwrap()), Some(data.path()));
    let way = game.way_home()[0];
    OneDevice::Touch.step(&mut game, way);
    assert_eq!(game.at(), fork);
}
