//! The recording of what the Lab shows, made anew whenever that changes.

use std::time::Duration;

use bevy::platform::time::Instant;

use super::config::LabConfig;
use super::maze::LabMaze;
use super::schedule::LabSet;
use crate::game::prelude::*;
use crate::rules::Route;
use crate::rules::lab::{GrowthLog, GrowthRefusal, SearchLog, Setup};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LabLog>()
        .add_systems(OnExit(Screen::Lab), |mut log: ResMut<LabLog>| {
            *log = LabLog::default()
        })
        .add_systems(Update, record.in_set(LabSet::Record));
}

#[derive(Resource)]
pub(super) enum LabLog {
    Searches(Vec<TimedSearch>),
    Growth(Box<Growth>),
    Refused(GrowthRefusal),
}

pub(super) struct TimedSearch {
    pub setup: Setup,
    pub log: SearchLog,
    /// Measured on a run that was not recorded.
    pub took: Duration,
}

pub(super) struct Growth {
    pub log: GrowthLog,
    pub route: usize,
}

impl Default for LabLog {
    fn default() -> Self {
        Self::Searches(Vec::new())
    }
}

impl LabLog {
    /// The quicker of two waits at its end.
    pub(super) fn searches(&self) -> &[TimedSearch] {
        match self {
            Self::Searches(all) => all,
            _ => &[],
        }
    }

    pub(super) fn last_step(&self) -> usize {
        match self {
            Self::Growth(growth) => growth.log.last_step(),
            _ => (self.searches().iter()).fold(0, |last, it| it.log.last_step().max(last)),
        }
    }
}

fn record(maze: Res<LabMaze>, config: Res<LabConfig>, mut log: ResMut<LabLog>) {
    // Not a run condition: that would use up the change before the Lab is on screen.
    if !maze.is_changed() && !config.is_changed() {
        return;
    }
    *log = if config.shows_growth {
        GrowthLog::record(maze.code()).map_or_else(LabLog::Refused, |log| {
            let route = log.maze().solve().route().map_or(0, Route::steps);
            LabLog::Growth(Box::new(Growth { log, route }))
        })
    } else {
        let setups = &config.setups[..=usize::from(config.compares)];
        let searches = setups.iter().map(|&setup| {
            let setup = setup.on(maze.maze().grid().lattice());
            let began = Instant::now();
            std::hint::black_box(setup.run(maze.maze()));
            TimedSearch {
                setup,
                took: began.elapsed(),
                log: SearchLog::record(maze.maze(), setup),
            }
        });
        LabLog::Searches(searches.collect())
    };
}
