//! Strategies and short ways to read and write.

use clew::formats::{self, Drawing, Format, MissingEnds, ReadError, ReadOptions, Reading};
use clew::rules::{Algorithm, Maze, MazeCode};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// The same cases on every run, and no files left behind.
pub fn cases(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn maze(code: &str) -> Maze {
    code.parse::<MazeCode>().unwrap().generate()
}

pub fn codes(min_side: u32, max_side: u32) -> impl Strategy<Value = String> {
    let options = prop::sample::select(&["", "", "-loops30", "-loops100", "-far"][..]);
    (
        prop::sample::select(Algorithm::ALL),
        min_side..=max_side,
        min_side..=max_side,
        any::<u32>(),
        options,
    )
        .prop_map(|(algorithm, width, height, seed, options)| {
            format!("{algorithm}-{width}x{height}-{seed}{options}")
        })
}

pub fn strict() -> ReadOptions {
    let mut options = ReadOptions::default();
    options.missing_ends = MissingEnds::Refuse;
    options
}

pub fn try_read(bytes: impl AsRef<[u8]>) -> Result<Reading, ReadError> {
    formats::read(bytes.as_ref(), &strict())
}

#[track_caller]
pub fn read(bytes: impl AsRef<[u8]>) -> Maze {
    let shown = String::from_utf8_lossy(bytes.as_ref()).into_owned();
    try_read(bytes)
        .unwrap_or_else(|error| panic!("{error}\n{shown}"))
        .maze
}

pub fn steps(maze: &Maze) -> Option<usize> {
    maze.solve().route().map(clew::rules::Route::steps)
}

#[track_caller]
pub fn assert_refused(bytes: impl AsRef<[u8]>, expected: &str) {
    let shown = String::from_utf8_lossy(bytes.as_ref()).into_owned();
    let message = try_read(bytes).expect_err(&shown).to_string();
    assert!(message.contains(expected), "{message}");
}

pub fn drawn(maze: &Maze, format: Format, adjust: impl FnOnce(&mut Drawing)) -> Vec<u8> {
    let (mut drawing, mut bytes) = (Drawing::default(), Vec::new());
    adjust(&mut drawing);
    formats::write(maze, format, &drawing, &mut bytes).unwrap();
    bytes
}

pub fn text(maze: &Maze, format: Format, solution: bool) -> String {
    String::from_utf8(drawn(maze, format, |drawing| drawing.solution = solution)).unwrap()
}

pub fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}
