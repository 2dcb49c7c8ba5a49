//! Chooses Journey's levels again, and prints the figures of `docs/journey.md`:
//! `cargo run --no-default-features --example journey`. With `-- puzzles` it chooses the
//! puzzles, and with `-- puzzle-times` it prints the figures of `docs/puzzles.md`.

// The measure is private to the library, so this compiles the rules as a module of its own.
#[path = "../src/language/mod.rs"]
#[allow(dead_code, reason = "the library is checked whole")]
mod language;
#[path = "../src/rules/mod.rs"]
#[allow(
    dead_code,
    unused_imports,
    clippy::pedantic,
    reason = "the library is checked whole"
)]
mod rules;

#[path = "../src/rules/journey/criteria.rs"]
mod criteria;
#[path = "../src/rules/journey/puzzle_criteria.rs"]
mod puzzle_criteria;

use std::sync::Arc;
use std::time::Duration;

use cpu_time::ThreadTime;
use criteria::{days_back_from, difficulty, is_fit_for, levels, row};
use puzzle_criteria::{PuzzleMeasure, puzzle_levels};
use rules::journey::daily::{SECONDS, WEEK, daily};
use rules::journey::explorer::explore;
use rules::journey::measure::Measure;
use rules::journey::{LEVELS_A_CHAPTER, par};
use rules::play::{Move, Walk};
use rules::rng::Rng;
use rules::{Algorithm, CodeOptions, Direction, Ideas, MazeCode, Size};

const SEEDS: u64 = 400;
const PUZZLE_SEEDS: u64 = 60;

fn main() {
    match std::env::args().nth(1).as_deref() {
        Some("puzzles") => choose_the_puzzles(),
        Some("puzzle-times") => time_the_puzzles(),
        _ => {
            choose_the_levels();
            explorers_against_par();
            time_the_daily_maze();
            time_the_hints();
        }
    }
}

/// Keeps each level's kind of maze. Of the seeds that suit its place and are harder than the level
/// before, it takes the one three quarters of the way up: hard, but not an outlier.
fn choose_the_levels() {
    let mut floor = 0;
    for (index, kind) in levels() {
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

/// As for the mazes, but it takes the middle seed. Few suit a chapter's last level.
fn choose_the_puzzles() {
    let mut floor = 0;
    for (index, kind) in puzzle_levels() {
        let place = index % LEVELS_A_CHAPTER;
        let is_last = place + 1 == LEVELS_A_CHAPTER;
        let seeds = if is_last { SEEDS } else { PUZZLE_SEEDS };
        let codes = (1..=seeds).map(|seed| kind.clone().with_seed(seed));
        let mut fit: Vec<_> = codes.map(|code| (PuzzleMeasure::of(&code), code)).collect();
        fit.retain(|(it, _)| it.is_fit_for(index) && (place == 0 || it.seconds() > floor));
        assert!(!fit.is_empty(), "no seed suits {kind}");
        fit.sort_by_key(|(measure, _)| measure.seconds());
        let (measure, code) = &fit[fit.len() / 2];
        floor = measure.seconds();
        println!("{}", measure.row(index, code));
    }
}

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

/// Processor time, as the best of three.
fn time<T>(work: impl Fn() -> T) -> Duration {
    let once = |_| {
        let began = ThreadTime::now();
        std::hint::black_box(work());
        began.elapsed()
    };
    (0..3).map(once).min().unwrap()
}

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
            let options = CodeOptions {
                loops: [0, 10, 50, 100][seed as usize % 4],
                ideas,
                ..CodeOptions::new(algorithm, size, seed)
            };
            let code = options.build().unwrap();
            build = build.max(time(|| code.generate()));
            let (mut walk, mut rng) = (Walk::new(Arc::new(code.generate())), Rng::new(seed));
            for _ in 0..6 {
                hint = hint.max(time(|| walk.search().finish(walk.maze().grid())));
                for _ in 0..3000 {
                    let turn = Direction::ALL[rng.below(4) as usize].into();
                    _ = walk.step(walk.onward().unwrap_or(turn));
                }
            }
        }
        println!("{size}{ideas}: slowest hint {hint:.1?}, slowest to generate {build:.1?}");
    }
}

/// Hints from the start and from along random walks, many of which end where all is lost.
fn time_the_puzzles() {
    for (kind, seeds) in [
        ("wilson-8x6-0-wolf", 100),
        ("wilson-10x8-0-ice", 100),
        ("wilson-10x7-0-portals2-oneway", 100),
        ("wilson-12x12-0-wolf", 20),
        ("wilson-16x16-0-ice", 20),
        (
            "wilson-8x8-0-biscuits3-gates2-mud30-ice-wolf-portals3-oneway",
            10,
        ),
        (
            "wilson-12x12-0-biscuits2-gates1-mud30-ice-wolf-portals3-oneway",
            10,
        ),
        (
            "wilson-16x16-0-biscuits3-gates2-mud30-ice-portals3-oneway",
            10,
        ),
    ] {
        let (mut moves, mut builds, mut hint) = (Vec::new(), Vec::new(), Duration::ZERO);
        for seed in 0..seeds {
            let code = kind.parse::<MazeCode>().unwrap().with_seed(seed);
            let began = ThreadTime::now();
            let (mut walk, mut rng) = (Walk::new(Arc::new(code.generate())), Rng::new(seed));
            builds.push(began.elapsed());
            moves.push(walk.maze().solve().route().unwrap().steps());
            for _ in 0..30 {
                hint = hint.max(time(|| walk.search().finish(walk.maze().grid())));
                if walk.step(Move::ALL[rng.below(5) as usize]).is_ok() && walk.is_caught() {
                    walk.undo();
                }
            }
        }
        moves.sort_unstable();
        builds.sort_unstable();
        let (kind, middle) = (kind.replacen("-0-", "-N-", 1), moves.len() / 2);
        println!(
            "| `{kind}` | {seeds} | {} | {} | {:.0?} | {:.0?} | {hint:.1?} |",
            moves[0],
            moves[middle],
            builds[middle],
            builds[builds.len() - 1],
        );
    }
}
