//! Sprites that stand on the board, placed in cells and drawn in pixels.

use super::View;
use super::view::to_world;
use crate::game::prelude::*;
use crate::game::ui::art::ArtImages;

/// The order of drawing. The tilemaps' depths must be whole numbers.
pub(crate) mod depth {
    pub(crate) const HILLS: f32 = -9.0;
    pub(crate) const PROPS: f32 = -8.0;
    pub(crate) const DRIFTERS: f32 = -6.0;
    pub(crate) const FLOOR: f32 = -1.0;
    pub(crate) const MUD: f32 = 0.0;
    pub(crate) const GROUND: f32 = 1.0;
    pub(crate) const TINT: f32 = 2.0;
    pub(crate) const WALLS: f32 = 3.0;
    pub(crate) const THREAD: f32 = 4.0;
    pub(crate) const ITEM: f32 = 5.0;
    pub(crate) const FOG: f32 = 6.0;
    pub(crate) const STARS: f32 = 7.0;
    pub(crate) const LANDMARK: f32 = 8.0;
    pub(crate) const LAMB: f32 = 9.0;
    pub(crate) const WOLF: f32 = 9.2;
    pub(crate) const NUMBERS: f32 = 9.5;
    pub(crate) const CONFETTI: f32 = 10.0;
}

pub(super) fn plugin(app: &mut App) {
    let position = position.before(bevy::asset::AssetEventSystems);
    app.add_systems(PostUpdate, position.before(TransformSystems::Propagate));
}

/// The middle of a cell of any lattice.
pub(crate) fn centre_in(maze: &Maze, cell: Cell) -> Vec2 {
    maze.grid().tessellation().centre(cell).into()
}

/// The middle of a square.
pub(crate) fn centre_of(cell: Cell) -> Vec2 {
    UVec2::new(cell.x, cell.y).as_vec2() + 0.5
}

/// One cell in a direction.
pub(crate) fn vector_of(direction: Direction) -> Vec2 {
    IVec2::from(direction.offset()).as_vec2()
}

/// A sprite for a [`Place`], which gives it its size and its image.
pub(crate) fn tinted(colour: impl Into<Color>) -> Sprite {
    Sprite {
        color: colour.into(),
        ..default()
    }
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

pub(super) fn position(
    mut sprites: Query<(Ref<Place>, Option<Ref<Art>>, &mut Sprite, &mut Transform)>,
    view: Res<View>,
    mut images: ArtImages,
) {
    let all = view.is_changed() || images.theme.is_changed();
    for (place, art, mut sprite, mut transform) in &mut sprites {
        let is_new_art = art.as_ref().is_some_and(Ref::is_changed);
        if !(all || is_new_art || place.is_changed()) {
            continue;
        }
        let side = view.pixels(place.size, place.least);
        // An even side on a whole pixel puts every texel on a pixel.
        let side = if view.is_blank() {
            0.0
        } else {
            (side / 2.0).ceil() * 2.0
        };
        if is_new_art || images.theme.is_changed() || sprite.custom_size != Some(Vec2::splat(side))
        {
            sprite.custom_size = Some(Vec2::splat(side));
            if let Some(image) = art.and_then(|art| images.image(*art, Vec2::splat(side))) {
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
