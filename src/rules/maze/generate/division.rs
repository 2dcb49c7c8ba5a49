//! Recursive division: a wall with one door splits each chamber, until only cells are left.

use std::hint::select_unpredictable;

use super::{Budget, BuildObserver, Layout, Plot, Stage};
use crate::rules::maze::plot::Passage;
use crate::rules::work::{push_if, share};
use crate::rules::{Cell, Direction};

/// Chambers are split this many at a time. They don't depend on each other, so the processor
/// overlaps them.
const BATCH: usize = 64;

/// Every side between two cells ends up in exactly one dividing wall. So the walls are left
/// standing from the start, and a split has only its door to open.
pub(in crate::rules::maze) struct Division {
    /// The chambers of more than one cell that are still to be split.
    waiting: Vec<Chamber>,
    batch: Vec<Chamber>,
    opened: usize,
}

#[derive(Clone, Copy)]
struct Chamber {
    top_left: u32,
    width: u16,
    height: u16,
}

impl Chamber {
    #[inline]
    fn is_one_cell(self) -> bool {
        self.width | self.height == 1
    }

    #[inline]
    fn corners(self, layout: Layout) -> [Cell; 2] {
        let first = layout.cell(self.top_left as usize);
        let (width, height) = (u32::from(self.width), u32::from(self.height));
        [first, Cell::new(first.x + width - 1, first.y + height - 1)]
    }

    /// Cuts across the longer side, and returns the two parts.
    #[inline]
    fn split(self, plot: &mut Plot, observer: &mut impl BuildObserver) -> [Self; 2] {
        // One word decides everything: its top half the cut, its bottom half the door, and its
        // lowest bit which way a square is cut.
        let word = plot.dice.word();
        let scale = |bits: u64, bound: u16| ((bits * u64::from(bound)) >> 32) as u16;
        let side_by_side = self.width + (word & 1) as u16 > self.height;
        let (long, short) = (self.width.max(self.height), self.width.min(self.height));
        let cut = 1 + scale(word >> 32, long - 1);
        let door = scale(word & 0xFFFF_FFFF, short);

        let stride = plot.layout.stride() as u32;
        let (across, along) = select_unpredictable(side_by_side, (1, stride), (stride, 1));
        let part = |top_left, length| Self {
            top_left,
            width: select_unpredictable(side_by_side, length, short),
            height: select_unpredictable(side_by_side, short, length),
        };
        let first = part(self.top_left, cut);
        let second = part(self.top_left + u32::from(cut) * across, long - cut);
        observer.divided(first.corners(plot.layout), second.corners(plot.layout));

        let back = select_unpredictable(
            side_by_side,
            Passage::new(plot.layout, Direction::Left),
            Passage::new(plot.layout, Direction::Up),
        );
        let doorway = second.top_left + u32::from(door) * along;
        plot.open(doorway as usize, back, observer);
        [first, second]
    }
}

impl Division {
    pub(super) fn new(layout: Layout) -> Self {
        let whole = Chamber {
            top_left: layout.slot(Cell::new(0, 0)) as u32,
            width: layout.size.width as u16,
            height: layout.size.height as u16,
        };
        Self {
            waiting: vec![whole],
            batch: Vec::new(),
            opened: 0,
        }
    }
}

impl Stage for Division {
    fn advance(
        &mut self,
        plot: &mut Plot,
        budget: &mut Budget,
        observer: &mut impl BuildObserver,
    ) -> bool {
        while !self.waiting.is_empty() {
            let count = self.waiting.len().min(BATCH);
            if !budget.spend(count) {
                return false;
            }
            self.batch.clear();
            self.batch
                .extend(self.waiting.drain(self.waiting.len() - count..));
            for chamber in &self.batch {
                for part in chamber.split(plot, observer) {
                    push_if(&mut self.waiting, part, !part.is_one_cell());
                }
            }
            self.opened += count;
        }
        true
    }

    fn progress(&self, layout: Layout) -> f32 {
        share(self.opened, layout.size.area())
    }
}
