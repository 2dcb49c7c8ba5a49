//! Runs a search, observed or not.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter;

use super::setup::Heuristic;
use super::{Estimate, Method, SearchObserver, Setup, TENTHS, follower};
use crate::rules::search::general::{GeneralSearch, Moves};
use crate::rules::{Cell, Maze, Route, Search, Solution};

impl Setup {
    /// Searches without recording. The route need not be a cheapest one: see [`Self::caveat`].
    pub(crate) fn run(self, maze: &Maze) -> Solution {
        self.run_observed(maze, &mut ())
    }

    /// What a cheapest route costs with these moves, given what [`Self::run`] found.
    pub(crate) fn shortest_cost(self, maze: &Maze, found: &Solution) -> Option<f64> {
        let cost = |solution: &Solution| solution.route().map(Route::cost);
        let grid = maze.grid();
        let tried_every_cell = found.route().is_none() && self.method != Method::WallFollower;
        if tried_every_cell || self.caveat(grid).is_none() {
            return cost(found);
        }
        if !self.diagonal && !grid.has_costs() {
            let flat = Search::flat_between_checked_ends(grid, maze.start(), maze.goals());
            return cost(&flat.finish(grid));
        }
        let exact = Self {
            estimate: Estimate::best(self.diagonal),
            diagonal: self.diagonal,
            ..Self::default()
        };
        cost(&exact.run(maze))
    }

    pub(super) fn run_observed(self, maze: &Maze, observer: &mut impl SearchObserver) -> Solution {
        let moves = if self.diagonal {
            Moves::Diagonal
        } else {
            Moves::Straight
        };
        let search = &GeneralSearch::new(maze.grid(), maze.start(), maze.goals(), moves);
        let heuristic = Heuristic::new(maze, self);
        match self.method {
            Method::AStar | Method::Dijkstra => cheapest_first(maze, search, &heuristic, observer),
            Method::BreadthFirst => by_rank(maze, search, |_, nth| nth.into(), observer),
            Method::DepthFirst => by_rank(maze, search, |_, nth| (!nth).into(), observer),
            Method::Greedy => by_rank(maze, search, |cell, _| heuristic.h(cell), observer),
            Method::WallFollower => follower::walk(maze, search, observer),
        }
    }
}

/// The game's A*, except that it is never offered a closed cell.
///
/// That changes nothing unless the estimate is too high. Then it keeps the search from going
/// over the same cells again and again.
fn cheapest_first(
    maze: &Maze,
    search: &GeneralSearch,
    heuristic: &Heuristic,
    observer: &mut impl SearchObserver,
) -> Solution {
    let (grid, size) = (maze.grid(), maze.grid().size());
    let mut closed = vec![false; size.area()];
    let successors = |cell| {
        closed[size.index(cell)] = true;
        observer.took(cell);
        let (mut offers, mut count) = ([(cell, 0); 8], 0);
        for (next, cost) in search.successors(grid, cell) {
            if !closed[size.index(next)] {
                observer.offered(next, cost * TENTHS);
                offers[count] = (next, cost * TENTHS);
                count += 1;
            }
        }
        (0..count).map(move |index| offers[index])
    };
    search.run_with(grid, successors, |cell| heuristic.h(cell))
}

/// Opens each cell once, and takes the open cell of lowest rank, the oldest among equals.
///
/// `rank` is given the cell and the number of cells that were opened before it.
fn by_rank(
    maze: &Maze,
    search: &GeneralSearch,
    rank: impl Fn(Cell, u32) -> u64,
    observer: &mut impl SearchObserver,
) -> Solution {
    let (grid, size) = (maze.grid(), maze.grid().size());
    let mut seen = vec![false; size.area()];
    seen[size.index(maze.start())] = true;
    // Each cell in the order of opening, with its parent's place in this list.
    let mut opened = vec![(maze.start(), None)];
    let mut open = BinaryHeap::from([Reverse((0, 0_u32))]);
    let mut expanded = 0;
    while let Some(Reverse((_, place))) = open.pop() {
        let (cell, _) = opened[place as usize];
        if search.is_goal(cell) {
            let places = iter::successors(Some(place), |&place| opened[place as usize].1);
            let mut route: Vec<_> = places.map(|place| opened[place as usize].0).collect();
            route.reverse();
            return Solution::along(grid, Some(route), expanded);
        }
        expanded += 1;
        observer.took(cell);
        for (next, cost) in search.successors(grid, cell) {
            if !std::mem::replace(&mut seen[size.index(next)], true) {
                observer.offered(next, cost * TENTHS);
                let nth = opened.len() as u32;
                open.push(Reverse((rank(next, nth), nth)));
                opened.push((next, Some(place)));
            }
        }
    }
    Solution::along(grid, None, expanded)
}
