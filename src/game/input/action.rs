//! What devices produce, and when in a frame.

use super::bindings::{Binding, Control};
use crate::game::prelude::*;
use crate::rules::Heading;

/// The parts of `FrameSet::Input`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum InputSet {
    Read,
    Repeat,
    Dispatch,
}

/// What the player asked for, whatever the device. A message lasts for one frame.
#[derive(Message, Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Move(Direction, Stroke, Aim),
    Confirm,
    Back,
    /// Any control but the four moves.
    Use(Control),
    Type(char),
    Erase,
    Copy,
    Paste,
    /// The key or button that `Listening::Capture` was waiting for.
    Captured(Binding),
    /// The window lost the focus, or the pad in use was unplugged.
    Interrupt,
}

/// Where a move points, more exactly than its direction says. Only other lattices care.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Aim {
    Straight,
    /// This direction, at a right angle to it, was down already.
    Chord(Direction),
    /// Of a stick or a finger.
    Angle(Heading),
}

impl Aim {
    pub(crate) fn heading(self, direction: Direction) -> Heading {
        match self {
            Self::Straight => direction.into(),
            Self::Chord(other) => {
                let sum = IVec2::from(direction.offset()) + IVec2::from(other.offset());
                Heading::along(sum.as_vec2().into())
            }
            Self::Angle(heading) => heading,
        }
    }
}

/// How a move was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stroke {
    Tap,
    /// With the run key or button down.
    Run,
    Swipe,
    /// The how-manieth repeat of a held direction.
    Repeat(u32),
}

impl Stroke {
    /// How far it moves a number or a timeline: further, the longer it is held.
    pub(crate) fn stride(self) -> i32 {
        match self {
            Self::Repeat(30..) => 100,
            Self::Repeat(12..) | Self::Run => 10,
            _ => 1,
        }
    }
}

/// The device last used.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Device {
    #[default]
    Keyboard,
    Pad(Entity),
    Mouse,
    Touch,
}

/// The direction along an offset's longer axis, then along its shorter one. Y grows downwards.
pub(crate) fn directions_of(offset: Vec2) -> [Direction; 2] {
    use Direction::{Down, Left, Right, Up};
    let across = if offset.x < 0.0 { Left } else { Right };
    let upright = if offset.y < 0.0 { Up } else { Down };
    if offset.x.abs() >= offset.y.abs() {
        [across, upright]
    } else {
        [upright, across]
    }
}
