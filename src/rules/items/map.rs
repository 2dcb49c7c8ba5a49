//! A maze's items, arranged so that a walk and a search can look them up at once.

use super::{Inventory, Item, ItemKind, KeyShape, Stop, Tour};
use crate::rules::distances::{DistanceField, Metric};
use crate::rules::{Cell, Grid, Tessellation};

/// The items of a small maze.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::rules) struct ItemMap {
    /// The keys in the order of [`KeyShape::ALL`], the biscuits, and then the gates in that order.
    items: Vec<Item>,
    gates: usize,
    tessellation: Tessellation,
    cells: Vec<CellInfo>,
    /// None in a puzzle.
    tour: Option<Tour>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct CellInfo {
    item: Option<u8>,
    /// As [`Stop::behind`]. A gate counts as behind itself.
    behind: u8,
}

impl ItemMap {
    /// With no tour, so the items may lie anywhere.
    pub(in crate::rules) fn unplanned(grid: &Grid, items: Vec<Item>) -> Self {
        let size = grid.size();
        let mut cells = vec![CellInfo::default(); size.area()];
        for (index, item) in (0..).zip(&items) {
            let info = &mut cells[size.index(item.cell)];
            info.item = Some(index);
            if let ItemKind::Gate(shape) = item.kind {
                info.behind = 1 << shape as u8;
            }
        }
        Self {
            gates: items.iter().filter(|item| item.is_gate()).count(),
            tour: None,
            items,
            tessellation: grid.tessellation(),
            cells,
        }
    }

    /// For a connected maze, each of whose gates is the only way between its sides.
    pub(in crate::rules) fn new(grid: &Grid, start: Cell, home: Cell, items: Vec<Item>) -> Self {
        let mut map = Self::unplanned(grid, items);
        map.mark_zones(grid, start);
        let places = map.items[..map.collectables()].iter().map(|item| item.cell);
        let stop = |cell| Stop {
            cell,
            behind: map.cells[grid.size().index(cell)].behind.into(),
        };
        let stops: Vec<_> = places.chain([home]).map(stop).collect();
        let costs_to = |stop: &Stop| DistanceField::to(grid, stop.cell, Metric::Cost);
        let fields: Vec<_> = stops.iter().map(costs_to).collect();
        map.tour = Some(Tour::new(stops, map.gates, &Vec::from_iter(&fields)));
        map
    }

    fn mark_zones(&mut self, grid: &Grid, start: Cell) {
        let mut reached = vec![false; self.tessellation.size.area()];
        let mut stack = vec![(start, 0)];
        while let Some((cell, behind)) = stack.pop() {
            if !std::mem::replace(&mut reached[self.tessellation.size.index(cell)], true) {
                let info = &mut self.cells[self.tessellation.size.index(cell)];
                info.behind |= behind;
                stack.extend(grid.neighbours(cell).map(|next| (next, info.behind)));
            }
        }
    }

    /// The number of keys and biscuits. They are the lowest bits of an inventory.
    #[inline]
    pub(in crate::rules) const fn collectables(&self) -> usize {
        self.items.len() - self.gates
    }

    #[inline]
    pub(in crate::rules) const fn biscuits_left(&self, inventory: Inventory) -> usize {
        let biscuits = (1 << self.collectables()) - (1 << self.gates);
        (biscuits & !inventory.0).count_ones() as usize
    }

    pub(in crate::rules) fn items(&self) -> &[Item] {
        &self.items
    }

    pub(in crate::rules) const fn tour(&self) -> Option<&Tour> {
        self.tour.as_ref()
    }

    /// The gate on `cell`, if its key is not in the inventory.
    #[inline]
    pub(in crate::rules) fn lock(&self, cell: Cell, inventory: Inventory) -> Option<KeyShape> {
        let index = self.item_at(cell).filter(|&index| !inventory.has(index))?;
        match self.items[index].kind {
            ItemKind::Gate(shape) => Some(shape),
            ItemKind::Biscuit | ItemKind::Key(_) => None,
        }
    }

    /// The inventory of a lamb that has come to `cell`.
    #[inline]
    pub(in crate::rules) fn collect(&self, cell: Cell, inventory: Inventory) -> Inventory {
        let gained = self
            .item_at(cell)
            .map_or(0, |index| match self.items[index].kind {
                ItemKind::Biscuit => 1 << index,
                ItemKind::Key(_) => 1 << index | 1 << (self.collectables() + index),
                ItemKind::Gate(_) => 0,
            });
        Inventory(inventory.0 | gained)
    }

    /// Never more than the cost home. It ignores the walls as far as the next stop, and knows the
    /// true cost from there on.
    pub(in crate::rules) fn heuristic(&self, cell: Cell, inventory: Inventory) -> u32 {
        let Some(tour) = &self.tour else { return 0 };
        let stops = tour.stops();
        if let Some(stop) = self.item_at(cell).filter(|&index| index < stops.len() - 1) {
            return tour.rest(stop, inventory);
        }
        let behind = self.cells[self.tessellation.size.index(cell)].behind.into();
        let leg = |next: usize| self.tessellation.distance(cell, stops[next].cell);
        tour.least(Stop { cell, behind }, inventory, leg)
    }

    #[inline]
    fn item_at(&self, cell: Cell) -> Option<usize> {
        self.cells[self.tessellation.size.index(cell)]
            .item
            .map(usize::from)
    }
}
