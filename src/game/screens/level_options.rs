//! The level editor's Options page: the name, the size and the dark, and what to do with the level.

use super::entry::{TextChecked, TextEntered, TextField, asks_for};
use crate::formats::level::Level;
use crate::game::prelude::*;
use crate::game::round::{ChangeLevel, MazeSource, OfferExport, OpenLevel, StartMaze};
use crate::game::services::ClipboardRequest;
use crate::game::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::LevelOptions, build);
    app.add_observer(rename);
}

fn rename(entered: On<TextEntered>, mut commands: Commands) {
    let name = entered.text.trim();
    if entered.field != TextField::Name {
        return;
    }
    if !Level::is_name(name) {
        return commands.trigger(TextChecked(Err(words::name_help().into())));
    }
    commands.trigger(ChangeLevel::Rename(name.into()));
    commands.trigger(TextChecked(Ok(())));
}

fn side(name: &'static str, axis: IVec2) -> impl Bundle {
    let value = live_from(move |level: &OpenLevel| {
        axis.as_uvec2()
            .dot(UVec2::new(
                level.sketch.size().width,
                level.sketch.size().height,
            ))
            .to_string()
    });
    stepper(
        name,
        value,
        observe(move |adjust: On<Adjust>, mut commands: Commands| {
            commands.trigger(ChangeLevel::Resize(axis * adjust.by))
        }),
    )
}

fn build(mut sheet: Sheet) {
    let ask = asks_for(TextField::Name, |level: &OpenLevel| level.name.clone());
    let is_dark = |world: &World| world.resource::<OpenLevel>().sketch.pieces().dark;
    let flip = observe(|_: On<ValueChange<bool>>, mut commands: Commands| {
        commands.trigger(ChangeLevel::SwitchDark)
    });
    let play = after_bounce(
        |_: On<Bounced>, level: Res<OpenLevel>, mut commands: Commands| {
            commands.trigger(StartMaze::made(level.0.clone()))
        },
    );
    let copy = observe(
        |_: On<Activate>, level: Res<OpenLevel>, mut requests: MessageWriter<ClipboardRequest>| {
            requests.write_batch(
                MazeSource::Level(level.0.clone())
                    .query(None)
                    .map(ClipboardRequest::Link),
            );
        },
    );
    let export = after_bounce(
        |_: On<Bounced>, level: Res<OpenLevel>, mut commands: Commands| {
            commands.trigger(OfferExport {
                maze: level.maze.clone(),
                code: None,
            })
        },
    );
    let small = ButtonStyle::INSET.with_type_size(15.0);
    let body = children![
        field(
            words::name_label(),
            live_from(|level: &OpenLevel| words::abridged(&level.name, 24)),
            ask
        ),
        side(words::columns(), IVec2::X),
        side(words::rows(), IVec2::Y),
        switch(words::dark(), is_dark, flip),
        (
            grid(2, 7.0),
            children![
                button(small, words::try_it(), play),
                button(small, words::copy_link(), copy),
                button(small, words::print_or_export(), export),
                button(small, words::delete(), triggers(ChangeLevel::Delete)),
            ]
        ),
    ];
    let foot = children![
        button(ButtonStyle::INSET, words::my_levels(), leaves_round()),
        (
            button(ButtonStyle::PRIMARY, words::done(), goes_back()),
            FirstFocus
        ),
    ];
    sheet.spawn(card(420.0, words::lab::options(), body, foot));
}
