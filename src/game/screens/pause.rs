//! The pause menu.

use bevy::prelude::*;

use super::{
    control_button, export_button, go_to, leave_round, scoreboard, screen, share_button,
    undo_button,
};
use crate::game::input::{Action, Control};
use crate::game::services::Host;
use crate::game::state::{Page, Screen, Stage, open};
use crate::game::ui::layout::Layout;
use crate::game::ui::page::{add_page, sheet};
use crate::game::ui::widgets::{Look, button, card, grid};
use crate::game::ui::{Pressable, Shown};
use crate::game::words;

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::Paused, build);
    app.add_systems(
        Update,
        quit.run_if(in_state(Page::Paused).or_else(in_state(Page::Results)))
            .in_set(Stage::Decide),
    );
}

fn build(mut commands: Commands, layout: Res<Layout>, now: Res<State<Screen>>, host: Res<Host>) {
    let (columns, width) = if layout.short { (2, 440.0) } else { (1, 340.0) };
    let body = children![
        button(Look::PRIMARY, words::RESUME, go_to(Page::Closed)),
        (
            grid(columns, 7.0),
            children![
                undo_button(Look::INSET),
                control_button(
                    Look::INSET,
                    words::control(Control::Restart),
                    Control::Restart
                ),
                (
                    control_button(Look::INSET, words::NEW_MAZE, Control::New),
                    Shown(|world| scoreboard(world).next == Some(words::NEW_MAZE))
                ),
                share_button(Look::INSET, *host),
                (
                    export_button(Look::INSET, |world| scoreboard(world)
                        .code
                        .as_ref()?
                        .parse()
                        .ok()),
                    Shown(|world| screen(world) == Screen::Maze)
                ),
                button(Look::INSET, words::SETTINGS, go_to(Page::Settings)),
            ],
        ),
    ];
    let foot = button(
        Look::INSET,
        words::QUIT_TO_MENU,
        Pressable::after_bounce(leave_round),
    );
    commands
        .spawn(sheet(*layout, *now.get(), |world| {
            open(world, Page::Closed)
        }))
        .with_child(card(width, words::PAUSED, body, foot));
}

fn quit(mut actions: MessageReader<Action>, mut commands: Commands) {
    if actions
        .read()
        .any(|action| *action == Action::Use(Control::Quit))
    {
        commands.queue(leave_round);
    }
}
