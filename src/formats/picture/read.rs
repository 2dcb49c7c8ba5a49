//! Tries the ways to see a picture as a maze, until one shows its ends.

use super::crop::Crop;
use super::decode::{Raster, Rgb8};
use super::fit::GridAxis;
use super::pixels::{PixelClasses, main_colours};
use super::{evidence, marks};
use crate::formats::bitmap::Bitmap;
use crate::formats::context::ReadContext;
use crate::formats::ends::ParsedMaze;
use crate::formats::png::{BLOCK_SIZE_KEY, LATTICE_KEY, STYLE_KEY};
use crate::formats::read_error::{ReadError, bail};
use crate::language::tr;
use crate::rules::Size;

/// A larger picture is tried only as it stands.
const MAX_PIXELS_TO_RETRY: usize = 1 << 25;

/// One way to see the picture.
struct TracedMaze {
    found: ParsedMaze,
    assumptions: Vec<String>,
    /// Whether it has marks, and posts and cells all over it, which leave no room for a frame.
    is_marked_lattice: bool,
}

impl TracedMaze {
    fn has_two_gaps(&self) -> bool {
        self.found.gaps.len() == 2
    }

    const fn is_marked(&self) -> bool {
        self.found.start.is_some()
    }
}

pub(in crate::formats) fn read(
    bytes: &[u8],
    context: &mut ReadContext,
) -> Result<ParsedMaze, ReadError> {
    let raster = Raster::open(bytes, context.max_side())?;
    if raster.note(LATTICE_KEY).is_some() {
        bail!(
            "It is a picture of a shaped maze, which Clew cannot read, so open its code or its JSON."
        );
    }
    if raster.note(STYLE_KEY).is_some() {
        bail!(
            "It is a picture in a style that Clew cannot read, so open its code or a plain picture."
        );
    }
    let [dark, light] = main_colours(&raster)?;
    let light_walls = context.options.light_walls;
    let shades = if light_walls == Some(true) {
        [light, dark]
    } else {
        [dark, light]
    };
    let mut outcome = trace_in_shades(&raster, shades, context);
    // Light walls are assumed only if they give an outer wall with two gaps.
    if light_walls.is_none()
        && !outcome
            .as_ref()
            .is_ok_and(|it| it.is_marked() || it.has_two_gaps())
        && raster.size.area() < MAX_PIXELS_TO_RETRY
        && let Ok(other) = trace_in_shades(&raster, [light, dark], context)
        && other.has_two_gaps()
    {
        context.assume(tr!("The walls are lighter than the floor."));
        outcome = Ok(other);
    }
    let traced = outcome?;
    context.assumptions.extend(traced.assumptions);
    Ok(traced.found)
}

/// `shades` are those of the wall and the floor.
fn trace_in_shades(
    raster: &Raster,
    shades: [Rgb8; 2],
    context: &ReadContext,
) -> Result<TracedMaze, ReadError> {
    let pixels = PixelClasses::new(raster, shades)?;
    let whole = Crop::whole(&pixels.walls);
    let Size { width, height } = raster.size;
    let divides = |&side: &u32| side > 0 && width % side == 0 && height % side == 0;
    let stated = raster
        .note(BLOCK_SIZE_KEY)
        .and_then(|text| text.parse().ok());
    if let Some(side) = stated.filter(divides) {
        return trace(&pixels, whole, Some(side), context);
    }
    let plain = trace(
        &pixels,
        Crop::without_margin(&pixels.walls).unwrap_or(whole),
        None,
        context,
    );
    if plain
        .as_ref()
        .is_ok_and(|it| it.has_two_gaps() || it.is_marked_lattice)
        || raster.size.area() >= MAX_PIXELS_TO_RETRY
    {
        return plain;
    }
    let has_marks = plain.as_ref().is_ok_and(TracedMaze::is_marked);
    // A letter, or a piece of wall, can have two gaps too.
    let is_large = |it: &TracedMaze| it.found.grid.size().has_sides_in(7..=u32::MAX);
    let mut framed =
        Crop::inside_frames(&pixels).flat_map(|crop| trace(&pixels, crop, None, context));
    let better =
        framed.find(|it| it.is_marked() || (!has_marks && it.has_two_gaps() && is_large(it)));
    better.map_or(plain, Ok)
}

fn trace(
    pixels: &PixelClasses,
    crop: Crop,
    block_size: Option<u32>,
    context: &ReadContext,
) -> Result<TracedMaze, ReadError> {
    let mut context = ReadContext::new(context.options);
    let Crop { corner, size, .. } = crop;
    if size != pixels.walls.size {
        context.assume(tr!(
            "The margin is left out, so the maze begins at pixel {corner}.",
            corner
        ));
    }
    let even = |side| [size.width, size.height].map(|it| GridAxis::even(it, it / side));
    let (axes, walls) = match block_size.map(even) {
        Some(axes) => (axes, crop.reduce(axes, &context)?),
        None => crop.fit(&context)?,
    };
    if walls.size != size {
        let cells = walls.size;
        context.assume(tr!(
            "The picture of {size} pixels is reduced to {cells} cells.",
            size,
            cells
        ));
    }
    let mut found = ParsedMaze::from_blocks(&walls)?;
    marks::find(pixels, crop, axes, &mut found, &mut context);
    if block_size.is_none() {
        let off_shade = pixels.off_shade.iter().flat_map(Bitmap::ones);
        let share = || {
            off_shade.filter_map(|pixel| crop.place_of(pixel)).count() as f64
                / walls.count().max(1) as f64
        };
        evidence::check(
            &walls,
            (walls.size == size).then(share),
            &mut found,
            &context,
        )?;
    }
    Ok(TracedMaze {
        is_marked_lattice: found.start.is_some() && evidence::is_lattice(&walls),
        found,
        assumptions: context.assumptions,
    })
}
