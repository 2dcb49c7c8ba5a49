//! Searches that are recorded one after another, a slice at a time.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use bevy::platform::time::Instant;

use crate::game::services::Slices;
use crate::rules::Maze;
use crate::rules::lab::{PendingLog, SearchLog, SearchRefusal, Setup};

/// A cell that is recorded is about ten cells' worth of plain work.
const BUDGET: usize = Slices::BUDGET / 10;

pub(super) struct TimedSearch {
    pub log: SearchLog,
    /// In the search alone, without the time between its slices.
    pub took: Duration,
}

pub(super) type SearchResult = Result<TimedSearch, SearchRefusal>;

pub(super) struct SearchQueue {
    maze: Arc<Maze>,
    waiting: VecDeque<Setup>,
    running: Option<(PendingLog, Duration)>,
}

impl SearchQueue {
    pub(super) fn new(maze: Arc<Maze>, setups: impl IntoIterator<Item = Setup>) -> Self {
        Self {
            maze,
            waiting: setups.into_iter().collect(),
            running: None,
        }
    }

    /// Works for this frame's share of time, and says whether all are done.
    pub(super) fn run(
        &mut self,
        slices: &mut Slices,
        mut on_result: impl FnMut(SearchResult),
    ) -> bool {
        let done = slices.run(|| {
            self.slice().map(&mut on_result);
            (self.running.is_none() && self.waiting.is_empty()).then_some(())
        });
        done.is_some()
    }

    fn slice(&mut self) -> Option<SearchResult> {
        let began = Instant::now();
        let (mut pending, mut took) = match self.running.take() {
            Some(running) => running,
            None => match PendingLog::new(self.maze.clone(), self.waiting.pop_front()?) {
                Ok(pending) => (pending, Duration::ZERO),
                Err(refusal) => return Some(Err(refusal)),
            },
        };
        let (is_timed, log) = (pending.is_searching(), pending.advance(BUDGET));
        took += began.elapsed() * u32::from(is_timed);
        self.running = log.is_none().then_some((pending, took));
        log.map(|log| Ok(TimedSearch { log, took }))
    }
}
