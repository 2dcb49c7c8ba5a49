//! The binary `.maz` of micromouse contests: a byte a cell, column by column from the bottom left.

use super::context::{Confidence, ReadContext};
use super::ends::{DefaultEnds, ParsedMaze};
use super::read_error::ReadError;
use super::wall_bits::{ALL_WALLS, one_sided_walls, outer_openings};
use crate::language::tr;
use crate::rules::{Cell, Grid, Size};

fn cells(bytes: &[u8]) -> (Size, impl Fn(Cell) -> u8) {
    let side = bytes.len().isqrt() as u32;
    // Some tools keep notes of their own in the upper bits.
    let walls = move |cell: Cell| bytes[(cell.x * side + side - 1 - cell.y) as usize] & ALL_WALLS;
    (Size::new(side, side), walls)
}

pub(super) fn recognise(bytes: &[u8]) -> Confidence {
    let (size, walls) = cells(bytes);
    let is_maze = [256, 1024].contains(&bytes.len())
        && outer_openings(size, &walls) <= size.width as usize
        && one_sided_walls(size, &walls).count() <= bytes.len() / 8
        && size.cells().any(|cell| walls(cell) != ALL_WALLS);
    Confidence::of(is_maze, true)
}

pub(super) fn read(bytes: &[u8], context: &mut ReadContext) -> Result<ParsedMaze, ReadError> {
    let (size, walls) = cells(bytes);
    context.size(size.width.into(), size.height.into())?;
    if let Some((cell, _)) = one_sided_walls(size, &walls).next() {
        context.assume(tr!(
            "A wall that only one of its two cells has is a wall, as beside {cell}.",
            cell
        ));
    }
    let mut found = ParsedMaze::new(Grid::from_walls(size, |cell| Some(walls(cell))))?;
    found.default_ends = DefaultEnds::Micromouse;
    Ok(found)
}
