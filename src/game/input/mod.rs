//! Devices in, [`Action`]s out.

mod bindings;
mod dispatch;
mod gamepad;
mod held;
mod keyboard;
mod pointer;

use bevy::prelude::*;

pub(super) use bindings::{Binding, Control};
use dispatch::Presses;
pub(super) use dispatch::{Gate, Listening, perform};
pub(super) use held::Held;
pub(super) use pointer::Gesture;

use super::state::Stage;
use crate::rules::Direction;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Action>().init_resource::<Device>();
    app.configure_sets(
        Update,
        (Intake::Read, Intake::Repeat, Intake::Dispatch)
            .chain()
            .in_set(Stage::Input),
    );
    app.add_plugins((
        keyboard::plugin,
        gamepad::plugin,
        pointer::plugin,
        held::plugin,
        dispatch::plugin,
    ));
}

/// The parts of [`Stage::Input`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Intake {
    Read,
    Repeat,
    Dispatch,
}

/// What the player asked for, whatever the device. A message lasts for one frame.
#[derive(Message, Clone, Debug, PartialEq)]
pub(super) enum Action {
    Move(Direction, Stroke),
    Confirm,
    Back,
    /// Any control but the four moves.
    Use(Control),
    /// A click or a tap, in physical pixels.
    Tap(Vec2),
    Type(char),
    Erase,
    Copy,
    Paste,
    /// The key or button that [`Listening::Capture`] was waiting for.
    Captured(Binding),
    /// The window lost the focus, or the pad in use was unplugged.
    Interrupt,
}

/// How a move was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stroke {
    Tap,
    /// With the run key or button down.
    Run,
    Swipe,
    /// The how-manieth repeat of a held direction.
    Repeat(u32),
}

impl Stroke {
    /// How far it moves a number or a timeline: further, the longer it is held.
    pub(super) fn stride(self) -> i32 {
        match self {
            Self::Repeat(30..) => 100,
            Self::Repeat(12..) | Self::Run => 10,
            _ => 1,
        }
    }
}

/// The device last used.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Device {
    #[default]
    Keyboard,
    Pad(Entity),
    Mouse,
    Touch,
}

/// The direction along an offset's longer axis, then along its shorter one. Y grows downwards.
pub(super) fn directions_of(offset: Vec2) -> [Direction; 2] {
    let across = if offset.x < 0.0 {
        Direction::Left
    } else {
        Direction::Right
    };
    let upright = if offset.y < 0.0 {
        Direction::Up
    } else {
        Direction::Down
    };
    if offset.x.abs() >= offset.y.abs() {
        [across, upright]
    } else {
        [upright, across]
    }
}
