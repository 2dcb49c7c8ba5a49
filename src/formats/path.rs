//! Lines, arcs and polygons to print. The y axis points down.

use super::drawing::Drawing;
use super::icon::Icon;
use super::style::{PrintColour, PrintStyle};
use crate::rules::{Edge, Point};

/// Longer paths than this are split: some renderers refuse very long attributes.
pub(super) const MAX_PIECES: usize = 2000;
/// A wall's thickness unless another is asked for, as a share of a cell.
pub(super) const DEFAULT_WALL: f32 = 0.125;

pub(super) struct VectorPath {
    pub(super) colour: PrintColour,
    /// The width of open lines, which have round ends and corners. `None` fills polygons.
    pub(super) stroke: Option<f32>,
    pub(super) commands: Vec<PathCommand>,
}

impl VectorPath {
    /// The distance between its dots, if it is a route that would look like a wall.
    pub(super) fn dot_pitch(&self, style: PrintStyle) -> Option<f32> {
        let is_dotted = style == PrintStyle::Black && self.colour == PrintColour::Route;
        self.stroke
            .filter(|_| is_dotted)
            .map(|width| rounded(1.6 * width))
    }
}

#[derive(Clone, Copy)]
pub(super) enum PathCommand {
    Move(Point),
    Line(Point),
    Arc(Edge),
}

/// Where a maze goes, and how large.
#[derive(Clone, Copy)]
pub(super) struct PrintScale {
    /// The top left corner of the box round the cells.
    pub(super) origin: Point,
    pub(super) cell: f32,
    pub(super) wall: f32,
}

impl PrintScale {
    /// For a picture with a margin of half a cell.
    pub(super) fn in_pixels(default_cell: u32, drawing: &Drawing) -> Self {
        let (cell, wall) = (drawing.cell_size, drawing.wall_thickness);
        let cell = cell.unwrap_or(default_cell.max(2 * wall.unwrap_or(0))) as f32;
        let wall = wall.map_or(cell * DEFAULT_WALL, |wall| wall as f32);
        Self::with_margin(cell, wall)
    }

    pub(super) fn with_margin(cell: f32, wall: f32) -> Self {
        // The edges of the walls then fall between pixels.
        let origin = [(cell / 2.0).ceil() + wall / 2.0; 2];
        Self { origin, cell, wall }
    }

    /// The size of a picture whose cells have this extent.
    pub(super) fn with_margins(self, extent: Point) -> Point {
        [0, 1].map(|axis| rounded(extent[axis] * self.cell + 2.0 * self.origin[axis]))
    }

    /// A point that is given in cells.
    pub(super) fn point(self, [x, y]: Point) -> Point {
        [
            self.origin[0] + x * self.cell,
            self.origin[1] + y * self.cell,
        ]
    }
}

impl Icon {
    pub(super) fn paths(
        self,
        [x, y]: Point,
        radius: f32,
        style: PrintStyle,
    ) -> impl Iterator<Item = VectorPath> {
        let place = move |[dx, dy]: Point| [x + dx * radius, y + dy * radius];
        self.polygons(style)
            .into_iter()
            .flat_map(move |(colour, points)| {
                in_batches(colour, None, [points.into_iter().map(place).collect()])
            })
    }
}

/// Each piece is a line through some points, or a polygon.
pub(super) fn in_batches(
    colour: PrintColour,
    stroke: Option<f32>,
    pieces: impl IntoIterator<Item = Vec<Point>>,
) -> impl Iterator<Item = VectorPath> {
    let mut all = pieces.into_iter().peekable();
    std::iter::from_fn(move || {
        all.peek()?;
        let mut commands = Vec::new();
        for piece in all.by_ref().take(MAX_PIECES) {
            commands.extend(piece.first().copied().map(PathCommand::Move));
            commands.extend(piece.into_iter().skip(1).map(PathCommand::Line));
        }
        Some(VectorPath {
            colour,
            stroke,
            commands,
        })
    })
}

pub(super) fn stroked(
    colour: PrintColour,
    width: f32,
    edges: impl Iterator<Item = Edge>,
) -> impl Iterator<Item = VectorPath> {
    let (mut all, stroke) = (edges.peekable(), Some(width));
    std::iter::from_fn(move || {
        all.peek()?;
        let (mut commands, mut last) = (Vec::new(), None);
        for edge in all.by_ref().take(MAX_PIECES) {
            if !last.replace(edge).is_some_and(|last| edge.follows(last)) {
                commands.push(PathCommand::Move(edge.from));
            }
            commands.push(
                edge.radius
                    .map_or(PathCommand::Line(edge.to), |_| PathCommand::Arc(edge)),
            );
        }
        Some(VectorPath {
            colour,
            stroke,
            commands,
        })
    })
}

/// To a hundredth, which is finer than any printer and keeps the files short.
pub(super) fn rounded(value: f32) -> f32 {
    (value * 100.0).round() / 100.0
}
