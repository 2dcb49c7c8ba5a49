//! The hint among items: their numbers in order, and dots that flow along the way to the next.

use super::hint::{DrawnStars, waiting_items};
use super::marks::{Mark, Marks};
use super::runner::Runner;
use super::sets::MazeSet;
use crate::game::board::{Board, Place, depth, tinted};
use crate::game::input::Idle;
use crate::game::prelude::*;

const DOTS_A_CELL: usize = 4;
/// The dots cover this many cells at most. The stars go on beyond.
const MOST_CELLS: usize = 60;
const CELLS_A_SECOND: f32 = 1.1;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (number_items, flow).in_set(MazeSet::Mark));
}

#[derive(Component)]
#[require(Name = Name::new("flowing dot"), Art = Art::Disc)]
struct FlowingDot(usize);

fn number_items(player: Single<(&Runner, &DrawnStars)>, theme: Res<Theme>, mut marks: Marks) {
    let (walk, drawn) = *player;
    let (mut waiting, mut numbers) = (waiting_items(walk), Vec::new());
    for cell in drawn
        .cells
        .iter()
        .rev()
        .take_while(|_| !walk.maze().items().is_empty())
    {
        if let Some(index) = waiting.iter().position(|item| item == cell) {
            waiting.swap_remove(index);
            let at = marks.board.1.centre(0, *cell) + Vec2::new(0.28, -0.28);
            let place = |size, least, depth| Place::new(at, size, depth).at_least(least);
            let face = if numbers.is_empty() {
                Role::Star
            } else {
                Role::Snow
            };
            let number = Some(numbers.len() / 2 + 1);
            let face = theme.colour(if theme.high_contrast {
                Role::Star
            } else {
                face
            });
            numbers.extend([
                Mark::new(
                    Art::Disc,
                    place(0.52, 23.0, depth::NUMBERS - 0.1),
                    theme.colour(Role::OnStar),
                ),
                Mark {
                    number,
                    ..Mark::new(Art::Disc, place(0.46, 20.0, depth::NUMBERS), face)
                },
            ]);
        }
    }
    marks.show(numbers);
}

fn flow(
    player: Single<(&Runner, &DrawnStars)>,
    mut dots: Query<(Entity, &FlowingDot, &mut Place)>,
    board: Single<(Entity, &Board)>,
    (time, theme, idle, page): (Res<Time>, Res<Theme>, Res<Idle>, Res<State<Page>>),
    mut flowed: Local<f32>,
    mut commands: Commands,
) {
    let (walk, drawn) = *player;
    let (waiting, mut leg) = (waiting_items(walk), vec![walk.at()]);
    if !walk.maze().items().is_empty() {
        for &cell in drawn.cells.iter().rev().take(MOST_CELLS) {
            leg.push(cell);
            if waiting.contains(&cell) {
                break;
            }
        }
    }
    if !(theme.reduced_motion || idle.is_long()) && *page.get() == Page::Closed {
        *flowed = (*flowed + time.delta_secs() * CELLS_A_SECOND * DOTS_A_CELL as f32).fract();
    }
    let place_of = |index: usize| {
        let [from, to] = [0, 1].map(|next| board.1.centre(0, leg[index / DOTS_A_CELL + next]));
        let along = ((index % DOTS_A_CELL) as f32 + *flowed) / DOTS_A_CELL as f32;
        Place::new(from.lerp(to, along), 0.11, depth::STARS - 0.3).at_least(4.0)
    };
    let (wanted, mut spawned) = ((leg.len() - 1) * DOTS_A_CELL, 0);
    for (entity, dot, mut place) in &mut dots {
        if dot.0 < wanted {
            place.set_if_neq(place_of(dot.0));
            spawned += 1;
        } else {
            commands.entity(entity).despawn();
        }
    }
    for index in spawned..wanted {
        let sprite = tinted(theme.colour(Role::FarStar));
        commands.spawn((FlowingDot(index), place_of(index), sprite, ChildOf(board.0)));
    }
}
