//! Drawing the thread: a drag that starts on the lamb leads it along the passages.

use super::runner::{MoveQueue, Order, Runner};
use super::seat::Seat;
use super::sets::MazeSet;
use crate::game::board::{LambIsLed, Place, View, centre_in};
use crate::game::input::{DragHandle, Gesture};
use crate::game::prelude::*;
use crate::rules::play::{Move, PlayState, advance, steps_to};

/// In cells: how near to a cell's middle the pointer has to come to count as in it.
const INSIDE: f32 = 0.46;
/// In cells: how finely the line between two positions of the pointer is followed.
const STRIDE: f32 = 0.2;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lead>()
        .add_systems(Update, lead.in_set(MazeSet::Control))
        .add_systems(Update, offer_handle.in_set(PresentSet::Draw));
}

/// The drag that is under way, if any.
#[derive(Resource, Default)]
struct Lead(Option<LeadingDrag>);

struct LeadingDrag {
    /// Where the pointer is in the window, and where it was on the board.
    pixel: Vec2,
    point: Vec2,
    /// The last cell that it was in.
    cell: Cell,
}

fn offer_handle(
    seat: Option<Single<(Ref<Runner>, &Place), With<Seat>>>,
    (view, page): (Res<View>, Res<State<Page>>),
    (mut handle, mut lead, mut is_led): (ResMut<DragHandle>, ResMut<Lead>, ResMut<LambIsLed>),
) {
    let seat = seat.filter(|seat| *page.get() == Page::Closed && !seat.0.is_added());
    if seat.is_none() {
        lead.0 = None;
    }
    handle.0 = seat.map(|seat| (view.to_window(seat.1.at), view.pixels(0.6, 24.0)));
    is_led.0 = lead.0.is_some();
}

fn lead(
    mut gestures: MessageReader<Gesture>,
    seat: Single<(&Runner, &mut MoveQueue), With<Seat>>,
    (mut lead, view): (ResMut<Lead>, Res<View>),
) {
    let (walk, mut queue) = seat.into_inner();
    let (maze, mut state) = (walk.maze(), walk.state());
    let mut follow = |drag: &mut LeadingDrag| {
        // Off the board's area the lamb would walk out of sight.
        let to = view.to_board(view.nearest_covered(drag.pixel));
        let from = std::mem::replace(&mut drag.point, to);
        let count = (from.distance(to) / STRIDE).ceil().clamp(1.0, 1000.0);
        for point in (1..=count as u32).map(|nth| from.lerp(to, nth as f32 / count)) {
            if let Some(cell) = cell_under(maze, point).filter(|&cell| cell != drag.cell) {
                let left = std::mem::replace(&mut drag.cell, cell);
                queue.extend(
                    moves_to(maze, &mut state, left, cell)
                        .into_iter()
                        .map(Order::One),
                );
            }
        }
    };
    for gesture in gestures.read() {
        match *gesture {
            Gesture::Lead(pixel) => {
                let drag = lead.0.get_or_insert(LeadingDrag {
                    pixel,
                    point: centre_in(maze, walk.at()),
                    cell: walk.at(),
                });
                drag.pixel = pixel;
                follow(drag);
            }
            Gesture::Lift | Gesture::Pinch { .. } => lead.0 = None,
            _ => {}
        }
    }
    // At the edge the camera moves the board under a pointer that rests.
    if let Some(drag) = &mut lead.0 {
        follow(drag);
    }
}

fn cell_under(maze: &Maze, point: Vec2) -> Option<Cell> {
    let cell = maze.grid().tessellation().cell_at(point.into())?;
    (point.distance(centre_in(maze, cell)) < INSIDE).then_some(cell)
}

/// The moves for a pointer that has gone from `left` into `cell`. The last may be a blocked one.
fn moves_to(maze: &Maze, state: &mut PlayState, left: Cell, cell: Cell) -> Vec<Move> {
    if cell == state.at {
        return Vec::new();
    }
    // In a puzzle every move counts, so the lamb finds no way by itself.
    if let Some(steps) = steps_to(maze, *state, cell).filter(|_| !maze.is_puzzle()) {
        *state = steps.last().map_or(*state, |step| step.to);
        return steps.iter().map(|step| step.chosen).collect();
    }
    let side = maze.grid().tessellation().side_to(left, cell);
    let chosen = side.filter(|_| left == state.at).map(Move::Go);
    if let Some(Ok(step)) = chosen.map(|chosen| advance(maze, *state, chosen)) {
        *state = step.to;
    }
    chosen.into_iter().collect()
}
