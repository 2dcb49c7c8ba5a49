//! The room that the board and the pages leave for scenery.

use crate::formats::save::Land;
use crate::game::board::camera::update_view;
use crate::game::board::{Board, View};
use crate::game::prelude::*;
use crate::game::ui::RestingPlaces;
use crate::game::ui::layout::Clearing;
use crate::game::ui::theme::BoardLook;
use crate::rules::Lattice;

/// UI pixels that are kept free round the board and a clearing.
const MARGIN: f32 = 10.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Backdrop>()
        .init_resource::<Occupied>()
        .add_systems(
            Update,
            measure.after(update_view).in_set(PresentSet::Camera),
        );
}

/// What the scenery is made from. None where there is to be none.
#[derive(Resource, Default, PartialEq)]
pub(super) struct Backdrop(pub Option<Landscape>);

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Landscape {
    pub land: Land,
    pub seed: u64,
    /// The window in UI pixels, and the physical pixels to one of those.
    pub size: Vec2,
    pub scale: f32,
}

/// What scenery keeps away from, in UI pixels.
#[derive(Resource, Default, PartialEq)]
pub(super) struct Occupied {
    rectangles: Vec<Rect>,
    /// A round board's middle and radius.
    disc: Option<(Vec2, f32)>,
}

impl Occupied {
    /// From an area to the nearest obstacle. It is 0 where they touch.
    pub(super) fn distance(&self, area: Rect) -> f32 {
        let gap = |other: &Rect| {
            (other.min - area.max)
                .max(area.min - other.max)
                .max(Vec2::ZERO)
                .length()
        };
        let disc = self
            .disc
            .map(|(middle, radius)| (gap(&Rect::from_corners(middle, middle)) - radius).max(0.0));
        self.rectangles
            .iter()
            .map(gap)
            .chain(disc)
            .fold(f32::MAX, f32::min)
    }
}

fn measure(
    (mut backdrop, mut occupied): (ResMut<Backdrop>, ResMut<Occupied>),
    (screen, page): (Res<State<Screen>>, Res<State<Page>>),
    (theme, look, view): (Res<Theme>, Res<BoardLook>, Res<View>),
    (window, ui_scale): (Single<&Window>, Res<UiScale>),
    board: Option<Single<&Board>>,
    (clearings, places): (Query<(Entity, Ref<Clearing>)>, RestingPlaces),
) {
    let scale = window.scale_factor() * ui_scale.0;
    // The Lab fills the window, and so do the map and a board that is not seen whole.
    let is_shown = *screen.get() != Screen::Lab
        && *page.get() != Page::Journey
        && view.is_whole()
        && !theme.high_contrast;
    // New nodes have no size until the next frame, nor has a new board.
    let is_settling = clearings.iter().any(|clearing| clearing.1.is_added())
        || (view.is_blank() && *screen.get() != Screen::Menu);
    if is_settling && is_shown {
        return;
    }
    backdrop.set_if_neq(Backdrop(is_shown.then(|| Landscape {
        land: theme.land,
        seed: look.seed * u64::from(*screen.get() != Screen::Menu),
        size: window.physical_size().as_vec2() / scale,
        scale,
    })));
    let in_ui = |area: Rect| Rect::from_corners(area.min / scale, area.max / scale).inflate(MARGIN);
    let nodes = clearings
        .iter()
        .filter_map(|clearing| places.get(clearing.0));
    let mut next = Occupied {
        rectangles: nodes.filter(|area| !area.is_empty()).map(in_ui).collect(),
        disc: None,
    };
    if let Some(board) = board.filter(|_| !view.is_blank()) {
        let area = in_ui(view.covered());
        if board.tessellation().lattice == Lattice::Round && board.copies() == 1 {
            next.disc = Some((area.center(), area.half_size().x));
        } else {
            next.rectangles.push(area);
        }
    }
    occupied.set_if_neq(next);
}
