//! Ways from an untidy body back to a tidy one.

use super::dfs::Dfs;
use super::lanes::{CellIndex, SHORTEST_LOOP};
use super::simulation::{MoveTime, Simulation};
use crate::rules::rng::Rng;

/// Moves at the start of an escape that may leave the lanes, to turn round or to cross over.
const LOOSE_MOVES: MoveTime = 4;
/// Loose moves are only worth their wait if the body's fault is this near to its head.
const FRESH_FAULT: MoveTime = 2;
const LONGEST_LEAD: MoveTime = 12;
/// Longer branches are dear to look for, and seldom come in pairs.
const LONGEST_BRANCH: MoveTime = 64;
/// Tries at two branches with no cell in common.
const FORKS: u32 = 3;
/// The most effort of the search for a branch, for each move that it needs.
const EFFORT_PER_MOVE: MoveTime = 6;

/// Cells to walk, and the way back to a tidy body from their end if one is needed.
#[derive(Debug)]
pub(super) struct SafeWalk {
    pub walk: Vec<CellIndex>,
    pub escape: Escape,
}

/// Walks that end with a tidy body: `lead`, and then any of the `branches`.
///
/// With two branches it is sure. The lead can be walked even with a meal on each of its cells, and
/// the branches share no cell, so one of them misses the biscuit wherever that falls.
#[derive(Clone, Debug, Default)]
pub(super) struct Escape {
    lead: Vec<CellIndex>,
    branches: Vec<Vec<CellIndex>>,
}

impl Escape {
    fn single(walk: Vec<CellIndex>) -> Self {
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
    /// The walk is checked on `sim`, because a person may have steered since it was found.
    pub(super) fn follow(&self, sim: &mut Simulation, biscuit: CellIndex) -> Option<SafeWalk> {
        let (walk, escape) =
            if let Some(meal) = self.lead.iter().position(|&index| index == biscuit) {
                let mut rest = self.clone();
                (rest.lead.drain(..=meal).collect(), rest)
            } else {
                let branch = self.branches.iter().find(|way| !way.contains(&biscuit))?;
                ([&self.lead[..], branch].concat(), Self::default())
            };
        let start = sim.now();
        let is_walkable = walk.iter().all(|&index| {
            let is_open = sim.here().neighbours.contains(&index) && sim.is_open(index);
            if is_open {
                sim.advance(index);
            }
            is_open
        });
        let fits = is_walkable && (sim.is_tidy() || sim.head() == biscuit);
        sim.rewind(start);
        fits.then_some(SafeWalk { walk, escape })
    }
}

/// Looks for escapes. Each search leaves the simulation as it found it.
#[derive(Debug, Default)]
pub(super) struct EscapeFinder {
    dfs: Dfs,
    rng: Rng,
    /// The cells that a search must not enter are marked with `ban`.
    banned: Vec<u64>,
    ban: u64,
}

impl EscapeFinder {
    /// An escape that holds wherever the next biscuits fall.
    pub(super) fn sure(&mut self, sim: &mut Simulation) -> Option<Escape> {
        if sim.fault() - sim.gone() > LONGEST_BRANCH {
            return None;
        }
        let (start, length) = (sim.now(), sim.length);
        let is_fresh = sim.fault() + FRESH_FAULT >= start;
        let loose_moves = if is_fresh { LOOSE_MOVES } else { 0 };
        let branches = loop {
            let loose_until = sim.now() + loose_moves;
            let mut ways = sim.here().neighbours.to_vec();
            ways.retain(|&index| may_enter(sim, index, loose_until));
            match ways[..] {
                [only] if sim.now() - start < LONGEST_LEAD => {
                    sim.advance(only);
                    sim.length += 1;
                }
                [] | [_] => break None,
                _ => break (0..FORKS).find_map(|_| self.fork(sim, &ways, loose_until)),
            }
        };
        let lead = sim.walk_since(start);
        sim.rewind(start);
        sim.length = length;
        branches.map(|branches| Escape { lead, branches })
    }

    /// A single walk along the lanes. The next biscuit may fall on it, so the tail must be in
    /// reach too, for the `bfs` pilot to follow.
    pub(super) fn likely(&mut self, sim: &mut Simulation) -> Option<Escape> {
        let walk = self.branch(sim, &[], sim.now())?;
        self.reaches_tail(sim).then(|| Escape::single(walk))
    }

    /// Whether free cells join the head to the tail.
    fn reaches_tail(&mut self, sim: &mut Simulation) -> bool {
        self.lift_bans(sim);
        let mut pending = vec![sim.head()];
        while let Some(from) = pending.pop() {
            sim.effort += 1;
            for index in sim.place(from).neighbours {
                if from != sim.head() && sim.entered(index) == sim.gone() + 1 {
                    return true;
                }
                if sim.is_open(index) && self.banned[usize::from(index)] != self.ban {
                    self.banned[usize::from(index)] = self.ban;
                    pending.push(index);
                }
            }
        }
        false
    }

    fn lift_bans(&mut self, sim: &Simulation) {
        self.banned.resize(sim.area(), 0);
        self.ban += 1;
    }

    /// A single walk that misses the biscuit.
    pub(super) fn around(&mut self, sim: &mut Simulation, biscuit: CellIndex) -> Option<Escape> {
        self.branch(sim, &[biscuit], sim.now() + LOOSE_MOVES)
            .map(Escape::single)
    }

    /// Two branches with no cell in common. The first leaves one of the head's `ways` for the second.
    fn fork(
        &mut self,
        sim: &mut Simulation,
        ways: &[CellIndex],
        loose_until: MoveTime,
    ) -> Option<Vec<Vec<CellIndex>>> {
        let kept = ways[self.rng.below(ways.len() as u32) as usize];
        let first = self.branch(sim, &[kept], loose_until)?;
        let second = self.branch(sim, &first, loose_until)?;
        Some(vec![first, second])
    }

    fn branch(
        &mut self,
        sim: &mut Simulation,
        avoided: &[CellIndex],
        loose_until: MoveTime,
    ) -> Option<Vec<CellIndex>> {
        self.lift_bans(sim);
        for &index in avoided {
            self.banned[usize::from(index)] = self.ban;
        }
        let start = sim.now();
        let moves = sim.fault() - sim.gone() + SHORTEST_LOOP;
        self.dfs.start(sim, (EFFORT_PER_MOVE * moves) as u64);
        while !sim.is_tidy() {
            let mut ways = sim.here().neighbours;
            ways.rotate_left(self.rng.below(4) as usize);
            if sim.now() < loose_until {
                // The moves that add no fault go last, to be tried first.
                ways.sort_by_key(|&index| -sim.fault_of(index).max(sim.fault()));
            }
            for index in ways {
                if may_enter(sim, index, loose_until) && self.banned[usize::from(index)] != self.ban
                {
                    self.dfs.offer(sim, index);
                }
            }
            if !self.dfs.next(sim) {
                return None;
            }
        }
        let walk = sim.walk_since(start);
        sim.rewind(start);
        Some(walk)
    }
}

/// From `loose_until` on, a move must keep to the lanes and not put off the time of tidiness.
#[inline]
fn may_enter(sim: &Simulation, index: CellIndex, loose_until: MoveTime) -> bool {
    let is_lane = || sim.here().exits.iter().any(|lane| lane.to == index);
    sim.is_open(index)
        && (sim.now() < loose_until || is_lane() && sim.fault_of(index) <= sim.fault())
}
