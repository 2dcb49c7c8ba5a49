//! How much room the window gives, from a small phone to 4K.

use bevy::prelude::*;

use crate::formats::save::Settings;
use crate::game::input::InputSet;
use crate::game::services::Saved;
use crate::language::Language;

/// The windows that pages are drawn for, in logical pixels. Larger ones scale them up.
const LANDSCAPE: Vec2 = Vec2::new(1280.0, 720.0);
const PORTRAIT: Vec2 = Vec2::new(390.0, 844.0);

/// The smallest that they are drawn for, upright.
const SMALL_PHONE: Vec2 = Vec2::new(360.0, 640.0);

/// The least that anything is laid out in. In less, sizes turn negative and Bevy panics.
pub(crate) const SMALLEST: f32 = 320.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Layout>()
        .add_systems(Update, measure.in_set(InputSet::Read));
}

/// The shape of the window, and how its words are set. Pages are built anew when it changes.
#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Layout {
    pub width: Width,
    /// A phone on its side.
    pub short: bool,
    /// Lower than the pages are drawn for, as a browser on a small laptop or phone is.
    pub low: bool,
    pub upright: bool,
    pub language: Language,
    /// The percentage by which text is enlarged alone, where the window has no room to enlarge all.
    pub text_growth: u32,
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

    pub(crate) fn is_wide(self) -> bool {
        self.width == Width::Wide
    }

    /// Whether large text leaves room for fewer things side by side.
    pub(crate) fn is_cramped(self) -> bool {
        self.is_narrow() && self.text_growth > 0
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
pub(crate) fn whole_window(node: Node) -> Node {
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
#[require(Name = Name::new("board area"))]
pub(crate) struct BoardArea;

/// No scenery stands behind a node with this.
#[derive(Component, Default)]
pub(crate) struct Clearing;

/// Where the HUD counts what is collected.
#[derive(Component)]
pub(crate) struct Counter;

/// A node's place in the window, in physical pixels.
pub(crate) fn rect_of(node: &ComputedNode, transform: &UiGlobalTransform) -> Rect {
    Rect::from_center_size(transform.translation, node.size())
}

fn measure(
    window: Single<&Window>,
    mut layout: ResMut<Layout>,
    mut scale: ResMut<UiScale>,
    settings: Res<Saved<Settings>>,
) {
    let size = window.size();
    let (reference, smallest) = if size.x < size.y {
        (PORTRAIT, SMALL_PHONE)
    } else {
        (LANDSCAPE, SMALL_PHONE.yx())
    };
    // In quarters, because every size of type makes a glyph atlas. Never below 1, so that
    // a button stays large enough for a finger.
    let fitting = |window: Vec2| (((size / window).min_element() * 4.0).floor() / 4.0).max(1.0);
    let wanted = fitting(reference) * settings.text_size as f32 / 100.0;
    let factor = wanted.min(fitting(smallest));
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
        low: room.y < if room.x < 620.0 { 800.0 } else { 700.0 },
        upright: size.x < size.y,
        language: Language::current(),
        text_growth: (100.0 * (wanted / factor - 1.0)).round() as u32,
    });
}

pub(crate) fn visible_if(is_shown: bool) -> Visibility {
    [Visibility::Hidden, Visibility::Inherited][usize::from(is_shown)]
}
