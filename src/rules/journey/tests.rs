//! The levels, the daily maze and the calendar.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::criteria::{days_back_from, difficulty, is_fit_for, levels, row};
use super::daily::daily;
use super::measure::Measure;
use super::puzzle_criteria::{PuzzleMeasure, puzzle_levels};
use super::{CHAPTERS, DailyKind, Day, LEVELS_A_CHAPTER, level, par, streak};
use crate::rules::play::Walk;
use crate::rules::testing::exhaustive_cost;
use crate::rules::{Cell, Grid, Ideas, MazeCode};

fn day(text: &str) -> Day {
    text.parse().unwrap()
}

fn play_to_the_end(code: &MazeCode) {
    let mut walk = Walk::new(Arc::new(code.generate()));
    let solution = walk.search().finish(walk.maze().grid());
    for &cell in &solution.route().unwrap().cells()[1..] {
        walk.step(code.tessellation().side_to(walk.at(), cell).unwrap())
            .unwrap();
    }
    assert!(walk.is_won(), "{code}");
    assert_eq!(walk.cost(), Measure::of(code).best, "{code}");
}

#[test]
fn every_level_can_be_played_to_its_end() {
    levels().for_each(|(_, code)| play_to_the_end(&code));
    assert_eq!(level(CHAPTERS * LEVELS_A_CHAPTER), None);
}

#[test]
fn every_level_suits_its_place_and_is_as_the_manual_says() {
    let manual = include_str!("../../../docs/journey.md");
    for (index, code) in levels() {
        assert!(is_fit_for(index, &code, Measure::of(&code)), "{code}");
        let [width, height] = code.tessellation().extent();
        let most = if code.shape().is_rectangle_of_squares() {
            [24.0, 14.0]
        } else {
            [28.0, 19.0]
        };
        assert!(width <= most[0] && height <= width.min(most[1]), "{code}");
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
    let (indices, levels): (Vec<_>, Vec<_>) = levels().unzip();
    let chapters = indices
        .iter()
        .step_by(LEVELS_A_CHAPTER)
        .map(|index| index / LEVELS_A_CHAPTER);
    for (chapter, codes) in chapters.zip(levels.chunks(LEVELS_A_CHAPTER)) {
        assert_eq!(
            has(codes[0].ideas()),
            [1, 2, 3, 4].map(|own| own == chapter)
        );
        let last = &codes[LEVELS_A_CHAPTER - 1];
        let is_gardens = !last.shape().is_rectangle_of_squares();
        assert!(is_gardens || has(last.ideas()) == [1, 2, 3, 4].map(|own| own <= chapter));
        let difficulties = codes.iter().map(|code| difficulty(Measure::of(code)));
        assert!(difficulties.is_sorted_by(|a, b| a < b), "chapter {chapter}");
    }
}

#[test]
fn puzzle_levels_begin_small_get_harder_and_are_as_the_manual_says() {
    let manual = include_str!("../../../docs/journey.md");
    let mut before = 0;
    for (index, code) in puzzle_levels() {
        let measure = PuzzleMeasure::of(&code);
        assert!(measure.is_fit_for(index), "{code}: {measure:?}");
        assert!(
            index % LEVELS_A_CHAPTER == 0 || measure.seconds() > before,
            "{code}"
        );
        before = measure.seconds();
        let row = measure.row(index, &code);
        assert!(manual.contains(&row), "{row}");
    }
    assert!(puzzle_levels().map(|level| level.0).eq(40..64));
}

/// Players compare these. If this fails, fix the code and leave the expected values alone.
#[test]
fn the_daily_puzzle_is_the_same_as_ever() {
    let week = days_back_from("2026-12-27").take(7);
    let week: Vec<_> = week
        .map(|day| DailyKind::Puzzle.code(day).to_string())
        .collect();
    let expected = [
        "wilson-8x6-20261227-wolf",
        "wilson-11x8-20261226-ice-portals1-oneway",
        "wilson-7x5-20261225-wolf-portals1",
        "wilson-10x8-20261224-biscuits1-ice",
        "wilson-12x8-20261223-portals2-oneway",
        "wilson-6x5-20261222-wolf",
        "wilson-9x7-20261221-ice",
    ];
    assert_eq!(week, expected);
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
        // By a search of its own: walking the best route takes a good part of that time.
        let maze = code.generate();
        let best = exhaustive_cost(&maze, maze.start(), &[]).unwrap();
        assert!((30..=150).contains(&(best * 4 / 10)), "{code}: {best}");
        play_to_the_end(&code);
    }
}

/// The cells of the longest way from `cell` that does not turn back, in a maze without loops.
fn depth(grid: &Grid, from: Cell, cell: Cell) -> usize {
    let onward = grid.neighbours(cell).filter(|&next| next != from);
    let depths = onward.map(|next| depth(grid, cell, next));
    1 + depths.max().unwrap_or(0)
}

/// Monday's has one route, so the manual's rates can be applied without `Measure`.
#[test]
fn mondays_maze_takes_three_to_five_minutes_by_the_manuals_rates() {
    for day in days_back_from("2027-03-01").step_by(7).take(20) {
        let (code, mut tenths) = (daily(day), 50);
        let maze = code.generate();
        let (grid, route) = (maze.grid(), maze.solve().into_route().unwrap());
        for &cell in &route.cells()[..route.steps()] {
            let branches = grid
                .neighbours(cell)
                .filter(|next| !route.cells().contains(next));
            let deepest = branches.map(|next| depth(grid, cell, next).min(12)).max();
            tenths += 4 + deepest.map_or(0, |depth| 15 + 3 * depth);
        }
        assert!((180..=300).contains(&(tenths / 10)), "{code}");
        assert_eq!(tenths / 10, Measure::of(&code).seconds(), "{code}");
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
