//! The steps of a growing maze, and what each does to which cells.

use super::{CellState, GrowthEvent, GrowthMoment};
use crate::rules::grid::EXITS;
use crate::rules::lab::cells;
use crate::rules::{Cell, Direction, Size};

/// A cell's exits and state in one word: from the lowest bit, 4 of exits and 28 of state.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Look(u32);

impl Look {
    pub(super) const fn new(exits: u8, state: CellState) -> Self {
        let state = match state {
            CellState::Outside => 0,
            CellState::Done => 1,
            CellState::Frontier => 2,
            CellState::Stack => 3,
            CellState::Walk => 4,
            CellState::Chamber => 5,
            CellState::Scan => 6,
            CellState::Set(number) => 7 + number,
        };
        Self(state << 4 | exits as u32)
    }

    pub(super) const fn exits(self) -> u8 {
        self.0 as u8 & EXITS
    }

    pub(super) const fn state(self) -> CellState {
        match self.0 >> 4 {
            0 => CellState::Outside,
            1 => CellState::Done,
            2 => CellState::Frontier,
            3 => CellState::Stack,
            4 => CellState::Walk,
            5 => CellState::Chamber,
            6 => CellState::Scan,
            set => CellState::Set(set - 7),
        }
    }
}

/// A cell or none, in half the room of a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Spot(u16, u16);

impl Spot {
    const NONE: Self = Self(u16::MAX, u16::MAX);

    const fn new(cell: Cell) -> Self {
        Self(cell.x as u16, cell.y as u16)
    }

    pub(super) const fn cell(self) -> Cell {
        Cell::new(self.0 as u32, self.1 as u32)
    }

    fn get(self) -> Option<Cell> {
        (self != Self::NONE).then_some(self.cell())
    }
}

#[derive(Clone, Copy)]
pub(super) struct Step {
    event: GrowthEvent,
    cell: Spot,
    other: Spot,
    working: u32,
    /// The number of changes up to the end of this step.
    pub(super) changes: u32,
}

impl Step {
    pub(super) fn moment(self) -> GrowthMoment {
        GrowthMoment {
            event: self.event,
            cell: self.cell.get(),
            other: self.other.get(),
            working: self.working as usize,
        }
    }
}

/// A recording in the making. Changes come first, and then the step that they belong to.
pub(super) struct Tape {
    pub(super) size: Size,
    /// Each cell as it is now.
    looks: Vec<Look>,
    pub(super) steps: Vec<Step>,
    /// The cells that changed, in order, and in `new_looks` what they changed to.
    pub(super) changed: Vec<Spot>,
    pub(super) new_looks: Vec<Look>,
    /// Goes into each step as [`GrowthMoment::working`].
    pub(super) working: usize,
    /// The top left and bottom right cells of each chamber that division took.
    pub(super) chambers: Vec<[Spot; 2]>,
}

impl Tape {
    /// Begins with step 0, in which every cell changes to its `blank` look.
    pub(super) fn new(size: Size, working: usize, blank: impl Fn(Cell) -> Look) -> Self {
        let looks: Vec<_> = cells(size).map(blank).collect();
        let mut tape = Self {
            size,
            steps: Vec::new(),
            changed: cells(size).map(Spot::new).collect(),
            new_looks: looks.clone(),
            looks,
            working,
            chambers: Vec::new(),
        };
        tape.tell(GrowthEvent::Blank, None, None);
        tape
    }

    /// Ends a step.
    pub(super) fn tell(&mut self, event: GrowthEvent, cell: Option<Cell>, other: Option<Cell>) {
        self.steps.push(Step {
            event,
            cell: cell.map_or(Spot::NONE, Spot::new),
            other: other.map_or(Spot::NONE, Spot::new),
            working: self.working as u32,
            changes: self.changed.len() as u32,
        });
    }

    pub(super) fn tell_at(&mut self, event: GrowthEvent, cell: Cell) {
        self.tell(event, Some(cell), None);
    }

    pub(super) fn tell_between(&mut self, event: GrowthEvent, cell: Cell, other: Cell) {
        self.tell(event, Some(cell), Some(other));
    }

    /// Counts the changes since the last step as part of it.
    pub(super) fn amend(&mut self) {
        if let Some(step) = self.steps.last_mut() {
            step.working = self.working as u32;
            step.changes = self.changed.len() as u32;
        }
    }

    pub(super) fn note_chamber(&mut self, corners: [Cell; 2]) {
        self.chambers.push(corners.map(Spot::new));
    }

    pub(super) fn state(&self, cell: Cell) -> CellState {
        self.looks[self.size.index(cell)].state()
    }

    pub(super) fn paint(&mut self, cell: Cell, state: CellState) {
        self.change(cell, |look| Look::new(look.exits(), state));
    }

    /// Opens the wall between two neighbours.
    pub(super) fn open(&mut self, from: Cell, to: Cell) {
        if let Some(side) = from.direction_to(to) {
            self.change(from, |look| Look(look.0 | u32::from(side.bit())));
            self.change(to, |look| Look(look.0 | u32::from(side.opposite().bit())));
        }
    }

    pub(super) fn close(&mut self, cell: Cell, side: Direction) {
        let back = side.opposite();
        self.change(cell, |look| Look(look.0 & !u32::from(side.bit())));
        self.change(cell.towards(side), |look| {
            Look(look.0 & !u32::from(back.bit()))
        });
    }

    fn change(&mut self, cell: Cell, change: impl Fn(Look) -> Look) {
        let look = &mut self.looks[self.size.index(cell)];
        let new = change(*look);
        if new != *look {
            *look = new;
            self.changed.push(Spot::new(cell));
            self.new_looks.push(new);
        }
    }
}
