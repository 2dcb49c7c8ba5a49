//! Drawing on the maze, with the cursor or a pointer.

use bevy::prelude::*;

use super::Turn;
use super::cursor::{Hand, cell_under};
use super::study::Study;
use crate::game::board::{Board, PointerTaken, View};
use crate::game::input::{Action, Control, Gesture, directions_of};
use crate::game::round::LabMode;
use crate::game::services::Cue;
use crate::game::ui::BoardTap;
use crate::game::ui::widgets::cycle;
use crate::game::words;
use crate::rules::lab::{Edit, Ground, Sketch};
use crate::rules::{Cell, Direction};
use crate::synth::Effect;

/// A dragged pointer draws a wall only this near the middle of its length, in cells.
/// Otherwise every corner that it passed would grow a spur.
const WALL_REACH: f32 = 0.25;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (use_keys, use_pointer).in_set(Turn::Steer));
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Tool {
    #[default]
    Wall,
    Block,
    Mud,
    Start,
    Goal,
}

impl Tool {
    pub(super) const ALL: [Self; 5] = [Self::Wall, Self::Block, Self::Mud, Self::Start, Self::Goal];

    pub(super) fn name(self) -> &'static str {
        words::lab::TOOLS[self as usize]
    }

    /// Whether using it here adds something. On what it has drawn already, it erases.
    fn adds(self, sketch: &Sketch, cell: Cell, side: Direction) -> bool {
        match self {
            Self::Wall => !sketch.has_wall(cell, side),
            Self::Block => sketch.ground(cell) != Ground::Block,
            Self::Mud => sketch.ground(cell) != Ground::Mud,
            Self::Start | Self::Goal => true,
        }
    }

    fn edit(self, cell: Cell, side: Direction, adds: bool) -> Edit {
        let lay = |ground| Edit::Ground {
            cell,
            ground: if adds { ground } else { Ground::Floor },
        };
        match self {
            Self::Wall => Edit::Wall {
                cell,
                side,
                present: adds,
            },
            Self::Block => lay(Ground::Block),
            Self::Mud => lay(Ground::Mud),
            Self::Start => Edit::Start(cell),
            Self::Goal => Edit::Goal(cell),
        }
    }
}

/// Only a change to the maze itself calls for a new recording.
fn sketch<'a>(study: &'a mut ResMut<Study>) -> &'a mut Sketch {
    &mut study.bypass_change_detection().sketch
}

fn use_keys(
    mut actions: MessageReader<Action>,
    mut hand: ResMut<Hand>,
    mut study: ResMut<Study>,
    mut cues: MessageWriter<Cue>,
) {
    for action in actions.read() {
        match (action, hand.mode, hand.at) {
            (Action::Use(Control::Faster), LabMode::Editing, _) => {
                hand.tool = cycle(&Tool::ALL, hand.tool, 1)
            }
            (Action::Use(Control::Slower), LabMode::Editing, _) => {
                hand.tool = cycle(&Tool::ALL, hand.tool, -1)
            }
            (Action::Confirm, LabMode::Editing, Some((_, cell))) => {
                let (tool, sketch) = (hand.tool, sketch(&mut study));
                let adds = tool.adds(sketch, cell, Direction::Right);
                let mut changed = sketch.apply(tool.edit(cell, Direction::Right, adds));
                // The walls to the right and below count in binary: none, right, below, both.
                if tool == Tool::Wall && !adds {
                    changed |= sketch.apply(tool.edit(
                        cell,
                        Direction::Down,
                        tool.adds(sketch, cell, Direction::Down),
                    ));
                }
                sketch.end_stroke();
                cues.write(Cue(if changed { Effect::Step } else { Effect::Bump }));
                if changed {
                    study.redraw();
                }
            }
            _ => {}
        }
    }
}

/// The pointer's stroke so far.
#[derive(Default)]
struct Pen {
    last: Option<Vec2>,
    /// Decided where the stroke first meets something.
    adds: Option<bool>,
}

fn use_pointer(
    mut taps: MessageReader<BoardTap>,
    mut gestures: MessageReader<Gesture>,
    mut pen: Local<Pen>,
    mut study: ResMut<Study>,
    (hand, view, board): (Res<Hand>, Res<View>, Res<Board>),
    mut taken: ResMut<PointerTaken>,
) {
    let (editing, sketch) = (hand.mode == LabMode::Editing, sketch(&mut study));
    let mut changed = false;
    let mut dab = |sketch: &mut Sketch, pixel: Vec2, adds: &mut Option<bool>, reach: f32| {
        let Some((_, cell)) = cell_under(pixel, *view, &board).filter(|_| editing) else {
            return;
        };
        let off_centre = view.to_board(pixel).fract() - 0.5;
        let side = directions_of(off_centre)[0];
        if hand.tool != Tool::Wall || off_centre.abs().min_element() <= reach {
            let adds = *adds.get_or_insert(hand.tool.adds(sketch, cell, side));
            changed |= sketch.apply(hand.tool.edit(cell, side, adds));
        }
    };
    for tap in taps.read() {
        dab(sketch, tap.0, &mut None, 0.5);
        sketch.end_stroke();
    }
    taken.0 = false;
    for gesture in gestures.read() {
        match *gesture {
            Gesture::Stroke { from, at } => {
                // A drag that began off the board is scrubbing.
                taken.0 = editing || !view.covers(from);
                let last = pen.last.replace(at).unwrap_or(from);
                let samples = (view.to_board(at).distance(view.to_board(last)) * 4.0) as u32 + 1;
                for sample in (0..=samples).filter(|_| view.covers(from)) {
                    dab(
                        sketch,
                        last.lerp(at, sample as f32 / samples as f32),
                        &mut pen.adds,
                        WALL_REACH,
                    );
                }
            }
            Gesture::Lift => {
                *pen = Pen::default();
                sketch.end_stroke();
            }
            _ => {}
        }
    }
    if changed {
        study.redraw();
    }
}
