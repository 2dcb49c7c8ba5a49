//! The cheapest order in which to fetch what is left, from each item and for each inventory.

use super::Inventory;
use crate::rules::Cell;
use crate::rules::distances::DistanceField;

/// More than any route costs, and safe to add to.
const NO_WAY: u32 = u32::MAX / 4;

/// A key, a biscuit or home.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::rules) struct Stop {
    pub(in crate::rules) cell: Cell,
    /// The keys, as inventory bits, of the gates between the start and here.
    pub(in crate::rules) behind: u16,
}

/// The Held-Karp table. A gate is the only way between its two sides, so locking it makes no
/// route longer: it only decides which stops can come next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::rules) struct Tour {
    /// The keys, the biscuits, and last of all home. Stop `i` is bit `i` of an inventory.
    stops: Vec<Stop>,
    biscuits: u16,
    /// The cost home from a stop, in rows by inventory.
    rest: Vec<u32>,
}

impl Tour {
    /// `fields` has the costs to each stop.
    pub(in crate::rules) fn new(stops: Vec<Stop>, keys: usize, fields: &[&DistanceField]) -> Self {
        let items = stops.len() - 1;
        let mut tour = Self {
            biscuits: (1 << items) - (1 << keys),
            rest: vec![0; stops.len() << items],
            stops,
        };
        for inventory in (0..1 << items).rev().map(Inventory) {
            for item in (0..items).filter(|&item| inventory.has(item)) {
                let from = tour.stops[item];
                let entry = tour.entry(item, inventory);
                tour.rest[entry] = tour.least(from, inventory, |next| fields[next].at(from.cell));
            }
        }
        tour
    }

    pub(in crate::rules) fn stops(&self) -> &[Stop] {
        &self.stops
    }

    const fn biscuits_left(&self, inventory: Inventory) -> usize {
        (self.biscuits & !inventory.0).count_ones() as usize
    }

    /// The cost home from a stop whose item is in the inventory.
    pub(in crate::rules) fn rest(&self, stop: usize, inventory: Inventory) -> u32 {
        self.rest[self.entry(stop, inventory)]
    }

    /// The least cost home, if `leg` is the cost from here to each stop.
    pub(in crate::rules) fn least(
        &self,
        from: Stop,
        inventory: Inventory,
        leg: impl Fn(usize) -> u32,
    ) -> u32 {
        let mut least = NO_WAY;
        for next in 0..self.stops.len() {
            if let Some(rest) = self.rest_by(next, from, inventory) {
                least = least.min(leg(next) + rest);
            }
        }
        least
    }

    /// The stops from the start to home, in the cheapest order. A tie goes to the earlier stop.
    pub(in crate::rules) fn best_order(
        &self,
        start: Cell,
        fields: &[&DistanceField],
    ) -> Vec<usize> {
        self.order(start, |from, next, rest| fields[next].at(from) + rest)
    }

    /// The stops in the obvious order: always the nearest one that can be reached.
    pub(in crate::rules) fn obvious_order(
        &self,
        start: Cell,
        fields: &[&DistanceField],
    ) -> Vec<usize> {
        self.order(start, |from, next, _| fields[next].at(from))
    }

    fn order(&self, cell: Cell, rank: impl Fn(Cell, usize, u32) -> u32) -> Vec<usize> {
        let (mut from, mut inventory) = (Stop { cell, behind: 0 }, Inventory::default());
        let mut order = Vec::new();
        while order.last() != Some(&(self.stops.len() - 1)) {
            let ranked = |next| {
                let rest = self.rest_by(next, from, inventory)?;
                Some((rank(from.cell, next, rest), next))
            };
            let Some((_, next)) = (0..self.stops.len()).filter_map(ranked).min() else {
                break;
            };
            (from, inventory) = (self.stops[next], Inventory(inventory.0 | 1 << next));
            order.push(next);
        }
        order
    }

    /// What is left to pay at stop `next`, unless it cannot be the next.
    #[inline]
    fn rest_by(&self, next: usize, from: Stop, inventory: Inventory) -> Option<u32> {
        if (from.behind ^ self.stops[next].behind) & !inventory.0 != 0 {
            None
        } else if next == self.stops.len() - 1 {
            (self.biscuits_left(inventory) == 0).then_some(0)
        } else {
            (!inventory.has(next)).then(|| self.rest(next, Inventory(inventory.0 | 1 << next)))
        }
    }

    #[inline]
    fn entry(&self, stop: usize, inventory: Inventory) -> usize {
        let items = self.stops.len() - 1;
        (usize::from(inventory.0) & ((1 << items) - 1)) * self.stops.len() + stop
    }
}
