//! How much of a lost walk to take back, so that the puzzle can be won again.

use super::Walk;
use crate::rules::Search;

/// A bisection that can pause. Once a walk is lost it stays lost, so its prefixes are in order.
pub(crate) struct LastWinnable {
    /// Numbers of moves after which the walk is known to be winnable, and to be lost.
    winnable: usize,
    lost: usize,
    search: Option<Search>,
}

impl LastWinnable {
    /// For a walk that is lost, in a puzzle that can be won from its start.
    pub(crate) fn new(walk: &Walk) -> Self {
        Self {
            winnable: 0,
            lost: walk.moves().len(),
            search: None,
        }
    }

    /// Does a slice of the work, and gives the number of moves to keep once that is known.
    pub(crate) fn advance(&mut self, walk: &Walk, budget: usize) -> Option<usize> {
        if self.winnable + 1 >= self.lost {
            return Some(self.winnable);
        }
        let middle = self.winnable.midpoint(self.lost);
        let search = self
            .search
            .get_or_insert_with(|| Search::of_play(walk.maze(), walk.prefix(middle).state()));
        let solution = search.advance(walk.maze().grid(), budget, &mut |_| ())?;
        self.search = None;
        match solution.route() {
            Some(_) => self.winnable = middle,
            None => self.lost = middle,
        }
        None
    }
}
