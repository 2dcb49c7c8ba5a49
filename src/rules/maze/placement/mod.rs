//! Puts a code's gates, keys, mud and biscuits into its maze.
//!
//! Codes are permanent, so every draw, constant and rule for ties in this folder is too.

mod gates;
mod mud;
mod sites;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use super::{Ideas, Maze, MazeCode, Shape};
use crate::rules::distances::{DistanceField, Metric};
use crate::rules::items::{ItemMap, Stop, Tour};
use crate::rules::rng::Rng;
use crate::rules::{Cell, Grid, Item};
use gates::Gates;
use sites::ItemSites;

/// How many more sites than biscuits are considered, and how many selections from them.
const SPARE_SITES: usize = 3;
const SELECTIONS: usize = 10;
const TRIES_WITH_LOOPS: usize = 25;
const TRIES_WITH_ALL_ITEMS: usize = 400;

/// Adds the ideas of `code` to the maze that it has without them.
///
/// A small maze may have no room off its route. Then another of its kind is carved, until one has.
/// The limits on size leave room in most, so this ends within a few tries.
///
/// A shape may have next to none, as when every cell on a short route is a fork. So after a number
/// of tries it gets half the loops, and once they are gone, one gate or biscuit fewer.
pub(super) fn place_ideas(mut bare: Maze, code: &MazeCode, rng: &mut Rng) -> Maze {
    let (mut next, mut ideas, mut tries) = (code.bare(), code.ideas(), 0);
    loop {
        if let Some(maze) = try_place(bare, ideas, rng) {
            return maze;
        }
        tries += usize::from(*code.shape() != Shape::default());
        if next.loops() > 0 && tries == TRIES_WITH_LOOPS {
            let loops = next.loops() / 2;
            (next, tries) = (next.clone().with_loops(loops).unwrap_or(next), 0);
        } else if tries == TRIES_WITH_ALL_ITEMS {
            *(if ideas.gates > 0 {
                &mut ideas.gates
            } else {
                &mut ideas.biscuits
            }) -= 1;
            tries = 0;
        }
        next = next.with_seed(rng.word());
        bare = next.generate();
    }
}

fn try_place(mut maze: Maze, ideas: Ideas, rng: &mut Rng) -> Option<Maze> {
    let (start, home) = (maze.start, maze.goals[0]);
    let grid = &mut maze.grid;
    let gates = Gates::build(grid, start, home, ideas.gates.into())?;

    let mut sites = ItemSites::new(grid, start, home);
    let keys: Vec<_> = (0..gates.cells().len())
        .map(|gate| sites.take(grid, rng, |cell| gates.is_before(gate, cell)))
        .collect::<Option<_>>()?;
    let wanted = usize::from(ideas.biscuits);
    let considered = if wanted > 1 {
        wanted + SPARE_SITES
    } else {
        wanted
    };
    let pool: Vec<_> = (0..considered)
        .map_while(|_| sites.take(grid, rng, |_| true))
        .collect();
    if pool.len() < wanted {
        return None;
    }

    let dry = [&[start, home], gates.cells(), &keys, &pool].concat();
    mud::place(grid, [start, home], ideas.mud, &dry, rng);
    if ideas.has_items() {
        let stops = [&keys, &pool, &[home][..]].concat();
        let stops: Vec<_> = stops.into_iter().map(|cell| gates.stop(cell)).collect();
        let biscuits = select_biscuits(grid, start, &stops, keys.len(), wanted, rng);
        let items = Item::list([&keys, &biscuits, gates.cells()]);
        maze.item_map = Some(Arc::new(ItemMap::new(grid, start, home, items)));
    }
    Some(maze)
}

/// Of a few selections, the one in which it costs most to fetch the nearest item first.
///
/// `stops` has the keys, the sites to select from, and home.
fn select_biscuits(
    grid: &Grid,
    start: Cell,
    stops: &[Stop],
    keys: usize,
    wanted: usize,
    rng: &mut Rng,
) -> Vec<Cell> {
    let home = stops.len() - 1;
    let mut pool: Vec<_> = (keys..home).collect();
    if pool.len() > wanted {
        let costs_to = |stop: &Stop| DistanceField::to(grid, stop.cell, Metric::Cost);
        let fields: Vec<_> = stops.iter().map(costs_to).collect();
        let mut best = (0, pool.clone());
        for _ in 0..SELECTIONS {
            let visited = (0..keys)
                .chain(pool[..wanted].iter().copied())
                .chain([home]);
            let (stops, fields): (_, Vec<_>) = visited.map(|at| (stops[at], &fields[at])).unzip();
            let regret = regret(&Tour::new(stops, keys, &fields), start, &fields);
            if regret > best.0 {
                best = (regret, pool.clone());
            }
            for last in (1..pool.len()).rev() {
                pool.swap(last, rng.below(last as u32 + 1) as usize);
            }
        }
        pool = best.1;
    }
    pool[..wanted].iter().map(|&at| stops[at].cell).collect()
}

/// What the obvious order costs more than the best.
fn regret(tour: &Tour, start: Cell, fields: &[&DistanceField]) -> u32 {
    let cost = |order: Vec<usize>| {
        let leg =
            |(from, cost), next: usize| (tour.stops()[next].cell, cost + fields[next].at(from));
        order.into_iter().fold((start, 0), leg).1
    };
    cost(tour.obvious_order(start, fields)) - cost(tour.best_order(start, fields))
}
