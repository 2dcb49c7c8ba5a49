//! Writes a picture a row at a time, with every edge between two pixels.

use std::io::{self, Write};

use ::png::{BitDepth, ColorType, DeflateCompression, Encoder, EncodingError, Filter};

use super::{BLOCK_SIZE_KEY, MAX_SIDE, MOST_PIXELS};
use crate::formats::plan::Plan;
use crate::formats::symbol::{Ink, Point, Symbol};
use crate::formats::write::{Drawing, WriteError, refused};
use crate::rules::{Cell, Maze, Size};

const USUAL_CELL: u32 = 24;
/// Larger mazes get smaller cells, to stay within this many pixels a side.
const USUAL_SIDE: u32 = 4096;
/// In fewer pixels than this a symbol is a plain square.
const SMALLEST_SYMBOL: u32 = 7;

/// Where the blocks lie, in pixels. Even blocks are `wall` wide, and odd ones `floor`.
#[derive(Clone, Copy)]
struct Scale {
    wall: u32,
    floor: u32,
    margin: u32,
}

impl Scale {
    fn new(size: Size, drawing: &Drawing, is_doubled: bool) -> Result<Self, WriteError> {
        let usual = (USUAL_SIDE / size.width.max(size.height)).min(USUAL_CELL) & !1;
        let cell = drawing
            .cell_size
            .unwrap_or(usual.max(2 * drawing.wall_thickness.unwrap_or(1)));
        let wall = drawing
            .wall_thickness
            .unwrap_or((cell / 8).max(2).min(cell / 2));
        let scale = match (is_doubled, cell) {
            (true, 2) => Self {
                wall,
                floor: 1,
                margin: 0,
            },
            (true, _) => Self {
                wall,
                floor: cell - wall,
                margin: cell / 2,
            },
            (false, _) if usual < 2 && drawing.cell_size.is_none() => Self {
                wall: 1,
                floor: 1,
                margin: 0,
            },
            (false, _) => Self {
                wall: cell,
                floor: cell,
                margin: 0,
            },
        };
        let blocks = |side| if is_doubled { 2 * side + 1 } else { side };
        let [width, height] =
            [size.width, size.height].map(|side| u64::from(scale.extent(blocks(side))));
        if width.max(height) > MAX_SIDE || width * height > MOST_PIXELS {
            return Err(refused(format!(
                "A PNG has as many pixels as 16384x16384 at most, and this one would be {width}x{height}."
            )));
        }
        Ok(scale)
    }

    const fn first_pixel(self, block: u32) -> u32 {
        self.margin + block / 2 * (self.wall + self.floor) + block % 2 * self.wall
    }

    const fn extent(self, blocks: u32) -> u32 {
        self.first_pixel(blocks) + self.margin
    }
}

pub(in crate::formats) fn check(size: Size, drawing: &Drawing) -> Result<(), WriteError> {
    Scale::new(size, drawing, true).map(|_| ())
}

/// A rectangle of pixels to paint over the floor.
struct Patch {
    layer: usize,
    x: [u32; 2],
    y: [u32; 2],
    /// `None` for the thread.
    symbol: Option<Symbol>,
}

pub(in crate::formats) fn write(
    maze: &Maze,
    route: &[Cell],
    drawing: &Drawing,
    out: &mut dyn Write,
) -> Result<(), WriteError> {
    let plan = Plan::with_gaps(maze);
    let scale = Scale::new(maze.grid().size(), drawing, plan.is_doubled)?;
    let size = plan.size();
    let mut encoder = Encoder::new(out, scale.extent(size.width), scale.extent(size.height));
    encoder.set_color(ColorType::Indexed);
    encoder.set_depth(BitDepth::Eight);
    encoder.set_palette(Ink::ALL.map(Ink::rgb).concat());
    encoder.set_filter(Filter::Up);
    encoder.set_deflate_compression(DeflateCompression::Level(if scale.floor > 2 {
        6
    } else {
        1
    }));
    if let Some(caption) = &drawing.caption {
        encoder
            .add_itxt_chunk("Title".to_owned(), caption.clone())
            .map_err(failed)?;
    }
    if !plan.is_doubled {
        encoder
            .add_text_chunk(BLOCK_SIZE_KEY.to_owned(), scale.floor.to_string())
            .map_err(failed)?;
    }
    let mut writer = encoder.write_header().map_err(failed)?;
    let mut stream = writer.stream_writer_with_size(1 << 16).map_err(failed)?;
    paint(
        &plan,
        scale,
        patches(maze, route, &plan, scale),
        &mut stream,
    )?;
    stream.finish().map_err(failed)?;
    Ok(writer.finish().map_err(failed)?)
}

fn failed(error: EncodingError) -> io::Error {
    match error {
        EncodingError::IoError(error) => error,
        other => io::Error::other(other),
    }
}

/// The mud, the thread and the symbols, the lowest on the page first.
fn patches(maze: &Maze, route: &[Cell], plan: &Plan, scale: Scale) -> Vec<Patch> {
    let span = |block| [scale.first_pixel(block), scale.first_pixel(block + 1)];
    let stamp = |layer, (cell, symbol)| {
        let Cell { x, y } = plan.block(cell);
        Patch {
            layer,
            x: span(x),
            y: span(y),
            symbol: Some(symbol),
        }
    };
    let inset = scale.floor * 7 / 20;
    let middle = |a: u32, b: u32| {
        let inset = |block| {
            if plan.is_doubled && block % 2 == 0 {
                0
            } else {
                inset
            }
        };
        [
            span(a.min(b))[0] + inset(a.min(b)),
            span(a.max(b))[1] - inset(a.max(b)),
        ]
    };
    let turns = plan.turns_along(route);
    let thread = turns.windows(2).map(|pair| Patch {
        layer: 1,
        x: middle(pair[0].x, pair[1].x),
        y: middle(pair[0].y, pair[1].y),
        symbol: None,
    });
    let mud = Symbol::mud_in(maze).map(|mud| stamp(0, mud));
    let mut patches: Vec<_> = mud
        .chain(thread)
        .chain(Symbol::all_in(maze).map(|symbol| stamp(2, symbol)))
        .collect();
    patches.sort_by_key(|patch| std::cmp::Reverse(patch.y[0]));
    patches
}

fn paint(
    plan: &Plan,
    scale: Scale,
    mut waiting: Vec<Patch>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let size = plan.size();
    let empty = vec![Ink::Paper as u8; scale.extent(size.width) as usize];
    let (mut blocks, mut walls, mut row) =
        (vec![0; size.width as usize], empty.clone(), empty.clone());
    let mut layers: [Vec<Patch>; 3] = Default::default();
    let mut stamps = Stamps {
        side: scale.floor,
        made: Vec::new(),
    };
    (0..scale.margin).try_for_each(|_| out.write_all(&empty))?;
    for block_y in 0..size.height {
        plan.fill_row(block_y, &mut blocks, [Ink::Paper as u8, Ink::Wall as u8]);
        for (x, &ink) in (0..).zip(&blocks) {
            walls[scale.first_pixel(x) as usize..scale.first_pixel(x + 1) as usize].fill(ink);
        }
        for y in scale.first_pixel(block_y)..scale.first_pixel(block_y + 1) {
            while let Some(patch) = waiting.pop_if(|patch| patch.y[0] <= y) {
                layers[patch.layer].push(patch);
            }
            row.copy_from_slice(&walls);
            for layer in &mut layers {
                layer.retain(|patch| y < patch.y[1]);
                for patch in layer {
                    let pixels = &mut row[patch.x[0] as usize..patch.x[1] as usize];
                    match patch.symbol {
                        Some(symbol) => stamps.press(symbol, y - patch.y[0], pixels),
                        None => pixels.fill(Ink::Thread as u8),
                    }
                }
            }
            out.write_all(&row)?;
        }
    }
    (0..scale.margin).try_for_each(|_| out.write_all(&empty))
}

/// Each symbol in pixels, made when it is first needed.
struct Stamps {
    side: u32,
    made: Vec<(Symbol, Vec<Option<Ink>>)>,
}

impl Stamps {
    fn press(&mut self, symbol: Symbol, y: u32, pixels: &mut [u8]) {
        let index = self
            .made
            .iter()
            .position(|made| made.0 == symbol)
            .unwrap_or_else(|| {
                self.made.push((symbol, self.make(symbol)));
                self.made.len() - 1
            });
        for (pixel, ink) in pixels
            .iter_mut()
            .zip(&self.made[index].1[(y * self.side) as usize..])
        {
            *pixel = ink.map_or(*pixel, |ink| ink as u8);
        }
    }

    fn make(&self, symbol: Symbol) -> Vec<Option<Ink>> {
        let polygons = symbol.polygons();
        let ink = |Cell { x, y }| {
            let point = [x, y].map(|at| ((2 * at + 1) as f32 / self.side as f32 - 1.0) / 0.92);
            if self.side < SMALLEST_SYMBOL {
                return Some(polygons[0].0);
            }
            polygons
                .iter()
                .rfind(|(_, polygon)| contains(polygon, point))
                .map(|found| found.0)
        };
        Size::new(self.side, self.side).cells().map(ink).collect()
    }
}

/// A ray from a point inside crosses the outline an odd number of times.
fn contains(polygon: &[Point], [x, y]: Point) -> bool {
    let sides = polygon.iter().zip(polygon.iter().cycle().skip(1));
    let crosses = |&(&[ax, ay], &[bx, by]): &(&Point, &Point)| {
        (ay > y) != (by > y) && x < ax + (bx - ax) * (y - ay) / (by - ay)
    };
    sides.filter(crosses).count() % 2 == 1
}
