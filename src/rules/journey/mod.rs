//! Journey's levels, the daily maze, and the measure that both were chosen by.

#[cfg(test)]
mod choose;
mod daily;
mod day;
mod explorer;
mod levels;
mod measure;
#[cfg(test)]
mod tests;

pub(crate) use daily::{daily, streak};
pub(crate) use day::Day;
pub(crate) use levels::{CHAPTERS, LEVELS_A_CHAPTER, level};

use super::MazeCode;

/// The most that a run may cost and still count as near the optimum.
///
/// That is a tenth more, and at least one wrong step there and back. In the dark nobody can know
/// the way, so there is also enough to cross two thirds of the cells, which most explorers of
/// `docs/journey.md` keep within.
pub(crate) fn par(code: &MazeCode, best_cost: usize) -> usize {
    let near = best_cost + best_cost.div_ceil(10).max(2);
    if !code.is_dark() {
        return near;
    }
    // A hundred cells cost this much to cross.
    let crossing = 100 + u64::from(code.mud()) * (super::MUD_COST as u64 - 1);
    near + (code.size().area() as u64 * crossing * 2 / 300) as usize
}
