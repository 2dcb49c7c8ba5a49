//! A* over the whole state of play, on the `pathfinding` crate, all in one go.
//!
//! The heuristic is exact on an item, so no wrong order is followed past its first wrong item, and
//! each leg of the route costs about one plain search. It falls again after an item, which is
//! safe because `pathfinding` expands a state again when it finds a cheaper way there.

use pathfinding::directed::astar::astar;

use super::{Route, Solution};
use crate::rules::play::{PlayState, advance};
use crate::rules::{Cell, Maze, Side};

pub(super) struct CollectingSearch {
    /// A copy. A maze with items is small.
    pub(super) maze: Maze,
    pub(super) from: PlayState,
}

impl CollectingSearch {
    pub(super) fn run(&self, on_expand: &mut impl FnMut(Cell)) -> Solution {
        let (maze, mut expanded) = (&self.maze, 0);
        let found = astar(
            &self.from,
            |&state| {
                expanded += 1;
                on_expand(state.at);
                let steps = Side::each(maze.grid().exits(state.at));
                let steps = steps.filter_map(move |way| advance(maze, state, way.into()).ok());
                steps.map(|step| (step.to, u32::from(step.cost)))
            },
            |state| {
                maze.item_map()
                    .map_or(0, |items| items.heuristic(state.at, state.inventory))
            },
            |state| state.is_won(maze),
        );
        let route = found.map(|(states, cost)| Route {
            puzzle_steps: None,
            cells: states.into_iter().map(|state| state.at).collect(),
            cost: cost.into(),
        });
        Solution { expanded, route }
    }
}
