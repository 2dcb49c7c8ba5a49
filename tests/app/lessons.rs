//! What a newcomer is told, and when.

use bevy::prelude::*;
use clew::game::Launch;

use crate::driver::Driver;

fn notices(game: &Driver) -> Vec<String> {
    game.events("notice")
        .iter()
        .map(|line| line["text"].as_str().unwrap().to_owned())
        .collect()
}

#[test]
fn a_newcomer_with_a_mouse_is_told_how_to_move() {
    let mut clicked = Driver::title();
    clicked.click("Play");
    assert!(
        clicked.shows("Click where the lamb should go") && clicked.shows("Click or drag to move")
    );

    let mut linked = Driver::maze("prim-9x9-1");
    linked.move_mouse(Vec2::splat(300.0));
    linked.frames(4);
    assert!(linked.shows("Click where the lamb should go"));
}

#[test]
fn each_idea_gets_its_line_once_wherever_it_is_first_met() {
    let data = tempfile::tempdir().unwrap();
    let visit = |code: &str| {
        let mut game = Driver::launch(Launch::Maze(code.parse().unwrap()), Some(data.path()));
        game.wait(12.0);
        notices(&game)
    };
    assert_eq!(
        visit("wilson-9x7-3-loops40-biscuits2-mud20"),
        [
            "Collect every biscuit, then go home.",
            "A step into mud costs three."
        ]
    );
    assert_eq!(
        visit("wilson-9x7-3-loops40-biscuits2-gates1"),
        ["A key opens the gate of its shape."]
    );
}

#[test]
fn the_daily_puzzle_teaches_its_idea() {
    let mut game = Driver::title();
    game.choose("Daily puzzle");
    game.until(|game| !game.events("notice").is_empty());
    assert_eq!(
        notices(&game),
        ["On ice you slide until something stops you."]
    );
}

#[test]
fn the_arrows_scroll_how_to_play() {
    let mut game = Driver::maze("prim-9x9-1");
    game.resize(844.0, 390.0);
    game.key(KeyCode::Escape);
    game.choose("How to play");
    game.wait(1.1);
    let before = game.place_of("Lead the lamb home.");
    game.key(KeyCode::ArrowDown);
    assert!(game.place_of("Lead the lamb home.").y < before.y - 40.0);
}
