//! The page that rebinds keys and pad buttons.

use bevy::prelude::*;

use super::{change_settings, go_to, settings};
use crate::game::input::{Action, Control, Listening, Stroke};
use crate::game::services::{Notice, Saved};
use crate::game::state::{Page, Screen, Show, Stage, open};
use crate::game::ui::layout::{Layout, Width};
use crate::game::ui::page::{add_page, sheet};
use crate::game::ui::widgets::{Look, button, card, field, grid, note};
use crate::game::ui::{Lit, Pressable, live};
use crate::game::words;

pub(super) fn plugin(app: &mut App) {
    add_page(app, Page::Controls, build);
    app.init_resource::<Rebinding>()
        .add_systems(
            OnExit(Page::Controls),
            |mut rebinding: ResMut<Rebinding>| rebinding.0 = None,
        )
        .add_systems(
            Update,
            capture
                .run_if(resource_equals(Listening::Capture))
                .in_set(Stage::Decide),
        )
        .add_systems(
            Update,
            listen
                .run_if(resource_changed::<Rebinding>)
                .in_set(Show::Scene),
        );
}

/// The control that waits for its new key or button.
#[derive(Resource, Default)]
struct Rebinding(Option<Control>);

fn binding(control: Control) -> impl Bundle {
    let waits = move |world: &World| world.resource::<Rebinding>().0 == Some(control);
    let value = live(move |world| {
        let settings = settings(world);
        if waits(world) {
            words::PRESS_ONE.into()
        } else {
            words::bindings(control.key(settings), control.button(settings))
        }
    });
    let press =
        Pressable::at_once(move |world| world.resource_mut::<Rebinding>().0 = Some(control));
    (
        field(words::control(control), value, press),
        Lit::when(waits),
    )
}

fn reset(world: &mut World) {
    change_settings(world, |settings| {
        settings.keys.clear();
        settings.buttons.clear();
    });
    world.write_message(Notice(words::CONTROLS_RESET.into()));
}

fn build(mut commands: Commands, layout: Res<Layout>, screen: Res<State<Screen>>) {
    let (columns, width) = match layout.width {
        Width::Narrow => (1, 420.0),
        Width::Medium => (2, 600.0),
        Width::Wide => (3, 840.0),
    };
    let body = children![
        note(words::REBIND_HELP, 15.0),
        (
            grid(columns, 7.0),
            Children::spawn(SpawnIter(Control::all().map(binding)))
        ),
    ];
    let foot = (
        grid(2, 7.0),
        children![
            button(Look::INSET, words::RESET, Pressable::at_once(reset)),
            button(Look::PRIMARY, words::DONE, go_to(Page::Settings)),
        ],
    );
    commands
        .spawn(sheet(*layout, *screen.get(), |world| {
            open(world, Page::Settings)
        }))
        .with_child(card(width, words::CONTROLS, body, foot));
}

fn listen(rebinding: Res<Rebinding>, mut listening: ResMut<Listening>) {
    *listening = if rebinding.0.is_some() {
        Listening::Capture
    } else {
        Listening::Controls
    };
}

fn capture(
    mut actions: MessageReader<Action>,
    mut rebinding: ResMut<Rebinding>,
    mut saved: ResMut<Saved>,
    mut notices: MessageWriter<Notice>,
) {
    for action in actions.read() {
        match (action, rebinding.0) {
            (Action::Move(_, Stroke::Repeat(_)), _) => continue,
            (Action::Captured(binding), Some(control)) => {
                control.rebind(binding, &mut saved.settings)
            }
            (Action::Move(..) | Action::Confirm | Action::Erase, Some(_)) => {
                _ = notices.write(Notice(words::FIXED_KEYS.into()))
            }
            _ => {}
        }
        rebinding.0 = None;
    }
}
