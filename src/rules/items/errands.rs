//! A maze's items, arranged so that a walk and a search can look them up at once.

use super::{Item, ItemKind, Pouch, Shape, Stop, Tour};
use crate::rules::field::{Field, Metric};
use crate::rules::{Cell, Grid, Size};

/// The items of a small, connected maze, each of whose gates is the only way between its sides.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::rules) struct Errands {
    /// The keys in the order of [`Shape::ALL`], the biscuits, and then the gates in that order.
    items: Vec<Item>,
    gates: usize,
    size: Size,
    spots: Vec<Spot>,
    tour: Tour,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Spot {
    item: Option<u8>,
    /// As [`Stop::behind`]. A gate counts as behind itself.
    behind: u8,
}

impl Errands {
    pub(in crate::rules) fn new(grid: &Grid, start: Cell, home: Cell, items: Vec<Item>) -> Self {
        let size = grid.size();
        let spots = survey(grid, start, &items);
        let is_gate = |item: &&Item| matches!(item.kind, ItemKind::Gate(_));
        let gates = items.iter().filter(is_gate).count();
        let cells = items[..items.len() - gates].iter().map(|item| item.cell);
        let stop = |cell| Stop {
            cell,
            behind: spots[size.index(cell)].behind.into(),
        };
        let stops: Vec<_> = cells.chain([home]).map(stop).collect();
        let costs_to = |stop: &Stop| Field::to(grid, stop.cell, Metric::Cost);
        let fields: Vec<_> = stops.iter().map(costs_to).collect();
        Self {
            tour: Tour::new(stops, gates, &Vec::from_iter(&fields)),
            items,
            gates,
            size,
            spots,
        }
    }

    pub(in crate::rules) fn items(&self) -> &[Item] {
        &self.items
    }

    pub(in crate::rules) const fn tour(&self) -> &Tour {
        &self.tour
    }

    /// The gate on `cell`, if its key is not in the pouch.
    #[inline]
    pub(in crate::rules) fn lock(&self, cell: Cell, pouch: Pouch) -> Option<Shape> {
        let index = self.item_at(cell).filter(|&index| !pouch.has(index))?;
        match self.items[index].kind {
            ItemKind::Gate(shape) => Some(shape),
            ItemKind::Biscuit | ItemKind::Key(_) => None,
        }
    }

    /// The pouch of a lamb that has come to `cell`.
    #[inline]
    pub(in crate::rules) fn collect(&self, cell: Cell, pouch: Pouch) -> Pouch {
        let gained = self
            .item_at(cell)
            .map_or(0, |index| match self.items[index].kind {
                ItemKind::Biscuit => 1 << index,
                ItemKind::Key(_) => 1 << index | 1 << (self.items.len() - self.gates + index),
                ItemKind::Gate(_) => 0,
            });
        Pouch(pouch.0 | gained)
    }

    pub(in crate::rules) fn is_done(&self, cell: Cell, pouch: Pouch) -> bool {
        let home = self.tour.stops().last();
        home.is_some_and(|home| home.cell == cell) && self.tour.biscuits_left(pouch) == 0
    }

    /// Never more than the cost home. It ignores the walls as far as the next stop, and knows the
    /// true cost from there on.
    pub(in crate::rules) fn estimate(&self, cell: Cell, pouch: Pouch) -> u32 {
        let stops = self.tour.stops();
        if let Some(stop) = self.item_at(cell).filter(|&index| index < stops.len() - 1) {
            return self.tour.rest(stop, pouch);
        }
        let behind = self.spots[self.size.index(cell)].behind.into();
        let leg = |next: usize| cell.distance(stops[next].cell);
        self.tour.least(Stop { cell, behind }, pouch, leg)
    }

    #[inline]
    fn item_at(&self, cell: Cell) -> Option<usize> {
        self.spots[self.size.index(cell)].item.map(usize::from)
    }
}

fn survey(grid: &Grid, start: Cell, items: &[Item]) -> Vec<Spot> {
    let size = grid.size();
    let mut spots = vec![Spot::default(); size.area()];
    for (index, item) in (0..).zip(items) {
        let spot = &mut spots[size.index(item.cell)];
        spot.item = Some(index);
        if let ItemKind::Gate(shape) = item.kind {
            spot.behind = 1 << shape as u8;
        }
    }
    let mut reached = vec![false; size.area()];
    let mut stack = vec![(start, 0)];
    while let Some((cell, behind)) = stack.pop() {
        if !std::mem::replace(&mut reached[size.index(cell)], true) {
            let spot = &mut spots[size.index(cell)];
            spot.behind |= behind;
            stack.extend(grid.neighbours(cell).map(|next| (next, spot.behind)));
        }
    }
    spots
}
