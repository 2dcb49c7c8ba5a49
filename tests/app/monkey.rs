//! Seeded random input on every screen. Nothing may panic, and the title is always in reach.

use bevy::prelude::*;
use clew::game::Launch;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::driver::Driver;

const KEYS: [KeyCode; 26] = {
    use KeyCode::*;
    [
        ArrowUp,
        ArrowDown,
        ArrowDown,
        ArrowDown,
        ArrowLeft,
        ArrowRight,
        ArrowRight,
        Enter,
        Enter,
        Enter,
        Escape,
        Space,
        KeyH,
        KeyG,
        KeyF,
        KeyR,
        KeyN,
        KeyZ,
        KeyE,
        KeyI,
        BracketRight,
        BracketRight,
        BracketLeft,
        Minus,
        Equal,
        Digit0,
    ]
};
const WINDOWS: [(f32, f32); 3] = [(1280.0, 720.0), (390.0, 844.0), (844.0, 390.0)];

fn play_at_random(launch: Launch, seed: u64) {
    let inputs = std::env::var("MONKEY_INPUTS").map_or(700, |count| count.parse().unwrap());
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut below = |bound: usize| dice.next_u64() as usize % bound;
    let (mut game, mut window) = (Driver::launch(launch, None), WINDOWS[0]);
    for _ in 0..inputs {
        match below(100) {
            0 => {
                window = WINDOWS[below(WINDOWS.len())];
                game.resize(window.0, window.1);
            }
            1 => game.focus(below(2) == 0),
            2..8 => game.click_at(Vec2::new(
                below(window.0 as usize) as f32,
                below(window.1 as usize) as f32,
            )),
            _ => game.mash([KEYS[below(KEYS.len())]]),
        }
        game.frames(below(4));
    }
    game.seconds(2.0);
    for _ in 0..12 {
        match game.screen().as_str() {
            "title" => return,
            "paused" => game.choose("Quit to menu"),
            _ => game.key(KeyCode::Escape),
        }
    }
    panic!("there is no way out of {}", game.screen());
}

#[test]
fn from_the_title() {
    play_at_random(Launch::Title, 1);
}

#[test]
fn in_a_maze_with_every_idea() {
    play_at_random(
        Launch::Maze(
            "prim-5x5-1-loops30-biscuits1-gates1-mud20-dark"
                .parse()
                .unwrap(),
        ),
        2,
    );
}

#[test]
fn in_the_lab() {
    play_at_random(Launch::Lab(None), 3);
}

#[test]
fn in_snake() {
    play_at_random(Launch::Snake, 4);
}
