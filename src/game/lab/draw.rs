//! Showing a step of the log on the board. Only the cells that changed are touched.

use std::ops::Range;

use super::config::LabConfig;
use super::log::LabLog;
use super::maze::LabMaze;
use super::schedule::LabSet;
use super::timeline::Timeline;
use crate::game::board::{
    Board, BoardThread, Place, Purpose, ThreadLayer, Tint, TintForm, TintLayer, WallLayer, depth,
};
use crate::game::prelude::*;
use crate::game::ui::layout::Layout;
use crate::rules::Algorithm;
use crate::rules::lab::{CellState, SearchLayer};
use crate::rules::play::ThreadStore;

/// Room that the bars and the panel take from two boards, in logical pixels.
const BARS_AND_PANEL: Vec2 = Vec2::new(0.0, 300.0);
const CHAIN_WIDTH: f32 = 0.3;
const SCAN_WIDTH: f32 = 0.07;
/// Each is a sprite. On a wide field the rest lie too close to tell apart.
const MOST_SCANS: usize = 400;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, spawn_board.in_set(LabSet::Board))
        .add_systems(Update, (draw_cells, draw_chains).in_set(LabSet::Draw));
}

fn spawn_board(
    (maze, config, log): (Res<LabMaze>, Res<LabConfig>, Res<LabLog>),
    (window, layout): (Single<&Window>, Res<Layout>),
    mut commands: Commands,
) {
    if !(maze.is_changed() || config.is_changed() || layout.is_changed()) {
        return;
    }
    let board = Board::of(maze.maze().clone(), Purpose::Lab);
    let board = match &*log {
        LabLog::Growth(growth) => Board::growing(growth.log.maze().grid().clone()),
        LabLog::Refused(_) => Board::default(),
        _ if config.compares => board.twinned(window.size() - BARS_AND_PANEL),
        _ => board,
    };
    commands.spawn((board, DespawnOnExit(Screen::Lab)));
}

fn tint_of(state: CellState, algorithm: Algorithm) -> Option<Tint> {
    match state {
        CellState::Done => None,
        // A chamber that waits is open ground already.
        CellState::Outside if algorithm == Algorithm::Division => None,
        CellState::Outside => Some(Tint::Outside),
        CellState::Frontier => Some(Tint::Open(TintForm::default())),
        CellState::Stack | CellState::Walk => Some(Tint::Path),
        CellState::Set(set) => Some(Tint::Set(set)),
        CellState::Chamber | CellState::Scan => Some(Tint::Band),
    }
}

fn draw_cells(
    (log, timeline, maze): (Res<LabLog>, Res<Timeline>, Res<LabMaze>),
    board: Single<Ref<Board>>,
    (mut shown, mut stale_rows): (Local<usize>, Local<Range<u32>>),
    (mut tints, mut walls): (ResMut<TintLayer>, ResMut<WallLayer>),
    mut slices: Slices,
) {
    let (before, step) = (std::mem::replace(&mut *shown, timeline.step), timeline.step);
    let mut draw = |cell: Cell| {
        if let LabLog::Growth(growth) = &*log {
            let tint = tint_of(growth.log.state(step, cell), maze.code().algorithm());
            tints.set(cell, tint.map_or(0, Tint::byte));
            walls.set_exits(cell, growth.log.exits(step, cell));
        }
        for (copy, search) in log.searches() {
            let tint = search.scores(step, cell).map(|scores| {
                let mark = TintForm {
                    on_mud: search.maze().is_mud(cell),
                    is_round: scores.layer != SearchLayer::FromStart,
                };
                if scores.closed {
                    Tint::Closed(mark)
                } else {
                    Tint::Open(mark)
                }
            });
            tints.set(board.in_copy(copy, cell), tint.map_or(0, Tint::byte));
        }
    };
    let cells = board.tessellation();
    if board.is_changed() || log.is_changed() {
        *stale_rows = 0..cells.size.height * u32::from(!matches!(*log, LabLog::Pending));
    } else if let LabLog::Growth(growth) = &*log {
        growth.log.changed(before, step).for_each(&mut draw);
    } else {
        log.searches()
            .flat_map(|it| it.1.changed(before, step))
            .for_each(&mut draw);
    }
    if !stale_rows.is_empty() {
        slices.run(|| {
            let y = stale_rows.next()?;
            (0..cells.row_length(y)).for_each(|x| draw(Cell::new(x, y)));
            stale_rows.is_empty().then_some(())
        });
    }
}

/// What no tile has: the ring round the current cell, the diagonal links of its chain, and scans.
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
    let ((parent, board), step) = (
        board.into_inner(),
        timeline.step + usize::from(timeline.hides_next),
    );
    let is_moved = std::mem::replace(&mut *shown, step) != step;
    if !(is_moved || board.is_changed() || log.is_changed() || theme.is_changed()) {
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
    for (copy, search) in log.searches() {
        let mut line = |ends: [Cell; 2], width, role| {
            let [from, to] = ends.map(|cell| board.centre(copy, cell));
            let place = Place::new(from, 1.0, depth::THREAD).spanning(from, to, width);
            let sprite = Sprite::from_color(theme.colour(role), Vec2::ONE);
            commands.spawn((ChainSprite, place, sprite, ChildOf(parent)));
        };
        let (scans, _) = search.scans(step);
        for &ends in scans
            .iter()
            .rev()
            .step_by(scans.len().div_ceil(MOST_SCANS).max(1))
        {
            line(ends, SCAN_WIDTH, Role::OpenEdge);
        }
        let (chain, layer) = (search.chain(step), &mut *thread);
        let mut thread = BoardThread {
            layer,
            board: &board,
            copy,
        };
        let in_hand = search.in_hand(step).filter(|_| step > 0);
        ringed.extend(in_hand.map(|it| board.centre(copy, it.cell)));
        for link in chain.windows(2) {
            if let Some(side) = board.tessellation().side_to(link[0], link[1]) {
                thread.extend_thread(link[0], side);
            } else {
                line([link[0], link[1]], CHAIN_WIDTH, Role::Chain);
            }
        }
    }
    for centre in ringed {
        let place = Place::new(centre, 1.0, depth::LANDMARK + 0.5).at_least(12.0);
        commands.spawn((ChainSprite, Art::Ring, place, ChildOf(parent)));
    }
}
