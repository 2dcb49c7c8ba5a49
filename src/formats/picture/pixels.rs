//! Sorts a picture's pixels into wall, floor and a few bright hues, at a bit each.

use super::decode::{Raster, Rgb8};
use crate::formats::bitmap::Bitmap;
use crate::formats::read_error::ReadError;
use crate::language::tr;

/// In any one channel. Less than this may be a JPEG's noise.
const OTHER_SHADE: u8 = 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Hue {
    Green,
    Gold,
    Red,
    Blue,
}

pub(super) struct PixelClasses {
    pub(super) walls: Bitmap,
    /// The walls that are not of the main shade: blurred edges, or a frame.
    pub(super) off_shade: Option<Bitmap>,
    /// By [`Hue`]. `None` where the picture has none of it.
    pub(super) hues: [Option<Bitmap>; 4],
}

impl PixelClasses {
    pub(super) fn new(raster: &Raster, [wall, floor]: [Rgb8; 2]) -> Result<Self, ReadError> {
        let mut pixels = Self {
            walls: Bitmap::new(raster.size),
            off_shade: None,
            hues: [const { None }; 4],
        };
        // Most pixels are one of the last two colours, and those need no arithmetic.
        let mut recent = [(wall, (true, None)), (floor, (false, None))];
        raster.scan(1, |cell, colour, _| {
            if recent[0].0 != colour && recent[1].0 != colour {
                recent = [(colour, classify(colour, wall, floor)), recent[0]];
            }
            let (is_wall, hue) = recent[usize::from(recent[0].0 != colour)].1;
            pixels.walls.set(cell, is_wall);
            let layer = match hue {
                Some(hue) => &mut pixels.hues[hue as usize],
                None if is_wall && colour != wall && differ(colour, wall, OTHER_SHADE) => {
                    &mut pixels.off_shade
                }
                None => return,
            };
            layer
                .get_or_insert_with(|| Bitmap::new(raster.size))
                .set(cell, true);
        })?;
        Ok(pixels)
    }
}

fn differ(a: Rgb8, b: Rgb8, by: u8) -> bool {
    (0..3).any(|channel| a[channel].abs_diff(b[channel]) >= by)
}

/// The darkest and the lightest of the colours that cover much of the picture.
pub(super) fn main_colours(raster: &Raster) -> Result<[Rgb8; 2], ReadError> {
    let size = raster.size;
    let mut bins = vec![(0_usize, [0; 3]); 1 << 12];
    let nth = (size.area() >> 22) | 1;
    raster.scan(nth, |_, colour, _| {
        let [red, green, blue] = colour.map(|level| usize::from(level >> 4));
        let bin = red << 8 | green << 4 | blue;
        bins[bin] = (bins[bin].0 + 1, colour);
    })?;
    // A bright route is neither, however much of it there is: some channel of it is high, some low.
    let highest = |[red, green, blue]: Rgb8| red.max(green).max(blue);
    let lowest = |[red, green, blue]: Rgb8| red.min(green).min(blue);
    let pair = |one_in: usize| {
        let is_common = |bin: &&(usize, Rgb8)| bin.0 > 0 && bin.0 * one_in * nth >= size.area();
        let common = bins.iter().filter(is_common).map(|bin| bin.1);
        let light = common.clone().max_by_key(|&it| (lowest(it), highest(it)))?;
        let others = common.filter(|&it| differ(it, light, 64));
        Some([others.min_by_key(|&it| (highest(it), lowest(it)))?, light])
    };
    // Hairline walls cover little, so a rare grey is preferred to a common colour.
    let is_grey = |&[dark, _]: &[Rgb8; 2]| highest(dark) - lowest(dark) < 48 && highest(dark) < 128;
    let found = pair(60)
        .filter(is_grey)
        .or_else(|| pair(200).filter(is_grey));
    let found = found.or_else(|| pair(60)).or_else(|| pair(5000));
    found.ok_or_else(|| {
        ReadError::new(tr!(
            "No maze was found: the picture has no dark walls on a light floor."
        ))
    })
}

/// Whether a colour is wall, and its hue if it is no mixture of wall and floor.
fn classify(colour: Rgb8, wall: Rgb8, floor: Rgb8) -> (bool, Option<Hue>) {
    let from_wall =
        |to: Rgb8| [0, 1, 2].map(|channel| i64::from(to[channel]) - i64::from(wall[channel]));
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
