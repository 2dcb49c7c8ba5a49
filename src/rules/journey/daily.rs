//! The daily maze and puzzle, and the streak of days on which one was won.

use std::iter::successors;
use std::ops::RangeInclusive;

use super::Day;
use super::measure::Measure;
use crate::rules::MazeCode;

pub(crate) const SECONDS: RangeInclusive<usize> = 180..=300;

/// The kind of maze for each day from Monday on. Most of each kind take three to five minutes.
pub(crate) const WEEK: [&str; 7] = [
    "wilson-32x20-0-far",
    "kruskal-24x15-0-loops30-biscuits5",
    "wilson-24x15-0-gates2",
    "kruskal-32x20-0-loops45-far-biscuits2-mud25",
    "wilson-21x13-0-loops15-biscuits4-dark",
    "kruskal-22x14-0-loops25-biscuits4-gates2",
    "wilson-17x11-0-loops40-biscuits5-gates3-mud20",
];

/// The kind of puzzle for each day from Monday on.
const PUZZLE_WEEK: [&str; 7] = [
    "wilson-9x7-0-ice",
    "wilson-6x5-0-wolf",
    "wilson-12x8-0-portals2-oneway",
    "wilson-10x8-0-biscuits1-ice",
    "wilson-7x5-0-wolf-portals1",
    "wilson-11x8-0-ice-portals1-oneway",
    "wilson-8x6-0-wolf",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DailyKind {
    Maze,
    Puzzle,
}

impl DailyKind {
    pub(crate) const ALL: [Self; 2] = [Self::Maze, Self::Puzzle];

    /// The same for everyone, and for ever. A puzzle's seed is the date's digits.
    pub(crate) fn code(self, day: Day) -> MazeCode {
        match self {
            Self::Maze => daily(day),
            Self::Puzzle => kind_of(day, PUZZLE_WEEK).with_seed(day.digits()),
        }
    }
}

fn kind_of(day: Day, week: [&str; 7]) -> MazeCode {
    let kind = week[day.weekday()].parse();
    kind.expect("the week's codes are valid")
}

/// The maze of that date.
///
/// Its seed is the date's digits and then the first two that give three to five minutes.
pub(crate) fn daily(day: Day) -> MazeCode {
    let kind = kind_of(day, WEEK);
    let mut seed = day.digits() * 100;
    loop {
        let code = kind.clone().with_seed(seed);
        if SECONDS.contains(&Measure::of(&code).seconds()) {
            return code;
        }
        seed += 1;
    }
}

/// The days won in a row, up to today or, while today is still to be won, up to yesterday.
pub(crate) fn streak(won: impl Fn(Day) -> bool, today: Day) -> u32 {
    let earlier = successors(today.previous(), |day| day.previous());
    u32::from(won(today)) + earlier.take_while(|&day| won(day)).count() as u32
}
