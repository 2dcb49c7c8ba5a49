//! The Lab: searches and generators, recorded and played back a step at a time.
//! The level editor is here too, since the two share their cursor and tools.

mod choice;
mod config;
mod cursor;
mod draw;
mod edited;
mod editing;
mod explanation;
mod hud;
mod labels;
mod level;
mod level_hud;
mod log;
mod maze;
mod options;
mod panel;
mod saving;
mod schedule;
mod timeline;
mod tool;
mod toolbar;
mod transport;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<config::LabConfig>()
        .add_plugins((
            schedule::plugin,
            maze::plugin,
            saving::plugin,
            log::plugin,
            timeline::plugin,
            cursor::plugin,
            editing::plugin,
            draw::plugin,
            explanation::plugin,
            labels::plugin,
            hud::plugin,
            transport::plugin,
            choice::plugin,
            options::plugin,
        ))
        .add_plugins((level::plugin, level_hud::plugin));
}
