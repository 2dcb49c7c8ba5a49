//! A page of paths and text, for a PDF or a preview. Lengths are in points from its top left.

use super::drawing::Drawing;
use super::paper::MILLIMETRE;
use super::path::{DEFAULT_WALL, PrintScale, VectorPath};
use super::typesetter::{ShapedLine, TextRole, Typesetter};
use super::vector;
use super::write_error::WriteError;
use crate::rules::{Cell, Maze, Point, Tessellation};

pub(super) const PIXEL: f32 = 0.75;
/// The room under a maze for its caption.
pub(super) const CAPTION_ROOM: f32 = 20.0;
pub(super) const CAPTION_SIZE: f32 = 10.0;
pub(super) const LINE_HEIGHT: f32 = 1.25;
const LARGEST_CELL: f32 = 25.0 * MILLIMETRE;
const THICKEST_DEFAULT_WALL: f32 = 4.0;

/// The largest cell with which a maze fits in some room.
pub(super) fn fitting_cell(cells: Tessellation, [width, height]: Point) -> f32 {
    let cell = (width / cells.extent()[0]).min(height / cells.extent()[1]);
    cell.min(LARGEST_CELL)
}

/// A rectangle on a page.
#[derive(Clone, Copy)]
pub(super) struct PageArea {
    pub(super) corner: Point,
    pub(super) size: Point,
}

pub(super) struct PlacedText {
    pub(super) line: ShapedLine,
    pub(super) size: f32,
    /// The start of its baseline.
    pub(super) at: Point,
}

/// How far along its room a text stands.
#[derive(Clone, Copy)]
pub(super) enum TextAlign {
    Left,
    Centre,
    Right,
}

#[derive(Default)]
pub(super) struct PrintPage {
    pub(super) paths: Vec<VectorPath>,
    pub(super) texts: Vec<PlacedText>,
}

/// A maze, and what goes with it on a page.
pub(super) struct MazeFigure<'a> {
    pub(super) maze: &'a Maze,
    pub(super) route: &'a [Cell],
    pub(super) notes: &'a str,
    pub(super) drawing: &'a Drawing,
    /// Its cells are smaller than this only if notes have taken their room.
    pub(super) cell: f32,
    /// A side of the square that is kept free beside the caption.
    pub(super) corner_room: f32,
}

impl PrintPage {
    /// Writes a line in the `room` from a point on its baseline, smaller if it would be wider.
    pub(super) fn text(
        &mut self,
        line: ShapedLine,
        size: f32,
        [x, y]: Point,
        room: f32,
        align: TextAlign,
    ) {
        let size = size.min(room / line.width);
        let at = [
            x + (room - size * line.width) * f32::from(align as u8) / 2.0,
            y,
        ];
        self.texts.push(PlacedText { line, size, at });
    }

    /// Draws a figure in the middle of an area. Returns the top left of the square that it keeps free.
    pub(super) fn maze(
        &mut self,
        figure: &MazeFigure,
        area: PageArea,
        typesetter: &Typesetter,
    ) -> Result<Point, WriteError> {
        let (PageArea { corner, size: room }, drawing) = (area, figure.drawing);
        let extent = figure.maze.grid().tessellation().extent();
        // The notes take about a sixth of the room at most.
        let type_size = (0.2 * room[0] * room[1] / figure.notes.len() as f32).sqrt();
        let type_size = type_size.min(CAPTION_SIZE);
        let notes = typesetter.wrap(figure.notes, TextRole::Body, type_size, room[0])?;
        let caption_room = CAPTION_ROOM.max(figure.corner_room);
        let below = caption_room + LINE_HEIGHT * type_size * notes.len() as f32;
        let cell = figure.cell.min((room[1] - below) / extent[1]);
        let [width, height] = extent.map(|side| side * cell);
        let origin = [
            corner[0] + (room[0] - width) / 2.0,
            corner[1] + (room[1] - below - height) / 2.0,
        ];
        let asked = drawing.wall_thickness.map(|pixels| pixels as f32 * PIXEL);
        let wall = asked.unwrap_or((cell * DEFAULT_WALL).min(THICKEST_DEFAULT_WALL));
        let scale = PrintScale {
            origin,
            cell,
            wall: wall.min(cell / 2.0),
        };
        vector::each_path(figure.maze, figure.route, scale, drawing.style, |path| {
            self.paths.push(path)
        });

        let bottom = origin[1] + height + scale.wall / 2.0;
        let caption = drawing.caption.as_deref().unwrap_or_default();
        let role = drawing
            .typeface
            .as_ref()
            .map_or(TextRole::Body, |_| TextRole::Caption);
        let caption = typesetter.shape(caption, role)?;
        // As wide as the maze, or wider if the caption needs that.
        let span = (caption.width * CAPTION_SIZE + figure.corner_room)
            .max(width)
            .min(room[0]);
        let left = corner[0] + (room[0] - span) / 2.0;
        let caption_width = span - figure.corner_room;
        self.text(
            caption,
            CAPTION_SIZE,
            [left, bottom + 14.0],
            caption_width,
            TextAlign::Left,
        );
        let mut at = [
            corner[0],
            origin[1] + height + caption_room - 0.3 * type_size,
        ];
        for line in notes {
            at[1] += LINE_HEIGHT * type_size;
            self.text(line, type_size, at, room[0], TextAlign::Centre);
        }
        Ok([left + caption_width, bottom])
    }
}
