//! A bit for each cell or pixel, and a flood that keeps its place in one.

use std::collections::VecDeque;

use crate::rules::{Cell, Size};

pub(super) struct Bitmap {
    size: Size,
    words: Vec<u64>,
}

impl Bitmap {
    /// All clear.
    pub(super) fn new(size: Size) -> Self {
        let words = vec![0; size.area().div_ceil(64)];
        Self { size, words }
    }

    pub(super) const fn size(&self) -> Size {
        self.size
    }

    #[inline]
    pub(super) fn get(&self, cell: Cell) -> bool {
        let index = self.size.index(cell);
        self.words[index / 64] >> (index % 64) & 1 != 0
    }

    /// Sets the bit if `wanted`, and never clears it.
    #[inline]
    pub(super) fn set_if(&mut self, cell: Cell, wanted: bool) {
        let index = self.size.index(cell);
        self.words[index / 64] |= u64::from(wanted) << (index % 64);
    }

    /// The cells whose bits are set, in reading order.
    pub(super) fn ones(&self) -> impl Iterator<Item = Cell> {
        let filled = self
            .words
            .iter()
            .enumerate()
            .filter(|(_, word)| **word != 0);
        filled.flat_map(move |(index, &word)| {
            let bits = (0..64).filter(move |bit| word >> bit & 1 != 0);
            bits.map(move |bit| self.size.cell(index * 64 + bit))
        })
    }

    /// Sets every clear bit that `neighbours` leads to from `from`, nearest first.
    pub(super) fn flood<I: Iterator<Item = Cell>>(
        &mut self,
        from: Cell,
        neighbours: impl Fn(Cell) -> I,
    ) -> Region {
        let mut region = Region {
            first: from,
            farthest: from,
            cells: 0,
            corners: [from; 2],
        };
        let mut queue = VecDeque::from([from]);
        self.set_if(from, true);
        while let Some(cell) = queue.pop_front() {
            let [low, high] = &mut region.corners;
            *low = Cell::new(low.x.min(cell.x), low.y.min(cell.y));
            *high = Cell::new(high.x.max(cell.x), high.y.max(cell.y));
            region.farthest = cell;
            region.cells += 1;
            for next in neighbours(cell) {
                if !self.get(next) {
                    self.set_if(next, true);
                    queue.push_back(next);
                }
            }
        }
        region
    }
}

/// What one flood reached.
#[derive(Clone, Copy)]
pub(super) struct Region {
    pub(super) first: Cell,
    pub(super) farthest: Cell,
    pub(super) cells: usize,
    /// Top left and bottom right of the rectangle round it.
    pub(super) corners: [Cell; 2],
}

impl Region {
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
