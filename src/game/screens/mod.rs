//! The pages and the HUD. They know the modes only through the round's events and resources.

mod about;
mod buttons;
mod calendar;
mod chapter_end;
mod choice_rows;
mod controls;
mod custom;
mod custom_shape;
mod draft;
mod entry;
mod export;
mod footer;
mod groups;
mod how_to_play;
mod hud;
mod journey;
mod level_options;
mod loading;
mod lookups;
mod my_levels;
mod notice_place;
mod notices;
mod opening;
mod pause;
mod preview;
mod print;
mod prompts;
mod quick_maze;
mod race_setup;
mod records;
mod results;
mod runs;
mod saved_data;
mod settings;
mod snake_welcome;
mod title;
mod wardrobe;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((groups::plugin, title::plugin, runs::plugin))
        .add_plugins((journey::plugin, chapter_end::plugin, calendar::plugin))
        .add_plugins((
            records::plugin,
            wardrobe::plugin,
            how_to_play::plugin,
            snake_welcome::plugin,
        ))
        .add_plugins((
            (custom::plugin, custom_shape::plugin),
            preview::plugin,
            entry::plugin,
        ))
        .add_plugins((
            settings::plugin,
            controls::plugin,
            saved_data::plugin,
            about::plugin,
        ))
        .add_plugins((
            loading::plugin,
            export::plugin,
            print::plugin,
            opening::plugin,
        ))
        .add_plugins((hud::plugin, footer::plugin))
        .add_plugins((notices::plugin, notice_place::plugin))
        .add_plugins((race_setup::plugin, my_levels::plugin, level_options::plugin))
        .add_plugins((pause::plugin, results::plugin));
}
