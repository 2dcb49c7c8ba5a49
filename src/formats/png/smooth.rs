//! Writes a picture of a shaped or styled maze, from the same lines as its SVG.

use std::io::Write;

use ::png::{ColorType, Filter};
use tiny_skia::{Color, Pixmap, Transform};

use super::write::{DEFAULT_CELL, DEFAULT_SIDE, check_pixels, encoder, io_error};
use super::{LATTICE_KEY, STYLE_KEY};
use crate::formats::drawing::Drawing;
use crate::formats::path::PrintScale;
use crate::formats::style::PrintStyle;
use crate::formats::write_error::{WriteError, refuse};
use crate::formats::{raster, vector};
use crate::rules::{Cell, Maze, Size, Tessellation};

/// Every line is drawn again for each band, so this keeps the largest picture to seconds.
const MAX_CELLS: usize = 1024 * 1024;
/// Slanting walls need this many pixels a cell.
const SMALLEST_DEFAULT_CELL: u32 = 6;
/// 64 MiB.
const PIXELS_A_BAND: u32 = 1 << 24;

/// Where the maze goes, and the size of the picture.
fn lay_out(cells: Tessellation, drawing: &Drawing) -> Result<(PrintScale, Size), WriteError> {
    if cells.cell_count() > MAX_CELLS {
        refuse!(
            "A picture of a shaped or styled maze holds as many cells as 1024x1024 at most, and this maze is {size}, so choose JSON.",
            size = cells.across()
        );
    }
    let extent = cells.extent();
    let fitting = (DEFAULT_SIDE as f32 / extent[0].max(extent[1])) as u32;
    let scale = PrintScale::in_pixels(fitting.clamp(SMALLEST_DEFAULT_CELL, DEFAULT_CELL), drawing);
    let [width, height] = scale.with_margins(extent).map(|side| side.ceil() as u32);
    check_pixels(width.into(), height.into())?;
    Ok((scale, Size::new(width, height)))
}

pub(crate) fn check_smooth(cells: Tessellation, drawing: &Drawing) -> Result<(), WriteError> {
    lay_out(cells, drawing).map(|_| ())
}

pub(crate) fn write_smooth(
    maze: &Maze,
    route: &[Cell],
    notes: &str,
    drawing: &Drawing,
    out: &mut dyn Write,
) -> Result<(), WriteError> {
    let (scale, size) = lay_out(maze.grid().tessellation(), drawing)?;
    let style = drawing.style;
    let mut encode = || {
        let mut encoder = encoder(out, size, notes, drawing)?;
        encoder.set_color(ColorType::Rgb);
        encoder.set_filter(Filter::Up);
        if maze.grid().is_shaped() {
            encoder.add_text_chunk(LATTICE_KEY.to_owned(), maze.grid().lattice().to_string())?;
        }
        if style != PrintStyle::Plain {
            encoder.add_text_chunk(STYLE_KEY.to_owned(), style.name().to_owned())?;
        }
        let mut writer = encoder.write_header()?;
        let mut stream = writer.stream_writer_with_size(1 << 16)?;
        let rows = PIXELS_A_BAND / size.width;
        for top in (0..size.height).step_by(rows as usize) {
            let mut band =
                Pixmap::new(size.width, rows.min(size.height - top)).expect("its size is checked");
            band.fill(Color::WHITE);
            let up = Transform::from_translate(0.0, -(top as f32));
            // A photocopier turns grey edges into speckles.
            let is_smooth = style != PrintStyle::Black;
            vector::each_path(maze, route, scale, style, |path| {
                raster::paint(&path, style, is_smooth, up, &mut band)
            });
            for row in band.data().chunks_exact(4 * size.width as usize) {
                let rgb: Vec<_> = row
                    .chunks_exact(4)
                    .flat_map(|it| &it[..3])
                    .copied()
                    .collect();
                stream.write_all(&rgb)?;
            }
        }
        stream.finish()?;
        writer.finish()
    };
    Ok(encode().map_err(io_error)?)
}
