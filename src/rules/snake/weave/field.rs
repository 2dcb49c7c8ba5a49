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
    pub fn distance(&self, spot: Spot) -> Time {
        self.distances[usize::from(spot)]
    }

    #[inline]
    pub fn tolerates(&self, track: &Track, lane: Lane) -> bool {
        track.clash(lane) <= self.tolerated
    }

    /// Measures for a head that is to eat by `deadline`, and says whether it is near enough.
    ///
    /// A cell counts if the tail will have left it in time. A lane counts if its clash will be over
    /// by the meal, or no later than a fault that the body already has.
    pub fn spread(&mut self, track: &mut Track, biscuit: Spot, deadline: Time) -> bool {
        let moves = deadline - track.now();
        self.tolerated = track.fault().max(deadline - track.length - 1);
        self.measure(track, biscuit, moves, moves);
        self.distance(track.head()) <= moves
    }

    /// Measures as if the tail stood still.
    pub fn spread_still(&mut self, track: &mut Track, biscuit: Spot) {
        self.tolerated = track.gone();
        self.measure(track, biscuit, 0, FAR);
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
