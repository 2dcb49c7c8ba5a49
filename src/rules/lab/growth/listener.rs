//! Runs a generator, and passes its reports to the narrator that knows what they mean.

use super::tape::Tape;
use super::{CellState, GrowthEvent};
use crate::rules::lab::cells;
use crate::rules::{Algorithm, BuildObserver, Cell, Ends, Maze, MazeBuilder, MazeCode, Size};

/// The work between two looks at the length of the tape.
const SLICE: usize = 20_000;

/// One call of a [`BuildObserver`].
#[derive(Clone, Copy)]
pub(super) enum Report {
    Began(Cell),
    Opened(Cell, Cell),
    Kept(Cell, Cell),
    Held(Cell),
    Released(Cell),
    Walked(Cell, Cell),
    Divided([Cell; 2], [Cell; 2]),
}

/// Turns one generator's reports into steps.
pub(super) trait Narrator: Sized {
    fn begin(size: Size) -> (Self, Tape);

    fn hear(&mut self, report: Report, tape: &mut Tape);
}

/// Builds the maze, unless that takes more than about `most_steps`.
pub(super) fn listen<N: Narrator>(code: &MazeCode, most_steps: usize) -> Option<(Tape, Maze)> {
    let (narrator, tape) = N::begin(code.size());
    let mut listener = Listener {
        narrator,
        tape,
        openings_due: match code.algorithm() {
            Algorithm::Division => 0,
            _ => code.size().area() - 1,
        },
        settled: false,
    };
    let mut builder = MazeBuilder::new(code);
    let maze = loop {
        match builder.advance_observed(SLICE, &mut listener) {
            Some(maze) => break maze,
            None if listener.tape.steps.len() > most_steps => return None,
            None => {}
        }
    };
    listener.settle();
    let mut tape = listener.tape;
    if code.ends() == Ends::Farthest {
        tape.tell_between(GrowthEvent::EndsPlaced, maze.start(), maze.goals()[0]);
    }
    tape.tell(GrowthEvent::Finished, None, None);
    Some((tape, maze))
}

struct Listener<N> {
    narrator: N,
    tape: Tape,
    /// The passages that the generator has yet to open. Any more are loops.
    openings_due: usize,
    settled: bool,
}

impl<N: Narrator> Listener<N> {
    fn pass(&mut self, report: Report) {
        self.narrator.hear(report, &mut self.tape);
    }

    /// Clears away the generator's working state.
    fn settle(&mut self) {
        if !std::mem::replace(&mut self.settled, true) {
            self.tape.working = 0;
            for cell in cells(self.tape.size) {
                self.tape.paint(cell, CellState::Done);
            }
        }
    }
}

impl<N: Narrator> BuildObserver for Listener<N> {
    fn began(&mut self, cell: Cell) {
        self.pass(Report::Began(cell));
    }

    fn opened(&mut self, from: Cell, to: Cell) {
        if self.openings_due > 0 {
            self.openings_due -= 1;
            self.pass(Report::Opened(from, to));
        } else {
            self.settle();
            self.tape.open(from, to);
            self.tape.tell_between(GrowthEvent::Looped, from, to);
        }
    }

    fn kept(&mut self, from: Cell, to: Cell) {
        self.pass(Report::Kept(from, to));
    }

    fn held(&mut self, cell: Cell) {
        self.pass(Report::Held(cell));
    }

    fn released(&mut self, cell: Cell) {
        self.pass(Report::Released(cell));
    }

    fn walked(&mut self, from: Cell, to: Cell) {
        self.pass(Report::Walked(from, to));
    }

    fn divided(&mut self, first: [Cell; 2], second: [Cell; 2]) {
        self.openings_due += 1;
        self.pass(Report::Divided(first, second));
    }
}
