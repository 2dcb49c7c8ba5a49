//! A* for many queries on one grid: the arrays are reused, and landmarks sharpen the estimate.
//!
//! The distances from a few remote cells are measured once. By the triangle inequality, two
//! cells are at least as far apart as their distances from any landmark differ. In a maze that
//! is far nearer the truth than the straight-line distance.

mod jumps;

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::f64::consts::SQRT_2;

use super::general::{DIAGONAL, STRAIGHT, open_distance, open_ways};
use super::{Route, Solution};
use crate::rules::{Cell, Grid, Size};

const MOST_LANDMARKS: usize = 16;
const MOST_LANDMARK_BYTES: usize = 160 << 20;
/// A landmark costs about as much as a few queries without it.
const QUERIES_A_LANDMARK: usize = 8;
const MOST_CELLS: usize = 2048 * 2048;

/// A solution without its cells.
pub(crate) struct Answer {
    pub(crate) expanded: usize,
    /// The steps and their cost, if there is a route.
    pub(crate) length: Option<(usize, f64)>,
}

impl From<&Solution> for Answer {
    fn from(solution: &Solution) -> Self {
        let length = |route: &Route| (route.steps(), route.cost());
        Self {
            expanded: solution.expanded,
            length: solution.route().map(length),
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Visit {
    cost: u64,
    /// The query that wrote this, so that nothing needs clearing between queries.
    query: u32,
    diagonals: u32,
}

pub(crate) struct Batch {
    size: Size,
    /// A bit for each move from a cell: the four straight ones, and then the diagonal after each.
    moves: Vec<u8>,
    diagonal: bool,
    visits: Vec<Visit>,
    query: u32,
    /// Ordered by the estimated total, and then by what is left of it. Last come the moves to try.
    open: BinaryHeap<Reverse<(u64, u64, Cell, u8)>>,
    landmarks: usize,
    /// Each cell's distance from each landmark. All are 0 where the landmarks don't reach.
    distances: Vec<u64>,
}

impl Batch {
    /// `None` for a grid with costs, or one so large that the arrays would not pay.
    pub(crate) fn new(grid: &Grid, diagonal: bool, queries: &[[Cell; 2]]) -> Option<Self> {
        let size = grid.size();
        if grid.has_costs() || size.area() > MOST_CELLS {
            return None;
        }
        let moves = |cell| open_ways(grid, cell, diagonal);
        let mut batch = Self {
            size,
            moves: size.cells().map(moves).collect(),
            diagonal,
            visits: vec![Visit::default(); size.area()],
            query: 0,
            open: BinaryHeap::new(),
            landmarks: 0,
            distances: Vec::new(),
        };
        let affordable = MOST_LANDMARK_BYTES / size_of::<u64>() / size.area();
        let count = (queries.len() / QUERIES_A_LANDMARK)
            .min(affordable)
            .min(MOST_LANDMARKS);
        if count > 0 {
            batch.place_landmarks(count, queries[queries.len() / 2][0]);
        }
        Some(batch)
    }

    /// Puts each landmark as far as can be from those before it.
    fn place_landmarks(&mut self, count: usize, seed: Cell) {
        self.distances = vec![0; count * self.size.area()];
        self.search(seed, None);
        let mut nearest: Vec<_> = self.costs().collect();
        for landmark in 0..count {
            let farthest = (0..nearest.len()).max_by_key(|&index| nearest[index]);
            self.search(self.size.cell(farthest.unwrap_or(0)), None);
            for (index, cost) in self.costs().collect::<Vec<_>>().into_iter().enumerate() {
                self.distances[index * count + landmark] = cost;
                nearest[index] = if landmark == 0 {
                    cost
                } else {
                    cost.min(nearest[index])
                };
            }
        }
        self.landmarks = count;
    }

    fn costs(&self) -> impl Iterator<Item = u64> {
        let cost = |visit: &Visit| {
            if visit.query == self.query {
                visit.cost
            } else {
                0
            }
        };
        self.visits.iter().map(cost)
    }

    /// Both cells must be on the floor.
    pub(crate) fn answer(&mut self, from: Cell, to: Cell) -> Answer {
        self.search(from, Some(to))
    }

    /// With no goal, it measures the way to every cell that it can reach.
    fn search(&mut self, from: Cell, goal: Option<Cell>) -> Answer {
        self.query += 1;
        self.open.clear();
        self.reach(from, 0, 0, u8::MAX, goal);
        let mut expanded = 0;
        while let Some(Reverse((total, left, cell, worthwhile))) = self.open.pop() {
            let index = self.size.index(cell);
            let Visit {
                cost, diagonals, ..
            } = self.visits[index];
            if total - left > cost {
                continue;
            }
            if Some(cell) == goal {
                let straights = (cost - u64::from(diagonals) * DIAGONAL) / STRAIGHT;
                let steps = straights as usize + diagonals as usize;
                let length = Some((steps, straights as f64 + f64::from(diagonals) * SQRT_2));
                return Answer { expanded, length };
            }
            expanded += 1;
            let mut moves = self.moves[index] & worthwhile;
            while moves != 0 {
                let way = moves.trailing_zeros();
                moves &= moves - 1;
                if let Some(next) = self.successor(cell, way, goal) {
                    let length =
                        u64::from(next.straights) * STRAIGHT + u64::from(next.diagonals) * DIAGONAL;
                    let diagonals = diagonals + next.diagonals;
                    self.reach(next.to, cost + length, diagonals, next.moves, goal);
                }
            }
        }
        Answer {
            expanded,
            length: None,
        }
    }

    #[inline]
    fn reach(&mut self, cell: Cell, cost: u64, diagonals: u32, worthwhile: u8, goal: Option<Cell>) {
        let query = self.query;
        let visit = &mut self.visits[self.size.index(cell)];
        if visit.query != query || cost < visit.cost {
            *visit = Visit {
                cost,
                query,
                diagonals,
            };
            let left = goal.map_or(0, |goal| self.estimate(cell, goal));
            self.open
                .push(Reverse((cost + left, left, cell, worthwhile)));
        }
    }

    fn estimate(&self, cell: Cell, goal: Cell) -> u64 {
        let direct = open_distance(cell, goal, self.diagonal);
        let row =
            |cell| &self.distances[self.size.index(cell) * self.landmarks..][..self.landmarks];
        let pairs = row(cell).iter().zip(row(goal));
        pairs.fold(direct, |best, (here, there)| {
            best.max(here.abs_diff(*there))
        })
    }
}
