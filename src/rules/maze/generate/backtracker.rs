//! The backtracker: a depth-first walk that backs up to the last fork when it is stuck.

use super::{BuildObserver, BuildStage, GridLayout, PartialGrid};
use crate::rules::BuildEvent::{Began, Held, Released};
use crate::rules::work::{push_if, share};

#[derive(Default)]
pub(in crate::rules::maze) struct Backtracker {
    /// Where the walk stands, once it has begun.
    at: Option<usize>,
    /// The cells on the way here that had another way to go. Backing up skips the others.
    forks: Vec<u32>,
    opened: usize,
}

impl BuildStage for Backtracker {
    fn advance(&mut self, grid: &mut PartialGrid, observer: &mut impl BuildObserver) -> bool {
        let mut at = self.at.unwrap_or_else(|| {
            let start = grid.random_slot();
            observer.notify(Began(grid.cell(start)));
            start
        });
        let passages = grid.layout.size.area() - 1;
        while self.opened < passages && grid.budget.spend(1) {
            let fresh = grid.fresh_sides(at);
            if !fresh.is_empty() {
                push_if(&mut self.forks, at as u32, fresh.has_several());
                if fresh.has_several() {
                    observer.notify(Held(grid.cell(at)));
                }
                let passage = grid.choose(fresh);
                at = grid.open(at, passage, observer);
                self.opened += 1;
            } else if let Some(fork) = self.forks.pop() {
                at = fork as usize;
                observer.notify(Released(grid.cell(at)));
            }
        }
        self.at = Some(at);
        self.opened == passages
    }

    fn progress(&self, layout: GridLayout) -> f32 {
        share(self.opened, layout.size.area())
    }
}
