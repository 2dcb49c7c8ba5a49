//! What the tests of the rules share: strategies, and a search that shares no code with A*.

use std::collections::{BTreeSet, HashSet};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{
    Algorithm, Cell, CodeOptions, Ends, Ideas, Item, ItemKind, Lattice, Maze, MazeCode, Outline,
    Shape, Size,
};

/// The same cases on every run, and no files left behind.
pub(crate) fn cases(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub(super) fn codes_with_ideas(max_side: u32) -> impl Strategy<Value = MazeCode> {
    let walls = (
        prop::sample::select(Algorithm::ALL),
        (4..=max_side, 4..=max_side),
        any::<u64>(),
        prop_oneof![Just(0), 1..=100_u8, Just(100)],
        prop_oneof![Just(Ends::Corners), Just(Ends::Farthest)],
    );
    let mud = prop_oneof![Just(0), 1..=Ideas::MAX.mud];
    let ideas = (
        0..=Ideas::MAX.biscuits,
        0..=Ideas::MAX.gates,
        mud,
        any::<bool>(),
    );
    (walls, ideas).prop_map(|(walls, (biscuits, gates, mud, dark))| {
        let (algorithm, (width, height), seed, loops, ends) = walls;
        let size = Size::new(width, height);
        let ideas = Ideas {
            biscuits,
            gates,
            mud,
            dark,
            ..Ideas::default()
        };
        let options = CodeOptions {
            algorithm,
            size,
            seed,
            loops,
            ends,
            shape: Shape::default(),
            ideas,
        };
        options.clamped().build().unwrap()
    })
}

/// Codes that are no rectangle of squares from corner to corner, with as many ideas as fit.
pub(super) fn shaped_codes(max_side: u32) -> impl Strategy<Value = MazeCode> {
    let outlines = prop::option::of(prop::sample::select(&Outline::ALL[..]));
    let shapes = (prop::sample::select(Lattice::ALL), outlines, any::<bool>());
    (codes_with_ideas(max_side), shapes).prop_filter_map(
        "refused",
        |(code, (lattice, outline, centre))| {
            let shape = Shape {
                lattice,
                outline,
                mask: None,
                centre,
            };
            let code = CodeOptions {
                shape,
                ..code.options()
            }
            .clamped()
            .build()
            .ok();
            code.filter(|code| *code.shape() != Shape::default())
        },
    )
}

/// The least cost of finishing from `from`, for a lamb that has been to the cells of `visited`.
///
/// It tries every state in order of cost, with no estimate.
pub(super) fn exhaustive_cost(maze: &Maze, from: Cell, visited: &[Cell]) -> Option<usize> {
    let items = maze.items();
    let mark = |found: u32, cell: Cell| {
        let here = |item: &Item| item.cell == cell && !item.is_gate();
        let index = items.iter().position(here);
        index.map_or(found, |index| found | 1 << index)
    };
    let lacks = |found: u32, kind| {
        (0..items.len()).any(|index| items[index].kind == kind && found >> index & 1 == 0)
    };
    let found = visited.iter().copied().chain([from]).fold(0, mark);
    let mut open = BTreeSet::from([(0, from, found)]);
    let mut done = HashSet::new();
    while let Some((cost, cell, found)) = open.pop_first() {
        if maze.goals().contains(&cell) && !lacks(found, ItemKind::Biscuit) {
            return Some(cost);
        }
        if !done.insert((cell, found)) {
            continue;
        }
        for next in maze.grid().neighbours(cell) {
            let is_locked = items.iter().any(|item| match item.kind {
                ItemKind::Gate(shape) => item.cell == next && lacks(found, ItemKind::Key(shape)),
                _ => false,
            });
            if !is_locked {
                let price = if maze.is_mud(next) { 3 } else { 1 };
                open.insert((cost + price, next, mark(found, next)));
            }
        }
    }
    None
}
