//! A* on the `pathfinding` crate: any costs and moves, all in one go.

use std::f64::consts::SQRT_2;
use std::hint::select_unpredictable;

use pathfinding::directed::astar::astar;

use super::{Route, Solution};
use crate::rules::grid::GridLayout;
use crate::rules::{Cell, Grid, Lattice, Tessellation};

// Whole numbers keep ties exact. Their ratio is the square root of 2 to 14 digits.
pub(in crate::rules) const STRAIGHT: u64 = 15_994_428;
pub(in crate::rules) const DIAGONAL: u64 = 22_619_537;

/// With more goals than this, measuring to each costs more than the estimate saves.
pub(in crate::rules) const MOST_GOALS_TO_AIM_AT: usize = 64;

/// The cost from one cell to another if nothing were in the way: Manhattan or octile distance.
#[inline]
pub(in crate::rules) fn open_distance(from: Cell, to: Cell, diagonal: bool) -> u64 {
    let corners = from.x.abs_diff(to.x).min(from.y.abs_diff(to.y));
    let saved = u64::from(corners * u32::from(diagonal)) * (2 * STRAIGHT - DIAGONAL);
    u64::from(from.distance(to)) * STRAIGHT - saved
}

/// What each of the eight moves adds to x and y: the four straight ones, then the diagonal after each.
const OFFSETS: [(i32, i32); 8] = [
    (0, -1),
    (1, 0),
    (0, 1),
    (-1, 0),
    (1, -1),
    (1, 1),
    (-1, 1),
    (-1, -1),
];

#[inline]
pub(super) const fn beyond(cell: Cell, way: usize) -> Cell {
    Cell::new(
        cell.x.wrapping_add_signed(OFFSETS[way].0),
        cell.y.wrapping_add_signed(OFFSETS[way].1),
    )
}

/// The set of those moves that a square allows. A diagonal needs both ways round its corner.
#[inline]
pub(super) fn open_ways(grid: &Grid, cell: Cell, diagonal: bool) -> u8 {
    let (own, layout) = (grid.exits(cell), GridLayout { size: grid.size() });
    if !diagonal {
        return own;
    }
    let around = layout
        .around(layout.slot(cell))
        .map(|slot| grid.slots()[slot]);
    (0..4).fold(own, |set, one| {
        let other = (one + 1) % 4;
        set | (own >> one & own >> other & around[one] >> other & around[other] >> one & 1)
            << (4 + one)
    })
}

pub(in crate::rules) struct GeneralSearch {
    tessellation: Tessellation,
    from: Cell,
    /// Sorted.
    goals: Vec<Cell>,
    diagonal: bool,
}

impl GeneralSearch {
    pub(in crate::rules) fn new(grid: &Grid, from: Cell, goals: &[Cell], diagonal: bool) -> Self {
        let mut goals = goals.to_vec();
        goals.sort_unstable();
        let tessellation = grid.tessellation();
        Self {
            tessellation,
            from,
            goals,
            diagonal,
        }
    }

    pub(super) fn run(&self, grid: &Grid, on_expand: &mut impl FnMut(Cell)) -> Solution {
        let successors = |cell| {
            on_expand(cell);
            self.successors(grid, cell)
        };
        self.run_with(grid, successors, |cell| self.estimate(cell))
    }

    /// `successors` is called once for each cell that is expanded, in order.
    pub(in crate::rules) fn run_with<I: Iterator<Item = (Cell, u64)>>(
        &self,
        grid: &Grid,
        mut successors: impl FnMut(Cell) -> I,
        estimate: impl Fn(Cell) -> u64,
    ) -> Solution {
        let mut expanded = 0;
        let found = astar(
            &self.from,
            |&cell| {
                expanded += 1;
                successors(cell)
            },
            |&cell| estimate(cell),
            |&cell| self.is_goal(cell),
        );
        Solution::along(grid, found.map(|(cells, _)| cells), expanded)
    }

    pub(super) const fn start(&self) -> Cell {
        self.from
    }

    pub(in crate::rules) fn is_goal(&self, cell: Cell) -> bool {
        self.goals.binary_search(&cell).is_ok()
    }

    pub(in crate::rules) fn successors<'a>(
        &self,
        grid: &'a Grid,
        cell: Cell,
    ) -> impl Iterator<Item = (Cell, u64)> + use<'a> {
        let corners = if grid.lattice().is_square() {
            open_ways(grid, cell, self.diagonal) >> 4
        } else {
            0
        };
        let straight = grid.neighbours(cell).map(|next| (next, STRAIGHT));
        let diagonal = (0..4)
            .filter(move |corner| corners >> corner & 1 != 0)
            .map(move |corner| (beyond(cell, 4 + corner), DIAGONAL));
        straight
            .chain(diagonal)
            .map(|(next, length)| (next, length * u64::from(grid.cost(next).get())))
    }

    /// Those of [`Self::successors`] that are wanted, with few branches to mispredict on squares.
    #[inline]
    pub(super) fn visit_successors(
        &self,
        grid: &Grid,
        cell: Cell,
        is_wanted: impl Fn(Cell) -> bool,
        mut visit: impl FnMut(Cell, u64),
    ) {
        if !grid.lattice().is_square() {
            let wanted = self.successors(grid, cell).filter(|next| is_wanted(next.0));
            return wanted.for_each(|(next, cost)| visit(next, cost));
        }
        let open = open_ways(grid, cell, self.diagonal);
        let is_open = |way: usize| open >> way & 1 != 0;
        let mut ways = (0..8).fold(0_u8, |set, way| {
            set | u8::from(is_wanted(select_unpredictable(
                is_open(way),
                beyond(cell, way),
                cell,
            ))) << way
        }) & open;
        while ways != 0 {
            let way = ways.trailing_zeros() as usize;
            ways &= ways - 1;
            visit(
                beyond(cell, way),
                [STRAIGHT, DIAGONAL][way / 4] * u64::from(grid.cost(beyond(cell, way)).get()),
            );
        }
    }

    /// The cost to the nearest goal if nothing were in the way.
    #[inline]
    pub(super) fn estimate(&self, cell: Cell) -> u64 {
        if let (&[goal], Lattice::Square) = (&self.goals[..], self.tessellation.lattice) {
            return open_distance(cell, goal, self.diagonal);
        }
        self.estimate_to_nearest(cell)
    }

    fn estimate_to_nearest(&self, cell: Cell) -> u64 {
        if self.goals.len() > MOST_GOALS_TO_AIM_AT {
            return 0;
        }
        let to_goal = |&goal: &Cell| match self.tessellation.lattice {
            Lattice::Square => open_distance(cell, goal, self.diagonal),
            _ => u64::from(self.tessellation.distance(cell, goal)) * STRAIGHT,
        };
        self.goals.iter().map(to_goal).min().unwrap_or(0)
    }
}

impl Solution {
    /// Prices the route through `cells`, if one was found.
    pub(in crate::rules) fn along(grid: &Grid, cells: Option<Vec<Cell>>, expanded: usize) -> Self {
        let route = cells.map(|cells| Route {
            puzzle_steps: None,
            cost: cost_of(grid, &cells),
            cells,
        });
        Self { expanded, route }
    }
}

fn cost_of(grid: &Grid, cells: &[Cell]) -> f64 {
    let (mut straight, mut diagonal) = (0, 0);
    for pair in cells.windows(2) {
        let cost = u64::from(grid.cost(pair[1]).get());
        if pair[0].distance(pair[1]) == 1 || !grid.lattice().is_square() {
            straight += cost;
        } else {
            diagonal += cost;
        }
    }
    straight as f64 + diagonal as f64 * SQRT_2
}
