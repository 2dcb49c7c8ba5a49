//! Mazes that give each cell four bits: 1 for a wall above, 2 right, 4 below and 8 left.

use crate::rules::{Cell, Direction, Size};

pub(super) const ALL_WALLS: u8 = 0x0F;

fn sides(size: Size) -> impl Iterator<Item = (Cell, Direction)> {
    size.cells()
        .flat_map(|cell| Direction::ALL.map(|side| (cell, side)))
}

/// The pairs of neighbours of which only the first has a wall between them.
pub(super) fn one_sided_walls(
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

/// How many sides of cells lack their piece of the outer wall.
pub(super) fn outer_openings(size: Size, walls: &impl Fn(Cell) -> u8) -> usize {
    let is_open = |&(cell, side): &(Cell, Direction)| {
        size.neighbour(cell, side).is_none() && walls(cell) & side.bit() == 0
    };
    sides(size).filter(is_open).count()
}
