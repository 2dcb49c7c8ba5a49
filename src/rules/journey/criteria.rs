//! What a level must be like. `examples/journey.rs` chooses by this, and the tests check it.

use std::iter::successors;
use std::sync::Arc;

use crate::rules::MazeCode;
use crate::rules::journey::explorer::explore;
use crate::rules::journey::measure::Measure;
use crate::rules::journey::{Day, LEVELS_A_CHAPTER, level, par};

const EXPLORERS: usize = 20;

/// The levels that are no puzzles, each with its index.
pub(crate) fn levels() -> impl Iterator<Item = (usize, MazeCode)> {
    (0..)
        .map_while(level)
        .enumerate()
        .filter(|(_, code)| !code.is_puzzle())
}

pub(crate) fn days_back_from(last: &str) -> impl Iterator<Item = Day> {
    successors(last.parse::<Day>().ok(), |day| day.previous())
}

pub(crate) const fn difficulty(measure: Measure) -> usize {
    3 * measure.decisions + measure.false_depth + 2 * measure.detour
}

/// Whether a maze takes the right time, and its chapter's idea matters in it.
pub(crate) fn is_fit_for(index: usize, code: &MazeCode, measure: Measure) -> bool {
    let most = par(code, measure.best);
    let is_fair = || {
        let maze = Arc::new(code.generate());
        let within = (0..EXPLORERS).filter(|&seed| explore(&maze, seed as u64) <= most);
        4 * within.count() >= 3 * EXPLORERS
    };
    (20..=300).contains(&measure.seconds())
        && match index / LEVELS_A_CHAPTER {
            // Taking the nearest biscuit, or the shortest way, must cost the star.
            1 | 3 => measure.best + measure.detour > most,
            4 => measure.detour > 0 && is_fair(),
            _ => true,
        }
}

/// A level's line in `docs/journey.md`.
pub(crate) fn row(index: usize, code: &MazeCode) -> String {
    let measure = Measure::of(code);
    format!(
        "| {}-{} | `{code}` | {} | {} | {} | {} | {} | {} | {}:{:02} |",
        index / LEVELS_A_CHAPTER + 1,
        index % LEVELS_A_CHAPTER + 1,
        measure.best,
        par(code, measure.best),
        measure.decisions,
        measure.false_depth,
        measure.detour,
        difficulty(measure),
        measure.seconds() / 60,
        measure.seconds() % 60,
    )
}
