//! The board that every maze is laid on: thin walls, solid cells and costs.

mod layout;
#[cfg(target_family = "wasm")]
mod raw;

use std::fmt;
use std::num::NonZeroU8;

pub(in crate::rules) use layout::GridLayout;

use super::lattice::HEX_STEPS;
use super::{Cell, Direction, Lattice, Mask, Side, Size, Tessellation};

/// The bits of a square's byte that say which sides are open.
pub(in crate::rules) const EXITS: u8 = 0x0F;
/// The same for a cell of any lattice.
const ANY_EXITS: u8 = (1 << Side::COUNT) - 1;
const SOLID: u8 = 0x80;

/// Rows of cells, one byte each. They are squares unless [`Self::lattice`] says otherwise.
///
/// A side is open from both of its cells or from neither, and never leads off the grid or into
/// a solid cell.
#[derive(Clone, PartialEq, Eq)]
pub struct Grid {
    layout: GridLayout,
    lattice: Lattice,
    /// Whether it is anything but a rectangle of squares. Solid cells are then outside it.
    is_shaped: bool,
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
        if !size.has_sides_in(1..=Self::MAX_SIDE) {
            return None;
        }
        let layout = GridLayout { size };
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

    pub(in crate::rules) fn from_slots(layout: GridLayout, slots: Vec<u8>) -> Self {
        let costs = Vec::new();
        Self {
            layout,
            lattice: Lattice::Square,
            is_shaped: false,
            slots,
            costs,
        }
    }

    /// A grid with every wall. The cells that `mask` lacks are outside it.
    pub(in crate::rules) fn walled(tessellation: Tessellation, mask: Option<&Mask>) -> Self {
        let Tessellation { lattice, size } = tessellation;
        let layout = GridLayout { size };
        let mut slots = vec![SOLID; layout.slots()];
        for y in (0..size.height).filter(|_| mask.is_none()) {
            slots[layout.row(y)][..tessellation.row_length(y) as usize].fill(0);
        }
        for cell in mask.into_iter().flat_map(Mask::cells) {
            slots[layout.slot(cell)] = 0;
        }
        Self {
            lattice,
            is_shaped: true,
            ..Self::from_slots(layout, slots)
        }
    }

    /// As [`Self::from_walls`], on any lattice, with the solid cells outside the maze.
    pub(crate) fn outlined(tessellation: Tessellation, walls: impl Fn(Cell) -> Option<u8>) -> Self {
        let floor = Mask::new(tessellation, |cell| walls(cell).is_some());
        let mut grid = Self::walled(tessellation, Some(&floor));
        let is_open = |cell, side: Side| walls(cell).is_some_and(|walls| walls & side.bit() == 0);
        for cell in floor.cells() {
            for side in Side::each(!walls(cell).unwrap_or(0)) {
                if let Some((next, back)) = tessellation.beyond(cell, side)
                    && is_open(next, back)
                {
                    grid.slots[grid.layout.slot(cell)] |= side.bit();
                }
            }
        }
        grid
    }

    /// The shape of the cells.
    #[must_use]
    #[inline]
    pub const fn lattice(&self) -> Lattice {
        self.lattice
    }

    #[inline]
    pub(crate) const fn tessellation(&self) -> Tessellation {
        Tessellation {
            lattice: self.lattice,
            size: self.layout.size,
        }
    }

    #[inline]
    pub(crate) const fn is_shaped(&self) -> bool {
        self.is_shaped
    }

    /// The cells that are not solid, in reading order.
    ///
    /// ```
    /// use clew::rules::MazeCode;
    ///
    /// let maze = "prim-20x15-7-heart".parse::<MazeCode>()?.generate();
    /// assert!(maze.grid().floor().count() < 20 * 15);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn floor(&self) -> impl Iterator<Item = Cell> {
        self.tessellation()
            .cells()
            .filter(|&cell| !self.is_solid(cell))
    }

    /// The number of columns and rows. A round grid has a row for each ring, as long as the outer
    /// one, and the places past the end of a ring are solid.
    #[must_use]
    #[inline]
    pub const fn size(&self) -> Size {
        self.layout.size
    }

    /// Where a move from `cell` leads, or `None` if a wall is in the way.
    ///
    /// Only squares have these four moves. On another lattice it is always `None`: use
    /// [`Self::neighbours`].
    #[must_use]
    #[inline]
    pub fn step(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        let is_open = self.lattice.is_square() & (self.exits(cell) & direction.bit() != 0);
        is_open.then(|| cell.towards(direction))
    }

    /// The cell beyond a side, if that is open. [`Side`] has an example.
    #[must_use]
    #[inline]
    pub fn through(&self, cell: Cell, side: Side) -> Option<Cell> {
        (self.exits(cell) & side.bit() != 0).then(|| beyond_exit(self.tessellation(), cell, side))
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

    /// The open sides of `cell`, as [`Side::bit`]s. On squares 1 is up, 2 right, 4 down and 8 left.
    /// A cell off the grid has none.
    ///
    /// ```
    /// use clew::rules::MazeCode;
    ///
    /// let maze = "prim-20x15-7".parse::<MazeCode>()?.generate();
    /// let dead_ends = maze.grid().floor().filter(|&cell| maze.grid().exits(cell).count_ones() == 1);
    /// assert!(dead_ends.count() > 50);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    #[inline]
    pub fn exits(&self, cell: Cell) -> u8 {
        self.byte(cell) & ANY_EXITS
    }

    /// Whether each cell of a row is solid, and its exits. It is quicker than asking cell by cell.
    #[inline]
    pub(crate) fn row_of_cells(&self, y: u32) -> impl Iterator<Item = (bool, u8)> {
        let bytes = self.slots[self.layout.row(y)].iter();
        bytes.map(|byte| (byte & SOLID != 0, byte & ANY_EXITS))
    }

    /// The cells one move from `cell`, clockwise. On squares that is the order of
    /// [`Direction::ALL`].
    #[inline]
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        let tessellation = self.tessellation();
        Side::each(self.exits(cell)).map(move |side| beyond_exit(tessellation, cell, side))
    }

    /// The set of the sides of a cell of a shaped grid that face floor whose exits pass `test`.
    #[inline]
    pub(in crate::rules) fn sides_facing(&self, cell: Cell, test: impl Fn(u8) -> bool) -> u8 {
        let passes = |slot: usize| {
            let byte = self.slots.get(slot).copied().unwrap_or(SOLID);
            u8::from((byte != SOLID) & test(byte))
        };
        if self.lattice != Lattice::Hex {
            let around = self.tessellation().around(cell);
            return around
                .map(|(side, next)| passes(self.layout.slot(next)) * side.bit())
                .sum();
        }
        // The spare slots are solid, so this needs no branch for the border.
        let (slot, stride) = (self.layout.slot(cell), self.layout.stride() as isize);
        let mut sides = 0;
        for (side, [dx, dy]) in HEX_STEPS[cell.y as usize % 2].into_iter().enumerate() {
            sides |= passes(slot.wrapping_add_signed(dx as isize + dy as isize * stride)) << side;
        }
        sides
    }

    /// The sides that a floor cell with these exits draws, so that no wall is drawn twice.
    pub(crate) fn own_walls(&self, cell: Cell, exits: u8) -> impl Iterator<Item = Side> {
        let cells = self.tessellation();
        Side::each(cells.sides(cell) & !exits).filter(move |&side| {
            let next = cells.neighbour(cell, side);
            next.is_none_or(|next| self.is_solid(next) || (next.y, next.x) > (cell.y, cell.x))
        })
    }

    /// What it costs to enter each of these cells by a straight move.
    pub(in crate::rules) fn cost_of(&self, cells: &[Cell]) -> usize {
        if !self.has_costs() {
            return cells.len();
        }
        let cost = |&cell: &Cell| usize::from(self.cost(cell).get());
        cells.iter().map(cost).sum()
    }

    /// Builds a wall across an open side of `cell`.
    pub(in crate::rules) fn close(&mut self, cell: Cell, side: impl Into<Side>) {
        self.toggle(cell, side.into());
    }

    /// Opens a wall between two floor cells, and returns the far one.
    #[inline]
    pub(in crate::rules) fn open(&mut self, cell: Cell, side: Side) -> Cell {
        self.toggle(cell, side)
    }

    #[inline]
    fn toggle(&mut self, cell: Cell, side: Side) -> Cell {
        let Some((next, back)) = self.tessellation().beyond(cell, side) else {
            return cell;
        };
        self.slots[self.layout.slot(cell)] ^= side.bit();
        self.slots[self.layout.slot(next)] ^= back.bit();
        next
    }

    #[inline]
    pub(crate) fn has_costs(&self) -> bool {
        !self.costs.is_empty()
    }

    /// Every cell's byte, placed as [`GridLayout`] says.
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

/// An exit never leads off the grid, so on squares this needs no test.
#[inline]
fn beyond_exit(tessellation: Tessellation, cell: Cell, exit: Side) -> Cell {
    if tessellation.lattice.is_square() {
        cell.towards(exit.direction())
    } else {
        tessellation.neighbour(cell, exit).unwrap_or(cell)
    }
}

/// Only the size, since the cells may number hundreds of millions.
impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({})", self.size())
    }
}
