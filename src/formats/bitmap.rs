//! A bit for each cell or pixel, and a flood fill over it.

use std::collections::VecDeque;

use fixedbitset::FixedBitSet;

use crate::rules::{Cell, Direction, Size};

pub(super) struct Bitmap {
    pub(super) size: Size,
    bits: FixedBitSet,
}

impl Bitmap {
    /// All clear.
    pub(super) fn new(size: Size) -> Self {
        let bits = FixedBitSet::with_capacity(size.area());
        Self { size, bits }
    }

    #[inline]
    pub(super) fn get(&self, cell: Cell) -> bool {
        self.bits.contains(self.size.index(cell))
    }

    #[inline]
    pub(super) fn set(&mut self, cell: Cell, value: bool) {
        self.bits.set(self.size.index(cell), value);
    }

    /// The cells whose bits are set, in reading order.
    pub(super) fn ones(&self) -> impl Iterator<Item = Cell> {
        self.bits.ones().map(|index| self.size.cell(index))
    }

    pub(super) fn count(&self) -> usize {
        self.bits.count_ones(..)
    }

    pub(super) fn without(&self, other: &Self) -> Self {
        let mut bits = self.bits.clone();
        bits.difference_with(&other.bits);
        Self {
            size: self.size,
            bits,
        }
    }

    /// Sets every clear bit that `neighbours` leads to from `from`, nearest first.
    pub(super) fn flood<I: Iterator<Item = Cell>>(
        &mut self,
        from: Cell,
        neighbours: impl Fn(Cell) -> I,
    ) -> FloodRegion {
        let mut region = FloodRegion {
            first: from,
            farthest: from,
            cells: 0,
            corners: [from; 2],
        };
        let mut queue = VecDeque::from([from]);
        self.set(from, true);
        while let Some(cell) = queue.pop_front() {
            let [low, high] = &mut region.corners;
            *low = Cell::new(low.x.min(cell.x), low.y.min(cell.y));
            *high = Cell::new(high.x.max(cell.x), high.y.max(cell.y));
            region.farthest = cell;
            region.cells += 1;
            for next in neighbours(cell) {
                if !self.bits.put(self.size.index(next)) {
                    queue.push_back(next);
                }
            }
        }
        region
    }
}

/// What one flood reached.
#[derive(Clone, Copy)]
pub(super) struct FloodRegion {
    pub(super) first: Cell,
    pub(super) farthest: Cell,
    pub(super) cells: usize,
    /// Top left and bottom right of the rectangle round it.
    pub(super) corners: [Cell; 2],
}

impl FloodRegion {
    /// The largest of the regions that the `members` form.
    pub(super) fn largest<I: Iterator<Item = Cell>>(
        size: Size,
        members: impl Iterator<Item = Cell>,
        neighbours: impl Fn(Cell) -> I,
    ) -> Option<Self> {
        let mut seen = Bitmap::new(size);
        let flood_new = |cell| (!seen.get(cell)).then(|| seen.flood(cell, &neighbours));
        members
            .filter_map(flood_new)
            .max_by_key(|region| region.cells)
    }
}

/// The cells next to one, whatever the walls.
pub(super) fn neighbours(size: Size, cell: Cell) -> impl Iterator<Item = Cell> {
    let sides = Direction::ALL.into_iter();
    sides.filter_map(move |side| size.neighbour(cell, side))
}

/// Top left, bottom right, top right and bottom left.
pub(super) fn corners(size: Size) -> [Cell; 4] {
    let (right, bottom) = (size.width - 1, size.height - 1);
    [(0, 0), (right, bottom), (right, 0), (0, bottom)].map(|(x, y)| Cell::new(x, y))
}

/// The cells round the edge, each once, clockwise from the top left.
pub(super) fn edge(size: Size) -> Vec<Cell> {
    let (right, bottom) = (size.width - 1, size.height - 1);
    if right == 0 || bottom == 0 {
        return size.cells().collect();
    }
    let cells = (0..right).map(|x| Cell::new(x, 0));
    cells
        .chain((0..bottom).map(|y| Cell::new(right, y)))
        .chain((1..=right).rev().map(|x| Cell::new(x, bottom)))
        .chain((1..=bottom).rev().map(|y| Cell::new(0, y)))
        .collect()
}
