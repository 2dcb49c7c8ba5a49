//! Random sequences of start, walk, win, quit and reload, against a list of what is unfinished.

use bevy::prelude::*;
use clew::game::Launch;
use clew::rules::{Cell, Direction};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tempfile::TempDir;

use crate::driver::{Driver, OneDevice};

const CODES: [&str; 3] = ["prim-9x7-1", "hunt-8x8-2-loops30", "wilson-9x7-3-biscuits2"];

#[derive(Clone, Debug, PartialEq)]
struct Unfinished {
    code: String,
    at: Cell,
    steps: usize,
}

struct Model {
    /// Before `data`, so that it has saved by the time that the folder goes.
    game: Driver,
    data: TempDir,
    rng: Xoshiro256PlusPlus,
    /// Newest first.
    runs: Vec<Unfinished>,
    quick_mazes: usize,
}

impl Model {
    fn launch(&mut self, launch: Launch) {
        // The old game must have ended before the new one reads the save.
        self.game = Driver::title();
        self.game = Driver::launch(launch, Some(self.data.path()));
    }

    /// Takes the run of the maze in play out of the list. A fresh one if there is none.
    fn take(&mut self) -> Unfinished {
        let code = self.game.code();
        match self.runs.iter().position(|run| run.code == code) {
            Some(index) => self.runs.remove(index),
            None => Unfinished {
                code,
                at: self.game.current_maze().start(),
                steps: 0,
            },
        }
    }

    /// Checks that the game is where the model says, and makes up to `moves` moves.
    fn walk(&mut self, moves: usize) {
        let mut run = self.take();
        let label = if self.game.shows("BEST COST") {
            "COST"
        } else {
            "STEPS"
        };
        assert_eq!(self.game.at(), run.at, "{run:?}");
        assert!(label == "COST" || self.game.value_of(label) == run.steps.to_string());
        let before = self.game.moves().len();
        for _ in 0..moves {
            self.game
                .walk(&[Direction::ALL[self.rng.random_range(0..4)]]);
        }
        (run.at, run.steps) = (self.game.at(), run.steps + self.game.moves().len() - before);
        if run.steps > 0 && self.game.screen() == "maze" {
            self.runs.insert(0, run);
        }
    }

    fn choose(&mut self, labels: &[&str]) {
        OneDevice::Keyboard.leave(&mut self.game);
        for label in labels {
            self.game.choose(label);
        }
    }

    fn act(&mut self) {
        match (self.rng.random_range(0..8), self.game.screen() == "maze") {
            (0, _) => self.choose(&["Daily maze"]),
            (1, _) => {
                let level = ["9", "17", "33"][self.rng.random_range(0..3)];
                self.choose(&["Journey", level]);
            }
            // With the codes, these make ten.
            (2, _) if self.quick_mazes < 7 && !self.runs.is_empty() => {
                self.quick_mazes += 1;
                self.choose(&["Quick maze"]);
                // A game that has started anew draws the same seeds, and so starts a known maze.
                return self.undo_to_earlier_run();
            }
            (3, _) => {
                let code = CODES[self.rng.random_range(0..CODES.len())];
                for _ in 0..self.rng.random_range(1..3) {
                    self.launch(Launch::Maze(code.parse().unwrap()));
                }
                return self.undo_to_earlier_run();
            }
            (4, true) => {
                self.take();
                self.game.mash([KeyCode::KeyF]);
                self.game.mash([KeyCode::BracketRight; 7]);
                self.game.until(|game| game.screen() == "results");
                let next = self.game.shows("Next level") && self.rng.random();
                self.game.choose(if next { "Next level" } else { "Retry" });
            }
            (5, _) if !self.runs.is_empty() => {
                self.launch(Launch::Title);
                self.choose(&["Continue"]);
                assert_eq!(self.game.code(), self.runs[0].code);
            }
            (6, _) if self.runs.len() > 1 => {
                let index = self.rng.random_range(0..self.runs.len());
                self.continue_from_list(index);
            }
            (_, true) => {}
            (_, false) => return,
        }
        let moves = self.rng.random_range(0..8);
        self.walk(moves);
    }

    fn undo_to_earlier_run(&mut self) {
        assert_eq!(self.game.value_of("STEPS"), "0");
        self.game.key(KeyCode::KeyZ);
        self.walk(6);
    }

    fn continue_from_list(&mut self, index: usize) {
        self.choose(&["Unfinished"]);
        self.game.walk(&vec![Direction::Down; index]);
        self.game.frames(2 * index);
        self.game.key(KeyCode::Enter);
        assert_eq!(self.game.code(), self.runs[index].code);
    }
}

#[test]
fn no_sequence_of_start_walk_win_quit_and_reload_loses_a_run() {
    for seed in 0..3 {
        let data = tempfile::tempdir().unwrap();
        let mut model = Model {
            game: Driver::launch(Launch::Title, Some(data.path())),
            data,
            rng: Xoshiro256PlusPlus::seed_from_u64(seed),
            runs: Vec::new(),
            quick_mazes: 0,
        };
        (0..40).for_each(|_| model.act());
        model.launch(Launch::Title);
        let count = model.runs.len();
        assert!(count > 2);
        for _ in 0..count {
            model.continue_from_list(count - 1);
            model.walk(0);
        }
    }
}
