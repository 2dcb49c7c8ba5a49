//! Reads a drawing of posts and walls, with cells of any width and height.

use super::posts::{self, PostGrid, TopWall};
use crate::formats::bitmap::Bitmap;
use crate::formats::border::Border;
use crate::formats::context::{Confidence, ReadContext};
use crate::formats::ends::{DefaultEnds, ParsedMaze};
use crate::formats::labels;
use crate::formats::marks::{self, MarkCandidate};
use crate::formats::read_error::{ReadError, TextPosition, quoted};
use crate::formats::text::TextLine;
use crate::language::tr;
use crate::rules::{Cell, Direction, Grid, Size};

pub(in crate::formats) fn recognise(text: &str) -> Confidence {
    let top = TopWall::find(&labels::erase(text).0);
    Confidence::of(top.is_some(), top.is_some_and(|top| top.is_certain))
}

pub(in crate::formats) fn read(
    text: &str,
    context: &mut ReadContext,
) -> Result<ParsedMaze, ReadError> {
    let (text, label) = labels::erase(text);
    let top = TopWall::find(&text).ok_or_else(ReadError::no_maze)?;
    let posts = PostGrid::new(&text, top, context)?;
    let mut map = trace(&posts, context)?;
    // A table of words has such rules too.
    if (!top.is_certain && map.size.area() == 1) || map.has_words {
        return Err(ReadError::no_maze());
    }
    let last = posts.lines[posts.lines.len() - 1];
    map.is_unfinished = posts::glyphs(last.text).len() <= posts.columns[posts.columns.len() - 1]
        && text.ends_with(last.text);
    context.skip_lines(posts.comments.into_iter());
    let mut found = map.finish(context)?;
    found.label = label;
    Ok(found)
}

/// The walls and symbols that have been read so far.
pub(super) struct WallMap {
    size: Size,
    /// The wall above each cell and the one to its left, with a spare row and column for the edge.
    pub(super) above: Bitmap,
    pub(super) left: Bitmap,
    solid: Bitmap,
    symbols: Vec<MarkCandidate>,
    /// Whether some cell holds a word that names no end.
    has_words: bool,
    is_unfinished: bool,
}

fn trace(posts: &PostGrid, context: &ReadContext) -> Result<WallMap, ReadError> {
    let (columns, cell_height) = (&posts.columns, posts.cell_height);
    let height = (posts.lines.len() - 1) / cell_height;
    let size = context.size(columns.len().saturating_sub(1) as u64, height as u64)?;
    let mut map = WallMap::new(size);
    for (index, &line) in posts.lines.iter().enumerate() {
        let mut glyphs = posts::glyphs(line.text).into_owned();
        let (first, last) = (columns[0], columns[columns.len() - 1]);
        glyphs.resize(glyphs.len().max(last + 1), b' ');
        let mut outside = (0..first).chain(last + 1..glyphs.len());
        if let Some(column) = outside.find(|&column| b"|+".contains(&glyphs[column])) {
            return Err(out_of_line(line, column));
        }
        let row = DrawingRow {
            line,
            glyphs: &glyphs,
            columns,
            y: (index / cell_height) as u32,
        };
        if index % cell_height == 0 {
            row.trace_posts(&mut map)?;
        } else {
            row.trace_cells(&mut map)?;
        }
    }
    Ok(map)
}

fn out_of_line(line: TextLine, column: usize) -> ReadError {
    let found = quoted(&line.text.chars().nth(column).unwrap_or(' ').to_string());
    ReadError::new(tr!(
        "Line {line}, column {column} has {found}, which does not fit the posts and walls of the other lines.",
        line = line.number,
        column = column + 1,
        found
    ))
}

struct DrawingRow<'a> {
    line: TextLine<'a>,
    glyphs: &'a [u8],
    columns: &'a [usize],
    y: u32,
}

impl DrawingRow<'_> {
    fn trace_posts(&self, map: &mut WallMap) -> Result<(), ReadError> {
        let is_edge = self.y == 0 || self.y == map.size.height;
        for (x, pair) in (0..).zip(self.columns.windows(2)) {
            let span = pair[0] + 1..pair[1];
            let piece = &self.glyphs[span.clone()];
            let is_dash = |glyph: &u8| b"-=".contains(glyph);
            let is_wall = piece.iter().any(is_dash);
            map.above.set(Cell::new(x, self.y), is_wall);
            // Some draw a wall as a dash in the middle. Any other part of one is a mistake.
            let dashes = piece.iter().map(is_dash);
            let is_even = dashes.clone().eq(dashes.rev());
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
                    let cell = Cell::new(x, self.y.min(map.size.height - 1));
                    map.add_symbol(glyph, cell, TextPosition::new(self.line.number, column));
                }
            }
        }
        Ok(())
    }

    /// Whether something is written in both cells beside the post with this index.
    fn has_symbols_beside(&self, post: usize) -> bool {
        let mut cells = self.columns[post - 1..=post + 1].windows(2);
        cells.all(|pair| !self.glyphs[pair[0] + 1..pair[1]].trim_ascii().is_empty())
    }

    fn trace_cells(&self, map: &mut WallMap) -> Result<(), ReadError> {
        let place = |column| TextPosition::new(self.line.number, column);
        let width = map.size.width;
        for (x, &column) in (0..).zip(self.columns) {
            match self.glyphs[column] {
                b'|' => map.left.set(Cell::new(x, self.y), true),
                b' ' | b'.' | b'*' | b'-' | b'+' | b'o' => {}
                // Alone between two cells, one of these is as likely a damaged wall as a route.
                b'<' | b'>' | b'x' | b'~'
                    if x == 0 || x == width || self.has_symbols_beside(x as usize) => {}
                glyph if glyph.is_ascii_alphabetic() && (x == 0 || x == width) => {
                    map.add_symbol(glyph, Cell::new(x.min(width - 1), self.y), place(column));
                }
                _ => return Err(out_of_line(self.line, column)),
            }
        }
        for (x, pair) in (0..).zip(self.columns.windows(2)) {
            let (cell, span) = (Cell::new(x, self.y), pair[0] + 1..pair[1]);
            let piece = &self.glyphs[span.clone()];
            if piece.iter().all(|&glyph| glyph == b'#') && !piece.is_empty() {
                map.solid.set(cell, true);
                continue;
            }
            let word = piece.trim_ascii();
            let is_word = word
                .windows(3)
                .any(|run| run.iter().all(u8::is_ascii_alphabetic) && run[0] != run[1]);
            map.has_words |= is_word
                && !["start", "end", "exit", "goal", "out"]
                    .iter()
                    .any(|it| it.as_bytes().eq_ignore_ascii_case(word));
            for (column, &glyph) in span.zip(piece).filter(|(_, glyph)| **glyph != b' ') {
                if glyph == b'|' || glyph.is_ascii_control() {
                    return Err(out_of_line(self.line, column));
                }
                map.add_symbol(glyph, cell, place(column));
            }
        }
        Ok(())
    }
}

impl WallMap {
    pub(super) fn new(size: Size) -> Self {
        let padded = Size::new(size.width + 1, size.height + 1);
        Self {
            size,
            above: Bitmap::new(padded),
            left: Bitmap::new(padded),
            solid: Bitmap::new(size),
            symbols: Vec::new(),
            has_words: false,
            is_unfinished: false,
        }
    }

    fn add_symbol(&mut self, glyph: u8, cell: Cell, place: TextPosition) {
        let glyph = char::from(glyph);
        match self.symbols.iter_mut().find(|known| known.glyph == glyph) {
            Some(MarkCandidate { occurrences, .. }) => {
                let is_new = occurrences.last().is_some_and(|last| last.0 != cell);
                if is_new && occurrences.len() < marks::max_kept(glyph) {
                    occurrences.push((cell, place));
                }
            }
            None => self.symbols.push(MarkCandidate {
                glyph,
                name: glyph.into(),
                occurrences: vec![(cell, place)],
            }),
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

    pub(super) fn finish(self, context: &mut ReadContext) -> Result<ParsedMaze, ReadError> {
        let size = self.size;
        let walls = |cell| {
            let bit = |side: Direction| u8::from(self.has_wall(cell, side)) * side.bit();
            (!self.solid.get(cell)).then(|| bit(Direction::Up) | bit(Direction::Left))
        };
        let mut found = ParsedMaze::new(Grid::from_walls(size, walls))?;
        let mut border = Border::new(size, |cell, side| {
            !self.solid.get(cell) && !self.has_wall(cell, side)
        });
        border.is_unfinished = self.is_unfinished;
        found.set_thin_border(border);
        if found.gaps.is_empty() && size.width == size.height {
            found.default_ends = DefaultEnds::Micromouse;
        }
        let marks = marks::choose(self.symbols, context)?;
        if let Some(other) = marks.others.iter().find(|other| other.glyph != '.') {
            let (name, place) = (quoted(&other.name), other.occurrences[0].1);
            context.assume(tr!(
                "What else is written in cells, such as {name} at {place}, is floor.",
                name,
                place
            ));
        }
        (found.start, found.goals) = (marks.start, marks.goals);
        found.check_bottom(context)?;
        Ok(found)
    }
}
