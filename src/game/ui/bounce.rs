//! The bounce of a pressed button, and the drop with which a page arrives.

use bevy::ecs::system::SystemParam;
use bevy::ui_widgets::{Activate, ValueChange};

use crate::game::input::InputSet;
use crate::game::prelude::*;

const DIP: f32 = 10.0;
const BOUNCE_SECONDS: f32 = 0.2;
pub(crate) const FALL_SECONDS: f32 = 0.26;
const SETTLE_SECONDS: f32 = 0.34;
const REBOUND: f32 = 90.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PageAge>()
        .add_observer(|press: On<Activate>, commands: Commands| bounce(press.entity, commands))
        .add_observer(|flip: On<ValueChange<bool>>, commands: Commands| {
            bounce(flip.source, commands)
        })
        .add_systems(Update, spring_back.in_set(InputSet::Dispatch))
        .add_systems(Update, (age, displace).chain().in_set(PresentSet::Draw));
}

/// Seconds since this button was pressed.
#[derive(Component)]
pub(super) struct Bounce(f32);

/// A pressed button is back at rest.
#[derive(EntityEvent)]
pub(crate) struct Bounced(Entity);

/// A button that acts on [`Bounced`]. Other presses wait until it has.
#[derive(Component)]
pub(super) struct WaitsForBounce;

/// Has a node fall into place, this many seconds after its page opens.
#[derive(Component, Clone, Copy)]
pub(crate) struct DropIn(pub f32);

/// The part of a button that moves. The button itself keeps its place for focus and taps.
#[derive(Component)]
pub(super) struct ButtonBody;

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

fn bounce(button: Entity, mut commands: Commands) {
    commands.entity(button).try_insert(Bounce(0.0));
    commands.write_message(PlaySound(Effect::Press));
}

fn spring_back(
    mut bounces: Query<(Entity, &mut Bounce)>,
    time: Res<Time>,
    theme: Res<Theme>,
    mut commands: Commands,
) {
    for (button, mut bounce) in &mut bounces {
        bounce.0 += time.delta_secs();
        if bounce.0 >= BOUNCE_SECONDS || theme.reduced_motion {
            commands.entity(button).remove::<Bounce>();
            commands.trigger(Bounced(button));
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
        (Entity, &mut UiTransform, &ChildOf, Has<ButtonBody>),
        (Or<(With<ButtonBody>, With<DropIn>)>, Without<Pickable>),
    >,
    owners: Query<(Option<&DropIn>, Option<&Bounce>)>,
    window: Single<&Window>,
    (age, theme): (Res<PageAge>, Res<Theme>),
) {
    for (entity, mut transform, parent, is_body) in &mut nodes {
        let owner = if is_body { parent.parent() } else { entity };
        let (drop, bounce) = owners.get(owner).unwrap_or_default();
        let fall = drop.map_or(0.0, |drop| height_in_fall(age.0 - drop.0, window.height()));
        let settled = bounce.map_or(1.0, |bounce| {
            EaseFunction::BounceOut.sample_clamped(bounce.0 / BOUNCE_SECONDS)
        });
        let offset = DIP * (1.0 - settled) - fall;
        let is_still = theme.reduced_motion || offset.abs() < 0.01;
        let offset = if is_still { 0.0 } else { offset };
        transform.set_if_neq(UiTransform::from_translation(Val2::px(0.0, offset)));
    }
}

/// Where nodes will be once their page has dropped into place, in physical pixels.
#[derive(SystemParam)]
pub(crate) struct RestingPlaces<'w, 's> {
    nodes: Query<
        'w,
        's,
        (
            &'static ComputedNode,
            &'static UiGlobalTransform,
            &'static UiTransform,
        ),
    >,
    parents: Query<'w, 's, &'static ChildOf>,
}

impl RestingPlaces<'_, '_> {
    pub(crate) fn get(&self, entity: Entity) -> Option<Rect> {
        let (node, place, _) = self.nodes.get(entity).ok()?;
        let scale = node.inverse_scale_factor().recip();
        let above = self.nodes.iter_many(self.parents.iter_ancestors(entity));
        let fall: Vec2 = above
            .map(|(.., fall)| fall.translation.resolve(scale, Vec2::ZERO, Vec2::ZERO))
            .sum();
        let centre = place.translation - fall;
        Some(Rect::from_center_size(centre, node.size()))
    }
}
