//! What a search finds.

use crate::rules::Cell;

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
}

impl Route {
    /// The number of moves.
    #[must_use]
    pub const fn steps(&self) -> usize {
        self.cells.len() - 1
    }

    /// The costs of the cells entered, each times the square root of 2 if entered diagonally.
    #[must_use]
    pub const fn cost(&self) -> f64 {
        self.cost
    }

    /// The cells in order, both ends included. A route that fetches items may pass a cell again.
    #[must_use]
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The same as [`Self::cells`], by value.
    #[must_use]
    pub fn into_cells(self) -> Vec<Cell> {
        self.cells
    }
}
