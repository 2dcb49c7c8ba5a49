//! The Lab, through real input.

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use clew::game::Launch;
use clew::rules::Algorithm;
use clew::rules::Direction::{Down, Left, Right, Up};

use crate::driver::Driver;
use crate::route;

fn lab(code: &str) -> Driver {
    let mut game = Driver::launch(Launch::Lab(Some(code.parse().unwrap())), None);
    game.frames(10);
    game
}

fn step(game: &Driver) -> u64 {
    game.last("lab")["step"].as_u64().unwrap()
}

fn play_to_the_end(game: &mut Driver) {
    game.walk(&[Up; 12]);
    game.key(KeyCode::Space);
}

fn set(game: &mut Driver, rows: &[&str]) {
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
    assert_eq!(game.tiles("wash"), 1);
    game.walk(&[Right; 9]);
    assert!(step(&game) == 9 && game.shows("no open cell has a lower f"));
    assert_eq!(game.value_of("EXPANDED"), "5");
    game.walk(&[Left; 20]);
    assert_eq!(
        (step(&game), game.tiles("wash"), game.tiles("thread")),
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
        let walls = game.tiles("walls");
        set(&mut game, &["Show"]);
        game.key(KeyCode::BracketRight);
        assert!(game.tiles("wash") > 0, "{algorithm}");
        play_to_the_end(&mut game);
        let maze = route::maze(&code);
        assert_eq!(
            (game.tiles("walls"), game.value_of("ROUTE")),
            (walls, route::home(&maze, maze.start()).len().to_string())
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
    assert_eq!((game.tiles("thread"), game.tiles("wash")), (0, 0));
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
