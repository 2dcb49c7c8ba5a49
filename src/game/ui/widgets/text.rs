//! Text and pictures.

use bevy::prelude::*;

use super::containers::{column, row};
use crate::game::ui::Caption;
use crate::game::ui::art::Art;
use crate::game::ui::palette::Role;
use crate::game::ui::theme::Foreground;
use crate::game::ui::typefaces::BOLD;

fn words(
    caption: Caption,
    font: Handle<Font>,
    size: f32,
    role: Role,
    justify: Justify,
) -> impl Bundle {
    // A fallback is chosen by the weight.
    let weight = if font == BOLD {
        FontWeight::BOLD
    } else {
        FontWeight::NORMAL
    };
    (
        Text::default(),
        caption,
        TextFont {
            weight,
            ..TextFont::from_font_size(size).with_font(font)
        },
        TextLayout::new(justify, LineBreak::WordOrCharacter),
        Foreground(role),
    )
}

pub(crate) fn bold(caption: impl Into<Caption>, size: f32, role: Role) -> impl Bundle {
    words(caption.into(), BOLD, size, role, Justify::Center)
}

pub(crate) fn note(caption: impl Into<Caption>, size: f32) -> impl Bundle {
    words(
        caption.into(),
        Handle::default(),
        size,
        Role::SoftInk,
        Justify::Center,
    )
}

/// Sentences, whose lines all start at the left.
pub(crate) fn paragraph(caption: impl Into<Caption>, size: f32) -> impl Bundle {
    words(
        caption.into(),
        Handle::default(),
        size,
        Role::Ink,
        Justify::Left,
    )
}

pub(crate) fn picture(art: Art, width: f32, height: f32) -> impl Bundle {
    let node = Node {
        width: px(width),
        height: px(height),
        flex_shrink: 0.0,
        ..default()
    };
    (
        art,
        node,
        ImageNode::default().with_mode(NodeImageMode::Stretch),
    )
}

pub(crate) fn icon(art: Art, size: f32) -> impl Bundle {
    (picture(art, size, size), Foreground(Role::Ink))
}

/// Earned and unearned stars differ in fill, not only in colour.
pub(crate) fn star(earned: bool, size: f32) -> impl Bundle {
    let art = if earned { Art::Star } else { Art::StarUnearned };
    picture(art, size, size)
}

/// A star, and how many there are.
pub(crate) fn star_count(count: impl Into<Caption>, size: f32) -> impl Bundle {
    (
        row(5.0),
        children![
            star(true, (1.4 * size).round()),
            bold(count, size, Role::Ink)
        ],
    )
}

/// A text that is not shown, but says something of its control to a screen reader.
#[derive(Component, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Spoken {
    /// In place of the control's first text. It is also traced, if there is none.
    Name,
    /// In place of its other texts.
    Value,
}

pub(crate) fn hidden_label(caption: impl Into<Caption>) -> impl Bundle {
    spoken(Spoken::Name, caption.into())
}

pub(crate) fn hidden_value(caption: impl Into<Caption>) -> impl Bundle {
    spoken(Spoken::Value, caption.into())
}

fn spoken(part: Spoken, caption: Caption) -> impl Bundle {
    let node = Node {
        display: Display::None,
        ..default()
    };
    (part, node, Text::default(), caption)
}

/// A number under its label.
pub(crate) fn figure(label: Caption, value: Caption, size: f32) -> impl Bundle {
    (
        Node {
            min_width: px(size * 2.6),
            ..column(0.0)
        },
        children![
            bold(label, 12.0, Role::SoftInk),
            bold(value, size, Role::Ink)
        ],
    )
}
