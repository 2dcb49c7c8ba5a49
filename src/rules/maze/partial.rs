//! The grid that a maze is carved from, and the moves that generators share.

use crate::rules::BuildEvent::Opened;
use crate::rules::grid::{EXITS, GridLayout};
use crate::rules::rng::Rng;
use crate::rules::work::Budget;
use crate::rules::{BuildObserver, Cell, Direction};

/// The byte of a cell that no passage reaches yet.
///
/// These are the four bits that a finished cell leaves clear, so no pass has to tidy up.
pub(super) const FRESH: u8 = !EXITS;

/// Twelve equal chances divide evenly among one, two, three or four sides.
const CHANCES: u8 = 12;

/// A maze under construction, lent to one stage for one slice.
pub(super) struct PartialGrid<'a> {
    pub(super) layout: GridLayout,
    pub(super) slots: &'a mut [u8],
    pub(super) rng: Rng,
    pub(super) budget: Budget,
    pub(super) passages: &'a Passages,
}

/// A set of a cell's sides, as [`Direction::bit`]s in the upper four bits.
#[derive(Clone, Copy)]
pub(super) struct Sides(u8);

impl Sides {
    #[inline]
    pub(super) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub(super) const fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// Those that are not among `exits`.
    #[inline]
    pub(super) const fn without(self, exits: u8) -> Self {
        Self(self.0 & !(exits << 4))
    }
}

/// A move through one side of a cell.
#[derive(Clone, Copy, Default)]
pub(super) struct Passage {
    offset: i32,
    /// The side's bit in the cell that the move leaves.
    pub(super) out: u8,
    /// Its bit in the cell that the move enters.
    back: u8,
}

impl Passage {
    #[inline]
    pub(super) const fn new(layout: GridLayout, direction: Direction) -> Self {
        Self {
            offset: layout.offset(direction) as i32,
            out: direction.bit(),
            back: direction.opposite().bit(),
        }
    }

    /// The slot that it leads to from `slot`.
    #[inline]
    pub(super) const fn beyond(self, slot: usize) -> usize {
        slot.wrapping_add_signed(self.offset as isize)
    }
}

/// The passage chosen for each set of sides and each draw: one look-up, no branch.
pub(super) struct Passages([Passage; 256]);

impl Passages {
    pub(super) fn new(layout: GridLayout) -> Self {
        let mut table = [Passage::default(); 256];
        for sides in 1..=EXITS {
            let choices = Direction::ALL
                .into_iter()
                .filter(|direction| sides & direction.bit() != 0);
            for (chance, direction) in (0..CHANCES).zip(choices.cycle()) {
                table[usize::from(sides << 4 | chance)] = Passage::new(layout, direction);
            }
        }
        Self(table)
    }

    /// The passage through the first of `sides`.
    #[inline]
    pub(super) fn first(&self, sides: u8) -> Passage {
        self.0[usize::from(sides & FRESH)]
    }
}

impl PartialGrid<'_> {
    #[inline]
    pub(super) fn cell(&self, slot: usize) -> Cell {
        self.layout.cell(slot)
    }

    pub(super) fn random_slot(&mut self) -> usize {
        let size = self.layout.size;
        let index = self.rng.below(size.area() as u32);
        self.layout.slot(size.cell(index as usize))
    }

    /// The sides of `slot` that face a [`FRESH`] cell.
    #[inline]
    pub(super) fn fresh_sides(&self, slot: usize) -> Sides {
        let [up, right, down, left] = self.layout.around(slot);
        let slots = &*self.slots;
        Sides(
            (slots[up] & 0x10)
                | (slots[right] & 0x20)
                | (slots[down] & 0x40)
                | (slots[left] & 0x80),
        )
    }

    /// The sides of `slot` that face a cell whose exits pass `test`.
    #[inline]
    pub(super) fn sides_where(&self, slot: usize, test: impl Fn(u8) -> bool) -> Sides {
        let [up, right, down, left] = self.layout.around(slot);
        let passes = |slot: usize| u8::from(test(self.slots[slot] & EXITS));
        Sides(passes(up) << 4 | passes(right) << 5 | passes(down) << 6 | passes(left) << 7)
    }

    /// The sides of `slot` that face a cell which some passage reaches.
    #[inline]
    pub(super) fn carved_sides(&self, slot: usize) -> Sides {
        self.sides_where(slot, |exits| exits != 0)
    }

    /// One of `sides`, each as likely as the others. There must be one.
    #[inline]
    pub(super) fn choose(&mut self, sides: Sides) -> Passage {
        let chance = self.rng.below(u32::from(CHANCES)) as u8;
        self.passages.0[usize::from(sides.0 | chance)]
    }

    /// Opens a passage from `slot`, clears both cells' working bits, and returns the far slot.
    #[inline]
    pub(super) fn open(
        &mut self,
        slot: usize,
        passage: Passage,
        observer: &mut impl BuildObserver,
    ) -> usize {
        let beyond = passage.beyond(slot);
        self.slots[slot] = self.slots[slot] & EXITS | passage.out;
        self.slots[beyond] = self.slots[beyond] & EXITS | passage.back;
        observer.notify(Opened(self.cell(slot), self.cell(beyond)));
        beyond
    }
}

/// One resumable part of building a maze.
pub(super) trait BuildStage {
    /// Works until the budget is spent or the stage is finished, and says whether it is finished.
    ///
    /// Where it pauses must make no difference to what it does.
    fn advance(&mut self, grid: &mut PartialGrid, observer: &mut impl BuildObserver) -> bool;

    /// From 0 to 1, never falling.
    fn progress(&self, layout: GridLayout) -> f32;
}
