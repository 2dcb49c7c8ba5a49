//! How hard a small maze is, and how long it should take.
//!
//! The daily maze is chosen by these figures, so they are as permanent as a code.

use std::sync::Arc;

use super::explorer::explore;
use crate::rules::distances::{DistanceField, Metric, branches};
use crate::rules::items::{ItemMap, Tour};
use crate::rules::play::{PlayState, advance};
use crate::rules::{Cell, Grid, Maze, MazeCode};

/// A false branch is given up after this many cells.
const DEEPEST_LOOK: usize = 12;
const EXPLORERS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Measure {
    /// The cost of the best route.
    pub(crate) best: usize,
    /// How many times that route comes to a choice of ways.
    pub(crate) decisions: usize,
    /// The depths of the branches that leave it, added up.
    pub(crate) false_depth: usize,
    /// What the obvious plan costs more: the nearest item first, by the fewest steps. In the
    /// dark, what explorers pay more on average.
    pub(crate) detour: usize,
    items: usize,
    dark: bool,
}

impl Measure {
    pub(crate) fn of(code: &MazeCode) -> Self {
        let maze = Arc::new(code.generate());
        let grid = maze.grid();
        let no_items = ItemMap::new(grid, maze.start(), maze.goals()[0], Vec::new());
        let tour = maze.item_map().unwrap_or(&no_items).tour();
        let tour = tour.expect("puzzles have a measure of their own");
        let route = route_by(&maze, tour, Metric::Cost, Tour::best_order);
        let best = cost_of(&maze, &route);
        let obvious = if code.is_dark() {
            let costs = (0..EXPLORERS).map(|seed| explore(&maze, seed as u64));
            costs.sum::<usize>() / EXPLORERS
        } else {
            let route = route_by(&maze, tour, Metric::StepsThenCost, Tour::obvious_order);
            cost_of(&maze, &route)
        };
        Self {
            best,
            decisions: decisions(grid, &route),
            false_depth: false_depth(grid, &route),
            detour: obvious - best,
            items: tour.stops().len() - 1,
            dark: code.is_dark(),
        }
    }

    /// An estimate for a first try without help. Its rates are assumed, not measured.
    pub(crate) fn seconds(self) -> usize {
        // In the dark a false branch is walked, which the detour counts, and not traced by eye.
        let traced = if self.dark { 0 } else { self.false_depth };
        let walked = self.best + self.detour;
        let tenths = 50 + 4 * walked + 15 * self.decisions + 3 * traced + 30 * self.items;
        tenths / 10
    }
}

fn route_by(
    maze: &Maze,
    tour: &Tour,
    metric: Metric,
    order: fn(&Tour, Cell, &[&DistanceField]) -> Vec<usize>,
) -> Vec<Cell> {
    let (grid, stops) = (maze.grid(), tour.stops().iter());
    let fields: Vec<_> = stops
        .map(|stop| DistanceField::to(grid, stop.cell, metric))
        .collect();
    let mut route = vec![maze.start()];
    for stop in order(tour, maze.start(), &Vec::from_iter(&fields)) {
        let leg = fields[stop].route_from(grid, route[route.len() - 1]);
        route.extend(&leg[1..]);
    }
    route
}

fn cost_of(maze: &Maze, route: &[Cell]) -> usize {
    let costs = route[1..]
        .iter()
        .scan(PlayState::start(maze), |state, &cell| {
            let step = advance(
                maze,
                *state,
                maze.grid().tessellation().side_to(state.at, cell)?.into(),
            )
            .ok()?;
            *state = step.to;
            Some(usize::from(step.cost))
        });
    costs.sum()
}

fn decisions(grid: &Grid, route: &[Cell]) -> usize {
    let ways_on = |place: usize| grid.exits(route[place]).count_ones() - u32::from(place > 0);
    (0..route.len() - 1)
        .filter(|&place| ways_on(place) > 1)
        .count()
}

fn false_depth(grid: &Grid, route: &[Cell]) -> usize {
    let mut deepest = vec![0; route.len()];
    for branch in branches(grid, route) {
        deepest[branch.place] = branch.depth.clamp(deepest[branch.place], DEEPEST_LOOK);
    }
    // Whoever is home looks no further.
    deepest[..route.len() - 1].iter().sum()
}
