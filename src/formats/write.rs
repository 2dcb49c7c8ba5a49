//! The formats that Clew writes.

use std::io::Write;

use super::drawing::Drawing;
use super::icon::Icon;
use super::puzzle_notes::notes;
use super::style::PrintStyle;
use super::write_error::{WriteError, refuse};
use super::{blocks, graph, json, lines, pdf, png, svg};
use crate::rules::{Grid, Maze, MazeCode, Route, Size, Tessellation};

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
    /// A picture in pixels. That of a rectangle of squares reads back like the maze's blocks.
    Png,
    /// A page to print.
    Pdf,
    /// Node-link JSON, as `networkx.node_link_graph` reads it.
    Graph,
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
        Self::Graph,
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
            Self::Graph => "graph",
        }
    }

    /// The end of a file's name, without the dot.
    #[must_use]
    pub const fn extension(self) -> &'static str {
        match self {
            Self::Blocks | Self::Lines => "txt",
            Self::Graph => "json",
            _ => self.name(),
        }
    }

    /// What a browser is told of a download.
    #[must_use]
    pub const fn media_type(self) -> &'static str {
        match self {
            Self::Blocks | Self::Lines => "text/plain",
            Self::Json | Self::Graph => "application/json",
            Self::Svg => "image/svg+xml",
            Self::Png => "image/png",
            Self::Pdf => "application/pdf",
        }
    }

    pub(crate) const fn is_text(self) -> bool {
        matches!(self, Self::Blocks | Self::Lines)
    }

    /// Says before a maze is built whether [`write()`] would refuse a rectangle of squares of this size.
    ///
    /// # Errors
    ///
    /// If the maze is too large for this format, or the drawing's sizes are out of range.
    pub fn check(self, size: Size, drawing: &Drawing) -> Result<(), WriteError> {
        self.check_cells(Tessellation::squares(size), false, drawing)
    }

    pub(crate) fn check_code(self, code: &MazeCode, drawing: &Drawing) -> Result<(), WriteError> {
        self.check_cells(
            code.tessellation(),
            !code.shape().is_rectangle_of_squares(),
            drawing,
        )
    }

    pub(crate) fn check_grid(self, grid: &Grid, drawing: &Drawing) -> Result<(), WriteError> {
        self.check_cells(grid.tessellation(), grid.is_shaped(), drawing)
    }

    fn check_cells(
        self,
        cells: Tessellation,
        is_shaped: bool,
        drawing: &Drawing,
    ) -> Result<(), WriteError> {
        drawing.check()?;
        match self {
            Self::Blocks | Self::Lines if !cells.lattice.is_square() => {
                refuse!("Text can show only square cells, so choose JSON, SVG, PNG or PDF.")
            }
            Self::Blocks | Self::Lines | Self::Json | Self::Graph => Ok(()),
            Self::Svg => svg::check(cells),
            Self::Png if is_shaped || drawing.style != PrintStyle::Plain => {
                png::check_smooth(cells, drawing)
            }
            Self::Png => png::check(cells.size, drawing),
            Self::Pdf => pdf::check(cells, drawing),
        }
    }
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
    format.check_grid(maze.grid(), drawing)?;
    let route = drawing.solution.then(|| maze.solve().into_route());
    write_with_route(maze, route.flatten().as_ref(), format, drawing, out)
}

/// As [`write()`], with the size checked and the route found already.
///
/// One copy of each writer, whatever it writes to, keeps the browser build small.
pub(crate) fn write_with_route(
    maze: &Maze,
    route: Option<&Route>,
    format: Format,
    drawing: &Drawing,
    out: &mut dyn Write,
) -> Result<(), WriteError> {
    if format.is_text() && !drawing.walls_only && !is_plain(maze) {
        if maze.is_puzzle() {
            refuse!("Text cannot hold ice, portals, one-way passages or wolves, so choose JSON.");
        }
        refuse!("Text cannot hold biscuits, gates or mud, so choose JSON.");
    }
    if format.is_text() && maze.goals().contains(&maze.start()) {
        refuse!("Text cannot show a start and a goal in one cell, so choose JSON.");
    }
    if format == Format::Graph && !drawing.walls_only && maze.is_puzzle() {
        refuse!("A graph cannot hold ice, portals, one-way passages or wolves, so choose JSON.");
    }
    let (cells, notes) = (route.map(Route::cells_passed), notes(maze, route, drawing));
    let cells = cells.as_deref().unwrap_or_default();
    match format {
        Format::Blocks => Ok(blocks::write(maze, cells, out)?),
        Format::Lines => Ok(lines::write(maze, cells, out)?),
        Format::Json => Ok(json::write(maze, route, drawing, out)?),
        Format::Svg => Ok(svg::write(maze, cells, &notes, drawing, out)?),
        Format::Graph => Ok(graph::write(maze, route, out)?),
        Format::Png if maze.grid().is_shaped() || drawing.style != PrintStyle::Plain => {
            png::write_smooth(maze, cells, &notes, drawing, out)
        }
        Format::Png => png::write(maze, cells, &notes, drawing, out),
        Format::Pdf => pdf::write(maze, cells, &notes, drawing, out),
    }
}

/// Whether walls and ends are all that a maze has.
pub(crate) fn is_plain(maze: &Maze) -> bool {
    maze.items().is_empty() && !maze.is_puzzle() && Icon::ground_in(maze).next().is_none()
}

/// What a maze that is not plain may have.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn beyond_walls(maze: &Maze) -> &'static str {
    if maze.is_puzzle() {
        "ice, portals, one-way passages or wolves"
    } else {
        "biscuits, gates or mud"
    }
}

/// A maze as the text of Clew's JSON, for the saved data or a link.
pub(crate) fn to_json(maze: &Maze) -> Option<String> {
    let mut json = Vec::new();
    json::write(maze, None, &Drawing::default(), &mut json).ok()?;
    String::from_utf8(json).ok()
}
