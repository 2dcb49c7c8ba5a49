//! Buttons. An `action` is a bundle with an observer, as those in [`crate::game::ui::actions`] are.

use bevy::prelude::*;
use bevy::ui::auto_directional_navigation::AutoDirectionalNavigation;
use bevy::ui_widgets::Button;

use super::containers::row;
use super::text::bold;
use crate::game::ui::Caption;
use crate::game::ui::bounce::ButtonBody;
use crate::game::ui::palette::Role;
use crate::game::ui::theme::Background;

/// The least that a finger can hit with ease, in logical pixels.
pub(crate) const FINGER: f32 = 44.0;

/// A button's colours and size.
#[derive(Clone, Copy)]
pub(crate) struct ButtonStyle {
    pub face: Role,
    pub width: Val,
    pub height: f32,
    pub type_size: f32,
    /// The darker edge under the face.
    pub lip: f32,
    /// The most that the corners are rounded.
    pub radius: f32,
}

impl ButtonStyle {
    /// On the ground.
    pub(crate) const PLAIN: Self = Self {
        face: Role::Panel,
        width: Val::Percent(100.0),
        height: 48.0,
        type_size: 17.0,
        lip: 4.0,
        radius: 42.0,
    };
    /// On a card.
    pub(crate) const INSET: Self = Self {
        face: Role::Inset,
        ..Self::PLAIN
    };
    /// The one to press next.
    pub(crate) const PRIMARY: Self = Self {
        face: Role::Accent,
        type_size: 19.0,
        ..Self::PLAIN
    };
    /// In the HUD.
    pub(crate) const ROUND: Self = Self {
        width: Val::Px(FINGER),
        height: FINGER,
        lip: 0.0,
        ..Self::PLAIN
    };

    pub(crate) const fn sized(self, width: Val, height: f32, type_size: f32) -> Self {
        let lip = if self.lip > 0.0 { height / 11.0 } else { 0.0 };
        Self {
            width,
            height,
            type_size,
            lip,
            ..self
        }
    }

    pub(crate) const fn with_type_size(self, type_size: f32) -> Self {
        Self { type_size, ..self }
    }

    pub(crate) fn label(self, caption: impl Into<Caption>) -> impl Bundle {
        let role = match self.face {
            Role::Accent => Role::OnAccent,
            Role::Star => Role::OnStar,
            _ => Role::Ink,
        };
        bold(caption, self.type_size, role)
    }
}

/// What a button or a switch looks like, around a bundle of `children!`.
pub(super) fn shape(style: ButtonStyle, content: impl Bundle) -> impl Bundle {
    let lip = style.lip.round();
    let (ring, gap) = if style.type_size > 24.0 {
        (4, 5)
    } else {
        (3, 1)
    };
    let filling = Node {
        width: percent(100),
        height: percent(100),
        border_radius: BorderRadius::all(px(style.radius.min((style.height - lip) / 2.0))),
        ..row(8.0)
    };
    (
        Node {
            width: style.width,
            height: px(style.height),
            flex_shrink: 0.0,
            ..default()
        },
        Pickable::default(),
        children![(
            ButtonBody,
            Node {
                padding: UiRect::bottom(px(lip)),
                ..filling.clone()
            },
            Background(match style.face {
                face if lip == 0.0 => face,
                Role::Accent => Role::AccentLip,
                Role::Star => Role::StarLip,
                Role::Locked => Role::LockedLip,
                _ => Role::Lip,
            }),
            Outline::new(px(ring), px(gap), Color::NONE),
            children![(filling, Background(style.face), content)],
        )],
    )
}

/// A button for the pointer alone.
pub(crate) fn tappable(
    style: ButtonStyle,
    action: impl Bundle,
    content: impl Bundle,
) -> impl Bundle {
    (Button, action, shape(style, content))
}

/// A button on a page, which can take the focus.
pub(crate) fn focusable(
    style: ButtonStyle,
    action: impl Bundle,
    content: impl Bundle,
) -> impl Bundle {
    (
        tappable(style, action, content),
        AutoDirectionalNavigation::default(),
    )
}

pub(crate) fn button(
    style: ButtonStyle,
    caption: impl Into<Caption>,
    action: impl Bundle,
) -> impl Bundle {
    focusable(style, action, children![style.label(caption)])
}
