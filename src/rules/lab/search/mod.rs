//! Six searches, and the recording of one at work.

mod follower;
mod log;
mod recorder;
mod run;
mod setup;

pub(crate) use log::{Scores, SearchEvent, SearchLog, SearchMoment, SearchOutcome, Tie};
pub(crate) use setup::{Caveat, Estimate, Method, Setup};

use crate::rules::Cell;
use crate::rules::search::general::STRAIGHT;

/// Costs are kept in tenths of the search's own units, so that a weight rounds nothing.
const TENTHS: u64 = 10;
/// What a straight move onto plain floor costs.
const ONE_MOVE: u64 = TENTHS * STRAIGHT;

/// Is told what a search does, as it does it. `()` ignores everything, at no cost.
trait SearchObserver {
    /// The cell leaves the open set to be expanded. A goal is not reported.
    fn took(&mut self, _cell: Cell) {}

    /// A neighbour of the cell last taken can be reached from it at this cost.
    fn offered(&mut self, _cell: Cell, _cost: u64) {}

    /// The wall follower turns to a cell of its own route, which erases the loop since then.
    fn returned(&mut self, _cell: Cell) {}
}

impl SearchObserver for () {}
