//! The backtracker: a depth-first walk that backs up to the last fork when it is stuck.

use super::{Budget, BuildObserver, Layout, Plot, Stage};
use crate::rules::work::{push_if, share};

#[derive(Default)]
pub(in crate::rules::maze) struct Backtracker {
    /// Where the walk stands, once it has begun.
    at: Option<usize>,
    /// The cells on the way here that had another way to go. Backing up skips the others.
    forks: Vec<u32>,
    opened: usize,
}

impl Stage for Backtracker {
    fn advance(
        &mut self,
        plot: &mut Plot,
        budget: &mut Budget,
        observer: &mut impl BuildObserver,
    ) -> bool {
        let mut at = self.at.unwrap_or_else(|| {
            let start = plot.random_slot();
            observer.began(plot.cell(start));
            start
        });
        let passages = plot.layout.size.area() - 1;
        while self.opened < passages && budget.spend(1) {
            let fresh = plot.fresh_sides(at);
            if !fresh.is_empty() {
                push_if(&mut self.forks, at as u32, fresh.has_several());
                if fresh.has_several() {
                    observer.held(plot.cell(at));
                }
                let passage = plot.choose(fresh);
                at = plot.open(at, passage, observer);
                self.opened += 1;
            } else if let Some(fork) = self.forks.pop() {
                at = fork as usize;
                observer.released(plot.cell(at));
            }
        }
        self.at = Some(at);
        self.opened == passages
    }

    fn progress(&self, layout: Layout) -> f32 {
        share(self.opened, layout.size.area())
    }
}
