//! Drawing Snake: puffs of wool on a thread that slide between ticks, and the autopilot's plan.

use super::game::SnakeGame;
use super::steering::Steering;
use crate::game::board::{Followed, Lamb, Place, Star, StarLayer, centre_of, depth, owns_board};
use crate::game::prelude::*;
use crate::rules::snake::SnakeAutopilot;

const THREAD_WIDTH: f32 = 0.16;
/// The puffs shrink towards the tail, to this share of their size.
const TAIL_SIZE: f32 = 0.76;
/// How far into a step the lamb reaches the biscuit that it eats.
const BITE: f32 = 0.6;

pub(super) fn plugin(app: &mut App) {
    let is_shown = in_state(Screen::Snake).and_then(owns_board(Screen::Snake));
    let systems = (grow, slide, show_plan).chain().run_if(is_shown);
    app.add_systems(OnEnter(Screen::Snake), spawn)
        .add_systems(Update, systems.in_set(PresentSet::Scene));
}

/// What a sprite shows. Places in the line count from 1, behind the lamb.
#[derive(Component, Clone, Copy)]
enum SnakePart {
    Lamb,
    Puff(usize),
    /// The thread from a puff to the one before.
    Thread(usize),
    Food,
    Glow,
    /// The biscuit that the rules count as eaten, until the lamb is seen to reach it.
    Bitten,
}

fn part(part: SnakePart, size: f32, above: f32) -> impl Bundle {
    (
        part,
        Place::new(Vec2::ZERO, size, depth::LANDMARK + above),
        DespawnOnExit(Screen::Snake),
    )
}

fn spawn(mut commands: Commands) {
    commands.spawn((
        SnakePart::Lamb,
        Lamb::default(),
        Followed,
        DespawnOnExit(Screen::Snake),
    ));
    commands.spawn((part(SnakePart::Glow, 1.0, 0.0), Art::Disc));
    commands.spawn((part(SnakePart::Food, 1.0, 0.2), Art::Biscuit));
    commands.spawn((part(SnakePart::Bitten, 1.0, 0.2), Art::Biscuit));
}

/// Keeps a puff and a length of thread for each place in the line.
fn grow(game: Res<SnakeGame>, parts: Query<(Entity, &SnakePart)>, mut commands: Commands) {
    let length = game.snake.body().len();
    let mut drawn = 1;
    for (entity, &part) in &parts {
        match part {
            SnakePart::Puff(place) | SnakePart::Thread(place) if place >= length => {
                commands.entity(entity).despawn()
            }
            SnakePart::Puff(place) => drawn = drawn.max(place + 1),
            _ => {}
        }
    }
    for place in drawn..length {
        commands.spawn(part(SnakePart::Thread(place), 1.0, 0.1));
        commands.spawn((part(SnakePart::Puff(place), 1.16, 0.2), Art::Fleece));
    }
}

fn slide(
    game: Res<SnakeGame>,
    steering: Res<Steering>,
    theme: Res<Theme>,
    mut parts: Query<(Ref<SnakePart>, &mut Place, &mut Sprite)>,
) {
    let body = game.snake.body();
    let share = if theme.reduced_motion {
        1.0
    } else {
        steering.since_step.min(1.0) as f32
    };
    // Each part comes from where the one behind it now is.
    let position = |place: usize| {
        let from = steering.last.map_or(body[place], |last| {
            *body.get(place + 1).unwrap_or(&last.tail_was)
        });
        centre_of(from).lerp(centre_of(body[place]), share)
    };
    let lying = |cell: Option<Cell>| cell.map_or_else(default, |at| (centre_of(at), Vec2::ONE));
    let is_biting = share < BITE && steering.last.is_some_and(|last| last.ate);
    for (part, mut place, mut sprite) in &mut parts {
        let mut next = *place;
        (next.at, next.stretch) = match *part {
            SnakePart::Lamb => (position(0), next.stretch),
            SnakePart::Puff(place) => (
                position(place),
                Vec2::splat(1.0.lerp(TAIL_SIZE, place as f32 / body.len() as f32)),
            ),
            SnakePart::Thread(place) => {
                next = next.spanning(position(place), position(place - 1), THREAD_WIDTH);
                (next.at, next.stretch)
            }
            SnakePart::Food | SnakePart::Glow => lying(game.snake.biscuit()),
            SnakePart::Bitten => lying(is_biting.then_some(body[0])),
        };
        place.set_if_neq(next);
        if part.is_added() || theme.is_changed() {
            sprite.color = match *part {
                SnakePart::Thread(_) => theme.colour(Role::Thread).into(),
                SnakePart::Glow => theme.colour(Role::Star).with_alpha(0.22).into(),
                _ => Color::WHITE,
            };
        }
    }
}

fn show_plan(
    game: Res<SnakeGame>,
    steering: Res<Steering>,
    mut shown: Local<Vec<Cell>>,
    mut stars: ResMut<StarLayer>,
) {
    let plan = steering.autopilot.iter().flat_map(SnakeAutopilot::plan);
    let plan: Vec<_> = plan
        .filter(|&cell| cell != game.snake.head() && Some(cell) != game.snake.biscuit())
        .collect();
    if plan != *shown {
        stars.clear();
        for &cell in &plan {
            stars.set(cell, Star::Small as u8);
        }
        *shown = plan;
    }
}
