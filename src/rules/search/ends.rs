//! Checks that a search can run between a start and goals.

use crate::language::tr;
use crate::rules::{Cell, Grid, Size};

/// Ends that no search can run between.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SearchError {
    /// The list of goals is empty.
    #[error("{}", tr!("A maze needs at least one goal."))]
    NoGoal,
    /// The start is off the grid.
    #[error("{}", tr!("The start {cell} is outside the maze, whose cells run from 0,0 to {last}.", cell = .0, last = last_cell(*.1)))]
    StartOutside(Cell, Size),
    /// A goal is off the grid.
    #[error("{}", tr!("The goal {cell} is outside the maze, whose cells run from 0,0 to {last}.", cell = .0, last = last_cell(*.1)))]
    GoalOutside(Cell, Size),
    /// The start is a solid cell.
    #[error("{}", tr!("The start {cell} is inside a wall, and must be on the floor.", cell = .0))]
    StartInWall(Cell),
    /// A goal is a solid cell.
    #[error("{}", tr!("The goal {cell} is inside a wall, and must be on the floor.", cell = .0))]
    GoalInWall(Cell),
    /// The state of play has a wolf or items that the maze lacks.
    #[error("That state of play is of another maze.")]
    ForeignState,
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
