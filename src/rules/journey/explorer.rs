//! A simulated player in the dark, who knows only what the lantern has shown.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Arc;

use crate::rules::play::{Walk, lantern};
use crate::rules::rng::Dice;
use crate::rules::{Cell, Direction, ItemKind, Maze};

/// An unseen cell may seem up to this much farther than it is, so that explorers differ.
const WHIM: u32 = 6;
/// More than any way costs: nothing is explored while something known can be fetched.
const LATER: u32 = 1 << 20;

/// What one explorer pays to finish. It forgets nothing, and does not know where home is.
///
/// It fetches the nearest item that it has seen, goes home when it can, and otherwise makes for
/// one of the nearest places that it has not seen.
pub(super) fn explore(maze: &Arc<Maze>, seed: u64) -> usize {
    let area = maze.grid().size().area();
    let mut dice = Dice::new(seed);
    let mut explorer = Explorer {
        walk: Walk::new(maze.clone()),
        seen: vec![false; area],
        whims: (0..area).map(|_| dice.below(WHIM)).collect(),
        entered: vec![None; area],
    };
    explorer.look();
    while !explorer.walk.is_home()
        && let Some(plan) = explorer.plan()
    {
        for way in plan.into_iter().rev() {
            explorer.walk.step(way);
            if explorer.look() {
                break;
            }
        }
    }
    explorer.walk.cost()
}

struct Explorer {
    walk: Walk,
    seen: Vec<bool>,
    whims: Vec<u32>,
    /// The move by which the plan being made reaches each cell.
    entered: Vec<Option<Direction>>,
}

impl Explorer {
    /// Says whether anything new was lit.
    fn look(&mut self) -> bool {
        let grid = self.walk.maze().grid();
        let mut news = false;
        for cell in lantern(grid, self.walk.at()) {
            news |= !std::mem::replace(&mut self.seen[grid.size().index(cell)], true);
        }
        news
    }

    /// The cells seen so far that it has a reason to go to.
    fn wanted(&self) -> Vec<Cell> {
        let (maze, pouch) = (self.walk.maze(), self.walk.pouch());
        let items = maze.items().iter().enumerate();
        let mut wanted: Vec<_> = items
            .filter(|&(index, item)| !pouch.has(index) && !matches!(item.kind, ItemKind::Gate(_)))
            .map(|(_, item)| item.cell)
            .collect();
        if self.walk.biscuits_left() == 0 {
            wanted.extend(maze.goals());
        }
        wanted.retain(|&cell| self.seen[maze.grid().size().index(cell)]);
        wanted
    }

    /// The moves to the next place to go, the last one first. Ties go by reading order.
    fn plan(&mut self) -> Option<Vec<Direction>> {
        let wanted = self.wanted();
        let reluctance = if wanted.is_empty() { 0 } else { LATER };
        let (maze, at, pouch) = (self.walk.maze(), self.walk.at(), self.walk.pouch());
        let (grid, size) = (maze.grid(), maze.grid().size());
        let is_locked = |cell| {
            maze.errands()
                .and_then(|all| all.lock(cell, pouch))
                .is_some()
        };
        self.entered.fill(None);
        let mut open = BinaryHeap::from([Reverse((0, size.index(at)))]);
        let mut end = loop {
            let Reverse((cost, index)) = open.pop()?;
            let cell = size.cell(index);
            if !self.seen[index] || wanted.contains(&cell) {
                break cell;
            }
            for way in Direction::ALL {
                let Some(next) = grid.step(cell, way) else {
                    continue;
                };
                let index = size.index(next);
                if next == at
                    || self.entered[index].is_some()
                    || self.seen[index] && is_locked(next)
                {
                    continue;
                }
                self.entered[index] = Some(way);
                let more = if self.seen[index] {
                    grid.cost(next).get().into()
                } else {
                    1 + reluctance + self.whims[index]
                };
                open.push(Reverse((cost + more, index)));
            }
        };
        let mut plan = Vec::new();
        while let Some(way) = self.entered[size.index(end)] {
            plan.push(way);
            end = end.towards(way.opposite());
        }
        Some(plan)
    }
}
