//! The tiles against Kruskal's algorithm as a textbook has it.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Budget, BuildObserver, Kruskal, Layout, Plot, Stage, Weights};
use crate::rules::maze::plot::Passages;
use crate::rules::rng::Dice;
use crate::rules::{Algorithm, Cell, Direction, MazeBuilder, MazeCode, Size};

/// Each wall in the order that it was judged, and whether it was opened.
type Verdicts = Vec<(Cell, Cell, bool)>;

impl BuildObserver for Verdicts {
    fn opened(&mut self, from: Cell, to: Cell) {
        self.push((from, to, true));
    }

    fn kept(&mut self, from: Cell, to: Cell) {
        self.push((from, to, false));
    }
}

fn textbook(size: Size, seed: u64) -> Verdicts {
    let weights = Weights(Dice::new(seed).word());
    let mut walls: Vec<_> = (0..2 * size.area())
        .map(|wall| (weights.of(wall as u32), wall))
        .collect();
    walls.sort_unstable();
    let mut parents: Vec<_> = (0..size.area()).collect();
    let judge = |(_, wall): (u32, usize)| {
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
    walls.into_iter().filter_map(judge).collect()
}

fn built(size: Size, seed: u64) -> Verdicts {
    let mut builder = MazeBuilder::new(&MazeCode::new(Algorithm::Kruskal, size, seed).unwrap());
    let mut verdicts = Verdicts::new();
    let mut progress = 0.0;
    while builder.advance_observed(777, &mut verdicts).is_none() {
        assert!(builder.progress() >= progress);
        progress = builder.progress();
    }
    verdicts
}

fn sorted(mut verdicts: Verdicts) -> Verdicts {
    verdicts.sort_unstable();
    verdicts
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
        let layout = Layout { size };
        let plot = &mut Plot {
            layout,
            slots: &mut vec![0; layout.slots()],
            dice: Dice::new(seed),
            passages: &Passages::new(layout),
        };
        let mut kruskal = Kruskal::with_tiles(size, side);
        let mut verdicts = Verdicts::new();
        while !kruskal.advance(plot, &mut Budget(budget), &mut verdicts) {}
        prop_assert_eq!(sorted(verdicts), sorted(textbook(size, seed)));
    }
}
