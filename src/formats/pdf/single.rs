//! One maze on one page.

use std::io::Write;

use super::document::PdfDocument;
use crate::formats::drawing::Drawing;
use crate::formats::page::{CAPTION_ROOM, MazeFigure, PIXEL, PageArea, PrintPage, fitting_cell};
use crate::formats::paper::MILLIMETRE;
use crate::formats::path::rounded;
use crate::formats::typesetter::Typesetter;
use crate::formats::write_error::{WriteError, refuse};
use crate::rules::{Cell, Maze, Point, Tessellation};

pub(in crate::formats) const SMALLEST_CELL: f32 = 0.5 * MILLIMETRE;

/// The page, turned if that makes the maze much larger, and the size of a cell on it.
fn lay_out(cells: Tessellation, drawing: &Drawing) -> Result<(Point, f32), WriteError> {
    let ([width, height], margin) = (drawing.paper.extent(), drawing.paper.margin());
    let room =
        |[width, height]: Point| [width, height - CAPTION_ROOM].map(|side| side - 2.0 * margin);
    let fitting = |page| fitting_cell(cells, room(page));
    let asked = drawing.cell_size.map(|pixels| pixels as f32 * PIXEL);
    let cell = asked.unwrap_or(SMALLEST_CELL);
    let capacity =
        |page| Tessellation::within(cells.lattice, room(page).map(|side| side / cell)).across();
    let mut pages = [[width, height], [height, width]];
    let [upright, sideways] = pages.map(capacity);
    if fitting(pages[1]) > 1.4 * fitting(pages[0]) {
        pages.reverse();
    }
    let size = cells.across();
    let last = Cell::new(size.width.saturating_sub(1), size.height.saturating_sub(1));
    let Some(page) = pages.into_iter().find(|&it| capacity(it).contains(last)) else {
        refuse!(
            "A page holds {upright} cells of {cell} mm at most, or {sideways} sideways, and this maze is {size}.",
            cell = rounded(cell / MILLIMETRE),
            upright,
            sideways,
            size
        );
    };
    Ok((page, asked.unwrap_or(fitting(page))))
}

pub(in crate::formats) fn check(cells: Tessellation, drawing: &Drawing) -> Result<(), WriteError> {
    lay_out(cells, drawing).map(|_| ())
}

pub(in crate::formats) fn write(
    maze: &Maze,
    route: &[Cell],
    notes: &str,
    drawing: &Drawing,
    out: &mut dyn Write,
) -> Result<(), WriteError> {
    let (extent, cell) = lay_out(maze.grid().tessellation(), drawing)?;
    let (typesetter, margin) = (
        Typesetter::new(drawing.typeface.as_ref()),
        drawing.paper.margin(),
    );
    let area = PageArea {
        corner: [margin; 2],
        size: extent.map(|side| side - 2.0 * margin),
    };
    let figure = MazeFigure {
        maze,
        route,
        notes,
        drawing,
        cell,
        corner_room: 0.0,
    };
    let mut page = PrintPage::default();
    page.maze(&figure, area, &typesetter)?;
    let mut document = PdfDocument::new(extent, drawing.style, &typesetter);
    document.add(&page)?;
    document.write(drawing.caption.as_deref().unwrap_or_default(), out)
}
