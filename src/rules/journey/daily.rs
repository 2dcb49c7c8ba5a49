//! The daily maze, and the streak of days on which it was won.

use std::iter::successors;
use std::ops::RangeInclusive;

use super::Day;
use super::measure::Measure;
use crate::rules::MazeCode;

pub(super) const SECONDS: RangeInclusive<usize> = 180..=300;

/// The kind of maze for each day from Monday on. Most of each kind take three to five minutes.
pub(super) const WEEK: [&str; 7] = [
    "wilson-32x20-0-far",
    "kruskal-24x15-0-loops30-biscuits5",
    "wilson-24x15-0-gates2",
    "kruskal-32x20-0-loops45-far-biscuits2-mud25",
    "wilson-21x13-0-loops15-biscuits4-dark",
    "kruskal-22x14-0-loops25-biscuits4-gates2",
    "wilson-17x11-0-loops40-biscuits5-gates3-mud20",
];

/// The maze of that date: the same for everyone, and for ever.
///
/// Its seed is the date's digits and then the first two that give three to five minutes.
pub(crate) fn daily(day: Day) -> MazeCode {
    let kind: MazeCode = WEEK[day.weekday()]
        .parse()
        .expect("the week's codes are valid");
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
