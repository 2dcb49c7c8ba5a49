//! Journey's levels, the daily maze and puzzle, the printed grades, and the measures that they were chosen by.

#[cfg(test)]
mod criteria;
pub(crate) mod daily;
mod day;
pub(crate) mod explorer;
mod grade;
mod levels;
pub(crate) mod measure;
#[cfg(test)]
mod puzzle_criteria;
#[cfg(test)]
mod tests;

pub(crate) use daily::{DailyKind, streak};
pub(crate) use day::Day;
pub(crate) use grade::{Grade, best_like, seconds_on_paper};
pub(crate) use levels::{CHAPTERS, LEVELS, LEVELS_A_CHAPTER, level, levels_of};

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
    near + (code.floor_count() as u64 * crossing * 2 / 300) as usize
}
