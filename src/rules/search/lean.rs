//! A* with any costs, moves and lattice on a grid too large for `pathfinding`: a byte a cell, in slices.
//!
//! The estimate never falls by more than a move costs, so a cell's first time out of the heap is
//! its cheapest. That is why no cost is kept for a cell: later entries for it are just dropped.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Solution;
use super::general::GeneralSearch;
use crate::rules::work::{Budget, share};
use crate::rules::{Cell, Grid, Side, Tessellation};

/// An expansion here costs about as much as this many of the flat engine's.
const WORK_A_CELL: usize = 8;
const FEWEST_TO_PURGE: usize = 1 << 10;

/// Where a cell was entered from, counting from 1: on squares one of the nine cells around it and
/// itself, and otherwise itself or one of its sides.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Arrival(u8);

impl Arrival {
    const NOT_YET: u8 = 0;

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

/// Ordered by the estimated total, and then by what is left of it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct HeapEntry {
    total: u64,
    left: u64,
    index: u32,
    arrival: Arrival,
}

pub(super) struct LeanSearch {
    problem: GeneralSearch,
    /// Bytes, and not `Option<Arrival>`, so that the memory is zeroed only when it is touched.
    arrivals: Vec<u8>,
    open: BinaryHeap<Reverse<HeapEntry>>,
    purge_at: usize,
    expanded: usize,
}

impl LeanSearch {
    pub(super) fn new(grid: &Grid, problem: GeneralSearch) -> Self {
        let from = problem.start();
        let mut search = Self {
            problem,
            arrivals: vec![Arrival::NOT_YET; grid.size().area()],
            open: BinaryHeap::new(),
            purge_at: FEWEST_TO_PURGE,
            expanded: 0,
        };
        search.offer(grid.tessellation(), from, from, 0);
        search
    }

    pub(super) fn advance(
        &mut self,
        grid: &Grid,
        mut budget: Budget,
        on_expand: &mut impl FnMut(Cell),
    ) -> Option<Solution> {
        let (size, cells) = (grid.size(), grid.tessellation());
        while budget.spend(WORK_A_CELL) {
            let Some(Reverse(entry)) = self.open.pop() else {
                return Some(Solution::along(grid, None, self.expanded));
            };
            let index = entry.index as usize;
            if self.arrivals[index] != Arrival::NOT_YET {
                continue;
            }
            self.arrivals[index] = entry.arrival.0;
            let cell = size.cell(index);
            if self.problem.is_goal(cell) {
                let route = self.route_to(cells, cell);
                return Some(Solution::along(grid, Some(route), self.expanded));
            }
            self.expanded += 1;
            on_expand(cell);
            for (next, cost) in self.problem.successors(grid, cell) {
                self.offer(cells, cell, next, entry.total - entry.left + cost);
            }
            self.purge();
        }
        None
    }

    pub(super) fn progress(&self) -> f32 {
        share(self.expanded, self.arrivals.len())
    }

    fn offer(&mut self, cells: Tessellation, from: Cell, to: Cell, spent: u64) {
        let index = cells.size.index(to);
        if self.arrivals[index] == Arrival::NOT_YET {
            let left = self.problem.estimate(to);
            self.open.push(Reverse(HeapEntry {
                total: spent + left,
                left,
                index: index as u32,
                arrival: Arrival::new(cells, from, to),
            }));
        }
    }

    /// On open ground, entries for cells that are done with would pile up by the million.
    fn purge(&mut self) {
        if self.open.len() >= self.purge_at {
            self.open
                .retain(|entry| self.arrivals[entry.0.index as usize] == Arrival::NOT_YET);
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
