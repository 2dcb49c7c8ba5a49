//! Hunt-and-kill: a random walk that, when it is stuck, hunts for a fresh cell beside the maze.

use super::{Budget, BuildObserver, Layout, Plot, Stage};
use crate::rules::Cell;
use crate::rules::maze::plot::FRESH;
use crate::rules::work::share;

/// The first walk starts at the top left. So the first fresh cell in reading order always has
/// the maze above it or to its left, and each hunt can carry on from where the last one ended.
pub(in crate::rules::maze) struct Hunt {
    /// Where the walk stands, or `None` during a hunt.
    at: Option<usize>,
    /// No cell before this slot is fresh.
    hunted: usize,
    opened: usize,
}

impl Hunt {
    pub(super) fn new(layout: Layout) -> Self {
        let start = layout.slot(Cell::new(0, 0));
        Self {
            at: Some(start),
            hunted: start,
            opened: 0,
        }
    }

    fn walk(
        &mut self,
        mut at: usize,
        plot: &mut Plot,
        budget: &mut Budget,
        observer: &mut impl BuildObserver,
    ) -> Option<usize> {
        while budget.spend(1) {
            let fresh = plot.fresh_sides(at);
            if fresh.is_empty() {
                return None;
            }
            if self.opened == 0 {
                observer.began(plot.cell(at));
            }
            let passage = plot.choose(fresh);
            at = plot.open(at, passage, observer);
            self.opened += 1;
        }
        Some(at)
    }

    fn hunt(
        &mut self,
        plot: &mut Plot,
        budget: &mut Budget,
        observer: &mut impl BuildObserver,
    ) -> Option<usize> {
        while budget.spend(1) {
            let slot = self.hunted;
            self.hunted += 1;
            if plot.slots[slot] == FRESH {
                observer.began(plot.cell(slot));
                let passage = plot.choose(plot.carved_sides(slot));
                plot.open(slot, passage, observer);
                self.opened += 1;
                return Some(slot);
            }
        }
        None
    }
}

impl Stage for Hunt {
    fn advance(
        &mut self,
        plot: &mut Plot,
        budget: &mut Budget,
        observer: &mut impl BuildObserver,
    ) -> bool {
        let passages = plot.layout.size.area() - 1;
        while self.opened < passages && !budget.is_spent() {
            self.at = match self.at {
                Some(at) => self.walk(at, plot, budget, observer),
                None => self.hunt(plot, budget, observer),
            };
        }
        self.opened == passages
    }

    fn progress(&self, layout: Layout) -> f32 {
        share(self.opened, layout.size.area())
    }
}
