//! The line of stars: the whole way home, or a nudge through the next fork.

use bevy::prelude::*;

use super::Turn;
use super::autopilot::Pilot;
use super::run::{Restage, Run};
use super::way::Way;
use crate::game::board::{Star, StarLayer};
use crate::game::input::{Action, Control};
use crate::game::services::Cue;
use crate::game::state::{Page, Stage};
use crate::game::trace::{Line, Trace};
use crate::rules::Cell;
use crate::rules::play::Walk;
use crate::synth::Effect;

/// The most stars to put down in a frame. A route can be millions of cells long.
const MOST_STARS: usize = 100_000;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hint>()
        .init_resource::<Strewn>()
        .add_observer(
            |_: On<Restage>, mut hint: ResMut<Hint>, mut strewn: ResMut<Strewn>| {
                (*hint, *strewn) = default()
            },
        )
        .add_systems(
            Update,
            ask.run_if(in_state(Page::Closed))
                .run_if(resource_exists::<Run>)
                .in_set(Stage::Decide),
        )
        .add_systems(Update, (nudge, strew, report).chain().in_set(Turn::Hint));
}

#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Hint {
    #[default]
    Off,
    Whole,
    /// A nudge that waits for its search.
    Asked,
    /// A nudge over `end..from` of the cells ahead, which count from home.
    Nudge {
        end: usize,
        from: usize,
    },
}

impl Hint {
    pub(super) fn is_wanted(self) -> bool {
        matches!(self, Self::Whole | Self::Asked)
    }
}

/// The stars that are down, in the order of the cells ahead.
#[derive(Resource, Default)]
struct Strewn {
    cells: Vec<Cell>,
    /// The guide's revision and the first of its cells that they were taken from.
    source: Option<(u32, usize)>,
    /// The last hint that the trace was told of: where from, and how long.
    reported: Option<(Cell, usize)>,
}

fn ask(
    mut actions: MessageReader<Action>,
    mut hint: ResMut<Hint>,
    mut run: ResMut<Run>,
    pilot: Res<Pilot>,
    mut cues: MessageWriter<Cue>,
) {
    for action in actions.read() {
        let &Action::Use(control) = action else {
            continue;
        };
        *hint = match (control, *hint) {
            (Control::Hint, Hint::Whole) => Hint::Off,
            (Control::Hint, _) => Hint::Whole,
            (Control::Nudge, _) if !pilot.is_on() => Hint::Asked,
            _ => continue,
        };
        if *hint != Hint::Off {
            run.note_help(control);
        }
        cues.write(Cue(if *hint == Hint::Off {
            Effect::Back
        } else {
            Effect::Hint
        }));
    }
}

fn nudge(mut hint: ResMut<Hint>, way: Res<Way>, run: Res<Run>) {
    match (*hint, way.shortest()) {
        (Hint::Asked, Some(guide)) => {
            *hint = Hint::Nudge {
                end: guide.past_next_fork(run.walk.maze().grid()),
                from: guide.ahead().len(),
            };
        }
        (Hint::Nudge { end, from }, guide)
            if !guide.is_some_and(|guide| (end + 1..=from).contains(&guide.ahead().len())) =>
        {
            *hint = Hint::Off;
        }
        _ => {}
    }
}

/// Changes only the stars at the lamb's end, so that a move costs the same on any route.
fn strew(
    run: Res<Run>,
    hint: Res<Hint>,
    pilot: Res<Pilot>,
    way: Res<Way>,
    mut strewn: ResMut<Strewn>,
    mut stars: ResMut<StarLayer>,
) {
    let first = match *hint {
        // Home has its house.
        _ if pilot.pace().is_some() => Some(1),
        Hint::Whole => Some(1),
        Hint::Nudge { end, .. } => Some(end.max(1)),
        Hint::Off | Hint::Asked => None,
    };
    let source = first.map(|first| (way.revision, first));
    if strewn.source != source {
        (strewn.source, strewn.cells) = (source, Vec::new());
        stars.clear();
    }
    let (Some(first), Some(guide)) = (first, way.guide()) else {
        return;
    };
    let wanted = guide.ahead().get(first..).unwrap_or_default();
    if !run.walk.maze().items().is_empty() {
        if strewn.cells != wanted {
            strewn.cells = wanted.to_vec();
            strew_errands(wanted, &run.walk, &mut stars);
        }
        return;
    }
    while let Some(&last) = strewn.cells.last()
        && wanted.get(strewn.cells.len() - 1) != Some(&last)
    {
        strewn.cells.pop();
        stars.set(last, Star::None as u8);
    }
    for (index, &cell) in wanted
        .iter()
        .enumerate()
        .skip(strewn.cells.len())
        .take(MOST_STARS)
    {
        let star = if (first + index) % 4 == 1 {
            Star::Large
        } else {
            Star::Small
        };
        strewn.cells.push(cell);
        stars.set(cell, star as u8);
    }
}

/// A route with errands crosses itself, so large stars lead to the next one and small ones on.
fn strew_errands(ahead: &[Cell], walk: &Walk, stars: &mut StarLayer) {
    let items = walk.maze().items().iter().enumerate();
    let waiting: Vec<_> = items
        .filter(|&(index, _)| !walk.pouch().has(index))
        .map(|(_, item)| item.cell)
        .collect();
    let next_errand = ahead
        .iter()
        .rposition(|cell| waiting.contains(cell))
        .unwrap_or(0);
    stars.clear();
    for (index, &cell) in ahead.iter().enumerate() {
        if !waiting.contains(&cell) && !walk.maze().goals().contains(&cell) {
            stars.set(
                cell,
                if index >= next_errand {
                    Star::Large
                } else {
                    Star::Small
                } as u8,
            );
        }
    }
}

fn report(
    hint: Res<Hint>,
    way: Res<Way>,
    run: Res<Run>,
    mut strewn: ResMut<Strewn>,
    trace: Res<Trace>,
) {
    let shown = way
        .shortest()
        .filter(|_| *hint == Hint::Whole)
        .map(|guide| (run.walk.at(), guide.ahead().len()));
    if std::mem::replace(&mut strewn.reported, shown) != shown
        && let Some((_, steps)) = shown
    {
        trace.write(&Line::Hint { steps });
    }
}
