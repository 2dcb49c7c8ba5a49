//! The footer: a line of keys, or large buttons for a pointer.

use bevy::ui_widgets::Button;

use super::lookups::{page, scoreboard, screen};
use super::prompts::{self, Prompt, Prompts};
use crate::game::board::BoardMask;
use crate::game::prelude::*;
use crate::game::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, rebuild.in_set(PresentSet::Pages));
}

/// The footer, with what it was built from.
#[derive(Component, PartialEq)]
struct Footer(Prompts, Layout, Screen, Page);

fn give_action(button: &mut EntityCommands, action: Action) {
    match action {
        // Its key works only from the pause menu, but a button is pressed on purpose.
        Action::Use(Control::Quit) => button.insert(leaves_round()),
        _ => button.insert(performs(action)),
    };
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
        Background(Role::Panel),
        Foreground(Role::SoftInk),
        children![bold(key, height / 2.0, Role::Ink)],
    )
}

fn spawn_key(footer: &mut ChildSpawnerCommands, prompt: Prompt) {
    let mut item = footer.spawn((
        Node {
            height: px(FINGER),
            ..row(8.0)
        },
        children![
            key_cap(prompt.key.clone(), 28.0),
            note(prompt.label, 15.0),
            hidden_label(prompt.label),
            hidden_value(prompt.key)
        ],
    ));
    if let Some(action) = prompt.action {
        give_action(item.insert((Button, Pickable::default())), action);
    }
}

fn spawn_button(footer: &mut ChildSpawnerCommands, prompt: Prompt, layout: Layout, count: usize) {
    let Some(action) = prompt.action else { return };
    let (height, is_crowded) = (layout.footer_height() - 22.0, count > 3);
    let style = match (layout.is_narrow(), is_crowded) {
        (true, true) => ButtonStyle::ROUND.sized(percent(90.0 / count as f32), height, 14.0),
        (true, false) => ButtonStyle::ROUND.sized(percent(30), height, 15.0),
        (false, true) => ButtonStyle::ROUND.sized(px(112), FINGER, 17.0),
        (false, false) => ButtonStyle::ROUND.sized(px(150), FINGER, 17.0),
    };
    let style = ButtonStyle {
        height: style.height.max(FINGER),
        ..style
    };
    let (is_hint, is_play) = (
        action == Action::Use(Control::Hint),
        action == Action::Use(Control::Pause),
    );
    // Beside a short label there is room for the name of a one-letter key.
    let cap = ((1..=2).contains(&prompt.key.len()) && prompt.label.len() < 8 && !is_crowded)
        .then(|| key_cap(prompt.key.clone(), 22.0));
    let content = Children::spawn((
        SpawnIter(cap.into_iter()),
        Spawn(style.label(prompt.label)),
        Spawn(hidden_label(prompt.label)),
        Spawn(hidden_value(prompt.key)),
    ));
    let is_lit = Lit::when(move |world| {
        (is_play && screen(world) == Screen::Lab) || (is_hint && scoreboard(world).hint_on)
    });
    give_action(&mut footer.spawn(tappable(style, is_lit, content)), action);
}

fn rebuild(world: &World, old: Query<(Entity, &Footer)>, mut commands: Commands) {
    let (layout, page) = (*world.resource::<Layout>(), page(world));
    let wanted = Footer(prompts::current(world), layout, screen(world), page);
    if let Ok((entity, shown)) = old.single() {
        if *shown == wanted {
            return;
        }
        commands.entity(entity).despawn();
    }
    let Prompts { as_buttons, items } = wanted.0.clone();
    let (is_on_map, is_empty) = (page == Page::Journey, items.is_empty());
    let node = Node {
        position_type: PositionType::Absolute,
        bottom: px(0),
        width: percent(100),
        min_width: px(SMALLEST),
        height: px(layout.footer_height() - if is_on_map { 12.0 } else { 0.0 }),
        ..row(match (as_buttons, items.len()) {
            (true, 4..) => 6.0,
            (true, _) => 10.0,
            (false, _) => 24.0,
        })
    };
    // With nothing to say it lies under the page.
    let depth = if is_empty { depth::HUD } else { depth::FOOTER };
    let mut footer = commands.spawn((wanted, node, depth));
    match (is_on_map, is_empty) {
        (true, false) => _ = footer.insert(Background(Role::Panel)),
        (false, false) => _ = footer.insert(BoardMask),
        (_, true) => {}
    }
    footer.with_children(|footer| {
        let count = items.len();
        for prompt in items {
            if as_buttons {
                spawn_button(footer, prompt, layout, count);
            } else {
                spawn_key(footer, prompt);
            }
        }
    });
}
