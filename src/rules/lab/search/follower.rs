//! The wall follower: a walk with the right hand on a wall.

use super::{ONE_MOVE, Watcher};
use crate::rules::search::general::GeneralSearch;
use crate::rules::{Cell, Direction, Grid, Maze, Solution};

/// Walks until it meets a goal or has been all the way round its wall. The route is the walk
/// without its loops, and each visit to a cell counts as an expansion.
pub(super) fn walk(maze: &Maze, search: &GeneralSearch, watcher: &mut impl Watcher) -> Solution {
    let (grid, size) = (maze.grid(), maze.grid().size());
    let mut hand = Hand::Free;
    let mut at = maze.start();
    let mut route = vec![at];
    let mut on_route = vec![false; size.area()];
    on_route[size.index(at)] = true;
    let mut visits = 0;
    while !search.is_goal(at) {
        visits += 1;
        watcher.took(at);
        let Some(direction) = hand.lead(grid, at) else {
            return Solution::along(grid, None, visits);
        };
        at = at.towards(direction);
        if on_route[size.index(at)] {
            watcher.returned(at);
            while let Some(erased) = route.pop_if(|last| *last != at) {
                on_route[size.index(erased)] = false;
            }
        } else {
            watcher.offered(at, ONE_MOVE * u64::from(grid.cost(at).get()));
            on_route[size.index(at)] = true;
            route.push(at);
        }
    }
    Solution::along(grid, Some(route), visits)
}

#[derive(Clone, Copy)]
enum Hand {
    /// No wall has been in reach yet, so the walk heads up until one is.
    Free,
    OnWall {
        first_move: (Cell, Direction),
        heading: Direction,
    },
}

impl Hand {
    /// The next move, or `None` if there is none or it would begin a second lap.
    ///
    /// Each move along a wall follows from just one other, so the first to recur is the first.
    fn lead(&mut self, grid: &Grid, at: Cell) -> Option<Direction> {
        let is_open = |side: &Direction| grid.step(at, *side).is_some();
        let leftwards_from = |side: usize| {
            let mut sides = (0..4).map(|turns| Direction::ALL[(side + 4 - turns) % 4]);
            sides.find(is_open)
        };
        match self {
            Self::Free => {
                let Some(wall) = Direction::ALL.iter().position(|side| !is_open(side)) else {
                    return Some(Direction::Up);
                };
                let heading = leftwards_from(wall)?;
                *self = Self::OnWall {
                    first_move: (at, heading),
                    heading,
                };
                Some(heading)
            }
            Self::OnWall {
                first_move,
                heading,
            } => {
                *heading = leftwards_from(*heading as usize + 1)?;
                ((at, *heading) != *first_move).then_some(*heading)
            }
        }
    }
}
