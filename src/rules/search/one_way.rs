//! A* on a grid whose open sides cannot all be crossed both ways.

use super::ends::{SearchError, check_ends};
use super::general::GeneralSearch;
use super::solution::Solution;
use crate::rules::{Cell, Grid};

/// A diagonal move needs `may_step` to allow both ways round its corner.
pub(crate) fn solve_one_way(
    grid: &Grid,
    [from, to]: [Cell; 2],
    diagonal: bool,
    may_step: impl Fn(Cell, Cell) -> bool,
) -> Result<Solution, SearchError> {
    check_ends(grid, from, &[to])?;
    let (search, may_step) = (GeneralSearch::new(grid, from, &[to], diagonal), &may_step);
    let successors = |cell: Cell| {
        search.successors(grid, cell).filter(move |&(next, _)| {
            let corners = [Cell::new(cell.x, next.y), Cell::new(next.x, cell.y)];
            corners
                .into_iter()
                .all(|corner| may_step(cell, corner) && may_step(corner, next))
        })
    };
    Ok(search.run_with(grid, successors, |cell| search.estimate(cell)))
}
