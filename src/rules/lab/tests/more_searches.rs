//! Bidirectional and jump-point search, searches with items, and recording in slices.

use std::sync::Arc;

use proptest::prelude::*;
use proptest::sample::select;

use super::search::{chain_cost, cheapest, near};
use super::{any_code, any_maze, record};
use crate::rules::lab::example::drawn;
use crate::rules::lab::{
    Method, PendingLog, SearchEvent, SearchLayer, SearchLog, SearchRefusal, Setup,
};
use crate::rules::play::{PlayState, advance};
use crate::rules::testing::cases;
use crate::rules::{Cell, Grid, Maze, MazeCode, Size};

fn without_mud(maze: &Maze) -> Maze {
    let grid = maze.grid();
    let walls = |cell| (!grid.is_solid(cell)).then(|| !grid.exits(cell));
    Maze::new(
        Grid::from_walls(grid.size(), walls).unwrap(),
        maze.start(),
        maze.goals().to_vec(),
    )
    .unwrap()
}

fn assert_optimal(maze: &Maze, method: Method, diagonal: bool) {
    let log = record(
        maze,
        Setup {
            diagonal,
            ..Setup::of(method)
        },
    );
    let walked = log.solution().route().map(|route| {
        assert!(maze.goals().contains(&route.cells()[route.steps()]));
        chain_cost(maze, route.cells(), diagonal)
    });
    let best = cheapest(maze, diagonal, |cost| cost);
    assert!(
        near(walked.unwrap_or(-1.0), best.unwrap_or(-1.0)),
        "{method:?}: {walked:?}, not {best:?}"
    );
}

fn generated(code: &str) -> Maze {
    code.parse::<MazeCode>().unwrap().generate()
}

proptest! {
    #![proptest_config(cases(600))]

    #[test]
    fn both_new_searches_are_optimal(maze in any_maze(), diagonal: bool) {
        assert_optimal(&maze, Method::Bidirectional, diagonal);
        assert_optimal(&without_mud(&maze), Method::JumpPoint, diagonal);
    }

    #[test]
    fn the_open_set_is_as_large_as_each_step_says(
        maze in any_maze(), method in select(&Method::ALL[..]), diagonal: bool,
    ) {
        let log = record(&without_mud(&maze), Setup { diagonal, ..Setup::of(method) });
        let sizes: Vec<_> = (0..=log.last_step()).map(|step| log.open_set(step).count()).collect();
        for (step, &size) in sizes.iter().enumerate() {
            prop_assert_eq!(log.moment(step).open, size);
        }
        prop_assert_eq!(sizes.into_iter().max(), Some(log.outcome().largest_open));
        for step in (0..log.takes()).map(|take| 2 * take) {
            let first = log.open_set(step).map(|open| log.rank(open)).min();
            prop_assert_eq!(first, log.in_hand(step + 1).map(|taken| log.rank(taken)));
        }
    }

    #[test]
    fn the_size_of_a_slice_changes_nothing(
        code in any_code(), method in select(&Method::ALL[..]), budget in 1..9_usize,
    ) {
        let (maze, setup) = (Arc::new(code.generate()), Setup::of(method));
        let mut pending = PendingLog::new(maze.clone(), setup).unwrap();
        let sliced = (0..10_000).find_map(|_| pending.advance(budget)).unwrap();
        let whole = record(&maze, setup);
        prop_assert_eq!((sliced.outcome(), sliced.solution()), (whole.outcome(), whole.solution()));
    }
}

#[test]
fn they_are_optimal_on_every_field_of_four_by_three() {
    let size = Size::new(4, 3);
    for blocks in 0..1_u32 << size.area() {
        let grid = Grid::from_blocks(size, |cell| blocks >> size.index(cell) & 1 == 1).unwrap();
        for ends in [[0, 11], [4, 7], [9, 2]] {
            let [start, goal] = ends.map(|index| size.cell(index));
            if let Ok(maze) = &Maze::new(grid.clone(), start, vec![goal]) {
                for diagonal in [false, true] {
                    assert_optimal(maze, Method::Bidirectional, diagonal);
                    assert_optimal(maze, Method::JumpPoint, diagonal);
                }
            }
        }
    }
}

#[test]
fn they_match_a_star_on_larger_mazes_and_other_lattices() {
    for seed in 0..20 {
        for (options, method, diagonal) in [
            ("loops100", Method::JumpPoint, false),
            ("loops100", Method::JumpPoint, true),
            ("loops60-heart", Method::JumpPoint, true),
            ("loops60-mud20", Method::Bidirectional, true),
            ("loops60-mud20-hex", Method::Bidirectional, false),
            ("loops60-round", Method::Bidirectional, false),
        ] {
            let (maze, setup) = (
                generated(&format!("prim-30x24-{seed}-{options}")),
                Setup {
                    diagonal,
                    ..Setup::of(method)
                },
            );
            let cost = |setup| record(&maze, setup).outcome().route.unwrap().1;
            assert!(
                near(cost(setup), cost(setup.exact())),
                "{seed} {options} {method:?}"
            );
        }
    }
}

#[test]
fn the_first_meeting_of_the_two_sides_is_not_the_end() {
    let maze = drawn(&["........", ".######.", "S..~~~.E"]);
    let log = record(&maze, Setup::of(Method::Bidirectional));
    let meetings =
        (0..=log.last_step()).filter_map(|step| log.moment(step).meeting.filter(|it| it.is_new));
    assert_eq!(
        meetings.map(|it| it.cost as u32).collect::<Vec<_>>(),
        [13, 11]
    );
    assert_eq!(
        (log.moment(usize::MAX).event, log.outcome().route),
        (SearchEvent::Joined, Some((11, 11.0)))
    );
}

#[test]
fn jump_point_search_expands_few_cells_and_reports_its_scans() {
    let maze = drawn(&["S.......", "....#...", "....#...", "....#..E"]);
    let setup = Setup {
        diagonal: true,
        ..Setup::of(Method::JumpPoint)
    };
    let log = record(&maze, setup);
    assert!(2 * log.outcome().expanded < record(&maze, setup.exact()).outcome().expanded);
    let (scans, cells) = log.scans(2);
    assert!(
        scans.contains(&[Cell::new(0, 0), Cell::new(5, 0)])
            && scans.contains(&[Cell::new(0, 0), Cell::new(3, 3)])
    );
    assert_eq!((cells, log.scans(1).1), (17, 0));
}

#[test]
fn each_refusal_has_its_cause() {
    use SearchRefusal::{JumpsOffSquares, JumpsOverCosts, KnowsNoItems, Puzzle};
    for (code, method, refusal) in [
        (
            "prim-9x7-1-loops50-mud20",
            Method::JumpPoint,
            JumpsOverCosts,
        ),
        ("prim-9x7-1-hex", Method::JumpPoint, JumpsOffSquares),
        ("prim-9x7-1-biscuits2", Method::Bidirectional, KnowsNoItems),
        ("prim-9x7-1-gates1", Method::WallFollower, KnowsNoItems),
        ("wilson-8x6-3-wolf", Method::AStar, Puzzle),
    ] {
        assert_eq!(
            SearchLog::record(&generated(code), Setup::of(method)).err(),
            Some(refusal)
        );
    }
}

#[test]
fn with_items_a_route_keeps_the_rules_of_play() {
    for seed in 0..12 {
        let maze = generated(&format!(
            "kruskal-10x8-{seed}-loops30-biscuits3-gates2-mud10"
        ));
        let best = maze.solve().route().unwrap().cost();
        for method in &Method::ALL[..5] {
            let log = record(&maze, Setup::of(*method));
            let route = log.solution().into_route().unwrap();
            let end = route
                .moves(maze.grid())
                .into_iter()
                .fold(PlayState::start(&maze), |state, chosen| {
                    advance(&maze, state, chosen).unwrap().to
                });
            assert!(end.is_won(&maze) && near(log.outcome().shortest_cost.unwrap(), best));
            assert!(near(route.cost(), best) || log.setup().caveat(maze.grid()).is_some());
            assert_eq!(
                log.in_hand(usize::MAX).unwrap().layer,
                SearchLayer::Holding(end.inventory)
            );
        }
    }
}
