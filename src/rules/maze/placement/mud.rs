//! Places mud in patches, so that the shortest way is often not the quickest.

use std::cmp::Reverse;
use std::collections::VecDeque;

use crate::rules::distances::{Metric, best_route};
use crate::rules::items::MUD;
use crate::rules::rng::Rng;
use crate::rules::{Cell, Grid};

const SMALLEST_PATCH: u32 = 3;
const PATCH_SIZES: u32 = 5;
/// How many layouts are compared. A large maze has so many ways round that fewer will do.
const MOST_LAYOUTS: usize = 16;
const CELLS_IN_ALL_LAYOUTS: usize = 20_000;

/// Covers `percent` of the cells, rounded up, or all that need not stay dry.
///
/// Of a few layouts it keeps the one in which the shortest way loses most to the quickest.
pub(super) fn place(grid: &mut Grid, ends: [Cell; 2], percent: u8, dry: &[Cell], rng: &mut Rng) {
    if percent == 0 {
        return;
    }
    let ([start, home], area) = (ends, grid.floor().count());
    let cells = (area * usize::from(percent))
        .div_ceil(100)
        .min(area.saturating_sub(dry.len()));
    let route = best_route(grid, start, home, Metric::Steps);
    let loss = |muddy: &Grid| {
        let cost = |metric| muddy.cost_of(&best_route(muddy, start, home, metric)[1..]);
        cost(Metric::StepsThenCost) - cost(Metric::Cost)
    };
    let count = MOST_LAYOUTS.min(CELLS_IN_ALL_LAYOUTS / area);
    let layouts = (0..count).map(|_| scatter(grid.clone(), cells, &route, dry, rng));
    // Of equals this takes the first, where `max_by_key` would take the last.
    if let Some(muddy) = layouts.min_by_key(|muddy| Reverse(loss(muddy))) {
        *grid = muddy;
    }
}

/// Patches spread along the passages. The first ones begin on the route, until they could
/// cover half of it, and the others anywhere.
fn scatter(mut grid: Grid, cells: usize, route: &[Cell], dry: &[Cell], rng: &mut Rng) -> Grid {
    let size = grid.size();
    let mut aimed = (route.len() / 8).max(1);
    let mut left = cells;
    while left > 0 {
        let source = if aimed > 0 {
            aimed -= 1;
            route[rng.below(route.len() as u32) as usize]
        } else {
            size.cell(rng.below(size.area() as u32) as usize)
        };
        let end = left.saturating_sub((SMALLEST_PATCH + rng.below(PATCH_SIZES)) as usize);
        let mut edge = VecDeque::from([source]);
        while left > end
            && let Some(cell) = edge.pop_front()
        {
            if !grid.is_solid(cell) && grid.cost(cell) != MUD && !dry.contains(&cell) {
                grid.set_cost(cell, MUD);
                left -= 1;
                edge.extend(grid.neighbours(cell));
            }
        }
    }
    grid
}
