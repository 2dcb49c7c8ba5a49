//! Mazes: a grid with a start and goals, and the codes that generate them.

mod algorithm;
mod builder;
mod code;
mod code_error;
mod farthest;
mod furnish;
mod generate;
mod ideas;
mod loops;
mod observer;
mod plot;
mod stock;

pub use algorithm::Algorithm;
pub use builder::MazeBuilder;
pub use code::{Ends, MazeCode};
pub use code_error::CodeError;
pub(crate) use ideas::Ideas;
pub(crate) use observer::BuildObserver;

use std::sync::Arc;

use super::items::Errands;
use super::search::check_ends;
use super::{Cell, Grid, Item, Pouch, Search, SearchError, Solution};

/// A grid, a cell to start from, and at least one goal. Reaching any goal ends it.
///
/// A generated maze may also have biscuits to collect first, gates with their keys, and mud.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    grid: Grid,
    start: Cell,
    goals: Vec<Cell>,
    /// `None` without items.
    errands: Option<Arc<Errands>>,
}

impl Maze {
    /// Puts a start and goals on a grid. There need not be a route between them.
    ///
    /// # Errors
    ///
    /// If there is no goal, or an end is off the grid or solid.
    pub fn new(grid: Grid, start: Cell, goals: Vec<Cell>) -> Result<Self, SearchError> {
        check_ends(&grid, start, &goals)?;
        Ok(Self {
            grid,
            start,
            goals,
            errands: None,
        })
    }

    /// The walls and floor.
    #[must_use]
    pub const fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Where a run begins.
    #[must_use]
    pub const fn start(&self) -> Cell {
        self.start
    }

    /// Where a run may end. Never empty.
    #[must_use]
    pub fn goals(&self) -> &[Cell] {
        &self.goals
    }

    /// The keys, the biscuits and the gates, in that order.
    pub(crate) fn items(&self) -> &[Item] {
        self.errands().map_or(&[], |errands| errands.items())
    }

    /// Whether it costs more than 1 to enter `cell`.
    pub(crate) fn is_mud(&self, cell: Cell) -> bool {
        self.grid.cost(cell).get() > 1
    }

    pub(crate) fn has_mud(&self) -> bool {
        self.grid.has_costs()
    }

    pub(super) const fn errands(&self) -> Option<&Arc<Errands>> {
        self.errands.as_ref()
    }

    /// The same maze with this one goal.
    #[cfg_attr(
        target_family = "wasm",
        allow(dead_code, reason = "for the command line")
    )]
    pub(crate) fn with_goal(mut self, goal: Cell) -> Result<Self, SearchError> {
        check_ends(&self.grid, self.start, &[goal])?;
        self.goals = vec![goal];
        if self.errands.is_some() {
            let errands = Errands::new(&self.grid, self.start, goal, self.items().to_vec());
            self.errands = Some(Arc::new(errands));
        }
        Ok(self)
    }

    /// The search of [`Self::solve`], from any cell with nothing collected.
    #[cfg_attr(
        target_family = "wasm",
        allow(dead_code, reason = "for the command line")
    )]
    pub(crate) fn search_from(&self, from: Cell) -> Result<Search, SearchError> {
        check_ends(&self.grid, from, &self.goals)?;
        Ok(self.search_from_checked(from))
    }

    fn search_from_checked(&self, from: Cell) -> Search {
        match &self.errands {
            Some(errands) => Search::collecting(errands.clone(), from, Pouch::default()),
            None => Search::flat_between_checked_ends(&self.grid, from, &self.goals),
        }
    }

    /// Finds a cheapest 4-way route from the start to a goal, in one call. It collects every
    /// biscuit, and passes a gate only with its key.
    ///
    /// ```
    /// let code: clew::rules::MazeCode = "prim-20x15-7".parse()?;
    /// let solution = code.generate().solve();
    /// assert!(solution.route().is_some_and(|route| route.steps() >= 19 + 14));
    /// # Ok::<(), clew::rules::CodeError>(())
    /// ```
    #[must_use]
    pub fn solve(&self) -> Solution {
        self.search_from_checked(self.start).finish(&self.grid)
    }
}
