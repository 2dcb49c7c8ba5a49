//! Narrators for the generators that grow one tree: Prim, backtracker, hunt-and-kill and Wilson.

use super::CellState::{Done, Frontier, Outside, Scan, Stack, Walk};
use super::GrowthEvent as Event;
use super::listener::{Narrator, Report};
use super::tape::{Look, Tape};
use crate::rules::{Cell, Size};

fn all_outside(size: Size) -> Tape {
    Tape::new(size, 0, |_| Look::new(0, Outside))
}

/// The generator widens the frontier just before it joins a cell. Neither affects the other, so
/// they are told in the order of the textbooks.
#[derive(Default)]
pub(super) struct Prim {
    /// Whether a cell has been picked and not yet joined.
    picked: bool,
    newcomers: Vec<Cell>,
}

impl Prim {
    fn widen(&mut self, tape: &mut Tape) {
        tape.working += self.newcomers.len();
        for cell in self.newcomers.drain(..) {
            tape.paint(cell, Frontier);
        }
    }
}

impl Narrator for Prim {
    fn begin(size: Size) -> (Self, Tape) {
        (Self::default(), all_outside(size))
    }

    fn hear(&mut self, report: Report, tape: &mut Tape) {
        match report {
            Report::Began(cell) => {
                tape.paint(cell, Done);
                tape.tell_at(Event::Began, cell);
            }
            Report::Released(cell) => {
                self.picked = true;
                tape.tell_at(Event::Picked, cell);
            }
            Report::Held(cell) => {
                self.newcomers.push(cell);
                // Only the first frontier is reported after its passage.
                if !self.picked {
                    self.widen(tape);
                    tape.amend();
                }
            }
            Report::Opened(from, to) => {
                let (cell, inside) = if self.picked { (from, to) } else { (to, from) };
                tape.working -= usize::from(self.picked);
                self.picked = false;
                tape.open(cell, inside);
                tape.paint(cell, Done);
                tape.tell_between(Event::Joined, cell, inside);
                self.widen(tape);
                tape.tell_at(Event::Widened, cell);
            }
            _ => {}
        }
    }
}

#[derive(Default)]
pub(super) struct Backtracker {
    at: Cell,
}

impl Narrator for Backtracker {
    fn begin(size: Size) -> (Self, Tape) {
        (Self::default(), all_outside(size))
    }

    fn hear(&mut self, report: Report, tape: &mut Tape) {
        match report {
            Report::Began(cell) => {
                tape.paint(cell, Done);
                tape.tell_at(Event::Began, cell);
            }
            Report::Held(cell) => {
                tape.working += 1;
                tape.paint(cell, Stack);
                tape.tell_at(Event::Pushed, cell);
            }
            Report::Opened(from, to) => {
                self.at = to;
                tape.open(from, to);
                tape.paint(to, Done);
                tape.tell_between(Event::Carved, to, from);
            }
            Report::Released(cell) => {
                tape.tell_at(Event::Stuck, self.at);
                self.at = cell;
                tape.working -= 1;
                tape.paint(cell, Done);
                tape.tell_at(Event::Popped, cell);
            }
            _ => {}
        }
    }
}

#[derive(Default)]
pub(super) struct Hunt {
    walk: Vec<Cell>,
    /// The cells that the last hunt looked at, by their place in reading order.
    scanned: std::ops::Range<usize>,
}

impl Hunt {
    fn step_on(&mut self, cell: Cell, tape: &mut Tape) {
        self.walk.push(cell);
        tape.working = self.walk.len();
        tape.paint(cell, Walk);
    }

    fn hunt(&mut self, stuck: Cell, found: Cell, tape: &mut Tape) {
        tape.tell_at(Event::Stuck, stuck);
        tape.working = 0;
        for cell in self.walk.drain(..) {
            tape.paint(cell, Done);
        }
        self.scanned = self.scanned.end..tape.size.index(found) + 1;
        for index in self.scanned.clone() {
            tape.paint(tape.size.cell(index), Scan);
        }
        tape.tell_at(Event::Hunted, found);
    }
}

impl Narrator for Hunt {
    fn begin(size: Size) -> (Self, Tape) {
        (Self::default(), all_outside(size))
    }

    fn hear(&mut self, report: Report, tape: &mut Tape) {
        match (report, self.walk.last()) {
            (Report::Began(cell), None) => {
                self.step_on(cell, tape);
                tape.tell_at(Event::Began, cell);
            }
            (Report::Began(found), Some(&stuck)) => self.hunt(stuck, found, tape),
            (Report::Opened(found, inside), None) => {
                for index in self.scanned.clone() {
                    tape.paint(tape.size.cell(index), Done);
                }
                tape.open(found, inside);
                self.step_on(found, tape);
                tape.tell_between(Event::Joined, found, inside);
            }
            (Report::Opened(from, to), Some(_)) => {
                tape.open(from, to);
                self.step_on(to, tape);
                tape.tell_between(Event::Carved, to, from);
            }
            _ => {}
        }
    }
}

/// The generator leaves a cell by its last way out, which is the same as erasing each loop as it
/// closes.
#[derive(Default)]
pub(super) struct Wilson {
    walk: Vec<Cell>,
    rooted: bool,
}

impl Wilson {
    fn step_on(&mut self, cell: Cell, tape: &mut Tape) -> Event {
        let event = match tape.state(cell) {
            Done => Event::Arrived,
            Walk => {
                while let Some(erased) = self.walk.pop_if(|last| *last != cell) {
                    tape.paint(erased, Outside);
                }
                Event::Erased
            }
            _ => {
                self.walk.push(cell);
                tape.paint(cell, Walk);
                Event::Walked
            }
        };
        tape.working = self.walk.len();
        event
    }
}

impl Narrator for Wilson {
    fn begin(size: Size) -> (Self, Tape) {
        (Self::default(), all_outside(size))
    }

    fn hear(&mut self, report: Report, tape: &mut Tape) {
        match report {
            Report::Began(cell) if self.rooted => {
                self.walk.clear();
                self.step_on(cell, tape);
                tape.tell_at(Event::WalkBegan, cell);
            }
            Report::Began(cell) => {
                self.rooted = true;
                tape.paint(cell, Done);
                tape.tell_at(Event::Began, cell);
            }
            Report::Walked(from, to) => {
                let event = self.step_on(to, tape);
                tape.tell_between(event, to, from);
            }
            Report::Opened(from, to) => {
                tape.working -= 1;
                tape.open(from, to);
                tape.paint(from, Done);
                tape.tell_between(Event::Carved, to, from);
            }
            _ => {}
        }
    }
}
