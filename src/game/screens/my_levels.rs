//! The list of the player's own levels, the latest first.

use crate::formats::level::Level;
use crate::formats::save::Levels;
use crate::game::prelude::*;
use crate::game::round::{ChangeLevel, EditLevel};
use crate::game::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::MyLevels, build);
}

fn rows(levels: &Levels) -> impl Bundle + use<> {
    let style = ButtonStyle {
        height: 60.0,
        ..ButtonStyle::INSET
    };
    let row = |(key, text): (&String, &String)| {
        // One that can't be read says why when it is pressed.
        let level = Level::read(text).ok();
        let name = level.as_ref().map_or(words::UNKNOWN.into(), |level| {
            words::abridged(&level.name, 26)
        });
        let size = level
            .map(|level| level.sketch.size().to_string())
            .unwrap_or_default();
        focusable(
            style,
            triggers(EditLevel(Some(key.clone()))),
            children![(column(0.0), children![style.label(name), note(size, 14.0)])],
        )
    };
    (
        wide_column(7.0),
        each(levels.kept.iter().rev().map(row).collect::<Vec<_>>()),
    )
}

fn has_deleted(world: &World) -> bool {
    !world.resource::<Saved<Levels>>().deleted.is_empty()
}

fn build(mut sheet: Sheet, levels: Res<Saved<Levels>>) {
    let restore = after_bounce(|_: On<Bounced>, mut commands: Commands| {
        commands.trigger(ChangeLevel::Restore);
        commands.write_message(RebuildPage);
    });
    let body = children![
        note(words::levels_help(), 15.0),
        rows(&levels),
        (
            button(ButtonStyle::INSET, words::restore(), restore),
            Shown::when(has_deleted)
        ),
    ];
    let foot = children![
        button(ButtonStyle::INSET, words::back(), goes_back()),
        (
            button(
                ButtonStyle::PRIMARY,
                words::new_level(),
                triggers(EditLevel(None))
            ),
            FirstFocus
        ),
    ];
    sheet.spawn(card(420.0, words::my_levels(), body, foot));
}
