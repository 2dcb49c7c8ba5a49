//! The window, the renderer, sound, the clipboard and storage: all that knows native from web.

mod audio;
mod core_2d;
mod engine;
mod files;
mod keymap;
mod pacing;
mod sound_device;

#[cfg(not(target_family = "wasm"))]
#[path = "native/mod.rs"]
mod host;
#[cfg(target_family = "wasm")]
#[path = "web/mod.rs"]
mod host;

use bevy::prelude::*;

#[cfg(not(target_family = "wasm"))]
pub(super) use engine::headless_engine;
pub(super) use engine::{engine, on_one_thread};
#[cfg(not(target_family = "wasm"))]
pub use host::StartError;
#[cfg(target_family = "wasm")]
pub(super) use host::wants_trace;
pub(super) use host::{entropy, print_line};
#[cfg(not(target_family = "wasm"))]
pub(super) use {
    files::take_drops,
    host::{keep_saves_in, run},
};

use super::services::Today;

/// Serves the game's requests with real devices.
pub(super) fn devices(app: &mut App) {
    app.add_plugins((
        host::plugin,
        audio::plugin,
        files::plugin,
        keymap::plugin,
        pacing::plugin,
    ))
    .add_systems(First, |mut today: ResMut<Today>| today.0 = host::today());
}
