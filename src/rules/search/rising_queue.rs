//! A priority queue for A*, in which nothing is added below what was last taken.
//!
//! Entries that rose by the same amount over the one in hand are in order already. A search has
//! only a few such amounts, so each gets a plain queue, and a heap takes any others.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

/// Diagonal moves on plain floor need five.
const LANES: usize = 8;
/// How many entries of a lane are shown ahead at once.
const LOOK_AHEAD: usize = 32;
const EMPTY: u64 = u64::MAX;

pub(super) struct RisingQueue<T> {
    /// That of the entry last taken.
    floor: u64,
    /// Entries at the floor. The newest is taken first, as it is likely the nearest to a goal.
    level: Vec<T>,
    /// Each lane's rise, or 0 while it has none, and the priority of its first entry.
    rises: [u64; LANES],
    heads: [u64; LANES],
    lanes: [VecDeque<(u64, T)>; LANES],
    /// How many entries each lane has given.
    taken: [usize; LANES],
    others: BinaryHeap<Reverse<(u64, T)>>,
}

impl<T: Copy + Ord> RisingQueue<T> {
    pub(super) fn starting_with(priority: u64, item: T) -> Self {
        Self {
            floor: priority,
            level: vec![item],
            rises: [0; LANES],
            heads: [EMPTY; LANES],
            lanes: Default::default(),
            taken: [0; LANES],
            others: BinaryHeap::new(),
        }
    }

    pub(super) fn len(&self) -> usize {
        self.level.len() + self.lanes.iter().map(VecDeque::len).sum::<usize>() + self.others.len()
    }

    #[inline]
    pub(super) fn push(&mut self, priority: u64, item: T) {
        let rise = priority - self.floor;
        if rise == 0 {
            return self.level.push(item);
        }
        // Every lane is compared, since a loop that stops early would be mispredicted.
        let lanes_with = |rise| {
            (0..LANES).fold(0_u32, |set, lane| {
                set | u32::from(self.rises[lane] == rise) << lane
            })
        };
        let fitting = match lanes_with(rise) {
            0 => lanes_with(0),
            own => own,
        };
        let lane = fitting.trailing_zeros() as usize;
        if lane < LANES {
            (self.rises[lane], self.heads[lane]) = (rise, self.heads[lane].min(priority));
            self.lanes[lane].push_back((priority, item));
        } else {
            self.others.push(Reverse((priority, item)));
        }
    }

    /// `coming` is shown entries that will soon be taken, several at a time.
    #[inline]
    pub(super) fn pop(&mut self, mut coming: impl FnMut(T)) -> Option<(u64, T)> {
        if let Some(item) = self.level.pop() {
            return Some((self.floor, item));
        }
        let lowest = self.heads.into_iter().fold(EMPTY, u64::min);
        let first = if self.others.peek().is_some_and(|other| other.0.0 < lowest) {
            self.others.pop()?.0
        } else {
            let lanes = (0..LANES).fold(0_u32, |set, lane| {
                set | u32::from(self.heads[lane] == lowest) << lane
            });
            let lane = lanes.trailing_zeros() as usize % LANES;
            let first = self.lanes[lane].pop_front()?;
            self.note_head(lane);
            self.taken[lane] += 1;
            if self.taken[lane].is_multiple_of(LOOK_AHEAD) {
                self.lanes[lane]
                    .iter()
                    .take(LOOK_AHEAD)
                    .for_each(|entry| coming(entry.1));
            }
            first
        };
        self.floor = first.0;
        Some(first)
    }

    pub(super) fn retain(&mut self, keeps: impl Fn(T) -> bool) {
        self.level.retain(|&item| keeps(item));
        self.others.retain(|other| keeps(other.0.1));
        for lane in 0..LANES {
            self.lanes[lane].retain(|entry| keeps(entry.1));
            self.note_head(lane);
        }
    }

    #[inline]
    fn note_head(&mut self, lane: usize) {
        self.heads[lane] = self.lanes[lane].front().map_or(EMPTY, |entry| entry.0);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::testing::cases;

    proptest! {
        #![proptest_config(cases(200))]

        /// More rises than there are lanes, so that the heap is used too.
        #[test]
        fn it_gives_what_a_sorted_list_does(rounds in prop::collection::vec(prop::collection::vec(0..14_u64, 0..4), 0..300)) {
            let (mut queue, mut sorted) = (RisingQueue::starting_with(5, 5), vec![5]);
            for (round, rises) in rounds.into_iter().enumerate() {
                let taken = sorted.pop();
                prop_assert_eq!(queue.pop(|_| ()), taken.zip(taken));
                for priority in taken.into_iter().flat_map(|taken| rises.iter().map(move |rise| taken + rise)) {
                    queue.push(priority, priority);
                    sorted.push(priority);
                }
                if round % 50 == 49 {
                    queue.retain(|item| item % 3 != 0);
                    sorted.retain(|item| item % 3 != 0);
                }
                sorted.sort_unstable_by(|one, other| other.cmp(one));
                prop_assert_eq!(queue.len(), sorted.len());
            }
        }
    }
}
