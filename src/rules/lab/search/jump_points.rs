//! The scans of jump-point search, on squares whose moves all cost the same.
//!
//! Of the routes of equal length, one makes its leading moves as early as it can: the diagonal
//! ones or, with 4-way moves, those along a row. That route turns off any other move only where a
//! wall ends. Walls are judged by the moves that they stop, so thin ones work as blocks do.

use crate::rules::search::general::{DIAGONAL, GeneralSearch, STRAIGHT};
use crate::rules::{Cell, Direction, Grid};

/// A straight move, or a diagonal one as its two parts.
#[derive(Clone, Copy)]
struct Way(Direction, Option<Direction>);

pub(super) struct Scanner<'a> {
    grid: &'a Grid,
    graph: &'a GeneralSearch,
    diagonal: bool,
}

/// Is told the ends of each scan that gets anywhere, and its length in cells.
type OnScan<'a> = dyn FnMut([Cell; 2], usize) + 'a;

const fn sides_of(direction: Direction) -> [Direction; 2] {
    match direction {
        Direction::Up | Direction::Down => [Direction::Left, Direction::Right],
        Direction::Left | Direction::Right => [Direction::Up, Direction::Down],
    }
}

/// The move that a straight or diagonal line between two cells repeats.
fn way_between(from: Cell, to: Cell) -> Option<Way> {
    let along = |from: u32, to: u32, [less, more]: [Direction; 2]| {
        (from != to).then_some(if to < from { less } else { more })
    };
    let across = along(from.x, to.x, sides_of(Direction::Up));
    let mut parts = across
        .into_iter()
        .chain(along(from.y, to.y, sides_of(Direction::Left)));
    Some(Way(parts.next()?, parts.next()))
}

/// The cells of a straight or diagonal line, without the first.
pub(super) fn line(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let next = move |&cell: &Cell| {
        let Way(first, second) = way_between(cell, to)?;
        Some(second.into_iter().fold(cell.towards(first), Cell::towards))
    };
    std::iter::successors(next(&from), next)
}

impl<'a> Scanner<'a> {
    pub(super) const fn new(grid: &'a Grid, graph: &'a GeneralSearch, diagonal: bool) -> Self {
        Self {
            grid,
            graph,
            diagonal,
        }
    }

    /// The cells to open from one that was reached from `parent`, each with the cost of the jump.
    pub(super) fn jump_points(
        &self,
        cell: Cell,
        parent: Option<Cell>,
        on_scan: &mut OnScan,
    ) -> Vec<(Cell, u64)> {
        let ways = self.ways_on(cell, parent.and_then(|parent| way_between(parent, cell)));
        let jumps = ways.into_iter().filter_map(|way| {
            let (end, length) = self.scan(cell, way, on_scan)?;
            Some((end, length as u64 * way.1.map_or(STRAIGHT, |_| DIAGONAL)))
        });
        jumps.collect()
    }

    fn ways_on(&self, cell: Cell, came_by: Option<Way>) -> Vec<Way> {
        let Some(way) = came_by else {
            let diagonals =
                (0..4).map(|side| Way(Direction::ALL[side], Some(Direction::ALL[(side + 1) % 4])));
            let straight = Direction::ALL.into_iter().map(|side| Way(side, None));
            return straight
                .chain(diagonals.filter(|_| self.diagonal))
                .collect();
        };
        let mut ways = vec![way];
        if let Some(branches) = self.branches(way) {
            ways.extend(branches.map(|side| Way(side, None)));
        } else {
            for side in self.forced_turns(cell, way.0) {
                ways.push(Way(side, None));
                ways.extend(self.diagonal.then_some(Way(way.0, Some(side))));
            }
        }
        ways
    }

    /// For a leading move, the two ways in which each of its cells is scanned.
    fn branches(&self, way: Way) -> Option<[Direction; 2]> {
        match way {
            Way(first, Some(second)) => Some([first, second]),
            Way(along @ (Direction::Left | Direction::Right), None) if !self.diagonal => {
                Some(sides_of(along))
            }
            Way(_, None) => None,
        }
    }

    /// The open sides of a cell that could not have been reached by turning a cell sooner.
    fn forced_turns(&self, cell: Cell, ahead: Direction) -> impl Iterator<Item = Direction> {
        let before = cell.towards(ahead.opposite());
        sides_of(ahead).into_iter().filter(move |&side| {
            self.grid.step(cell, side).is_some() && self.round_corner(before, side, ahead).is_none()
        })
    }

    fn round_corner(&self, cell: Cell, first: Direction, second: Direction) -> Option<Cell> {
        self.grid.step(self.grid.step(cell, first)?, second)
    }

    fn step(&self, cell: Cell, Way(first, second): Way) -> Option<Cell> {
        let Some(second) = second else {
            return self.grid.step(cell, first);
        };
        self.round_corner(cell, second, first)
            .and(self.round_corner(cell, first, second))
    }

    /// Repeats a move up to a goal or a cell where a route may turn, and counts the moves.
    fn scan(&self, from: Cell, way: Way, on_scan: &mut OnScan) -> Option<(Cell, usize)> {
        let (mut cell, mut length, mut is_found) = (from, 0, false);
        while !is_found && let Some(next) = self.step(cell, way) {
            (cell, length) = (next, length + 1);
            is_found = self.graph.is_goal(cell)
                || match self.branches(way) {
                    Some(sides) => sides
                        .into_iter()
                        .any(|side| self.scan(cell, Way(side, None), on_scan).is_some()),
                    None => self.forced_turns(cell, way.0).next().is_some(),
                };
        }
        if length > 0 {
            on_scan([from, cell], length);
        }
        is_found.then_some((cell, length))
    }
}
