//! What a recorded search says about a step, a cell and its whole run.

use super::{Method, SearchLayer, SortKey};
use crate::rules::Cell;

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
    /// No route can be cheaper than the one on which the two sides have met.
    Joined,
    /// The open set is empty, or the wall follower has been all the way round.
    Exhausted,
}

/// The search as a whole, after one step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct SearchMoment {
    pub(crate) event: SearchEvent,
    /// The cell last taken: at first the start, and once joined the meeting. `None` once exhausted.
    pub(crate) cell: Option<Cell>,
    /// The cells taken so far, a goal apart.
    pub(crate) expanded: usize,
    pub(crate) open: usize,
    /// The best meeting so far of a bidirectional search.
    pub(crate) meeting: Option<BestMeeting>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct BestMeeting {
    pub(crate) cell: Cell,
    /// Of the route through it.
    pub(crate) cost: f64,
    /// Whether this step found it.
    pub(crate) is_new: bool,
}

/// A state that the search has opened.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Scores {
    pub(crate) cell: Cell,
    pub(crate) layer: SearchLayer,
    pub(crate) closed: bool,
    pub(crate) parent: Option<Cell>,
    /// The length of its chain of parents.
    pub(crate) depth: u32,
    pub(crate) opened_at: u32,
    /// The cost of its chain of parents.
    pub(crate) g: f64,
    /// The estimate times the weight.
    pub(crate) h: f64,
    pub(crate) f: f64,
}

impl Scores {
    /// In whole tenths, as it is shown. h takes up the rounding, so that the three add up.
    pub(crate) fn tenths(self, key: SortKey) -> i64 {
        let [f, g] = [self.f, self.g].map(|score| (score * 10.0).round() as i64);
        match key {
            SortKey::F => f,
            SortKey::G => g,
            SortKey::H => f - g,
        }
    }

    /// To one decimal, which a whole number does without.
    pub(crate) fn text(self, key: SortKey) -> String {
        (self.tenths(key) as f64 / 10.0).to_string()
    }

    /// What its cell says: the number that orders the search, and under it the parts of f.
    pub(crate) fn label(self, method: Method) -> [String; 2] {
        match method.key() {
            Some(SortKey::F) => [
                self.text(SortKey::F),
                format!("{}+{}", self.text(SortKey::G), self.text(SortKey::H)),
            ],
            // With no sum to keep to, equal h must look equal.
            Some(SortKey::H) => [
                Self {
                    g: 0.0,
                    f: self.h,
                    ..self
                }
                .text(SortKey::H),
                String::new(),
            ],
            _ => [self.text(SortKey::G), String::new()],
        }
    }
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
    /// The most states that the open set held at once.
    pub(crate) largest_open: usize,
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
