//! The lamb's manner: where it looks, its trot, and what it does at a wall, on ice, near the
//! wolf, on a win and when it is left alone.

use std::f32::consts::PI;

use super::landmarks::Wolf;
use super::{Board, Place, depth, vector_of};
use crate::formats::save::Outfit;
use crate::game::input::Idle;
use crate::game::prelude::*;
use crate::game::ui::art::Eyes;

const SQUASH_SECONDS: f32 = 0.18;
const FLINCH_SECONDS: f32 = 0.4;
const HOP_SECONDS: f32 = 0.36;
const HOPS: f32 = 3.0;
const BLINK_EVERY: f32 = 3.1;
const BLINK_SECONDS: f32 = 0.13;
/// Half strides a second.
const TROT: f32 = 11.0;
/// In cells: a wolf that is nearer than this could catch it.
const WOLF_NEAR: f32 = 2.05;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(bump)
        .add_observer(rejoice)
        .add_systems(Update, (notice, pose).chain().in_set(PresentSet::Draw));
}

/// The lamb. Its mode sets [`Place::at`].
#[derive(Component, Default)]
#[require(
    Name = Name::new("lamb"),
    Pose,
    Place = Place::new(Vec2::ZERO, 1.04, depth::LAMB).at_least(24.0)
)]
pub(crate) struct Lamb {
    /// In place of the one that the player chose.
    pub(super) outfit: Option<Outfit>,
    was_at: Option<Vec2>,
    /// In cells a second.
    velocity: Vec2,
    /// The way that it last went or tried to go.
    heading: Vec2,
    lean: f32,
    is_skidding: bool,
    /// Towards the wolf, while he is near.
    wolf: Option<Vec2>,
    /// Seconds since it last moved.
    resting: f32,
    /// Seconds left of each gesture.
    squashing: f32,
    flinching: f32,
    hopping: f32,
}

impl Lamb {
    pub(crate) fn wearing(outfit: Outfit) -> Self {
        Self {
            outfit: Some(outfit),
            ..default()
        }
    }
}

/// What the parts of the lamb are drawn from.
#[derive(Component, Clone, Copy, Default, PartialEq)]
pub(super) struct Pose {
    /// Where the face is turned, up to a length of 1.
    pub gaze: Vec2,
    /// From -1 to 1: which leg is lifted, and how far.
    pub stride: f32,
    pub is_skidding: bool,
    pub is_dozing: bool,
    pub eyes: Eyes,
}

/// This lamb, or the only one, ran into something.
#[derive(Event)]
pub(crate) struct Bump(pub Option<Entity>, pub Direction);

/// The round was won, at this point of the board.
#[derive(Event)]
pub(crate) struct Celebrate(pub Vec2);

fn bump(bump: On<Bump>, mut lambs: Query<(Entity, &mut Lamb)>) {
    for (_, mut lamb) in lambs
        .iter_mut()
        .filter(|lamb| bump.0.is_none_or(|it| it == lamb.0))
    {
        (lamb.squashing, lamb.heading, lamb.resting) = (SQUASH_SECONDS, vector_of(bump.1), 0.0);
    }
}

/// The lamb that is nearest hops, unless it is a faint one.
fn rejoice(win: On<Celebrate>, mut lambs: Query<(&mut Lamb, &Place, &Sprite)>) {
    let solid = lambs
        .iter_mut()
        .filter(|lamb| lamb.2.color.is_fully_opaque());
    if let Some((mut lamb, ..)) = solid.min_by_key(|lamb| (10.0 * lamb.1.at.distance(win.0)) as u32)
    {
        lamb.hopping = HOP_SECONDS * HOPS;
    }
}

fn notice(
    mut lambs: Query<(&mut Lamb, &Place)>,
    wolves: Query<&Place, With<Wolf>>,
    (board, time): (Single<&Board>, Res<Time>),
) {
    let seconds = time.delta_secs().max(0.001);
    for (lamb, place) in &mut lambs {
        let lamb = lamb.into_inner();
        lamb.velocity = (place.at - lamb.was_at.replace(place.at).unwrap_or(place.at)) / seconds;
        lamb.resting += seconds;
        if let Some(heading) = lamb.velocity.try_normalize() {
            (lamb.heading, lamb.resting) = (heading, 0.0);
        }
        let ground = board.maze().zip(board.cell_at(place.at));
        lamb.is_skidding = lamb.resting < 0.12
            && lamb.heading != Vec2::ZERO
            && ground.is_some_and(|(maze, at)| maze.is_ice(at.1));
        let mut offsets = wolves.iter().map(|wolf| wolf.at - place.at);
        let near = offsets.find(|offset| offset.abs().element_sum() < WOLF_NEAR);
        if std::mem::replace(&mut lamb.wolf, near).is_none() && near.is_some() {
            lamb.flinching = FLINCH_SECONDS;
        }
        for left in [&mut lamb.squashing, &mut lamb.flinching, &mut lamb.hopping] {
            *left = (*left - seconds).max(0.0);
        }
    }
}

fn pose(
    mut lambs: Query<(&mut Lamb, &mut Pose, &mut Place)>,
    (time, theme, idle): (Res<Time>, Res<Theme>, Res<Idle>),
    page: Res<State<Page>>,
) {
    let (seconds, motion) = (time.delta_secs(), f32::from(!theme.reduced_motion));
    for (mut lamb, mut pose, mut place) in &mut lambs {
        let lean = (lamb.velocity.x / 40.0).clamp(-0.2, 0.2);
        // On ice it leans back, and wobbles.
        let lean = if lamb.is_skidding {
            0.12 * (time.elapsed_secs_wrapped() * 26.0).sin() - 1.8 * lean
        } else {
            lean
        };
        lamb.lean.smooth_nudge(&lean, 22.0, seconds);
        if lamb.lean.abs() < 0.004 {
            lamb.lean = 0.0;
        }
        // A paused game is not drawn again.
        let is_paused = *page.get() == Page::Paused;
        let is_dozing = idle.is_long() && lamb.resting > 2.0 && lamb.wolf.is_none() && !is_paused;
        let blinks = time.elapsed_secs_wrapped() % BLINK_EVERY > BLINK_EVERY - BLINK_SECONDS
            && !is_paused
            && !theme.reduced_motion;
        let wanted = match lamb.wolf {
            _ if is_dozing => Vec2::Y * 0.5,
            Some(wolf) if lamb.resting > 0.0 => wolf.normalize_or_zero(),
            _ => lamb.heading,
        };
        let gaze = pose.gaze.move_towards(
            wanted,
            if theme.reduced_motion {
                2.0
            } else {
                16.0 * seconds
            },
        );
        let trots = lamb.velocity != Vec2::ZERO && !lamb.is_skidding;
        let stride = (time.elapsed_secs_wrapped() * TROT * PI).sin() * f32::from(trots) * motion;
        pose.set_if_neq(Pose {
            gaze,
            stride,
            is_skidding: lamb.is_skidding,
            is_dozing,
            eyes: match () {
                () if lamb.wolf.is_some() || lamb.is_skidding => Eyes::Wide,
                () if is_dozing || blinks || lamb.hopping > 0.0 || lamb.squashing > 0.0 => {
                    Eyes::Shut
                }
                () => Eyes::Open,
            },
        });

        let (towards, squash) = (
            lamb.heading,
            (lamb.squashing / SQUASH_SECONDS * PI * 0.8).sin(),
        );
        let hop = (lamb.hopping / HOP_SECONDS * PI).sin().abs() * 0.4 + stride.abs() * 0.04;
        let flinch = (lamb.flinching / FLINCH_SECONDS * PI).sin();
        let away = -lamb.wolf.unwrap_or_default().normalize_or_zero();
        let mut next = *place;
        next.turn = (lamb.lean + flinch * 0.1 * (lamb.flinching * 70.0).sin()) * motion;
        next.nudge = (towards * squash * 0.12 + away * flinch * 0.14 - Vec2::Y * hop) * motion;
        next.stretch = Vec2::ONE
            + ((towards.perp().abs() * 0.14 - towards.abs() * 0.24) * squash - 0.1 * flinch)
                * motion;
        place.set_if_neq(next);
    }
}
