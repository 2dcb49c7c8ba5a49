//! Text with a line for each cell: the micromouse `.num`, and the CSV of pyamaze.

use std::collections::BTreeSet;

use super::context::{Confidence, ReadContext};
use super::ends::{DefaultEnds, ParsedMaze};
use super::read_error::{ReadError, bail};
use super::text::{self, MAX_COMMENT_LINES, TextLine};
use super::wall_bits::{ALL_WALLS, one_sided_walls, outer_openings};
use crate::rules::{Cell, Direction, Grid, Size};

/// In a cell's byte once its line has been read.
const LISTED: u8 = 0x10;
/// How many of a line's first fields may hold the five names of a header.
const MAX_FIELDS: usize = 8;

/// What the six numbers of a line mean.
#[derive(Clone, Copy)]
enum CellColumns {
    /// `X Y N E S W`, from 0 at the bottom left, with 1 for a wall.
    Micromouse,
    /// Row and column from 1 at the top left, and N E S W with 1 for an open side, at these places.
    Pyamaze([usize; 6]),
}

impl CellColumns {
    fn of(text: &str) -> Self {
        let header = |line: TextLine| {
            // A cell is two numbers.
            let names = fields(line).take(MAX_FIELDS).flat_map(|name| {
                if name.eq_ignore_ascii_case("cell") {
                    vec!["cell"; 2]
                } else {
                    vec![name]
                }
            });
            let names: Vec<_> = names.collect();
            let place = |name: &str| names.iter().position(|it| it.eq_ignore_ascii_case(name));
            let cell = place("cell")?;
            Some([
                cell,
                cell + 1,
                place("N")?,
                place("E")?,
                place("S")?,
                place("W")?,
            ])
        };
        let places = text::filled_lines(text)
            .take(MAX_COMMENT_LINES)
            .find_map(header);
        places.map_or(Self::Micromouse, Self::Pyamaze)
    }

    /// The x and y of a line's cell, from 0 but as the file counts them, and its walls.
    fn entry(self, line: TextLine) -> Option<(u64, u64, u8)> {
        let [first, second, flags @ ..] = match self {
            Self::Micromouse => {
                text::numbers::<6>(line.text)
                    .filter(|&(_, count)| count == 6)?
                    .0
            }
            Self::Pyamaze(places) => {
                let number = |place| text::whole(fields(line).nth(place)?.parse().ok()?);
                places
                    .into_iter()
                    .map(number)
                    .collect::<Option<Vec<_>>>()?
                    .try_into()
                    .ok()?
            }
        };
        let bit = |(flag, side): (u64, Direction)| (flag <= 1).then(|| flag as u8 * side.bit());
        let bits = flags
            .into_iter()
            .zip(Direction::ALL)
            .map(bit)
            .sum::<Option<u8>>()?;
        Some(match self {
            Self::Micromouse => (first, second, bits),
            Self::Pyamaze(_) => (
                second.checked_sub(1)?,
                first.checked_sub(1)?,
                ALL_WALLS ^ bits,
            ),
        })
    }

    /// From the file's coordinates to the grid's, and back.
    fn flip(self, cell: Cell, size: Size) -> Cell {
        match self {
            Self::Micromouse => Cell::new(cell.x, size.height - 1 - cell.y),
            Self::Pyamaze(_) => cell,
        }
    }

    fn name(self, cell: Cell, size: Size) -> String {
        let Cell { x, y } = self.flip(cell, size);
        match self {
            Self::Micromouse => format!("{x} {y}"),
            Self::Pyamaze(_) => format!("({}, {})", y + 1, x + 1),
        }
    }
}

fn fields(line: TextLine<'_>) -> impl Iterator<Item = &str> {
    let parts = line.text.split([' ', '\t', ',', ';', '"', '(', ')']);
    parts.filter(|part| !part.is_empty())
}

pub(super) fn recognise(text: &str) -> Confidence {
    let columns @ CellColumns::Micromouse = CellColumns::of(text) else {
        return Confidence::Certain;
    };
    // A matrix six wide has such lines too, but its first two columns repeat.
    let sample = text::filled_lines(text).take(MAX_COMMENT_LINES);
    let entries = sample.filter_map(|line| columns.entry(line));
    let places: Vec<_> = entries.map(|(x, y, _)| (x, y)).collect();
    let distinct = places.iter().collect::<BTreeSet<_>>().len();
    Confidence::of(
        distinct >= 4 && distinct * 10 >= places.len() * 9,
        distinct > 5,
    )
}

pub(super) fn read(text: &str, context: &mut ReadContext) -> Result<ParsedMaze, ReadError> {
    let columns = CellColumns::of(text);
    let size = measure(text, columns, context)?;
    let entries = || {
        text::filled_lines(text).filter_map(|line| {
            let (x, y, walls) = columns.entry(line)?;
            Some((
                line.number,
                columns.flip(Cell::new(x as u32, y as u32), size),
                walls,
            ))
        })
    };
    let mut cells = vec![0; size.area()];
    for (line, cell, walls) in entries() {
        let old = std::mem::replace(&mut cells[size.index(cell)], walls | LISTED);
        if old != 0 && old != walls | LISTED {
            bail!(
                "Line {line} gives cell {name} again, with other walls.",
                name = columns.name(cell, size),
                line
            );
        }
    }
    if let Some(index) = cells.iter().position(|&walls| walls == 0) {
        bail!(
            "No line gives cell {name} of this {size} maze.",
            name = columns.name(size.cell(index), size),
            size
        );
    }
    let walls = |cell| cells[size.index(cell)] & ALL_WALLS;
    if let Some((one, other)) = one_sided_walls(size, &walls).next() {
        let line_of = |cell| entries().find(|it| it.1 == cell).map_or(0, |it| it.0);
        let (one, other) = (line_of(one), line_of(other));
        bail!(
            "Lines {one} and {other} disagree about the wall between their cells.",
            one,
            other
        );
    }
    let mut found = ParsedMaze::new(Grid::from_walls(size, |cell| Some(walls(cell))))?;
    found.default_ends = match (columns, outer_openings(size, &walls)) {
        (CellColumns::Pyamaze(_), 0) => DefaultEnds::Pyamaze,
        (CellColumns::Pyamaze(_), _) => {
            bail!("The outer wall is open, so cells seem to be missing.")
        }
        // So few lines with no outer wall are more likely a matrix.
        (CellColumns::Micromouse, 1..) if size.area() <= 5 => return Err(ReadError::no_maze()),
        (CellColumns::Micromouse, 3..) if size.width < size.height => {
            bail!("The outer wall is open, so cells seem to be missing.")
        }
        (CellColumns::Micromouse, _) => DefaultEnds::Micromouse,
    };
    Ok(found)
}

/// The size, from the largest coordinates.
fn measure(text: &str, columns: CellColumns, context: &mut ReadContext) -> Result<Size, ReadError> {
    let (mut width, mut height, mut comments) = (0, 0, Vec::new());
    for line in text::filled_lines(text) {
        if let Some((x, y, _)) = columns.entry(line) {
            width = x.saturating_add(1).max(width);
            height = y.saturating_add(1).max(height);
            context.size(width, height)?;
            continue;
        }
        let start = line.text.trim_start_matches([' ', '\t', '"', '(']);
        let is_numeric = start.starts_with(|c: char| c.is_ascii_digit());
        let is_table = matches!(columns, CellColumns::Pyamaze(_))
            && !comments.is_empty()
            && line.text.contains('(');
        if (is_numeric && (width > 0 || is_table)) || comments.len() == MAX_COMMENT_LINES {
            let number = line.number;
            match columns {
                CellColumns::Micromouse => bail!(
                    "Line {number} must be X Y N E S W, with 0 or 1 for each of the four walls.",
                    number
                ),
                CellColumns::Pyamaze(_) => bail!(
                    "Line {number} must be (row, column) and four sides, with 0 or 1 for each of the four walls.",
                    number
                ),
            }
        }
        comments.push(line.number);
    }
    // The header is one of them.
    if matches!(columns, CellColumns::Micromouse) || comments.len() > 1 {
        context.skip_lines(comments.into_iter());
    }
    context.size(width, height)
}
