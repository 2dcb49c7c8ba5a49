//! Kruskal's algorithm: each wall, in random order, is opened if it parts two separate regions.

use std::hint::select_unpredictable;

use super::{Budget, BuildObserver, Layout, Plot, Stage};
use crate::rules::Direction;
use crate::rules::maze::plot::Passage;
use crate::rules::rng::Dice;
use crate::rules::work::{push_if, share};

/// Walls are looked up this many at a time, so that their cache misses overlap.
const BATCH: u32 = 256;

/// One spare slot stands for both sides of a wall at the edge, so that it is never opened.
const OUTER_WALL: [u32; 2] = [0, 0];

/// Wall `2 * slot` is to the right of that slot, and wall `2 * slot + 1` is below it.
pub(in crate::rules::maze) struct Kruskal {
    regions: Regions,
    order: Option<Shuffle>,
    /// How far through the order it has come.
    position: u32,
    batch: Vec<u32>,
    /// For each wall of the batch, a member of the region on each side of it.
    members: Vec<[u32; 2]>,
}

impl Kruskal {
    pub(super) fn new(layout: Layout) -> Self {
        Self {
            regions: Regions(Vec::with_capacity(layout.slots())),
            order: None,
            position: 0,
            batch: Vec::new(),
            members: Vec::new(),
        }
    }

    fn take_batch(&mut self, order: Shuffle, plot: &mut Plot, observer: &mut impl BuildObserver) {
        let passages = [Direction::Right, Direction::Down].map(|to| Passage::new(plot.layout, to));
        let locate = |wall: u32| (wall as usize / 2, passages[wall as usize % 2]);
        let end = order.len().min(self.position + BATCH);
        let walls = 2 * (plot.layout.slots() - plot.layout.stride()) as u32;
        self.batch.clear();
        for wall in (self.position..end).map(|position| order.get(position)) {
            push_if(&mut self.batch, wall, wall < walls);
        }
        self.position = end;
        self.members.clear();
        self.members.extend(self.batch.iter().map(|&wall| {
            let (slot, passage) = locate(wall);
            let beyond = passage.beyond(slot);
            let between_cells = plot.slots[slot].min(plot.slots[beyond]) != 0;
            select_unpredictable(between_cells, [slot as u32, beyond as u32], OUTER_WALL)
        }));
        self.regions.climb(self.members.as_flattened_mut());
        for (&wall, &members) in self.batch.iter().zip(&self.members) {
            let (slot, passage) = locate(wall);
            if self.regions.merge(members) {
                plot.open(slot, passage, observer);
            } else if members != OUTER_WALL {
                observer.kept(plot.cell(slot), plot.cell(passage.beyond(slot)));
            }
        }
    }
}

impl Stage for Kruskal {
    fn advance(
        &mut self,
        plot: &mut Plot,
        budget: &mut Budget,
        observer: &mut impl BuildObserver,
    ) -> bool {
        let slots = plot.layout.slots();
        while self.regions.0.len() < slots {
            if !budget.spend(BATCH as usize) {
                return false;
            }
            let first = self.regions.0.len() as u32;
            self.regions
                .0
                .extend(first..(first + BATCH).min(slots as u32));
        }
        let order = *self
            .order
            .get_or_insert_with(|| Shuffle::new(2 * slots as u32, &mut plot.dice));
        while self.position < order.len() && budget.spend(BATCH as usize) {
            self.take_batch(order, plot, observer);
        }
        self.position == order.len()
    }

    fn progress(&self, _: Layout) -> f32 {
        self.order.map_or(0.0, |order| {
            share(self.position as usize, order.len() as usize)
        })
    }
}

/// Disjoint sets of slots, as each slot's parent. A parent's number is never the higher.
struct Regions(Vec<u32>);

impl Regions {
    /// Moves each slot up its tree, most of them to the root, and shortens the paths behind it.
    /// The number of steps is fixed so that no branch waits for memory.
    fn climb(&mut self, slots: &mut [u32]) {
        let parents = &mut self.0[..];
        for _ in 0..2 {
            for slot in &mut *slots {
                let grandparent = parents[parents[*slot as usize] as usize];
                parents[*slot as usize] = grandparent;
                *slot = grandparent;
            }
        }
    }

    /// Unites the sets of two slots, and says whether they were separate. This is Rem's
    /// algorithm: it climbs from both at once, and flattens the trees on the way.
    #[inline]
    fn merge(&mut self, [mut a, mut b]: [u32; 2]) -> bool {
        let parents = &mut self.0[..];
        loop {
            let (above_a, above_b) = (parents[a as usize], parents[b as usize]);
            if above_a == above_b {
                return false;
            }
            let (child, other) = select_unpredictable(above_a > above_b, (a, b), (b, a));
            let higher = above_a.max(above_b);
            parents[child as usize] = above_a.min(above_b);
            if higher == child {
                return true;
            }
            (a, b) = (higher, other);
        }
    }
}

/// A random order of the numbers below a power of two, computed and not stored: a shuffled list
/// of the walls would take eight bytes a cell.
#[derive(Clone, Copy)]
struct Shuffle {
    bits: u32,
    /// One a round. With only four, the mazes of a tiny grid can be told from a true shuffle's.
    keys: [u64; 6],
}

impl Shuffle {
    fn new(at_least: u32, dice: &mut Dice) -> Self {
        Self {
            bits: at_least.next_power_of_two().ilog2(),
            keys: std::array::from_fn(|_| dice.word()),
        }
    }

    fn len(self) -> u32 {
        1 << self.bits
    }

    /// Adding, multiplying by an odd number and folding the high half into the low can each be
    /// undone, so no two positions give the same number.
    #[inline]
    fn get(self, position: u32) -> u32 {
        let mut number = position;
        for key in self.keys {
            number = number.wrapping_add(key as u32);
            number = number.wrapping_mul((key >> 32) as u32 | 1) & (self.len() - 1);
            number ^= number >> self.bits.div_ceil(2);
        }
        number
    }
}
