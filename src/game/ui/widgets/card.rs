//! The panel that most pages are, and the part of it that scrolls.

use bevy::prelude::*;
use bevy::ui_widgets::{ControlOrientation, ScrollArea, Scrollbar, ScrollbarThumb};

use super::containers::{column, grid, row};
use super::text::bold;
use crate::game::ui::layout::Clearing;
use crate::game::ui::palette::Role;
use crate::game::ui::theme::Background;
use crate::game::ui::{Caption, DropIn};

/// It drops in at once, unless it is given a [`DropIn`] of its own.
#[derive(Component)]
#[require(Clearing, DropIn = DropIn(-0.12))]
struct Card;

/// A column that scrolls if it must. Its bar lies just outside its right edge.
pub(crate) fn scroller(gap: f32, content: impl Bundle) -> impl Bundle {
    let frame = Node {
        width: percent(100),
        min_height: px(0),
        flex_grow: 1.0,
        flex_shrink: 1.0,
        ..column(0.0)
    };
    // The padding is room for the focus ring.
    let area = Node {
        row_gap: px(gap),
        padding: UiRect::all(px(6)),
        justify_content: JustifyContent::Start,
        overflow: Overflow::scroll_y(),
        ..frame.clone()
    };
    let bar = Node {
        position_type: PositionType::Absolute,
        right: px(-6),
        width: px(5),
        height: percent(100),
        ..default()
    };
    let thumb = ScrollbarThumb {
        border_radius: BorderRadius::MAX,
        ..default()
    };
    let parts = SpawnWith(move |frame: &mut ChildSpawner| {
        let area = frame
            .spawn((ScrollArea, Pickable::default(), area, content))
            .id();
        frame.spawn((
            Scrollbar::new(area, ControlOrientation::Vertical, 24.0),
            bar,
            Visibility::Hidden,
            children![(thumb, Pickable::default(), Background(Role::SoftInk))],
        ));
    });
    (frame, Children::spawn(parts))
}

pub(crate) fn heading(caption: impl Into<Caption>) -> impl Bundle {
    let node = Node {
        padding: UiRect::all(px(4)),
        max_width: percent(100),
        ..row(0.0)
    };
    (node, children![bold(caption, 26.0, Role::Ink)])
}

/// A panel with a heading, a `body` that scrolls, and a `foot` of equal columns that stays in view.
/// Both are bundles of `children!`.
pub(crate) fn card(
    width: f32,
    title: impl Into<Caption>,
    body: impl Bundle,
    foot: impl Bundle,
) -> impl Bundle {
    card_under(width, heading(title), body, foot)
}

/// A [`card`] with more than a heading in its `head`, which also stays in view.
pub(crate) fn card_under(
    width: f32,
    head: impl Bundle,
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
    let below = Node {
        padding: UiRect::all(px(6)),
        grid_auto_flow: GridAutoFlow::Column,
        grid_auto_columns: GridTrack::flex(1.0),
        ..grid(1, 7.0)
    };
    (
        node,
        Background(Role::Panel),
        Card,
        children![head, scroller(7.0, body), (below, foot)],
    )
}
