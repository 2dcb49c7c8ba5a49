//! A* on the `pathfinding` crate: any costs and moves, all in one go.

use std::f64::consts::SQRT_2;

use pathfinding::directed::astar::astar;

use super::{Route, Solution};
use crate::rules::{Cell, Direction, Grid, Lattice, Tessellation};

// Whole numbers keep ties exact. Their ratio is the square root of 2 to 14 digits.
pub(in crate::rules) const STRAIGHT: u64 = 15_994_428;
pub(in crate::rules) const DIAGONAL: u64 = 22_619_537;

/// With more goals than this, measuring to each costs more than the estimate saves.
pub(in crate::rules) const MOST_GOALS_TO_AIM_AT: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::rules) enum Moves {
    Straight,
    Diagonal,
}

/// The cost from one cell to another if nothing were in the way: Manhattan or octile distance.
#[inline]
pub(super) fn open_distance(from: Cell, to: Cell, diagonal: bool) -> u64 {
    let corners = from.x.abs_diff(to.x).min(from.y.abs_diff(to.y));
    let saved = u64::from(corners * u32::from(diagonal)) * (2 * STRAIGHT - DIAGONAL);
    u64::from(from.distance(to)) * STRAIGHT - saved
}

/// Where the diagonal move after `Direction::ALL[corner]` leads, if both ways round are open.
#[inline]
pub(super) fn diagonal_step(grid: &Grid, cell: Cell, corner: usize) -> Option<Cell> {
    let (one, other) = (Direction::ALL[corner], Direction::ALL[(corner + 1) % 4]);
    grid.step(grid.step(cell, one)?, other)?;
    grid.step(grid.step(cell, other)?, one)
}

pub(in crate::rules) struct GeneralSearch {
    tessellation: Tessellation,
    from: Cell,
    /// Sorted.
    goals: Vec<Cell>,
    moves: Moves,
}

impl GeneralSearch {
    pub(in crate::rules) fn new(grid: &Grid, from: Cell, goals: &[Cell], moves: Moves) -> Self {
        let mut goals = goals.to_vec();
        goals.sort_unstable();
        let tessellation = grid.tessellation();
        Self {
            tessellation,
            from,
            goals,
            moves,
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
        let corners = if self.moves == Moves::Diagonal { 4 } else { 0 };
        let straight = grid.neighbours(cell).map(|next| (next, STRAIGHT));
        let diagonal = (0..corners)
            .filter_map(move |corner| Some((diagonal_step(grid, cell, corner)?, DIAGONAL)));
        straight
            .chain(diagonal)
            .map(|(next, length)| (next, length * u64::from(grid.cost(next).get())))
    }

    /// The cost to the nearest goal if nothing were in the way.
    pub(super) fn estimate(&self, cell: Cell) -> u64 {
        if self.goals.len() > MOST_GOALS_TO_AIM_AT {
            return 0;
        }
        let to_goal = |&goal: &Cell| match self.tessellation.lattice {
            Lattice::Square => open_distance(cell, goal, self.moves == Moves::Diagonal),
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
