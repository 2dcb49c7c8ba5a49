//! The way home, kept up to date as the lamb moves so that few moves need a new search.

use crate::rules::{Cell, Direction, Grid};

/// A route from the lamb to a goal.
pub(crate) struct Guide {
    /// The goal first and the lamb last, so that a move changes only the end.
    way: Vec<Cell>,
    /// How many cells of `way` are known to lie on a shortest route.
    proven: usize,
    /// Without loops there is one route, so the way back to the old one is the shortest.
    has_loops: bool,
}

impl Guide {
    /// Takes a shortest route, the lamb's cell first.
    pub(crate) fn new(mut route: Vec<Cell>, has_loops: bool) -> Self {
        route.reverse();
        Self {
            proven: route.len(),
            way: route,
            has_loops,
        }
    }

    /// Follows one legal move of the lamb.
    pub(crate) fn follow(&mut self, direction: Direction) {
        if self.next_move() == Some(direction) {
            self.way.pop();
            self.proven = self.proven.min(self.way.len());
        } else if let Some(at) = self.way.last() {
            self.way.push(at.towards(direction));
        }
    }

    /// False once the lamb has strayed in a maze with loops: only a new search can tell.
    pub(crate) fn is_shortest(&self) -> bool {
        !self.has_loops || self.proven == self.way.len()
    }

    /// The cells still to walk, the goal first and the next cell last.
    pub(crate) fn ahead(&self) -> &[Cell] {
        &self.way[..self.way.len().saturating_sub(1)]
    }

    pub(crate) fn next_move(&self) -> Option<Direction> {
        match self.way[..] {
            [.., next, at] => at.direction_to(next),
            _ => None,
        }
    }

    /// Where in [`Self::ahead`] the way through the next fork ends: two cells past the fork.
    pub(crate) fn past_next_fork(&self, grid: &Grid) -> usize {
        let fork = self
            .way
            .iter()
            .rposition(|&cell| grid.exits(cell).count_ones() > 2);
        fork.unwrap_or(0).saturating_sub(2)
    }
}
