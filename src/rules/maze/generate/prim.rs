//! Prim's algorithm: the maze grows by one random frontier cell at a time.

use super::{Budget, BuildObserver, Layout, Plot, Stage};
use crate::rules::grid::EXITS;
use crate::rules::maze::plot::FRESH;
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
    fn begin(&mut self, plot: &mut Plot, observer: &mut impl BuildObserver) {
        let start = plot.random_slot();
        observer.began(plot.cell(start));
        let passage = plot.choose(plot.fresh_sides(start));
        let second = plot.open(start, passage, observer);
        self.opened = 1;
        self.widen(plot, start, observer);
        self.widen(plot, second, observer);
    }

    /// Adds the fresh neighbours of `slot` to the frontier.
    #[inline]
    fn widen(&mut self, plot: &mut Plot, slot: usize, observer: &mut impl BuildObserver) {
        for next in plot.layout.around(slot) {
            let fresh = plot.slots[next] == FRESH;
            plot.slots[next] &= EXITS;
            push_if(&mut self.frontier, next as u32, fresh);
            if fresh {
                observer.held(plot.cell(next));
            }
        }
    }

    /// Draws from a range that the frontier cannot outgrow in this round, and skips the misses.
    ///
    /// Every frontier cell is still equally likely, but a draw does not have to wait for the one
    /// before it to settle the frontier's length, so the processor overlaps them.
    fn round(&mut self, draws: usize, plot: &mut Plot, observer: &mut impl BuildObserver) {
        // A cell leaves the frontier and adds at most three.
        let range = self.frontier.len() + 2 * (draws - 1);
        for _ in 0..draws {
            let index = plot.dice.below(range as u32) as usize;
            if index < self.frontier.len() {
                let slot = self.frontier.swap_remove(index) as usize;
                observer.released(plot.cell(slot));
                let carved = plot.carved_sides(slot);
                self.widen(plot, slot, observer);
                let passage = plot.choose(carved);
                plot.open(slot, passage, observer);
                self.opened += 1;
            }
        }
    }
}

impl Stage for Prim {
    fn advance(
        &mut self,
        plot: &mut Plot,
        budget: &mut Budget,
        observer: &mut impl BuildObserver,
    ) -> bool {
        if self.opened == 0 {
            self.begin(plot, observer);
        }
        while !self.frontier.is_empty() {
            let draws = 1 + self.frontier.len() / FRONTIER_CELLS_FOR_A_DRAW;
            if !budget.spend(draws) {
                return false;
            }
            self.round(draws, plot, observer);
        }
        true
    }

    fn progress(&self, layout: Layout) -> f32 {
        share(self.opened, layout.size.area())
    }
}
