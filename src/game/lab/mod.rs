//! The Lab: searches and generators, recorded and played back a step at a time, and a course on them.
//! The level editor is here too, since the two share their cursor and tools.

mod choice;
mod config;
mod course;
mod cursor;
mod draw;
mod edited;
mod editing;
mod explanation;
mod handouts;
mod hud;
mod labels;
mod level;
mod level_hud;
mod log;
mod maze;
mod options;
mod panel;
mod practice;
mod practice_input;
mod practice_panel;
mod saving;
mod schedule;
mod search_queue;
mod table;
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
        .add_plugins((
            course::plugin,
            practice_input::plugin,
            table::plugin,
            handouts::plugin,
        ))
        .add_plugins((level::plugin, level_hud::plugin));
}
