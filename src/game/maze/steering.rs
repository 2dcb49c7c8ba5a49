//! What the player's taps, holds, runs and clicks mean for the lamb.

use bevy::prelude::*;

use super::Turn;
use super::player::Legs;
use crate::game::board::{Bump, View, centre_of};
use crate::game::input::{Action, Held, Stroke, directions_of};
use crate::game::services::{Cue, Notice, Saved};
use crate::game::ui::BoardTap;
use crate::game::words;
use crate::rules::Direction;
use crate::synth::Effect;

/// For how long after a held key's last step the lamb counts as moving.
const MOMENTUM_SECONDS: f64 = 0.2;
/// For how long a turn that met a wall waits for its corner.
const EARLY_TURN_SECONDS: f64 = 0.4;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (steer, walk_to_taps).chain().in_set(Turn::Player));
}

/// Directions with the times at which they lapse.
#[derive(Default)]
struct Momentum {
    heading: Option<(Direction, f64)>,
    early_turn: Option<(Direction, f64)>,
}

fn steer(
    mut actions: MessageReader<Action>,
    mut legs: Legs,
    mut momentum: Local<Momentum>,
    (held, saved, time): (Res<Held>, Res<Saved>, Res<Time>),
    mut cues: MessageWriter<Cue>,
    mut commands: Commands,
) {
    let now = time.elapsed_secs_f64();
    let current =
        |entry: Option<(Direction, f64)>| entry.filter(|entry| now <= entry.1).map(|entry| entry.0);
    for action in actions.read() {
        let &Action::Move(direction, stroke) = action else {
            continue;
        };
        if let Stroke::Repeat(_) = stroke {
            let wanted = current(momentum.early_turn)
                .into_iter()
                .chain(held.directions());
            // Of two opposite keys the newer wins, or the lamb would shuffle at a wall.
            let mut wanted = wanted.filter(|&way| way != direction.opposite());
            if let Some(way) = wanted.find(|&way| !saved.settings.always_run && legs.step(way)) {
                momentum.heading = Some((way, now + MOMENTUM_SECONDS));
                momentum.early_turn.take_if(|turn| turn.0 == way);
            }
            continue;
        }
        let heading =
            current(std::mem::take(&mut *momentum).heading).filter(|&way| way != direction);
        if legs.step(direction) {
            if stroke != Stroke::Tap || saved.settings.always_run {
                run_on(&mut legs);
            }
        } else if let Some(heading) = heading {
            if turns_after_one_step(&legs, heading, direction) {
                legs.step(heading);
                legs.step(direction);
            } else {
                momentum.early_turn = Some((direction, now + EARLY_TURN_SECONDS));
            }
        } else if !legs.run.walk.is_home() {
            commands.trigger(Bump(direction));
            if let Some(shape) = legs.run.walk.barred_by(direction) {
                commands.write_message(Notice(words::needs_key(shape)));
            }
            cues.write(Cue(Effect::Bump));
        }
    }
}

fn turns_after_one_step(legs: &Legs, heading: Direction, turn: Direction) -> bool {
    let walk = &legs.run.walk;
    walk.ahead(heading)
        .is_some_and(|next| walk.maze().grid().step(next, turn).is_some())
}

/// Follows the corridor round its bends to a fork, a dead end or home.
fn run_on(legs: &mut Legs) {
    while legs.run.walk.onward().is_some_and(|way| legs.step(way)) {}
}

/// Walks straight towards a click or a tap, until level with it or stopped by a wall.
fn walk_to_taps(
    mut taps: MessageReader<BoardTap>,
    view: Res<View>,
    mut legs: Legs,
    mut commands: Commands,
) {
    for tap in taps.read().filter(|tap| view.covers(tap.0)) {
        let offset = (view.to_board(tap.0) - centre_of(legs.run.walk.at())).round();
        let ways = directions_of(offset);
        let moved = ways.into_iter().any(|way| {
            let cells = offset.dot(IVec2::from(way.offset()).as_vec2()) as usize;
            (0..cells).take_while(|_| legs.step(way)).count() > 0
        });
        if !moved && offset != Vec2::ZERO {
            commands.trigger(Bump(ways[0]));
        }
    }
}
