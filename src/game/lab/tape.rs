//! The recording of what is studied, made anew whenever that changes.

use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;

use super::Turn;
use super::study::Study;
use crate::game::state::Screen;
use crate::rules::lab::{GrowthLog, GrowthRefusal, SearchLog};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Tape>()
        .add_systems(OnExit(Screen::Lab), |mut tape: ResMut<Tape>| {
            *tape = Tape::default()
        })
        .add_systems(Update, record.in_set(Turn::Record));
}

#[derive(Resource)]
pub(super) enum Tape {
    Searches(Vec<Searched>),
    Growth(Box<Grown>),
    Refused(GrowthRefusal),
}

pub(super) struct Searched {
    pub log: SearchLog,
    /// Measured on a run that was not recorded.
    pub took: Duration,
}

pub(super) struct Grown {
    pub log: GrowthLog,
    pub route: usize,
}

impl Default for Tape {
    fn default() -> Self {
        Self::Searches(Vec::new())
    }
}

impl Tape {
    pub(super) fn last_step(&self) -> usize {
        match self {
            Self::Searches(all) => all
                .iter()
                .map(|search| search.log.last_step())
                .max()
                .unwrap_or(0),
            Self::Growth(grown) => grown.log.last_step(),
            Self::Refused(_) => 0,
        }
    }

    /// One of the searches, with the step that it has reached: the quicker one waits at its end.
    pub(super) fn search(&self, which: usize, step: usize) -> Option<(&Searched, usize)> {
        let Self::Searches(all) = self else {
            return None;
        };
        all.get(which)
            .map(|search| (search, step.min(search.log.last_step())))
    }
}

fn record(study: Res<Study>, mut tape: ResMut<Tape>) {
    // Not a run condition: that would use up the change before the Lab is on screen.
    if !study.is_changed() {
        return;
    }
    *tape = if study.shows_growth {
        GrowthLog::record(&study.code).map_or_else(Tape::Refused, |log| {
            let route = log
                .maze()
                .solve()
                .route()
                .map_or(0, crate::rules::Route::steps);
            Tape::Growth(Box::new(Grown { log, route }))
        })
    } else {
        let searched = study.searches().iter().map(|&setup| {
            let began = Instant::now();
            std::hint::black_box(setup.run(&study.maze));
            Searched {
                took: began.elapsed(),
                log: SearchLog::record(&study.maze, setup),
            }
        });
        Tape::Searches(searched.collect())
    };
}
