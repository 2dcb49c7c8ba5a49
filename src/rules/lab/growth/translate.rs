//! Runs a generator, and passes its events to the translator that knows what they mean.

use super::recorder::{GrowthRecorder, PackedState};
use super::{CellState, GrowthEvent};
use crate::rules::{
    Algorithm, BuildEvent, BuildObserver, Ends, Maze, MazeBuilder, MazeCode, Tessellation,
};

/// The work between two checks of the length of the log.
const SLICE: usize = 20_000;

/// Turns one generator's events into steps.
pub(super) trait Translator {
    /// A log with step 0 in it, for a maze with so many cells of floor.
    fn begin(&self, cells: Tessellation, _floor: usize) -> GrowthRecorder {
        GrowthRecorder::new(cells, 0, |_| PackedState::new(0, CellState::Outside))
    }

    fn translate(&mut self, event: BuildEvent, log: &mut GrowthRecorder);
}

/// Builds the maze, unless that takes more than about `most_steps`.
pub(super) fn record_with(
    translator: &mut dyn Translator,
    code: &MazeCode,
    most_steps: usize,
) -> Option<(GrowthRecorder, Maze)> {
    let floor = code.floor_count();
    let mut observer = GrowthObserver {
        log: translator.begin(code.tessellation(), floor),
        translator,
        openings_due: match code.algorithm() {
            Algorithm::Division => 0,
            _ => floor - 1,
        },
        is_finished: false,
    };
    let mut builder = MazeBuilder::new(code);
    let maze = loop {
        match builder.advance_observed(SLICE, &mut observer) {
            Some(maze) => break maze,
            None if observer.log.steps.len() > most_steps => return None,
            None => {}
        }
    };
    observer.finish_generator();
    let mut log = observer.log;
    if code.ends() == Ends::Farthest {
        log.step_between(GrowthEvent::EndsPlaced, maze.start(), maze.goals()[0]);
    }
    log.end_step(GrowthEvent::Finished, None, None);
    Some((log, maze))
}

struct GrowthObserver<'a> {
    /// Not generic, so that the generators are compiled once for all translators.
    translator: &'a mut dyn Translator,
    log: GrowthRecorder,
    /// The passages that the generator has yet to open. Any more are loops.
    openings_due: usize,
    is_finished: bool,
}

impl GrowthObserver<'_> {
    /// Clears away the generator's working state.
    fn finish_generator(&mut self) {
        if !std::mem::replace(&mut self.is_finished, true) {
            self.log.working = 0;
            for cell in self.log.size.cells() {
                self.log.set_state(cell, CellState::Done);
            }
        }
    }
}

impl BuildObserver for GrowthObserver<'_> {
    fn notify(&mut self, event: BuildEvent) {
        match event {
            BuildEvent::Opened(from, to) if self.openings_due == 0 => {
                self.finish_generator();
                self.log.open(from, to);
                return self.log.step_between(GrowthEvent::Looped, from, to);
            }
            BuildEvent::Opened(..) => self.openings_due -= 1,
            BuildEvent::Divided(..) => self.openings_due += 1,
            _ => {}
        }
        self.translator.translate(event, &mut self.log);
    }
}
