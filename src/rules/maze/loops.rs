//! Turns a share of a perfect maze's dead ends into loops.

use super::partial::{BuildStage, PartialGrid};
use crate::rules::BuildObserver;
use crate::rules::grid::GridLayout;
use crate::rules::work::{push_if, share};

/// Picks an exact number of the dead ends, rounded up, and opens one more wall of each.
///
/// It goes over the rows twice: to count the dead ends, and then to open them.
pub(super) struct Loops {
    percent: u8,
    rows_counted: u32,
    rows_opened: u32,
    /// The perfect maze's dead ends that have not been considered yet.
    dead_ends: u32,
    /// How many of those are still to be picked.
    wanted: u32,
    /// The slots of this row's and the next row's dead ends, noted before any was opened into.
    this_row: Vec<usize>,
    next_row: Vec<usize>,
}

impl Loops {
    pub(super) fn new(percent: u8) -> Self {
        Self {
            percent,
            rows_counted: 0,
            rows_opened: 0,
            dead_ends: 0,
            wanted: 0,
            this_row: Vec::new(),
            next_row: Vec::new(),
        }
    }

    fn count_row(&mut self, grid: &PartialGrid) {
        let row = &grid.slots[grid.layout.row(self.rows_counted)];
        self.dead_ends += row.iter().filter(|&&exits| is_dead_end(exits)).count() as u32;
        self.rows_counted += 1;
        self.wanted = (u64::from(self.dead_ends) * u64::from(self.percent)).div_ceil(100) as u32;
    }

    fn open_row(&mut self, grid: &mut PartialGrid, observer: &mut impl BuildObserver) {
        if self.rows_opened == 0 {
            list_dead_ends(grid, 0, &mut self.next_row);
        }
        self.rows_opened += 1;
        std::mem::swap(&mut self.this_row, &mut self.next_row);
        list_dead_ends(grid, self.rows_opened, &mut self.next_row);
        for &slot in &self.this_row {
            // Selection sampling: every set of the wanted size is equally likely.
            let picked = grid.rng.below(self.dead_ends) < self.wanted;
            self.dead_ends -= 1;
            self.wanted -= u32::from(picked);
            if picked && is_dead_end(grid.slots[slot]) {
                open_dead_end(grid, slot, observer);
            }
        }
    }
}

impl BuildStage for Loops {
    fn advance(&mut self, grid: &mut PartialGrid, observer: &mut impl BuildObserver) -> bool {
        let size = grid.layout.size;
        while self.rows_opened < size.height && grid.budget.spend(size.width as usize) {
            if self.rows_counted < size.height {
                self.count_row(grid);
            } else {
                self.open_row(grid, observer);
            }
        }
        self.rows_opened == size.height
    }

    fn progress(&self, layout: GridLayout) -> f32 {
        let rows = self.rows_counted + 7 * self.rows_opened;
        share(rows as usize, 8 * layout.size.height as usize)
    }
}

#[inline]
fn is_dead_end(exits: u8) -> bool {
    (exits != 0) & (exits & exits.wrapping_sub(1) == 0)
}

fn list_dead_ends(grid: &PartialGrid, y: u32, list: &mut Vec<usize>) {
    list.clear();
    for slot in grid.layout.row(y) {
        push_if(list, slot, is_dead_end(grid.slots[slot]));
    }
}

/// Opens into another dead end only as a last resort, since that would remove two for one.
fn open_dead_end(grid: &mut PartialGrid, slot: usize, observer: &mut impl BuildObserver) {
    let exits = grid.slots[slot];
    let mut sides = grid
        .sides_where(slot, |exits| exits != 0 && !is_dead_end(exits))
        .without(exits);
    if sides.is_empty() {
        sides = grid.carved_sides(slot).without(exits);
    }
    let passage = grid.choose(sides);
    grid.open(slot, passage, observer);
}
