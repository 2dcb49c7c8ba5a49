//! The lamb's manner: it leans into a run, squashes against a wall and hops for joy.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{Place, depth};
use crate::game::state::Show;
use crate::game::ui::art::Art;
use crate::game::ui::theme::Theme;
use crate::rules::Direction;

const SQUASH_SECONDS: f32 = 0.18;
const HOP_SECONDS: f32 = 0.36;
const HOPS: f32 = 3.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(bump)
        .add_observer(rejoice)
        .add_systems(Update, pose.in_set(Show::Draw));
}

/// The lamb. Its mode sets [`Place::at`].
#[derive(Component, Default)]
#[require(
    Name = Name::new("lamb"),
    super::Followed,
    Art = Art::Player,
    Place = Place::new(Vec2::ZERO, 1.04, depth::LAMB).at_least(24.0)
)]
pub(crate) struct Lamb {
    was_at: Option<Vec2>,
    lean: f32,
    /// Seconds left of each gesture.
    squash: (f32, Vec2),
    hopping: f32,
}

/// The lamb ran into something.
#[derive(Event)]
pub(crate) struct Bump(pub Direction);

/// The round was won, at this point of the board.
#[derive(Event)]
pub(crate) struct Celebrate(pub Vec2);

fn bump(bump: On<Bump>, mut lamb: Single<&mut Lamb>) {
    lamb.squash = (SQUASH_SECONDS, IVec2::from(bump.0.offset()).as_vec2());
}

fn rejoice(_: On<Celebrate>, mut lamb: Single<&mut Lamb>) {
    lamb.hopping = HOP_SECONDS * HOPS;
}

fn pose(lamb: Single<(&mut Lamb, &mut Place)>, time: Res<Time>, theme: Res<Theme>) {
    let (mut lamb, mut place) = lamb.into_inner();
    let seconds = time.delta_secs().max(0.001);
    let speed = (place.at.x - lamb.was_at.replace(place.at).unwrap_or(place.at).x) / seconds;
    lamb.lean
        .smooth_nudge(&(speed / 40.0).clamp(-0.2, 0.2), 22.0, seconds);
    if lamb.lean.abs() < 0.004 {
        lamb.lean = 0.0;
    }
    let (left, towards) = lamb.squash;
    let squash = if left > 0.0 {
        (left / SQUASH_SECONDS * PI * 0.8).sin()
    } else {
        0.0
    };
    let hop = (lamb.hopping / HOP_SECONDS * PI).sin().abs();
    lamb.squash.0 = (left - seconds).max(0.0);
    lamb.hopping = (lamb.hopping - seconds).max(0.0);

    let motion = f32::from(!theme.reduced_motion);
    let mut next = *place;
    next.turn = lamb.lean * motion;
    next.nudge = (towards * squash * 0.12 - Vec2::Y * hop * 0.4) * motion;
    next.stretch =
        Vec2::ONE + (towards.perp().abs() * 0.14 - towards.abs() * 0.24) * squash * motion;
    place.set_if_neq(next);
}
