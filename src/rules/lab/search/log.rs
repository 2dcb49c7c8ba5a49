//! A finished search, which can be asked about any of its steps in any order.

use std::iter;

use super::recorder::{Opening, Recorder, Turn};
use super::setup::Aim;
use super::{ONE_MOVE, Setup, Watcher};
use crate::rules::lab::at_most_all;
use crate::rules::{Cell, Maze};

/// What a step does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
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
pub(crate) struct Moment {
    pub(crate) event: Event,
    /// The cell last taken, or at first the start. `None` once exhausted.
    pub(crate) cell: Option<Cell>,
    /// The cells taken so far, a goal apart.
    pub(crate) expanded: usize,
    pub(crate) open: usize,
}

/// What the search knows about a cell that it has seen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Known {
    pub(crate) closed: bool,
    /// The cost of its chain of parents.
    pub(crate) g: f64,
    /// The estimate times the weight.
    pub(crate) h: f64,
    pub(crate) f: f64,
}

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Outcome {
    /// The moves and the cost of the route that it found.
    pub(crate) route: Option<(usize, f64)>,
    /// The cost of a cheapest route. `None` if no route exists.
    pub(crate) shortest_cost: Option<f64>,
    pub(crate) expanded: usize,
}

impl Outcome {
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
    aim: Aim,
    outcome: Outcome,
}

impl SearchLog {
    /// Runs the search to its end. Time and memory grow with the maze, so check that it
    /// [`fits`](crate::rules::lab::fits).
    pub(crate) fn record(maze: &Maze, setup: Setup) -> Self {
        let mut record = Recorder::new(maze.grid().size(), maze.start());
        let solution = setup.run_watched(maze, &mut record);
        let route = solution.route();
        if let Some(route) = route {
            record.took(route.cells()[route.steps()]);
        }
        Self {
            record,
            aim: Aim::new(maze, setup),
            outcome: Outcome {
                route: route.map(|route| (route.steps(), route.cost())),
                shortest_cost: setup.shortest_cost(maze, &solution),
                expanded: solution.expanded(),
            },
        }
    }

    pub(crate) const fn outcome(&self) -> Outcome {
        self.outcome
    }

    pub(crate) const fn last_step(&self) -> usize {
        2 * self.outcome.expanded + 1
    }

    pub(crate) fn moment(&self, step: usize) -> Moment {
        let step = step.min(self.last_step());
        let (event, open) = match self.turn(step) {
            None if step == 0 => (Event::Begun, 1),
            None => (Event::Exhausted, 0),
            Some(turn) if step == self.last_step() => (Event::Reached, turn.open),
            Some(turn) if step % 2 == 1 => (Event::Took, turn.open),
            Some(turn) => {
                let Turn { new, improved, .. } = turn;
                let open = turn.open + u32::from(new + turn.reopened);
                (Event::Opened { new, improved }, open)
            }
        };
        Moment {
            event,
            cell: self.current(step).map(|opening| opening.cell),
            expanded: step.div_ceil(2).min(self.outcome.expanded),
            open: open as usize,
        }
    }

    /// `None` for a cell that has not been opened by then.
    pub(crate) fn known(&self, step: usize, cell: Cell) -> Option<Known> {
        let (record, step) = (&self.record, step.min(self.last_step()) as u32);
        if !record.size.contains(cell) {
            return None;
        }
        // A cell is opened at most once from each neighbour.
        let mut opening = record.opening(record.latest[record.size.index(cell)])?;
        while opening.opened_at > step {
            opening = record.opening(opening.earlier)?;
        }
        let in_moves = |cost: u64| cost as f64 / ONE_MOVE as f64;
        let h = self.aim.h(cell);
        Some(Known {
            closed: opening.taken_at <= step,
            g: in_moves(opening.g),
            h: in_moves(h),
            f: in_moves(opening.g + h),
        })
    }

    /// Every cell whose [`Self::known`] may differ between two steps, given in either order.
    ///
    /// A cell may come twice, but there are never more items than the maze has cells.
    pub(crate) fn changed(&self, from: usize, to: usize) -> impl Iterator<Item = Cell> {
        let Recorder {
            openings, turns, ..
        } = &self.record;
        let steps = [from.min(to), from.max(to)];
        let [first, end] = steps.map(|step| step.div_ceil(2).min(turns.len()));
        let taken = turns[first..end].iter();
        let [first, end] =
            steps.map(|step| openings.partition_point(|each| each.opened_at as usize <= step));
        let opened = openings[first..end].iter();
        let count = taken.len() + opened.len();
        let both = opened.chain(taken.map(|turn| &openings[turn.opening as usize]));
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

    fn turn(&self, step: usize) -> Option<Turn> {
        self.record.turns.get(step.checked_sub(1)? / 2).copied()
    }

    fn current(&self, step: usize) -> Option<&Opening> {
        let index = if step == 0 {
            0
        } else {
            self.turn(step)?.opening
        };
        self.record.opening(index)
    }
}
