//! The Lab's searches, and the recording of one at work.

mod follower;
mod jump_points;
mod log;
mod moment;
mod pending;
mod recorder;
mod run;
mod setup;

pub(crate) use log::SearchLog;
pub(crate) use moment::{Scores, SearchEvent, SearchOutcome, Tie};
pub(crate) use pending::PendingLog;
pub(crate) use recorder::SearchLayer;
pub(crate) use setup::{Caveat, Estimate, Method, SearchRefusal, Setup, SortKey};

use crate::rules::search::general::STRAIGHT;

/// Costs are kept in tenths of the search's own units, so that a weight rounds nothing.
const TENTHS: u64 = 10;
/// What a straight move onto plain floor costs.
const ONE_MOVE: u64 = TENTHS * STRAIGHT;
