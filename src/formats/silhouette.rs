//! A word or a picture as a mask of pixels, which a code's options then fit to its cells.

use swash::FontRef;
use swash::scale::{Render, ScaleContext, Source};

use super::context::Confidence;
use super::picture;
use super::read_error::{ReadError, bail, quoted};
use super::typeface::BOLD_TYPEFACE;
use crate::language::tr;
use crate::rules::{Cell, Lattice, Mask, Size, Tessellation};

/// The box that a picture is fitted to unless another is asked for.
pub(crate) const PICTURE_BOX: Size = Size::new(40, 40);
const MAX_WORD_LETTERS: usize = 24;
/// In pixels. A capital is then about 90 high.
const TYPE_SIZE: f32 = 128.0;
/// Between the ink of two letters, in pixels: enough to tell them apart, in one short bridge.
const LETTER_GAP: i32 = 12;
const SPACE: i32 = 36;
/// A picture with at least one transparent pixel in so many is a cut-out.
const CUT_OUT: usize = 50;
/// Of 255. With less between its darkest and its lightest pixel a picture is blank.
const LEAST_CONTRAST: u8 = 32;

/// The box that a word is fitted to unless another is asked for: any width, and strokes that are
/// about four cells wide.
pub(crate) const fn word_box(lattice: Lattice) -> Size {
    let rows = match lattice {
        Lattice::Hex => 22,
        Lattice::Triangle => 14,
        _ => 18,
    };
    Size::new(Mask::MAX_SIDE, rows)
}

pub(crate) fn of_word(word: &str) -> Result<Mask, ReadError> {
    let word = word.trim();
    if word.chars().count() > MAX_WORD_LETTERS {
        bail!(
            "A word has {most} characters at most.",
            most = MAX_WORD_LETTERS
        );
    }
    // Bold strokes are wide enough to hold a maze.
    let font = FontRef::from_index(BOLD_TYPEFACE, 0).expect("the typeface is part of the program");
    let mut context = ScaleContext::new();
    let mut scaler = context.builder(font).size(TYPE_SIZE).build();
    let (mut ink, mut left) = (Vec::new(), 0);
    for letter in word.chars() {
        if letter.is_whitespace() {
            left += SPACE;
            continue;
        }
        let glyph = Some(font.charmap().map(letter)).filter(|&glyph| glyph != 0);
        let Some(image) =
            glyph.and_then(|glyph| Render::new(&[Source::Outline]).render(&mut scaler, glyph))
        else {
            let letter = quoted(&letter.to_string());
            bail!(
                "A word can have Latin, Greek and Cyrillic letters, digits and punctuation, but not {letter}.",
                letter
            );
        };
        let (width, top) = (
            image.placement.width as i32,
            2 * TYPE_SIZE as i32 - image.placement.top,
        );
        let dark = (0..)
            .zip(image.data)
            .filter(|&(_, coverage)| coverage >= 128);
        ink.extend(dark.map(|(index, _)| {
            Cell::new((left + index % width) as u32, (top + index / width) as u32)
        }));
        left += width + LETTER_GAP;
    }
    cropped(&ink).ok_or_else(|| ReadError::new(tr!("The word is empty, so it gives no shape.")))
}

/// What is opaque in a cut-out, and what is dark in any other picture.
pub(crate) fn of_picture(bytes: &[u8]) -> Result<Mask, ReadError> {
    if picture::recognise(bytes) == Confidence::None {
        bail!("A mask must be a PNG, JPEG, GIF, BMP or WebP picture, so save it as one.");
    }
    let (size, pixels) = picture::grey_and_alpha(bytes)?;
    let is_clear = |&[_, alpha]: &[u8; 2]| alpha < 128;
    let is_cut_out = pixels.iter().filter(|it| is_clear(it)).count() * CUT_OUT >= pixels.len();
    let greys = pixels.iter().map(|&[grey, _]| grey);
    let (darkest, lightest) = (greys.clone().min().unwrap_or(0), greys.max().unwrap_or(0));
    let is_ink = |pixel: &[u8; 2]| {
        if is_cut_out {
            !is_clear(pixel)
        } else {
            lightest - darkest >= LEAST_CONTRAST && pixel[0] <= darkest.midpoint(lightest)
        }
    };
    let ink = size.cells().zip(&pixels).filter(|(_, pixel)| is_ink(pixel));
    let ink: Vec<_> = ink.map(|(cell, _)| cell).collect();
    cropped(&ink).ok_or_else(|| {
        ReadError::new(tr!(
            "The picture is empty: a mask needs a dark shape on a light or transparent ground."
        ))
    })
}

fn cropped(ink: &[Cell]) -> Option<Mask> {
    let (xs, ys) = (ink.iter().map(|cell| cell.x), ink.iter().map(|cell| cell.y));
    let (left, top) = (xs.clone().min()?, ys.clone().min()?);
    let size = Size::new(xs.max()? + 1 - left, ys.max()? + 1 - top);
    let moved = ink
        .iter()
        .map(|cell| Cell::new(cell.x - left, cell.y - top));
    Some(Mask::of_cells(Tessellation::squares(size), moved))
}
