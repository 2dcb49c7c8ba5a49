//! The wolf as he is seen: his steps one by one, his paw prints, and where a move would bring him.

use std::collections::VecDeque;
use std::f32::consts::PI;

use super::glide::{Glide, Reached};
use super::marks::{Mark, Marks};
use super::runner::{Guest, Player, Runner, Undone};
use super::seat::{Seat, move_towards};
use super::sets::MazeSet;
use crate::game::board::{Board, Place, View, Wolf, centre_of, depth};
use crate::game::input::Gesture;
use crate::game::prelude::*;

/// The time that a step takes when no others wait.
const STEP_SECONDS: f32 = 0.17;
const HOP_HEIGHT: f32 = 0.14;
/// How far he stands beside a lamb that he has caught, so that both are seen.
const ASIDE: f32 = 0.6;
const PRINT: Srgba = Srgba::rgb(0.42, 0.44, 0.52);

pub(super) fn plugin(app: &mut App) {
    let systems = ((follow, pose, leave_prints).chain(), preview);
    app.register_required_components::<Wolf, Track>()
        .add_systems(Update, systems.in_set(MazeSet::Mark));
}

#[derive(Component, Default)]
struct Track {
    /// The cell that he is in or leaving, and then those that he is yet to be seen in.
    cells: VecDeque<Cell>,
    /// How much of the way to the next he has come.
    progress: f32,
    /// The last two cells that he has left, the later one last.
    prints: [Option<Cell>; 2],
}

impl Track {
    fn step(&mut self) {
        self.prints = [self.prints[1], self.cells.pop_front()];
    }
}

fn follow(
    (mut reached, mut undone): (MessageReader<Reached>, MessageReader<Undone>),
    mut wolves: Query<(&Wolf, &mut Track)>,
    glides: Query<&Glide, Without<Guest>>,
    theme: Res<Theme>,
) {
    // The runner's glide then retraces the moves that are left.
    let starts_again = undone.read().count() > 0;
    for (wolf, mut track) in &mut wolves {
        if starts_again || track.cells.is_empty() {
            *track = Track {
                cells: [wolf.start].into(),
                ..default()
            };
        }
    }
    if wolves.is_empty() {
        return reached.clear();
    }
    for reached in reached.read().filter(|reached| reached.hop.ends_step) {
        let copy = glides.get(reached.runner).ok().map(|glide| glide.copy);
        for (_, mut track) in wolves.iter_mut().filter(|wolf| Some(wolf.0.copy) == copy) {
            track.cells.extend(reached.hop.step.wolf_cells());
            while (reached.is_retraced || theme.reduced_motion) && track.cells.len() > 1 {
                track.step();
            }
        }
    }
}

/// The more steps wait, the faster he takes them, so that he never holds up the player.
fn pose(
    mut wolves: Query<(&Wolf, &mut Track, &mut Place)>,
    player: Query<&Runner, With<Player>>,
    board: Single<&Board>,
    time: Res<Time>,
) {
    for (wolf, mut track, mut place) in &mut wolves {
        let haste = (track.cells.len() as f32 / 3.0).max(1.0).powi(2);
        track.progress += time.delta_secs() * haste / STEP_SECONDS;
        while track.progress >= 1.0 && track.cells.len() > 1 {
            track.step();
            track.progress -= 1.0;
        }
        let centre = |index| Some(board.centre(wolf.copy, *track.cells.get(index)?));
        let (Some(from), to) = (centre(0), centre(1)) else {
            continue;
        };
        track.progress *= f32::from(to.is_some());
        let mut next = *place;
        next.at = from.lerp(
            to.unwrap_or(from),
            EaseFunction::SmoothStep.sample_clamped(track.progress),
        );
        next.nudge = Vec2::NEG_Y * HOP_HEIGHT * (track.progress * PI).sin();
        if let Some(walk) = player.iter().find(|walk| walk.is_caught()) {
            let nearness = (1.0 - next.at.distance(centre_of(walk.at()))).max(0.0);
            let inwards = (walk.maze().grid().size().width as f32 / 2.0 - next.at.x).signum();
            next.nudge.x = inwards * ASIDE * nearness;
        }
        place.set_if_neq(next);
    }
}

fn paw(at: Vec2, size: f32, tint: Srgba) -> Mark {
    Mark::new(Art::Paw, Place::new(at, size, depth::STARS), tint)
}

fn leave_prints(wolves: Query<(&Wolf, &Track)>, mut marks: Marks) {
    let mut prints = Vec::new();
    for (wolf, track) in &wolves {
        for (cell, (size, alpha)) in track.prints.into_iter().zip([(0.34, 0.55), (0.44, 0.85)]) {
            let at = cell.map(|cell| marks.board.1.centre(wolf.copy, cell));
            prints.extend(at.map(|at| paw(at, size, PRINT.with_alpha(alpha))));
        }
    }
    marks.show(prints);
}

/// For the move that a click would make: a faint lamb where it ends, and red prints for the wolf.
fn preview(
    (mut gestures, mut actions): (MessageReader<Gesture>, MessageReader<Action>),
    mut pointer: Local<Option<Vec2>>,
    seat: Query<&Runner, With<Seat>>,
    (view, theme, page): (Res<View>, Res<Theme>, Res<State<Page>>),
    mut marks: Marks,
) {
    for gesture in gestures.read() {
        if let Gesture::Hover(at) = *gesture {
            *pointer = Some(at);
        }
    }
    // Whoever uses keys has left the pointer lying.
    if actions.read().count() > 0 {
        *pointer = None;
    }
    let step = || {
        let walk = seat.single().ok().filter(|walk| walk.maze().is_puzzle())?;
        let point = view.to_board(pointer.filter(|&at| view.covers(at))?);
        let is_over = marks.board.1.cell_at(point).is_some() && *page.get() == Page::Closed;
        walk.peek(move_towards(walk, point).0)
            .ok()
            .filter(|_| is_over)
    };
    let mut shown = Vec::new();
    if let Some(step) = step() {
        let place = Place::new(centre_of(step.to.at), 1.04, depth::STARS - 0.5);
        shown.push(Mark::new(Art::Player, place, Color::WHITE.with_alpha(0.45)));
        shown.extend(
            step.wolf_cells()
                .map(|cell| paw(centre_of(cell), 0.52, theme.colour(Role::Accent))),
        );
    }
    marks.show(shown);
}
