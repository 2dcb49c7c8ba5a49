//! A depth-first search over imagined moves.

use super::lanes::{BORDER, Spot};
use super::track::{Time, Track};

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
pub(super) struct Explorer {
    pending: Vec<(Time, Spot)>,
    /// A hash table in which a newer position simply replaces an older one.
    seen: Vec<u64>,
    search: u64,
    start: Time,
    start_fault: Time,
    effort_limit: u64,
}

impl Explorer {
    /// Begins a search from where `track` is, which gives up after `effort`.
    pub(super) fn start(&mut self, track: &Track, effort: u64) {
        let slots = (SLOTS_PER_CELL * track.area())
            .next_power_of_two()
            .min(MOST_SLOTS);
        self.seen.resize(slots, 0);
        self.pending.clear();
        self.search += 1;
        (self.start, self.start_fault) = (track.now(), track.fault());
        self.effort_limit = track.effort + effort;
    }

    /// Offers a move from where `track` is. The last one offered is tried first.
    #[inline]
    pub(super) fn offer(&mut self, track: &Track, spot: Spot) {
        self.pending.push((track.now(), spot));
    }

    /// Moves `track` to the next new position. With none left, it goes back to the start.
    #[inline]
    pub(super) fn next(&mut self, track: &mut Track) -> bool {
        while track.effort < self.effort_limit
            && let Some((time, spot)) = self.pending.pop()
        {
            track.rewind(time);
            track.advance(spot);
            if self.is_new(track) {
                return true;
            }
        }
        track.rewind(self.start);
        false
    }

    #[inline]
    fn is_new(&mut self, track: &Track) -> bool {
        let position = ((track.now() - self.start) as u64) << 18
            | u64::from(track.head()) << 2
            | u64::from(track.touched(BORDER) > self.start) << 1
            | u64::from(track.fault() > self.start_fault.max(track.gone()));
        let hash = position.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 40;
        let slot = hash as usize & (self.seen.len() - 1);
        let key = self.search << 36 | position;
        std::mem::replace(&mut self.seen[slot], key) != key
    }
}
