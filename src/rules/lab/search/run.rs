//! A search at work, one expansion at a time.
//!
//! `pathfinding` can't pause, so this is not the game's A*. A test holds the two to one order.

use std::cmp::{Ordering, Reverse};
use std::collections::BinaryHeap;
use std::sync::Arc;

use super::follower::WallFollower;
use super::jump_points::Scanner;
use super::recorder::{Meeting, NONE, OpenEntry, Recorder, SearchLayer};
use super::setup::Heuristic;
use super::{Method, ONE_MOVE, Setup, TENTHS};
use crate::rules::play::{PlayState, advance};
use crate::rules::search::general::GeneralSearch;
use crate::rules::{Cell, Maze, Side};

/// How a search ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum SearchEnding {
    /// The state last taken is a goal.
    Reached,
    /// The last meeting of the two sides is on a cheapest route.
    Joined,
    Exhausted,
}

/// The greatest `priority` is taken first.
struct Queued {
    priority: (Reverse<u64>, u64),
    entry: u32,
}

impl Ord for Queued {
    fn cmp(&self, other: &Self) -> Ordering {
        self.priority.cmp(&other.priority)
    }
}

impl PartialOrd for Queued {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Queued {
    fn eq(&self, other: &Self) -> bool {
        self.priority == other.priority
    }
}

impl Eq for Queued {}

pub(super) struct SearchRun {
    pub(super) maze: Arc<Maze>,
    pub(super) setup: Setup,
    pub(super) heuristic: Heuristic,
    pub(super) record: Recorder,
    graph: GeneralSearch,
    /// From the start, and from the goals.
    queues: [BinaryHeap<Queued>; 2],
    follower: WallFollower,
    /// Cells looked at so far, expanded or scanned.
    pub(super) work: usize,
}

impl SearchRun {
    /// The setup must suit the maze.
    pub(super) fn new(maze: Arc<Maze>, setup: Setup) -> Self {
        let mut run = Self {
            setup,
            heuristic: Heuristic::new(&maze, setup),
            record: Recorder::new(maze.grid().size()),
            graph: GeneralSearch::new(maze.grid(), maze.start(), maze.goals(), setup.diagonal),
            queues: Default::default(),
            follower: WallFollower::default(),
            work: 0,
            maze: maze.clone(),
        };
        run.offer(maze.start(), SearchLayer::FromStart, 0, NONE);
        if setup.method == Method::Bidirectional {
            for &goal in maze.goals() {
                run.offer(goal, SearchLayer::FromGoal, 0, NONE);
            }
        }
        run
    }

    /// Takes one state and opens its neighbours, unless the search is over.
    pub(super) fn step(&mut self) -> Option<SearchEnding> {
        self.work += 1;
        let side = match self.next_side() {
            Ok(side) => side,
            Err(ending) => return Some(ending),
        };
        let index = self.queues[side].pop()?.entry;
        let taken = self.record.openings[index as usize];
        self.record.take(index);
        if self.is_goal(&taken) {
            return Some(SearchEnding::Reached);
        }
        match self.setup.method {
            Method::WallFollower => self.follow_wall(index, &taken),
            Method::JumpPoint => self.jump(index, &taken),
            _ if self.maze.items().is_empty() => self.open_neighbours(index, &taken),
            _ => self.open_states(index, &taken),
        }
        None
    }

    /// The queue to take from.
    fn next_side(&mut self) -> Result<usize, SearchEnding> {
        let [forward, backward] = [0, 1].map(|side| self.first_g(side));
        if self.setup.method != Method::Bidirectional {
            return forward.map(|_| 0).ok_or(SearchEnding::Exhausted);
        }
        // The first meeting need not be the cheapest. Any route not yet found passes an open cell
        // of each side, and so costs at least the sum of their lowest g.
        let best = self.record.meetings.last().map(|meeting| meeting.cost);
        match (forward, backward) {
            (Some(forward), Some(backward))
                if best.is_none_or(|best| forward + backward < best) =>
            {
                Ok(usize::from(backward < forward))
            }
            _ => Err(best.map_or(SearchEnding::Exhausted, |_| SearchEnding::Joined)),
        }
    }

    /// The g of a queue's first entry, once those that were replaced are dropped.
    fn first_g(&mut self, side: usize) -> Option<u64> {
        loop {
            let first = self.record.opening(self.queues[side].peek()?.entry)?;
            if first.is_waiting() {
                return Some(first.g);
            }
            self.queues[side].pop();
        }
    }

    fn is_goal(&self, entry: &OpenEntry) -> bool {
        self.setup.method != Method::Bidirectional
            && self.graph.is_goal(entry.cell)
            && self.play_state(entry).biscuits_left(&self.maze) == 0
    }

    fn play_state(&self, entry: &OpenEntry) -> PlayState {
        let mut state = PlayState::start(&self.maze).moved_to(entry.cell);
        if let SearchLayer::Holding(inventory) = entry.layer {
            state.inventory = inventory;
        }
        state
    }

    fn open_neighbours(&mut self, index: u32, from: &OpenEntry) {
        let maze = self.maze.clone();
        let grid = maze.grid();
        for (next, mut cost) in self.graph.successors(grid, from.cell) {
            if from.layer == SearchLayer::FromGoal {
                // The lamb would make this move the other way, and pay for the cell in hand.
                cost =
                    cost / u64::from(grid.cost(next).get()) * u64::from(grid.cost(from.cell).get());
            }
            self.offer(next, from.layer, from.g + cost * TENTHS, index);
        }
    }

    fn open_states(&mut self, index: u32, from: &OpenEntry) {
        let state = self.play_state(from);
        for side in Side::each(self.maze.grid().exits(from.cell)) {
            if let Ok(step) = advance(&self.maze, state, side.into()) {
                let layer = if step.collected() {
                    SearchLayer::Holding(step.to.inventory)
                } else {
                    from.layer
                };
                self.offer(
                    step.to.at,
                    layer,
                    from.g + u64::from(step.cost) * ONE_MOVE,
                    index,
                );
            }
        }
    }

    fn jump(&mut self, index: u32, from: &OpenEntry) {
        let parent = self.record.opening(from.parent).map(|parent| parent.cell);
        let mut scanned = 0;
        let scanner = Scanner::new(self.maze.grid(), &self.graph, self.setup.diagonal);
        let found = scanner.jump_points(from.cell, parent, &mut |_, length| scanned += length);
        self.work += scanned;
        for (next, cost) in found {
            self.offer(next, from.layer, from.g + cost * TENTHS, index);
        }
    }

    fn follow_wall(&mut self, index: u32, from: &OpenEntry) {
        let grid = self.maze.grid();
        let Some((next, is_on_route)) = self.follower.step_from(grid, from.cell) else {
            return;
        };
        let (g, parent) = match self.record.opening(self.record.latest(next, from.layer)) {
            // Going back to a cell of its own route erases the loop since then.
            Some(before) if is_on_route => (before.g, before.parent),
            _ => (from.g + ONE_MOVE * u64::from(grid.cost(next).get()), index),
        };
        self.open(next, from.layer, g, parent);
    }

    /// Opens a state that is new or, for a search that counts costs, still open at a higher g.
    ///
    /// A closed state is never opened again. That matters only if the estimate is too high, and
    /// then it keeps the search from going over the same cells again and again.
    fn offer(&mut self, cell: Cell, layer: SearchLayer, g: u64, parent: u32) {
        let counts_costs = !matches!(
            self.setup.method,
            Method::BreadthFirst | Method::DepthFirst | Method::Greedy
        );
        let old = self.record.opening(self.record.latest(cell, layer));
        if old.is_none_or(|old| counts_costs && old.is_waiting() && g < old.g) {
            self.open(cell, layer, g, parent);
        }
    }

    fn open(&mut self, cell: Cell, layer: SearchLayer, g: u64, parent: u32) {
        let entry = self.record.open(cell, layer, g, parent);
        let (oldest, newest) = (u64::from(entry), u64::from(!entry));
        let (rank, tie_break) = match self.setup.method {
            Method::BreadthFirst | Method::WallFollower => (oldest, 0),
            Method::DepthFirst => (newest, 0),
            Method::Greedy => (self.heuristic.h(cell), newest),
            _ => (g + self.heuristic.h(cell), g),
        };
        let priority = (Reverse(rank), tie_break);
        self.queues[usize::from(layer == SearchLayer::FromGoal)].push(Queued { priority, entry });
        if self.setup.method == Method::Bidirectional {
            self.note_meeting(cell);
        }
    }

    fn note_meeting(&mut self, cell: Cell) {
        let record = &mut self.record;
        let entries =
            [SearchLayer::FromStart, SearchLayer::FromGoal].map(|side| record.latest(cell, side));
        if let [Some(forward), Some(backward)] = entries.map(|entry| record.opening(entry)) {
            let (cost, step) = (forward.g + backward.g, record.step());
            if record.meetings.last().is_none_or(|best| cost < best.cost) {
                record.meetings.push(Meeting {
                    step,
                    entries,
                    cost,
                });
            }
        }
    }
}
