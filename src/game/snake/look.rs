//! Drawing Snake: biscuits on a thread that slide between ticks, and the autopilot's plan.

use bevy::prelude::*;

use super::Turn;
use super::drive::Drive;
use super::run::Run;
use crate::game::board::{Board, Lamb, Place, Star, StarLayer, centre_of, depth};
use crate::game::state::Screen;
use crate::game::ui::art::Art;
use crate::game::ui::theme::{Role, Theme};
use crate::rules::Cell;
use crate::rules::snake::Autopilot;

const THREAD_WIDTH: f32 = 0.16;
/// The biscuits shrink towards the tail, to this share of their size.
const TAIL_SIZE: f32 = 0.76;
/// How far into a step the lamb reaches the biscuit that it eats.
const BITE: f32 = 0.6;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Snake), spawn).add_systems(
        Update,
        (grow, slide, show_plan)
            .chain()
            .in_set(Turn::Look)
            .run_if(in_state(Screen::Snake))
            // A dropped maze takes the board a frame before the screen changes.
            .run_if(|board: Res<Board>| board.maze().is_none()),
    );
}

/// What a sprite shows. Places in the line count from 1, behind the lamb.
#[derive(Component, Clone, Copy)]
enum Piece {
    Lamb,
    Carried(usize),
    /// The thread from a carried biscuit to the one before.
    Thread(usize),
    Food,
    Glow,
    /// The biscuit that the rules count as eaten, until the lamb is seen to reach it.
    Bitten,
}

fn piece(piece: Piece, size: f32, above: f32) -> impl Bundle {
    (
        piece,
        Place::new(Vec2::ZERO, size, depth::LANDMARK + above),
        DespawnOnExit(Screen::Snake),
    )
}

fn spawn(mut commands: Commands) {
    commands.spawn((Piece::Lamb, Lamb::default(), DespawnOnExit(Screen::Snake)));
    commands.spawn((piece(Piece::Glow, 1.0, 0.0), Art::Disc));
    commands.spawn((piece(Piece::Food, 1.0, 0.2), Art::Biscuit));
    commands.spawn((piece(Piece::Bitten, 1.0, 0.2), Art::Biscuit));
}

/// Keeps a biscuit and a length of thread for each place in the line.
fn grow(run: Res<Run>, pieces: Query<(Entity, &Piece)>, mut commands: Commands) {
    let length = run.snake.body().len();
    let mut drawn = 1;
    for (entity, &piece) in &pieces {
        match piece {
            Piece::Carried(place) | Piece::Thread(place) if place >= length => {
                commands.entity(entity).despawn()
            }
            Piece::Carried(place) => drawn = drawn.max(place + 1),
            _ => {}
        }
    }
    for place in drawn..length {
        commands.spawn(piece(Piece::Thread(place), 1.0, 0.1));
        commands.spawn((piece(Piece::Carried(place), 1.0, 0.2), Art::Biscuit));
    }
}

fn slide(
    run: Res<Run>,
    drive: Res<Drive>,
    theme: Res<Theme>,
    mut pieces: Query<(Ref<Piece>, &mut Place, &mut Sprite)>,
) {
    let body = run.snake.body();
    let share = if theme.reduced_motion {
        1.0
    } else {
        drive.since_step.min(1.0) as f32
    };
    // Each piece comes from where the one behind it now is.
    let position = |place: usize| {
        let from = drive.last.map_or(body[place], |last| {
            *body.get(place + 1).unwrap_or(&last.tail_was)
        });
        centre_of(from).lerp(centre_of(body[place]), share)
    };
    let lying = |cell: Option<Cell>| {
        cell.map_or((Vec2::ZERO, Vec2::ZERO), |cell| {
            (centre_of(cell), Vec2::ONE)
        })
    };
    for (piece, mut place, mut sprite) in &mut pieces {
        let mut next = *place;
        (next.at, next.stretch) = match *piece {
            Piece::Lamb => (position(0), next.stretch),
            Piece::Carried(place) => (
                position(place),
                Vec2::splat(1.0.lerp(TAIL_SIZE, place as f32 / body.len() as f32)),
            ),
            Piece::Thread(place) => {
                next = next.spanning(position(place), position(place - 1), THREAD_WIDTH);
                (next.at, next.stretch)
            }
            Piece::Food | Piece::Glow => lying(run.snake.biscuit()),
            Piece::Bitten => lying(
                drive
                    .last
                    .filter(|last| last.ate && share < BITE)
                    .map(|_| body[0]),
            ),
        };
        place.set_if_neq(next);
        if piece.is_added() || theme.is_changed() {
            sprite.color = match *piece {
                Piece::Thread(_) => theme.colour(Role::Thread).into(),
                Piece::Glow => theme.colour(Role::Star).with_alpha(0.22).into(),
                _ => Color::WHITE,
            };
        }
    }
}

fn show_plan(
    run: Res<Run>,
    drive: Res<Drive>,
    mut shown: Local<Vec<Cell>>,
    mut stars: ResMut<StarLayer>,
) {
    let plan = drive.autopilot.iter().flat_map(Autopilot::plan);
    let plan: Vec<_> = plan
        .filter(|&cell| cell != run.snake.head() && Some(cell) != run.snake.biscuit())
        .collect();
    if plan != *shown {
        stars.clear();
        for &cell in &plan {
            stars.set(cell, Star::Small as u8);
        }
        *shown = plan;
    }
}
