//! The cells of a round lattice. A ring has twice the cells of the one inside it, or as many.

use crate::rules::Cell;

// The sides of every cell but the centre, whose side `n` leads to cell `n` of the first ring.
/// The whole outer side or, where the next ring doubles, its anticlockwise half.
pub(super) const OUT: u8 = 0;
pub(super) const SECOND_OUT: u8 = 1;
pub(super) const CLOCKWISE: u8 = 2;
pub(super) const IN: u8 = 3;
pub(super) const ANTICLOCKWISE: u8 = 4;

/// The cells in a ring. It doubles when they would pass 1.57 times as wide as the ring.
#[inline]
pub(super) const fn count(ring: u32) -> u32 {
    match ring {
        0 => 1,
        1 => 6,
        2 => 12,
        _ => 24 << (ring / 3).ilog2(),
    }
}

/// Whether each cell of this ring, of so many, has two outer neighbours.
#[inline]
pub(super) const fn splits(ring: u32, rings: u32) -> bool {
    ring + 1 < rings && count(ring + 1) > count(ring)
}

/// The cell beyond a side, and its side that leads back.
#[inline]
pub(super) fn beyond(Cell { x, y }: Cell, side: u8, rings: u32) -> Option<(Cell, u8)> {
    let last = count(y) - 1;
    let (next, back) = match side {
        _ if y == 0 => (Cell::new(side.into(), 1), IN),
        OUT | SECOND_OUT if splits(y, rings) => (Cell::new(2 * x + u32::from(side), y + 1), IN),
        OUT => (Cell::new(x, y + 1), IN),
        CLOCKWISE => (
            Cell::new(if x == last { 0 } else { x + 1 }, y),
            ANTICLOCKWISE,
        ),
        ANTICLOCKWISE => (Cell::new(x.checked_sub(1).unwrap_or(last), y), CLOCKWISE),
        IN if y == 1 => (Cell::new(0, 0), x as u8),
        IN if splits(y - 1, rings) => (Cell::new(x / 2, y - 1), (x % 2) as u8),
        IN => (Cell::new(x, y - 1), OUT),
        _ => return None,
    };
    (next.y < rings).then_some((next, back))
}

/// The fewest moves with no walls: in to some ring, round it, and out again.
pub(super) fn distance(one: Cell, other: Cell) -> u32 {
    let (mut ring, mut least) = (one.y.min(other.y), one.y + other.y);
    while ring > 0 {
        let cells = count(ring);
        let [a, b] = [one, other].map(|cell| cell.x / (count(cell.y) / cells));
        let round = a.abs_diff(b).min(cells - a.abs_diff(b));
        least = least.min(one.y + other.y - 2 * ring + round);
        // Only a ring with fewer cells can be worth the way in, and the outermost of those most.
        ring = if ring < 3 { ring } else { cells / 8 } - 1;
    }
    least
}
