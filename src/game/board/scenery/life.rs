//! Plants that sway and things that drift. It all dies down when the game is left alone.

use std::f32::consts::TAU;

use super::room::{Backdrop, Occupied};
use super::standing::Standing;
use crate::game::board::depth;
use crate::game::board::view::to_world;
use crate::game::input::Idle;
use crate::game::prelude::*;
use crate::game::ui::art::ArtImages;
use crate::game::ui::land::look_of;
use crate::rules::rng::Rng;

/// UI pixels of window for each thing that falls. Those that wander are fewer.
const AREA_EACH: f32 = 18_000.0;
const SIDE: f32 = 17.0;

pub(super) fn plugin(app: &mut App) {
    let spawn = spawn.run_if(resource_changed::<Backdrop>);
    let moving = (sway, drift).run_if(resource_changed::<Wind>);
    app.init_resource::<Wind>().add_systems(
        Update,
        (spawn, blow, moving).chain().in_set(PresentSet::Draw),
    );
}

#[derive(Resource, Clone, Copy, Default, PartialEq)]
struct Wind {
    /// From 0 to 1.
    strength: f32,
    /// For how long it has blown.
    seconds: f32,
}

#[derive(Component)]
#[require(Name = Name::new("drifter"))]
struct Drifter {
    /// As shares of the window.
    start: Vec2,
    phase: f32,
}

fn spawn(
    backdrop: Res<Backdrop>,
    old: Query<Entity, With<Drifter>>,
    mut images: ArtImages,
    mut commands: Commands,
) {
    for entity in &old {
        commands.entity(entity).despawn();
    }
    let Some(landscape) = backdrop.0 else { return };
    let (look, mut rng) = (look_of(landscape.land), Rng::new(landscape.seed));
    let side = Vec2::splat(SIDE * landscape.scale);
    let image = images
        .image(Art::Scenery(look.drifting), side)
        .unwrap_or_default();
    let count = landscape.size.element_product() / AREA_EACH / if look.falls { 1.0 } else { 2.5 };
    for _ in 0..count as usize {
        let drifter = Drifter {
            start: Vec2::new(rng.share(), rng.share()),
            phase: rng.share() * TAU,
        };
        commands.spawn((
            drifter,
            Sprite::from_image(image.clone()),
            Transform::from_scale(Vec3::ZERO),
        ));
    }
}

fn blow(
    mut wind: ResMut<Wind>,
    (idle, theme, backdrop): (Res<Idle>, Res<Theme>, Res<Backdrop>),
    (page, time): (Res<State<Page>>, Res<Time>),
) {
    let is_wanted = backdrop.0.is_some()
        && *page.get() != Page::Paused
        && !idle.is_long()
        && !theme.reduced_motion;
    let change = time.delta_secs() * if is_wanted { 1.5 } else { -1.5 };
    let strength = (wind.strength + change).clamp(0.0, 1.0);
    let seconds = wind.seconds + time.delta_secs() * strength;
    wind.set_if_neq(Wind { strength, seconds });
}

fn sway(mut props: Query<(&Standing, &mut Transform)>, wind: Res<Wind>) {
    for (prop, mut transform) in props.iter_mut().filter(|prop| prop.0.0.sways) {
        // A gust passes from left to right.
        let gust = (2.2 * wind.seconds - prop.0.foot.x / 130.0).sin();
        transform.rotation = Quat::from_rotation_z(0.11 * gust * wind.strength);
    }
}

fn drift(
    mut drifters: Query<(&Drifter, &mut Transform)>,
    (wind, backdrop, occupied): (Res<Wind>, Res<Backdrop>, Res<Occupied>),
) {
    let Some(landscape) = backdrop.0 else { return };
    let (size, falls) = (landscape.size, look_of(landscape.land).falls);
    for (drifter, mut transform) in &mut drifters {
        let wave = |speed: f32| (speed * wind.seconds + drifter.phase * speed * 7.0).sin();
        let moved = if falls {
            Vec2::new(9.0, 24.0 + 3.0 * drifter.phase) * wind.seconds + Vec2::X * 14.0 * wave(1.1)
        } else {
            Vec2::new(
                70.0 * wave(0.31) + 12.0 * wave(1.3),
                36.0 * wave(0.47) + 5.0 * wave(2.9),
            )
        };
        let at = (drifter.start * size + moved).rem_euclid(size);
        // It shrinks away before it would pass under anything.
        let room = occupied.distance(Rect::from_center_size(at, Vec2::splat(SIDE))) / 24.0;
        let flutter = Vec3::new(0.85 + 0.15 * wave(if falls { 2.0 } else { 9.0 }), 1.0, 1.0);
        *transform = Transform {
            translation: to_world(at * landscape.scale, depth::DRIFTERS),
            rotation: Quat::from_rotation_z(wave(0.9) * if falls { 1.2 } else { 0.3 }),
            scale: flutter * room.min(1.0) * wind.strength,
        };
    }
}
