//! The tiles against Kruskal's algorithm as a textbook has it.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{BuildObserver, BuildStage, GridLayout, Kruskal, PartialGrid, Weights};
use crate::rules::BuildEvent::{self, Kept, Opened};
use crate::rules::maze::partial::Passages;
use crate::rules::rng::Rng;
use crate::rules::work::Budget;
use crate::rules::{Algorithm, Cell, Direction, MazeBuilder, MazeCode, Size};

/// Each wall in the order that it was decided, and whether it was opened.
type Decisions = Vec<(Cell, Cell, bool)>;

impl BuildObserver for Decisions {
    fn notify(&mut self, event: BuildEvent) {
        if let Opened(from, to) | Kept(from, to) = event {
            self.push((from, to, matches!(event, Opened(..))));
        }
    }
}

fn textbook(size: Size, seed: u64) -> Decisions {
    let weights = Weights(Rng::new(seed).word());
    let mut walls: Vec<_> = (0..2 * size.area())
        .map(|wall| (weights.of(wall as u32), wall))
        .collect();
    walls.sort_unstable();
    let mut parents: Vec<_> = (0..size.area()).collect();
    let decide = |(_, wall): (u32, usize)| {
        let from = size.cell(wall / 2);
        let to = size.neighbour(from, [Direction::Right, Direction::Down][wall % 2])?;
        let [a, b] = [from, to].map(|cell| {
            let mut at = size.index(cell);
            while parents[at] != at {
                parents[at] = parents[parents[at]];
                at = parents[at];
            }
            at
        });
        parents[a] = b;
        Some((from, to, a != b))
    };
    walls.into_iter().filter_map(decide).collect()
}

fn built(size: Size, seed: u64) -> Decisions {
    let mut builder = MazeBuilder::new(&MazeCode::new(Algorithm::Kruskal, size, seed).unwrap());
    let mut decisions = Decisions::new();
    let mut progress = 0.0;
    while builder.advance_observed(777, &mut decisions).is_none() {
        assert!(builder.progress() >= progress);
        progress = builder.progress();
    }
    decisions
}

fn sorted(mut decisions: Decisions) -> Decisions {
    decisions.sort_unstable();
    decisions
}

#[test]
fn one_tile_takes_the_walls_in_their_true_order() {
    for size in [Size::new(7, 5), Size::new(512, 200)] {
        assert!(built(size, 1) == textbook(size, 1));
    }
}

#[test]
fn a_maze_of_many_tiles_is_the_same_tree() {
    let size = Size::new(700, 513);
    assert!(sorted(built(size, 2)) == sorted(textbook(size, 2)));
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn neither_the_tiles_nor_the_budget_change_the_tree(
        seed: u64, width in 2..50_u32, height in 2..50_u32, side in 1..25_u32, budget in 1..300_usize,
    ) {
        let size = Size::new(width, height);
        let layout = GridLayout { size };
        let grid = &mut PartialGrid {
            layout,
            slots: &mut vec![0; layout.slots()],
            rng: Rng::new(seed),
            budget: Budget(budget),
            passages: &Passages::new(layout),
        };
        let mut kruskal = Kruskal::with_tiles(size, side);
        let mut decisions = Decisions::new();
        while !kruskal.advance(grid, &mut decisions) {
            grid.budget = Budget(budget);
        }
        prop_assert_eq!(sorted(decisions), sorted(textbook(size, seed)));
    }
}
