//! A* over position and what has been collected, on the `pathfinding` crate, all in one go.
//!
//! The estimate is exact on an item, so no wrong order is followed past its first wrong item, and
//! each leg of the route costs about one plain search. It falls again after an item, which is
//! safe because `pathfinding` expands a state again when it finds a cheaper way there.

use std::sync::Arc;

use pathfinding::directed::astar::astar;

use super::{Route, Solution};
use crate::rules::items::Errands;
use crate::rules::{Cell, Grid, Pouch};

pub(super) struct CollectingSearch {
    pub(super) errands: Arc<Errands>,
    pub(super) from: Cell,
    pub(super) pouch: Pouch,
}

impl CollectingSearch {
    pub(super) fn run(&self, grid: &Grid, on_expand: &mut impl FnMut(Cell)) -> Solution {
        let errands = &*self.errands;
        let mut expanded = 0;
        let found = astar(
            &(self.from, errands.collect(self.from, self.pouch)),
            |&(cell, pouch)| {
                expanded += 1;
                on_expand(cell);
                grid.neighbours(cell)
                    .filter(move |&next| errands.lock(next, pouch).is_none())
                    .map(move |next| {
                        let cost = u32::from(grid.cost(next).get());
                        ((next, errands.collect(next, pouch)), cost)
                    })
            },
            |&(cell, pouch)| errands.estimate(cell, pouch),
            |&(cell, pouch)| errands.is_done(cell, pouch),
        );
        let route = found.map(|(states, cost)| Route {
            cells: states.into_iter().map(|(cell, _)| cell).collect(),
            cost: cost.into(),
        });
        Solution { expanded, route }
    }
}
