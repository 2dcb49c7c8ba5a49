//! Distances to the biscuit along the lanes.

use super::lanes::{Lane, Spot};
use super::track::{Time, Track};

/// The distance of a cell that the search did not reach.
const FAR: Time = Time::MAX / 2;

/// Each cell's distance from the biscuit, by breadth-first search back from it.
///
/// It knows nothing of a walk's own cells, so it may promise too much, but never too little.
#[derive(Debug, Default)]
pub(super) struct Field {
    distances: Vec<Time>,
    queue: Vec<Spot>,
    /// The time of the latest cell that a lane may clash with.
    tolerated: Time,
}

impl Field {
    #[inline]
    pub(super) fn distance(&self, spot: Spot) -> Time {
        self.distances[usize::from(spot)]
    }

    #[inline]
    pub(super) fn tolerates(&self, track: &Track, lane: Lane) -> bool {
        track.clash(lane) <= self.tolerated
    }

    /// Measures for a head that is to eat by `deadline`, and says whether it is near enough.
    ///
    /// A cell counts if the tail will have left it in time. A lane counts if its clash will be over
    /// by the meal, or no later than a fault that the body already has.
    pub(super) fn spread(&mut self, track: &mut Track, biscuit: Spot, deadline: Time) -> bool {
        let moves = deadline - track.now();
        self.tolerated = track.fault().max(deadline - track.length - 1);
        self.measure(track, biscuit, moves, moves);
        self.distance(track.head()) <= moves
    }

    /// From a tidy body, a walk that would keep it tidy even if the tail stood still.
    ///
    /// Such a walk goes round a ring, so it meets the biscuit, unless that lies on a twin whose
    /// other half is in the body. Then it ends where the tail is now, and the next one carries on.
    pub(super) fn plod(&mut self, track: &mut Track, biscuit: Spot) -> Vec<Spot> {
        let (start, gone) = (track.now(), track.gone());
        self.tolerated = gone;
        self.measure(track, biscuit, 0, FAR);
        while track.head() != biscuit {
            let lanes = track.here().exits.into_iter();
            let clear = lanes.filter(|&lane| track.entered(lane.to).max(track.clash(lane)) <= gone);
            match clear.min_by_key(|lane| self.distance(lane.to)) {
                Some(lane) => track.advance(lane.to),
                None => break,
            }
        }
        let walk = track.walk_since(start);
        track.rewind(start);
        walk
    }

    fn measure(&mut self, track: &mut Track, biscuit: Spot, tail_moves: Time, reach: Time) {
        self.distances.clear();
        self.distances.resize(track.area() + 1, FAR);
        self.distances[usize::from(biscuit)] = 0;
        self.queue.clear();
        self.queue.push(biscuit);
        let mut taken = 0;
        while let Some(&spot) = self.queue.get(taken)
            && self.distance(spot) < reach
        {
            taken += 1;
            let distance = self.distance(spot) + 1;
            if track.entered(spot) > track.gone() + (tail_moves - distance).max(0) {
                continue;
            }
            for lane in track.place(spot).entries {
                if lane.to == spot && self.distance(lane.from) == FAR && self.tolerates(track, lane)
                {
                    self.distances[usize::from(lane.from)] = distance;
                    self.queue.push(lane.from);
                }
            }
        }
        track.effort += taken as u64;
    }
}
