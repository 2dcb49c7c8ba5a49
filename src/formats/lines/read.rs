//! Reads a drawing of posts and walls, with cells of any width and height.

use super::lattice::{self, Lattice, Top};
use crate::formats::bitmap::{self, Bitmap};
use crate::formats::ends::{Custom, Found, MOST_GOALS};
use crate::formats::marks::{self, Candidate};
use crate::formats::read::Context;
use crate::formats::read_error::{Place, ReadError, quoted};
use crate::formats::text::Line;
use crate::rules::{Cell, Direction, Grid, Size};

/// `None` if the text is something else.
pub(in crate::formats) fn read(
    text: &str,
    context: &mut Context,
) -> Result<Option<Found>, ReadError> {
    let Some(top) = Top::find(text) else {
        return Ok(None);
    };
    let traced = Lattice::new(text, top, context).and_then(|lattice| {
        let tracing = trace(&lattice, context)?;
        Ok((lattice.remarks, tracing))
    });
    match traced {
        Ok((remarks, tracing)) if top.is_certain || tracing.size.area() > 1 => {
            context.skip_lines(remarks.into_iter());
            tracing.finish(context).map(Some)
        }
        Err(error) if top.is_certain => Err(error),
        _ => Ok(None),
    }
}

/// The walls and symbols that have been read so far.
pub(super) struct Tracing {
    size: Size,
    /// The wall above each cell and the one to its left, with a spare row and column for the edge.
    pub(super) above: Bitmap,
    pub(super) left: Bitmap,
    solid: Bitmap,
    symbols: Vec<Candidate>,
}

fn trace(lattice: &Lattice, context: &Context) -> Result<Tracing, ReadError> {
    let (columns, cell_height) = (&lattice.columns, lattice.cell_height);
    let height = (lattice.lines.len() - 1) / cell_height;
    let size = context.size(columns.len().saturating_sub(1) as u64, height as u64)?;
    let mut tracing = Tracing::new(size);
    for (index, &line) in lattice.lines.iter().enumerate() {
        let mut glyphs = lattice::glyphs(line.text).into_owned();
        let (first, last) = (columns[0], columns[columns.len() - 1]);
        glyphs.resize(glyphs.len().max(last + 1), b' ');
        let outside = (0..first).chain(last + 1..glyphs.len());
        if let Some(column) = outside
            .into_iter()
            .find(|&column| b"|+".contains(&glyphs[column]))
        {
            return Err(out_of_line(line, column));
        }
        let row = Row {
            line,
            glyphs: &glyphs,
            columns,
            y: (index / cell_height) as u32,
        };
        if index % cell_height == 0 {
            row.trace_posts(&mut tracing)?;
        } else {
            row.trace_cells(&mut tracing)?;
        }
    }
    Ok(tracing)
}

fn out_of_line(line: Line, column: usize) -> ReadError {
    let found = quoted(&line.text.chars().nth(column).unwrap_or(' ').to_string());
    let rest = format!("has {found}, which does not fit the posts and walls of the other lines");
    ReadError::at(Place::new(line.number, column), rest)
}

struct Row<'a> {
    line: Line<'a>,
    glyphs: &'a [u8],
    columns: &'a [usize],
    y: u32,
}

impl Row<'_> {
    fn trace_posts(&self, tracing: &mut Tracing) -> Result<(), ReadError> {
        let is_edge = self.y == 0 || self.y == tracing.size.height;
        for (x, pair) in (0..).zip(self.columns.windows(2)) {
            let span = pair[0] + 1..pair[1];
            let piece = &self.glyphs[span.clone()];
            let is_dash = |glyph: &u8| b"-=".contains(glyph);
            let is_wall = piece.iter().any(is_dash);
            tracing.above.set_if(Cell::new(x, self.y), is_wall);
            // Some draw a wall as a dash in the middle. Any other part of one is a slip.
            let is_even = piece
                .iter()
                .map(is_dash)
                .eq(piece.iter().rev().map(is_dash));
            for (column, &glyph) in span.zip(piece).filter(|(_, glyph)| !is_dash(glyph)) {
                let is_mark = is_edge && glyph.is_ascii_alphabetic();
                let is_stray =
                    b"#_".contains(&glyph) || (is_wall && !(is_mark || glyph == b' ' && is_even));
                let is_off_centre =
                    b"|+".contains(&glyph) && column.abs_diff(pair[0].midpoint(pair[1])) > 0;
                if is_stray || is_off_centre {
                    return Err(out_of_line(self.line, column));
                }
                if is_mark {
                    let cell = Cell::new(x, self.y.min(tracing.size.height - 1));
                    tracing.see(glyph, cell, Place::new(self.line.number, column));
                }
            }
        }
        Ok(())
    }

    fn trace_cells(&self, tracing: &mut Tracing) -> Result<(), ReadError> {
        let place = |column| Place::new(self.line.number, column);
        let width = tracing.size.width;
        for (x, &column) in (0..).zip(self.columns) {
            match self.glyphs[column] {
                b'|' => tracing.left.set_if(Cell::new(x, self.y), true),
                b' ' | b'.' | b'*' | b'<' | b'>' | b'-' | b'+' | b'o' | b'x' | b'~' => {}
                glyph if glyph.is_ascii_alphabetic() && (x == 0 || x == width) => {
                    tracing.see(glyph, Cell::new(x.min(width - 1), self.y), place(column));
                }
                _ => return Err(out_of_line(self.line, column)),
            }
        }
        for (x, pair) in (0..).zip(self.columns.windows(2)) {
            let (cell, span) = (Cell::new(x, self.y), pair[0] + 1..pair[1]);
            let piece = &self.glyphs[span.clone()];
            if piece.iter().all(|&glyph| glyph == b'#') && !piece.is_empty() {
                tracing.solid.set_if(cell, true);
                continue;
            }
            for (column, &glyph) in span.zip(piece).filter(|(_, glyph)| **glyph != b' ') {
                if glyph == b'|' || glyph.is_ascii_control() {
                    return Err(out_of_line(self.line, column));
                }
                tracing.see(glyph, cell, place(column));
            }
        }
        Ok(())
    }
}

impl Tracing {
    pub(super) fn new(size: Size) -> Self {
        let padded = Size::new(size.width + 1, size.height + 1);
        Self {
            size,
            above: Bitmap::new(padded),
            left: Bitmap::new(padded),
            solid: Bitmap::new(size),
            symbols: Vec::new(),
        }
    }

    pub(super) fn see(&mut self, glyph: u8, cell: Cell, place: Place) {
        let glyph = char::from(glyph);
        let Some(known) = self.symbols.iter_mut().find(|known| known.glyph == glyph) else {
            let (name, sightings) = (glyph.to_string(), vec![(cell, place)]);
            self.symbols.push(Candidate {
                glyph,
                name,
                sightings,
            });
            return;
        };
        let most = if marks::is_usual(glyph) {
            MOST_GOALS
        } else {
            2
        };
        if known.sightings.len() <= most
            && known.sightings.last().is_some_and(|last| last.0 != cell)
        {
            known.sightings.push((cell, place));
        }
    }

    fn has_wall(&self, cell: Cell, side: Direction) -> bool {
        match side {
            Direction::Up => self.above.get(cell),
            Direction::Down => self.above.get(cell.towards(side)),
            Direction::Left => self.left.get(cell),
            Direction::Right => self.left.get(cell.towards(side)),
        }
    }

    pub(super) fn finish(self, context: &mut Context) -> Result<Found, ReadError> {
        let size = self.size;
        let walls = |cell| {
            let bit = |side: Direction| u8::from(self.has_wall(cell, side)) * side.bit();
            (!self.solid.get(cell)).then(|| bit(Direction::Up) | bit(Direction::Left))
        };
        let mut found = Found::new(Grid::from_walls(size, walls))?;
        let is_gap = |&cell: &Cell| {
            let is_open = |side| size.neighbour(cell, side).is_none() && !self.has_wall(cell, side);
            !self.solid.get(cell) && Direction::ALL.into_iter().any(is_open)
        };
        found.gaps = bitmap::edge(size)
            .into_iter()
            .filter(is_gap)
            .map(|cell| vec![cell])
            .collect();
        if found.gaps.is_empty() && size.width == size.height {
            found.custom = Custom::Micromouse;
        }
        let marks = marks::choose(self.symbols, context)?;
        if let Some(other) = marks.others.iter().find(|other| other.glyph != '.') {
            let (name, place) = (quoted(&other.name), other.sightings[0].1);
            context.assume(format!(
                "What else is written in cells, such as {name} at {place}, is floor."
            ));
        }
        (found.start, found.goals) = (marks.start, marks.goals);
        Ok(found)
    }
}
