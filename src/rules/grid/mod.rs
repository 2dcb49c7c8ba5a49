//! The board that every maze is laid on: thin walls, solid cells and costs.

mod layout;
mod walls;

use std::fmt;
use std::num::NonZeroU8;

pub(in crate::rules) use layout::Layout;

use super::{Cell, Direction, Size};

/// The bits of a cell's byte that say which sides are open.
pub(in crate::rules) const EXITS: u8 = 0x0F;
pub(in crate::rules) const SOLID: u8 = 0x10;

/// A rectangle of cells, one byte each.
///
/// A side is open from both of its cells or from neither, and never leads off the grid or into
/// a solid cell.
#[derive(Clone, PartialEq, Eq)]
pub struct Grid {
    layout: Layout,
    slots: Vec<u8>,
    /// Empty while every cell costs 1.
    costs: Vec<NonZeroU8>,
}

impl Grid {
    /// The most cells on a side.
    pub const MAX_SIDE: u32 = 16_384;

    /// A grid with no thin walls, whose solid cells are those that `is_solid` names.
    ///
    /// `None` unless each side is 1 to [`Self::MAX_SIDE`] cells.
    pub fn from_blocks(size: Size, mut is_solid: impl FnMut(Cell) -> bool) -> Option<Self> {
        let sides = 1..=Self::MAX_SIDE;
        if !sides.contains(&size.width) || !sides.contains(&size.height) {
            return None;
        }
        let layout = Layout { size };
        let mut slots = vec![0; layout.slots()];
        for y in 0..size.height {
            for x in 0..size.width {
                let cell = Cell::new(x, y);
                let slot = layout.slot(cell);
                let [above, _, _, left] = layout.around(slot);
                // Each of these is 0 or 1, since branches on a maze's walls are mispredicted.
                let floor = u8::from(!is_solid(cell));
                let up = floor & u8::from(y > 0 && slots[above] & SOLID == 0);
                let back = floor & u8::from(x > 0 && slots[left] & SOLID == 0);
                slots[above] |= up * Direction::Down.bit();
                slots[left] |= back * Direction::Right.bit();
                slots[slot] = ((1 - floor) * SOLID)
                    | (up * Direction::Up.bit())
                    | (back * Direction::Left.bit());
            }
        }
        Some(Self::from_slots(layout, slots))
    }

    pub(in crate::rules) fn from_slots(layout: Layout, slots: Vec<u8>) -> Self {
        let costs = Vec::new();
        Self {
            layout,
            slots,
            costs,
        }
    }

    /// The number of columns and rows.
    #[must_use]
    #[inline]
    pub const fn size(&self) -> Size {
        self.layout.size
    }

    /// Where a move from `cell` leads, or `None` if a wall is in the way.
    #[must_use]
    #[inline]
    pub fn step(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        (self.exits(cell) & direction.bit() != 0).then(|| cell.towards(direction))
    }

    /// Whether nothing can stand on `cell`. That includes every cell off the grid.
    #[must_use]
    #[inline]
    pub fn is_solid(&self, cell: Cell) -> bool {
        self.byte(cell) & SOLID != 0
    }

    /// What a straight move into `cell` costs: 1 unless it was set.
    #[must_use]
    #[inline]
    pub fn cost(&self, cell: Cell) -> NonZeroU8 {
        if self.has_costs() && self.size().contains(cell) {
            self.costs[self.size().index(cell)]
        } else {
            NonZeroU8::MIN
        }
    }

    /// Sets what a straight move into `cell` costs. A cell off the grid is ignored.
    ///
    /// The first cost above 1 adds a second byte for every cell.
    pub fn set_cost(&mut self, cell: Cell, cost: NonZeroU8) {
        let size = self.size();
        if size.contains(cell) && cost != self.cost(cell) {
            self.costs.resize(size.area(), NonZeroU8::MIN);
            self.costs[size.index(cell)] = cost;
        }
    }

    /// The open sides of `cell`, as [`Direction::bit`]s. A cell off the grid has none.
    #[inline]
    pub(crate) fn exits(&self, cell: Cell) -> u8 {
        self.byte(cell) & EXITS
    }

    /// The cells one move from `cell`, in the order of [`Direction::ALL`].
    #[inline]
    pub(in crate::rules) fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        let mut exits = self.exits(cell);
        std::iter::from_fn(move || {
            let way = *Direction::ALL.get(exits.trailing_zeros() as usize)?;
            exits &= exits - 1;
            Some(cell.towards(way))
        })
    }

    /// What it costs to enter each of these cells by a straight move.
    pub(in crate::rules) fn cost_of(&self, cells: &[Cell]) -> usize {
        if !self.has_costs() {
            return cells.len();
        }
        cells
            .iter()
            .map(|&cell| usize::from(self.cost(cell).get()))
            .sum()
    }

    /// Builds a wall across an open side of `cell`.
    pub(in crate::rules) fn close(&mut self, cell: Cell, side: Direction) {
        self.slots[self.layout.slot(cell)] &= !side.bit();
        self.slots[self.layout.slot(cell.towards(side))] &= !side.opposite().bit();
    }

    #[inline]
    pub(crate) fn has_costs(&self) -> bool {
        !self.costs.is_empty()
    }

    /// Every cell's byte, placed as [`Layout`] says.
    pub(in crate::rules) fn slots(&self) -> &[u8] {
        &self.slots
    }

    #[inline]
    fn byte(&self, cell: Cell) -> u8 {
        if self.size().contains(cell) {
            self.slots[self.layout.slot(cell)]
        } else {
            SOLID
        }
    }
}

/// Only the size, since the cells may number hundreds of millions.
impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({})", self.size())
    }
}
