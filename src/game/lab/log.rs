//! The recording of what the Lab shows, made anew whenever that changes.

use super::config::LabConfig;
use super::maze::LabMaze;
use super::schedule::LabSet;
use super::search_queue::{SearchQueue, SearchResult};
use crate::game::prelude::*;
use crate::rules::Route;
use crate::rules::lab::{GrowthLog, GrowthRefusal, SearchLog};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LabLog>()
        .add_systems(OnExit(Screen::Lab), |mut log: ResMut<LabLog>| {
            *log = LabLog::default()
        })
        .add_systems(Update, record.in_set(LabSet::Record));
}

#[derive(Resource, Default)]
pub(super) enum LabLog {
    /// On a large maze the searches take some frames.
    #[default]
    Pending,
    Searches(Vec<SearchResult>),
    Growth(Box<Growth>),
    Refused(GrowthRefusal),
}

pub(super) struct Growth {
    pub log: GrowthLog,
    pub route: usize,
}

impl LabLog {
    /// The search on one copy of the board, unless it was refused.
    pub(super) fn search(&self, copy: usize) -> Option<&SearchLog> {
        match self {
            Self::Searches(all) => Some(&all.get(copy)?.as_ref().ok()?.log),
            _ => None,
        }
    }

    /// Each with its copy of the board.
    pub(super) fn searches(&self) -> impl Iterator<Item = (usize, &SearchLog)> {
        (0..2).filter_map(|copy| Some((copy, self.search(copy)?)))
    }

    /// The quicker of two searches waits at its end.
    pub(super) fn last_step(&self) -> usize {
        match self {
            Self::Growth(growth) => growth.log.last_step(),
            _ => self
                .searches()
                .map(|it| it.1.last_step())
                .max()
                .unwrap_or(0),
        }
    }
}

fn record(
    (maze, config): (Res<LabMaze>, Res<LabConfig>),
    mut log: ResMut<LabLog>,
    mut pending: Local<Option<(SearchQueue, Vec<SearchResult>)>>,
    mut slices: Slices,
) {
    // Not a run condition: that would use up the change before the Lab is on screen.
    if maze.is_changed() || config.is_changed() {
        (*log, *pending) = if config.shows_growth {
            (record_growth(maze.code()), None)
        } else {
            let queue = SearchQueue::new(maze.maze().clone(), config.shown_setups().to_vec());
            (LabLog::Pending, Some((queue, Vec::new())))
        };
    }
    if let Some((_, results)) =
        pending.take_if(|(queue, results)| queue.run(&mut slices, |it| results.push(it)))
    {
        *log = LabLog::Searches(results);
    }
}

fn record_growth(code: &MazeCode) -> LabLog {
    GrowthLog::record(code).map_or_else(LabLog::Refused, |log| {
        let route = log.maze().solve().route().map_or(0, Route::steps);
        LabLog::Growth(Box::new(Growth { log, route }))
    })
}
