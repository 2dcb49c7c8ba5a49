//! Drawing on the maze, with the cursor or a pointer.

use super::cursor::LabCursor;
use super::edited::Edited;
use super::schedule::EditSet;
use super::tool::Tool;
use crate::game::board::{Board, PointerTaken, View};
use crate::game::input::Gesture;
use crate::game::prelude::*;
use crate::game::round::LabMode;
use crate::game::ui::BoardTap;
use crate::game::ui::prelude::*;
use crate::rules::lab::{Editor, Ground, Sketch};
use crate::rules::{Side, Tessellation};

/// A dragged pointer draws a wall only this near the middle of its length, as a share of that.
/// Otherwise every corner that it passed would grow a spur.
const WALL_REACH: f32 = 0.25;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (use_keys, use_pointer).in_set(EditSet::Input));
}

fn use_keys(
    mut actions: MessageReader<Action>,
    mut cursor: ResMut<LabCursor>,
    (mut maze, board): (Edited, Single<&Board>),
    mut sounds: MessageWriter<PlaySound>,
) {
    let is_editing = cursor.mode == LabMode::Editing;
    for action in actions.read() {
        let tool = cursor.tool;
        match (action, cursor.at) {
            _ if cursor.mode == LabMode::Practising => {}
            (Action::Use(Control::Redo), _) => _ = maze.change(Editor::redo),
            _ if !is_editing => {}
            (Action::Use(Control::Faster), _) => cursor.tool = cycle(maze.tools(), tool, 1),
            (Action::Use(Control::Slower), _) => cursor.tool = cycle(maze.tools(), tool, -1),
            (Action::Confirm, Some((_, cell))) => {
                let cells = board.tessellation();
                let changed = maze.edit(true, |sketch| use_tool(tool, sketch, cells, cell));
                sounds.write(PlaySound(if changed { Effect::Step } else { Effect::Bump }));
            }
            _ => {}
        }
    }
}

/// A cell's walls with the cells after it count in binary. On squares: none, right, below, both.
fn use_tool(tool: Tool, sketch: &mut Sketch, cells: Tessellation, cell: Cell) -> bool {
    if tool == Tool::OneWay {
        return turn_one_way(sketch, cells, cell);
    }
    let is_later = |next: Cell| cells.size.index(next) > cells.size.index(cell);
    let sides = cells
        .around(cell)
        .filter(|&(_, next)| is_later(next) && sketch.ground(next) != Ground::Block);
    let sides: Vec<_> = match tool {
        Tool::Wall => sides.map(|(side, _)| side).collect(),
        _ => vec![Direction::Up.into()],
    };
    let mut changed = false;
    for side in sides {
        let erases = tool.finds_own(sketch, cell, side);
        changed |= tool.apply(sketch, cell, side, erases);
        if !erases {
            break;
        }
    }
    changed
}

/// Each press moves a cell's one-way passage on to its next open side, and the last takes it away.
fn turn_one_way(sketch: &mut Sketch, cells: Tessellation, cell: Cell) -> bool {
    let is_open = |&(side, next): &(Side, Cell)| {
        !sketch.has_wall(cell, side)
            && sketch.ground(next) != Ground::Block
            && !sketch.pieces().has_one_way(next, cell)
    };
    let sides: Vec<_> = cells
        .around(cell)
        .filter(is_open)
        .map(|(side, _)| side)
        .collect();
    let now = sides
        .iter()
        .position(|&side| Tool::OneWay.finds_own(sketch, cell, side));
    let erased = now.is_some_and(|now| Tool::OneWay.apply(sketch, cell, sides[now], true));
    let next = sides.get(now.map_or(0, |now| now + 1));
    next.is_some_and(|&side| Tool::OneWay.apply(sketch, cell, side, false)) || erased
}

/// The side of a cell that a point in it is nearest to, and how far that is along the side from
/// its middle, as a share of its length.
fn nearest_side(cells: Tessellation, cell: Cell, point: Vec2) -> (Side, f32) {
    let mut nearest = (f32::MAX, (Direction::Up.into(), 0.0));
    for side in Side::each(cells.sides(cell)) {
        let edge = cells.edge(cell, side);
        let (along, offset) = (
            Vec2::from(edge.to) - Vec2::from(edge.from),
            point - Vec2::from(edge.middle()),
        );
        let share = offset.dot(along) / along.length_squared();
        let distance = offset.distance(along * share.clamp(-0.5, 0.5));
        if distance < nearest.0 {
            nearest = (distance, (side, share.abs()));
        }
    }
    nearest.1
}

#[derive(Default)]
struct DragState {
    last: Option<Vec2>,
    /// Decided where the stroke first meets something.
    erases: Option<bool>,
}

fn use_pointer(
    mut taps: MessageReader<BoardTap>,
    mut gestures: MessageReader<Gesture>,
    mut drag: Local<DragState>,
    mut maze: Edited,
    (cursor, view, board): (Res<LabCursor>, Res<View>, Single<&Board>),
    mut taken: ResMut<PointerTaken>,
) {
    let (is_editing, tool) = (cursor.mode == LabMode::Editing, cursor.tool);
    let draw = |sketch: &mut Sketch, pixel: Vec2, erases: &mut Option<bool>, reach: f32| {
        let under = board.cell_at(view.to_board(pixel));
        let Some((_, cell, point)) = under.filter(|_| is_editing && view.covers(pixel)) else {
            return false;
        };
        let (side, off_middle) = nearest_side(board.tessellation(), cell, point);
        // A drag would strew pieces, and turn a passage round as it crosses it.
        let is_for_taps = matches!(tool, Tool::Piece(_) | Tool::OneWay);
        (!tool.works_on_sides() || off_middle <= reach) && !(is_for_taps && erases.is_some()) && {
            let erases = *erases.get_or_insert(tool.finds_own(sketch, cell, side));
            tool.apply(sketch, cell, side, erases)
        }
    };
    for tap in taps.read() {
        maze.edit(true, |sketch| draw(sketch, tap.0, &mut None, 0.5));
    }
    taken.0 = false;
    for gesture in gestures.read() {
        match *gesture {
            // A drag that began off the board is scrubbing.
            Gesture::Stroke { from, .. } if !view.covers(from) => taken.0 = true,
            Gesture::Stroke { from, at } => {
                taken.0 = is_editing;
                let last = drag.last.replace(at).unwrap_or(from);
                let samples = (view.to_board(at).distance(view.to_board(last)) * 4.0) as u32 + 1;
                let pixels = (0..=samples).map(|nth| last.lerp(at, nth as f32 / samples as f32));
                maze.edit(false, |sketch| {
                    let changes =
                        pixels.filter(|&at| draw(sketch, at, &mut drag.erases, WALL_REACH));
                    changes.count() > 0
                });
            }
            Gesture::Lift => {
                *drag = DragState::default();
                maze.edit(true, |_| false);
            }
            _ => {}
        }
    }
}
