//! The computer walks the maze: it shows A* spreading, and then follows the route that it found.

use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;

use super::Turn;
use super::player::Legs;
use super::run::{Begin, Run};
use super::way::Way;
use crate::game::board::{Survey, Wash, WashLayer};
use crate::game::input::{Action, Control};
use crate::game::round::Pace;
use crate::game::services::{Cue, Slices};
use crate::game::state::Screen;
use crate::game::trace::{Line, Trace};
use crate::game::ui::BoardTap;
use crate::game::words;
use crate::rules::play::Guide;
use crate::rules::{Cell, Search};
use crate::synth::Effect;

/// Cells a second: the slowest walk, and the fastest that the camera follows.
const AMBLE: f64 = 7.0;
const TOO_FAST_TO_FOLLOW: f64 = 24.0;
/// The most cells to show or to walk in one frame.
const MOST_CELLS: f64 = 100_000.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pilot>()
        .add_observer(reset)
        .add_systems(OnExit(Screen::Maze), stand_down)
        .add_systems(
            Update,
            (switch, search, spread, walk, show)
                .chain()
                .in_set(Turn::Pilot),
        );
}

#[derive(Resource, Default)]
pub(super) struct Pilot {
    phase: Phase,
    pace: Pace,
    /// The cells that the search expanded, in order, as indices in reading order.
    expanded: Vec<u32>,
    /// What the last search found. It outlives the autopilot, for the results.
    pub report: Option<String>,
}

#[derive(Default)]
enum Phase {
    #[default]
    Off,
    Asked,
    Searching {
        search: Box<Search>,
        spent: Duration,
    },
    /// Replaying the search at a speed that can be watched.
    Spreading {
        shown: f64,
    },
    /// `owed` is the fraction of a step that time has paid for.
    Walking {
        cells_a_second: f64,
        owed: f64,
    },
}

impl Pilot {
    pub(super) fn is_on(&self) -> bool {
        !matches!(self.phase, Phase::Off)
    }

    /// Cells a second, while it walks.
    pub(super) fn pace(&self) -> Option<f64> {
        match self.phase {
            Phase::Walking { cells_a_second, .. } => Some(cells_a_second * self.pace.factor()),
            _ => None,
        }
    }

    pub(super) fn status(&self) -> Option<String> {
        let status = match &self.phase {
            Phase::Off => return None,
            Phase::Asked => words::searching(0.0),
            Phase::Searching { search, .. } => words::searching(search.progress()),
            Phase::Spreading { shown } => words::expanding(*shown as usize),
            Phase::Walking { .. } => self.report.clone()?,
        };
        Some(words::at_pace(status, self.pace.0))
    }
}

fn reset(begin: On<Begin>, mut pilot: ResMut<Pilot>) {
    *pilot = Pilot {
        phase: if begin.autopilot {
            Phase::Asked
        } else {
            Phase::Off
        },
        ..default()
    };
}

fn stand_down(mut pilot: ResMut<Pilot>, mut survey: ResMut<Survey>) {
    (*pilot, survey.0) = (Pilot::default(), false);
}

fn switch(
    mut actions: MessageReader<Action>,
    mut taps: MessageReader<BoardTap>,
    mut pilot: ResMut<Pilot>,
) {
    let mut taken_over = taps.read().count() > 0;
    for action in actions.read() {
        match action {
            Action::Use(Control::Autopilot) if !pilot.is_on() => pilot.phase = Phase::Asked,
            Action::Use(Control::Autopilot) | Action::Move(..) => taken_over = true,
            &Action::Use(control) if pilot.is_on() => pilot.pace.adjust(control),
            _ => {}
        }
    }
    if taken_over {
        (pilot.phase, pilot.expanded) = (Phase::Off, Vec::new());
    }
}

fn search(
    mut pilot: ResMut<Pilot>,
    mut run: ResMut<Run>,
    mut way: ResMut<Way>,
    mut slices: Slices,
    trace: Res<Trace>,
    mut cues: MessageWriter<Cue>,
) {
    let Pilot {
        phase,
        expanded,
        report,
        ..
    } = &mut *pilot;
    if let Phase::Asked = phase {
        run.note_help(Control::Autopilot);
        *phase = run
            .walk
            .search()
            .map_or(Phase::Off, |search| Phase::Searching {
                search: Box::new(search),
                spent: Duration::ZERO,
            });
    }
    let Phase::Searching { search, spent } = phase else {
        return;
    };
    let grid = run.walk.maze().grid();
    let mut record = |cell: Cell| expanded.push(grid.size().index(cell) as u32);
    let began = Instant::now();
    let solution = slices.run(|| search.advance(grid, Slices::BUDGET, &mut record));
    *spent += began.elapsed();
    let Some(solution) = solution else { return };
    let (spent, cells) = (*spent, solution.expanded());
    *phase = Phase::Off;
    if let Some(route) = solution.into_route() {
        trace.write(&Line::Search {
            steps: route.steps(),
            expanded: cells,
            millis: spent.as_micros() as f64 / 1000.0,
        });
        *report = Some(words::search_report(route.steps(), cells, spent));
        way.adopt(route, run.walk.moves().len(), &run);
        *phase = Phase::Spreading { shown: 0.0 };
        cues.write(Cue(Effect::Search));
    }
}

/// Both parts take a little longer for each tenfold of cells.
fn digits(cells: usize) -> f64 {
    (cells as f64).max(10.0).log10()
}

fn spread(
    mut pilot: ResMut<Pilot>,
    mut explored: ResMut<WashLayer>,
    run: Res<Run>,
    way: Res<Way>,
    time: Res<Time>,
) {
    let Phase::Spreading { shown } = pilot.phase else {
        return;
    };
    let total = pilot.expanded.len();
    let rate = total as f64 / (0.7 * digits(total)) * pilot.pace.factor();
    let until = (shown + (rate * time.delta_secs_f64()).min(MOST_CELLS)).min(total as f64);
    let size = run.walk.maze().grid().size();
    for &index in &pilot.expanded[shown as usize..until as usize] {
        explored.set(size.cell(index as usize), Wash::Explored.byte());
    }
    pilot.phase = Phase::Spreading { shown: until };
    if until as usize == total {
        let steps = way.guide().map_or(0, |guide| guide.ahead().len());
        let cells_a_second = AMBLE.max(steps as f64 / (4.0 * digits(steps)));
        (pilot.phase, pilot.expanded) = (
            Phase::Walking {
                cells_a_second,
                owed: 0.0,
            },
            Vec::new(),
        );
    }
}

fn walk(mut pilot: ResMut<Pilot>, mut way: ResMut<Way>, mut legs: Legs, time: Res<Time>) {
    let (Some(pace), Phase::Walking { owed, .. }) = (pilot.pace(), &mut pilot.phase) else {
        return;
    };
    *owed = (*owed + pace * time.delta_secs_f64()).min(MOST_CELLS);
    while *owed >= 1.0
        && let Some(direction) = way.guide().and_then(Guide::next_move)
    {
        *owed -= 1.0;
        legs.step(direction);
        way.follow(&legs.run);
    }
}

fn show(
    pilot: Res<Pilot>,
    mut was_on: Local<bool>,
    mut survey: ResMut<Survey>,
    mut explored: ResMut<WashLayer>,
    trace: Res<Trace>,
) {
    let on = pilot.is_on();
    survey.set_if_neq(Survey(
        on && pilot.pace().is_none_or(|pace| pace > TOO_FAST_TO_FOLLOW),
    ));
    if std::mem::replace(&mut *was_on, on) != on {
        trace.write(&Line::Autopilot { on });
        if !on {
            explored.clear();
        }
    }
}
