//! A* with any costs, moves and lattice on a grid too large for `pathfinding`: a byte a cell, in slices.
//!
//! The estimate never falls by more than a move costs, so a cell's first time out of the queue is
//! its cheapest. That is why no cost is kept for a cell: later entries for it are just dropped.

use std::hint::black_box;

use super::Solution;
use super::general::GeneralSearch;
use super::rising_queue::RisingQueue;
use crate::rules::work::{Budget, share};
use crate::rules::{Cell, Grid, Side, Size, Tessellation};

/// An expansion here costs about as much as this many of the flat engine's.
const WORK_A_CELL: usize = 5;
const FEWEST_TO_PURGE: usize = 1 << 10;
/// Expansions between two looks at the length of the queue.
const PURGE_CHECK: usize = 1 << 8;

/// Where a cell was entered from, counting from 1: on squares one of the nine cells around it and
/// itself, and otherwise itself or one of its sides.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Arrival(u8);

impl Arrival {
    const NOT_YET: u8 = 0;

    #[inline]
    fn new(cells: Tessellation, from: Cell, to: Cell) -> Self {
        Self(if cells.lattice.is_square() {
            (1 + (from.x + 1 - to.x) + 3 * (from.y + 1 - to.y)) as u8
        } else {
            1 + cells.side_to(to, from).map_or(Side::COUNT, Side::number)
        })
    }

    /// None at the start.
    fn parent_of(self, cells: Tessellation, cell: Cell) -> Option<Cell> {
        if !cells.lattice.is_square() {
            return cells.neighbour(cell, Side::new(self.0 - 1)?);
        }
        let place = u32::from(self.0 - 1);
        let parent = Cell::new(cell.x + place % 3 - 1, cell.y + place / 3 - 1);
        (parent != cell).then_some(parent)
    }
}

/// A way into a cell. Its sides fit 16 bits, which keeps the queue in the cache.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct LeanEntry(u16, u16, Arrival);

impl LeanEntry {
    #[inline]
    fn new(cells: Tessellation, from: Cell, to: Cell) -> Self {
        Self(to.x as u16, to.y as u16, Arrival::new(cells, from, to))
    }

    const fn cell(self) -> Cell {
        Cell::new(self.0 as u32, self.1 as u32)
    }
}

pub(super) struct LeanSearch {
    problem: GeneralSearch,
    /// Bytes, and not `Option<Arrival>`, so that the memory is zeroed only when it is touched.
    arrivals: Vec<u8>,
    /// By the estimated total.
    open: RisingQueue<LeanEntry>,
    purge_at: usize,
    expanded: usize,
}

impl LeanSearch {
    pub(super) fn new(grid: &Grid, problem: GeneralSearch) -> Self {
        let from = problem.start();
        Self {
            open: RisingQueue::starting_with(
                problem.estimate(from),
                LeanEntry::new(grid.tessellation(), from, from),
            ),
            problem,
            arrivals: vec![Arrival::NOT_YET; grid.size().area()],
            purge_at: FEWEST_TO_PURGE,
            expanded: 0,
        }
    }

    pub(super) fn advance(
        &mut self,
        grid: &Grid,
        mut budget: Budget,
        on_expand: &mut impl FnMut(Cell),
    ) -> Option<Solution> {
        let (size, cells) = (grid.size(), grid.tessellation());
        while budget.spend(WORK_A_CELL) {
            // Reading many cells' rows together waits for memory once, and not once for each.
            let load = |entry: LeanEntry| {
                let Cell { x, y } = entry.cell();
                for near in
                    [y.saturating_sub(1), y, (y + 1).min(size.height - 1)].map(|y| Cell::new(x, y))
                {
                    black_box(self.arrivals[size.index(near)] | grid.exits(near));
                }
            };
            let Some((total, entry)) = self.open.pop(load) else {
                return Some(Solution::along(grid, None, self.expanded));
            };
            let (cell, LeanEntry(.., arrival)) = (entry.cell(), entry);
            if self.arrivals[size.index(cell)] != Arrival::NOT_YET {
                continue;
            }
            self.arrivals[size.index(cell)] = arrival.0;
            let left = self.problem.estimate(cell);
            if left == 0 && self.problem.is_goal(cell) {
                let route = self.route_to(cells, cell);
                return Some(Solution::along(grid, Some(route), self.expanded));
            }
            self.expanded += 1;
            on_expand(cell);
            let is_new = |next| self.arrivals[size.index(next)] == Arrival::NOT_YET;
            self.problem
                .visit_successors(grid, cell, is_new, |next, cost| {
                    let total = total - left + cost + self.problem.estimate(next);
                    self.open.push(total, LeanEntry::new(cells, cell, next));
                });
            if self.expanded.is_multiple_of(PURGE_CHECK) {
                self.purge(size);
            }
        }
        None
    }

    pub(super) fn progress(&self) -> f32 {
        share(self.expanded, self.arrivals.len())
    }

    /// On open ground, entries for cells that are done with would pile up by the million.
    fn purge(&mut self, size: Size) {
        if self.open.len() >= self.purge_at {
            self.open
                .retain(|entry| self.arrivals[size.index(entry.cell())] == Arrival::NOT_YET);
            self.purge_at = FEWEST_TO_PURGE.max(2 * self.open.len());
        }
    }

    fn route_to(&self, lattice: Tessellation, goal: Cell) -> Vec<Cell> {
        let parent = |&cell: &Cell| {
            Arrival(self.arrivals[lattice.size.index(cell)]).parent_of(lattice, cell)
        };
        let back = || std::iter::successors(Some(goal), parent);
        // Counted first, since a list that doubles could take twice the memory.
        let mut cells = Vec::with_capacity(back().count());
        cells.extend(back());
        cells.reverse();
        cells
    }
}
