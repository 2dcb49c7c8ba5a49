//! Recording a search in slices.

use std::sync::Arc;

use super::run::SearchRun;
use super::{Method, SearchLog, SearchRefusal, Setup};
use crate::rules::{Maze, Route};

/// A search, and after it the exact one that shows whether its route is a cheapest.
pub(crate) struct PendingLog {
    run: Option<SearchRun>,
    /// While the exact search runs.
    finished: Option<SearchLog>,
}

impl PendingLog {
    /// Time and memory grow with the maze, so check that it [`fits`](crate::rules::lab::fits).
    pub(crate) fn new(maze: Arc<Maze>, setup: Setup) -> Result<Self, SearchRefusal> {
        let setup = setup.on(&maze);
        setup.check(&maze)?;
        Ok(Self {
            run: Some(SearchRun::new(maze, setup)),
            finished: None,
        })
    }

    /// Whether the search that was asked for is still running.
    pub(crate) const fn is_searching(&self) -> bool {
        self.run.is_some() && self.finished.is_none()
    }

    /// Looks at about `budget` cells, and returns the log once, when it is whole.
    pub(crate) fn advance(&mut self, budget: usize) -> Option<SearchLog> {
        let run = self.run.as_mut()?;
        let limit = run.work.saturating_add(budget);
        let ending = loop {
            match run.step() {
                Some(ending) => break ending,
                None if run.work >= limit => return None,
                None => {}
            }
        };
        let log = SearchLog::new(self.run.take()?, ending);
        let (maze, setup, outcome) = (log.maze().clone(), log.setup(), log.outcome());
        if let Some(asked) = self.finished.take() {
            return Some(asked.with_shortest_cost(outcome.shortest_cost));
        }
        let tried_every_cell = outcome.route.is_none() && setup.method != Method::WallFollower;
        if tried_every_cell || setup.caveat(maze.grid()).is_none() {
            return Some(log);
        }
        if !maze.items().is_empty() {
            return Some(log.with_shortest_cost(maze.solve().route().map(Route::cost)));
        }
        (self.run, self.finished) = (Some(SearchRun::new(maze, setup.exact())), Some(log));
        None
    }
}

impl SearchLog {
    /// Does all the work of a [`PendingLog`] at once.
    pub(crate) fn record(maze: &Maze, setup: Setup) -> Result<Self, SearchRefusal> {
        let mut pending = PendingLog::new(Arc::new(maze.clone()), setup)?;
        loop {
            if let Some(log) = pending.advance(usize::MAX) {
                return Ok(log);
            }
        }
    }
}
