//! Eller's algorithm: one row at a time, remembering only which of its cells are connected.

use super::{BuildObserver, BuildStage, GridLayout, PartialGrid};
use crate::rules::BuildEvent::Kept;
use crate::rules::maze::partial::Passage;
use crate::rules::work::share;
use crate::rules::{Cell, Direction};

/// Each set of connected columns is a ring, linked in left-to-right order.
///
/// Passages never cross, so neither do the rings. Two neighbours are therefore in one set exactly
/// when one follows the other in a ring, and splicing two rings there keeps the order.
pub(in crate::rules::maze) struct Eller {
    row: u32,
    next: Vec<u16>,
    previous: Vec<u16>,
}

impl Eller {
    pub(super) fn new(layout: GridLayout) -> Self {
        let alone: Vec<u16> = (0..layout.size.width as u16).collect();
        Self {
            row: 0,
            next: alone.clone(),
            previous: alone,
        }
    }

    fn link(&mut self, from: u16, to: u16) {
        self.next[usize::from(from)] = to;
        self.previous[usize::from(to)] = from;
    }

    /// Joins about half of the neighbours that are in different sets, or in the last row all.
    fn join_across(
        &mut self,
        last_row: bool,
        grid: &mut PartialGrid,
        observer: &mut impl BuildObserver,
    ) {
        let first = grid.layout.slot(Cell::new(0, self.row));
        let right = Passage::new(grid.layout, Direction::Right);
        for x in 0..grid.layout.size.width as u16 - 1 {
            let slot = first + usize::from(x);
            let join = last_row | (grid.rng.below(2) == 0);
            let after = self.next[usize::from(x)];
            if after == x + 1 {
                observer.notify(Kept(grid.cell(slot), grid.cell(slot + 1)));
            } else if join {
                self.link(self.previous[usize::from(x + 1)], after);
                self.link(x, x + 1);
                grid.open(slot, right, observer);
            }
        }
    }

    /// Opens the way down from about half of the cells, and from at least one of each set.
    fn join_down(&mut self, grid: &mut PartialGrid, observer: &mut impl BuildObserver) {
        let first = grid.layout.slot(Cell::new(0, self.row));
        let down = Passage::new(grid.layout, Direction::Down);
        let width = grid.layout.size.width as u16;
        for count in 0..width {
            // A set's last cell is the one forced down. Taking turns keeps the maze from leaning.
            let leftwards = self.row % 2 == 1;
            let x = if leftwards { width - 1 - count } else { count };
            let after = self.next[usize::from(x)];
            let chosen = grid.rng.below(2) == 0;
            if chosen || after == x {
                grid.open(first + usize::from(x), down, observer);
            } else {
                // The cell below starts a set of its own.
                self.link(self.previous[usize::from(x)], after);
                self.link(x, x);
            }
        }
    }
}

impl BuildStage for Eller {
    fn advance(&mut self, grid: &mut PartialGrid, observer: &mut impl BuildObserver) -> bool {
        let size = grid.layout.size;
        while self.row < size.height && grid.budget.spend(size.width as usize) {
            let last_row = self.row == size.height - 1;
            self.join_across(last_row, grid, observer);
            if !last_row {
                self.join_down(grid, observer);
            }
            self.row += 1;
        }
        self.row == size.height
    }

    fn progress(&self, layout: GridLayout) -> f32 {
        share(self.row as usize, layout.size.height as usize)
    }
}
