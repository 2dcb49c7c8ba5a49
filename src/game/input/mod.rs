//! Devices in, [`Action`]s out.

mod action;
mod bindings;
mod dispatch;
mod gamepad;
mod held;
mod idle;
mod keyboard;
mod keymap;
mod players;
mod pointer;
mod swipe;

use bevy::prelude::*;

pub(super) use action::{Action, Aim, Device, InputSet, Stroke, directions_of};
pub(super) use bindings::{Binding, Control};
use dispatch::Presses;
pub(super) use dispatch::{InputLock, Listening, Perform};
pub(super) use held::{Held, RepeatTimer};
pub(super) use idle::Idle;
pub(super) use keymap::Keymap;
pub(super) use players::Players;
pub(super) use pointer::{DragHandle, Gesture, SLOP};

use super::state::FrameSet;

pub(super) fn plugin(app: &mut App) {
    let sets = (InputSet::Read, InputSet::Repeat, InputSet::Dispatch).chain();
    app.add_message::<Action>()
        .init_resource::<Device>()
        .configure_sets(Update, sets.in_set(FrameSet::Input));
    app.add_plugins((
        keyboard::plugin,
        gamepad::plugin,
        pointer::plugin,
        held::plugin,
        idle::plugin,
        players::plugin,
        dispatch::plugin,
    ));
}
