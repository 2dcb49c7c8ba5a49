//! How the levels were chosen, and the figures of `docs/journey.md`. These print and are slow:
//! `cargo test --no-default-features --lib journey::choose -- --ignored --nocapture`.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::daily::{SECONDS, WEEK};
use super::explorer::explore;
use super::measure::Measure;
use super::tests::{days_back_from, difficulty, is_fit_for, levels, row};
use super::{LEVELS_A_CHAPTER, daily, par};
use crate::rules::play::Walk;
use crate::rules::rng::Dice;
use crate::rules::{Algorithm, Direction, Ideas, MazeCode, Size};

const SEEDS: u64 = 400;

/// Keeps each level's kind of maze. Of the seeds that suit its place and are harder than the level
/// before, it takes the one three quarters of the way up: hard, but no freak.
#[test]
#[ignore = "prints the table of levels"]
fn choose_the_levels() {
    let mut floor = 0;
    for (index, kind) in levels().enumerate() {
        if index % LEVELS_A_CHAPTER == 0 {
            floor = 0;
        }
        let rank = |seed| {
            let code = kind.clone().with_seed(seed);
            let measure = Measure::of(&code);
            let suits = difficulty(measure) > floor && is_fit_for(index, &code, measure);
            suits.then_some((difficulty(measure), seed))
        };
        let mut fit: Vec<_> = (1..=SEEDS).filter_map(rank).collect();
        assert!(!fit.is_empty(), "no seed suits {kind}");
        fit.sort_unstable();
        let (chosen, seed) = fit[fit.len() * 3 / 4];
        floor = chosen;
        println!("{}", row(index, &kind.with_seed(seed)));
    }
}

#[test]
#[ignore = "prints how explorers fare against par"]
fn explorers_against_par() {
    for kind in [
        "wilson-8x6-0-dark",
        "wilson-24x14-0-dark",
        "backtracker-24x14-0-dark",
        "kruskal-16x10-0-loops40-dark",
        "kruskal-16x10-0-loops30-biscuits4-dark",
        "wilson-16x10-0-gates2-dark",
        "wilson-18x11-0-loops40-biscuits4-gates3-mud15-dark",
    ] {
        let (mut best, mut paid, mut within, mut within_lit) = (0, 0, 0, 0);
        for seed in 0..1000 {
            let code = kind.parse::<MazeCode>().unwrap().with_seed(seed);
            let maze = Arc::new(code.generate());
            let least = maze.solve().route().unwrap().cost() as usize;
            let cost = explore(&maze, seed);
            (best, paid) = (best + least, paid + cost);
            within += usize::from(cost <= par(&code, least));
            within_lit += usize::from(cost <= par(&code.bare(), least));
        }
        let kind = kind.replacen("-0-", "-N-", 1);
        let [best, paid, lit, dark] = [best / 1000, paid / 1000, within_lit / 10, within / 10];
        println!("| `{kind}` | {best} | {paid} | {lit}% | {dark}% |");
    }
}

/// The best of three, so that a wait for the processor does not count.
fn time<T>(work: impl Fn() -> T) -> Duration {
    let once = |_| {
        let began = Instant::now();
        std::hint::black_box(work());
        began.elapsed()
    };
    (0..3).map(once).min().unwrap()
}

#[test]
#[ignore = "prints what the daily maze costs to choose"]
fn time_the_daily_maze() {
    for (weekday, kind) in WEEK.into_iter().enumerate() {
        let days = days_back_from("2036-12-31").take(3653);
        let times = days.filter(|day| day.weekday() == weekday);
        let mut times: Vec<_> = times.map(|day| time(|| daily(day))).collect();
        times.sort_unstable();
        let code: MazeCode = kind.parse().unwrap();
        let seconds = |seed| Measure::of(&code.clone().with_seed(seed)).seconds();
        let seconds: Vec<_> = (0..100).map(seconds).collect();
        println!(
            "{kind}: mean {} s, {}% fit, median {:.1?}, longest {:.1?}",
            seconds.iter().sum::<usize>() / 100,
            seconds.iter().filter(|each| SECONDS.contains(each)).count(),
            times[times.len() / 2],
            times[times.len() - 1],
        );
    }
}

/// Hints from the start and from along a random walk, in the largest mazes of every algorithm.
#[test]
#[ignore = "prints the slowest hints"]
fn time_the_hints() {
    let mud = Ideas {
        biscuits: 0,
        gates: 0,
        ..Ideas::MAX
    };
    for ideas in [
        Ideas::MAX,
        Ideas {
            gates: 0,
            ..Ideas::MAX
        },
        mud,
    ] {
        let size = Size::new(ideas.max_side(), ideas.max_side());
        let (mut hint, mut build) = (Duration::ZERO, Duration::ZERO);
        for (&algorithm, seed) in Algorithm::ALL.iter().cycle().zip(0..84) {
            let code = MazeCode::new(algorithm, size, seed).unwrap();
            let code = code
                .with_loops([0, 10, 50, 100][seed as usize % 4])
                .unwrap();
            let code = code.with_ideas(ideas).unwrap();
            build = build.max(time(|| code.generate()));
            let (mut walk, mut dice) = (Walk::new(Arc::new(code.generate())), Dice::new(seed));
            for _ in 0..6 {
                hint = hint.max(time(|| walk.search().unwrap().finish(walk.maze().grid())));
                for _ in 0..3000 {
                    let turn = Direction::ALL[dice.below(4) as usize];
                    walk.step(walk.onward().unwrap_or(turn));
                }
            }
        }
        println!("{size}{ideas}: slowest hint {hint:.1?}, slowest to generate {build:.1?}");
    }
}
