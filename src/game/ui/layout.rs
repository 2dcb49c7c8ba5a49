//! How much room the window gives, from a small phone to 4K.

use bevy::prelude::*;

use crate::game::input::Intake;

/// The windows that pages are drawn for, in logical pixels. Larger ones scale them up.
const LANDSCAPE: Vec2 = Vec2::new(1280.0, 720.0);
const PORTRAIT: Vec2 = Vec2::new(390.0, 844.0);

/// The least that anything is laid out in. In less, sizes turn negative and Bevy panics.
pub(crate) const SMALLEST: f32 = 320.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Layout>()
        .add_systems(Update, measure.in_set(Intake::Read));
}

/// The shape of the window. Pages are built anew when it changes.
#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Layout {
    pub width: Width,
    /// A phone on its side.
    pub short: bool,
    /// Lower than the pages are drawn for, as a browser on a small laptop is.
    pub low: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Width {
    /// A phone held upright.
    Narrow,
    Medium,
    #[default]
    Wide,
}

impl Layout {
    pub(crate) fn is_narrow(self) -> bool {
        self.width == Width::Narrow
    }

    pub(crate) fn footer_height(self) -> f32 {
        match (self.short, self.width) {
            (true, _) => 52.0,
            (_, Width::Narrow) => 76.0,
            _ => 64.0,
        }
    }
}

/// Has a root fill the window. A tiny one crops it.
pub(super) fn whole_window(node: Node) -> Node {
    Node {
        width: percent(100),
        height: percent(100),
        min_width: px(SMALLEST),
        min_height: px(SMALLEST),
        ..node
    }
}

/// Where the board is drawn, while a node with this is up. Otherwise it fills the window.
#[derive(Component)]
pub(crate) struct BoardArea;

/// A node's place in the window, in physical pixels.
pub(crate) fn rect_of(node: &ComputedNode, transform: &UiGlobalTransform) -> Rect {
    Rect::from_center_size(transform.translation, node.size())
}

fn measure(window: Single<&Window>, mut layout: ResMut<Layout>, mut scale: ResMut<UiScale>) {
    let size = window.size();
    let reference = if size.x < size.y { PORTRAIT } else { LANDSCAPE };
    // In quarters, because every size of type makes a glyph atlas. Never below 1, so that
    // a button stays large enough for a finger.
    let factor = (((size / reference).min_element() * 4.0).floor() / 4.0).max(1.0);
    if factor.to_bits() != scale.0.to_bits() {
        scale.0 = factor;
    }
    let room = size / factor;
    layout.set_if_neq(Layout {
        width: match room.x {
            ..620.0 => Width::Narrow,
            ..1100.0 => Width::Medium,
            _ => Width::Wide,
        },
        short: room.y < 600.0,
        low: room.y < 700.0,
    });
}
