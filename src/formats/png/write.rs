//! Writes a picture a row at a time, with every edge between two pixels.

use std::collections::HashMap;
use std::io::{self, Write};
use std::ops::Range;

use ::png::{
    BitDepth, ColorType, DeflateCompression, Encoder, EncodingError, Filter, PixelDimensions, Unit,
};
use tiny_skia::{FillRule, Mask, PathBuilder, Transform};

use super::{BLOCK_SIZE_KEY, MAX_PIXELS, MAX_SIDE};
use crate::formats::block_grid::BlockGrid;
use crate::formats::drawing::{Drawing, SCREEN_RESOLUTION};
use crate::formats::gaps::GapRule;
use crate::formats::icon::Icon;
use crate::formats::overlay::Overlay;
use crate::formats::style::{PrintColour, PrintStyle};
use crate::formats::write_error::{WriteError, refuse};
use crate::rules::{Cell, Direction, Maze, Size};

pub(super) const DEFAULT_CELL: u32 = 24;
/// Larger mazes get smaller cells, to stay within this many pixels a side.
pub(super) const DEFAULT_SIDE: u32 = 4096;
/// In fewer pixels than this an icon is a plain square.
const SMALLEST_ICON: u32 = 7;

/// Where the blocks lie, in pixels. Even blocks are `wall` wide, and odd ones `floor`.
#[derive(Clone, Copy)]
struct PixelScale {
    wall: u32,
    floor: u32,
    margin: u32,
}

impl PixelScale {
    fn new(size: Size, drawing: &Drawing, is_doubled: bool) -> Result<Self, WriteError> {
        let fitting = (DEFAULT_SIDE / size.width.max(size.height)).min(DEFAULT_CELL) & !1;
        let (cell, wall) = (drawing.cell_size, drawing.wall_thickness);
        let cell = cell.unwrap_or(fitting.max(2 * wall.unwrap_or(1)));
        let wall = wall.unwrap_or((cell / 8).max(2).min(cell / 2));
        let (wall, floor, margin) = match (is_doubled, cell) {
            (true, 2) => (wall, 1, 0),
            (true, _) => (wall, cell - wall, cell / 2),
            (false, _) if fitting < 2 && drawing.cell_size.is_none() => (1, 1, 0),
            (false, _) => (cell, cell, 0),
        };
        let scale = Self {
            wall,
            floor,
            margin,
        };
        let blocks = |side| if is_doubled { 2 * side + 1 } else { side };
        let [width, height] =
            [size.width, size.height].map(|side| u64::from(scale.extent(blocks(side))));
        check_pixels(width, height)?;
        Ok(scale)
    }

    const fn first_pixel(self, block: u32) -> u32 {
        self.margin + block / 2 * (self.wall + self.floor) + block % 2 * self.wall
    }

    const fn pixels(self, block: u32) -> Range<usize> {
        self.first_pixel(block) as usize..self.first_pixel(block + 1) as usize
    }

    const fn extent(self, blocks: u32) -> u32 {
        self.first_pixel(blocks) + self.margin
    }
}

pub(super) fn check_pixels(width: u64, height: u64) -> Result<(), WriteError> {
    if width * height > MAX_PIXELS {
        refuse!(
            "A PNG has as many pixels as 16384x16384 at most, and this one would be {width}x{height}.",
            width,
            height
        );
    }
    if width.max(height) > MAX_SIDE {
        refuse!(
            "A PNG has 32,768 pixels a side at most, and this one would be {width}x{height}.",
            width,
            height
        );
    }
    Ok(())
}

pub(crate) fn check(size: Size, drawing: &Drawing) -> Result<(), WriteError> {
    PixelScale::new(size, drawing, true).map(|_| ())
}

pub(crate) fn write(
    maze: &Maze,
    route: &[Cell],
    notes: &str,
    drawing: &Drawing,
    out: &mut dyn Write,
) -> Result<(), WriteError> {
    let blocks = BlockGrid::with_gaps(maze, GapRule::Apart);
    let scale = PixelScale::new(maze.grid().size(), drawing, blocks.is_doubled)?;
    let size = blocks.size();
    let pixels = Size::new(scale.extent(size.width), scale.extent(size.height));
    let mut encoder = encoder(out, pixels, notes, drawing).map_err(io_error)?;
    encoder.set_color(ColorType::Indexed);
    encoder.set_depth(BitDepth::Eight);
    let palette = PrintColour::palette(maze).iter().flat_map(|it| it.rgb());
    encoder.set_palette(palette.collect::<Vec<_>>());
    encoder.set_filter(Filter::Up);
    let level = if scale.floor > 2 { 6 } else { 1 };
    encoder.set_deflate_compression(DeflateCompression::Level(level));
    let encode = || {
        if !blocks.is_doubled {
            encoder.add_text_chunk(BLOCK_SIZE_KEY.to_owned(), scale.floor.to_string())?;
        }
        let mut writer = encoder.write_header()?;
        let mut stream = writer.stream_writer_with_size(1 << 16)?;
        paint(&blocks, route, scale, &mut stream)?;
        stream.finish()?;
        writer.finish()
    };
    Ok(encode().map_err(io_error)?)
}

/// With the resolution, the caption and the notes.
pub(super) fn encoder<'a>(
    out: &'a mut dyn Write,
    size: Size,
    notes: &str,
    drawing: &Drawing,
) -> Result<Encoder<'static, &'a mut dyn Write>, EncodingError> {
    let mut encoder = Encoder::new(out, size.width, size.height);
    let resolution = drawing.resolution.unwrap_or(SCREEN_RESOLUTION);
    let a_metre = (f64::from(resolution) / 0.0254).round() as u32;
    encoder.set_pixel_dims(Some(PixelDimensions {
        xppu: a_metre,
        yppu: a_metre,
        unit: Unit::Meter,
    }));
    if let Some(caption) = &drawing.caption {
        encoder.add_itxt_chunk("Title".to_owned(), caption.clone())?;
    }
    if !notes.is_ascii() {
        encoder.add_itxt_chunk("Description".to_owned(), notes.to_owned())?;
    } else if !notes.is_empty() {
        encoder.add_text_chunk("Description".to_owned(), notes.to_owned())?;
    }
    Ok(encoder)
}

/// The conversion that `png` offers would hide the kind of an I/O error.
pub(super) fn io_error(error: EncodingError) -> io::Error {
    match error {
        EncodingError::IoError(error) => error,
        other => io::Error::other(other),
    }
}

/// Paints one row of blocks at a time. A `tiny_skia` pixmap of the largest picture would take 1 GiB.
fn paint(
    blocks: &BlockGrid,
    route: &[Cell],
    scale: PixelScale,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (size, overlay) = (blocks.size(), Overlay::new(blocks, route));
    let colours = [PrintColour::Paper as u8, PrintColour::Wall as u8];
    let mut line = vec![colours[0]; scale.extent(size.width) as usize];
    let margin = line.repeat(scale.margin as usize);
    let (mut walls, mut sprites) = (vec![0; size.width as usize], HashMap::new());
    out.write_all(&margin)?;
    for y in 0..size.height {
        blocks.fill_row(y, &mut walls, colours);
        for (x, &colour) in (0..).zip(&walls) {
            line[scale.pixels(x)].fill(colour);
        }
        let mut band = line.repeat(scale.pixels(y).len());
        for (x, icon) in overlay.row(y) {
            let (block, columns) = (Cell::new(x as u32, y), scale.pixels(x as u32));
            let rows = band.chunks_exact_mut(line.len());
            let rows = rows.map(|row| &mut row[columns.clone()]);
            let Some(icon) = icon else {
                paint_route(&overlay, block, scale, blocks.is_doubled, rows);
                continue;
            };
            let sprite = sprites
                .entry(icon)
                .or_insert_with(|| rasterise(icon, scale.floor));
            for (pixel, colour) in rows.flatten().zip(sprite) {
                *pixel = colour.unwrap_or(*pixel);
            }
        }
        out.write_all(&band)?;
    }
    out.write_all(&margin)
}

/// Paints the middle of a block, and from there to each side where the route goes on.
fn paint_route<'a>(
    overlay: &Overlay,
    block: Cell,
    scale: PixelScale,
    is_doubled: bool,
    rows: impl Iterator<Item = &'a mut [u8]>,
) {
    let [up, right, down, left] = Direction::ALL.map(|side| overlay.has_route(block.towards(side)));
    let middle = |at: u32, before: bool, after: bool| {
        let is_thin = is_doubled && at.is_multiple_of(2);
        let inset = |is_joined| {
            if is_thin || is_joined {
                0
            } else {
                scale.floor as usize * 7 / 20
            }
        };
        inset(before)..scale.pixels(at).len() - inset(after)
    };
    for (y, row) in rows.enumerate() {
        let is_level = middle(block.y, false, false).contains(&y);
        if middle(block.y, up, down).contains(&y) {
            row[middle(block.x, left && is_level, right && is_level)]
                .fill(PrintColour::Route as u8);
        }
    }
}

/// The palette index of each pixel of an icon, or `None` where it is transparent.
fn rasterise(icon: Icon, side: u32) -> Vec<Option<u8>> {
    let (polygons, half) = (icon.polygons(PrintStyle::Plain), side as f32 / 2.0);
    if side < SMALLEST_ICON {
        return vec![Some(polygons[0].0 as u8); (side * side) as usize];
    }
    let transform = Transform::from_scale(0.92 * half, 0.92 * half).post_translate(half, half);
    let mut pixels = vec![None; (side * side) as usize];
    for (colour, points) in polygons {
        let mut path = PathBuilder::new();
        path.move_to(points[0][0], points[0][1]);
        for [x, y] in points {
            path.line_to(x, y);
        }
        if let (Some(path), Some(mut mask)) = (path.finish(), Mask::new(side, side)) {
            mask.fill_path(&path, FillRule::Winding, false, transform);
            let covered = pixels
                .iter_mut()
                .zip(mask.data())
                .filter(|pair| *pair.1 > 0);
            covered.for_each(|(pixel, _)| *pixel = Some(colour as u8));
        }
    }
    pixels
}
