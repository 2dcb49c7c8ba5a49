//! Translators for the generators that grow one tree: Prim, backtracker, hunt-and-kill and Wilson.

use super::CellState::{Done, Frontier, Outside, Scan, Stack, Walk};
use super::GrowthEvent as Event;
use super::recorder::GrowthRecorder;
use super::translate::Translator;
use crate::rules::{BuildEvent, Cell};

/// The generator widens the frontier just before it joins a cell. Neither affects the other, so
/// they are recorded in the order of the textbooks.
#[derive(Default)]
pub(super) struct PrimSteps {
    /// Whether a cell has been picked and not yet joined.
    picked: bool,
    new_frontier: Vec<Cell>,
}

impl PrimSteps {
    fn widen(&mut self, log: &mut GrowthRecorder) {
        log.working += self.new_frontier.len();
        for cell in self.new_frontier.drain(..) {
            log.set_state(cell, Frontier);
        }
    }
}

impl Translator for PrimSteps {
    fn translate(&mut self, event: BuildEvent, log: &mut GrowthRecorder) {
        match event {
            BuildEvent::Began(cell) => {
                log.set_state(cell, Done);
                log.step_at(Event::Began, cell);
            }
            BuildEvent::Released(cell) => {
                self.picked = true;
                log.step_at(Event::Picked, cell);
            }
            BuildEvent::Held(cell) => {
                self.new_frontier.push(cell);
                // Only the first frontier is reported after its passage.
                if !self.picked {
                    self.widen(log);
                    log.amend();
                }
            }
            BuildEvent::Opened(from, to) => {
                let (cell, inside) = if self.picked { (from, to) } else { (to, from) };
                log.working -= usize::from(self.picked);
                self.picked = false;
                log.open(cell, inside);
                log.set_state(cell, Done);
                log.step_between(Event::Joined, cell, inside);
                self.widen(log);
                log.step_at(Event::Widened, cell);
            }
            _ => {}
        }
    }
}

#[derive(Default)]
pub(super) struct BacktrackerSteps {
    at: Cell,
}

impl Translator for BacktrackerSteps {
    fn translate(&mut self, event: BuildEvent, log: &mut GrowthRecorder) {
        match event {
            BuildEvent::Began(cell) => {
                log.set_state(cell, Done);
                log.step_at(Event::Began, cell);
            }
            BuildEvent::Held(cell) => {
                log.working += 1;
                log.set_state(cell, Stack);
                log.step_at(Event::Pushed, cell);
            }
            BuildEvent::Opened(from, to) => {
                self.at = to;
                log.open(from, to);
                log.set_state(to, Done);
                log.step_between(Event::Carved, to, from);
            }
            BuildEvent::Released(cell) => {
                log.step_at(Event::Stuck, self.at);
                self.at = cell;
                log.working -= 1;
                log.set_state(cell, Done);
                log.step_at(Event::Popped, cell);
            }
            _ => {}
        }
    }
}

#[derive(Default)]
pub(super) struct HuntSteps {
    walk: Vec<Cell>,
    /// The cells that the last hunt looked at, by their place in reading order.
    scanned: std::ops::Range<usize>,
}

impl HuntSteps {
    fn step_on(&mut self, cell: Cell, log: &mut GrowthRecorder) {
        self.walk.push(cell);
        log.working = self.walk.len();
        log.set_state(cell, Walk);
    }

    fn hunt(&mut self, stuck: Cell, found: Cell, log: &mut GrowthRecorder) {
        log.step_at(Event::Stuck, stuck);
        log.working = 0;
        for cell in self.walk.drain(..) {
            log.set_state(cell, Done);
        }
        // In an outline the hunt may go back for a cell that it passed over.
        self.scanned = self.scanned.end..self.scanned.end.max(log.size.index(found) + 1);
        for index in self.scanned.clone() {
            log.set_state(log.size.cell(index), Scan);
        }
        log.step_at(Event::Hunted, found);
    }
}

impl Translator for HuntSteps {
    fn translate(&mut self, event: BuildEvent, log: &mut GrowthRecorder) {
        match (event, self.walk.last()) {
            (BuildEvent::Began(cell), None) => {
                self.step_on(cell, log);
                log.step_at(Event::Began, cell);
            }
            (BuildEvent::Began(found), Some(&stuck)) => self.hunt(stuck, found, log),
            (BuildEvent::Opened(found, inside), None) => {
                for index in self.scanned.clone() {
                    let cell = log.size.cell(index);
                    log.set_state(cell, if log.is_carved(cell) { Done } else { Outside });
                }
                log.open(found, inside);
                self.step_on(found, log);
                log.step_between(Event::Joined, found, inside);
            }
            (BuildEvent::Opened(from, to), Some(_)) => {
                log.open(from, to);
                self.step_on(to, log);
                log.step_between(Event::Carved, to, from);
            }
            _ => {}
        }
    }
}

/// The generator leaves a cell by its last way out, which is the same as erasing each loop as it
/// closes.
#[derive(Default)]
pub(super) struct WilsonSteps {
    walk: Vec<Cell>,
    rooted: bool,
}

impl WilsonSteps {
    fn step_on(&mut self, cell: Cell, log: &mut GrowthRecorder) -> Event {
        let event = match log.state(cell) {
            Done => Event::Arrived,
            Walk => {
                while let Some(erased) = self.walk.pop_if(|last| *last != cell) {
                    log.set_state(erased, Outside);
                }
                Event::Erased
            }
            _ => {
                self.walk.push(cell);
                log.set_state(cell, Walk);
                Event::Walked
            }
        };
        log.working = self.walk.len();
        event
    }
}

impl Translator for WilsonSteps {
    fn translate(&mut self, event: BuildEvent, log: &mut GrowthRecorder) {
        match event {
            BuildEvent::Began(cell) if self.rooted => {
                self.walk.clear();
                self.step_on(cell, log);
                log.step_at(Event::WalkBegan, cell);
            }
            BuildEvent::Began(cell) => {
                self.rooted = true;
                log.set_state(cell, Done);
                log.step_at(Event::Began, cell);
            }
            BuildEvent::Walked(from, to) => {
                let event = self.step_on(to, log);
                log.step_between(event, to, from);
            }
            BuildEvent::Opened(from, to) => {
                log.working -= 1;
                log.open(from, to);
                log.set_state(from, Done);
                log.step_between(Event::Carved, to, from);
            }
            _ => {}
        }
    }
}
