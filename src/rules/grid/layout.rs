//! Where each cell lies in a grid's flat array.

use std::ops::Range;

use crate::rules::{Cell, Direction, Size};

/// Rows in reading order, with a spare slot after each and a spare row above and below.
///
/// Every cell therefore has four neighbouring slots, and inner loops need no test for the edge.
/// Spare slots hold 0, or in a shaped grid are solid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::rules) struct GridLayout {
    pub(in crate::rules) size: Size,
}

impl GridLayout {
    /// The distance from a slot to the one below it.
    #[inline]
    pub(in crate::rules) const fn stride(self) -> usize {
        self.size.width as usize + 1
    }

    /// The length of the array.
    #[inline]
    pub(in crate::rules) const fn slots(self) -> usize {
        self.stride() * (self.size.height as usize + 2)
    }

    #[inline]
    pub(in crate::rules) const fn slot(self, cell: Cell) -> usize {
        (cell.y as usize + 1) * self.stride() + cell.x as usize
    }

    /// The slots of a row's cells.
    pub(in crate::rules) const fn row(self, y: u32) -> Range<usize> {
        let first = self.slot(Cell::new(0, y));
        first..first + self.size.width as usize
    }

    /// The inverse of [`Self::slot`].
    #[inline]
    pub(in crate::rules) const fn cell(self, slot: usize) -> Cell {
        let stride = self.stride();
        Cell::new(
            (slot % stride) as u32,
            ((slot / stride) as u32).wrapping_sub(1),
        )
    }

    /// What a move adds to a slot.
    #[inline]
    pub(in crate::rules) const fn offset(self, direction: Direction) -> isize {
        let (dx, dy) = direction.offset();
        dx as isize + dy as isize * self.stride() as isize
    }

    /// The slots around `slot`, in the order of [`Direction::ALL`].
    #[inline]
    pub(in crate::rules) const fn around(self, slot: usize) -> [usize; 4] {
        let stride = self.stride();
        [slot - stride, slot + 1, slot + stride, slot - 1]
    }
}
