//! Showing a step of the log on the board. Only the cells that changed are touched.

use super::log::LabLog;
use super::maze::LabMaze;
use super::schedule::LabSet;
use super::timeline::Timeline;
use crate::game::board::{
    Board, BoardThread, Place, Purpose, ThreadLayer, Tint, TintLayer, WallLayer, depth,
};
use crate::game::prelude::*;
use crate::game::ui::layout::Layout;
use crate::rules::Algorithm;
use crate::rules::lab::{CellState, Scores};
use crate::rules::play::ThreadStore;

/// Room that the bars and the panel take from two boards, in logical pixels.
const BARS_AND_PANEL: Vec2 = Vec2::new(0.0, 300.0);
const CHAIN_WIDTH: f32 = 0.3;

pub(super) fn plugin(app: &mut App) {
    let is_stale = resource_changed::<LabLog>.or_eager(resource_changed::<Layout>);
    app.add_systems(Update, spawn_board.run_if(is_stale).in_set(LabSet::Board))
        .add_systems(Update, (draw_cells, draw_chains).in_set(LabSet::Draw));
}

fn spawn_board(
    maze: Res<LabMaze>,
    log: Res<LabLog>,
    window: Single<&Window>,
    mut commands: Commands,
) {
    let board = Board::of(maze.maze().clone(), Purpose::Lab);
    let board = match &*log {
        LabLog::Searches(all) if all.len() > 1 => board.twinned(window.size() - BARS_AND_PANEL),
        LabLog::Searches(_) => board,
        LabLog::Growth(growth) => Board::growing(growth.log.maze().grid().clone()),
        LabLog::Refused(_) => Board::default(),
    };
    commands.spawn((board, DespawnOnExit(Screen::Lab)));
}

fn tint_of(state: CellState, algorithm: Algorithm) -> Option<Tint> {
    match state {
        CellState::Done => None,
        // A chamber that waits is open ground already.
        CellState::Outside if algorithm == Algorithm::Division => None,
        CellState::Outside => Some(Tint::Outside),
        CellState::Frontier => Some(Tint::Open { on_mud: false }),
        CellState::Stack | CellState::Walk => Some(Tint::Path),
        CellState::Set(set) => Some(Tint::Set(set)),
        CellState::Chamber | CellState::Scan => Some(Tint::Band),
    }
}

fn draw_cells(
    (log, timeline, maze): (Res<LabLog>, Res<Timeline>, Res<LabMaze>),
    board: Single<Ref<Board>>,
    mut shown: Local<usize>,
    (mut tints, mut walls): (ResMut<TintLayer>, ResMut<WallLayer>),
) {
    let (before, step) = (std::mem::replace(&mut *shown, timeline.step), timeline.step);
    // A new board has empty layers.
    let visit = |changed: &mut dyn Iterator<Item = Cell>, draw: &mut dyn FnMut(Cell)| {
        if board.is_changed() {
            board.tessellation().cells().for_each(draw)
        } else {
            changed.for_each(draw)
        }
    };
    if let LabLog::Growth(growth) = &*log {
        visit(&mut growth.log.changed(before, step), &mut |cell| {
            let tint = tint_of(growth.log.state(step, cell), maze.code().algorithm());
            tints.set(cell, tint.map_or(0, Tint::byte));
            walls.set_exits(cell, growth.log.exits(step, cell));
        });
    }
    for (copy, search) in log.searches().iter().enumerate() {
        visit(&mut search.log.changed(before, step), &mut |cell| {
            let on_mud = maze.maze().is_mud(cell);
            let tint = match search.log.scores(step, cell) {
                Some(Scores { closed: true, .. }) => Tint::Closed { on_mud }.byte(),
                Some(_) => Tint::Open { on_mud }.byte(),
                None => 0,
            };
            tints.set(board.in_copy(copy, cell), tint);
        });
    }
}

/// The ring round the current cell, and the diagonal links of its chain, which no tile has.
#[derive(Component)]
struct ChainSprite;

fn draw_chains(
    (log, timeline, theme): (Res<LabLog>, Res<Timeline>, Res<Theme>),
    board: Single<(Entity, Ref<Board>)>,
    mut shown: Local<usize>,
    mut thread: ResMut<ThreadLayer>,
    sprites: Query<Entity, With<ChainSprite>>,
    mut commands: Commands,
) {
    let ((parent, board), step) = (board.into_inner(), timeline.step);
    let is_moved = std::mem::replace(&mut *shown, step) != step;
    if !(is_moved || board.is_changed() || theme.is_changed()) {
        return;
    }
    thread.clear();
    for sprite in &sprites {
        commands.entity(sprite).despawn();
    }
    let mut ringed = Vec::new();
    if let LabLog::Growth(growth) = &*log {
        let moment = growth.log.moment(step);
        ringed.extend(
            moment
                .cell
                .into_iter()
                .chain(moment.other)
                .map(|cell| board.centre(0, cell)),
        );
    }
    for (copy, search) in log.searches().iter().enumerate() {
        let (chain, layer) = (search.log.chain(step), &mut *thread);
        let mut thread = BoardThread {
            layer,
            board: &board,
            copy,
        };
        ringed.extend(
            chain
                .last()
                .filter(|_| step > 0)
                .map(|&cell| board.centre(copy, cell)),
        );
        for link in chain.windows(2) {
            if let Some(side) = board.tessellation().side_to(link[0], link[1]) {
                thread.extend_thread(link[0], side);
            } else {
                let [from, to] = [link[0], link[1]].map(|cell| board.centre(copy, cell));
                let place = Place::new(from, 1.0, depth::THREAD).spanning(from, to, CHAIN_WIDTH);
                let sprite = Sprite::from_color(theme.colour(Role::Chain), Vec2::ONE);
                commands.spawn((ChainSprite, place, sprite, ChildOf(parent)));
            }
        }
    }
    for centre in ringed {
        let place = Place::new(centre, 1.0, depth::LANDMARK + 0.5).at_least(12.0);
        commands.spawn((ChainSprite, Art::Ring, place, ChildOf(parent)));
    }
}
