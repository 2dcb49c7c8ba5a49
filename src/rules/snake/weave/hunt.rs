//! The search for a quick and safe walk to the biscuit.

use super::escape::{Escape, EscapeFinder, Route};
use super::explorer::Explorer;
use super::field::Field;
use super::lanes::{SHORTEST_LOOP, Spot};
use super::outlook::Outlook;
use super::track::{Time, Track};
use crate::rules::rng::Dice;

/// A hunt may take this effort and [`EFFORT_PER_CELL`], which bounds the time of any one move.
const BASE_EFFORT: u64 = 40_000;
const EFFORT_PER_CELL: u64 = 2;
/// The most effort of one depth-first search, for each move that it may make and in all.
const DIVE_EFFORT_PER_MOVE: u64 = 100;
const DIVE_EFFORT: u64 = 10_000;
/// Straight walks to try, and the longest body to try them with. Longer ones seldom have an escape.
const DASHES: u32 = 4;
const LONGEST_DASHER: Time = 60;
/// Once the earliest meal is known: how much later to look for other walks, and how many times.
const SAMPLES: [(Time, usize); 3] = [(-1, 1), (0, 8), (SHORTEST_LOOP, 4)];
/// A sample takes a lane by chance at one switch in this many.
const WHIM: u32 = 8;
/// What a move counts for before this meal, and after it, where it is only an estimate.
const WEIGHT_NOW: i64 = 3;
const WEIGHT_NEXT: i64 = 2;

/// How a depth-first search chooses between two lanes. Ties always go to the one that hugs the
/// body and the border, which keeps the free cells together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Taste {
    /// The one nearer to the biscuit.
    Direct,
    /// The same, with whims.
    Varied,
    /// The one that hugs, however far, with whims. It spends a wait on filling gaps.
    Snug,
}

/// Buffers that outlive a hunt.
#[derive(Debug)]
pub(super) struct Tools {
    pub escapes: EscapeFinder,
    explorer: Explorer,
    field: Field,
    outlook: Outlook,
    dice: Dice,
}

impl Tools {
    pub(super) fn new() -> Self {
        Self {
            escapes: EscapeFinder::new(),
            explorer: Explorer::default(),
            field: Field::default(),
            outlook: Outlook::default(),
            dice: Dice::new(0),
        }
    }
}

/// The searches of one move, and the best route so far. Each leaves the track as it found it.
pub(super) struct Hunt<'a> {
    track: &'a mut Track,
    tools: &'a mut Tools,
    biscuit: Spot,
    /// Whether the snake is sure to be safe now, and so must be after the meal too.
    is_sure: bool,
    start: Time,
    effort_limit: u64,
    best: Option<Route>,
    best_cost: i64,
}

impl<'a> Hunt<'a> {
    pub(super) fn new(
        track: &'a mut Track,
        tools: &'a mut Tools,
        biscuit: Spot,
        is_sure: bool,
    ) -> Self {
        Self {
            start: track.now(),
            effort_limit: track.effort + BASE_EFFORT + EFFORT_PER_CELL * track.area() as u64,
            track,
            tools,
            biscuit,
            is_sure,
            best: None,
            best_cost: i64::MAX,
        }
    }

    pub(super) fn finish(self) -> Option<Route> {
        self.best
    }

    /// Says whether a short snake can go straight for the biscuit, whatever the lanes say.
    pub(super) fn dash(&mut self) -> bool {
        if self.track.length > (self.track.area() as Time / 5).clamp(10, LONGEST_DASHER) {
            return false;
        }
        for attempt in 0..DASHES {
            while self.track.head() != self.biscuit {
                // The first two go along one axis and then the other, and the rest are stairs.
                let axis = match attempt {
                    0 | 1 => attempt,
                    _ => self.tools.dice.below(2),
                };
                let [up, right, down, left] = self.track.here().neighbours;
                let ways = [[up, down, left, right], [left, right, up, down]][axis as usize];
                let distance = self.distance(self.track.head());
                let is_nearer =
                    |&spot: &Spot| self.track.is_open(spot) && self.distance(spot) < distance;
                match ways.into_iter().find(is_nearer) {
                    Some(spot) => self.track.advance(spot),
                    None => break,
                }
            }
            if self.track.head() == self.biscuit {
                self.consider_meal();
            }
            self.track.rewind(self.start);
        }
        self.best.is_some()
    }

    /// See [`Field::plod`].
    pub(super) fn plod(&mut self) -> Route {
        Route {
            walk: self.tools.field.plod(self.track, self.biscuit),
            escape: Escape::default(),
        }
    }

    /// If not, no walk along the lanes eats that soon.
    pub(super) fn might_eat_within(&mut self, moves: Time) -> bool {
        self.spread(self.start + moves)
    }

    /// Looks along the lanes for the earliest meal within `most_moves`, and then for the best of
    /// the walks that are about as quick.
    pub(super) fn search(&mut self, most_moves: Time) {
        let last = self.start + most_moves;
        let Some(arrival) = self.earliest_meal(last) else {
            return;
        };
        for (delay, samples) in SAMPLES {
            let deadline = arrival + delay;
            if deadline <= last && !self.is_spent() && self.spread(deadline) {
                for sample in 0..samples {
                    self.dive(deadline, [Taste::Snug, Taste::Varied][sample % 2]);
                }
            }
        }
    }

    /// Gallops and then bisects twice: for the first deadline that the field allows, which is
    /// cheap, and from there for the first that a real walk meets.
    fn earliest_meal(&mut self, last: Time) -> Option<Time> {
        let distance = self.distance(self.track.head());
        let (mut too_early, mut enough) = (self.start + distance - 1, last + 1);
        let mut stride = (distance / 4).max(8);
        while enough - too_early > 1 + (too_early - self.start) / 32 && !self.is_spent() {
            let deadline = (too_early + stride).min(too_early.midpoint(enough));
            if self.spread(deadline) {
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
        self.track.effort >= self.effort_limit
    }

    fn distance(&self, spot: Spot) -> Time {
        self.track
            .cell(spot)
            .distance(self.track.cell(self.biscuit)) as Time
    }

    fn spread(&mut self, deadline: Time) -> bool {
        self.tools.field.spread(self.track, self.biscuit, deadline)
    }

    fn meal_by(&mut self, deadline: Time) -> Option<Time> {
        self.spread(deadline)
            .then(|| self.dive(deadline, Taste::Direct))?
    }

    /// The time of the first safe meal that a depth-first search finds, guided by the field.
    fn dive(&mut self, deadline: Time, taste: Taste) -> Option<Time> {
        let effort = (DIVE_EFFORT_PER_MOVE * (deadline - self.start) as u64)
            .min(DIVE_EFFORT)
            .min(self.effort_limit.saturating_sub(self.track.effort));
        self.tools.explorer.start(self.track, effort);
        loop {
            if self.track.head() != self.biscuit {
                self.offer_lanes(deadline, taste);
            } else if self.consider_meal() {
                let arrival = self.track.now();
                self.track.rewind(self.start);
                return Some(arrival);
            }
            if !self.tools.explorer.next(self.track) {
                return None;
            }
        }
    }

    #[inline]
    fn offer_lanes(&mut self, deadline: Time, taste: Taste) {
        let track = &*self.track;
        let Tools {
            explorer,
            field,
            dice,
            ..
        } = self.tools;
        let [one, other] = track.here().exits.map(|lane| {
            let is_in_time = track.now() + field.distance(lane.to) < deadline;
            (is_in_time && track.is_open(lane.to) && field.tolerates(track, lane))
                .then_some(lane.to)
        });
        let (Some(one), Some(other)) = (one, other) else {
            if let Some(only) = one.or(other) {
                explorer.offer(track, only);
            }
            return;
        };
        let rank = |spot| {
            let neighbours = track.place(spot).neighbours.into_iter();
            (
                (taste != Taste::Snug).then(|| field.distance(spot)),
                neighbours.filter(|&next| track.is_open(next)).count(),
            )
        };
        let mut ways = [one, other];
        ways.swap(0, dice.below(2) as usize);
        let is_whim = taste != Taste::Direct && dice.below(WHIM) == 0;
        if !is_whim && rank(ways[0]) < rank(ways[1]) {
            ways.swap(0, 1);
        }
        for spot in ways {
            explorer.offer(track, spot);
        }
    }

    /// Says whether the meal that the track has come to is safe, and keeps it if it is the best.
    ///
    /// Its cost is its moves and the mean moves to the next biscuit, both times the free cells.
    fn consider_meal(&mut self) -> bool {
        let track = &mut *self.track;
        track.length += 1;
        let free = track.area() as i64 - i64::from(track.length);
        let escape = if track.is_tidy() || free == 0 {
            Some(Escape::default())
        } else if self.is_sure {
            self.tools.escapes.sure(track)
        } else {
            self.tools.escapes.likely(track)
        };
        let is_safe = escape.is_some();
        if let Some(escape) = escape {
            let walked = WEIGHT_NOW * i64::from(track.now() - self.start) * free.max(1);
            let limit = (self.best_cost - walked) / WEIGHT_NEXT;
            let cost = walked + WEIGHT_NEXT * self.tools.outlook.total_distance(track, limit);
            if cost < self.best_cost {
                let walk = track.walk_since(self.start);
                (self.best, self.best_cost) = (Some(Route { walk, escape }), cost);
            }
        }
        track.length -= 1;
        is_safe
    }
}
