//! The walls' weights, and how the maze is cut into tiles.

use crate::rules::{Cell, Size};

/// Every wall's weight, computed and not stored.
///
/// Wall `2 * i` is to the right of the cell that comes `i`th in reading order, and wall
/// `2 * i + 1` is below it. Of two walls of one weight, the lower number is the lighter.
#[derive(Clone, Copy)]
pub(super) struct Weights(pub(super) u64);

impl Weights {
    pub(super) const BITS: u32 = 22;

    /// The top bits of the `SplitMix64` generator's output at this position.
    #[inline]
    pub(super) fn of(self, wall: u32) -> u32 {
        let step = u64::from(wall).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let mut word = self.0.wrapping_add(step);
        word = (word ^ (word >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        word = (word ^ (word >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        (word >> (64 - Self::BITS)) as u32
    }
}

/// The maze cut into squares. A boundary is the top row or left column of a tile, where the walls
/// of the tile before it end.
#[derive(Clone, Copy)]
pub(super) struct Tiling {
    pub(super) size: Size,
    pub(super) side: u32,
}

impl Tiling {
    pub(super) const fn across(self) -> u32 {
        self.size.width.div_ceil(self.side)
    }

    pub(super) const fn down(self) -> u32 {
        self.size.height.div_ceil(self.side)
    }

    pub(super) const fn count(self) -> u32 {
        self.across() * self.down()
    }

    pub(super) const fn corner(self, tile: u32) -> Cell {
        let (column, row) = (tile % self.across(), tile / self.across());
        Cell::new(column * self.side, row * self.side)
    }

    pub(super) const fn boundary_cells(self) -> u32 {
        (self.down() - 1) * self.size.width + (self.across() - 1) * self.size.height
    }

    /// A number below [`Self::boundary_cells`] for a cell on a boundary: rows first, then columns.
    pub(super) fn boundary_number(self, Cell { x, y }: Cell) -> Option<u32> {
        let boundary =
            |at: u32| (at > 0 && at.is_multiple_of(self.side)).then(|| at / self.side - 1);
        let Size { width, height } = self.size;
        let in_column = || Some((self.down() - 1) * width + boundary(x)? * height + y);
        boundary(y).map(|row| row * width + x).or_else(in_column)
    }
}
