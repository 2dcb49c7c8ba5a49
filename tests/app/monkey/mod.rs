//! Seeded random input from every device, in every mode.
//!
//! Nothing may panic, the lamb keeps to the floor, each device has a way back to the title, and
//! what is saved opens again. `MONKEY_INPUTS` sets the length of each run.

mod inputs;

use std::collections::BTreeMap;

use clew::game::Launch;

use crate::driver::{Driver, OneDevice};
use crate::lab::set;
use crate::move_checker::MoveChecker;
use inputs::RandomInputs;

const INPUTS_A_SPELL: usize = 250;

/// Each spell begins with these buttons, since chance alone would seldom leave the menus.
const OPENINGS: [&[&str]; 12] = [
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
    &["Settings", "Saved data"],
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
        // Every other visit to the Lab begins with a lesson.
        if game.screen() == "lab" && (spell / OPENINGS.len()).is_multiple_of(2) {
            set(
                &mut game,
                &[
                    "Course",
                    ["Greedy search", "A* search", "States, not cells"][seed as usize % 3],
                ],
            );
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

#[test]
fn from_a_puzzle_with_every_idea() {
    let code = "wilson-8x6-3-ice-wolf-portals1-oneway";
    play_at_random(&Launch::Maze(code.parse().unwrap()), 8);
}

#[test]
fn from_a_link_with_a_ghost() {
    let links = include_str!("../../fixtures/links-1.txt");
    play_at_random(&Launch::Link(links.split_once('\t').unwrap().0.into()), 9);
}
