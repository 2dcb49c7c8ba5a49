//! Sprites that stand on the board, placed in cells and drawn in pixels.

use bevy::prelude::*;

use super::View;
use super::view::to_world;
use crate::game::ui::art::{Art, Studio};
use crate::rules::Cell;

/// What lies on what. The tilemaps' depths must be whole numbers.
pub(crate) mod depth {
    pub(crate) const FLOOR: f32 = 0.0;
    pub(crate) const GROUND: f32 = 1.0;
    pub(crate) const WASH: f32 = 2.0;
    pub(crate) const WALLS: f32 = 3.0;
    pub(crate) const THREAD: f32 = 4.0;
    pub(crate) const ITEM: f32 = 5.0;
    pub(crate) const FOG: f32 = 6.0;
    pub(crate) const STARS: f32 = 7.0;
    pub(crate) const LANDMARK: f32 = 8.0;
    pub(crate) const LAMB: f32 = 9.0;
    pub(crate) const CONFETTI: f32 = 10.0;
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        position
            .before(TransformSystems::Propagate)
            .before(bevy::asset::AssetEventSystems),
    );
}

pub(crate) fn centre_of(cell: Cell) -> Vec2 {
    UVec2::new(cell.x, cell.y).as_vec2() + 0.5
}

/// Where a sprite stands. With [`Art`] it shows that, and without it a plain rectangle.
#[derive(Component, Clone, Copy, PartialEq)]
#[require(Sprite)]
pub(crate) struct Place {
    /// Its middle, in cells from the board's top left corner.
    pub at: Vec2,
    /// Its side, in cells.
    size: f32,
    /// The least that its side may be, in UI pixels.
    least: f32,
    depth: f32,
    /// Offset and stretch as shares of its side, and a clockwise turn. They don't redraw the art.
    pub nudge: Vec2,
    pub stretch: Vec2,
    pub turn: f32,
}

impl Place {
    pub(crate) fn new(at: Vec2, size: f32, depth: f32) -> Self {
        Self {
            at,
            size,
            least: 0.0,
            depth,
            nudge: Vec2::ZERO,
            stretch: Vec2::ONE,
            turn: 0.0,
        }
    }

    /// As a line between two points. Its size must be one cell.
    pub(crate) fn spanning(self, from: Vec2, to: Vec2, width: f32) -> Self {
        Self {
            at: from.midpoint(to),
            stretch: Vec2::new(from.distance(to), width),
            turn: (to - from).to_angle(),
            ..self
        }
    }

    pub(crate) fn at_least(self, least: f32) -> Self {
        Self { least, ..self }
    }
}

fn position(
    mut sprites: Query<(Ref<Place>, Option<&Art>, &mut Sprite, &mut Transform)>,
    view: Res<View>,
    mut studio: Studio,
) {
    let all = view.is_changed() || studio.theme.is_changed();
    for (place, art, mut sprite, mut transform) in &mut sprites {
        if !(all || place.is_changed()) {
            continue;
        }
        let side = (place.size * view.cell).max(place.least * view.ui_pixel);
        // An even side on a whole pixel puts every texel on a pixel.
        let side = if view.is_blank() {
            0.0
        } else {
            (side / 2.0).ceil() * 2.0
        };
        if studio.theme.is_changed() || sprite.custom_size != Some(Vec2::splat(side)) {
            sprite.custom_size = Some(Vec2::splat(side));
            if let Some(image) = art.and_then(|&art| studio.image(art, Vec2::splat(side))) {
                sprite.image = image;
            }
        }
        *transform = Transform {
            translation: to_world(
                (view.to_window(place.at) + place.nudge * side).round(),
                place.depth,
            ),
            rotation: Quat::from_rotation_z(-place.turn),
            scale: place.stretch.extend(1.0),
        };
    }
}
