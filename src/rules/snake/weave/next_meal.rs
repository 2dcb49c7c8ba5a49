//! How far off the next biscuit will be.

use super::lanes::CellIndex;
use super::simulation::Simulation;

/// The buffers of a breadth-first search from the head, along the lanes.
#[derive(Debug, Default)]
pub(super) struct NextMealEstimate {
    reached: Vec<bool>,
    queue: Vec<CellIndex>,
    /// For each move from now, the cells that open then, and that the search is waiting beside.
    waiting: Vec<Vec<CellIndex>>,
}

impl NextMealEstimate {
    /// The sum over the free cells of the moves to get there, for a head that could wait for the
    /// tail to clear its way. It stops counting once that is over `limit`.
    pub(super) fn total_distance(&mut self, sim: &mut Simulation, limit: i64) -> i64 {
        self.reached.clear();
        self.reached.resize(sim.area(), false);
        self.reached.push(true);
        self.waiting.resize(sim.area() + 2, Vec::new());
        self.queue.clear();
        self.queue.push(sim.head());
        let gone = sim.gone();
        let mut unreached = sim.capacity() as i64 - i64::from(sim.length);
        let (mut total, mut taken, mut moves, mut last_wait) = (0, 0, 0, 0);
        while unreached > 0 && total <= limit && (taken < self.queue.len() || moves < last_wait) {
            total += unreached;
            moves += 1;
            let known = self.queue.len();
            for index in taken..known {
                for lane in sim.place(self.queue[index]).exits {
                    if self.reached[usize::from(lane.to)] {
                        continue;
                    }
                    let opens = (sim.entered(lane.to) + 1).max(sim.clash(lane)) - gone;
                    if opens <= moves {
                        self.reached[usize::from(lane.to)] = true;
                        self.queue.push(lane.to);
                    } else {
                        self.waiting[opens as usize].push(lane.to);
                        last_wait = last_wait.max(opens);
                    }
                }
            }
            while let Some(index) = self.waiting.get_mut(moves as usize).and_then(Vec::pop) {
                if !std::mem::replace(&mut self.reached[usize::from(index)], true) {
                    self.queue.push(index);
                }
            }
            taken = known;
            let is_free = |index: &&CellIndex| sim.entered(**index) <= gone;
            unreached -= self.queue[known..].iter().filter(is_free).count() as i64;
        }
        self.waiting[..=last_wait as usize]
            .iter_mut()
            .for_each(Vec::clear);
        sim.effort += taken as u64;
        total
    }
}
