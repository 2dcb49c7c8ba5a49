//! The rows of a form: a name on the left and a value on the right.

use bevy::prelude::*;
use bevy::ui::auto_directional_navigation::AutoDirectionalNavigation;
use bevy::ui_widgets::{Button, Checkbox};

use super::button::{ButtonStyle, FINGER, focusable, shape};
use super::containers::row;
use super::text::{bold, icon, note};
use crate::game::ui::art::Art;
use crate::game::ui::live::live;
use crate::game::ui::palette::Role;
use crate::game::ui::stepping::{Stepper, StepsBy};
use crate::game::ui::text_size::GrowsWithText;
use crate::game::ui::{Caption, Lit};
use crate::game::words;

fn row_name(name: &'static str) -> impl Bundle {
    let node = Node {
        flex_grow: 1.0,
        flex_shrink: 0.0,
        margin: UiRect::left(px(16)),
        ..default()
    };
    (node, children![bold(name, 15.0, Role::Ink)])
}

fn name_and_value(name: &'static str, value: Caption) -> impl Bundle {
    let node = Node {
        margin: UiRect::right(px(16)),
        min_width: px(0),
        ..default()
    };
    children![row_name(name), (node, children![note(value, 14.0)])]
}

/// A value that a press changes.
pub(crate) fn field(name: &'static str, value: Caption, action: impl Bundle) -> impl Bundle {
    focusable(ButtonStyle::INSET, action, name_and_value(name, value))
}

/// It shows On or Off. Its `action` observes `ValueChange<bool>`.
pub(crate) fn switch(
    name: &'static str,
    is_on: impl Fn(&World) -> bool + Copy + Send + Sync + 'static,
    action: impl Bundle,
) -> impl Bundle {
    let value = live(move |world| words::on_off(is_on(world)));
    (
        (Checkbox, Lit::when(is_on), action),
        AutoDirectionalNavigation::default(),
        shape(ButtonStyle::INSET, name_and_value(name, value)),
    )
}

/// A value between two arrows. Its `action` observes `Adjust`, and a press is a step forward.
pub(crate) fn stepper(name: &'static str, value: Caption, action: impl Bundle) -> impl Bundle {
    number_field(name, value, (action, StepsBy(1)))
}

/// A [`stepper`] whose `action` has its own use for a press.
pub(crate) fn number_field(name: &'static str, value: Caption, action: impl Bundle) -> impl Bundle {
    let arrow = |art, by| {
        let node = Node {
            width: px(FINGER),
            height: px(FINGER),
            ..row(0.0)
        };
        (
            Button,
            Pickable::default(),
            StepsBy(by),
            node,
            children![icon(art, 18.0)],
        )
    };
    let between = Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        min_width: px(0),
        margin: UiRect::horizontal(px(-10)),
        ..row(0.0)
    };
    // With large text, the three go under the name together.
    let value = children![
        arrow(Art::Left, -1),
        (between, children![bold(value, 15.0, Role::Ink)]),
        arrow(Art::Right, 1),
    ];
    let together = Node {
        width: px(196),
        ..row(8.0)
    };
    let content = children![row_name(name), (together, GrowsWithText, value)];
    focusable(ButtonStyle::INSET, (Stepper, action), content)
}

/// The item `by` places after `current` in `all`, round and round.
pub(crate) fn cycle<T: Copy + PartialEq>(all: &[T], current: T, by: i32) -> T {
    let index = all.iter().position(|&item| item == current).unwrap_or(0);
    all[(index as i32 + by.signum()).rem_euclid(all.len() as i32) as usize]
}

/// As [`cycle`], with `None` before the first.
pub(crate) fn cycle_or_none<T: Copy + PartialEq>(
    all: impl IntoIterator<Item = T>,
    current: Option<T>,
    by: i32,
) -> Option<T> {
    let all: Vec<_> = [None]
        .into_iter()
        .chain(all.into_iter().map(Some))
        .collect();
    cycle(&all, current, by)
}
