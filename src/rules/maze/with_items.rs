//! Puts items and a puzzle's parts into a maze, if they keep the rules that the searches rely on.

use std::sync::Arc;

use super::ideas::MAX_SIDE_WITH_ITEMS;
use super::{Ideas, Maze};
use crate::language::tr;
use crate::rules::items::ItemMap;
use crate::rules::puzzle::floor_index;
use crate::rules::{Cell, Inventory, Item, ItemKind, Puzzle, PuzzleError, PuzzleParts, WallError};

impl Maze {
    /// The same maze with these items: the keys, the biscuits and then the gates.
    pub(crate) fn with_items(mut self, items: Vec<Item>) -> Result<Self, &'static str> {
        if items.is_empty() {
            return Ok(self);
        }
        let (size, across) = (self.grid.size(), self.grid.tessellation().across());
        let (&[home], true) = (
            &self.goals[..],
            across.has_sides_in(1..=MAX_SIDE_WITH_ITEMS),
        ) else {
            return Err(tr!(
                "A maze with biscuits or gates must have one goal, and at most 64 cells a side."
            ));
        };
        check_kinds(&items)?;
        let mut taken = vec![self.start, home];
        for &Item { cell, .. } in &items {
            if self.grid.is_solid(cell) || self.is_mud(cell) || taken.contains(&cell) {
                return Err(tr!(
                    "A maze with biscuits or gates must have each item on a plain floor cell of its own."
                ));
            }
            taken.push(cell);
        }
        let reached = self.reached(None);
        let is_cut_off = |cell| !self.grid.is_solid(cell) && !reached[size.index(cell)];
        if size.cells().any(is_cut_off) {
            return Err(tr!(
                "A maze with biscuits or gates must have a way to every floor cell."
            ));
        }
        for gate in items.iter().filter(|item| item.is_gate()) {
            let reached = self.reached(Some(gate.cell));
            let is_before = |&cell: &Cell| reached[size.index(cell)];
            if self.grid.neighbours(gate.cell).filter(is_before).count() != 1 {
                return Err(tr!(
                    "A maze with biscuits or gates must have no way round a gate."
                ));
            }
        }
        self.item_map = Some(Arc::new(ItemMap::new(&self.grid, self.start, home, items)));
        Ok(self)
    }

    /// The same maze with the wall between two neighbours built or taken away. Its items stay.
    ///
    /// # Errors
    ///
    /// As for [`Grid::set_wall`](crate::rules::Grid::set_wall), or if its items or a puzzle's parts would no longer fit.
    ///
    /// ```
    /// use clew::rules::MazeCode;
    ///
    /// let maze = "backtracker-9x7-1".parse::<MazeCode>()?.generate();
    /// let route = maze.solve().into_route().expect("generated mazes are connected");
    /// let cut = maze.with_wall(route.cells()[0], route.cells()[1], true)?;
    /// assert!(cut.solve().route().is_none());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_wall(&self, one: Cell, other: Cell, present: bool) -> Result<Self, WallError> {
        let mut grid = self.grid.clone();
        grid.set_wall(one, other, present)?;
        let whole = Self::between(grid, self.start, self.goals.clone()).with_pieces_of(self);
        whole.map_err(|error| WallError::Unfit(error.to_string()))
    }

    /// As [`Self::with_pieces`], with those of another maze.
    pub(crate) fn with_pieces_of(self, other: &Self) -> Result<Self, PuzzleError> {
        let parts = other.puzzle().map(|puzzle| puzzle.parts().clone());
        self.with_pieces(parts.unwrap_or_default(), other.items().to_vec())
    }

    /// A puzzle, unless it has no parts and its items keep the rules of a plain maze.
    pub(crate) fn with_pieces(
        self,
        parts: PuzzleParts,
        items: Vec<Item>,
    ) -> Result<Self, PuzzleError> {
        let plain =
            (parts == PuzzleParts::default()).then(|| self.clone().with_items(items.clone()));
        match plain {
            Some(Ok(maze)) => Ok(maze),
            // It can't be a puzzle instead, so the items are the fault.
            Some(Err(error)) if self.grid.is_shaped() => Err(PuzzleError::Items(error)),
            _ => self.with_puzzle(parts, items),
        }
    }

    /// The same maze as a puzzle. Its items may lie anywhere, and it need not be possible to win.
    pub(crate) fn with_puzzle(
        mut self,
        parts: PuzzleParts,
        items: Vec<Item>,
    ) -> Result<Self, PuzzleError> {
        if parts.wolf == Some(self.start) {
            return Err(PuzzleError::WolfOnStart(self.start));
        }
        let puzzle = Puzzle::new(parts, &self.grid, &self.goals)?;
        check_kinds(&items).map_err(PuzzleError::Items)?;
        for (index, item) in items.iter().enumerate() {
            let what = match item.kind {
                ItemKind::Biscuit => tr!("biscuit"),
                ItemKind::Key(_) => tr!("key"),
                ItemKind::Gate(_) => tr!("gate"),
            };
            floor_index(&self.grid, what, item.cell)?;
            if items[..index].iter().any(|other| other.cell == item.cell) {
                return Err(PuzzleError::SharedCell(item.cell));
            }
            if item.is_gate() && puzzle.twin(item.cell).is_some() {
                return Err(PuzzleError::GateOnPortal(item.cell));
            }
        }
        self.item_map =
            (!items.is_empty()).then(|| Arc::new(ItemMap::unplanned(&self.grid, items)));
        self.puzzle = Some(Arc::new(puzzle));
        Ok(self)
    }

    /// The keys and the biscuits in an inventory, each by its place among its kind, from 1.
    pub(crate) fn held(&self, inventory: Inventory) -> (Vec<usize>, Vec<usize>) {
        let numbers = |is_kind: fn(ItemKind) -> bool| {
            let of_kind = self
                .items()
                .iter()
                .enumerate()
                .filter(|it| is_kind(it.1.kind));
            (1..)
                .zip(of_kind)
                .filter(|(_, it)| inventory.has(it.0))
                .map(|it| it.0)
                .collect()
        };
        (
            numbers(|kind| matches!(kind, ItemKind::Key(_))),
            numbers(|kind| kind == ItemKind::Biscuit),
        )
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

fn check_kinds(items: &[Item]) -> Result<(), &'static str> {
    let is_biscuit = |item: &&Item| item.kind == ItemKind::Biscuit;
    let biscuits = items.iter().filter(is_biscuit).count();
    let kinds = ItemKind::in_order(biscuits, (items.len() - biscuits) / 2);
    if biscuits > Ideas::MAX.biscuits.into() || !kinds.eq(items.iter().map(|item| item.kind)) {
        return Err(tr!(
            "A maze with biscuits or gates must have at most 6 biscuits and 3 gates, and a key for each gate."
        ));
    }
    Ok(())
}
