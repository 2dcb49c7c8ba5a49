//! Asks the host for the keyboard's layout, so that keys are named rightly before any is pressed.

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{IoTaskPool, Task};

use super::host;
use crate::game::input::Keymap;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, query);
}

fn query(mut keymap: ResMut<Keymap>, mut asking: Local<Option<Task<Vec<(String, char)>>>>) {
    if keymap.take_query() {
        *asking = Some(IoTaskPool::get().spawn(host::keyboard_layout()));
    }
    if let Some(keys) = asking.as_mut().and_then(check_ready) {
        *asking = None;
        keymap.answer(&keys);
    }
}
