//! Decodes a picture of any colour type into a bit a pixel: dark, or one of a few bright hues.

use std::io::Cursor;

use ::png::{Decoder, DecodingError, Limits, Transformations};

use super::{BLOCK_SIZE_KEY, MAX_SIDE, MOST_PIXELS};
use crate::formats::ReadError;
use crate::formats::bitmap::Bitmap;
use crate::formats::read::Context;
use crate::rules::{Cell, Size};

type Rgb = [u8; 3];
type Reader<'a> = ::png::Reader<Cursor<&'a [u8]>>;

/// For each pass of an interlaced picture: the first x and y, and the steps between them.
const INTERLACED: [[u32; 4]; 7] = [
    [0, 0, 8, 8],
    [4, 0, 8, 8],
    [0, 4, 4, 8],
    [2, 0, 4, 4],
    [0, 2, 2, 4],
    [1, 0, 2, 2],
    [0, 1, 1, 2],
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Hue {
    Green,
    Gold,
    Red,
    Blue,
}

pub(super) struct Pixels {
    pub(super) walls: Bitmap,
    /// By [`Hue`]. `None` where the picture has none of it.
    pub(super) hues: [Option<Bitmap>; 4],
    /// The pixels a block, if the file states them.
    pub(super) block_size: Option<u32>,
}

/// A picture whose header is within the limits, and whose two main colours are known.
pub(super) struct Picture<'a> {
    bytes: &'a [u8],
    pub(super) size: Size,
    dark: Rgb,
    light: Rgb,
}

impl<'a> Picture<'a> {
    pub(super) fn open(bytes: &'a [u8], context: &Context) -> Result<Self, ReadError> {
        let mut decoder = Decoder::new(Cursor::new(bytes));
        let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
        let most = MOST_PIXELS.min((2 * u64::from(context.max_side())).pow(2));
        if u64::from(width.max(height)) > MAX_SIDE || u64::from(width) * u64::from(height) > most {
            let side = most.isqrt();
            return Err(ReadError::new(format!(
                "The picture is too large: it is {width}x{height}, and may have as many pixels as {side}x{side} at most."
            )));
        }
        let size = Size::new(width, height);
        let [dark, light] = main_colours(bytes, size)?;
        Ok(Self {
            bytes,
            size,
            dark,
            light,
        })
    }

    pub(super) fn pixels(&self, light_walls: bool) -> Result<Pixels, ReadError> {
        let (wall, floor) = if light_walls {
            (self.light, self.dark)
        } else {
            (self.dark, self.light)
        };
        let mut reader = reader(self.bytes)?;
        let stated = reader
            .info()
            .uncompressed_latin1_text
            .iter()
            .find(|chunk| chunk.keyword == BLOCK_SIZE_KEY);
        let mut pixels = Pixels {
            walls: Bitmap::new(self.size),
            hues: [const { None }; 4],
            block_size: stated.and_then(|chunk| chunk.text.parse().ok()),
        };
        // Most pixels are one of the last two colours, and those need no arithmetic.
        let mut recent = [(wall, (true, None)), (floor, (false, None))];
        scan(&mut reader, self.size, 1, |cell, colour| {
            if recent[0].0 != colour && recent[1].0 != colour {
                recent = [(colour, classify(colour, wall, floor)), recent[0]];
            }
            let (is_wall, hue) = recent[usize::from(recent[0].0 != colour)].1;
            pixels.walls.set_if(cell, is_wall);
            if let Some(hue) = hue {
                pixels.hues[hue as usize]
                    .get_or_insert_with(|| Bitmap::new(self.size))
                    .set_if(cell, true);
            }
        })?;
        Ok(pixels)
    }
}

fn damaged(error: DecodingError) -> ReadError {
    let cause = match error {
        DecodingError::IoError(_) => "it ends too soon".to_owned(),
        other => other.to_string().replace(char::is_control, " "),
    };
    ReadError::new(format!(
        "The PNG is damaged: {}.",
        cause.trim_end_matches('.')
    ))
}

fn reader(bytes: &[u8]) -> Result<Reader<'_>, ReadError> {
    let mut decoder = Decoder::new_with_limits(Cursor::new(bytes), Limits { bytes: 32 << 20 });
    decoder.set_ignore_iccp_chunk(true);
    decoder.set_transformations(Transformations::normalize_to_color8());
    decoder.read_info().map_err(damaged)
}

/// Visits every `nth` pixel, as it would look on white paper.
fn scan(
    reader: &mut Reader,
    size: Size,
    nth: usize,
    mut visit: impl FnMut(Cell, Rgb),
) -> Result<(), ReadError> {
    let samples = reader.output_color_type().0.samples();
    let passes: &[[u32; 4]] = if reader.info().interlaced {
        &INTERLACED
    } else {
        &[[0, 0, 1, 1]]
    };
    let on_white =
        |level: u8, alpha: u8| 255 - (u16::from(255 - level) * u16::from(alpha) / 255) as u8;
    for &[left, top, across, down] in passes.iter().filter(|pass| pass[0] < size.width) {
        for y in (top..size.height).step_by(down as usize) {
            let Some(row) = reader.next_row().map_err(damaged)? else {
                return Err(ReadError::new("The PNG is damaged: it ends too soon."));
            };
            let pixels = (0..).zip(row.data().chunks_exact(samples));
            for (index, pixel) in pixels.skip(y as usize % nth).step_by(nth) {
                let colour = match *pixel {
                    [grey] => [grey; 3],
                    [grey, alpha] => [on_white(grey, alpha); 3],
                    [red, green, blue, alpha] => {
                        [red, green, blue].map(|level| on_white(level, alpha))
                    }
                    _ => [pixel[0], pixel[1], pixel[2]],
                };
                visit(Cell::new(left + index * across, y), colour);
            }
        }
    }
    Ok(())
}

/// The darkest and the lightest of the colours that cover much of the picture.
fn main_colours(bytes: &[u8], size: Size) -> Result<[Rgb; 2], ReadError> {
    let mut bins = vec![(0_usize, [0; 3]); 1 << 12];
    let nth = (size.area() >> 22) | 1;
    scan(&mut reader(bytes)?, size, nth, |_, colour| {
        let bin = colour
            .iter()
            .fold(0, |bin, &level| bin << 4 | usize::from(level >> 4));
        bins[bin] = (bins[bin].0 + 1, colour);
    })?;
    // A bright route is neither, however much of it there is: some channel of it is high, some low.
    let highest = |colour: &Rgb| colour.iter().copied().max();
    let lowest = |colour: &Rgb| colour.iter().copied().min();
    let is_apart = |[dark, light]: &[Rgb; 2]| {
        (0..3).any(|channel| light[channel].abs_diff(dark[channel]) >= 64)
    };
    let pair = |one_in: usize| {
        let common = || {
            bins.iter()
                .filter(|bin| bin.0 > 0 && bin.0 * one_in * nth >= size.area())
                .map(|bin| bin.1)
        };
        let light = common().max_by_key(|colour| (lowest(colour), highest(colour)))?;
        let others = common().filter(|&colour| is_apart(&[colour, light]));
        Some([
            others.min_by_key(|colour| (highest(colour), lowest(colour)))?,
            light,
        ])
    };
    // Hairline walls cover little, so a rare grey is preferred to a common colour.
    let is_grey = |[dark, _]: &[Rgb; 2]| {
        highest(dark)
            .zip(lowest(dark))
            .is_some_and(|(high, low)| high - low < 48 && high < 128)
    };
    let found = pair(60)
        .filter(is_grey)
        .or_else(|| pair(200).filter(is_grey))
        .or_else(|| pair(60))
        .or_else(|| pair(5000));
    found.ok_or_else(|| {
        ReadError::new("No maze was found: the picture has no dark walls on a light floor.")
    })
}

/// Whether a colour is wall, and its hue if it is no mixture of wall and floor.
fn classify(colour: Rgb, wall: Rgb, floor: Rgb) -> (bool, Option<Hue>) {
    let from_wall =
        |to: Rgb| [0, 1, 2].map(|channel| i64::from(to[channel]) - i64::from(wall[channel]));
    let dot = |a: [i64; 3], b: [i64; 3]| a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
    let (offset, axis) = (from_wall(colour), from_wall(floor));
    let (along, length) = (dot(offset, axis), dot(axis, axis));
    let aside = dot(offset, offset) - along * along / length;
    if aside < 56 * 56 {
        return (along * 2 < length, None);
    }
    let [red, green, blue] = colour.map(i32::from);
    let hue = if green > red + 20 && green > blue + 20 {
        Some(Hue::Green)
    } else if blue > red + 60 && red <= green {
        Some(Hue::Blue)
    } else if red > blue + 60 && (green - blue) * 5 > (red - blue) * 3 {
        Some(Hue::Gold)
    } else {
        (red > blue + 60 && (green - blue).abs() * 4 < red - blue).then_some(Hue::Red)
    };
    (false, hue)
}
