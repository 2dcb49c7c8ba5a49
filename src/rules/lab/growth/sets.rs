//! Translators for the generators that merge sets: Kruskal and Eller.

use super::CellState::{Done, Outside, Set};
use super::GrowthEvent as Event;
use super::recorder::{GrowthRecorder, PackedState};
use super::translate::Translator;
use crate::rules::{BuildEvent, Cell, Size, Tessellation};

/// The members of every set. A set's number is in the state of its cells.
pub(super) struct Sets {
    /// For each cell, the next one round its set.
    next: Vec<Cell>,
    /// By set number.
    sizes: Vec<u32>,
}

impl Sets {
    /// Each cell is alone, and its set's number is its place in reading order.
    pub(super) fn new(size: Size) -> Self {
        Self {
            next: size.cells().collect(),
            sizes: vec![1; size.area()],
        }
    }

    /// Opens the wall between two sets, and gives the smaller one the other's number. So no cell
    /// is renumbered more than log2(area) times.
    fn merge(&mut self, from: Cell, to: Cell, log: &mut GrowthRecorder) {
        let (Set(near), Set(far)) = (log.state(from), log.state(to)) else {
            return;
        };
        let (near_size, far_size) = (self.sizes[near as usize], self.sizes[far as usize]);
        let (number, first) = if near_size < far_size {
            (far, from)
        } else {
            (near, to)
        };
        let mut cell = first;
        for _ in 0..near_size.min(far_size) {
            if log.state(cell) != Done {
                log.set_state(cell, Set(number));
            }
            cell = self.next[log.size.index(cell)];
        }
        self.next.swap(log.size.index(from), log.size.index(to));
        self.sizes[number as usize] = near_size + far_size;
        log.open(from, to);
        log.working -= 1;
    }
}

pub(super) struct KruskalSteps(pub(super) Sets);

impl Translator for KruskalSteps {
    fn begin(&self, cells: Tessellation, floor: usize) -> GrowthRecorder {
        let alone = |cell| PackedState::new(0, Set(cells.size.index(cell) as u32));
        GrowthRecorder::new(cells, floor, alone)
    }

    fn translate(&mut self, event: BuildEvent, log: &mut GrowthRecorder) {
        match event {
            BuildEvent::Opened(from, to) => {
                log.step_between(Event::Picked, from, to);
                self.0.merge(from, to, log);
                log.step_between(Event::Merged, from, to);
            }
            BuildEvent::Kept(from, to) => {
                log.step_between(Event::Picked, from, to);
                log.step_between(Event::Kept, from, to);
            }
            _ => {}
        }
    }
}

/// Rows above the current one are shown as done, since the generator has forgotten their sets.
pub(super) struct EllerSteps {
    sets: Sets,
    rows_begun: u32,
}

impl EllerSteps {
    pub(super) fn new(size: Size) -> Self {
        Self {
            sets: Sets::new(size),
            rows_begun: 0,
        }
    }

    /// Every row has an event, so none is passed over.
    fn reach_row(&mut self, y: u32, log: &mut GrowthRecorder) {
        if y < self.rows_begun {
            return;
        }
        self.rows_begun = y + 1;
        for x in 0..log.size.width {
            if y > 0 {
                log.set_state(Cell::new(x, y - 1), Done);
            }
            if log.state(Cell::new(x, y)) == Outside {
                give_own_set(Cell::new(x, y), log);
            }
        }
        log.step_at(Event::RowBegan, Cell::new(0, y));
    }
}

fn give_own_set(cell: Cell, log: &mut GrowthRecorder) {
    log.set_state(cell, Set(log.size.index(cell) as u32));
    log.working += 1;
}

impl Translator for EllerSteps {
    fn translate(&mut self, event: BuildEvent, log: &mut GrowthRecorder) {
        let (BuildEvent::Opened(from, to) | BuildEvent::Kept(from, to)) = event else {
            return;
        };
        self.reach_row(from.y, log);
        if matches!(event, BuildEvent::Kept(..)) {
            log.step_between(Event::Kept, from, to);
        } else if from.y == to.y {
            self.sets.merge(from, to, log);
            log.step_between(Event::Merged, from, to);
        } else {
            give_own_set(to, log);
            self.sets.merge(from, to, log);
            log.step_between(Event::Dropped, to, from);
        }
    }
}
