//! The start menu and Custom maze.

use bevy::prelude::*;
use clew::rules::Direction::{Left, Right};

use crate::driver::{Driver, FRAME};

fn height_of(game: &mut Driver, text: &str) -> f32 {
    game.texts()
        .iter()
        .find(|shown| shown.0 == text)
        .unwrap()
        .1
        .center()
        .y
}

#[test]
fn buttons_drop_in_and_settle() {
    let mut game = Driver::title();
    let heights: Vec<_> = (0..60)
        .map(|_| {
            game.frames(1);
            height_of(&mut game, "Play")
        })
        .collect();
    let rest = heights[59];
    let landed = heights.iter().position(|&y| y > rest - 12.0).unwrap();
    assert!(heights[0] < 0.0 && heights.iter().all(|&y| y <= rest));
    assert!(
        heights[landed..].iter().any(|&y| y < rest - 15.0),
        "it never bounced: {heights:?}"
    );
    assert!(heights[50..].iter().all(|y| (y - rest).abs() < 0.01));
}

#[test]
fn a_pressed_button_dips_and_springs_back_before_the_scene_changes() {
    let mut game = Driver::title();
    game.seconds(1.5);
    let rest = height_of(&mut game, "Play");
    game.mash([KeyCode::Enter]);
    let mut dips = Vec::new();
    game.frames(1);
    while game.shows("Follow the thread home") {
        dips.push(height_of(&mut game, "Play") - rest);
        game.frames(1);
    }
    assert!(
        (dips[0] - 10.0).abs() <= 1.0 && dips[dips.len() - 1].abs() <= 1.0,
        "{dips:?}"
    );
    assert!(
        dips.windows(2).any(|pair| pair[1] > pair[0]),
        "no bounce in {dips:?}"
    );
    assert!((200..=260).contains(&(FRAME * dips.len() as u32).as_millis()));
}

#[test]
fn keys_pressed_during_the_bounce_reach_the_maze() {
    let mut game = Driver::title();
    game.mash([KeyCode::Enter, KeyCode::KeyH]);
    game.seconds(0.4);
    assert_eq!(game.last("hint")["steps"], game.way_home().len());
}

fn custom() -> Driver {
    let mut game = Driver::title();
    game.choose("Custom maze");
    game
}

#[test]
fn every_part_of_a_code_can_be_set_and_the_preview_follows() {
    let mut game = custom();
    game.seconds(0.2);
    let walls = game.tiles("walls");
    for (row, steps) in [
        ("Columns", &[Right; 2][..]),
        ("Rows", &[Left; 9]),
        ("Generator", &[Right]),
        ("Loops", &[Right; 3]),
        ("Ends", &[Left]),
    ] {
        game.select(row);
        game.walk(steps);
    }
    game.select("Seed");
    game.type_text("18446744073709551615");
    game.key(KeyCode::Enter);
    assert!((100..walls).contains(&game.tiles("walls")));
    game.choose("Play");
    assert_eq!(
        game.code(),
        "backtracker-22x6-18446744073709551615-loops15-far"
    );
}

#[test]
fn a_side_stays_between_2_and_4096() {
    let mut game = custom();
    game.walk(&[Left; 30]);
    assert_eq!(game.value_of("Columns"), "2");
    game.type_text("4097");
    game.key(KeyCode::Enter);
    assert!(game.screen() == "entry" && game.shows("2 to 4,096"));
    game.mash([KeyCode::Backspace]);
    game.type_text("6");
    game.key(KeyCode::Enter);
    game.walk(&[Right; 3]);
    assert_eq!(game.value_of("Columns"), "4096");
}

#[test]
fn a_typed_code_fires_no_hotkeys_and_a_bad_one_says_what_is_allowed() {
    let mut game = custom();
    game.choose("Code");
    game.type_text("prim-9x9");
    game.key(KeyCode::Enter);
    assert!(game.screen() == "entry" && game.shows("ALGORITHM-WIDTHxHEIGHT-SEED"));
    game.type_text("-4-FAR");
    game.key(KeyCode::Enter);
    game.choose("Watch A*");
    assert_eq!(game.code(), "prim-9x9-4-far");
    assert!(game.events("notice").is_empty());
    game.until(|game| game.screen() == "results");
}

#[test]
fn a_pad_types_on_the_screens_keys() {
    let mut game = Driver::title();
    game.plug(true);
    for button in ["Custom maze", "Rows", "3", "7", "Done", "Play"] {
        game.choose_by_pad(button);
    }
    assert!(game.code().starts_with("prim-20x37-"));
}

#[test]
fn no_text_leaves_a_small_window_sideways() {
    for (width, height) in [(360.0, 640.0), (390.0, 844.0), (844.0, 390.0)] {
        for path in [
            &["Custom maze"][..],
            &["Snake"],
            &["Settings"],
            &["Play"],
            &[],
        ] {
            let mut game = Driver::title();
            game.resize(width, height);
            for button in path {
                game.click(button);
            }
            game.seconds(1.0);
            for (text, place) in game.texts() {
                assert!(
                    place.min.x >= 0.0 && place.max.x <= width,
                    "{text:?} at {width}x{height}"
                );
            }
        }
    }
}

#[test]
fn a_page_outlives_a_window_with_no_room() {
    for entry in ["Custom maze", "Snake", "Settings", "Journey", "Lab", "Play"] {
        let mut game = Driver::title();
        game.choose(entry);
        let screen = game.screen();
        for (width, height) in [(0.0, 0.0), (30.0, 700.0), (700.0, 3.0), (1280.0, 720.0)] {
            game.resize(width, height);
        }
        assert_eq!(game.screen(), screen);
    }
}
