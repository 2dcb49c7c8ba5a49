//! Seeded random input from every device, in every mode.
//!
//! Nothing may panic, the lamb keeps to the floor, each device has a way back to the title, and
//! what is saved opens again. `MONKEY_INPUTS` sets the length of each run.

mod paws;

use std::collections::BTreeMap;

use clew::game::Launch;

use crate::driver::{Driver, Hands};
use crate::witness::Witness;
use paws::Paws;

const INPUTS_A_SPELL: usize = 250;

/// Each spell begins with these buttons, since chance alone would seldom leave the menus.
const OPENINGS: [&[&str]; 7] = [
    &["Journey", "17"],
    &["Lab"],
    &["Snake", "Start"],
    &["Custom maze"],
    &["Daily maze"],
    &["Journey", "33"],
    &[],
];

fn play_at_random(launch: &Launch, seed: u64) {
    let inputs = std::env::var("MONKEY_INPUTS").map_or(2000, |count| count.parse().unwrap());
    let data = tempfile::tempdir().unwrap();
    let mut game = Driver::launch(launch.clone(), Some(data.path()));
    let (mut paws, mut witness) = (Paws::new(seed, data.path()), Witness::default());
    let mut inputs_by_screen = BTreeMap::<_, usize>::new();
    for spell in 0..inputs / INPUTS_A_SPELL {
        for _ in 0..INPUTS_A_SPELL {
            *inputs_by_screen.entry(game.screen()).or_default() += 1;
            paws.act(&mut game);
        }
        paws.let_go(&mut game);
        Hands::ALL[spell % Hands::ALL.len()].leave(&mut game);
        witness.check(&game.take_trace());

        // Now and then the game starts anew, from what the monkey has made of its save.
        if spell % 40 == 5 {
            drop(game);
            game = Driver::launch(Launch::Title, Some(data.path()));
            assert!(game.events("notice").is_empty(), "{}", game.notice());
        }
        for label in OPENINGS[(spell + seed as usize) % OPENINGS.len()] {
            game.choose_starting_with(label);
        }
    }
    println!(
        "{} moves checked, inputs: {inputs_by_screen:?}",
        witness.moves
    );
    assert!(witness.moves > 0);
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
fn from_the_lab() {
    play_at_random(&Launch::Lab(None), 3);
}

#[test]
fn from_snake() {
    play_at_random(&Launch::Snake, 4);
}
