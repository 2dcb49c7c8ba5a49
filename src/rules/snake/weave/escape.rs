//! Ways from an untidy body back to a tidy one.

use super::explorer::Explorer;
use super::lanes::{SHORTEST_LOOP, Spot};
use super::track::{Time, Track};
use crate::rules::rng::Dice;

/// Moves at the start of an escape that may leave the lanes, to turn round or to cross over.
const LOOSE_MOVES: Time = 4;
/// Loose moves are only worth their wait if the body's fault is this near to its head.
const FRESH_FAULT: Time = 2;
const LONGEST_LEAD: Time = 12;
/// Longer branches are dear to look for, and seldom come in pairs.
const LONGEST_BRANCH: Time = 64;
/// Tries at two branches with no cell in common.
const FORKS: u32 = 3;
/// The most effort of the search for a branch, for each move that it needs.
const EFFORT_PER_MOVE: Time = 6;

/// Cells to walk, and the way back to a tidy body from their end if one is needed.
#[derive(Debug)]
pub(super) struct Route {
    pub walk: Vec<Spot>,
    pub escape: Escape,
}

/// Walks that end with a tidy body: `lead`, and then any of the `branches`.
///
/// With two branches it is sure. The lead can be walked even with a meal on each of its cells, and
/// the branches share no cell, so one of them misses the biscuit wherever that falls.
#[derive(Clone, Debug, Default)]
pub(super) struct Escape {
    lead: Vec<Spot>,
    branches: Vec<Vec<Spot>>,
}

impl Escape {
    fn single(walk: Vec<Spot>) -> Self {
        Self {
            lead: Vec::new(),
            branches: vec![walk],
        }
    }

    pub(super) fn is_sure(&self) -> bool {
        self.branches.len() == 2
    }

    /// The walk to take now that the biscuit is known, and what is left of the escape after it.
    ///
    /// The walk is checked on `track`, because a person may have steered since it was found.
    pub(super) fn follow(&self, track: &mut Track, biscuit: Spot) -> Option<Route> {
        let (walk, escape) = if let Some(meal) = self.lead.iter().position(|&spot| spot == biscuit)
        {
            let mut rest = self.clone();
            (rest.lead.drain(..=meal).collect(), rest)
        } else {
            let branch = self.branches.iter().find(|way| !way.contains(&biscuit))?;
            ([&self.lead[..], branch].concat(), Self::default())
        };
        let start = track.now();
        let is_walkable = walk.iter().all(|&spot| {
            let is_open = track.here().neighbours.contains(&spot) && track.is_open(spot);
            if is_open {
                track.advance(spot);
            }
            is_open
        });
        let fits = is_walkable && (track.is_tidy() || track.head() == biscuit);
        track.rewind(start);
        fits.then_some(Route { walk, escape })
    }
}

/// Looks for escapes. Each search leaves the track as it found it.
#[derive(Debug)]
pub(super) struct EscapeFinder {
    explorer: Explorer,
    dice: Dice,
    /// The cells that a search must not enter are marked with `ban`.
    banned: Vec<u64>,
    ban: u64,
}

impl EscapeFinder {
    pub(super) fn new() -> Self {
        Self {
            explorer: Explorer::default(),
            dice: Dice::new(0),
            banned: Vec::new(),
            ban: 0,
        }
    }

    /// An escape that holds wherever the next biscuits fall.
    pub(super) fn sure(&mut self, track: &mut Track) -> Option<Escape> {
        if track.fault() - track.gone() > LONGEST_BRANCH {
            return None;
        }
        let (start, length) = (track.now(), track.length);
        let is_fresh = track.fault() + FRESH_FAULT >= start;
        let loose_moves = if is_fresh { LOOSE_MOVES } else { 0 };
        let branches = loop {
            let loose_until = track.now() + loose_moves;
            let mut ways = track.here().neighbours.to_vec();
            ways.retain(|&spot| may_enter(track, spot, loose_until));
            match ways[..] {
                [only] if track.now() - start < LONGEST_LEAD => {
                    track.advance(only);
                    track.length += 1;
                }
                [] | [_] => break None,
                _ => break (0..FORKS).find_map(|_| self.fork(track, &ways, loose_until)),
            }
        };
        let lead = track.walk_since(start);
        track.rewind(start);
        track.length = length;
        branches.map(|branches| Escape { lead, branches })
    }

    /// A single walk along the lanes. The next biscuit may fall on it, so the tail must be in
    /// reach too, for the stand-in to follow.
    pub(super) fn likely(&mut self, track: &mut Track) -> Option<Escape> {
        let walk = self.branch(track, &[], track.now())?;
        self.reaches_tail(track).then(|| Escape::single(walk))
    }

    /// Whether free cells join the head to the tail.
    fn reaches_tail(&mut self, track: &mut Track) -> bool {
        self.lift_bans(track);
        let mut pending = vec![track.head()];
        while let Some(from) = pending.pop() {
            track.effort += 1;
            for spot in track.place(from).neighbours {
                if from != track.head() && track.entered(spot) == track.gone() + 1 {
                    return true;
                }
                if track.is_open(spot) && self.banned[usize::from(spot)] != self.ban {
                    self.banned[usize::from(spot)] = self.ban;
                    pending.push(spot);
                }
            }
        }
        false
    }

    fn lift_bans(&mut self, track: &Track) {
        self.banned.resize(track.area(), 0);
        self.ban += 1;
    }

    /// A single walk that misses the biscuit.
    pub(super) fn around(&mut self, track: &mut Track, biscuit: Spot) -> Option<Escape> {
        self.branch(track, &[biscuit], track.now() + LOOSE_MOVES)
            .map(Escape::single)
    }

    /// Two branches with no cell in common. The first leaves one of the head's `ways` for the second.
    fn fork(
        &mut self,
        track: &mut Track,
        ways: &[Spot],
        loose_until: Time,
    ) -> Option<Vec<Vec<Spot>>> {
        let kept = ways[self.dice.below(ways.len() as u32) as usize];
        let first = self.branch(track, &[kept], loose_until)?;
        let second = self.branch(track, &first, loose_until)?;
        Some(vec![first, second])
    }

    fn branch(
        &mut self,
        track: &mut Track,
        avoided: &[Spot],
        loose_until: Time,
    ) -> Option<Vec<Spot>> {
        self.lift_bans(track);
        for &spot in avoided {
            self.banned[usize::from(spot)] = self.ban;
        }
        let start = track.now();
        let moves = track.fault() - track.gone() + SHORTEST_LOOP;
        self.explorer.start(track, (EFFORT_PER_MOVE * moves) as u64);
        while !track.is_tidy() {
            let mut ways = track.here().neighbours;
            ways.rotate_left(self.dice.below(4) as usize);
            if track.now() < loose_until {
                // The moves that add no fault go last, to be tried first.
                ways.sort_by_key(|&spot| -track.fault_of(spot).max(track.fault()));
            }
            for spot in ways {
                if may_enter(track, spot, loose_until) && self.banned[usize::from(spot)] != self.ban
                {
                    self.explorer.offer(track, spot);
                }
            }
            if !self.explorer.next(track) {
                return None;
            }
        }
        let walk = track.walk_since(start);
        track.rewind(start);
        Some(walk)
    }
}

/// From `loose_until` on, a move must keep to the lanes and not put off the time of tidiness.
#[inline]
fn may_enter(track: &Track, spot: Spot, loose_until: Time) -> bool {
    let is_lane = || track.here().exits.iter().any(|lane| lane.to == spot);
    track.is_open(spot)
        && (track.now() < loose_until || is_lane() && track.fault_of(spot) <= track.fault())
}
