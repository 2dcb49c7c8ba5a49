//! Writes SVG with plain attributes: no style sheet, script or link.

use std::io::{self, Write};

use super::figure::{self, Frame, Pen, USUAL_WALL, rounded};
use super::symbol::{Ink, Point};
use super::write::{Drawing, WriteError, refused};
use crate::rules::{Cell, Maze, Size};

/// About 15 MB, and as much as viewers open without a struggle.
const MOST_CELLS: usize = 1024 * 1024;
const USUAL_CELL: u32 = 24;
const CAPTION_SIZE: f32 = 14.0;
/// The width of a character in a typewriter face, as a share of its size.
const CHARACTER_WIDTH: f32 = 0.62;

pub(super) fn check(size: Size) -> Result<(), WriteError> {
    if size.area() > MOST_CELLS {
        return Err(refused(format!(
            "An SVG holds as many cells as 1024x1024 at most, and this maze is {size}, so choose PNG or JSON."
        )));
    }
    Ok(())
}

pub(super) fn write(
    maze: &Maze,
    route: &[Cell],
    drawing: &Drawing,
    out: &mut dyn Write,
) -> io::Result<()> {
    let size = maze.grid().size();
    let cell = drawing
        .cell_size
        .unwrap_or(USUAL_CELL.max(2 * drawing.wall_thickness.unwrap_or(0))) as f32;
    let wall = drawing
        .wall_thickness
        .map_or(cell * USUAL_WALL, |wall| wall as f32);
    // The edges of the walls then fall between pixels.
    let margin = (cell / 2.0).ceil() + wall / 2.0;
    let [width, bottom] = [size.width, size.height].map(|side| side as f32 * cell + 2.0 * margin);
    let height = bottom + drawing.caption.as_ref().map_or(0.0, |_| 1.5 * CAPTION_SIZE);
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}">"#
    )?;
    writeln!(
        out,
        r#"<rect width="{width}" height="{height}" fill="{}"/>"#,
        colour(Ink::Paper)
    )?;
    let frame = Frame {
        origin: [margin; 2],
        cell,
        wall,
    };
    figure::draw(maze, route, frame, &mut Svg(out))?;
    if let Some(caption) = &drawing.caption {
        let fitting = (width - 2.0 * margin) / (CHARACTER_WIDTH * caption.chars().count() as f32);
        let (size, y) = (
            rounded(fitting.min(CAPTION_SIZE)),
            bottom + 0.8 * CAPTION_SIZE,
        );
        let is_illegal = |c: char| c.is_control() || matches!(c, '\u{FFFE}' | '\u{FFFF}');
        let text = caption
            .replace('&', "&amp;")
            .replace('<', "&lt;")
            .replace('>', "&gt;")
            .replace(is_illegal, " ");
        writeln!(
            out,
            r#"<text x="{margin}" y="{y}" font-family="monospace" font-size="{size}">{text}</text>"#
        )?;
    }
    writeln!(out, "</svg>")
}

fn colour(ink: Ink) -> String {
    let [red, green, blue] = ink.rgb();
    format!("#{red:02x}{green:02x}{blue:02x}")
}

struct Svg<'a>(&'a mut dyn Write);

impl Svg<'_> {
    fn path(&mut self, pieces: &[Vec<Point>], close: &str) -> io::Result<()> {
        write!(self.0, r#" d=""#)?;
        for piece in pieces {
            let mut last = None;
            for [x, y] in piece.iter().map(|point| point.map(rounded)) {
                match last.replace([x, y].map(f32::to_bits)) {
                    None => write!(self.0, "M{x} {y}")?,
                    Some([_, old]) if old == y.to_bits() => write!(self.0, "H{x}")?,
                    Some([old, _]) if old == x.to_bits() => write!(self.0, "V{y}")?,
                    Some(_) => write!(self.0, "L{x} {y}")?,
                }
            }
            self.0.write_all(close.as_bytes())?;
        }
        writeln!(self.0, r#""/>"#)
    }
}

impl Pen for Svg<'_> {
    fn stroke(&mut self, ink: Ink, width: f32, lines: &[Vec<Point>]) -> io::Result<()> {
        let (colour, width) = (colour(ink), rounded(width));
        write!(
            self.0,
            r#"<path fill="none" stroke="{colour}" stroke-width="{width}""#
        )?;
        write!(self.0, r#" stroke-linecap="round" stroke-linejoin="round""#)?;
        self.path(lines, "")
    }

    fn fill(&mut self, ink: Ink, polygons: &[Vec<Point>]) -> io::Result<()> {
        write!(self.0, r#"<path fill="{}""#, colour(ink))?;
        self.path(polygons, "Z")
    }
}
