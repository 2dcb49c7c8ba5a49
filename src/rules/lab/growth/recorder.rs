//! The steps of a growing maze, and what each does to which cells.

use super::{CellState, GrowthEvent, GrowthMoment};
use crate::rules::{Cell, Direction, Size, Tessellation};

/// A cell's exits and state in one word: from the lowest bit, 8 of exits and 24 of state.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct PackedState(u32);

impl PackedState {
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
        Self(state << 8 | exits as u32)
    }

    pub(super) const fn exits(self) -> u8 {
        self.0 as u8
    }

    pub(super) const fn state(self) -> CellState {
        match self.0 >> 8 {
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
pub(super) struct PackedCell(u16, u16);

impl PackedCell {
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
pub(super) struct PackedStep {
    event: GrowthEvent,
    cell: PackedCell,
    other: PackedCell,
    working: u32,
    /// The number of changes up to the end of this step.
    pub(super) changes: u32,
}

impl PackedStep {
    pub(super) fn moment(self) -> GrowthMoment {
        GrowthMoment {
            event: self.event,
            cell: self.cell.get(),
            other: self.other.get(),
            working: self.working as usize,
        }
    }
}

/// Changes come first, and then the step that they belong to.
pub(super) struct GrowthRecorder {
    pub(super) size: Size,
    tessellation: Tessellation,
    /// Each cell as it is now.
    states: Vec<PackedState>,
    pub(super) steps: Vec<PackedStep>,
    /// The cells that changed, in order, and in `new_states` what they changed to.
    pub(super) changed: Vec<PackedCell>,
    pub(super) new_states: Vec<PackedState>,
    /// Goes into each step as [`GrowthMoment::working`].
    pub(super) working: usize,
    /// The top left and bottom right cells of each chamber that division took.
    pub(super) chambers: Vec<[PackedCell; 2]>,
}

impl GrowthRecorder {
    /// Begins with step 0, in which every cell changes to its `blank` state.
    pub(super) fn new(
        tessellation: Tessellation,
        working: usize,
        blank: impl Fn(Cell) -> PackedState,
    ) -> Self {
        let size = tessellation.size;
        let states: Vec<_> = size.cells().map(blank).collect();
        let mut log = Self {
            size,
            tessellation,
            steps: Vec::new(),
            changed: size.cells().map(PackedCell::new).collect(),
            new_states: states.clone(),
            states,
            working,
            chambers: Vec::new(),
        };
        log.end_step(GrowthEvent::Blank, None, None);
        log
    }

    /// Ends a step.
    pub(super) fn end_step(&mut self, event: GrowthEvent, cell: Option<Cell>, other: Option<Cell>) {
        self.steps.push(PackedStep {
            event,
            cell: cell.map_or(PackedCell::NONE, PackedCell::new),
            other: other.map_or(PackedCell::NONE, PackedCell::new),
            working: self.working as u32,
            changes: self.changed.len() as u32,
        });
    }

    pub(super) fn step_at(&mut self, event: GrowthEvent, cell: Cell) {
        self.end_step(event, Some(cell), None);
    }

    pub(super) fn step_between(&mut self, event: GrowthEvent, cell: Cell, other: Cell) {
        self.end_step(event, Some(cell), Some(other));
    }

    /// Counts the changes since the last step as part of it.
    pub(super) fn amend(&mut self) {
        if let Some(step) = self.steps.last_mut() {
            step.working = self.working as u32;
            step.changes = self.changed.len() as u32;
        }
    }

    pub(super) fn note_chamber(&mut self, corners: [Cell; 2]) {
        self.chambers.push(corners.map(PackedCell::new));
    }

    pub(super) fn state(&self, cell: Cell) -> CellState {
        self.states[self.size.index(cell)].state()
    }

    pub(super) fn is_carved(&self, cell: Cell) -> bool {
        self.states[self.size.index(cell)].exits() != 0
    }

    pub(super) fn set_state(&mut self, cell: Cell, state: CellState) {
        self.change(cell, |packed| PackedState::new(packed.exits(), state));
    }

    /// Opens the wall between two neighbours.
    pub(super) fn open(&mut self, from: Cell, to: Cell) {
        for (cell, other) in [(from, to), (to, from)] {
            if let Some(side) = self.tessellation.side_to(cell, other) {
                self.change(cell, |packed| PackedState(packed.0 | u32::from(side.bit())));
            }
        }
    }

    pub(super) fn close(&mut self, cell: Cell, side: Direction) {
        let back = side.opposite();
        self.change(cell, |packed| {
            PackedState(packed.0 & !u32::from(side.bit()))
        });
        self.change(cell.towards(side), |packed| {
            PackedState(packed.0 & !u32::from(back.bit()))
        });
    }

    fn change(&mut self, cell: Cell, change: impl Fn(PackedState) -> PackedState) {
        let packed = &mut self.states[self.size.index(cell)];
        let new = change(*packed);
        if new != *packed {
            *packed = new;
            self.changed.push(PackedCell::new(cell));
            self.new_states.push(new);
        }
    }
}
