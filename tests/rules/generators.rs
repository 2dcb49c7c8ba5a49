//! What every generator promises, and what tells them apart.

use std::collections::HashMap;

use clew::rules::{Algorithm, Cell, Direction, Ends, Grid, MazeBuilder, MazeCode};
use proptest::prelude::*;

use crate::support::{self, cases, cells, code, dead_ends, distances, neighbours};

fn assert_perfect(code: &MazeCode) {
    let maze = code.generate();
    let (grid, size) = (maze.grid(), code.size());
    let area = cells(size).count();
    assert_walls_are_sound(grid);
    let exits: usize = cells(size).map(|cell| neighbours(grid, cell).count()).sum();
    assert_eq!(exits, 2 * (area - 1), "{code} is not a tree");
    assert_eq!(
        distances(grid, maze.start()).len(),
        area,
        "{code} is in pieces"
    );
    assert_eq!(maze.start(), Cell::new(0, 0));
    assert_eq!(maze.goals(), [Cell::new(size.width - 1, size.height - 1)]);
}

fn assert_walls_are_sound(grid: &Grid) {
    for cell in cells(grid.size()) {
        assert!(!grid.is_solid(cell));
        for direction in Direction::ALL {
            if let Some(next) = grid.step(cell, direction) {
                assert_eq!(grid.step(next, direction.opposite()), Some(cell));
            }
        }
    }
}

/// The first cell in reading order among the farthest, and its distance.
fn farthest_from(grid: &Grid, from: Cell) -> (Cell, usize) {
    let distances = distances(grid, from);
    let most = *distances.values().max().unwrap();
    let cell = cells(grid.size()).find(|cell| distances[cell] == most);
    (cell.unwrap(), most)
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn a_maze_without_loops_is_a_spanning_tree(code in support::perfect_codes(40)) {
        assert_perfect(&code);
    }

    #[test]
    fn the_budget_never_changes_the_maze(
        code in support::codes(60),
        budgets in prop::collection::vec(prop_oneof![1..4_usize, 1..600_usize], 1..5),
    ) {
        let mut builder = MazeBuilder::new(&code);
        prop_assert_eq!(builder.advance(0), None);
        let mut progress = 0.0;
        let maze = budgets.iter().cycle().find_map(|&budget| {
            let maze = builder.advance(budget);
            assert!((progress..=1.0).contains(&builder.progress()));
            progress = builder.progress();
            maze
        });
        prop_assert_eq!(maze, Some(code.generate()));
        prop_assert!(progress >= 1.0);
        prop_assert_eq!(builder.advance(1000), None);
    }

    #[test]
    fn loops_open_dead_ends_and_nothing_else(
        code in support::perfect_codes(30),
        percent in prop_oneof![1..=100_u8, Just(100)],
    ) {
        let perfect = code.generate();
        let looped = code.with_loops(percent).unwrap().generate();
        let (before, after) = (perfect.grid(), looped.grid());
        assert_walls_are_sound(after);
        let was_dead_end = |cell| neighbours(before, cell).count() == 1;
        for cell in cells(before.size()) {
            for direction in Direction::ALL {
                match (before.step(cell, direction), after.step(cell, direction)) {
                    (None, Some(next)) => prop_assert!(was_dead_end(cell) || was_dead_end(next)),
                    (old, new) => prop_assert_eq!(old, new),
                }
            }
        }
        let opened = dead_ends(before) - dead_ends(after);
        prop_assert!(opened * 100 >= dead_ends(before) * usize::from(percent));
    }

    #[test]
    fn farthest_ends_of_a_perfect_maze_are_a_diameter(code in support::perfect_codes(10)) {
        let maze = code.with_ends(Ends::Farthest).generate();
        let grid = maze.grid();
        let diameter = cells(grid.size()).map(|cell| farthest_from(grid, cell).1).max();
        prop_assert_eq!(Some(distances(grid, maze.start())[&maze.goals()[0]]), diameter);
    }

    #[test]
    fn farthest_ends_follow_their_definition_and_move_no_wall(code in support::codes(25)) {
        let plain = code.clone().with_ends(Ends::Corners).generate();
        let maze = code.with_ends(Ends::Farthest).generate();
        prop_assert_eq!(maze.grid(), plain.grid());
        prop_assert_eq!(maze.start(), farthest_from(maze.grid(), Cell::new(0, 0)).0);
        prop_assert_eq!(maze.goals(), [farthest_from(maze.grid(), maze.start()).0]);
    }
}

#[test]
fn the_smallest_and_the_thinnest_mazes_are_perfect() {
    for &algorithm in Algorithm::ALL {
        // Wilson's walks take the square of a thin maze's length.
        let long = if algorithm == Algorithm::Wilson {
            500
        } else {
            Grid::MAX_SIDE
        };
        for (width, height) in [(2, 2), (2, 3), (3, 2), (2, long), (long, 2)] {
            assert_perfect(&code(algorithm, width, height, 3));
        }
    }
}

#[test]
fn each_generator_has_its_known_share_of_dead_ends() {
    for (algorithm, expected) in [
        (Algorithm::Prim, 35.0..36.2),
        (Algorithm::Backtracker, 9.5..10.5),
        (Algorithm::Kruskal, 30.0..31.2),
        (Algorithm::Wilson, 29.0..30.0),
        (Algorithm::Eller, 28.0..30.0),
        (Algorithm::Hunt, 9.0..10.5),
        (Algorithm::Division, 26.3..27.7),
    ] {
        let maze = code(algorithm, 400, 250, 1).generate();
        let percent = dead_ends(maze.grid()) as f64 / 1000.0;
        assert!(expected.contains(&percent), "{algorithm}: {percent}%");
    }
}

#[test]
fn loops_open_close_to_the_share_that_was_asked_for() {
    for &algorithm in Algorithm::ALL {
        let perfect = code(algorithm, 100, 100, 1);
        let before = dead_ends(perfect.generate().grid());
        for percent in [10, 50, 90] {
            let looped = perfect.clone().with_loops(percent).unwrap().generate();
            let opened = (before - dead_ends(looped.grid())) * 100 / before;
            assert!(
                opened.abs_diff(percent.into()) <= 2,
                "{algorithm}: {opened}% for {percent}%"
            );
        }
    }
}

/// Pearson's statistic for the claim that all 192 perfect mazes of 3x3 are equally likely.
fn unevenness(algorithm: Algorithm) -> f64 {
    const MAZES: usize = 192;
    const EXPECTED: f64 = 200.0;
    let mut counts = HashMap::new();
    for seed in 0..MAZES as u64 * EXPECTED as u64 {
        let maze = code(algorithm, 3, 3, seed).generate();
        *counts.entry(support::text(&maze)).or_insert(0.0) += 1.0;
    }
    assert_eq!(counts.len(), MAZES, "{algorithm} cannot make every maze");
    let deviation = |count: &f64| (count - EXPECTED).powi(2) / EXPECTED;
    counts.values().map(deviation).sum()
}

#[test]
fn wilson_is_uniform_where_kruskal_is_not() {
    // With 191 degrees of freedom, chance exceeds this once in a thousand.
    const LIMIT: f64 = 257.0;
    assert!(unevenness(Algorithm::Wilson) < LIMIT);
    assert!(unevenness(Algorithm::Kruskal) > LIMIT);
}

#[test]
fn a_small_budget_does_little_of_a_huge_maze() {
    for &algorithm in Algorithm::ALL {
        let mut builder = MazeBuilder::new(&code(algorithm, 4096, 4096, 1));
        assert_eq!(builder.advance(20_000), None);
        assert!(builder.progress() > 0.0 && builder.progress() < 0.01);
    }
}
