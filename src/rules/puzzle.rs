//! Where a puzzle has its ice, portals, one-way passages and wolf. `play::advance` has their rules.

use super::{Cell, Direction, Grid, Size};
use crate::language::tr;

/// A search over lamb, wolf and items still fits in memory at this size.
pub(super) const MAX_PUZZLE_SIDE: u32 = 32;

/// What makes a maze a puzzle, as a file lists it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct PuzzleParts {
    pub ice: Vec<Cell>,
    pub wolf: Option<Cell>,
    pub portals: Vec<[Cell; 2]>,
    /// Each can be crossed only from its first cell to its second.
    pub one_ways: Vec<[Cell; 2]>,
}

/// Why some parts don't fit their grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum PuzzleError {
    #[error("{}", tr!("A puzzle has at most {most} cells a side, and this one is {size}.", most = MAX_PUZZLE_SIDE, size = .0))]
    TooLarge(Size),
    #[error("{}", tr!("A puzzle must be a rectangle of squares."))]
    Shaped,
    #[error("{}", tr!("The {piece} at {cell} is outside the maze.", piece = .0, cell = .1))]
    Outside(&'static str, Cell),
    #[error("{}", tr!("The {piece} at {cell} is inside a wall, and must be on the floor.", piece = .0, cell = .1))]
    InWall(&'static str, Cell),
    #[error("{}", tr!("The wolf at {cell} is on the start, so the lamb is caught before it can move.", cell = .0))]
    WolfOnStart(Cell),
    #[error("{}", tr!("The portal at {cell} has no twin. Portals come in pairs of two different cells.", cell = .0))]
    NoTwin(Cell),
    #[error("{}", tr!("The portal at {cell} is in more than one pair.", cell = .0))]
    TwoTwins(Cell),
    #[error("{}", tr!("The one-way passage from {from} to {to} joins cells that are not neighbours.", from = .0, to = .1))]
    NotNeighbours(Cell, Cell),
    #[error("{}", tr!("The one-way passage from {from} to {to} goes through a wall.", from = .0, to = .1))]
    ThroughWall(Cell, Cell),
    #[error("{}", tr!("The passage between {cell} and {other} is one-way in both directions.", cell = .0, other = .1))]
    BothWays(Cell, Cell),
    #[error("{}", tr!("Two items lie at {cell}, and each needs a cell of its own.", cell = .0))]
    SharedCell(Cell),
    #[error("{}", tr!("The gate at {cell} stands on a portal.", cell = .0))]
    GateOnPortal(Cell),
    #[error("{0}")]
    Items(&'static str),
}

/// The parts, arranged so that a move can look them up at once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    parts: PuzzleParts,
    size: Size,
    cells: Vec<PuzzleCell>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct PuzzleCell {
    is_ice: bool,
    /// The sides whose passages lead only inwards.
    barred: u8,
    twin: Option<Cell>,
}

impl Puzzle {
    /// Ice on a goal or a portal is left out.
    pub(super) fn new(
        mut parts: PuzzleParts,
        grid: &Grid,
        goals: &[Cell],
    ) -> Result<Self, PuzzleError> {
        let size = grid.size();
        if !size.has_sides_in(1..=MAX_PUZZLE_SIDE) {
            return Err(PuzzleError::TooLarge(size));
        }
        if grid.is_shaped() {
            return Err(PuzzleError::Shaped);
        }
        let mut cells = vec![PuzzleCell::default(); size.area()];
        if let Some(wolf) = parts.wolf {
            floor_index(grid, tr!("wolf"), wolf)?;
        }
        for &[one, other] in &parts.portals {
            if one == other {
                return Err(PuzzleError::NoTwin(one));
            }
            for (cell, twin) in [(one, other), (other, one)] {
                let entry = &mut cells[floor_index(grid, tr!("portal"), cell)?];
                if entry.twin.replace(twin).is_some() {
                    return Err(PuzzleError::TwoTwins(cell));
                }
            }
        }
        for &[from, to] in &parts.one_ways {
            if let Some(&cell) = [from, to].iter().find(|&&cell| !size.contains(cell)) {
                return Err(PuzzleError::Outside(tr!("one-way passage"), cell));
            }
            let way = (from.direction_to(to)).ok_or(PuzzleError::NotNeighbours(from, to))?;
            (grid.step(from, way)).ok_or(PuzzleError::ThroughWall(from, to))?;
            if cells[size.index(from)].barred & way.bit() != 0 {
                return Err(PuzzleError::BothWays(from, to));
            }
            cells[size.index(to)].barred |= way.opposite().bit();
        }
        for &cell in &parts.ice {
            let entry = &mut cells[floor_index(grid, tr!("ice"), cell)?];
            entry.is_ice = entry.twin.is_none() && !goals.contains(&cell);
        }
        parts.ice.retain(|&cell| cells[size.index(cell)].is_ice);
        Ok(Self { parts, size, cells })
    }

    pub(crate) const fn parts(&self) -> &PuzzleParts {
        &self.parts
    }

    #[inline]
    pub(crate) fn is_ice(&self, cell: Cell) -> bool {
        self.cells[self.size.index(cell)].is_ice
    }

    #[inline]
    pub(crate) fn twin(&self, cell: Cell) -> Option<Cell> {
        self.cells[self.size.index(cell)].twin
    }

    /// Whether this move would go against a one-way passage.
    #[inline]
    pub(super) fn bars(&self, from: Cell, direction: Direction) -> bool {
        self.cells[self.size.index(from)].barred & direction.bit() != 0
    }
}

/// Where `cell` comes in reading order, if `what` can stand on it.
pub(super) fn floor_index(
    grid: &Grid,
    what: &'static str,
    cell: Cell,
) -> Result<usize, PuzzleError> {
    if !grid.size().contains(cell) {
        Err(PuzzleError::Outside(what, cell))
    } else if grid.is_solid(cell) {
        Err(PuzzleError::InWall(what, cell))
    } else {
        Ok(grid.size().index(cell))
    }
}
