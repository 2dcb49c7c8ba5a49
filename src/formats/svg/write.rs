//! Writes SVG.

use std::io::{self, Write};

use crate::formats::drawing::Drawing;
use crate::formats::gaps::GapRule;
use crate::formats::path::{PathCommand, PrintScale, VectorPath, rounded};
use crate::formats::style::{PrintColour, PrintStyle};
use crate::formats::typesetter::break_lines;
use crate::formats::write_error::{WriteError, refuse};
use crate::formats::{json, vector};
use crate::rules::{Cell, Direction, Edge, Maze, Tessellation};

/// About 15 MB. Viewers are slow to open more.
const MAX_CELLS: usize = 1024 * 1024;
const DEFAULT_CELL: u32 = 24;
const CAPTION_SIZE: f32 = 14.0;
const NOTES_SIZE: f32 = 10.0;
/// A narrower puzzle's picture is widened for its notes.
const NOTES_WIDTH: f32 = 280.0;
/// The width of a character in a monospace font, as a share of its size.
const CHARACTER_WIDTH: f32 = 0.62;

pub(in crate::formats) fn check(cells: Tessellation) -> Result<(), WriteError> {
    if cells.cell_count() > MAX_CELLS {
        let size = cells.across();
        if cells.lattice.is_square() {
            refuse!(
                "An SVG holds as many cells as 1024x1024 at most, and this maze is {size}, so choose PNG or JSON.",
                size
            );
        }
        refuse!(
            "An SVG holds as many cells as 1024x1024 at most, and this maze is {size}, so choose JSON.",
            size
        );
    }
    Ok(())
}

/// A changed digit can move a wall and leave a sound drawing, which this tells from the maze.
pub(super) fn checksum(maze: &Maze) -> String {
    let (grid, mut crc) = (maze.grid(), flate2::Crc::new());
    let passages = grid.size().cells().flat_map(|cell| {
        [Direction::Right, Direction::Down].map(|side| u8::from(grid.step(cell, side).is_some()))
    });
    crc.update(&passages.collect::<Vec<_>>());
    for end in std::iter::once(maze.start()).chain(maze.goals().iter().copied()) {
        crc.update(end.to_string().as_bytes());
    }
    format!("{:08x}", crc.sum())
}

pub(in crate::formats) fn write(
    maze: &Maze,
    route: &[Cell],
    notes: &str,
    drawing: &Drawing,
    out: &mut dyn Write,
) -> io::Result<()> {
    let scale = PrintScale::in_pixels(DEFAULT_CELL, drawing);
    let margin = scale.origin[0];
    let [width, bottom] = scale.with_margins(maze.grid().tessellation().extent());
    let width = width.max(f32::from(!notes.is_empty()) * (NOTES_WIDTH + 2.0 * margin));
    let columns = (width - 2.0 * margin) / (CHARACTER_WIDTH * NOTES_SIZE);
    let notes = break_lines(notes, |line| columns_of(line) <= columns);
    let notes_top = bottom + drawing.caption.as_ref().map_or(0.0, |_| 1.5 * CAPTION_SIZE);
    let height = notes_top + 1.3 * NOTES_SIZE * notes.len() as f32;
    let extent = format!(r#"width="{width}" height="{height}""#);
    write!(out, r#"<svg xmlns="http://www.w3.org/2000/svg" {extent}"#)?;
    writeln!(out, r#" viewBox="0 0 {width} {height}">"#)?;
    let style = drawing.style;
    if style == PrintStyle::Plain && has_only_thin_walls(maze) {
        writeln!(out, r#"<metadata data-crc="{}"/>"#, checksum(maze))?;
    } else {
        // Its digits, names and brackets need no escaping.
        let (cell, wall, style) = (scale.cell, scale.wall, style.name());
        write!(
            out,
            r#"<metadata data-cell="{cell}" data-wall="{wall}" data-style="{style}">"#
        )?;
        json::write(maze, None, &Drawing::default(), out)?;
        writeln!(out, "</metadata>")?;
    }
    let paper = hex(PrintColour::Paper.rgb());
    writeln!(out, r#"<rect {extent} fill="{paper}"/>"#)?;
    vector::draw(maze, route, scale, (style, GapRule::Apart), |path| {
        write_path(&path, style, out)
    })?;
    let mut write_text = |text: &str, y: f32, size: f32| {
        let text = escaped(text);
        writeln!(
            out,
            r#"<text x="{margin}" y="{y}" font-family="monospace" font-size="{size}">{text}</text>"#
        )
    };
    if let Some(caption) = &drawing.caption {
        let fitting = (width - 2.0 * margin) / (CHARACTER_WIDTH * columns_of(caption));
        let size = rounded(fitting.min(CAPTION_SIZE));
        write_text(caption, bottom + 0.8 * CAPTION_SIZE, size)?;
    }
    for (index, line) in notes.iter().enumerate() {
        let y = notes_top + NOTES_SIZE * (0.8 + 1.3 * index as f32);
        write_text(line, rounded(y), NOTES_SIZE)?;
    }
    writeln!(out, "</svg>")
}

pub(in crate::formats) fn escaped(text: &str) -> String {
    let is_illegal = |c: char| c.is_control() || matches!(c, '\u{FFFE}' | '\u{FFFF}');
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace(is_illegal, " ")
}

/// A Chinese character is as wide as two letters, and has three bytes.
fn columns_of(text: &str) -> f32 {
    text.chars()
        .map(|it| it.len_utf8().div_ceil(2))
        .sum::<usize>() as f32
}

/// Whether the lines alone say all there is to a maze. Any other has its JSON beside them.
fn has_only_thin_walls(maze: &Maze) -> bool {
    let grid = maze.grid();
    maze.items().is_empty()
        && !maze.is_puzzle()
        && !grid.has_costs()
        && !grid.is_shaped()
        && grid.floor().count() == grid.size().area()
}

pub(super) fn hex([red, green, blue]: [u8; 3]) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

pub(in crate::formats) fn write_path(
    path: &VectorPath,
    style: PrintStyle,
    out: &mut dyn Write,
) -> io::Result<()> {
    let colour = hex(style.rgb(path.colour));
    if let Some(width) = path.stroke.map(rounded) {
        let line = format!(r#"stroke="{colour}" stroke-width="{width}""#);
        let corners = r#"stroke-linecap="round" stroke-linejoin="round""#;
        let dots = path
            .dot_pitch(style)
            .map(|pitch| format!(r#" stroke-dasharray="0 {pitch}""#));
        let dots = dots.unwrap_or_default();
        write!(out, r#"<path fill="none" {line} {corners}{dots} d=""#)?;
    } else {
        write!(out, r#"<path fill="{colour}" d=""#)?;
    }
    let (close, mut last) = (if path.stroke.is_none() { "Z" } else { "" }, None);
    for command in &path.commands {
        let (PathCommand::Move(to) | PathCommand::Line(to) | PathCommand::Arc(Edge { to, .. })) =
            command;
        let [x, y] = to.map(rounded);
        match (command, last.replace([x, y].map(f32::to_bits))) {
            (
                PathCommand::Arc(Edge {
                    radius: Some(radius),
                    ..
                }),
                _,
            ) => {
                let (clockwise, radius) = (u8::from(*radius > 0.0), rounded(radius.abs()));
                write!(out, "A{radius} {radius} 0 0 {clockwise} {x} {y}")?;
            }
            (_, None) => write!(out, "M{x} {y}")?,
            (PathCommand::Move(_), _) => write!(out, "{close}M{x} {y}")?,
            (_, Some([_, old])) if old == y.to_bits() => write!(out, "H{x}")?,
            (_, Some([old, _])) if old == x.to_bits() => write!(out, "V{y}")?,
            _ => write!(out, "L{x} {y}")?,
        }
    }
    writeln!(out, r#"{close}"/>"#)
}
