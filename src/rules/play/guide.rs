//! The way home, kept up to date as the lamb moves so that few moves need a new search.

use crate::rules::{Cell, Direction, Grid, Maze};

/// A route from the lamb to a goal. It may pass a cell more than once.
pub(crate) struct Guide {
    /// The goal first and the lamb last, so that a move changes only the end.
    way: Vec<Cell>,
    /// Without loops or items there is one route, so the way back to the old one is the best.
    may_have_shortcuts: bool,
    /// Coming back does not undo this, since the lamb may have collected something meanwhile.
    has_strayed: bool,
}

impl Guide {
    /// Takes a cheapest route, the lamb's cell first.
    pub(crate) fn new(mut route: Vec<Cell>, may_have_shortcuts: bool) -> Self {
        route.reverse();
        Self {
            way: route,
            may_have_shortcuts,
            has_strayed: false,
        }
    }

    /// Follows one legal move of the lamb.
    pub(crate) fn follow(&mut self, direction: Direction) {
        if self.next_move() == Some(direction) {
            self.way.pop();
        } else if let Some(at) = self.way.last() {
            self.way.push(at.towards(direction));
            self.has_strayed = true;
        }
    }

    /// False once the lamb has strayed where there may be shortcuts: only a new search can tell.
    pub(crate) fn is_shortest(&self) -> bool {
        !(self.may_have_shortcuts && self.has_strayed)
    }

    /// What the rest of the way costs. Only a maze with mud makes it look at the cells.
    pub(crate) fn cost(&self, maze: &Maze) -> usize {
        maze.grid().cost_of(self.ahead())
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
