//! What follows a generator on any lattice: loops, and the search for far ends.

use fixedbitset::FixedBitSet;

use super::carver::{Carver, CarvingStep};
use crate::rules::Cell;

/// Picks an exact number of the dead ends, rounded up, and opens one more wall of each.
pub(super) struct LoopOpener {
    percent: u8,
    /// The number of cells that have been looked at for dead ends.
    listed: u32,
    /// Those not yet considered. A tip of the outline, with no wall to open, is none.
    dead_ends: Vec<u32>,
    /// How many of them are still to be picked.
    wanted: u32,
}

impl LoopOpener {
    pub(super) const fn new(percent: u8) -> Self {
        Self {
            percent,
            listed: 0,
            dead_ends: Vec::new(),
            wanted: 0,
        }
    }
}

impl CarvingStep for LoopOpener {
    fn step(&mut self, carver: &mut Carver) {
        let is_dead_end = |carver: &Carver, cell| carver.grid.exits(cell).is_power_of_two();
        if self.listed < carver.area() {
            let cell = carver.cell(self.listed);
            if is_dead_end(carver, cell) && carver.floor_sides(cell).count_ones() > 1 {
                self.dead_ends.push(self.listed);
                let hundredths = self.dead_ends.len() as u64 * u64::from(self.percent);
                self.wanted = hundredths.div_ceil(100) as u32;
            }
            self.listed += 1;
            return;
        }
        // Selection sampling: every set of the wanted size is equally likely.
        let is_picked = carver.rng.below(self.dead_ends.len() as u32) < self.wanted;
        self.wanted -= u32::from(is_picked);
        if let Some(cell) = self.dead_ends.pop().map(|index| carver.cell(index))
            && is_picked
            && is_dead_end(carver, cell)
        {
            // Opening into another dead end would remove two for one, so that is the last resort.
            let walls = carver.floor_sides(cell) & !carver.grid.exits(cell);
            let better = walls
                & carver
                    .grid
                    .sides_facing(cell, |exits| !exits.is_power_of_two());
            carver.open_any(cell, if better == 0 { walls } else { better });
        }
    }

    fn is_finished(&self, carver: &Carver) -> bool {
        self.listed == carver.area() && self.wanted == 0
    }
}

/// A breadth-first flood of the passages.
#[derive(Default)]
pub(super) struct Flood {
    wet: FixedBitSet,
    /// What is left of the cells at one distance from the source.
    ring: Vec<Cell>,
    next_ring: Vec<Cell>,
    first_of_ring: Cell,
}

impl Flood {
    /// The cell farthest from `source`, once that is known: among equals, the first in reading order.
    pub(super) fn advance(&mut self, carver: &mut Carver, source: Cell) -> Option<Cell> {
        if self.wet.is_empty() {
            self.wet = FixedBitSet::with_capacity(carver.area() as usize);
            self.wet.insert(carver.index(source) as usize);
            self.next_ring.push(source);
        }
        while carver.pay() {
            if let Some(cell) = self.ring.pop() {
                let is_dry = |next: &Cell| !self.wet.put(carver.index(*next) as usize);
                self.next_ring
                    .extend(carver.grid.neighbours(cell).filter(is_dry));
            } else if let Some(&first) = self.next_ring.iter().min_by_key(|&&it| carver.index(it)) {
                self.first_of_ring = first;
                std::mem::swap(&mut self.ring, &mut self.next_ring);
            } else {
                return Some(self.first_of_ring);
            }
        }
        None
    }
}
