//! The search for a quick and safe walk to the biscuit.

use super::dfs::Dfs;
use super::distances::MealDistances;
use super::escape::{Escape, EscapeFinder, SafeWalk};
use super::lanes::{CellIndex, SHORTEST_LOOP};
use super::next_meal::NextMealEstimate;
use super::simulation::{MoveTime, Simulation};
use crate::rules::rng::Rng;

/// A search may take this effort and [`EFFORT_PER_CELL`], which bounds the time of any one move.
const BASE_EFFORT: u64 = 40_000;
const EFFORT_PER_CELL: u64 = 2;
/// The most effort of one depth-first search, for each move that it may make and in all.
const DFS_EFFORT_PER_MOVE: u64 = 100;
const DFS_EFFORT: u64 = 10_000;
/// Straight walks to try, and the longest body to try them with. Longer ones seldom have an escape.
const STRAIGHT_WALKS: u32 = 4;
const LONGEST_TO_GO_STRAIGHT: MoveTime = 60;
/// Once the earliest meal is known: how much later to look for other walks, and how many times.
const SAMPLES: [(MoveTime, usize); 3] = [(-1, 1), (0, 8), (SHORTEST_LOOP, 4)];
/// A sample takes a lane by chance at one switch in this many.
const RANDOM_ONE_IN: u32 = 8;
/// What a move counts for before this meal, and after it, where it is only an estimate.
const WEIGHT_NOW: i64 = 3;
const WEIGHT_NEXT: i64 = 2;

/// How a depth-first search chooses between two lanes. Ties always go to the one that hugs the
/// body and the border, which keeps the free cells together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum LaneOrder {
    /// The one nearer to the biscuit.
    Direct,
    /// The same, with some random choices.
    Varied,
    /// The one that hugs, however far, with some random choices. It spends a wait on filling gaps.
    Hugging,
}

/// Buffers that outlive a search.
#[derive(Debug, Default)]
pub(super) struct SearchBuffers {
    pub escapes: EscapeFinder,
    dfs: Dfs,
    distances: MealDistances,
    next_meal: NextMealEstimate,
    rng: Rng,
}

/// The searches of one move, and the best route so far. Each leaves the simulation as it found it.
pub(super) struct MealSearch<'a> {
    sim: &'a mut Simulation,
    buffers: &'a mut SearchBuffers,
    biscuit: CellIndex,
    /// Whether the snake is sure to be safe now, and so must be after the meal too.
    is_sure: bool,
    start: MoveTime,
    effort_limit: u64,
    best: Option<SafeWalk>,
    best_cost: i64,
}

impl<'a> MealSearch<'a> {
    pub(super) fn new(
        sim: &'a mut Simulation,
        buffers: &'a mut SearchBuffers,
        biscuit: CellIndex,
        is_sure: bool,
    ) -> Self {
        Self {
            start: sim.now(),
            effort_limit: sim.effort + BASE_EFFORT + EFFORT_PER_CELL * sim.area() as u64,
            sim,
            buffers,
            biscuit,
            is_sure,
            best: None,
            best_cost: i64::MAX,
        }
    }

    pub(super) fn finish(self) -> Option<SafeWalk> {
        self.best
    }

    /// Says whether a short snake can go straight for the biscuit, whatever the lanes say.
    pub(super) fn go_straight(&mut self) -> bool {
        if self.sim.length > (self.sim.area() as MoveTime / 5).clamp(10, LONGEST_TO_GO_STRAIGHT) {
            return false;
        }
        for attempt in 0..STRAIGHT_WALKS {
            while self.sim.head() != self.biscuit {
                // The first two go along one axis and then the other, and the rest are stairs.
                let axis = match attempt {
                    0 | 1 => attempt,
                    _ => self.buffers.rng.below(2),
                };
                let [up, right, down, left] = self.sim.here().neighbours;
                let ways = [[up, down, left, right], [left, right, up, down]][axis as usize];
                let distance = self.distance(self.sim.head());
                let is_nearer =
                    |&index: &CellIndex| self.sim.is_open(index) && self.distance(index) < distance;
                match ways.into_iter().find(is_nearer) {
                    Some(index) => self.sim.advance(index),
                    None => break,
                }
            }
            if self.sim.head() == self.biscuit {
                self.consider_meal();
            }
            self.sim.rewind(self.start);
        }
        self.best.is_some()
    }

    /// See [`MealDistances::follow_ring`].
    pub(super) fn follow_ring(&mut self) -> SafeWalk {
        SafeWalk {
            walk: self.buffers.distances.follow_ring(self.sim, self.biscuit),
            escape: Escape::default(),
        }
    }

    /// If not, no walk along the lanes eats that soon.
    pub(super) fn might_eat_within(&mut self, moves: MoveTime) -> bool {
        self.measure_for(self.start + moves)
    }

    /// Looks along the lanes for the earliest meal within `most_moves`, and then for the best of
    /// the walks that are about as quick.
    pub(super) fn search(&mut self, most_moves: MoveTime) {
        let last = self.start + most_moves;
        let Some(arrival) = self.earliest_meal(last) else {
            return;
        };
        for (delay, samples) in SAMPLES {
            let deadline = arrival + delay;
            if deadline <= last && !self.is_spent() && self.measure_for(deadline) {
                for sample in 0..samples {
                    let order = [LaneOrder::Hugging, LaneOrder::Varied][sample % 2];
                    self.depth_first(deadline, order);
                }
            }
        }
    }

    /// Gallops and then bisects twice: for the first deadline that the distances allow, which is
    /// cheap, and from there for the first that a real walk meets.
    fn earliest_meal(&mut self, last: MoveTime) -> Option<MoveTime> {
        let distance = self.distance(self.sim.head());
        let (mut too_early, mut enough) = (self.start + distance - 1, last + 1);
        let mut stride = (distance / 4).max(8);
        while enough - too_early > 1 + (too_early - self.start) / 32 && !self.is_spent() {
            let deadline = (too_early + stride).min(too_early.midpoint(enough));
            if self.measure_for(deadline) {
                enough = deadline;
            } else {
                (too_early, stride) = (deadline, stride * 2);
            }
        }
        let mut deadline = enough.min(last);
        let mut stride = ((deadline - self.start) / 8).max(SHORTEST_LOOP);
        let mut arrival = loop {
            if too_early >= last || self.is_spent() {
                return None;
            }
            if let Some(arrival) = self.meal_by(deadline) {
                break arrival;
            }
            (too_early, deadline, stride) = (deadline, (deadline + stride).min(last), stride * 2);
        };
        while too_early + SHORTEST_LOOP < arrival && !self.is_spent() {
            let deadline = too_early.midpoint(arrival).max(too_early + SHORTEST_LOOP);
            match self.meal_by(deadline) {
                Some(sooner) => arrival = sooner,
                None => too_early = deadline,
            }
        }
        Some(arrival)
    }

    fn is_spent(&self) -> bool {
        self.sim.effort >= self.effort_limit
    }

    fn distance(&self, index: CellIndex) -> MoveTime {
        self.sim.cell(index).distance(self.sim.cell(self.biscuit)) as MoveTime
    }

    fn measure_for(&mut self, deadline: MoveTime) -> bool {
        self.buffers
            .distances
            .measure_for(self.sim, self.biscuit, deadline)
    }

    fn meal_by(&mut self, deadline: MoveTime) -> Option<MoveTime> {
        self.measure_for(deadline)
            .then(|| self.depth_first(deadline, LaneOrder::Direct))?
    }

    /// The time of the first safe meal that a depth-first search finds, guided by the distances.
    fn depth_first(&mut self, deadline: MoveTime, order: LaneOrder) -> Option<MoveTime> {
        let effort = (DFS_EFFORT_PER_MOVE * (deadline - self.start) as u64)
            .min(DFS_EFFORT)
            .min(self.effort_limit.saturating_sub(self.sim.effort));
        self.buffers.dfs.start(self.sim, effort);
        loop {
            if self.sim.head() != self.biscuit {
                self.offer_lanes(deadline, order);
            } else if self.consider_meal() {
                let arrival = self.sim.now();
                self.sim.rewind(self.start);
                return Some(arrival);
            }
            if !self.buffers.dfs.next(self.sim) {
                return None;
            }
        }
    }

    #[inline]
    fn offer_lanes(&mut self, deadline: MoveTime, order: LaneOrder) {
        let sim = &*self.sim;
        let SearchBuffers {
            dfs,
            distances,
            rng,
            ..
        } = self.buffers;
        let [one, other] = sim.here().exits.map(|lane| {
            let is_in_time = sim.now() + distances.distance(lane.to) < deadline;
            (is_in_time && sim.is_open(lane.to) && distances.tolerates(sim, lane))
                .then_some(lane.to)
        });
        let (Some(one), Some(other)) = (one, other) else {
            if let Some(only) = one.or(other) {
                dfs.offer(sim, only);
            }
            return;
        };
        let rank = |index| {
            let neighbours = sim.place(index).neighbours.into_iter();
            (
                (order != LaneOrder::Hugging).then(|| distances.distance(index)),
                neighbours.filter(|&next| sim.is_open(next)).count(),
            )
        };
        let mut ways = [one, other];
        ways.swap(0, rng.below(2) as usize);
        let is_random = order != LaneOrder::Direct && rng.below(RANDOM_ONE_IN) == 0;
        if !is_random && rank(ways[0]) < rank(ways[1]) {
            ways.swap(0, 1);
        }
        for index in ways {
            dfs.offer(sim, index);
        }
    }

    /// Says whether the meal that the simulation has come to is safe, and keeps it if it is the best.
    ///
    /// Its cost is its moves and the mean moves to the next biscuit, both times the free cells.
    fn consider_meal(&mut self) -> bool {
        let sim = &mut *self.sim;
        sim.length += 1;
        let free = sim.capacity() as i64 - i64::from(sim.length);
        let escape = if sim.is_tidy() || free == 0 {
            Some(Escape::default())
        } else if self.is_sure {
            self.buffers.escapes.sure(sim)
        } else {
            self.buffers.escapes.likely(sim)
        };
        let is_safe = escape.is_some();
        if let Some(escape) = escape {
            let walked = WEIGHT_NOW * i64::from(sim.now() - self.start) * free.max(1);
            let limit = (self.best_cost - walked) / WEIGHT_NEXT;
            let cost = walked + WEIGHT_NEXT * self.buffers.next_meal.total_distance(sim, limit);
            if cost < self.best_cost {
                let walk = sim.walk_since(self.start);
                (self.best, self.best_cost) = (Some(SafeWalk { walk, escape }), cost);
            }
        }
        sim.length -= 1;
        is_safe
    }
}
