//! Hunt-and-kill: a random walk that, when it is stuck, hunts for a fresh cell beside the maze.

use super::{BuildObserver, BuildStage, GridLayout, PartialGrid};
use crate::rules::BuildEvent::Began;
use crate::rules::Cell;
use crate::rules::maze::partial::FRESH;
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
    pub(super) fn new(layout: GridLayout) -> Self {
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
        grid: &mut PartialGrid,
        observer: &mut impl BuildObserver,
    ) -> Option<usize> {
        while grid.budget.spend(1) {
            let fresh = grid.fresh_sides(at);
            if fresh.is_empty() {
                return None;
            }
            if self.opened == 0 {
                observer.notify(Began(grid.cell(at)));
            }
            let passage = grid.choose(fresh);
            at = grid.open(at, passage, observer);
            self.opened += 1;
        }
        Some(at)
    }

    fn hunt(&mut self, grid: &mut PartialGrid, observer: &mut impl BuildObserver) -> Option<usize> {
        while grid.budget.spend(1) {
            let slot = self.hunted;
            self.hunted += 1;
            if grid.slots[slot] == FRESH {
                observer.notify(Began(grid.cell(slot)));
                let passage = grid.choose(grid.carved_sides(slot));
                grid.open(slot, passage, observer);
                self.opened += 1;
                return Some(slot);
            }
        }
        None
    }
}

impl BuildStage for Hunt {
    fn advance(&mut self, grid: &mut PartialGrid, observer: &mut impl BuildObserver) -> bool {
        let passages = grid.layout.size.area() - 1;
        while self.opened < passages && !grid.budget.is_spent() {
            self.at = match self.at {
                Some(at) => self.walk(at, grid, observer),
                None => self.hunt(grid, observer),
            };
        }
        self.opened == passages
    }

    fn progress(&self, layout: GridLayout) -> f32 {
        share(self.opened, layout.size.area())
    }
}
