//! How cells map to the window. All pixels here are physical ones, with y growing downwards.

use super::layer::CHUNK;
use crate::game::prelude::*;

/// The most cells that tiles are used for. Beyond it the overview takes over.
const MOST_TILES: f32 = 5000.0;
/// The longest side of the overview, before the chunks that hang over its edges.
const LONGEST_OVERVIEW: f32 = 1280.0;

/// The part of the board that is seen, and where.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) struct View {
    /// The part of the window that shows the board.
    pub(super) area: Rect,
    /// The board's width and height, in cells.
    pub(super) cells: Vec2,
    /// Whether the board is one that neither tiles nor the overview can show.
    pub(super) is_shaped: bool,
    /// Where the board's top left corner is: always on a whole pixel.
    pub(super) origin: Vec2,
    /// Pixels a cell: always whole, once walls can be told apart.
    pub(super) cell: f32,
    /// Pixels to one of the UI.
    pub(super) ui_pixel: f32,
}

impl View {
    /// Where a point of the board, in cells, is in the window.
    pub(crate) fn to_window(self, point: Vec2) -> Vec2 {
        self.origin + point * self.cell
    }

    pub(crate) fn to_board(self, pixel: Vec2) -> Vec2 {
        (pixel - self.origin) / self.cell
    }

    pub(crate) fn covers(self, pixel: Vec2) -> bool {
        self.area.contains(pixel)
    }

    pub(crate) fn nearest_covered(self, pixel: Vec2) -> Vec2 {
        pixel.clamp(self.area.min, self.area.max)
    }

    /// The part of the board inside the area, in cells.
    pub(crate) fn seen(self) -> Rect {
        Rect::from_corners(self.to_board(self.area.min), self.to_board(self.area.max))
            .intersect(Rect::from_corners(Vec2::ZERO, self.cells))
    }

    /// The part of the window that the board covers, with its outer hedge.
    pub(crate) fn covered(self) -> Rect {
        Rect::from_corners(
            self.to_window(Vec2::splat(-0.15)),
            self.to_window(self.cells + 0.2),
        )
    }

    /// Where a point of the board is in the world, on a whole pixel.
    pub(crate) fn in_world(self, point: Vec2, depth: f32) -> Vec3 {
        to_world(self.to_window(point).round(), depth)
    }

    /// Physical pixels for a length in cells, but at least `least` UI pixels.
    pub(crate) fn pixels(self, cells: f32, least: f32) -> f32 {
        (cells * self.cell).max(least * self.ui_pixel)
    }

    /// The side of a cell, in UI pixels.
    pub(crate) fn cell_size(self) -> f32 {
        self.cell / self.ui_pixel
    }

    pub(super) fn is_blank(self) -> bool {
        self.cells == Vec2::ZERO || self.cell <= 0.0
    }

    pub(crate) fn is_whole(self) -> bool {
        self.is_blank() || (self.cells * self.cell).cmple(self.area.size()).all()
    }

    /// The chunks to draw, `max` excluded. Walls reach half a cell out of their chunk.
    pub(super) fn chunks(self) -> URect {
        let seen = self.seen();
        let last = (seen.max + 0.5).min(self.cells).as_uvec2();
        URect {
            min: seen.min.as_uvec2() / CHUNK,
            max: last / CHUNK + 1,
        }
    }

    pub(super) fn uses_tiles(self) -> bool {
        let in_area = (self.area.size() / self.cell)
            .min(self.cells)
            .element_product();
        !self.is_blank() && !self.is_shaped && self.cell >= 10.0 && in_area <= MOST_TILES
    }

    /// Pixels to one of the overview.
    pub(super) fn overview_pixel(self) -> f32 {
        (self.area.size().max_element() / LONGEST_OVERVIEW)
            .ceil()
            .max(1.0)
    }

    /// The largest size of cell up to `wanted` that is drawn crisply.
    pub(super) fn snap(self, wanted: f32) -> f32 {
        let pixel = self.overview_pixel();
        let cell = wanted.floor();
        if (Self { cell, ..self }).uses_tiles() || (self.is_shaped && cell >= 10.0) {
            cell
        } else if wanted >= 2.0 * pixel && !self.is_shaped {
            (wanted / pixel).floor() * pixel
        } else {
            wanted
        }
    }
}

/// The world has a unit a pixel and its origin at the window's top left, but y grows upwards.
pub(super) fn to_world(pixel: Vec2, depth: f32) -> Vec3 {
    Vec3::new(pixel.x, -pixel.y, depth)
}
