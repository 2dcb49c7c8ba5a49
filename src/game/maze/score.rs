//! What the HUD and the results page say about a run, and the records that a win sets.

use bevy::prelude::*;

use super::Turn;
use super::autopilot::Pilot;
use super::hint::Hint;
use super::run::{Begin, Run};
use super::way::Way;
use crate::formats::save::Record;
use crate::game::board::{Celebrate, centre_of};
use crate::game::input::Control;
use crate::game::round::{Clock, Figure, Lead, Origin, RoundEnded, Scoreboard, Shelf, Summary};
use crate::game::services::{Saved, Today};
use crate::game::state::Page;
use crate::game::words;
use crate::rules::MazeCode;
use crate::rules::journey::{par, streak};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<Begin>, mut summary: ResMut<Summary>| *summary = Summary::default())
        .add_systems(
            Update,
            (post, finish.run_if(in_state(Page::Closed))).in_set(Turn::Score),
        );
}

fn title(origin: Origin) -> String {
    match origin {
        Origin::Quick => words::QUICK_MAZE.into(),
        Origin::Custom => words::CUSTOM_MAZE.into(),
        Origin::Code | Origin::Drawn => words::MAZE.into(),
        Origin::Level(index) => words::level_title(index),
        Origin::Daily(day) => words::daily_title(day),
    }
}

fn figures(run: &Run, way: &Way, clock: &Clock) -> [Figure; 3] {
    let (spent, best) = if run.walk.maze().has_mud() {
        (words::COST, words::BEST_COST)
    } else {
        (words::STEPS, words::BEST_ROUTE)
    };
    [
        (words::TIME, words::clock(clock.0)),
        (spent, words::count(run.walk.cost() as u64)),
        (
            best,
            way.best.map_or(
                if way.is_barred {
                    words::NONE
                } else {
                    words::UNKNOWN
                }
                .into(),
                |best| words::count(best as u64),
            ),
        ),
    ]
}

fn post(
    mut scoreboard: ResMut<Scoreboard>,
    (run, way, hint, pilot): (Res<Run>, Res<Way>, Res<Hint>, Res<Pilot>),
    (clock, shelf): (Res<Clock>, Res<Shelf<Run>>),
) {
    let maze = run.walk.maze();
    let status = match (*hint, way.shortest(), run.walk.biscuits_left()) {
        _ if way.is_barred => Some(words::NO_ROUTE.into()),
        (Hint::Off, _, 0) => None,
        (Hint::Off, _, left) => Some(words::biscuits_left(left)),
        (Hint::Whole, Some(guide), _) => {
            Some(words::steps_to_go(guide.ahead().len(), guide.cost(maze)))
        }
        (Hint::Nudge { .. }, ..) => Some(words::NUDGED.into()),
        (Hint::Whole | Hint::Asked, ..) => Some(words::searching(way.progress())),
    };
    let code = run.plan.code().map(MazeCode::to_string);
    let is_level = matches!(run.origin, Origin::Level(_));
    *scoreboard = Scoreboard {
        title: title(run.origin),
        subtitle: code
            .clone()
            .unwrap_or_else(|| maze.grid().size().to_string()),
        figures: figures(&run, &way, &clock),
        status: pilot.status().or(status),
        code,
        next: run.next(0).map(|_| {
            if is_level {
                words::NEXT_LEVEL
            } else if run.walk.is_home() {
                words::NEXT_MAZE
            } else {
                words::NEW_MAZE
            }
        }),
        home: if is_level { Page::Journey } else { Page::Title },
        lead: if pilot.is_on() {
            Lead::Autopilot
        } else {
            Lead::Player
        },
        hint_on: *hint == Hint::Whole,
        can_undo: !shelf.is_empty(),
        ..default()
    };
}

fn finish(
    run: Res<Run>,
    way: Res<Way>,
    pilot: Res<Pilot>,
    clock: Res<Clock>,
    today: Res<Today>,
    mut saved: ResMut<Saved>,
    mut commands: Commands,
) {
    let (true, Some(best)) = (run.walk.is_home(), way.best) else {
        return;
    };
    let cost = run.walk.cost();
    let mut summary = Summary {
        won: true,
        steps: run.walk.moves().len() as u64,
        headline: if pilot.is_on() {
            words::LED_HOME
        } else if cost == best && !run.help.contains(&Control::Autopilot) {
            words::PERFECT
        } else {
            words::HOME
        },
        figures: figures(&run, &way, &clock),
        remarks: vec![
            words::detour(cost - best, run.walk.maze().has_mud()),
            words::help_used(&run.help),
        ],
        ..default()
    };
    if let (Origin::Level(_) | Origin::Daily(_), Some(code)) = (run.origin, run.plan.code()) {
        let par = par(code, best);
        summary.stars = vec![
            (true, words::FINISHED.into()),
            (cost <= par, words::within(par)),
            (run.help.is_empty(), words::NO_HELP.into()),
        ];
        summary
            .remarks
            .drain(..if run.help.is_empty() { 2 } else { 1 });
        let stars = summary.stars.iter().filter(|star| star.0).count() as u8;
        let win = Record {
            stars,
            millis: Some(clock.0.as_millis() as u64)
                .filter(|_| !run.help.contains(&Control::Autopilot)),
        };
        match run.origin {
            Origin::Level(index) => {
                saved.journey.offer(index + 1, win);
                summary.remarks.extend(
                    saved
                        .journey
                        .get(index + 1)
                        .and_then(|record| record.millis)
                        .map(words::best_time),
                );
            }
            Origin::Daily(day) => {
                saved.daily.offer(day, win);
                let days = streak(|day| saved.daily.get(day).is_some(), today.0.unwrap_or(day));
                summary.remarks.push(words::streak(days));
                summary.boast = Some(words::boast(day, stars, clock.0, (cost, best), days));
            }
            _ => {}
        }
    }
    summary.remarks.extend(pilot.report.clone());
    commands.trigger(Celebrate(centre_of(run.walk.at())));
    commands.trigger(RoundEnded(summary));
}
