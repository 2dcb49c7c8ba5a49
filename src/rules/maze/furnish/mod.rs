//! Puts a code's gates, keys, mud and biscuits into its maze.
//!
//! Codes are permanent, so every draw, constant and rule for ties in this folder is too.

mod gates;
mod mud;
mod spots;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use super::{Ideas, Maze, MazeCode};
use crate::rules::field::{Field, Metric};
use crate::rules::items::{Errands, Stop, Tour};
use crate::rules::rng::Dice;
use crate::rules::{Cell, Grid, Item, ItemKind, Shape};
use gates::Gates;
use spots::Spots;

/// How many more spots than biscuits are considered, and how many selections from them.
const SPARE_SPOTS: usize = 3;
const SELECTIONS: usize = 10;

/// Furnishes the maze that `code` has without its ideas.
///
/// A small maze may have no room off its route. Then another of its kind is carved, until one has.
/// The limits on size leave room in most, so this ends within a few tries.
pub(super) fn furnish(mut bare: Maze, code: &MazeCode, dice: &mut Dice) -> Maze {
    loop {
        if let Some(maze) = try_furnish(bare, code.ideas(), dice) {
            return maze;
        }
        bare = code.bare().with_seed(dice.word()).generate();
    }
}

fn try_furnish(mut maze: Maze, ideas: Ideas, dice: &mut Dice) -> Option<Maze> {
    let (start, home) = (maze.start, maze.goals[0]);
    let grid = &mut maze.grid;
    let gates = Gates::build(grid, start, home, ideas.gates.into())?;

    let mut spots = Spots::new(grid, start, home);
    let keys: Vec<_> = (0..gates.cells().len())
        .map(|gate| spots.take(grid, dice, |cell| gates.is_before(gate, cell)))
        .collect::<Option<_>>()?;
    let wanted = usize::from(ideas.biscuits);
    let considered = if wanted > 1 {
        wanted + SPARE_SPOTS
    } else {
        wanted
    };
    let pool: Vec<_> = (0..considered)
        .map_while(|_| spots.take(grid, dice, |_| true))
        .collect();
    if pool.len() < wanted {
        return None;
    }

    let dry = [&[start, home], gates.cells(), &keys, &pool].concat();
    mud::lay(grid, [start, home], ideas.mud, &dry, dice);
    if ideas.has_items() {
        let stops = [&keys, &pool, &[home][..]].concat();
        let stops: Vec<_> = stops.into_iter().map(|cell| gates.stop(cell)).collect();
        let biscuits = select_biscuits(grid, start, &stops, keys.len(), wanted, dice);
        let keys = keys.iter().zip(Shape::ALL.map(ItemKind::Key));
        let biscuits = biscuits.iter().map(|cell| (cell, ItemKind::Biscuit));
        let gates = gates.cells().iter().zip(Shape::ALL.map(ItemKind::Gate));
        let items = keys.chain(biscuits).chain(gates);
        let items = items.map(|(&cell, kind)| Item { cell, kind }).collect();
        maze.errands = Some(Arc::new(Errands::new(grid, start, home, items)));
    }
    Some(maze)
}

/// Of a few selections, the one in which it costs most to fetch the nearest item first.
///
/// `stops` has the keys, the spots to select from, and home.
fn select_biscuits(
    grid: &Grid,
    start: Cell,
    stops: &[Stop],
    keys: usize,
    wanted: usize,
    dice: &mut Dice,
) -> Vec<Cell> {
    let home = stops.len() - 1;
    let mut pool: Vec<_> = (keys..home).collect();
    if pool.len() > wanted {
        let costs_to = |stop: &Stop| Field::to(grid, stop.cell, Metric::Cost);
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
                pool.swap(last, dice.below(last as u32 + 1) as usize);
            }
        }
        pool = best.1;
    }
    pool[..wanted].iter().map(|&at| stops[at].cell).collect()
}

/// What the obvious order costs more than the best.
fn regret(tour: &Tour, start: Cell, fields: &[&Field]) -> u32 {
    let cost = |order: Vec<usize>| {
        let leg =
            |(from, cost), next: usize| (tour.stops()[next].cell, cost + fields[next].at(from));
        order.into_iter().fold((start, 0), leg).1
    };
    cost(tour.obvious_order(start, fields)) - cost(tour.best_order(start, fields))
}
