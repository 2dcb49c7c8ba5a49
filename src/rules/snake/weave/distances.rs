//! Distances to the biscuit along the lanes.

use super::lanes::{CellIndex, Lane};
use super::simulation::{MoveTime, Simulation};

/// The distance of a cell that the search did not reach.
const FAR: MoveTime = MoveTime::MAX / 2;

/// Each cell's distance from the biscuit, by breadth-first search back from it.
///
/// It knows nothing of a walk's own cells, so it may promise too much, but never too little.
#[derive(Debug, Default)]
pub(super) struct MealDistances {
    distances: Vec<MoveTime>,
    queue: Vec<CellIndex>,
    /// The time of the latest cell that a lane may clash with.
    tolerated: MoveTime,
}

impl MealDistances {
    #[inline]
    pub(super) fn distance(&self, index: CellIndex) -> MoveTime {
        self.distances[usize::from(index)]
    }

    #[inline]
    pub(super) fn tolerates(&self, sim: &Simulation, lane: Lane) -> bool {
        sim.clash(lane) <= self.tolerated
    }

    /// Measures for a head that is to eat by `deadline`, and says whether it is near enough.
    ///
    /// A cell counts if the tail will have left it in time. A lane counts if its clash will be over
    /// by the meal, or no later than a fault that the body already has.
    pub(super) fn measure_for(
        &mut self,
        sim: &mut Simulation,
        biscuit: CellIndex,
        deadline: MoveTime,
    ) -> bool {
        let moves = deadline - sim.now();
        self.tolerated = sim.fault().max(deadline - sim.length - 1);
        self.measure(sim, biscuit, moves, moves);
        self.distance(sim.head()) <= moves
    }

    /// From a tidy body, a walk that would keep it tidy even if the tail stood still.
    ///
    /// Such a walk goes round a ring, so it meets the biscuit, unless that lies on a twin whose
    /// other half is in the body. Then it ends where the tail is now, and the next one carries on.
    pub(super) fn follow_ring(
        &mut self,
        sim: &mut Simulation,
        biscuit: CellIndex,
    ) -> Vec<CellIndex> {
        let (start, gone) = (sim.now(), sim.gone());
        self.tolerated = gone;
        self.measure(sim, biscuit, 0, FAR);
        while sim.head() != biscuit {
            let lanes = sim.here().exits.into_iter();
            let clear = lanes.filter(|&lane| sim.entered(lane.to).max(sim.clash(lane)) <= gone);
            match clear.min_by_key(|lane| self.distance(lane.to)) {
                Some(lane) => sim.advance(lane.to),
                None => break,
            }
        }
        let walk = sim.walk_since(start);
        sim.rewind(start);
        walk
    }

    fn measure(
        &mut self,
        sim: &mut Simulation,
        biscuit: CellIndex,
        tail_moves: MoveTime,
        reach: MoveTime,
    ) {
        self.distances.clear();
        self.distances.resize(sim.area() + 1, FAR);
        self.distances[usize::from(biscuit)] = 0;
        self.queue.clear();
        self.queue.push(biscuit);
        let mut taken = 0;
        while let Some(&index) = self.queue.get(taken)
            && self.distance(index) < reach
        {
            taken += 1;
            let distance = self.distance(index) + 1;
            if sim.entered(index) > sim.gone() + (tail_moves - distance).max(0) {
                continue;
            }
            for lane in sim.place(index).entries {
                if lane.to == index && self.distance(lane.from) == FAR && self.tolerates(sim, lane)
                {
                    self.distances[usize::from(lane.from)] = distance;
                    self.queue.push(lane.from);
                }
            }
        }
        sim.effort += taken as u64;
    }
}
