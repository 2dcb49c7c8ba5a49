//! Narrators for the generators that merge sets: Kruskal and Eller.

use super::CellState::{Done, Outside, Set};
use super::GrowthEvent as Event;
use super::listener::{Narrator, Report};
use super::tape::{Look, Tape};
use crate::rules::lab::cells;
use crate::rules::{Cell, Size};

/// The members of every set. A set's number is in the state of its cells.
struct Sets {
    /// For each cell, the next one round its set.
    next: Vec<Cell>,
    /// By set number.
    sizes: Vec<u32>,
}

impl Sets {
    /// Each cell is alone, and its set's number is its place in reading order.
    fn new(size: Size) -> Self {
        Self {
            next: cells(size).collect(),
            sizes: vec![1; size.area()],
        }
    }

    /// Opens the wall between two sets, and gives the smaller one the other's number. So no cell
    /// is renumbered more than log2(area) times.
    fn merge(&mut self, from: Cell, to: Cell, tape: &mut Tape) {
        let (Set(near), Set(far)) = (tape.state(from), tape.state(to)) else {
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
            if tape.state(cell) != Done {
                tape.paint(cell, Set(number));
            }
            cell = self.next[tape.size.index(cell)];
        }
        self.next.swap(tape.size.index(from), tape.size.index(to));
        self.sizes[number as usize] = near_size + far_size;
        tape.open(from, to);
        tape.working -= 1;
    }
}

pub(super) struct Kruskal(Sets);

impl Narrator for Kruskal {
    fn begin(size: Size) -> (Self, Tape) {
        let alone = |cell| Look::new(0, Set(size.index(cell) as u32));
        (Self(Sets::new(size)), Tape::new(size, size.area(), alone))
    }

    fn hear(&mut self, report: Report, tape: &mut Tape) {
        match report {
            Report::Opened(from, to) => {
                tape.tell_between(Event::Picked, from, to);
                self.0.merge(from, to, tape);
                tape.tell_between(Event::Merged, from, to);
            }
            Report::Kept(from, to) => {
                tape.tell_between(Event::Picked, from, to);
                tape.tell_between(Event::Kept, from, to);
            }
            _ => {}
        }
    }
}

/// Rows above the current one are shown as done, since the generator has forgotten their sets.
pub(super) struct Eller {
    sets: Sets,
    rows_begun: u32,
}

impl Eller {
    /// Every row has a report, so none is passed over.
    fn reach_row(&mut self, y: u32, tape: &mut Tape) {
        if y < self.rows_begun {
            return;
        }
        self.rows_begun = y + 1;
        for x in 0..tape.size.width {
            if y > 0 {
                tape.paint(Cell::new(x, y - 1), Done);
            }
            if tape.state(Cell::new(x, y)) == Outside {
                give_own_set(Cell::new(x, y), tape);
            }
        }
        tape.tell_at(Event::RowBegan, Cell::new(0, y));
    }
}

fn give_own_set(cell: Cell, tape: &mut Tape) {
    tape.paint(cell, Set(tape.size.index(cell) as u32));
    tape.working += 1;
}

impl Narrator for Eller {
    fn begin(size: Size) -> (Self, Tape) {
        let eller = Self {
            sets: Sets::new(size),
            rows_begun: 0,
        };
        (eller, Tape::new(size, 0, |_| Look::new(0, Outside)))
    }

    fn hear(&mut self, report: Report, tape: &mut Tape) {
        let (Report::Opened(from, to) | Report::Kept(from, to)) = report else {
            return;
        };
        self.reach_row(from.y, tape);
        if matches!(report, Report::Kept(..)) {
            tape.tell_between(Event::Kept, from, to);
        } else if from.y == to.y {
            self.sets.merge(from, to, tape);
            tape.tell_between(Event::Merged, from, to);
        } else {
            give_own_set(to, tape);
            self.sets.merge(from, to, tape);
            tape.tell_between(Event::Dropped, to, from);
        }
    }
}
