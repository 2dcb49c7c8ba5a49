//! A*: one entry point, three engines that find routes of the same cost, and one for items.

#[cfg(not(target_family = "wasm"))]
mod batch;
mod collecting;
mod flat;
pub(super) mod general;
mod lean;
mod solution;

#[cfg(not(target_family = "wasm"))]
pub(crate) use batch::{Answer, Batch};
pub use solution::{Route, Solution};

use std::sync::Arc;

use super::items::Errands;
use super::work::Budget;
use super::{Cell, Grid, Pouch, Size};
use collecting::CollectingSearch;
use flat::FlatSearch;
use general::{GeneralSearch, Moves};
use lean::LeanSearch;

/// `pathfinding` cannot pause, so it gets plain grids only while they take a few milliseconds.
const MOST_CELLS_IN_ONE_GO: usize = 256 * 256;
/// With costs or diagonals it gets grids up to the Lab's limit. It needs 40 to 85 bytes a cell.
const MOST_RICH_CELLS_IN_ONE_GO: usize = 512 * 512;

/// Ends that no search can run between.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SearchError {
    /// The list of goals is empty.
    #[error("A maze needs at least one goal.")]
    NoGoal,
    /// The start is off the grid.
    #[error("The start {} is outside the maze, whose cells run from 0,0 to {}.", .0, last_cell(*.1))]
    StartOutside(Cell, Size),
    /// A goal is off the grid.
    #[error("The goal {} is outside the maze, whose cells run from 0,0 to {}.", .0, last_cell(*.1))]
    GoalOutside(Cell, Size),
    /// The start is a solid cell.
    #[error("The start {0} is inside a wall, and must be on the floor.")]
    StartInWall(Cell),
    /// A goal is a solid cell.
    #[error("The goal {0} is inside a wall, and must be on the floor.")]
    GoalInWall(Cell),
}

fn last_cell(size: Size) -> Cell {
    Cell::new(size.width.saturating_sub(1), size.height.saturating_sub(1))
}

pub(crate) fn check_ends(grid: &Grid, from: Cell, goals: &[Cell]) -> Result<(), SearchError> {
    check_ends_within(grid.size(), from, goals)?;
    if grid.is_solid(from) {
        return Err(SearchError::StartInWall(from));
    }
    let in_wall = goals.iter().find(|&&goal| grid.is_solid(goal));
    in_wall.map_or(Ok(()), |&goal| Err(SearchError::GoalInWall(goal)))
}

/// As much as can be checked before there is a grid.
pub(crate) fn check_ends_within(size: Size, from: Cell, goals: &[Cell]) -> Result<(), SearchError> {
    match goals.iter().find(|&&goal| !size.contains(goal)) {
        _ if !size.contains(from) => Err(SearchError::StartOutside(from, size)),
        Some(&goal) => Err(SearchError::GoalOutside(goal, size)),
        None if goals.is_empty() => Err(SearchError::NoGoal),
        None => Ok(()),
    }
}

/// A search for a cheapest route from one cell to any of some goals.
///
/// It borrows nothing, so every call must be given the grid that it was made for.
///
/// ```
/// use clew::rules::{Cell, MazeCode, Search};
///
/// let maze = "kruskal-30x30-1-loops50".parse::<MazeCode>()?.generate();
/// let search = Search::new(maze.grid(), Cell::new(4, 9), maze.goals())?;
/// let route = search.finish(maze.grid()).into_route().expect("generated mazes are connected");
/// assert_eq!(route.cells().last(), maze.goals().first());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Search(Engine);

enum Engine {
    General(GeneralSearch),
    Flat(FlatSearch),
    Lean(LeanSearch),
    Collecting(CollectingSearch),
    Finished,
}

impl Search {
    /// A 4-way search. On a small grid it finishes in the first slice, and on a large one it can
    /// pause.
    ///
    /// # Errors
    ///
    /// If there is no goal, or an end is off the grid or solid.
    pub fn new(grid: &Grid, from: Cell, goals: &[Cell]) -> Result<Self, SearchError> {
        if grid.size().area() > MOST_CELLS_IN_ONE_GO {
            return Self::flat(grid, from, goals);
        }
        check_ends(grid, from, goals)?;
        Ok(Self::general(grid, from, goals, Moves::Straight))
    }

    /// A 4-way search on the flat engine at any size, unless the grid has costs.
    ///
    /// # Errors
    ///
    /// As for [`Self::new`].
    pub fn flat(grid: &Grid, from: Cell, goals: &[Cell]) -> Result<Self, SearchError> {
        check_ends(grid, from, goals)?;
        Ok(Self::flat_between_checked_ends(grid, from, goals))
    }

    /// An 8-way search. A diagonal move costs the square root of 2 times a straight one, and needs
    /// both ways round its corner to be open.
    ///
    /// # Errors
    ///
    /// As for [`Self::new`].
    pub fn with_diagonals(grid: &Grid, from: Cell, goals: &[Cell]) -> Result<Self, SearchError> {
        check_ends(grid, from, goals)?;
        Ok(Self::general(grid, from, goals, Moves::Diagonal))
    }

    pub(super) fn flat_between_checked_ends(grid: &Grid, from: Cell, goals: &[Cell]) -> Self {
        if grid.has_costs() {
            Self::general(grid, from, goals, Moves::Straight)
        } else {
            Self(Engine::Flat(FlatSearch::new(grid.size(), from, goals)))
        }
    }

    /// A search that also fetches every biscuit, and the keys that it needs. It finishes in the
    /// first slice, and may expand a cell once for each thing that it collects.
    pub(super) fn collecting(errands: Arc<Errands>, from: Cell, pouch: Pouch) -> Self {
        Self(Engine::Collecting(CollectingSearch {
            errands,
            from,
            pouch,
        }))
    }

    fn general(grid: &Grid, from: Cell, goals: &[Cell], moves: Moves) -> Self {
        let search = GeneralSearch::new(from, goals, moves);
        Self(if grid.size().area() > MOST_RICH_CELLS_IN_ONE_GO {
            Engine::Lean(LeanSearch::new(grid.size(), search))
        } else {
            Engine::General(search)
        })
    }

    /// Does about `budget` cells' worth of work, and returns the solution once, when it is known.
    ///
    /// `on_expand` is given each expanded cell, in order. The goal that ends the search is not
    /// expanded. The budget never changes the solution.
    ///
    /// # Panics
    ///
    /// It may, if `grid` is not the one that the search was made for.
    pub fn advance(
        &mut self,
        grid: &Grid,
        budget: usize,
        on_expand: &mut impl FnMut(Cell),
    ) -> Option<Solution> {
        let solution = match &mut self.0 {
            Engine::General(search) => search.run(grid, on_expand),
            Engine::Collecting(search) => search.run(grid, on_expand),
            Engine::Flat(search) => search.advance(grid, Budget(budget), on_expand)?,
            Engine::Lean(search) => search.advance(grid, Budget(budget), on_expand)?,
            Engine::Finished => return None,
        };
        self.0 = Engine::Finished;
        Some(solution)
    }

    /// Does all the work that is left.
    ///
    /// # Panics
    ///
    /// If [`Self::advance`] has already returned the solution.
    #[must_use]
    pub fn finish(mut self, grid: &Grid) -> Solution {
        self.advance(grid, usize::MAX, &mut |_| ())
            .expect("the solution was already taken")
    }

    /// From 0 to 1, never falling. It assumes that every cell will be expanded, so it may jump.
    #[must_use]
    pub fn progress(&self) -> f32 {
        match &self.0 {
            Engine::General(_) | Engine::Collecting(_) => 0.0,
            Engine::Flat(search) => search.progress(),
            Engine::Lean(search) => search.progress(),
            Engine::Finished => 1.0,
        }
    }
}
