//! What the HUD and the results page say about a run.

use bevy::prelude::*;

use super::Turn;
use super::autopilot::Pilot;
use super::hint::Hint;
use super::run::Run;
use super::way::Way;
use crate::game::board::{Celebrate, centre_of};
use crate::game::input::Control;
use crate::game::round::{Clock, Figure, Lead, RoundEnded, Scoreboard, Shelf, Summary};
use crate::game::state::Page;
use crate::game::words;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (post, finish.run_if(in_state(Page::Closed))).in_set(Turn::Score),
    );
}

fn figures(run: &Run, way: &Way, clock: &Clock) -> [Figure; 3] {
    [
        (words::TIME, words::clock(clock.0)),
        (words::STEPS, words::count(run.walk.moves().len() as u64)),
        (
            words::BEST_ROUTE,
            way.best
                .map_or(words::UNKNOWN.into(), |best| words::count(best as u64)),
        ),
    ]
}

fn post(
    mut scoreboard: ResMut<Scoreboard>,
    (run, way, hint, pilot): (Res<Run>, Res<Way>, Res<Hint>, Res<Pilot>),
    (clock, shelf): (Res<Clock>, Res<Shelf<Run>>),
) {
    let hinted = match (*hint, way.shortest()) {
        (Hint::Off, _) => None,
        (Hint::Whole, Some(guide)) => Some(words::steps_to_go(guide.ahead().len())),
        (Hint::Nudge { .. }, _) => Some(words::NUDGED.into()),
        (Hint::Whole | Hint::Asked, _) => Some(words::searching(way.progress())),
    };
    *scoreboard = Scoreboard {
        title: run.title,
        subtitle: run.code.to_string(),
        figures: figures(&run, &way, &clock),
        status: pilot.status().or(hinted),
        code: Some(run.code.to_string()),
        lead: if pilot.is_on() {
            Lead::Autopilot
        } else {
            Lead::Player
        },
        hint_on: *hint == Hint::Whole,
        can_undo: !shelf.is_empty(),
    };
}

fn finish(
    run: Res<Run>,
    way: Res<Way>,
    pilot: Res<Pilot>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    let (true, Some(best)) = (run.walk.is_home(), way.best) else {
        return;
    };
    let steps = run.walk.moves().len();
    let headline = if pilot.is_on() {
        words::LED_HOME
    } else if steps == best && !run.help.contains(&Control::Autopilot) {
        words::PERFECT
    } else {
        words::HOME
    };
    let mut remarks = vec![words::detour(steps - best), words::help_used(&run.help)];
    remarks.extend(pilot.report.clone());
    commands.trigger(Celebrate(centre_of(run.walk.at())));
    commands.trigger(RoundEnded(Summary {
        won: true,
        steps: steps as u64,
        headline,
        figures: figures(&run, &way, &clock),
        remarks,
    }));
}
