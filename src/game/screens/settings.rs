//! The settings page, and the two settings that have keys of their own.

use bevy::prelude::*;

use super::{change_settings, go_to, screen, settings};
use crate::formats::save::{Lamb, Scenery, Settings};
use crate::game::input::{Action, Control};
use crate::game::services::{Notice, Saved};
use crate::game::state::{Page, Screen, Stage, open};
use crate::game::ui::art::Art;
use crate::game::ui::layout::Layout;
use crate::game::ui::page::{add_page, sheet};
use crate::game::ui::widgets::{Look, button, card, cycle, field, grid, picture, row, stepper};
use crate::game::ui::{Lit, Pressable, live};
use crate::game::words;

const VOLUME_STEP: i32 = 10;

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::Settings, build);
    app.add_systems(Update, shortcuts.in_set(Stage::Decide));
}

/// A row that steps through the values of one setting.
pub(super) fn setting(
    name: &'static str,
    read: fn(&Settings) -> String,
    change: fn(&mut Settings, i32),
) -> impl Bundle {
    let adjust =
        move |world: &mut World, by| change_settings(world, |settings| change(settings, by));
    stepper(name, live(move |world| read(settings(world))), adjust, None)
}

fn switch(name: &'static str, read: fn(&Settings) -> bool, flip: fn(&mut Settings)) -> impl Bundle {
    let is_on = move |world: &World| read(settings(world));
    let press = Pressable::at_once(move |world| change_settings(world, flip));
    (
        field(name, live(move |world| words::on_off(is_on(world))), press),
        Lit::when(is_on),
    )
}

fn turn(volume: &mut u32, by: i32) {
    *volume = volume.saturating_add_signed(by.signum() * VOLUME_STEP);
}

fn leave(world: &mut World) {
    open(
        world,
        if screen(world) == Screen::Menu {
            Page::Title
        } else {
            Page::Paused
        },
    );
}

fn build(mut commands: Commands, layout: Res<Layout>, now: Res<State<Screen>>) {
    let body = children![
        (row(0.0), children![picture(Art::Player, 64.0, 64.0)]),
        setting(
            words::LAMB,
            |s| words::lamb(s.lamb).into(),
            |s, by| s.lamb = cycle(&Lamb::ALL, s.lamb, by)
        ),
        setting(
            words::MAZE_WORLD,
            |s| words::scenery(s.maze_world).into(),
            |s, by| s.maze_world = cycle(&Scenery::ALL, s.maze_world, by)
        ),
        setting(
            words::MUSIC,
            |s| words::percent(s.music as f32 / 100.0),
            |s, by| turn(&mut s.music, by)
        ),
        setting(
            words::EFFECTS,
            |s| words::percent(s.effects as f32 / 100.0),
            |s, by| turn(&mut s.effects, by)
        ),
        (
            grid(if layout.is_narrow() { 1 } else { 2 }, 7.0),
            children![
                switch(
                    words::control(Control::Mute),
                    |s| s.muted,
                    |s| s.muted ^= true
                ),
                switch(
                    words::control(Control::FullScreen),
                    |s| s.full_screen,
                    |s| s.full_screen ^= true
                ),
                switch(
                    words::REDUCED_MOTION,
                    |s| s.reduced_motion,
                    |s| s.reduced_motion ^= true
                ),
                switch(
                    words::HIGH_CONTRAST,
                    |s| s.high_contrast,
                    |s| s.high_contrast ^= true
                ),
                switch(
                    words::ALWAYS_RUN,
                    |s| s.always_run,
                    |s| s.always_run ^= true
                ),
                button(
                    Look {
                        type_size: 15.0,
                        ..Look::INSET
                    },
                    words::CONTROLS,
                    go_to(Page::Controls)
                ),
            ],
        ),
    ];
    let foot = button(Look::PRIMARY, words::DONE, Pressable::after_bounce(leave));
    commands
        .spawn(sheet(*layout, *now.get(), leave))
        .with_child(card(500.0, words::SETTINGS, body, foot));
}

fn shortcuts(
    mut actions: MessageReader<Action>,
    mut saved: ResMut<Saved>,
    mut notices: MessageWriter<Notice>,
) {
    for action in actions.read() {
        match action {
            Action::Use(Control::Mute) => {
                saved.settings.muted ^= true;
                notices.write(Notice(
                    if saved.settings.muted {
                        words::SOUND_OFF
                    } else {
                        words::SOUND_ON
                    }
                    .into(),
                ));
            }
            Action::Use(Control::FullScreen) => saved.settings.full_screen ^= true,
            _ => {}
        }
    }
}
