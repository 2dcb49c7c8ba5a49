//! Strategies, and plain reference code that shares nothing with the code under test.

use std::collections::{HashMap, VecDeque};

use clew::formats::{self, Drawing, Format};
use clew::rules::{Algorithm, Cell, Direction, Ends, Grid, Maze, MazeCode, Size};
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

pub fn code(algorithm: Algorithm, width: u32, height: u32, seed: u64) -> MazeCode {
    MazeCode::new(algorithm, Size::new(width, height), seed).unwrap()
}

pub fn maze(code: &str) -> Maze {
    code.parse::<MazeCode>().unwrap().generate()
}

pub fn perfect_codes(max_side: u32) -> impl Strategy<Value = MazeCode> {
    let algorithms = prop::sample::select(Algorithm::ALL);
    (algorithms, 2..=max_side, 2..=max_side, any::<u64>())
        .prop_map(|(algorithm, width, height, seed)| code(algorithm, width, height, seed))
}

pub fn codes(max_side: u32) -> impl Strategy<Value = MazeCode> {
    let loops = prop_oneof![1 => Just(0), 3 => 1..=100_u8];
    let ends = prop_oneof![Just(Ends::Corners), Just(Ends::Farthest)];
    (perfect_codes(max_side), loops, ends)
        .prop_map(|(code, loops, ends)| code.with_loops(loops).unwrap().with_ends(ends))
}

/// Every cell, in reading order.
pub fn cells(size: Size) -> impl Iterator<Item = Cell> {
    (0..size.height).flat_map(move |y| (0..size.width).map(move |x| Cell::new(x, y)))
}

pub fn neighbours(grid: &Grid, cell: Cell) -> impl Iterator<Item = Cell> {
    let directions = Direction::ALL.into_iter();
    directions.filter_map(move |direction| grid.step(cell, direction))
}

pub fn dead_ends(grid: &Grid) -> usize {
    let is_dead_end = |&cell: &Cell| neighbours(grid, cell).count() == 1;
    cells(grid.size()).filter(is_dead_end).count()
}

/// Breadth-first search: the fewest moves to every cell that can be reached.
pub fn distances(grid: &Grid, from: Cell) -> HashMap<Cell, usize> {
    let mut found = HashMap::from([(from, 0)]);
    let mut queue = VecDeque::from([(from, 0)]);
    while let Some((cell, distance)) = queue.pop_front() {
        for next in neighbours(grid, cell) {
            found.entry(next).or_insert_with(|| {
                queue.push_back((next, distance + 1));
                distance + 1
            });
        }
    }
    found
}

pub fn text(maze: &Maze) -> String {
    let mut bytes = Vec::new();
    let mut drawing = Drawing::default();
    drawing.walls_only = true;
    formats::write(maze, Format::Blocks, &drawing, &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}
