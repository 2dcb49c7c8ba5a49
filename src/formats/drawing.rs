//! The options of the writers.

use std::ops::RangeInclusive;

use super::paper::Paper;
use super::style::PrintStyle;
use super::typeface::Typeface;
use super::write_error::{WriteError, refuse};
use crate::language::Language;

const CELL_SIZES: RangeInclusive<u32> = 2..=512;
/// In pixels an inch.
pub(super) const SCREEN_RESOLUTION: u32 = 96;

/// How a maze is drawn. A format ignores what it has no use for.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Drawing {
    /// Show a cheapest route, if there is one.
    pub solution: bool,
    /// A line under an SVG or PDF maze, such as its code. PNG and JSON keep it as data.
    pub caption: Option<String>,
    /// The page of a PDF.
    pub paper: Paper,
    /// From wall to wall, in pixels of 1/96 inch, 2 to 512. `None` suits the maze and the page.
    pub cell_size: Option<u32>,
    /// In pixels, at most half a cell. `None` is an eighth of a cell.
    pub wall_thickness: Option<u32>,
    /// Let text leave out items and costs, and a graph a puzzle's parts. Otherwise they refuse them.
    pub walls_only: bool,
    pub(crate) style: PrintStyle,
    /// The pixels an inch that a PNG records. `None` is 96.
    pub(crate) resolution: Option<u32>,
    /// For the caption of a PDF, before Clew's own.
    pub(crate) typeface: Option<Typeface>,
    /// Of the words under a puzzle.
    pub(crate) language: Language,
}

impl Drawing {
    pub(super) fn check(&self) -> Result<(), WriteError> {
        let cell = self.cell_size.unwrap_or(*CELL_SIZES.end());
        if !CELL_SIZES.contains(&cell) {
            refuse!("A cell is 2 to 512 pixels, not {cell}.", cell);
        }
        match self.wall_thickness {
            Some(wall) if wall == 0 || wall > cell / 2 => refuse!(
                "A wall is from 1 pixel to half a cell thick, which is {most} here, not {wall}.",
                most = cell / 2,
                wall
            ),
            _ => Ok(()),
        }
    }
}
