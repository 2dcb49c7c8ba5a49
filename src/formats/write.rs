//! The formats that Clew writes, and what they can be asked for.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use super::{blocks, json, lines, pdf, png, svg};
use crate::rules::{CodeError, Maze, Size};

const CELL_SIZES: RangeInclusive<u32> = 2..=512;

/// A kind of file that [`write()`] makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Text with `#` for walls, and a character for every wall and every cell.
    Blocks,
    /// A `+---+` line drawing.
    Lines,
    /// Clew's own format, the one that keeps any maze whole.
    Json,
    /// A vector picture.
    Svg,
    /// A picture in pixels, which reads back like the maze's blocks.
    Png,
    /// A page to print.
    Pdf,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[
        Self::Blocks,
        Self::Lines,
        Self::Json,
        Self::Svg,
        Self::Png,
        Self::Pdf,
    ];

    /// Its name on the command line.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Blocks => "blocks",
            Self::Lines => "lines",
            Self::Json => "json",
            Self::Svg => "svg",
            Self::Png => "png",
            Self::Pdf => "pdf",
        }
    }

    /// The end of a file's name, without the dot.
    #[must_use]
    pub const fn extension(self) -> &'static str {
        if self.is_text() { "txt" } else { self.name() }
    }

    /// What a browser is told of a download.
    #[must_use]
    pub const fn media_type(self) -> &'static str {
        match self {
            Self::Blocks | Self::Lines => "text/plain",
            Self::Json => "application/json",
            Self::Svg => "image/svg+xml",
            Self::Png => "image/png",
            Self::Pdf => "application/pdf",
        }
    }

    pub(crate) const fn is_text(self) -> bool {
        matches!(self, Self::Blocks | Self::Lines)
    }

    /// Says before a maze is built whether [`write()`] would refuse its size.
    ///
    /// # Errors
    ///
    /// If the maze is too large for this format, or the drawing's sizes are out of range.
    pub fn check(self, size: Size, drawing: &Drawing) -> Result<(), WriteError> {
        drawing.check()?;
        match self {
            Self::Blocks | Self::Lines | Self::Json => Ok(()),
            Self::Svg => svg::check(size),
            Self::Png => png::check(size, drawing),
            Self::Pdf => pdf::check(size, drawing),
        }
    }
}

/// A size of paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

/// How a maze is drawn. A format ignores what it has no use for.
#[derive(Clone, Debug, Default)]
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
    /// Let the text formats leave out items and costs. Otherwise they refuse a maze with any.
    pub walls_only: bool,
}

impl Drawing {
    pub(super) fn check(&self) -> Result<(), WriteError> {
        let cell = self.cell_size.unwrap_or(*CELL_SIZES.end());
        if !CELL_SIZES.contains(&cell) {
            return Err(refused(format!("A cell is 2 to 512 pixels, not {cell}.")));
        }
        match self.wall_thickness {
            Some(wall) if wall == 0 || wall > cell / 2 => Err(refused(format!(
                "A wall is from 1 pixel to half a cell thick, which is {} here, not {wall}.",
                cell / 2
            ))),
            _ => Ok(()),
        }
    }
}

/// Why nothing, or not all, was written. It prints as one sentence.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The format cannot hold what was asked for. Nothing was written.
    #[error("{0}")]
    Refused(String),
    /// The output failed.
    #[error("The file could not be written: {0}.")]
    Io(#[from] io::Error),
}

impl From<CodeError> for WriteError {
    fn from(error: CodeError) -> Self {
        Self::Refused(error.to_string())
    }
}

pub(super) fn refused(sentence: impl Into<String>) -> WriteError {
    WriteError::Refused(sentence.into())
}

/// Writes a maze. The same maze and drawing always give the same bytes.
///
/// # Errors
///
/// If the format cannot hold the maze or its size, or if `out` fails.
pub fn write(
    maze: &Maze,
    format: Format,
    drawing: &Drawing,
    out: &mut impl Write,
) -> Result<(), WriteError> {
    format.check(maze.grid().size(), drawing)?;
    if format.is_text() && !drawing.walls_only && !is_plain(maze) {
        return Err(refused(
            "Text cannot hold biscuits, gates or mud, so choose JSON or a picture.",
        ));
    }
    if format.is_text() && maze.goals().contains(&maze.start()) {
        return Err(refused(
            "Text cannot show a start and a goal in one cell, so choose JSON.",
        ));
    }
    let route = drawing
        .solution
        .then(|| maze.solve().into_route())
        .flatten();
    let route = route.as_ref().map_or(&[][..], |route| route.cells());
    // One copy of each writer, whatever it writes to, keeps the browser build small.
    let out: &mut dyn Write = out;
    match format {
        Format::Blocks => Ok(blocks::write(maze, route, out)?),
        Format::Lines => Ok(lines::write(maze, route, out)?),
        Format::Json => Ok(json::write(maze, route, drawing, out)?),
        Format::Svg => Ok(svg::write(maze, route, drawing, out)?),
        Format::Png => png::write(maze, route, drawing, out),
        Format::Pdf => pdf::write(maze, route, drawing, out),
    }
}

/// Whether walls and ends are all that a maze has.
pub(crate) fn is_plain(maze: &Maze) -> bool {
    let grid = maze.grid();
    let has_mud = grid.has_costs() && grid.size().cells().any(|cell| maze.is_mud(cell));
    maze.items().is_empty() && !has_mud
}
