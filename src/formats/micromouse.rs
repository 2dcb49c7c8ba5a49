//! Micromouse files that list each cell's walls: `.num` text and binary `.maz`.
//!
//! Both have their origin at the bottom left, and the sides in the order of [`Direction::ALL`].

use std::collections::BTreeSet;

use super::ends::{Custom, Found};
use super::read::Context;
use super::read_error::ReadError;
use super::text::{self, Line, MOST_REMARKS};
use crate::rules::{Cell, Direction, Grid, Size};

const WALLS: u8 = 0x0F;
/// In a cell's byte once its line has been read.
const LISTED: u8 = 0x10;

/// Reads a byte a cell, column by column. `None` if the bytes are something else.
pub(super) fn read_binary(bytes: &[u8], context: &mut Context) -> Result<Option<Found>, ReadError> {
    let side = match bytes.len() {
        256 => 16,
        1024 => 32,
        _ => return Ok(None),
    };
    let size = Size::new(side, side);
    // Some tools keep notes of their own in the upper bits.
    let walls = |cell: Cell| bytes[(cell.x * side + side - 1 - cell.y) as usize] & WALLS;
    let is_open_edge = |&(cell, side): &(Cell, Direction)| {
        size.neighbour(cell, side).is_none() && walls(cell) & side.bit() == 0
    };
    let open_edges = sides(size).filter(is_open_edge).count();
    let disputes = disputed(size, &walls).count();
    if open_edges > side as usize || disputes > bytes.len() / 8 {
        return Ok(None);
    }
    context.size(side.into(), side.into())?;
    if let Some((cell, _)) = disputed(size, &walls).next() {
        context.assume(format!(
            "A wall that only one of its two cells has is a wall, as beside {cell}."
        ));
    }
    found(size, walls).map(Some)
}

/// Reads lines of `X Y N E S W`. `None` if the text is something else.
pub(super) fn read_numbers(text: &str, context: &mut Context) -> Result<Option<Found>, ReadError> {
    // A matrix six wide has such lines too, but its first two columns repeat.
    let sample = text::filled_lines(text).take(MOST_REMARKS);
    let places: Vec<_> = sample.filter_map(entry).map(|(x, y, _)| (x, y)).collect();
    let distinct = places.iter().collect::<BTreeSet<_>>().len();
    if distinct < 4 || distinct * 10 < places.len() * 9 {
        return Ok(None);
    }
    let is_certain = distinct > 5;
    let assumed = context.assumptions.len();
    match read_entries(text, is_certain, context) {
        Err(_) if !is_certain => {
            context.assumptions.truncate(assumed);
            Ok(None)
        }
        outcome => outcome.map(Some),
    }
}

fn read_entries(text: &str, is_certain: bool, context: &mut Context) -> Result<Found, ReadError> {
    let (mut width, mut height, mut remarks) = (0, 0, Vec::new());
    for line in text::filled_lines(text) {
        if let Some((x, y, _)) = entry(line) {
            width = x.saturating_add(1).max(width);
            height = y.saturating_add(1).max(height);
            context.size(width, height)?;
            continue;
        }
        let is_numeric = line
            .text
            .trim_start()
            .starts_with(|c: char| c.is_ascii_digit());
        if (is_numeric && width > 0) || remarks.len() == MOST_REMARKS {
            return Err(ReadError::new(format!(
                "Line {} must be X Y N E S W, with 0 or 1 for each of the four walls.",
                line.number
            )));
        }
        remarks.push(line.number);
    }
    let size = context.size(width, height)?;
    let flip = |cell: Cell| Cell::new(cell.x, size.height - 1 - cell.y);
    let entries = || {
        text::filled_lines(text).filter_map(|line| {
            let (x, y, walls) = entry(line)?;
            Some((line.number, flip(Cell::new(x as u32, y as u32)), walls))
        })
    };
    let mut cells = vec![0; size.area()];
    for (line, cell, walls) in entries() {
        let old = std::mem::replace(&mut cells[size.index(cell)], walls | LISTED);
        if old != 0 && old != walls | LISTED {
            let Cell { x, y } = flip(cell);
            let sentence = format!("Line {line} gives cell {x} {y} again, with other walls.");
            return Err(ReadError::new(sentence));
        }
    }
    if let Some(index) = cells.iter().position(|&walls| walls == 0) {
        let Cell { x, y } = flip(size.cell(index));
        let sentence = format!("No line gives cell {x} {y} of this {size} micromouse maze.");
        return Err(ReadError::new(sentence));
    }
    let walls = |cell| cells[size.index(cell)] & WALLS;
    if let Some((one, other)) = disputed(size, &walls).next() {
        let line_of = |cell| {
            entries()
                .find(|entry| entry.1 == cell)
                .map_or(0, |entry| entry.0)
        };
        return Err(ReadError::new(format!(
            "Lines {} and {} disagree about the wall between their cells.",
            line_of(one),
            line_of(other)
        )));
    }
    let has_wall = |(cell, side): (Cell, Direction)| walls(cell) & side.bit() != 0;
    let mut outer = sides(size).filter(|&(cell, side)| size.neighbour(cell, side).is_none());
    if !is_certain && !outer.all(has_wall) {
        return Err(ReadError::no_maze());
    }
    context.skip_lines(remarks.into_iter());
    found(size, walls)
}

fn entry(line: Line) -> Option<(u64, u64, u8)> {
    let ([x, y, walls @ ..], 6) = text::numbers::<6>(line.text)? else {
        return None;
    };
    let bits = || walls.iter().rfold(0, |bits, &wall| bits << 1 | wall as u8);
    walls.iter().all(|&wall| wall <= 1).then(|| (x, y, bits()))
}

fn sides(size: Size) -> impl Iterator<Item = (Cell, Direction)> {
    size.cells()
        .flat_map(|cell| Direction::ALL.map(|side| (cell, side)))
}

/// The pairs of neighbours of which only the first has a wall between them.
pub(super) fn disputed(
    size: Size,
    walls: &impl Fn(Cell) -> u8,
) -> impl Iterator<Item = (Cell, Cell)> {
    sides(size).filter_map(move |(cell, side)| {
        let next = size.neighbour(cell, side)?;
        let is_one_sided =
            walls(cell) & side.bit() != 0 && walls(next) & side.opposite().bit() == 0;
        is_one_sided.then_some((cell, next))
    })
}

fn found(size: Size, walls: impl Fn(Cell) -> u8) -> Result<Found, ReadError> {
    let mut found = Found::new(Grid::from_walls(size, |cell| Some(walls(cell))))?;
    found.custom = Custom::Micromouse;
    Ok(found)
}
