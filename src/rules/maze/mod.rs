//! Mazes: a grid with a start and goals, and the codes that generate them.

mod algorithm;
mod builder;
mod code;
mod code_error;
mod farthest;
mod generate;
mod loops;
mod observer;
mod plot;

pub use algorithm::Algorithm;
pub use builder::MazeBuilder;
pub use code::{Ends, MazeCode};
pub use code_error::CodeError;
pub(crate) use observer::BuildObserver;

use super::search::check_ends;
use super::{Cell, Grid, Search, SearchError, Solution};

/// A grid, a cell to start from, and at least one goal. Reaching any goal ends it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    grid: Grid,
    start: Cell,
    goals: Vec<Cell>,
}

impl Maze {
    /// Puts a start and goals on a grid. There need not be a route between them.
    ///
    /// # Errors
    ///
    /// If there is no goal, or an end is off the grid or solid.
    pub fn new(grid: Grid, start: Cell, goals: Vec<Cell>) -> Result<Self, SearchError> {
        check_ends(&grid, start, &goals)?;
        Ok(Self { grid, start, goals })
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

    /// Finds a cheapest 4-way route from the start to a goal, in one call.
    ///
    /// ```
    /// let code: clew::rules::MazeCode = "prim-20x15-7".parse()?;
    /// let solution = code.generate().solve();
    /// assert!(solution.route().is_some_and(|route| route.steps() >= 19 + 14));
    /// # Ok::<(), clew::rules::CodeError>(())
    /// ```
    #[must_use]
    pub fn solve(&self) -> Solution {
        Search::flat_between_checked_ends(&self.grid, self.start, &self.goals).finish(&self.grid)
    }
}
