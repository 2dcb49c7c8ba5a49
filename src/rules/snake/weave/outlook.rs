//! How far off the next biscuit will be.

use super::lanes::Spot;
use super::track::Track;

/// The buffers of a breadth-first search from the head, along the lanes.
#[derive(Debug, Default)]
pub(super) struct Outlook {
    reached: Vec<bool>,
    queue: Vec<Spot>,
    /// For each move from now, the cells that open then, and that the search is waiting beside.
    waiting: Vec<Vec<Spot>>,
}

impl Outlook {
    /// The sum over the free cells of the moves to get there, for a head that could wait for the
    /// tail to clear its way. It stops counting once that is over `limit`.
    pub(super) fn total_distance(&mut self, track: &mut Track, limit: i64) -> i64 {
        self.reached.clear();
        self.reached.resize(track.area(), false);
        self.reached.push(true);
        self.waiting.resize(track.area() + 2, Vec::new());
        self.queue.clear();
        self.queue.push(track.head());
        let gone = track.gone();
        let mut unreached = track.area() as i64 - i64::from(track.length);
        let (mut total, mut taken, mut moves, mut last_wait) = (0, 0, 0, 0);
        while unreached > 0 && total <= limit && (taken < self.queue.len() || moves < last_wait) {
            total += unreached;
            moves += 1;
            let known = self.queue.len();
            for index in taken..known {
                for lane in track.place(self.queue[index]).exits {
                    if self.reached[usize::from(lane.to)] {
                        continue;
                    }
                    let opens = (track.entered(lane.to) + 1).max(track.clash(lane)) - gone;
                    if opens <= moves {
                        self.reached[usize::from(lane.to)] = true;
                        self.queue.push(lane.to);
                    } else {
                        self.waiting[opens as usize].push(lane.to);
                        last_wait = last_wait.max(opens);
                    }
                }
            }
            while let Some(spot) = self.waiting.get_mut(moves as usize).and_then(Vec::pop) {
                if !std::mem::replace(&mut self.reached[usize::from(spot)], true) {
                    self.queue.push(spot);
                }
            }
            taken = known;
            let is_free = |spot: &&Spot| track.entered(**spot) <= gone;
            unreached -= self.queue[known..].iter().filter(is_free).count() as i64;
        }
        self.waiting[..=last_wait as usize]
            .iter_mut()
            .for_each(Vec::clear);
        track.effort += taken as u64;
        total
    }
}
