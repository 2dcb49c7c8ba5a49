//! Finds cells for keys and biscuits: out of the way, and apart from each other.

use crate::rules::field::{Field, Metric};
use crate::rules::rng::Dice;
use crate::rules::{Cell, Grid};

pub(super) struct Spots {
    /// For each cell, the lesser of the detour that it takes and the steps to the nearest spot
    /// taken. It is 0 on every shortest route.
    seclusion: Vec<u32>,
}

impl Spots {
    pub(super) fn new(grid: &Grid, start: Cell, home: Cell) -> Self {
        let [back, on] = [start, home].map(|end| Field::to(grid, end, Metric::Steps));
        let detour = |cell| back.at(cell) + on.at(cell) - on.at(start);
        Self {
            seclusion: grid.size().cells().map(detour).collect(),
        }
    }

    /// One of the most secluded of the allowed cells, or `None` if all lie on a shortest route.
    pub(super) fn take(
        &mut self,
        grid: &Grid,
        dice: &mut Dice,
        is_allowed: impl Fn(Cell) -> bool,
    ) -> Option<Cell> {
        let size = grid.size();
        let (mut best, mut spot) = (0, None);
        for (cell, &seclusion) in size.cells().zip(&self.seclusion) {
            if seclusion > 0 && is_allowed(cell) {
                let in_dead_end = u32::from(grid.exits(cell).is_power_of_two());
                let score = seclusion * (16 + 4 * in_dead_end + dice.below(6));
                if score > best {
                    (best, spot) = (score, Some(cell));
                }
            }
        }
        let steps = Field::to(grid, spot?, Metric::Steps);
        for (cell, seclusion) in size.cells().zip(&mut self.seclusion) {
            *seclusion = steps.at(cell).min(*seclusion);
        }
        spot
    }
}
