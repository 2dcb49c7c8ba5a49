//! Writes node-link JSON: a node for each floor cell, and an edge for each passage.

use std::io::{self, Write};

use crate::rules::{Cell, Maze, Route};

/// Nothing in it but numbers and fixed words, so there is nothing to escape.
pub(super) fn write(maze: &Maze, route: Option<&Route>, out: &mut dyn Write) -> io::Result<()> {
    let (grid, cells) = (maze.grid(), maze.grid().tessellation());
    let id = |out: &mut dyn Write, cell: Cell| write!(out, r#""{cell}""#);
    write!(
        out,
        "{{\n\"directed\": false,\n\"multigraph\": false,\n\"graph\": {{\n"
    )?;
    write!(
        out,
        r#""lattice": "{}", "start": "{}""#,
        grid.lattice(),
        maze.start()
    )?;
    list(out, "goals", maze.goals().iter().copied(), id)?;
    for (name, cells) in maze.item_lists() {
        list(out, name, cells.into_iter(), id)?;
    }
    if let Some(route) = route {
        list(out, "solution", route.cells().iter().copied(), id)?;
    }
    write!(out, "\n}}")?;
    list(out, "nodes", grid.floor(), |out, cell| {
        let [x, y] = cells
            .centre(cell)
            .map(|it| (f64::from(it) * 1000.0).round() / 1000.0);
        write!(out, "\n{{\"id\": \"{cell}\", \"pos\": [{x}, {y}]")?;
        if grid.has_costs() {
            write!(out, ", \"cost\": {}", grid.cost(cell))?;
        }
        write!(out, "}}")
    })?;
    let from_each = |cell| {
        grid.neighbours(cell)
            .filter(move |&next| next > cell)
            .map(move |next| (cell, next))
    };
    list(
        out,
        "edges",
        grid.floor().flat_map(from_each),
        |out, (source, target)| {
            write!(
                out,
                "\n{{\"source\": \"{source}\", \"target\": \"{target}\"}}"
            )
        },
    )?;
    writeln!(out, "\n}}")
}

/// A field that follows another.
fn list<T>(
    out: &mut dyn Write,
    name: &str,
    entries: impl Iterator<Item = T>,
    write_entry: impl Fn(&mut dyn Write, T) -> io::Result<()>,
) -> io::Result<()> {
    write!(out, ",\n\"{name}\": [")?;
    for (index, entry) in entries.enumerate() {
        out.write_all(if index == 0 { b"" } else { b"," })?;
        write_entry(out, entry)?;
    }
    write!(out, "]")
}
