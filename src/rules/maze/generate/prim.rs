//! Prim's algorithm: the maze grows by one random frontier cell at a time.

use super::{BuildObserver, BuildStage, GridLayout, PartialGrid};
use crate::rules::BuildEvent::{Began, Held, Released};
use crate::rules::grid::EXITS;
use crate::rules::maze::partial::FRESH;
use crate::rules::work::{push_if, share};

/// A round makes one draw, and one more for each so many frontier cells.
const FRONTIER_CELLS_FOR_A_DRAW: usize = 128;

#[derive(Default)]
pub(in crate::rules::maze) struct Prim {
    /// The cells beside the maze. Their bytes are 0: no longer fresh, not yet carved.
    frontier: Vec<u32>,
    opened: usize,
}

impl Prim {
    /// Opens the first passage, since only its exits mark a cell as part of the maze.
    fn begin(&mut self, grid: &mut PartialGrid, observer: &mut impl BuildObserver) {
        let start = grid.random_slot();
        observer.notify(Began(grid.cell(start)));
        let passage = grid.choose(grid.fresh_sides(start));
        let second = grid.open(start, passage, observer);
        self.opened = 1;
        self.widen(grid, start, observer);
        self.widen(grid, second, observer);
    }

    /// Adds the fresh neighbours of `slot` to the frontier.
    #[inline]
    fn widen(&mut self, grid: &mut PartialGrid, slot: usize, observer: &mut impl BuildObserver) {
        for next in grid.layout.around(slot) {
            let fresh = grid.slots[next] == FRESH;
            grid.slots[next] &= EXITS;
            push_if(&mut self.frontier, next as u32, fresh);
            if fresh {
                observer.notify(Held(grid.cell(next)));
            }
        }
    }

    /// Draws from a range that the frontier cannot outgrow in this round, and skips the misses.
    ///
    /// Every frontier cell is still equally likely, but a draw does not have to wait for the one
    /// before it to settle the frontier's length, so the processor overlaps them.
    fn round(&mut self, draws: usize, grid: &mut PartialGrid, observer: &mut impl BuildObserver) {
        // A cell leaves the frontier and adds at most three.
        let range = self.frontier.len() + 2 * (draws - 1);
        for _ in 0..draws {
            let index = grid.rng.below(range as u32) as usize;
            if index < self.frontier.len() {
                let slot = self.frontier.swap_remove(index) as usize;
                observer.notify(Released(grid.cell(slot)));
                let carved = grid.carved_sides(slot);
                self.widen(grid, slot, observer);
                let passage = grid.choose(carved);
                grid.open(slot, passage, observer);
                self.opened += 1;
            }
        }
    }
}

impl BuildStage for Prim {
    fn advance(&mut self, grid: &mut PartialGrid, observer: &mut impl BuildObserver) -> bool {
        if self.opened == 0 {
            self.begin(grid, observer);
        }
        while !self.frontier.is_empty() {
            let draws = 1 + self.frontier.len() / FRONTIER_CELLS_FOR_A_DRAW;
            if !grid.budget.spend(draws) {
                return false;
            }
            self.round(draws, grid, observer);
        }
        true
    }

    fn progress(&self, layout: GridLayout) -> f32 {
        share(self.opened, layout.size.area())
    }
}
