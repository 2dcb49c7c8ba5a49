//! A depth-first search over simulated moves.

use super::lanes::{BORDER, CellIndex};
use super::simulation::{MoveTime, Simulation};

/// Slots in the memory of positions, for each cell of the board.
const SLOTS_PER_CELL: usize = 8;
/// Enough for the longest searches, and few enough to stay in the processor's cache.
const MOST_SLOTS: usize = 1 << 14;

/// The moves still to try, and a memory of the positions tried.
///
/// Positions count as the same if the head is on the same cell at the same time, and they agree on
/// whether the walk has touched the border or added a fault. That can miss a walk but never admits
/// a bad one, and it turns an exponential search into a small one.
#[derive(Debug, Default)]
pub(super) struct Dfs {
    pending: Vec<(MoveTime, CellIndex)>,
    /// A hash table in which a newer position simply replaces an older one.
    seen: Vec<u64>,
    search: u64,
    start: MoveTime,
    start_fault: MoveTime,
    effort_limit: u64,
}

impl Dfs {
    /// Begins a search from where `sim` is, which gives up after `effort`.
    pub(super) fn start(&mut self, sim: &Simulation, effort: u64) {
        let slots = (SLOTS_PER_CELL * sim.area())
            .next_power_of_two()
            .min(MOST_SLOTS);
        self.seen.resize(slots, 0);
        self.pending.clear();
        self.search += 1;
        (self.start, self.start_fault) = (sim.now(), sim.fault());
        self.effort_limit = sim.effort + effort;
    }

    /// Offers a move from where `sim` is. The last one offered is tried first.
    #[inline]
    pub(super) fn offer(&mut self, sim: &Simulation, index: CellIndex) {
        self.pending.push((sim.now(), index));
    }

    /// Moves `sim` to the next new position. With none left, it goes back to the start.
    #[inline]
    pub(super) fn next(&mut self, sim: &mut Simulation) -> bool {
        while sim.effort < self.effort_limit
            && let Some((time, index)) = self.pending.pop()
        {
            sim.rewind(time);
            sim.advance(index);
            if self.is_new(sim) {
                return true;
            }
        }
        sim.rewind(self.start);
        false
    }

    #[inline]
    fn is_new(&mut self, sim: &Simulation) -> bool {
        let position = ((sim.now() - self.start) as u64) << 18
            | u64::from(sim.head()) << 2
            | u64::from(sim.touched(BORDER) > self.start) << 1
            | u64::from(sim.fault() > self.start_fault.max(sim.gone()));
        let hash = position.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 40;
        let slot = hash as usize & (self.seen.len() - 1);
        let key = self.search << 36 | position;
        std::mem::replace(&mut self.seen[slot], key) != key
    }
}
