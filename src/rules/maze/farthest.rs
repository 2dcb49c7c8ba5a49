//! Finds the ends of a maze's longest route.

use super::partial::{BuildStage, PartialGrid};
use crate::rules::grid::GridLayout;
use crate::rules::work::{push_if, share};
use crate::rules::{BuildObserver, Cell};

/// The first flood sets this bit in every cell, and the second clears it again.
const FLOODED: u8 = 0x10;

/// Two breadth-first floods: from a given cell, and then from where that one ended.
///
/// In a tree, a cell farthest from any cell is an end of a longest route, so the two floods end
/// at the ends of one. A flood ends at the lowest slot of its last ring, whatever order the ring
/// was found in.
#[derive(Default)]
pub(super) struct Farthest {
    ends: [Cell; 2],
    floods_done: usize,
    cells_flooded: usize,
    /// The cells at one distance from the source. Empty between floods.
    ring: Vec<u32>,
    ring_done: usize,
    next_ring: Vec<u32>,
}

impl Farthest {
    pub(super) fn starting_at(source: Cell) -> Self {
        let ends = [source; 2];
        Self {
            ends,
            ..Self::default()
        }
    }

    /// The start and the goal, once the stage has finished.
    pub(super) const fn ends(&self) -> [Cell; 2] {
        self.ends
    }

    fn spread(&mut self, grid: &mut PartialGrid, slot: usize) {
        let dry = if self.floods_done == 0 { 0 } else { FLOODED };
        let exits = grid.slots[slot];
        for (side, next) in grid.layout.around(slot).into_iter().enumerate() {
            let reached = exits >> side & u8::from(grid.slots[next] & FLOODED == dry);
            grid.slots[next] ^= reached * FLOODED;
            push_if(&mut self.next_ring, next as u32, reached != 0);
        }
    }

    fn end_ring(&mut self, layout: GridLayout) {
        if self.next_ring.is_empty()
            && let Some(&slot) = self.ring.iter().min()
        {
            self.ends[self.floods_done] = layout.cell(slot as usize);
            self.floods_done += 1;
        }
        std::mem::swap(&mut self.ring, &mut self.next_ring);
        self.next_ring.clear();
        self.ring_done = 0;
    }
}

impl BuildStage for Farthest {
    fn advance(&mut self, grid: &mut PartialGrid, _: &mut impl BuildObserver) -> bool {
        while self.floods_done < 2 && grid.budget.spend(1) {
            if self.ring.is_empty() {
                // The given cell until the first flood has found the start.
                let source = grid.layout.slot(self.ends[0]);
                grid.slots[source] ^= FLOODED;
                self.ring.push(source as u32);
            }
            self.spread(grid, self.ring[self.ring_done] as usize);
            self.cells_flooded += 1;
            self.ring_done += 1;
            if self.ring_done == self.ring.len() {
                self.end_ring(grid.layout);
            }
        }
        self.floods_done == 2
    }

    fn progress(&self, layout: GridLayout) -> f32 {
        share(self.cells_flooded, 2 * layout.size.area())
    }
}
