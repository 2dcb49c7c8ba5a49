//! A fountain of stars and wool for a win.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{Board, Celebrate, Place, depth};
use crate::game::state::Show;
use crate::game::ui::art::Art;
use crate::game::ui::theme::Theme;
use crate::rules::rng::Dice;

const PIECES: usize = 48;
const SECONDS: f32 = 1.7;
/// In sides of a piece a second, so that the fountain is the same at every zoom.
const GRAVITY: f32 = 17.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(throw)
        .add_systems(Update, fly.in_set(Show::Draw));
}

#[derive(Component)]
struct Piece {
    velocity: Vec2,
    age: f32,
}

fn throw(celebration: On<Celebrate>, theme: Res<Theme>, mut commands: Commands) {
    if theme.reduced_motion {
        return;
    }
    let mut dice = Dice::new(1);
    let mut share = || dice.below(1000) as f32 / 1000.0;
    for index in 0..PIECES {
        let velocity = Vec2::from_angle(share() * TAU) * (3.0 + share() * 11.0) - Vec2::Y * 11.0;
        let art = if index % 4 == 0 { Art::Ball } else { Art::Star };
        let place = Place::new(celebration.0, 0.0, depth::CONFETTI).at_least(26.0);
        commands.spawn((Piece { velocity, age: 0.0 }, art, place));
    }
}

fn fly(
    mut pieces: Query<(Entity, &mut Piece, &mut Place)>,
    board: Res<Board>,
    time: Res<Time>,
    mut commands: Commands,
) {
    for (entity, mut piece, mut place) in &mut pieces {
        piece.age += time.delta_secs();
        if piece.age >= SECONDS || board.is_changed() {
            commands.entity(entity).despawn();
        }
        place.nudge = piece.velocity * piece.age + Vec2::Y * GRAVITY / 2.0 * piece.age.powi(2);
        place.turn = piece.velocity.x * piece.age;
        place.stretch = Vec2::splat(((SECONDS - piece.age) * 2.0).clamp(0.0, 1.0));
    }
}
