//! What a search finds.

use std::borrow::Cow;
use std::iter::once;

use crate::rules::play::{Move, Step};
use crate::rules::{Cell, Grid};

/// The outcome of a search.
#[derive(Clone, Debug, PartialEq)]
pub struct Solution {
    pub(super) expanded: usize,
    pub(super) route: Option<Route>,
}

impl Solution {
    /// The number of cells whose neighbours the search looked at.
    #[must_use]
    pub const fn expanded(&self) -> usize {
        self.expanded
    }

    /// A cheapest route, or `None` if no goal can be reached.
    #[must_use]
    pub const fn route(&self) -> Option<&Route> {
        self.route.as_ref()
    }

    /// The same as [`Self::route`], by value.
    #[must_use]
    pub fn into_route(self) -> Option<Route> {
        self.route
    }
}

/// A way from one cell to another.
#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    pub(super) cells: Vec<Cell>,
    pub(super) cost: f64,
    pub(super) puzzle_steps: Option<Vec<Step>>,
}

impl Route {
    /// The number of moves.
    #[must_use]
    pub const fn steps(&self) -> usize {
        self.cells.len() - 1
    }

    /// The costs of the cells entered, each times the square root of 2 if entered diagonally.
    /// A slide costs only its last cell, and waiting costs 1.
    #[must_use]
    pub const fn cost(&self) -> f64 {
        self.cost
    }

    /// The cells in order, both ends included. A route that fetches items may pass a cell again.
    /// In a puzzle these are the cells that the moves end on, which need not be neighbours.
    #[must_use]
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The same as [`Self::cells`], by value.
    #[must_use]
    pub fn into_cells(self) -> Vec<Cell> {
        self.cells
    }

    pub(crate) fn puzzle_steps(&self) -> Option<&[Step]> {
        self.puzzle_steps.as_deref()
    }

    /// The moves that [`advance`](crate::rules::advance) takes to walk it, given the grid that it was found on.
    /// A diagonal is no such move, and is left out.
    #[must_use]
    pub fn moves(&self, grid: &Grid) -> Vec<Move> {
        let walked = |pair: &[Cell]| Some(grid.tessellation().side_to(pair[0], pair[1])?.into());
        match self.puzzle_steps() {
            Some(steps) => steps.iter().map(|step| step.chosen).collect(),
            None => self.cells.windows(2).filter_map(walked).collect(),
        }
    }

    /// A puzzle's moves, a letter each.
    pub(crate) fn letters(&self) -> Option<String> {
        Some(
            self.puzzle_steps()?
                .iter()
                .map(|step| step.chosen.letter())
                .collect(),
        )
    }

    /// Every cell that the lamb is in, with those that it slides over.
    pub(crate) fn cells_passed(&self) -> Cow<'_, [Cell]> {
        let Some(steps) = self.puzzle_steps() else {
            return Cow::Borrowed(&self.cells);
        };
        let entered = steps
            .iter()
            .flat_map(|step| step.cells().chain(step.portal_exit()));
        once(self.cells[0]).chain(entered).collect()
    }
}
