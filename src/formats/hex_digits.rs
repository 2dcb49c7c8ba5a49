//! Rows with a hexadecimal digit of wall bits for each cell, and then the ends as `x,y`.

use super::border::Border;
use super::context::{Confidence, ReadContext};
use super::ends::ParsedMaze;
use super::read_error::{ReadError, bail};
use super::text::{self, MAX_COMMENT_LINES, TextLine};
use super::wall_bits::one_sided_walls;
use crate::rules::{Cell, Direction, Grid, Size};

/// A line's digits, if it has nothing else but for separators between single ones.
fn digits(line: TextLine) -> Option<Vec<u8>> {
    let parts = line
        .text
        .split([' ', '\t', ',', ';', '"'])
        .filter(|part| !part.is_empty());
    let is_row = parts.clone().nth(1).is_none() || parts.clone().all(|part| part.len() == 1);
    let characters = parts.flat_map(str::chars).take(Grid::MAX_SIDE as usize + 1);
    let digits = characters.map(|it| it.to_digit(16).map(|digit| digit as u8));
    digits
        .collect::<Option<Vec<_>>>()
        .filter(|digits| is_row && digits.len() > 1)
}

/// The rows, from the first that can be a top one to the one before any of another width.
fn rows(text: &str) -> impl Iterator<Item = (usize, Vec<u8>)> {
    let is_top = |row: &Vec<u8>| {
        let walled = row
            .iter()
            .filter(|&&walls| walls & Direction::Up.bit() != 0);
        walled.count() + 2 >= row.len().max(3) && row.iter().any(|&walls| walls > 7)
    };
    let mut first_lines = text::filled_lines(text).take(MAX_COMMENT_LINES);
    let top = first_lines.find_map(|line| Some((line.number, digits(line).filter(is_top)?.len())));
    let (first, width) = top.unwrap_or((usize::MAX, 0));
    let lines = text::filled_lines(text).take_while(move |_| width > 0);
    lines
        .skip_while(move |line| line.number < first)
        .map_while(move |line| {
            let is_place = width == 2 && line.text.contains(',');
            Some((
                line.number,
                digits(line).filter(|row| row.len() == width && !is_place)?,
            ))
        })
}

/// Neighbours agree about their walls only by a chance of a half each.
pub(super) fn recognise(text: &str) -> Confidence {
    let rows: Vec<_> = rows(text).take(32).map(|(_, row)| row).collect();
    let size = Size::new(rows.first().map_or(0, Vec::len) as u32, rows.len() as u32);
    let walls = |cell: Cell| rows[cell.y as usize][cell.x as usize];
    let disagreements = one_sided_walls(size, &walls).count();
    let walled = rows
        .iter()
        .filter(|row| row[0] & Direction::Left.bit() != 0);
    let is_possible =
        rows.len() > 1 && disagreements * 12 <= size.area() && walled.count() * 2 >= rows.len();
    Confidence::of(is_possible, size.area() >= 12)
}

pub(super) fn read(text: &str, context: &mut ReadContext) -> Result<ParsedMaze, ReadError> {
    let rows: Vec<_> = rows(text).take(context.max_side() as usize + 1).collect();
    let size = context.size(rows[0].1.len() as u64, rows.len() as u64)?;
    let walls = |cell: Cell| rows[cell.y as usize].1[cell.x as usize];
    if let Some((one, other)) = one_sided_walls(size, &walls).next() {
        let line = rows[one.y as usize].0;
        bail!(
            "On line {line}, cell {one} has a wall that its neighbour {other} lacks.",
            line,
            one,
            other
        );
    }
    let mut found = ParsedMaze::new(Grid::from_walls(size, |cell| Some(walls(cell))))?;
    found.set_thin_border(Border::new(size, |cell, side| {
        walls(cell) & side.bit() == 0
    }));

    let (first, last) = (rows[0].0, rows[rows.len() - 1].0);
    let (mut ends, mut comments) = (Vec::new(), Vec::new());
    for line in text::filled_lines(text).filter(|line| !(first..=last).contains(&line.number)) {
        let is_route = line
            .text
            .trim_matches(|c| "NESW \t,;\"".contains(c))
            .is_empty();
        match text::numbers::<2>(line.text) {
            Some((place, 2)) if line.number > last && ends.len() < 2 => {
                let [x, y] = place.map(|it| u32::try_from(it).unwrap_or(u32::MAX));
                ends.push(Cell::new(x, y));
            }
            _ if line.number > last && is_route => {}
            _ if line.number > last && digits(line).is_some() => {
                bail!(
                    "Line {line} is neither a row of {width} digits nor an end as x,y.",
                    line = line.number,
                    width = size.width
                )
            }
            _ if comments.len() > MAX_COMMENT_LINES => return Err(ReadError::no_maze()),
            _ => comments.push(line.number),
        }
    }
    context.skip_lines(comments.into_iter());
    match ends[..] {
        [start, goal] => (found.start, found.goals) = (Some(start), vec![goal]),
        [_] => bail!("One end follows the rows, and there must be a start and a goal, as x,y."),
        _ => {}
    }
    Ok(found)
}
