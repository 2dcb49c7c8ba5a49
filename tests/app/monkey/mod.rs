//! Seeded random input from every device, in every mode.
//!
//! Nothing may panic, the lamb keeps to the floor, each device has a way back to the title, and
//! what is saved opens again. `MONKEY_INPUTS` sets the length of each run.

mod inputs;

use std::collections::BTreeMap;

use clew::game::Launch;

use crate::driver::{Driver, OneDevice};
use crate::move_checker::MoveChecker;
use inputs::RandomInputs;

const INPUTS_A_SPELL: usize = 250;

/// Each spell begins with these buttons, since chance alone would seldom leave the menus.
const OPENINGS: [&[&str]; 11] = [
    &["Make a level", "New level"],
    &["Race", "Start"],
    &["Journey", "17"],
    &["Lab"],
    &["Snake", "Start"],
    &["Custom maze"],
    &["Daily maze"],
    &["Journey", "33"],
    &["Journey", "65"],
    &["Print mazes"],
    &[],
];

fn play_at_random(launch: &Launch, seed: u64) {
    let count = std::env::var("MONKEY_INPUTS").map_or(2000, |count| count.parse().unwrap());
    let data = tempfile::tempdir().unwrap();
    let mut game = Driver::launch(launch.clone(), Some(data.path()));
    let (mut inputs, mut checker) = (RandomInputs::new(seed, data.path()), MoveChecker::default());
    let mut inputs_by_screen = BTreeMap::<_, usize>::new();
    for spell in 0..count / INPUTS_A_SPELL {
        for _ in 0..INPUTS_A_SPELL {
            *inputs_by_screen.entry(game.screen()).or_default() += 1;
            inputs.act(&mut game);
        }
        inputs.let_go(&mut game);
        OneDevice::ALL[spell % OneDevice::ALL.len()].leave(&mut game);
        checker.check(&game.take_trace());

        // Now and then the game starts anew, from what the monkey has made of its save.
        if spell % 40 == 5 {
            drop(game);
            game = Driver::launch(Launch::Title, Some(data.path()));
            assert!(game.events("notice").is_empty(), "{}", game.notice());
        }
        for label in OPENINGS[(spell + seed as usize) % OPENINGS.len()] {
            game.choose(label);
        }
    }
    println!(
        "{} moves checked, inputs: {inputs_by_screen:?}",
        checker.moves
    );
    assert!(checker.moves > 0);
}

#[test]
fn from_the_title() {
    play_at_random(&Launch::Title, 1);
}

#[test]
fn from_a_maze_with_every_idea() {
    let code = "prim-5x5-1-loops30-biscuits1-gates1-mud20-dark";
    play_at_random(&Launch::Maze(code.parse().unwrap()), 2);
}

#[test]
fn from_a_round_maze_with_every_idea() {
    let code = "wilson-11x11-1-round-loops30-biscuits1-gates1-mud20-dark";
    play_at_random(&Launch::Maze(code.parse().unwrap()), 5);
}

#[test]
fn from_the_lab_on_hexagons() {
    let code = "hunt-9x9-1-hex-heart";
    play_at_random(&Launch::Lab(Some(code.parse().unwrap())), 6);
}

#[test]
fn from_the_lab() {
    play_at_random(&Launch::Lab(None), 3);
}

#[test]
fn from_snake() {
    play_at_random(&Launch::Snake, 4);
}

#[test]
fn from_a_race() {
    let code = "wilson-9x7-1-loops30-biscuits1-gates1-mud20";
    play_at_random(&Launch::Race(Some(code.parse().unwrap())), 7);
}
