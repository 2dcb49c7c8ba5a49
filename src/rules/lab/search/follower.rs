//! The wall follower: a walk with the right hand on a wall.

use super::{ONE_MOVE, SearchObserver};
use crate::rules::search::general::GeneralSearch;
use crate::rules::{Cell, Direction, Grid, Maze, Side, Solution};

/// Walks until it meets a goal or has been all the way round its wall. The route is the walk
/// without its loops, and each visit to a cell counts as an expansion.
pub(super) fn walk(
    maze: &Maze,
    search: &GeneralSearch,
    observer: &mut impl SearchObserver,
) -> Solution {
    let (grid, size) = (maze.grid(), maze.grid().size());
    let mut contact = WallContact::default();
    let mut at = maze.start();
    let mut route = vec![at];
    let mut on_route = vec![false; size.area()];
    on_route[size.index(at)] = true;
    let mut visits = 0;
    while !search.is_goal(at) {
        visits += 1;
        observer.took(at);
        let Some(next) = contact.next_move(grid, at) else {
            return Solution::along(grid, None, visits);
        };
        at = next;
        if on_route[size.index(at)] {
            observer.returned(at);
            while let Some(erased) = route.pop_if(|last| *last != at) {
                on_route[size.index(erased)] = false;
            }
        } else {
            observer.offered(at, ONE_MOVE * u64::from(grid.cost(at).get()));
            on_route[size.index(at)] = true;
            route.push(at);
        }
    }
    Solution::along(grid, Some(route), visits)
}

/// Both are `None` while no wall has been in reach, and until then the walk heads up or outwards.
#[derive(Default)]
struct WallContact {
    first_move: Option<(Cell, Side)>,
    came_in_by: Option<Side>,
}

impl WallContact {
    /// The next cell, or `None` if there is none or the move would begin a second lap.
    ///
    /// Each move along a wall follows from just one other, so the first to recur is the first.
    fn next_move(&mut self, grid: &Grid, at: Cell) -> Option<Cell> {
        let (cells, exits) = (grid.tessellation(), grid.exits(at));
        let Some(behind) = self
            .came_in_by
            .or(Side::each(cells.sides(at) & !exits).next())
        else {
            // A triangle that points up has no side there.
            return (grid.through(at, Direction::Up.into())).or_else(|| grid.neighbours(at).next());
        };
        // The first exit anticlockwise is the sharpest turn to the right.
        let earlier = exits & (behind.bit() - 1);
        let side = Side::each(if earlier == 0 { exits } else { earlier }).last()?;
        if self.first_move == Some((at, side)) {
            return None;
        }
        self.first_move.get_or_insert((at, side));
        let (next, back) = cells.beyond(at, side)?;
        self.came_in_by = Some(back);
        Some(next)
    }
}
