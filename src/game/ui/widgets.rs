//! Widgets: functions that return bundles.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::ui::auto_directional_navigation::AutoDirectionalNavigation;

use super::art::Art;
use super::bounce::Body;
use super::focus::Adjustable;
use super::layout::{Layout, whole_window};
use super::scroll::{Scroller, Thumb};
use super::theme::{BOLD, Fill, Ink, Role};
use super::{Caption, DropIn, Pressable};

/// The least that a finger can hit with ease, in logical pixels.
pub(crate) const FINGER: f32 = 44.0;

fn words(caption: Caption, font: Handle<Font>, size: f32, role: Role) -> impl Bundle {
    (
        Text::default(),
        caption,
        TextFont::from_font_size(size).with_font(font),
        TextLayout::new(Justify::Center, LineBreak::WordOrCharacter),
        Ink(role),
    )
}

pub(crate) fn bold(caption: impl Into<Caption>, size: f32, role: Role) -> impl Bundle {
    words(caption.into(), BOLD, size, role)
}

pub(crate) fn note(caption: impl Into<Caption>, size: f32) -> impl Bundle {
    words(caption.into(), Handle::default(), size, Role::SoftInk)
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
    (picture(art, size, size), Ink(Role::Ink))
}

/// Earned and unearned stars differ in fill, not only in colour.
pub(crate) fn star(earned: bool, size: f32) -> impl Bundle {
    picture(
        if earned { Art::Star } else { Art::StarUnearned },
        size,
        size,
    )
}

/// A row whose items are centred both ways.
pub(crate) fn row(gap: f32) -> Node {
    Node {
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        column_gap: px(gap),
        row_gap: px(gap),
        flex_shrink: 0.0,
        ..default()
    }
}

pub(crate) fn column(gap: f32) -> Node {
    Node {
        flex_direction: FlexDirection::Column,
        ..row(gap)
    }
}

/// Equal columns across the whole width.
pub(crate) fn grid(columns: u16, gap: f32) -> Node {
    Node {
        display: Display::Grid,
        width: percent(100),
        grid_template_columns: RepeatedGridTrack::flex(columns, 1.0),
        column_gap: px(gap),
        row_gap: px(gap),
        flex_shrink: 0.0,
        ..default()
    }
}

/// A rounded strip that holds a row.
pub(crate) fn pill(height: f32, padding: f32, gap: f32) -> impl Bundle {
    let node = Node {
        height: px(height),
        padding: UiRect::horizontal(px(padding)),
        border_radius: BorderRadius::MAX,
        ..row(gap)
    };
    (node, Fill(Role::Panel))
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

/// A button's colours and size.
#[derive(Clone, Copy)]
pub(crate) struct Look {
    pub face: Role,
    pub width: Val,
    pub height: f32,
    pub type_size: f32,
    /// The darker edge under the face.
    pub lip: f32,
    /// The most that the corners are rounded.
    pub radius: f32,
}

impl Look {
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

    pub(crate) fn label(self, caption: impl Into<Caption>) -> impl Bundle {
        let role = if self.face == Role::Accent {
            Role::OnAccent
        } else {
            Role::Ink
        };
        bold(caption, self.type_size, role)
    }
}

/// A button for the pointer alone, around a bundle of `children!`.
pub(crate) fn tappable(look: Look, press: Pressable, content: impl Bundle) -> impl Bundle {
    let lip = look.lip.round();
    let (ring, gap) = if look.type_size > 24.0 {
        (4, 5)
    } else {
        (3, 1)
    };
    let filling = Node {
        width: percent(100),
        height: percent(100),
        border_radius: BorderRadius::all(px(look.radius.min((look.height - lip) / 2.0))),
        ..row(8.0)
    };
    (
        Node {
            width: look.width,
            height: px(look.height),
            flex_shrink: 0.0,
            ..default()
        },
        press,
        children![(
            Body,
            Node {
                padding: UiRect::bottom(px(lip)),
                ..filling.clone()
            },
            Fill(match look.face {
                face if lip == 0.0 => face,
                Role::Accent => Role::AccentLip,
                _ => Role::Lip,
            }),
            Outline::new(px(ring), px(gap), Color::NONE),
            children![(filling, Fill(look.face), content)],
        )],
    )
}

/// A button on a page, which can take the focus.
pub(crate) fn focusable(look: Look, press: Pressable, content: impl Bundle) -> impl Bundle {
    (
        tappable(look, press, content),
        AutoDirectionalNavigation::default(),
    )
}

pub(crate) fn button(look: Look, caption: impl Into<Caption>, press: Pressable) -> impl Bundle {
    focusable(look, press, children![look.label(caption)])
}

/// A name on the left of a row, with room to push the rest to the right.
fn row_name(name: &'static str, size: f32) -> impl Bundle {
    (
        Node {
            flex_grow: 1.0,
            flex_shrink: 0.0,
            margin: UiRect::left(px(16)),
            ..default()
        },
        children![bold(name, size, Role::Ink)],
    )
}

/// A named value, with a press that changes it.
pub(crate) fn field(name: &'static str, value: Caption, press: Pressable) -> impl Bundle {
    let value = (
        Node {
            margin: UiRect::right(px(16)),
            min_width: px(0),
            ..default()
        },
        children![note(value, 14.0)],
    );
    focusable(Look::INSET, press, children![row_name(name, 15.0), value])
}

/// A named value between two arrows. Without a `press` of its own, a press is a step forward.
pub(crate) fn stepper(
    name: &'static str,
    value: Caption,
    adjust: impl Fn(&mut World, i32) + Send + Sync + 'static,
    press: Option<Pressable>,
) -> impl Bundle {
    let adjust = Adjustable(Arc::new(adjust));
    let step = |by| {
        let adjust = adjust.0.clone();
        Pressable::at_once(move |world| adjust(world, by))
    };
    let arrow = |art, by| {
        (
            Node {
                width: px(FINGER),
                height: px(FINGER),
                ..row(0.0)
            },
            step(by),
            children![icon(art, 18.0)],
        )
    };
    let content = children![
        row_name(name, 15.0),
        arrow(Art::Left, -1),
        (
            Node {
                width: px(112),
                margin: UiRect::horizontal(px(-10)),
                ..row(0.0)
            },
            children![bold(value, 15.0, Role::Ink)]
        ),
        arrow(Art::Right, 1),
    ];
    (
        focusable(Look::INSET, press.unwrap_or_else(|| step(1)), content),
        adjust,
    )
}

/// The whole window above the footer, as a stack of strips.
pub(crate) fn above_footer(layout: Layout) -> Node {
    Node {
        padding: UiRect::bottom(px(layout.footer_height())),
        flex_direction: FlexDirection::Column,
        ..whole_window(default())
    }
}

/// The whole window above the footer, with its content centred.
pub(crate) fn backdrop(layout: Layout) -> Node {
    Node {
        position_type: PositionType::Absolute,
        padding: UiRect::all(px(8)).with_bottom(px(if layout.is_narrow() {
            8.0
        } else {
            layout.footer_height()
        })),
        ..whole_window(column(8.0))
    }
}

/// A column that scrolls if it must, with room at its edges for the focus ring.
pub(crate) fn scroller(gap: f32, content: impl Bundle) -> impl Bundle {
    let node = Node {
        width: percent(100),
        min_height: px(0),
        flex_shrink: 1.0,
        padding: UiRect::all(px(6)),
        justify_content: JustifyContent::Start,
        overflow: Overflow::scroll_y(),
        ..column(gap)
    };
    (Scroller, node, content)
}

/// A panel with a heading, a `body` that scrolls, and a `foot` that stays in view.
pub(crate) fn card(
    width: f32,
    heading: impl Into<Caption>,
    body: impl Bundle,
    foot: impl Bundle,
) -> impl Bundle {
    let node = Node {
        width: px(width),
        max_width: percent(100),
        max_height: percent(100),
        min_height: px(0),
        flex_shrink: 1.0,
        padding: UiRect::all(px(10)),
        border_radius: BorderRadius::all(px(26)),
        ..column(2.0)
    };
    let thumb = Node {
        position_type: PositionType::Absolute,
        right: px(5),
        width: px(4),
        border_radius: BorderRadius::MAX,
        ..default()
    };
    (
        node,
        Fill(Role::Panel),
        DropIn(-0.12),
        children![
            (
                Node {
                    padding: UiRect::all(px(4)),
                    ..row(0.0)
                },
                children![bold(heading, 26.0, Role::Ink)]
            ),
            scroller(7.0, body),
            (Thumb, thumb, Fill(Role::SoftInk)),
            (
                Node {
                    width: percent(100),
                    padding: UiRect::all(px(6)),
                    ..column(8.0)
                },
                children![foot]
            ),
        ],
    )
}

/// The item `by` places after `current` in `all`, round and round.
pub(crate) fn cycle<T: Copy + PartialEq>(all: &[T], current: T, by: i32) -> T {
    let index = all.iter().position(|&item| item == current).unwrap_or(0);
    all[(index as i32 + by.signum()).rem_euclid(all.len() as i32) as usize]
}
