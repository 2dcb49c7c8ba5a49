//! Things that are thrown up and fall: a fountain of stars for a win, and a splash of mud.

use std::f32::consts::TAU;

use super::{Board, Celebrate, Place, depth};
use crate::game::prelude::*;
use crate::rules::rng::Rng;

/// In sides of a piece a second, so that a fountain is the same at every zoom.
const GRAVITY: f32 = 17.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(throw_confetti)
        .add_observer(splash)
        .add_systems(Update, fly.in_set(PresentSet::Draw));
}

/// Something stepped into mud at this point of the board.
#[derive(Event)]
pub(crate) struct Splash(pub Vec2);

#[derive(Component)]
#[require(Name = Name::new("particle"))]
struct Particle {
    velocity: Vec2,
    age: f32,
    /// How long it lasts, and how much faster than usual it gets through its flight.
    seconds: f32,
    haste: f32,
}

fn throw_confetti(
    celebration: On<Celebrate>,
    board: Single<Entity, With<Board>>,
    theme: Res<Theme>,
    mut commands: Commands,
) {
    let mut rng = Rng::new(1);
    for index in (0..48).filter(|_| !theme.reduced_motion) {
        let velocity =
            Vec2::from_angle(rng.share() * TAU) * (3.0 + rng.share() * 11.0) - Vec2::Y * 11.0;
        let art = if index % 4 == 0 { Art::Ball } else { Art::Star };
        let place = Place::new(celebration.0, 0.0, depth::CONFETTI).at_least(26.0);
        let particle = Particle {
            velocity,
            age: 0.0,
            seconds: 1.7,
            haste: 1.0,
        };
        commands.spawn((particle, art, place, ChildOf(*board)));
    }
}

fn splash(splash: On<Splash>, board: Single<Entity, With<Board>>, mut commands: Commands) {
    for across in [-3.2, -1.9, 2.1, 3.0] {
        let velocity = Vec2::new(across, f32::abs(across) - 10.0);
        let place = Place::new(splash.0 + Vec2::Y * 0.3, 0.26, depth::CONFETTI);
        let particle = Particle {
            velocity,
            age: 0.0,
            seconds: 1.0,
            haste: 2.4,
        };
        commands.spawn((particle, Art::Splash, place, ChildOf(*board)));
    }
}

fn fly(
    mut pieces: Query<(Entity, &mut Particle, &mut Place)>,
    time: Res<Time>,
    mut commands: Commands,
) {
    for (entity, mut piece, mut place) in &mut pieces {
        piece.age += time.delta_secs() * piece.haste;
        if piece.age >= piece.seconds {
            commands.entity(entity).despawn();
        }
        place.nudge = piece.velocity * piece.age + Vec2::Y * GRAVITY / 2.0 * piece.age.powi(2);
        place.turn = piece.velocity.x * piece.age;
        place.stretch = Vec2::splat(((piece.seconds - piece.age) * 2.0).clamp(0.0, 1.0));
    }
}
