//! The levels, the daily maze and the calendar.

use std::collections::BTreeSet;
use std::iter::successors;
use std::sync::Arc;

use super::explorer::explore;
use super::measure::Measure;
use super::{CHAPTERS, Day, LEVELS_A_CHAPTER, daily, level, par, streak};
use crate::rules::play::Walk;
use crate::rules::{Ideas, MazeCode};

const EXPLORERS: usize = 20;

pub(super) fn levels() -> impl Iterator<Item = MazeCode> {
    (0..CHAPTERS * LEVELS_A_CHAPTER).map(|index| level(index).unwrap())
}

pub(super) fn days_back_from(last: &str) -> impl Iterator<Item = Day> {
    successors(Some(day(last)), |day| day.previous())
}

fn day(text: &str) -> Day {
    text.parse().unwrap()
}

pub(super) const fn difficulty(measure: Measure) -> usize {
    3 * measure.decisions + measure.false_depth + 2 * measure.detour
}

/// Whether a maze takes the right time, and its chapter's idea matters in it.
pub(super) fn is_fit_for(index: usize, code: &MazeCode, measure: Measure) -> bool {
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
pub(super) fn row(index: usize, code: &MazeCode) -> String {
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

fn play_to_the_end(code: &MazeCode) {
    let mut walk = Walk::new(Arc::new(code.generate()));
    let solution = walk.search().unwrap().finish(walk.maze().grid());
    for &cell in &solution.route().unwrap().cells()[1..] {
        assert_eq!(walk.step(walk.at().direction_to(cell).unwrap()), Some(cell));
    }
    assert!(walk.is_home(), "{code}");
    assert_eq!(walk.cost(), Measure::of(code).best, "{code}");
}

#[test]
fn every_level_can_be_played_to_its_end() {
    levels().for_each(|code| play_to_the_end(&code));
    assert_eq!(level(CHAPTERS * LEVELS_A_CHAPTER), None);
}

#[test]
fn every_level_suits_its_place_and_is_as_the_manual_says() {
    let manual = include_str!("../../../docs/journey.md");
    for (index, code) in levels().enumerate() {
        assert!(is_fit_for(index, &code, Measure::of(&code)), "{code}");
        assert!(code.size().width <= 24 && code.size().height <= code.size().width.min(14));
        assert!(manual.contains(&row(index, &code)), "{}", row(index, &code));
    }
}

#[test]
fn a_chapter_starts_with_its_idea_alone_and_gets_harder() {
    let has = |ideas: Ideas| {
        [
            ideas.biscuits > 0,
            ideas.gates > 0,
            ideas.mud > 0,
            ideas.dark,
        ]
    };
    let levels: Vec<_> = levels().collect();
    for (chapter, codes) in levels.chunks(LEVELS_A_CHAPTER).enumerate() {
        assert_eq!(
            has(codes[0].ideas()),
            [1, 2, 3, 4].map(|own| own == chapter)
        );
        let last = &codes[LEVELS_A_CHAPTER - 1];
        assert_eq!(has(last.ideas()), [1, 2, 3, 4].map(|own| own <= chapter));
        let difficulties = codes.iter().map(|code| difficulty(Measure::of(code)));
        assert!(difficulties.is_sorted_by(|a, b| a < b), "chapter {chapter}");
    }
}

#[test]
fn par_allows_a_tenth_and_in_the_dark_two_thirds_of_the_cells() {
    let par = |code: &str, best| par(&code.parse().unwrap(), best);
    assert_eq!(par("prim-5x5-1", 8), 10);
    assert_eq!(par("prim-20x10-1", 101), 112);
    assert_eq!(par("prim-30x10-1-dark", 100), 310);
    assert_eq!(par("prim-30x10-1-mud25-dark", 100), 410);
}

#[test]
fn daily_mazes_differ_and_take_three_to_five_minutes() {
    let mut seeds = BTreeSet::new();
    for day in days_back_from("2027-03-01").take(70) {
        let code = daily(day);
        assert!(seeds.insert(code.seed()));
        assert!(code.size().width <= 32 && code.size().height <= 20);
        assert!((180..=300).contains(&Measure::of(&code).seconds()));
        play_to_the_end(&code);
    }
}

/// Players compare these. If this fails, fix the code and leave the expected values alone.
#[test]
fn the_daily_maze_is_the_same_as_ever() {
    let week = days_back_from("2026-12-27").take(7);
    let week: Vec<_> = week.map(|day| daily(day).to_string()).collect();
    let expected = [
        "wilson-17x11-2026122700-loops40-biscuits5-gates3-mud20",
        "kruskal-22x14-2026122600-loops25-biscuits4-gates2",
        "wilson-21x13-2026122500-loops15-biscuits4-dark",
        "kruskal-32x20-2026122400-loops45-far-biscuits2-mud25",
        "wilson-24x15-2026122300-gates2",
        "kruskal-24x15-2026122200-loops30-biscuits5",
        "wilson-32x20-2026122104-far",
    ];
    assert_eq!(week, expected);
    let year = days_back_from("2027-12-31").take(365);
    let digest = year.fold(0_u64, |sum, day| {
        sum.wrapping_mul(31).wrapping_add(daily(day).seed())
    });
    assert_eq!(digest, 12_068_933_753_369_643_678);
}

#[test]
fn the_calendar_has_its_leap_days_and_weekdays() {
    let days: Vec<_> = days_back_from("2399-12-31").take(146_097).collect();
    assert_eq!(days.last(), Day::from_ymd(2000, 1, 1).as_ref());
    for pair in days.windows(2) {
        assert!(pair[1] < pair[0] && (pair[1].weekday() + 1) % 7 == pair[0].weekday());
        assert_eq!(day(&pair[0].to_string()), pair[0]);
    }
    assert_eq!(day("2026-12-25").weekday(), 4);
    assert_eq!(day("0001-01-01").previous(), None);
    for text in [
        "",
        "2100-02-29",
        "2026-13-01",
        "2026-00-10",
        "2026-1-5",
        "+026-01-05",
        "0000-01-01",
    ] {
        assert!(text.parse::<Day>().is_err(), "{text}");
    }
}

#[test]
fn a_streak_lasts_until_a_day_has_passed_unwon() {
    let won = ["2026-12-28", "2026-12-30", "2026-12-31", "2027-01-01"].map(day);
    let on = |today| streak(|day| won.contains(&day), day(today));
    assert_eq!(
        ["2026-12-30", "2027-01-01", "2027-01-02", "2027-01-03"].map(on),
        [1, 3, 3, 0]
    );
}
