//! The footer: a line of keys, or large buttons for a pointer.

use bevy::prelude::*;

use super::prompts::{self, Prompt, Prompts};
use super::{leave_round, scoreboard, screen};
use crate::game::input::{Action, Control};
use crate::game::state::{Page, Screen, Show};
use crate::game::ui::layout::{Layout, SMALLEST};
use crate::game::ui::page::depth;
use crate::game::ui::theme::{Fill, Ink, Role};
use crate::game::ui::widgets::{FINGER, Look, bold, note, row, tappable};
use crate::game::ui::{Lit, Pressable};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, rebuild.in_set(Show::Pages));
}

/// The footer, with what it was built from.
#[derive(Component, PartialEq)]
struct Footer(Prompts, Layout, Screen, Page);

fn press(action: Action) -> Pressable {
    match action {
        // Its key works only from the pause menu, but a button is pressed on purpose.
        Action::Use(Control::Quit) => Pressable::after_bounce(leave_round),
        _ => Pressable::doing(action),
    }
}

fn key_cap(key: String, height: f32) -> impl Bundle {
    let node = Node {
        height: px(height),
        min_width: px(height),
        padding: UiRect::horizontal(px(height / 4.0)),
        border: UiRect::all(px(1)),
        border_radius: BorderRadius::all(px(7)),
        ..row(0.0)
    };
    (
        node,
        Fill(Role::Panel),
        Ink(Role::SoftInk),
        children![bold(key, height / 2.0, Role::Ink)],
    )
}

fn spawn_key(footer: &mut ChildSpawnerCommands, prompt: Prompt) {
    let mut item = footer.spawn((
        Node {
            height: px(FINGER),
            ..row(8.0)
        },
        children![key_cap(prompt.key, 28.0), note(prompt.label, 15.0)],
    ));
    if let Some(action) = prompt.action {
        item.insert(press(action));
    }
}

fn spawn_button(footer: &mut ChildSpawnerCommands, prompt: Prompt, layout: Layout) {
    let Some(action) = prompt.action else { return };
    let look = if layout.is_narrow() {
        Look::ROUND.sized(percent(30), layout.footer_height() - 22.0, 15.0)
    } else {
        Look::ROUND.sized(px(150), FINGER, 17.0)
    };
    let look = Look {
        height: look.height.max(FINGER),
        ..look
    };
    let (is_hint, is_play) = (
        action == Action::Use(Control::Hint),
        action == Action::Use(Control::Pause),
    );
    // Beside a short label there is room for the name of a one-letter key.
    let cap = ((1..=2).contains(&prompt.key.len()) && prompt.label.len() < 8)
        .then(|| key_cap(prompt.key, 22.0));
    let content = Children::spawn((SpawnIter(cap.into_iter()), Spawn(look.label(prompt.label))));
    footer.spawn((
        tappable(look, press(action), content),
        Lit::when(move |world| is_play || (is_hint && scoreboard(world).hint_on)),
    ));
}

fn rebuild(world: &World, old: Query<(Entity, &Footer)>, mut commands: Commands) {
    let (layout, page) = (
        *world.resource::<Layout>(),
        *world.resource::<State<Page>>().get(),
    );
    let wanted = Footer(prompts::current(world), layout, screen(world), page);
    if let Ok((entity, shown)) = old.single() {
        if *shown == wanted {
            return;
        }
        commands.entity(entity).despawn();
    }
    let Prompts { as_buttons, items } = wanted.0.clone();
    let node = Node {
        position_type: PositionType::Absolute,
        bottom: px(0),
        width: percent(100),
        min_width: px(SMALLEST),
        height: px(layout.footer_height()),
        ..row(if as_buttons { 10.0 } else { 24.0 })
    };
    // It hides the board that scrolls under it. With nothing to say it lies under the page.
    let ground = if (wanted.2 == Screen::Menu && page != Page::Entry) || page == Page::Replay {
        Role::Nothing
    } else {
        Role::Ground
    };
    let depth = if items.is_empty() {
        depth::HUD
    } else {
        depth::FOOTER
    };
    commands
        .spawn((wanted, node, depth, Fill(ground)))
        .with_children(|footer| {
            for prompt in items {
                if as_buttons {
                    spawn_button(footer, prompt, layout);
                } else {
                    spawn_key(footer, prompt);
                }
            }
        });
}
