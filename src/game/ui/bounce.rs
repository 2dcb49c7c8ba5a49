//! The bounce of a pressed button, and the drop with which a page arrives.

use bevy::prelude::*;

use super::page::Deed;
use super::theme::Theme;
use crate::game::input::Intake;
use crate::game::state::{Page, Show};

const DIP: f32 = 10.0;
const BOUNCE_SECONDS: f32 = 0.2;
const FALL_SECONDS: f32 = 0.26;
const SETTLE_SECONDS: f32 = 0.34;
const REBOUND: f32 = 90.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PageAge>()
        .add_systems(Update, spring_back.in_set(Intake::Dispatch))
        .add_systems(Update, (age, displace).chain().in_set(Show::Draw));
}

/// On a node that has just been pressed.
#[derive(Component)]
pub(super) struct Bounce {
    elapsed: f32,
    /// Done once the node is back at rest.
    then: Option<Deed>,
}

impl Bounce {
    pub(super) fn then(deed: Option<Deed>) -> Self {
        Self {
            elapsed: 0.0,
            then: deed,
        }
    }

    pub(super) fn is_pending(&self) -> bool {
        self.then.is_some()
    }
}

/// Has a node fall into place, this many seconds after its page opens.
#[derive(Component, Clone, Copy)]
pub(crate) struct DropIn(pub f32);

/// The part of a button that moves. The button itself keeps its place for focus and taps.
#[derive(Component)]
pub(super) struct Body;

/// Seconds since the page opened.
#[derive(Resource, Default)]
struct PageAge(f32);

fn age(mut age: ResMut<PageAge>, page: Res<State<Page>>, time: Res<Time>) {
    // The first frames are slow while shaders compile, and must not use up the animation.
    age.0 = if page.is_changed() {
        0.0
    } else {
        age.0 + time.delta_secs().min(0.1)
    };
}

fn spring_back(
    mut bounces: Query<(Entity, &mut Bounce)>,
    time: Res<Time>,
    theme: Res<Theme>,
    mut commands: Commands,
) {
    for (entity, mut bounce) in &mut bounces {
        bounce.elapsed += time.delta_secs();
        if bounce.elapsed >= BOUNCE_SECONDS || theme.reduced_motion {
            commands.entity(entity).remove::<Bounce>();
            if let Some(deed) = bounce.then.take() {
                commands.queue(move |world: &mut World| deed(world));
            }
        }
    }
}

/// How far above its place a node is, `seconds` into a fall from `height`.
fn height_in_fall(seconds: f32, height: f32) -> f32 {
    if seconds < FALL_SECONDS {
        return height * (1.0 - EaseFunction::QuadraticIn.sample_clamped(seconds / FALL_SECONDS));
    }
    // The curve first touches its end at 4/11. Its hops after that are ours, at a set height.
    let hops = (seconds - FALL_SECONDS) / SETTLE_SECONDS;
    REBOUND * (1.0 - EaseFunction::BounceOut.sample_clamped((4.0 / 11.0).lerp(1.0, hops)))
}

fn displace(
    mut nodes: Query<
        (Entity, &mut UiTransform, Option<&ChildOf>, Has<Body>),
        Or<(With<Body>, With<DropIn>)>,
    >,
    owners: Query<(Option<&DropIn>, Option<&Bounce>, Has<super::Pressable>)>,
    window: Single<&Window>,
    age: Res<PageAge>,
    theme: Res<Theme>,
) {
    for (entity, mut transform, parent, is_body) in &mut nodes {
        let owner = parent.filter(|_| is_body).map_or(entity, ChildOf::parent);
        let Ok((drop, bounce, is_button)) = owners.get(owner) else {
            continue;
        };
        let mut offset = 0.0;
        if !theme.reduced_motion && is_body == is_button {
            offset -= drop.map_or(0.0, |drop| height_in_fall(age.0 - drop.0, window.height()));
            offset += bounce.map_or(0.0, |bounce| {
                DIP * (1.0
                    - EaseFunction::BounceOut.sample_clamped(bounce.elapsed / BOUNCE_SECONDS))
            });
        }
        let offset = if offset.abs() < 0.01 { 0.0 } else { offset };
        transform.set_if_neq(UiTransform::from_translation(Val2::px(0.0, offset)));
    }
}
