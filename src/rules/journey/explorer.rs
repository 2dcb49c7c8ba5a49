//! A simulated player in the dark, who knows only what the lantern has shown.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Arc;

use crate::rules::play::{Blocked, Walk, advance, lit_cells};
use crate::rules::rng::Rng;
use crate::rules::{Cell, Maze, Side};

/// An unseen cell may seem up to this much farther than it is, so that explorers differ.
const NOISE: u32 = 6;
/// More than any way costs: nothing is explored while something known can be fetched.
const UNSEEN_PENALTY: u32 = 1 << 20;

/// What one explorer pays to finish.
pub(crate) fn explore(maze: &Arc<Maze>, seed: u64) -> usize {
    explorer_walk(maze, seed).cost()
}

/// The walk of one explorer. It forgets nothing, and does not know where home is.
///
/// It fetches the nearest item that it has seen, goes home when it can, and otherwise makes for
/// one of the nearest places that it has not seen.
pub(crate) fn explorer_walk(maze: &Arc<Maze>, seed: u64) -> Walk {
    let area = maze.grid().size().area();
    let mut rng = Rng::new(seed);
    let mut explorer = SimulatedPlayer {
        walk: Walk::new(maze.clone()),
        seen: vec![false; area],
        noise: (0..area).map(|_| rng.below(NOISE)).collect(),
        entered: vec![None; area],
    };
    explorer.look();
    while !explorer.walk.is_won()
        && let Some(plan) = explorer.plan()
    {
        for way in plan.into_iter().rev() {
            _ = explorer.walk.step(way);
            if explorer.look() {
                break;
            }
        }
    }
    explorer.walk
}

struct SimulatedPlayer {
    walk: Walk,
    seen: Vec<bool>,
    noise: Vec<u32>,
    /// The side by which the plan being made enters each cell.
    entered: Vec<Option<Side>>,
}

impl SimulatedPlayer {
    /// Says whether anything new was lit.
    fn look(&mut self) -> bool {
        let grid = self.walk.maze().grid();
        let mut news = false;
        for cell in lit_cells(grid, self.walk.at()) {
            news |= !std::mem::replace(&mut self.seen[grid.size().index(cell)], true);
        }
        news
    }

    /// The cells seen so far that it has a reason to go to.
    fn wanted(&self) -> Vec<Cell> {
        let (maze, inventory) = (self.walk.maze(), self.walk.state().inventory);
        let items = maze.items().iter().enumerate();
        let mut wanted: Vec<_> = items
            .filter(|&(index, item)| !inventory.has(index) && !item.is_gate())
            .map(|(_, item)| item.cell)
            .collect();
        if self.walk.biscuits_left() == 0 {
            wanted.extend(maze.goals());
        }
        wanted.retain(|&cell| self.seen[maze.grid().size().index(cell)]);
        wanted
    }

    /// The moves to the next place to go, the last one first. Ties go by reading order.
    fn plan(&mut self) -> Option<Vec<Side>> {
        let wanted = self.wanted();
        let penalty = if wanted.is_empty() { 0 } else { UNSEEN_PENALTY };
        let (maze, state) = (self.walk.maze(), self.walk.state());
        let (size, cells) = (maze.grid().size(), maze.grid().tessellation());
        self.entered.fill(None);
        let mut open = BinaryHeap::from([Reverse((0, size.index(state.at)))]);
        let mut end = loop {
            let Reverse((cost, index)) = open.pop()?;
            let cell = size.cell(index);
            if !self.seen[index] || wanted.contains(&cell) {
                break cell;
            }
            for (way, next) in cells.around(cell) {
                let more = match advance(maze, state.moved_to(cell), way.into()) {
                    Err(Blocked::Wall) => continue,
                    // It can't know of a gate that it has not seen.
                    _ if !self.seen[size.index(next)] => 1 + penalty + self.noise[size.index(next)],
                    Ok(step) => step.cost.into(),
                    Err(_) => continue,
                };
                let index = size.index(next);
                if next != state.at && self.entered[index].is_none() {
                    self.entered[index] = cells.side_to(next, cell);
                    open.push(Reverse((cost + more, index)));
                }
            }
        };
        let mut plan = Vec::new();
        while let Some(back) = self.entered[size.index(end)] {
            let (before, way) = cells.beyond(end, back)?;
            plan.push(way);
            end = before;
        }
        Some(plan)
    }
}
