//! Finding a notice the place in the window where it hides the least.

use bevy::ecs::system::SystemParam;
use bevy::ui_widgets::{Button, Checkbox, Slider};

use crate::game::board::View;
use crate::game::prelude::*;
use crate::game::ui::RestingPlaces;
use crate::game::ui::layout::BoardArea;
use crate::game::ui::page::depth;

/// UI pixels between the places that are tried, and from the window's edge.
const STRIDE: f32 = 6.0;

/// How much it matters to hide a pixel of each.
const TEXT: f32 = 1.0;
const BOARD: f32 = 20.0;
const CONTROL: f32 = 100.0;

pub(super) fn plugin(app: &mut App) {
    let place = place.run_if(any_with_component::<KeepsClear>);
    app.add_systems(Update, place.in_set(FrameSet::Simulate));
}

/// A root node that keeps off the board, the controls and others like it. It is hidden until it
/// has been laid out and placed.
#[derive(Component, Default)]
#[require(Visibility = Visibility::Hidden)]
pub(super) struct KeepsClear {
    /// Its place, and how much it hid there when it took it.
    chosen: Option<(Rect, f32)>,
}

#[derive(SystemParam)]
struct Obstacles<'w, 's> {
    texts: Query<'w, 's, Entity, With<Text>>,
    boards: Query<'w, 's, Entity, With<BoardArea>>,
    controls: Query<'w, 's, Entity, Or<(With<Button>, With<Checkbox>, With<Slider>)>>,
    parents: Query<'w, 's, &'static ChildOf>,
    depths: Query<'w, 's, &'static GlobalZIndex>,
    places: RestingPlaces<'w, 's>,
    page: Res<'w, State<Page>>,
    view: Res<'w, View>,
}

impl Obstacles<'_, '_> {
    /// All that is in front, each with its weight.
    fn all(&self) -> Vec<(Rect, f32)> {
        let is_in_front = |entity| match self.depths.get(self.parents.root_ancestor(entity)) {
            Ok(&depth::HUD) => *self.page.get() == Page::Closed,
            other => other != Ok(&depth::NOTICE),
        };
        (self.texts.iter().map(|text| (text, TEXT)))
            .chain(self.boards.iter().map(|board| (board, BOARD)))
            .chain(self.controls.iter().map(|control| (control, CONTROL)))
            .filter(|&(entity, _)| is_in_front(entity))
            .filter_map(|(entity, weight)| {
                let place = self.places.get(entity)?;
                // The land round a board may be hidden. A board that is new may come to lie anywhere.
                let is_known = self.boards.contains(entity) && !self.view.covered().is_empty();
                Some((
                    if is_known {
                        place.intersect(self.view.covered())
                    } else {
                        place
                    },
                    weight,
                ))
            })
            .collect()
    }
}

fn hidden(notice: Rect, obstacles: &[(Rect, f32)]) -> f32 {
    let each = |&(obstacle, weight): &(Rect, f32)| {
        weight * notice.intersect(obstacle).size().element_product()
    };
    obstacles.iter().map(each).sum()
}

/// Of places that hide as much, the highest, and there the one in the middle.
fn best_place(size: Vec2, window: Vec2, stride: f32, obstacles: &[(Rect, f32)]) -> Rect {
    let room = (window - size).max(Vec2::ZERO);
    let rows = (1..=(room.y / stride - 1.0).max(1.0) as u32).map(|row| row as f32 * stride);
    let corners =
        rows.flat_map(|y| [room.x / 2.0, stride, room.x - stride].map(|x| Vec2::new(x, y).round()));
    let places = corners.map(|corner| Rect::from_corners(corner, corner + size));
    let best = places.min_by_key(|&place| hidden(place, obstacles) as u64);
    best.unwrap_or_default()
}

fn place(
    mut notices: Query<(&mut KeepsClear, &ComputedNode, &mut Node, &mut Visibility)>,
    obstacles: Obstacles,
    window: Single<&Window>,
) {
    let (mut obstacles, window) = (obstacles.all(), window.physical_size().as_vec2());
    let mut notices: Vec<_> = notices
        .iter_mut()
        .filter(|notice| !notice.1.is_empty())
        .collect();
    notices.sort_by_key(|notice| notice.0.chosen.is_none());
    for (mut notice, computed, mut node, mut visibility) in notices {
        let (size, per_pixel) = (computed.size(), computed.inverse_scale_factor());
        // It stays where it is until more comes to lie under it.
        let stays = |&(place, hid): &(Rect, f32)| {
            place.size() == size
                && place.max.cmple(window).all()
                && hidden(place, &obstacles) <= hid + size.element_product()
        };
        let (place, hid) = notice.chosen.filter(stays).unwrap_or_else(|| {
            let place = best_place(size, window, STRIDE / per_pixel, &obstacles);
            (node.left, node.top) = (px(place.min.x * per_pixel), px(place.min.y * per_pixel));
            (place, hidden(place, &obstacles))
        });
        notice.chosen = Some((place, hid));
        visibility.set_if_neq(Visibility::Inherited);
        obstacles.push((place, 10.0 * CONTROL));
    }
}
