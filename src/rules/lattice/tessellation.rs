//! The cells of a lattice and their neighbours, in whole numbers: codes rest on these.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use super::{Lattice, rings};
use crate::rules::{Cell, Direction, Size};

/// What each side of a hexagon adds to x and y, in an even row and in an odd one.
pub(in crate::rules) const HEX_STEPS: [[[i32; 2]; 6]; 2] = [
    [[0, -1], [1, 0], [0, 1], [-1, 1], [-1, 0], [-1, -1]],
    [[1, -1], [1, 0], [1, 1], [0, 1], [-1, 0], [0, -1]],
];

/// One side of a cell, counting clockwise. It serialises as its number.
///
/// On squares and triangles the number is that of a [`Direction`], and a triangle lacks Up or
/// Down. A hexagon's begin at the upper right.
///
/// ```
/// use clew::rules::{MazeCode, Side};
///
/// let maze = "prim-9x7-1-hex".parse::<MazeCode>()?.generate();
/// let (grid, start) = (maze.grid(), maze.start());
/// let beyond = Side::each(grid.exits(start)).filter_map(|side| grid.through(start, side));
/// assert!(beyond.eq(grid.neighbours(start)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Side(u8);

impl<'de> Deserialize<'de> for Side {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(u8::deserialize(deserializer)?)
            .ok_or_else(|| D::Error::custom("a side is 0 to 5"))
    }
}

impl Side {
    /// The most that a cell has.
    pub(crate) const COUNT: u8 = 6;

    /// `None` unless the number is 0 to 5.
    #[must_use]
    pub const fn new(number: u8) -> Option<Self> {
        if number < Self::COUNT {
            Some(Self(number))
        } else {
            None
        }
    }

    pub(crate) const fn of(direction: Direction) -> Self {
        Self(direction as u8)
    }

    /// From 0 to 5.
    #[must_use]
    pub const fn number(self) -> u8 {
        self.0
    }

    /// This side's bit in a set of sides, such as [`Grid::exits`](crate::rules::Grid::exits).
    #[must_use]
    #[inline]
    pub const fn bit(self) -> u8 {
        1 << self.0
    }

    /// The sides in a set, in order.
    #[inline]
    pub fn each(mut set: u8) -> impl Iterator<Item = Self> + Clone {
        std::iter::from_fn(move || {
            let side = Self::new(set.trailing_zeros() as u8)?;
            set &= set - 1;
            Some(side)
        })
    }

    /// The side in a set that holds exactly one.
    pub(crate) fn only(set: u8) -> Option<Self> {
        Self::each(set).next().filter(|side| side.bit() == set)
    }

    /// For a side of a square.
    #[inline]
    pub(crate) const fn direction(self) -> Direction {
        Direction::ALL[self.0 as usize % 4]
    }
}

impl From<Direction> for Side {
    fn from(direction: Direction) -> Self {
        Self::of(direction)
    }
}

/// So many cells of one lattice, with no walls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Tessellation {
    pub(crate) lattice: Lattice,
    /// Of a round one, the cells of the outer ring by the number of rings.
    pub(crate) size: Size,
}

impl Tessellation {
    /// The most cells across one that is not square.
    pub(crate) const MAX_SIDE: u32 = 4096;

    /// As a code gives it: the width of a round one is the smaller side.
    pub(crate) fn new(lattice: Lattice, size: Size) -> Self {
        let size = match lattice {
            Lattice::Round => {
                let rings = size.width.min(size.height).div_ceil(2).max(1);
                Size::new(rings::count(rings - 1), rings)
            }
            _ => size,
        };
        Self { lattice, size }
    }

    pub(crate) const fn squares(size: Size) -> Self {
        let lattice = Lattice::Square;
        Self { lattice, size }
    }

    /// The cells from edge to edge, which is what limits on size are about.
    pub(crate) const fn across(self) -> Size {
        match self.lattice {
            Lattice::Round => Size::new(2 * self.size.height - 1, 2 * self.size.height - 1),
            _ => self.size,
        }
    }

    /// The number of cells in a row or a ring.
    #[inline]
    pub(crate) const fn row_length(self, y: u32) -> u32 {
        match self.lattice {
            Lattice::Round => rings::count(y),
            _ => self.size.width,
        }
    }

    pub(crate) fn cell_count(self) -> usize {
        (0..self.size.height)
            .map(|y| self.row_length(y) as usize)
            .sum()
    }

    pub(crate) const fn has(self, cell: Cell) -> bool {
        cell.y < self.size.height && cell.x < self.row_length(cell.y)
    }

    /// Every cell, in reading order.
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        let row = move |y| (0..self.row_length(y)).map(move |x| Cell::new(x, y));
        (0..self.size.height).flat_map(row)
    }

    /// The set of a cell's sides, those on the border included.
    #[inline]
    pub(crate) const fn sides(self, cell: Cell) -> u8 {
        match self.lattice {
            Lattice::Square => 0b1111,
            Lattice::Hex => 0b11_1111,
            Lattice::Triangle if points_up(cell) => 0b1110,
            Lattice::Triangle => 0b1011,
            Lattice::Round if cell.y == 0 => 0b11_1111,
            Lattice::Round if rings::splits(cell.y, self.size.height) => 0b1_1111,
            Lattice::Round => 0b1_1101,
        }
    }

    /// The cell beyond a side and its side that leads back, unless that is the border or no side.
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "measured on hexagons")]
    pub(crate) fn beyond(self, cell: Cell, side: Side) -> Option<(Cell, Side)> {
        if self.sides(cell) & side.bit() == 0 {
            return None;
        }
        let (next, back) = match self.lattice {
            Lattice::Square | Lattice::Triangle => (cell.towards(side.direction()), side.0 ^ 2),
            Lattice::Hex => {
                let [dx, dy] = HEX_STEPS[cell.y as usize % 2][usize::from(side.0)];
                let next = Cell::new(
                    cell.x.wrapping_add_signed(dx),
                    cell.y.wrapping_add_signed(dy),
                );
                (next, (side.0 + 3) % 6)
            }
            Lattice::Round => rings::beyond(cell, side.0, self.size.height)?,
        };
        self.size.contains(next).then_some((next, Side(back)))
    }

    #[inline]
    pub(crate) fn neighbour(self, cell: Cell, side: Side) -> Option<Cell> {
        Some(self.beyond(cell, side)?.0)
    }

    /// Each neighbour, with the side that leads to it.
    #[inline]
    pub(crate) fn around(self, cell: Cell) -> impl Iterator<Item = (Side, Cell)> {
        Side::each(self.sides(cell))
            .filter_map(move |side| Some((side, self.neighbour(cell, side)?)))
    }

    /// The side of `from` that leads to `to`, if they are neighbours.
    #[inline]
    pub(crate) fn side_to(self, from: Cell, to: Cell) -> Option<Side> {
        if self.lattice.is_square() {
            return from.direction_to(to).map(Side::of);
        }
        Some(self.around(from).find(|&(_, next)| next == to)?.0)
    }

    /// The number of moves from one cell to another if nothing is in the way.
    #[inline]
    pub(crate) fn distance(self, from: Cell, to: Cell) -> u32 {
        // A move crosses one of three families of lines, or on hexagons two.
        let crossed =
            |[a, b]: [[i32; 3]; 2]| a[0].abs_diff(b[0]) + a[1].abs_diff(b[1]) + a[2].abs_diff(b[2]);
        let ends = [from, to].map(|cell| (cell.x as i32, cell.y as i32));
        match self.lattice {
            Lattice::Square => from.distance(to),
            Lattice::Hex => crossed(ends.map(|(x, y)| [y, x - (y >> 1), x + ((y + 1) >> 1)])) / 2,
            Lattice::Triangle => crossed(ends.map(|(x, y)| [y, (x + y) >> 1, (x - y + 1) >> 1])),
            Lattice::Round => rings::distance(from, to),
        }
    }

    /// A cell's middle and the far corner of all the cells, in the steps of [`Self::step_squares`].
    /// A round lattice has none.
    pub(super) fn whole_position(self, cell: Cell) -> [[i64; 2]; 2] {
        let [x, y, width, height] =
            [cell.x, cell.y, self.size.width, self.size.height].map(i64::from);
        match self.lattice {
            Lattice::Hex => [
                [2 * x + 1 + y % 2, 3 * y + 2],
                [2 * width + 1, 3 * height + 1],
            ],
            Lattice::Triangle => [
                [x + 1, 3 * y + 1 + i64::from(points_up(cell))],
                [width + 1, 3 * height],
            ],
            _ => [[2 * x + 1, 2 * y + 1], [2 * width, 2 * height]],
        }
    }

    /// Twelve times the square of a step across, and of a step down.
    pub(super) const fn step_squares(self) -> [i64; 2] {
        match self.lattice {
            Lattice::Hex => [3, 1],
            Lattice::Triangle => [9, 3],
            _ => [3, 3],
        }
    }

    /// Grows with the straight line between two cells.
    pub(crate) fn separation(self, one: Cell, other: Cell) -> i64 {
        let [one, other] = [one, other].map(|cell| self.whole_position(cell)[0]);
        let [across, down] = self.step_squares();
        across * (one[0] - other[0]).pow(2) + down * (one[1] - other[1]).pow(2)
    }
}

#[inline]
pub(super) const fn points_up(triangle: Cell) -> bool {
    (triangle.x ^ triangle.y).is_multiple_of(2)
}
