//! The one-way lanes of a board.
//!
//! Rows run right and left by turns, and columns up and down, so traffic goes clockwise round each
//! 2x2 block and anticlockwise round each point where four blocks meet. Blocks and those points
//! are both *hubs*, and the whole border is one more. A cell touches one block and one point, and
//! each of its two lanes keeps to one of them and comes to a new hub of the other kind.
//!
//! An odd side has a spare row at the top, or a spare column at the left, which the lane along the
//! border weaves through. With two odd sides no ring can take in every cell, and the corner and
//! the cell diagonal to it are *twins*: a ring takes either one.
//!
//! A hedge is whole blocks, and is like the border: no lane or neighbour leads into it, and all the
//! points along it are one hub. No [`Field`] has a gap with the same hub on both sides, where a
//! lane could close a loop without coming to a new hub.

use crate::rules::snake::Field;
use crate::rules::{Cell, Direction, Size};

/// A cell's index in reading order. One more, the board's area, stands for all that is off it.
pub(super) type CellIndex = u16;
/// A hub's index.
pub(super) type Hub = u16;

/// The moves round one block. It is the least by which two walks to the same cell usually differ.
pub(super) const SHORTEST_LOOP: i32 = 4;

/// What a lane comes to if it has no choice of hubs. No cell touches it.
const NO_HUB: Hub = 0;
pub(super) const BORDER: Hub = 1;
/// Stands in for the twins' block, so that the body takes only one of them at a time.
const TWINS: Hub = 2;
const FIRST_INNER_HUB: Hub = 3;

/// A move that keeps to the traffic rules.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lane {
    pub from: CellIndex,
    pub to: CellIndex,
    /// The hub that it comes to.
    pub hub: Hub,
    /// The other cell that leads to `to`. It has the same two exits as `from`.
    pub partner: CellIndex,
}

/// All that is fixed about a cell.
#[derive(Clone, Copy, Debug)]
pub(super) struct LaneCell {
    pub exits: [Lane; 2],
    pub entries: [Lane; 2],
    pub hubs: [Hub; 2],
    pub neighbours: [CellIndex; 4],
}

/// Every cell's [`LaneCell`]. A missing lane has both ends off the board.
pub(super) fn lay_out(size: Size, field: Field) -> Vec<LaneCell> {
    let is_free = |cell: &Cell| !field.is_hedge(size, *cell);
    let neighbour = |cell, way| size.neighbour(cell, way).filter(is_free);
    let joined = join_along_hedges(size, field);
    let outside = size.area() as CellIndex;
    let index = |cell: Option<Cell>| cell.map_or(outside, |cell| size.index(cell) as CellIndex);
    let missing = Lane {
        from: outside,
        to: outside,
        hub: NO_HUB,
        partner: outside,
    };
    let mut places: Vec<_> = size
        .cells()
        .map(|cell| LaneCell {
            exits: [missing; 2],
            entries: [missing; 2],
            hubs: hubs(size, cell).map(|hub| joined[usize::from(hub)]),
            neighbours: Direction::ALL.map(|way| index(neighbour(cell, way))),
        })
        .collect();
    for cell in size.cells().filter(is_free) {
        let from = size.index(cell);
        let ends = ways(size, cell).map(|way| neighbour(cell, way?));
        let partner = ends[0]
            .zip(ends[1])
            .map(|(across, along)| Cell::new(across.x, along.y));
        for (axis, end) in ends.into_iter().enumerate() {
            let Some(to) = end.map(|end| size.index(end)) else {
                continue;
            };
            let mut hubs = places[to].hubs.into_iter();
            let new_hub = hubs.find(|hub| !places[from].hubs.contains(hub));
            let lane = Lane {
                from: from as CellIndex,
                to: to as CellIndex,
                hub: partner.and(new_hub).unwrap_or(NO_HUB),
                partner: index(partner.filter(|_| new_hub != Some(TWINS))),
            };
            places[from].exits[axis] = lane;
            places[to].entries[axis] = lane;
        }
    }
    places
}

/// For each hub, the lowest that a hedge joins it to. A hedge on the border is part of [`BORDER`].
fn join_along_hedges(size: Size, field: Field) -> Vec<Hub> {
    let mut joined: Vec<_> = (0..hub_count(size) as Hub).collect();
    let lowest = |joined: &[Hub], mut hub: Hub| {
        while joined[usize::from(hub)] != hub {
            hub = joined[usize::from(hub)];
        }
        hub
    };
    // A hedge's own block lies under it, and joins the points at its four corners.
    for cell in size.cells().filter(|&cell| field.is_hedge(size, cell)) {
        let [block, point] = hubs(size, cell).map(|hub| lowest(&joined, hub));
        joined[usize::from(block.max(point))] = block.min(point);
    }
    for hub in 0..joined.len() {
        joined[hub] = lowest(&joined, hub as Hub);
    }
    joined
}

/// One more than the highest hub.
pub(super) fn hub_count(size: Size) -> usize {
    usize::from(FIRST_INNER_HUB) + size.area() / 2
}

pub(super) fn has_twins(size: Size) -> bool {
    size.area() % 2 == 1
}

/// A cell's column and row among the blocks, where a spare column or row is -1.
fn inner(size: Size, cell: Cell) -> [i32; 2] {
    [(cell.x, size.width), (cell.y, size.height)].map(|(at, side)| at as i32 - side as i32 % 2)
}

/// The horizontal and the vertical way out of a cell, which may lead off the board.
fn ways(size: Size, cell: Cell) -> [Option<Direction>; 2] {
    use Direction::{Down, Left, Right, Up};
    let [x, y] = inner(size, cell);
    let (even_column, even_row) = (x % 2 == 0, y % 2 == 0);
    let across = Some(if even_row { Right } else { Left });
    let along = Some(if even_column { Up } else { Down });
    match (x, y) {
        (-1, -1) => [Some(Right), None],
        (-1, 0) if has_twins(size) => [Some(Right), Some(Up)],
        (_, -1) if even_column => [Some(Right), None],
        (-1, _) if !even_row => [None, Some(Up)],
        (_, -1) => [None, along],
        (-1, _) => [across, None],
        (_, 0) if even_column && size.height % 2 == 1 => [None, along],
        (0, _) if !even_row && size.width % 2 == 1 => [across, None],
        _ => [across, along],
    }
}

/// The block and the point that a cell touches.
fn hubs(size: Size, cell: Cell) -> [Hub; 2] {
    let [x, y] = inner(size, cell);
    if has_twins(size) && x == y && x <= 0 {
        return [TWINS, BORDER];
    }
    let [x, y] = [x, y].map(|at| at.max(0) as u32);
    let (columns, rows) = (size.width / 2, size.height / 2);
    let block = |column, row| FIRST_INNER_HUB + 2 * (row * columns + column) as Hub;
    let (column, row) = (x.div_ceil(2), y.div_ceil(2));
    let is_inner = (1..columns).contains(&column) && (1..rows).contains(&row);
    // A point is numbered after the block whose top left corner it is.
    let point = if is_inner {
        block(column, row) + 1
    } else {
        BORDER
    };
    [block(x / 2, y / 2), point]
}
