//! A finished search, which can be asked about any of its steps in any order.

use std::cmp::Reverse;
use std::sync::Arc;

use super::jump_points::{Scanner, line};
use super::moment::{BestMeeting, Scores, SearchEvent, SearchMoment, SearchOutcome, Tie};
use super::recorder::{Expansion, Meeting, OpenEntry, Recorder};
use super::run::{SearchEnding, SearchRun};
use super::setup::Heuristic;
use super::{Method, ONE_MOVE, Setup, SortKey};
use crate::rules::lab::at_most_all;
use crate::rules::search::general::GeneralSearch;
use crate::rules::{Cell, Maze, Solution};

/// A recording of a search. A step past the last counts as the last.
#[derive(Clone)]
pub(crate) struct SearchLog {
    maze: Arc<Maze>,
    setup: Setup,
    record: Recorder,
    heuristic: Heuristic,
    ending: SearchEnding,
    outcome: SearchOutcome,
}

fn in_moves(cost: u64) -> f64 {
    cost as f64 / ONE_MOVE as f64
}

impl SearchLog {
    /// Its route counts as a cheapest one until [`Self::with_shortest_cost`] says otherwise.
    pub(super) fn new(run: SearchRun, ending: SearchEnding) -> Self {
        let sizes = run.record.expansions.iter().map(Expansion::open_after);
        let outcome = SearchOutcome {
            route: None,
            shortest_cost: None,
            expanded: run.record.expansions.len() - usize::from(ending == SearchEnding::Reached),
            largest_open: sizes.fold(run.record.first_open, u32::max) as usize,
        };
        let mut log = Self {
            maze: run.maze,
            setup: run.setup,
            record: run.record,
            heuristic: run.heuristic,
            ending,
            outcome,
        };
        let route = log
            .solution()
            .route()
            .map(|route| (route.steps(), route.cost()));
        log.outcome.route = route;
        log.with_shortest_cost(route.map(|(_, cost)| cost))
    }

    pub(super) const fn with_shortest_cost(mut self, cost: Option<f64>) -> Self {
        self.outcome.shortest_cost = cost;
        self
    }

    pub(crate) const fn maze(&self) -> &Arc<Maze> {
        &self.maze
    }

    /// As it was run: see [`Setup::on`].
    pub(crate) const fn setup(&self) -> Setup {
        self.setup
    }

    pub(crate) const fn outcome(&self) -> SearchOutcome {
        self.outcome
    }

    /// Its route need not be a cheapest one: see [`Setup::caveat`].
    pub(crate) fn solution(&self) -> Solution {
        let route = (self.ending != SearchEnding::Exhausted).then(|| self.chain(self.last_step()));
        Solution::along(self.maze.grid(), route, self.outcome.expanded)
    }

    pub(crate) const fn last_step(&self) -> usize {
        2 * self.outcome.expanded + 1
    }

    /// How many states are taken, with a goal.
    pub(crate) const fn takes(&self) -> usize {
        self.record.expansions.len()
    }

    pub(crate) fn moment(&self, step: usize) -> SearchMoment {
        let step = step.min(self.last_step());
        let (event, open) = match self.expansion(step) {
            None if step == 0 => (SearchEvent::Begun, self.record.first_open),
            None if self.ending == SearchEnding::Joined => {
                (SearchEvent::Joined, self.record.open_count())
            }
            None => (SearchEvent::Exhausted, self.record.open_count()),
            Some(expansion) if step == self.last_step() => (SearchEvent::Reached, expansion.open),
            Some(expansion) if step % 2 == 1 => (SearchEvent::Took, expansion.open),
            Some(expansion) => {
                let Expansion { new, improved, .. } = expansion;
                let event = SearchEvent::Opened { new, improved };
                (event, expansion.open_after())
            }
        };
        SearchMoment {
            event,
            cell: self.in_hand(step).map(|scores| scores.cell),
            expanded: step.div_ceil(2).min(self.outcome.expanded),
            open: open as usize,
            meeting: self.meeting(step).map(|meeting| BestMeeting {
                cell: self.record.openings[meeting.entries[0] as usize].cell,
                cost: in_moves(meeting.cost),
                is_new: meeting.step as usize == step,
            }),
        }
    }

    /// The state of [`SearchMoment::cell`].
    pub(crate) fn in_hand(&self, step: usize) -> Option<Scores> {
        let step = step.min(self.last_step());
        Some(self.scores_of(self.record.opening(self.current(step)?)?, step))
    }

    /// The state before that on its chain.
    pub(crate) fn parent_of(&self, step: usize) -> Option<Scores> {
        Some(self.scores_of(self.record.way_back(self.current(step)?).nth(1)?, step))
    }

    /// `None` for a cell that has not been opened by then. Of several states on one cell, it is
    /// the open one that comes first or else the one last closed.
    pub(crate) fn scores(&self, step: usize, cell: Cell) -> Option<Scores> {
        let step = step.min(self.last_step());
        let place = |entry: &OpenEntry| {
            if entry.taken_at as usize <= step {
                Err(Reverse(entry.taken_at))
            } else {
                Ok(self.rank(self.scores_of(entry, step)))
            }
        };
        let entries = self.record.entries_at(step as u32, cell);
        let shown = entries.min_by(|one, other| place(one).cmp(&place(other)))?;
        Some(self.scores_of(shown, step))
    }

    /// In the order of their opening.
    pub(crate) fn open_set(&self, step: usize) -> impl Iterator<Item = Scores> {
        let step = step.min(self.last_step());
        self.open_entries(step)
            .map(move |entry| self.scores_of(entry, step))
    }

    /// Whether a cell has room for its numbers, with nothing standing on it.
    pub(crate) fn is_bare(&self, cell: Cell) -> bool {
        let maze = &self.maze;
        cell != maze.start()
            && !maze.goals().contains(&cell)
            && maze.items().iter().all(|item| item.cell != cell)
    }

    /// The states that an even step opens.
    pub(crate) fn opened_in(&self, step: usize) -> impl Iterator<Item = Scores> {
        let first = self
            .record
            .openings
            .partition_point(|it| (it.opened_at as usize) < step);
        let entries = self.record.openings[first..].iter();
        entries
            .take_while(move |it| it.opened_at as usize == step)
            .map(move |it| self.scores_of(it, step))
    }

    /// Lower comes first. States of one rank look alike to someone who follows the search's rule.
    pub(crate) fn rank(&self, scores: Scores) -> i64 {
        match self.setup.method.key() {
            Some(SortKey::H) => (scores.h * 10.0).round() as i64,
            Some(key) => scores.tenths(key),
            None if self.setup.method == Method::BreadthFirst => scores.depth.into(),
            None => -i64::from(scores.opened_at),
        }
    }

    /// The open states that ranked exactly as high as the one that `step` takes, if there were others.
    pub(crate) fn tie(&self, step: usize) -> Option<Tie> {
        let key = self.setup.method.key()?;
        let rank = |entry: &OpenEntry| {
            self.heuristic.h(entry.cell) + u64::from(key != SortKey::H) * entry.g
        };
        let taken = self.expansion(step).filter(|_| step % 2 == 1)?;
        let taken = self.record.opening(taken.opening)?;
        let (best, mut tie) = (rank(taken), Tie::default());
        for entry in self
            .open_entries(step - 1)
            .filter(|entry| rank(entry) == best)
        {
            tie.cells += 1;
            tie.with_same_g += usize::from(entry.g == taken.g);
        }
        (tie.cells > 1).then_some(tie)
    }

    /// Every cell whose [`Self::scores`] may differ between two steps, given in either order.
    ///
    /// A cell may come twice, but there are never more items than the maze has cells.
    pub(crate) fn changed(&self, from: usize, to: usize) -> impl Iterator<Item = Cell> {
        let (openings, expansions) = (&self.record.openings, &self.record.expansions);
        let steps = [from.min(to), from.max(to)];
        let [first, end] = steps.map(|step| step.div_ceil(2).min(expansions.len()));
        let taken = expansions[first..end].iter();
        let [first, end] =
            steps.map(|step| openings.partition_point(|each| each.opened_at as usize <= step));
        let opened = openings[first..end].iter();
        let count = taken.len() + opened.len();
        let both = opened.chain(taken.map(|expansion| &openings[expansion.opening as usize]));
        at_most_all(self.record.size, count, both.map(|opening| opening.cell))
    }

    /// The way to the moment's cell from where its side began, with the cells that are jumped over.
    /// Once joined it is the whole route, and once exhausted it is empty.
    pub(crate) fn chain(&self, step: usize) -> Vec<Cell> {
        let step = step.min(self.last_step());
        let cells = |entry| self.record.way_back(entry).map(|entry| entry.cell);
        let mut chain: Vec<_> = self.current(step).into_iter().flat_map(cells).collect();
        chain.reverse();
        if let Some(meeting) = self.meeting(step).filter(|_| step == self.last_step()) {
            chain.extend(cells(meeting.entries[1]).skip(1));
        }
        if self.setup.method != Method::JumpPoint {
            return chain;
        }
        let jumps = chain.windows(2).flat_map(|pair| line(pair[0], pair[1]));
        chain.first().copied().into_iter().chain(jumps).collect()
    }

    /// The ends of each scan that jump-point search makes in a step, and how many cells they cover.
    pub(crate) fn scans(&self, step: usize) -> (Vec<[Cell; 2]>, usize) {
        let (mut scans, mut cells) = (Vec::new(), 0);
        if self.setup.method == Method::JumpPoint
            && matches!(self.moment(step).event, SearchEvent::Opened { .. })
            && let Some(from) = self.in_hand(step)
        {
            let grid = self.maze.grid();
            let graph = GeneralSearch::new(grid, from.cell, self.maze.goals(), self.setup.diagonal);
            Scanner::new(grid, &graph, self.setup.diagonal).jump_points(
                from.cell,
                from.parent,
                &mut |ends, length| {
                    scans.push(ends);
                    cells += length;
                },
            );
        }
        (scans, cells)
    }

    fn scores_of(&self, entry: &OpenEntry, step: usize) -> Scores {
        let h = self.heuristic.h(entry.cell);
        Scores {
            cell: entry.cell,
            layer: entry.layer,
            closed: entry.taken_at as usize <= step,
            parent: self.record.opening(entry.parent).map(|parent| parent.cell),
            depth: entry.depth,
            opened_at: entry.opened_at,
            g: in_moves(entry.g),
            h: in_moves(h),
            f: in_moves(entry.g + h),
        }
    }

    fn open_entries(&self, step: usize) -> impl Iterator<Item = &OpenEntry> {
        let (step, entries) = (step as u32, self.record.openings.iter());
        entries
            .take_while(move |it| it.opened_at <= step)
            .filter(move |it| it.is_open_at(step))
    }

    fn meeting(&self, step: usize) -> Option<&Meeting> {
        self.record
            .meetings
            .iter()
            .rfind(|meeting| meeting.step as usize <= step)
    }

    fn expansion(&self, step: usize) -> Option<Expansion> {
        let index = step.checked_sub(1)? / 2;
        self.record.expansions.get(index).copied()
    }

    fn current(&self, step: usize) -> Option<u32> {
        match self.expansion(step) {
            Some(expansion) => Some(expansion.opening),
            None if step == 0 => Some(0),
            None => Some(self.meeting(step)?.entries[0]),
        }
    }
}
