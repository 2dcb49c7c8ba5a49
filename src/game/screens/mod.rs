//! The pages and the HUD. They know the modes only through the round's events and resources.

mod backdrop;
mod controls;
mod custom;
mod entry;
mod export;
mod footer;
mod hud;
mod journey;
mod loading;
mod notices;
mod opening;
mod pause;
mod preview;
mod prompts;
mod results;
mod settings;
mod snake_welcome;
mod title;

use bevy::prelude::*;

use super::board::Board;
use super::input::{Action, Control, perform};
use super::round::{OfferExport, Scoreboard};
use super::services::{ClipboardRequest, Host, Saved};
use super::state::{Page, Screen, open};
use super::ui::widgets::{Look, button};
use super::ui::{Pressable, Shown};
use super::words;
use crate::formats::save::Settings;
use crate::rules::MazeCode;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        (
            backdrop::plugin,
            title::plugin,
            journey::plugin,
            custom::plugin,
            preview::plugin,
            entry::plugin,
        ),
        (
            snake_welcome::plugin,
            settings::plugin,
            controls::plugin,
            loading::plugin,
            export::plugin,
            opening::plugin,
        ),
        (
            hud::plugin,
            footer::plugin,
            notices::plugin,
            pause::plugin,
            results::plugin,
        ),
    ));
}

fn go_to(page: Page) -> Pressable {
    Pressable::after_bounce(move |world| open(world, page))
}

fn leave_round(world: &mut World) {
    world.resource_mut::<NextState<Screen>>().set(Screen::Menu);
    open(world, scoreboard(world).home);
}

fn screen(world: &World) -> Screen {
    *world.resource::<State<Screen>>().get()
}

fn scoreboard(world: &World) -> &Scoreboard {
    world.resource::<Scoreboard>()
}

fn settings(world: &World) -> &Settings {
    &world.resource::<Saved>().settings
}

fn change_settings(world: &mut World, change: impl FnOnce(&mut Settings)) {
    let settings = &mut world.resource_mut::<Saved>().into_inner().settings;
    change(settings);
    settings.clamp();
}

fn control_button(look: Look, label: &'static str, control: Control) -> impl Bundle {
    button(
        look,
        label,
        Pressable::after_bounce(move |world| perform(world, Action::Use(control))),
    )
}

fn undo_button(look: Look) -> impl Bundle {
    (
        control_button(look, words::control(Control::Undo), Control::Undo),
        Shown(|world| scoreboard(world).can_undo),
    )
}

fn share_button(look: Look, host: Host) -> impl Bundle {
    let share = Pressable::at_once(|world| {
        if let Some(code) = scoreboard(world).code.clone() {
            world.write_message(ClipboardRequest::Share(code));
        }
    });
    let label = if host == Host::Browser {
        words::SHARE
    } else {
        words::COPY_CODE
    };
    (
        button(look, label, share),
        Shown(|world| scoreboard(world).code.is_some()),
    )
}

/// Opens the Export page for the maze on the board.
fn export_button(look: Look, code: fn(&World) -> Option<MazeCode>) -> impl Bundle {
    let press = Pressable::after_bounce(move |world| {
        if let Some(maze) = world.resource::<Board>().maze().cloned() {
            world.trigger(OfferExport {
                maze,
                code: code(world),
            });
        }
    });
    button(look, words::files::EXPORT, press)
}
