//! Grids from a description of their thin walls, as files give one.

use super::{EXITS, Grid};
use crate::rules::{Cell, Direction, Size};

impl Grid {
    /// A grid whose cells have the walls that `walls` names, as [`Direction::bit`]s, or are solid
    /// where it gives `None`. A wall that one of two neighbours names stands for both.
    pub(crate) fn from_walls(size: Size, walls: impl Fn(Cell) -> Option<u8>) -> Option<Self> {
        let mut grid = Self::from_blocks(size, |cell| walls(cell).is_none())?;
        for cell in size.cells() {
            let (slot, closed) = (grid.layout.slot(cell), walls(cell).unwrap_or(0) & EXITS);
            grid.slots[slot] &= !closed;
            for (side, next) in Direction::ALL.into_iter().zip(grid.layout.around(slot)) {
                grid.slots[next] &= !(u8::from(closed & side.bit() != 0) * side.opposite().bit());
            }
        }
        Some(grid)
    }
}
