//! Lays mud in patches, so that the shortest way is often not the quickest.

use std::collections::VecDeque;
use std::num::NonZeroU8;

use crate::rules::field::{Field, Metric};
use crate::rules::rng::Dice;
use crate::rules::{Cell, Grid, MUD_COST};

const COST: NonZeroU8 = NonZeroU8::new(MUD_COST as u8).unwrap();
const SMALLEST_PATCH: u32 = 3;
const PATCH_SIZES: u32 = 5;
/// How many layouts are compared. A large maze has so many ways round that fewer will do.
const MOST_LAYOUTS: usize = 16;
const CELLS_IN_ALL_LAYOUTS: usize = 20_000;

/// Covers `percent` of the cells, rounded up, or all that need not stay dry.
///
/// Of a few layouts it keeps the one in which the shortest way loses most to the quickest.
pub(super) fn lay(grid: &mut Grid, ends: [Cell; 2], percent: u8, dry: &[Cell], dice: &mut Dice) {
    if percent == 0 {
        return;
    }
    let ([start, home], area) = (ends, grid.size().area());
    let cells = (area * usize::from(percent))
        .div_ceil(100)
        .min(area - dry.len());
    let route = Field::to(grid, home, Metric::Steps).route_from(grid, start);
    let mut best: Option<(usize, Grid)> = None;
    for _ in 0..MOST_LAYOUTS.min(CELLS_IN_ALL_LAYOUTS / area) {
        let muddy = scatter(grid.clone(), cells, &route, dry, dice);
        let cost = |metric| {
            let route = Field::to(&muddy, home, metric).route_from(&muddy, start);
            muddy.cost_of(&route[1..])
        };
        let loss = cost(Metric::StepsThenCost) - cost(Metric::Cost);
        if best.as_ref().is_none_or(|&(most, _)| loss > most) {
            best = Some((loss, muddy));
        }
    }
    if let Some((_, muddy)) = best {
        *grid = muddy;
    }
}

/// Patches spread along the passages. The first ones begin on the route, until they could
/// cover half of it, and the others anywhere.
fn scatter(mut grid: Grid, cells: usize, route: &[Cell], dry: &[Cell], dice: &mut Dice) -> Grid {
    let size = grid.size();
    let mut aimed = (route.len() / 8).max(1);
    let mut left = cells;
    while left > 0 {
        let source = if aimed > 0 {
            aimed -= 1;
            route[dice.below(route.len() as u32) as usize]
        } else {
            size.cell(dice.below(size.area() as u32) as usize)
        };
        let end = left.saturating_sub((SMALLEST_PATCH + dice.below(PATCH_SIZES)) as usize);
        let mut edge = VecDeque::from([source]);
        while left > end
            && let Some(cell) = edge.pop_front()
        {
            if grid.cost(cell) != COST && !dry.contains(&cell) {
                grid.set_cost(cell, COST);
                left -= 1;
                edge.extend(grid.neighbours(cell));
            }
        }
    }
    grid
}
