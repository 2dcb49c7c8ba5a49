//! Finds cells for keys and biscuits: out of the way, and apart from each other.

use crate::rules::distances::{DistanceField, Metric};
use crate::rules::rng::Rng;
use crate::rules::{Cell, Grid};

pub(super) struct ItemSites {
    /// For each cell, the lesser of the detour that it takes and the steps to the nearest site
    /// taken. It is 0 on every shortest route.
    remoteness: Vec<u32>,
}

impl ItemSites {
    pub(super) fn new(grid: &Grid, start: Cell, home: Cell) -> Self {
        let [back, on] = [start, home].map(|end| DistanceField::to(grid, end, Metric::Steps));
        let detour = |cell| {
            if grid.is_solid(cell) {
                0
            } else {
                back.at(cell) + on.at(cell) - on.at(start)
            }
        };
        Self {
            remoteness: grid.size().cells().map(detour).collect(),
        }
    }

    /// One of the most remote of the allowed cells, or `None` if all lie on a shortest route.
    pub(super) fn take(
        &mut self,
        grid: &Grid,
        rng: &mut Rng,
        is_allowed: impl Fn(Cell) -> bool,
    ) -> Option<Cell> {
        let size = grid.size();
        let (mut best, mut site) = (0, None);
        for (cell, &remoteness) in size.cells().zip(&self.remoteness) {
            if remoteness > 0 && is_allowed(cell) {
                let in_dead_end = u32::from(grid.exits(cell).is_power_of_two());
                let score = remoteness * (16 + 4 * in_dead_end + rng.below(6));
                if score > best {
                    (best, site) = (score, Some(cell));
                }
            }
        }
        let steps = DistanceField::to(grid, site?, Metric::Steps);
        for (cell, remoteness) in size.cells().zip(&mut self.remoteness) {
            *remoteness = steps.at(cell).min(*remoteness);
        }
        site
    }
}
