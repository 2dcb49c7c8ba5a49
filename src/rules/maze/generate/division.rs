//! Recursive division: a wall with one door splits each chamber, until only corridors are left.

use std::hint::select_unpredictable;

use super::{BuildObserver, BuildStage, GridLayout, PartialGrid};
use crate::rules::BuildEvent::{Divided, Opened};
use crate::rules::grid::EXITS;
use crate::rules::work::share;
use crate::rules::{Cell, Direction, Size};

/// Chambers are split this many at a time. They don't depend on each other, so the processor
/// overlaps them.
const BATCH: usize = 64;

pub(in crate::rules::maze) struct Division {
    rows_cleared: u32,
    /// The chambers still to be split: at first the whole grid, and then those with no side under three.
    wide: Vec<Chamber>,
    /// Those whose shorter side is two. They are the majority, and are kept apart because all
    /// their walls have one length, so a batch of them runs without a branch to mispredict.
    narrow: Vec<Chamber>,
    /// The number of sides closed. In the end there is one for each point where four cells meet.
    closed: usize,
}

/// A rectangle of cells, packed so that each of its parts is one multiplication away: from the
/// lowest bit, 32 bits of its top left slot, 16 of width and 16 of height.
#[derive(Clone, Copy)]
struct Chamber(u64);

impl Chamber {
    const ONE_COLUMN: u64 = 1 << 32;
    const ONE_ROW: u64 = 1 << 48;

    #[inline]
    const fn top_left(self) -> usize {
        self.0 as u32 as usize
    }

    #[inline]
    const fn size(self) -> Size {
        Size::new((self.0 >> 32) as u32 & 0xFFFF, (self.0 >> 48) as u32)
    }

    #[inline]
    fn corners(self, layout: GridLayout) -> [Cell; 2] {
        let (first, size) = (layout.cell(self.top_left()), self.size());
        let last = Cell::new(first.x + size.width - 1, first.y + size.height - 1);
        [first, last]
    }

    /// Builds a wall as long as the `short` side. Returns the two parts, each with its length
    /// along the side that was cut.
    #[expect(clippy::inline_always, reason = "a constant `short` removes the loop")]
    #[inline(always)]
    fn split(
        self,
        short: u32,
        grid: &mut PartialGrid,
        observer: &mut impl BuildObserver,
    ) -> [(Self, u32); 2] {
        // One word decides everything: its top half the cut, its bottom half the door, and its
        // lowest bit which way a square is cut.
        let word = grid.rng.word();
        let scale = |bits: u64, bound: u32| ((bits * u64::from(bound)) >> 32) as u32;
        let Size { width, height } = self.size();
        let upright = width + (word & 1) as u32 > height;
        let long = width + height - short;
        let cut = 1 + scale(word >> 32, long - 1);
        let door = scale(word & 0xFFFF_FFFF, short);

        let stride = grid.layout.stride();
        let across = select_unpredictable(upright, 1, stride);
        let along = stride + 1 - across;
        let unit = select_unpredictable(upright, Self::ONE_COLUMN, Self::ONE_ROW);
        let first = Self(self.0 - u64::from(long - cut) * unit);
        let second = Self(self.0 - u64::from(cut) * (unit - across as u64));

        let near = select_unpredictable(upright, Direction::Right.bit(), Direction::Down.bit());
        let far = select_unpredictable(upright, Direction::Left.bit(), Direction::Up.bit());
        for count in 0..short - 1 {
            let slot = second.top_left() + (count + u32::from(count >= door)) as usize * along;
            grid.slots[slot - across] &= !near;
            grid.slots[slot] &= !far;
        }

        let doorway = second.top_left() + door as usize * along;
        let layout = grid.layout;
        observer.notify(Divided(first.corners(layout), second.corners(layout)));
        observer.notify(Opened(grid.cell(doorway - across), grid.cell(doorway)));
        [(first, cut), (second, long - cut)]
    }
}

/// Room for the parts that one batch leaves.
struct Parts {
    chambers: [Chamber; 2 * BATCH],
    len: usize,
}

impl Parts {
    fn new() -> Self {
        let chambers = [Chamber(0); 2 * BATCH];
        Self { chambers, len: 0 }
    }

    #[inline]
    fn push_if(&mut self, chamber: Chamber, wanted: bool) {
        self.chambers[self.len % (2 * BATCH)] = chamber;
        self.len += usize::from(wanted);
    }

    fn as_slice(&self) -> &[Chamber] {
        &self.chambers[..self.len]
    }
}

impl Division {
    pub(super) fn new(layout: GridLayout) -> Self {
        let whole = Chamber(
            layout.slot(Cell::new(0, 0)) as u64
                + u64::from(layout.size.width) * Chamber::ONE_COLUMN
                + u64::from(layout.size.height) * Chamber::ONE_ROW,
        );
        Self {
            rows_cleared: 0,
            wide: vec![whole],
            narrow: Vec::new(),
            closed: 0,
        }
    }

    /// Opens every side of the next row's cells, except at the edge of the grid.
    fn clear_row(&mut self, grid: &mut PartialGrid) {
        let y = self.rows_cleared;
        self.rows_cleared += 1;
        let top = u8::from(y == 0) * Direction::Up.bit();
        let bottom = u8::from(self.rows_cleared == grid.layout.size.height) * Direction::Down.bit();
        let row = &mut grid.slots[grid.layout.row(y)];
        row.fill(EXITS & !top & !bottom);
        row[0] &= !Direction::Left.bit();
        row[row.len() - 1] &= !Direction::Right.bit();
    }

    /// Splits a batch, and returns the number of sides that it closed.
    fn split_wide(&mut self, grid: &mut PartialGrid, observer: &mut impl BuildObserver) -> usize {
        let rest = self.wide.len().saturating_sub(BATCH);
        let (mut wide, mut narrow, mut closed) = (Parts::new(), Parts::new(), 0);
        for chamber in &self.wide[rest..] {
            let short = chamber.size().width.min(chamber.size().height);
            closed += short as usize - 1;
            for (part, length) in chamber.split(short, grid, observer) {
                wide.push_if(part, length.min(short) > 2);
                narrow.push_if(part, length.min(short) == 2);
            }
        }
        self.wide.truncate(rest);
        self.wide.extend_from_slice(wide.as_slice());
        self.narrow.extend_from_slice(narrow.as_slice());
        closed
    }

    /// The same for a batch of narrow chambers.
    fn split_narrow(&mut self, grid: &mut PartialGrid, observer: &mut impl BuildObserver) -> usize {
        let rest = self.narrow.len().saturating_sub(BATCH);
        let (mut narrow, closed) = (Parts::new(), self.narrow.len() - rest);
        for chamber in &self.narrow[rest..] {
            for (part, length) in chamber.split(2, grid, observer) {
                narrow.push_if(part, length > 1);
            }
        }
        self.narrow.truncate(rest);
        self.narrow.extend_from_slice(narrow.as_slice());
        closed
    }

    fn is_finished(&self) -> bool {
        self.wide.is_empty() && self.narrow.is_empty()
    }
}

impl BuildStage for Division {
    fn advance(&mut self, grid: &mut PartialGrid, observer: &mut impl BuildObserver) -> bool {
        let layout = grid.layout;
        while self.rows_cleared < layout.size.height
            && grid.budget.spend_on_filling(layout.stride())
        {
            self.clear_row(grid);
        }
        while !self.is_finished() && !grid.budget.is_spent() {
            let closed = if self.wide.is_empty() || self.narrow.len() >= BATCH {
                self.split_narrow(grid, observer)
            } else {
                self.split_wide(grid, observer)
            };
            self.closed += closed;
            grid.budget.spend(closed);
        }
        self.is_finished()
    }

    fn progress(&self, layout: GridLayout) -> f32 {
        share(self.closed, layout.size.area())
    }
}
