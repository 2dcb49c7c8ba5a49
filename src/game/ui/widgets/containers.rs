//! Nodes that lay out other nodes.

use bevy::prelude::*;

use crate::game::ui::layout::{Layout, whole_window};
use crate::game::ui::palette::Role;
use crate::game::ui::theme::Background;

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

/// A [`column()`] across the whole width.
pub(crate) fn wide_column(gap: f32) -> Node {
    Node {
        width: percent(100),
        ..column(gap)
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

/// Takes the room that is left over in a column.
pub(crate) fn filler() -> Node {
    Node {
        flex_grow: 1.0,
        width: percent(100),
        ..default()
    }
}

/// A child for each of these.
pub(crate) fn each<B: Bundle, I: IntoIterator<Item = B>>(children: I) -> impl Bundle + use<B, I> {
    Children::spawn(SpawnIter(Vec::from_iter(children).into_iter()))
}

/// A rounded strip that holds a row.
pub(crate) fn pill(height: f32, padding: f32, gap: f32) -> impl Bundle {
    let node = Node {
        height: px(height),
        padding: UiRect::horizontal(px(padding)),
        border_radius: BorderRadius::MAX,
        ..row(gap)
    };
    (node, Background(Role::Panel))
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

/// A page's root, and the node for a preview beside its card. On a phone that stands above, `height` high.
pub(crate) fn form_beside_preview(layout: Layout, height: Val) -> (Node, Node) {
    let stacked = layout.is_narrow() && !layout.short;
    let margin = if layout.short || stacked { 8.0 } else { 28.0 };
    let mut root = backdrop(layout);
    root.flex_direction = if stacked {
        FlexDirection::ColumnReverse
    } else {
        FlexDirection::Row
    };
    (root.column_gap, root.padding.left, root.padding.right) = (px(margin), px(margin), px(margin));
    let preview = Node {
        flex_grow: 1.0,
        min_height: height,
        min_width: px(120),
        align_self: AlignSelf::Stretch,
        margin: UiRect::vertical(px(if stacked { 0.0 } else { margin })),
        ..column(0.0)
    };
    (root, preview)
}
