//! Sizes of paper, and lengths on it.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::read_error::quoted;
use super::write_error::{WriteError, refuse};
use crate::rules::Point;

// A page is laid out in points, 72 to the inch.
pub(super) const INCH: f32 = 72.0;
pub(super) const MILLIMETRE: f32 = INCH / 25.4;
/// Each with its length in micrometres.
const UNITS: [(&str, u32); 3] = [("in", 25_400), ("mm", 1000), ("cm", 10_000)];
/// In micrometres.
const SIDES: RangeInclusive<u32> = 50_000..=1_200_000;
const WIDEST_MARGIN: f32 = 42.0;
/// Printers keep a quarter of an inch clear.
const NARROWEST_MARGIN: f32 = 20.0;

/// A size of paper. It parses from `a4`, `letter`, or a size such as `6x9in` or `148x210mm`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
    /// Any other, from 50 to 1,200 mm a side.
    Custom(TrimSize),
}

/// The width and height of a page, as [`Paper`] parsed them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TrimSize([Length; 2]);

/// A length on paper, in the unit that it was given in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Length {
    micrometres: u32,
    unit: (&'static str, u32),
}

impl Length {
    pub(super) fn points(self) -> f32 {
        (f64::from(self.micrometres) * 72.0 / 25_400.0) as f32
    }

    fn amount(self) -> f64 {
        (f64::from(self.micrometres) / f64::from(self.unit.1) * 1000.0).round() / 1000.0
    }

    /// `unit` is for a text that has none of its own.
    fn parse(text: &str, unit: Option<(&'static str, u32)>) -> Option<Self> {
        let text = text.trim().to_lowercase();
        let own = |unit: (&'static str, u32)| Some((text.strip_suffix(unit.0)?, unit));
        let given = UNITS.into_iter().find_map(own);
        let (number, unit) = given.or(unit.map(|unit| (&*text, unit)))?;
        let amount: f64 = number.trim().replace(',', ".").parse().ok()?;
        let micrometres = (amount * f64::from(unit.1)).round() as u32;
        (amount >= 0.0).then_some(Self { micrometres, unit })
    }
}

impl FromStr for Length {
    type Err = WriteError;

    fn from_str(text: &str) -> Result<Self, WriteError> {
        let unit = (text.trim() == "0").then_some(UNITS[1]);
        let Some(length) = Self::parse(text, unit) else {
            refuse!(
                "A length is a number and its unit, such as 0.25in or 6mm, not {text}.",
                text = quoted(text)
            );
        };
        Ok(length)
    }
}

impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.amount(), self.unit.0)
    }
}

impl Paper {
    /// In points.
    pub(super) fn extent(self) -> Point {
        match self {
            Self::A4 => [595.28, 841.89],
            Self::Letter => [612.0, 792.0],
            Self::Custom(TrimSize(sides)) => sides.map(Length::points),
        }
    }

    /// In points, unless another is asked for. A small page has a smaller one.
    pub(super) fn margin(self) -> f32 {
        let [width, height] = self.extent();
        (0.09 * width.min(height)).clamp(NARROWEST_MARGIN, WIDEST_MARGIN)
    }
}

impl FromStr for Paper {
    type Err = WriteError;

    fn from_str(text: &str) -> Result<Self, WriteError> {
        let sides = |text: &str| {
            let (width, height) = text.split_once(['x', '×'])?;
            let height = Length::parse(height, None)?;
            Some([Length::parse(width, Some(height.unit))?, height])
        };
        let fits = |side: &Length| SIDES.contains(&side.micrometres);
        match &*text.trim().to_lowercase() {
            "a4" => Ok(Self::A4),
            "letter" => Ok(Self::Letter),
            size => match sides(size) {
                Some(sides) if sides.iter().all(fits) => Ok(Self::Custom(TrimSize(sides))),
                Some(_) => refuse!(
                    "Paper is 50 to 1,200 mm a side, not {text}.",
                    text = quoted(text)
                ),
                None => refuse!(
                    "Paper is a4, letter, or a size with its unit, such as 6x9in or 148x210mm, not {text}.",
                    text = quoted(text)
                ),
            },
        }
    }
}

impl fmt::Display for Paper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::A4 => f.write_str("a4"),
            Self::Letter => f.write_str("letter"),
            Self::Custom(TrimSize([width, height])) if width.unit == height.unit => {
                write!(f, "{}x{height}", width.amount())
            }
            Self::Custom(TrimSize([width, height])) => write!(f, "{width}x{height}"),
        }
    }
}
