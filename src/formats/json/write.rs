//! Writes Clew's JSON, a row at a time.

use std::io::{self, Write};

use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::ser::Formatter;

use super::{FIRST_VERSION, NAME, SOLID, VERSION};
use crate::formats::drawing::Drawing;
use crate::rules::{Cell, Maze, Puzzle, Route, Tessellation};

pub(crate) fn write(
    maze: &Maze,
    route: Option<&Route>,
    drawing: &Drawing,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (grid, size, cells) = (maze.grid(), maze.grid().size(), maze.grid().tessellation());
    let is_square = cells.lattice.is_square();
    let mut serializer = serde_json::Serializer::with_formatter(out, MazeFormatter::default());
    let mut map = serializer.serialize_map(None)?;
    map.serialize_entry("format", NAME)?;
    let version = if maze.is_puzzle() || !is_square {
        VERSION
    } else {
        FIRST_VERSION
    };
    map.serialize_entry("version", &version)?;
    if let Some(caption) = &drawing.caption {
        map.serialize_entry("caption", caption)?;
    }
    if !is_square {
        map.serialize_entry("lattice", cells.lattice.name())?;
    } else if grid.is_shaped() {
        map.serialize_entry("outline", &true)?;
    }
    map.serialize_entry("width", &size.width)?;
    map.serialize_entry("height", &size.height)?;
    map.serialize_entry("start", &maze.start())?;
    map.serialize_entry("goals", maze.goals())?;
    for (name, cells) in maze.item_lists() {
        map.serialize_entry(name, &cells[..])?;
    }
    if let Some(parts) = maze.puzzle().map(Puzzle::parts) {
        map.serialize_entry("ice", &parts.ice[..])?;
        if let Some(wolf) = &parts.wolf {
            map.serialize_entry("wolf", wolf)?;
        }
        map.serialize_entry("portals", &parts.portals)?;
        map.serialize_entry("oneway", &parts.one_ways)?;
    }
    let hex = |value: u8| char::from(b"0123456789abcdef"[usize::from(value & 0xF)]);
    let walls = |cell| {
        if grid.is_solid(cell) {
            [SOLID.into()]
        } else {
            [hex(!grid.exits(cell))]
        }
    };
    let pair = |value: u8| [value >> 4, value].map(hex);
    let wide_walls = |cell| {
        if grid.is_solid(cell) {
            [SOLID.into(); 2]
        } else {
            pair(cells.sides(cell) & !grid.exits(cell))
        }
    };
    if is_square {
        map.serialize_entry("walls", &JsonRows(cells, walls))?;
    } else {
        map.serialize_entry("walls", &JsonRows(cells, wide_walls))?;
    }
    if grid.has_costs() {
        let cost = |cell| pair(grid.cost(cell).get());
        map.serialize_entry("costs", &JsonRows(cells, cost))?;
    }
    if let Some(route) = route {
        map.serialize_entry("solution", route.cells())?;
    }
    if let Some(letters) = route.and_then(Route::letters) {
        map.serialize_entry("moves", &letters)?;
    }
    Ok(map.end()?)
}

/// A string for each row, made from each cell's digits when it is written.
struct JsonRows<F>(Tessellation, F);

impl<F: Fn(Cell) -> [char; N], const N: usize> Serialize for JsonRows<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(cells, digits) = self;
        let row = |y| (0..cells.row_length(y)).flat_map(move |x| digits(Cell::new(x, y)));
        serializer.collect_seq((0..cells.size.height).map(|y| row(y).collect::<String>()))
    }
}

/// A line for each field and each row. `PrettyFormatter` would give every number one too.
#[derive(Default)]
struct MazeFormatter {
    /// The number of open lists.
    depth: usize,
    has_rows: bool,
    follows_cell: bool,
}

impl Formatter for MazeFormatter {
    fn begin_object_key<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        out.write_all(if first { b"\n  " } else { b",\n  " })
    }

    fn begin_object_value<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(b": ")
    }

    fn end_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(b"\n}\n")
    }

    fn begin_string<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.has_rows = self.depth > 0;
        out.write_all(if self.has_rows { b"\n    \"" } else { b"\"" })
    }

    fn begin_array<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.depth += 1;
        let follows_cell = std::mem::take(&mut self.follows_cell);
        out.write_all(if follows_cell { b" [" } else { b"[" })
    }

    fn end_array<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.depth -= 1;
        self.follows_cell = self.depth > 0;
        out.write_all(if self.has_rows { b"\n  ]" } else { b"]" })
    }
}
