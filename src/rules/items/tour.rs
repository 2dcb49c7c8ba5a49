//! The cheapest order in which to fetch what is left, from each item and for each pouch.

use super::Pouch;
use crate::rules::Cell;
use crate::rules::field::Field;

/// More than any route costs, and safe to add to.
const NO_WAY: u32 = u32::MAX / 4;

/// A key, a biscuit or home.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::rules) struct Stop {
    pub(in crate::rules) cell: Cell,
    /// The keys, as pouch bits, of the gates between the start and here.
    pub(in crate::rules) behind: u16,
}

/// The Held-Karp table. A gate is the only way between its two sides, so locking it makes no
/// route longer: it only decides which stops can come next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::rules) struct Tour {
    /// The keys, the biscuits, and last of all home. Stop `i` is bit `i` of a pouch.
    stops: Vec<Stop>,
    biscuits: u16,
    /// The cost home from a stop, in rows by pouch.
    rest: Vec<u32>,
}

impl Tour {
    /// `fields` has the costs to each stop.
    pub(in crate::rules) fn new(stops: Vec<Stop>, keys: usize, fields: &[&Field]) -> Self {
        let items = stops.len() - 1;
        let mut tour = Self {
            biscuits: (1 << items) - (1 << keys),
            rest: vec![0; stops.len() << items],
            stops,
        };
        for pouch in (0..1 << items).rev().map(Pouch) {
            for item in (0..items).filter(|&item| pouch.has(item)) {
                let from = tour.stops[item];
                let entry = tour.entry(item, pouch);
                tour.rest[entry] = tour.least(from, pouch, |next| fields[next].at(from.cell));
            }
        }
        tour
    }

    pub(in crate::rules) fn stops(&self) -> &[Stop] {
        &self.stops
    }

    pub(in crate::rules) const fn biscuits_left(&self, pouch: Pouch) -> usize {
        (self.biscuits & !pouch.0).count_ones() as usize
    }

    /// The cost home from a stop whose item is in the pouch.
    pub(in crate::rules) fn rest(&self, stop: usize, pouch: Pouch) -> u32 {
        self.rest[self.entry(stop, pouch)]
    }

    /// The least cost home, if `leg` is the cost from here to each stop.
    pub(in crate::rules) fn least(
        &self,
        from: Stop,
        pouch: Pouch,
        leg: impl Fn(usize) -> u32,
    ) -> u32 {
        let mut least = NO_WAY;
        for next in 0..self.stops.len() {
            if let Some(rest) = self.rest_by(next, from, pouch) {
                least = least.min(leg(next) + rest);
            }
        }
        least
    }

    /// The stops from the start to home, in the cheapest order. A tie goes to the earlier stop.
    pub(in crate::rules) fn best_order(&self, start: Cell, fields: &[&Field]) -> Vec<usize> {
        self.order(start, |from, next, rest| fields[next].at(from) + rest)
    }

    /// The stops in the obvious order: always the nearest one that can be reached.
    pub(in crate::rules) fn obvious_order(&self, start: Cell, fields: &[&Field]) -> Vec<usize> {
        self.order(start, |from, next, _| fields[next].at(from))
    }

    fn order(&self, cell: Cell, rank: impl Fn(Cell, usize, u32) -> u32) -> Vec<usize> {
        let (mut from, mut pouch) = (Stop { cell, behind: 0 }, Pouch::default());
        let mut order = Vec::new();
        while order.last() != Some(&(self.stops.len() - 1)) {
            let ranked = |next| {
                Some((
                    rank(from.cell, next, self.rest_by(next, from, pouch)?),
                    next,
                ))
            };
            let Some((_, next)) = (0..self.stops.len()).filter_map(ranked).min() else {
                break;
            };
            (from, pouch) = (self.stops[next], Pouch(pouch.0 | 1 << next));
            order.push(next);
        }
        order
    }

    /// What is left to pay at stop `next`, unless it cannot be the next.
    #[inline]
    fn rest_by(&self, next: usize, from: Stop, pouch: Pouch) -> Option<u32> {
        if (from.behind ^ self.stops[next].behind) & !pouch.0 != 0 {
            None
        } else if next == self.stops.len() - 1 {
            (self.biscuits_left(pouch) == 0).then_some(0)
        } else {
            (!pouch.has(next)).then(|| self.rest(next, Pouch(pouch.0 | 1 << next)))
        }
    }

    #[inline]
    fn entry(&self, stop: usize, pouch: Pouch) -> usize {
        let items = self.stops.len() - 1;
        (usize::from(pouch.0) & ((1 << items) - 1)) * self.stops.len() + stop
    }
}
