//! Puts items that come from a file into a maze, if they keep the rules that the search relies on.

use std::sync::Arc;

use super::Maze;
use crate::rules::items::Errands;
use crate::rules::{Cell, Item, ItemKind, Shape};

const MAX_SIDE: u32 = 64;
const MOST_BISCUITS: usize = 6;

impl Maze {
    /// The same maze with these items: the keys, the biscuits and then the gates.
    ///
    /// The error ends the sentence "A maze with biscuits or gates must".
    pub(crate) fn with_items(mut self, items: Vec<Item>) -> Result<Self, &'static str> {
        if items.is_empty() {
            return Ok(self);
        }
        let size = self.grid.size();
        let (&[home], true) = (&self.goals[..], size.width.max(size.height) <= MAX_SIDE) else {
            return Err("have one goal, and at most 64 cells a side");
        };
        let biscuits = items
            .iter()
            .filter(|item| item.kind == ItemKind::Biscuit)
            .count();
        let shapes = || Shape::ALL.into_iter().take((items.len() - biscuits) / 2);
        let kinds = shapes()
            .map(ItemKind::Key)
            .chain(vec![ItemKind::Biscuit; biscuits])
            .chain(shapes().map(ItemKind::Gate));
        if biscuits > MOST_BISCUITS || !kinds.eq(items.iter().map(|item| item.kind)) {
            return Err("have at most 6 biscuits and 3 gates, and a key for each gate");
        }
        let mut taken = vec![self.start, home];
        for &Item { cell, .. } in &items {
            if self.grid.is_solid(cell) || self.is_mud(cell) || taken.contains(&cell) {
                return Err("have each item on a plain floor cell of its own");
            }
            taken.push(cell);
        }
        let reached = self.reached(None);
        if size
            .cells()
            .any(|cell| !self.grid.is_solid(cell) && !reached[size.index(cell)])
        {
            return Err("have a way to every floor cell");
        }
        for gate in items
            .iter()
            .filter(|item| matches!(item.kind, ItemKind::Gate(_)))
        {
            let reached = self.reached(Some(gate.cell));
            let before = self
                .grid
                .neighbours(gate.cell)
                .filter(|&cell| reached[size.index(cell)]);
            if before.count() != 1 {
                return Err("have no way round a gate");
            }
        }
        self.errands = Some(Arc::new(Errands::new(&self.grid, self.start, home, items)));
        Ok(self)
    }

    /// For each cell, whether the start leads to it without passing `barred`.
    fn reached(&self, barred: Option<Cell>) -> Vec<bool> {
        let size = self.grid.size();
        let mut reached = vec![false; size.area()];
        let mut stack = vec![self.start];
        while let Some(cell) = stack.pop() {
            if Some(cell) != barred && !std::mem::replace(&mut reached[size.index(cell)], true) {
                stack.extend(self.grid.neighbours(cell));
            }
        }
        reached
    }
}
