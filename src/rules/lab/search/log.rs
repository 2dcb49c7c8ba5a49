//! A finished search, which can be asked about any of its steps in any order.

use std::iter;

use super::recorder::{Expansion, OpenEntry, Recorder};
use super::setup::Heuristic;
use super::{Method, ONE_MOVE, SearchObserver, Setup};
use crate::rules::lab::at_most_all;
use crate::rules::{Cell, Maze};

/// What a step does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SearchEvent {
    /// The start is put in the open set.
    Begun,
    /// A cell moves from the open set to the closed set.
    Took,
    /// Its neighbours are opened: `new` for the first time, `improved` again with a lower g.
    ///
    /// The wall follower opens the one cell that it will step on, and `new` is 0 if it has been
    /// there before.
    Opened { new: u8, improved: u8 },
    /// The cell taken is a goal.
    Reached,
    /// The open set is empty, or the wall follower has been all the way round.
    Exhausted,
}

/// The search as a whole, after one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SearchMoment {
    pub(crate) event: SearchEvent,
    /// The cell last taken, or at first the start. `None` once exhausted.
    pub(crate) cell: Option<Cell>,
    /// The cells taken so far, a goal apart.
    pub(crate) expanded: usize,
    pub(crate) open: usize,
}

/// The state of a cell that the search has opened.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Scores {
    pub(crate) closed: bool,
    /// The cost of its chain of parents.
    pub(crate) g: f64,
    /// The estimate times the weight.
    pub(crate) h: f64,
    pub(crate) f: f64,
}

/// Open cells of equal f, or for greedy search of equal h. Both counts include the one taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tie {
    pub(crate) cells: usize,
    pub(crate) with_same_g: usize,
}

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct SearchOutcome {
    /// The moves and the cost of the route that it found.
    pub(crate) route: Option<(usize, f64)>,
    /// The cost of a cheapest route. `None` if no route exists.
    pub(crate) shortest_cost: Option<f64>,
    pub(crate) expanded: usize,
}

impl SearchOutcome {
    /// Whether it found no route though one exists. Only the wall follower does that.
    pub(crate) const fn gave_up(self) -> bool {
        self.route.is_none() && self.shortest_cost.is_some()
    }

    /// How much more its route costs than a cheapest one. `None` unless it costs more.
    pub(crate) fn excess(self) -> Option<f64> {
        Some(self.route?.1 - self.shortest_cost?).filter(|&excess| excess > 0.0)
    }
}

/// A recording of a search. A step past the last counts as the last.
#[derive(Clone)]
pub(crate) struct SearchLog {
    record: Recorder,
    method: Method,
    heuristic: Heuristic,
    outcome: SearchOutcome,
}

impl SearchLog {
    /// Runs the search to its end. Time and memory grow with the maze, so check that it
    /// [`fits`](crate::rules::lab::fits).
    pub(crate) fn record(maze: &Maze, setup: Setup) -> Self {
        let mut record = Recorder::new(maze.grid().size(), maze.start());
        let solution = setup.run_observed(maze, &mut record);
        let route = solution.route();
        if let Some(route) = route {
            record.took(route.cells()[route.steps()]);
        }
        Self {
            record,
            method: setup.method,
            heuristic: Heuristic::new(maze, setup),
            outcome: SearchOutcome {
                route: route.map(|route| (route.steps(), route.cost())),
                shortest_cost: setup.shortest_cost(maze, &solution),
                expanded: solution.expanded(),
            },
        }
    }

    pub(crate) const fn outcome(&self) -> SearchOutcome {
        self.outcome
    }

    pub(crate) const fn last_step(&self) -> usize {
        2 * self.outcome.expanded + 1
    }

    pub(crate) fn moment(&self, step: usize) -> SearchMoment {
        let step = step.min(self.last_step());
        let (event, open) = match self.expansion(step) {
            None if step == 0 => (SearchEvent::Begun, 1),
            None => (SearchEvent::Exhausted, 0),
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
            cell: self.current(step).map(|opening| opening.cell),
            expanded: step.div_ceil(2).min(self.outcome.expanded),
            open: open as usize,
        }
    }

    /// `None` for a cell that has not been opened by then.
    pub(crate) fn scores(&self, step: usize, cell: Cell) -> Option<Scores> {
        let step = step.min(self.last_step()) as u32;
        let opening = self.opening_at(step, cell)?;
        let in_moves = |cost: u64| cost as f64 / ONE_MOVE as f64;
        let h = self.heuristic.h(cell);
        Some(Scores {
            closed: opening.taken_at <= step,
            g: in_moves(opening.g),
            h: in_moves(h),
            f: in_moves(opening.g + h),
        })
    }

    /// The open cells that ranked as high as the one that `step` takes, if there were others.
    pub(crate) fn tie(&self, step: usize) -> Option<Tie> {
        let rank = |entry: &OpenEntry| match self.method {
            Method::AStar | Method::Dijkstra => Some(entry.g + self.heuristic.h(entry.cell)),
            Method::Greedy => Some(self.heuristic.h(entry.cell)),
            _ => None,
        };
        let taken = self.current(step).filter(|_| step % 2 == 1)?;
        let (best, before) = (Some(rank(taken)?), step as u32 - 1);
        let mut tie = Tie::default();
        let entries = self.record.openings.iter();
        for entry in entries.take_while(|entry| entry.opened_at <= before) {
            let is_latest = |latest: &OpenEntry| std::ptr::eq(latest, entry);
            if entry.taken_at > before
                && rank(entry) == best
                && self.opening_at(before, entry.cell).is_some_and(is_latest)
            {
                tie.cells += 1;
                tie.with_same_g += usize::from(entry.g == taken.g);
            }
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

    /// The way from the start to the moment's cell, both included. Empty once exhausted.
    pub(crate) fn chain(&self, step: usize) -> Vec<Cell> {
        let current = self.current(step.min(self.last_step()));
        let way_back = iter::successors(current, |opening| self.record.opening(opening.parent));
        let mut cells: Vec<_> = way_back.map(|opening| opening.cell).collect();
        cells.reverse();
        cells
    }

    fn opening_at(&self, step: u32, cell: Cell) -> Option<&OpenEntry> {
        let record = &self.record;
        if !record.size.contains(cell) {
            return None;
        }
        // A cell is opened at most once from each neighbour.
        let mut opening = record.opening(record.latest[record.size.index(cell)])?;
        while opening.opened_at > step {
            opening = record.opening(opening.earlier)?;
        }
        Some(opening)
    }

    fn expansion(&self, step: usize) -> Option<Expansion> {
        let index = step.checked_sub(1)? / 2;
        self.record.expansions.get(index).copied()
    }

    fn current(&self, step: usize) -> Option<&OpenEntry> {
        let index = if step == 0 {
            0
        } else {
            self.expansion(step)?.opening
        };
        self.record.opening(index)
    }
}
