//! Showing a step of the tape on the board. Only the cells that changed are touched.

use bevy::prelude::*;

use super::Turn;
use super::study::Study;
use super::tape::Tape;
use super::timeline::Timeline;
use crate::game::board::{
    Board, Place, Purpose, ThreadLayer, WallLayer, Wash, WashLayer, centre_of, depth,
};
use crate::game::state::Screen;
use crate::game::ui::art::Art;
use crate::game::ui::layout::Layout;
use crate::game::ui::theme::{Role, Theme};
use crate::rules::lab::CellState;
use crate::rules::play::Spool;
use crate::rules::{Algorithm, Cell};

/// Room that the bars and the panel take from two boards, in logical pixels.
const CHROME: Vec2 = Vec2::new(0.0, 300.0);
const CHAIN_WIDTH: f32 = 0.3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            put_up_board.run_if(resource_changed::<Tape>.or_eager(resource_changed::<Layout>)),
            draw_cells,
            draw_chains,
        )
            .chain()
            .in_set(Turn::Draw),
    );
}

fn put_up_board(
    study: Res<Study>,
    tape: Res<Tape>,
    window: Single<&Window>,
    mut commands: Commands,
) {
    let board = Board::of(study.maze.clone(), Purpose::Studied);
    commands.trigger(match &*tape {
        Tape::Searches(_) if study.compares => board.twinned(window.size() - CHROME),
        Tape::Searches(_) => board,
        Tape::Growth(_) => Board::growing(study.code.size()),
        Tape::Refused(_) => Board::default(),
    });
}

fn wash_of(state: CellState, algorithm: Algorithm) -> Option<Wash> {
    match state {
        CellState::Done => None,
        // A chamber that waits is open ground already.
        CellState::Outside if algorithm == Algorithm::Division => None,
        CellState::Outside => Some(Wash::Outside),
        CellState::Frontier => Some(Wash::Open),
        CellState::Stack | CellState::Walk => Some(Wash::Path),
        CellState::Set(set) => Some(Wash::Set(set)),
        CellState::Chamber | CellState::Scan => Some(Wash::Band),
    }
}

fn draw_cells(
    (tape, timeline, board): (Res<Tape>, Res<Timeline>, Res<Board>),
    study: Res<Study>,
    mut shown: Local<usize>,
    mut wash: ResMut<WashLayer>,
    mut walls: ResMut<WallLayer>,
) {
    let (before, step) = (std::mem::replace(&mut *shown, timeline.step), timeline.step);
    if before == step && !board.is_changed() {
        return;
    }
    let size = board.size();
    // A board that has just gone up is bare.
    let visit = |changed: &mut dyn Iterator<Item = Cell>, draw: &mut dyn FnMut(Cell)| {
        if board.is_changed() {
            (0..size.area())
                .map(|index| size.cell(index))
                .for_each(draw)
        } else {
            changed.for_each(draw)
        }
    };
    if let Tape::Growth(grown) = &*tape {
        visit(
            &mut grown.log.changed(before.min(grown.log.last_step()), step),
            &mut |cell| {
                wash.set(
                    cell,
                    wash_of(grown.log.state(step, cell), study.code.algorithm())
                        .map_or(0, Wash::byte),
                );
                walls.set_exits(cell, grown.log.exits(step, cell));
            },
        );
    }
    for copy in 0..board.copies() {
        let Some((search, step)) = tape.search(copy, step) else {
            return;
        };
        visit(
            &mut search.log.changed(before.min(search.log.last_step()), step),
            &mut |cell| {
                let state = search.log.known(step, cell).map(|known| {
                    if known.closed {
                        Wash::Closed
                    } else {
                        Wash::Open
                    }
                });
                wash.set(board.in_copy(copy, cell), state.map_or(0, Wash::byte));
            },
        );
    }
}

/// The ring round the cell in hand, and the diagonal links of its chain, which no tile has.
#[derive(Component)]
struct Mark;

fn draw_chains(
    (tape, timeline, board, theme): (Res<Tape>, Res<Timeline>, Res<Board>, Res<Theme>),
    mut shown: Local<usize>,
    mut thread: ResMut<ThreadLayer>,
    marks: Query<Entity, With<Mark>>,
    mut commands: Commands,
) {
    if std::mem::replace(&mut *shown, timeline.step) == timeline.step
        && !board.is_changed()
        && !theme.is_changed()
    {
        return;
    }
    thread.clear();
    for mark in &marks {
        commands.entity(mark).despawn();
    }
    let ring = |cell| {
        (
            Mark,
            Art::Ring,
            Place::new(centre_of(cell), 1.0, depth::LANDMARK + 0.5).at_least(12.0),
            DespawnOnExit(Screen::Lab),
        )
    };
    if let Tape::Growth(grown) = &*tape {
        let moment = grown.log.moment(timeline.step);
        commands.spawn_batch(moment.cell.into_iter().chain(moment.other).map(ring));
    }
    for copy in 0..board.copies() {
        let Some((search, step)) = tape.search(copy, timeline.step) else {
            return;
        };
        let chain: Vec<_> = search
            .log
            .chain(step)
            .into_iter()
            .map(|cell| board.in_copy(copy, cell))
            .collect();
        commands.spawn_batch(chain.last().copied().filter(|_| step > 0).map(ring));
        for link in chain.windows(2) {
            if let Some(direction) = link[0].direction_to(link[1]) {
                thread.unwind(link[0], direction);
            } else {
                let place = Place::new(Vec2::ZERO, 1.0, depth::THREAD).spanning(
                    centre_of(link[0]),
                    centre_of(link[1]),
                    CHAIN_WIDTH,
                );
                commands.spawn((
                    Mark,
                    place,
                    Sprite {
                        color: theme.colour(Role::Chain).into(),
                        ..default()
                    },
                    DespawnOnExit(Screen::Lab),
                ));
            }
        }
    }
}
