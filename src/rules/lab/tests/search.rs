//! Each step of a recorded search holds, and its result agrees with a search that shares no code.

use std::collections::{HashMap, HashSet};
use std::f64::consts::SQRT_2;

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{any_maze, record};
use crate::rules::lab::example::drawn;
use crate::rules::lab::{Caveat, Estimate, Method, Scores, SearchEvent, SearchLog, Setup, Tie};
use crate::rules::testing::cases;
use crate::rules::{Algorithm, Cell, Grid, Maze, MazeCode, Search, Size};

fn setup(method: Method, estimate: Estimate, weight_tenths: u8, diagonal: bool) -> Setup {
    Setup {
        method,
        estimate,
        weight_tenths,
        diagonal,
    }
}

/// Of the searches that have one state on each cell, and open their neighbours.
fn any_setup() -> impl Strategy<Value = Setup> {
    let method = prop_oneof![1 => Just(Method::AStar), 3 => select(&Method::ALL[..6])];
    let weight = prop_oneof![Just(10), 0..=50_u8];
    (method, select(&Estimate::ALL[..]), weight, any::<bool>())
        .prop_map(|(method, estimate, weight, diagonal)| setup(method, estimate, weight, diagonal))
}

pub(super) fn near(one: f64, other: f64) -> bool {
    (one - other).abs() < 1e-6
}

/// `None` unless it is a legal move.
fn move_cost(grid: &Grid, from: Cell, to: Cell, diagonal: bool) -> Option<f64> {
    let open = |a: Cell, b| a.direction_to(b).and_then(|side| grid.step(a, side)) == Some(b);
    let corners = [Cell::new(from.x, to.y), Cell::new(to.x, from.y)];
    let cost = f64::from(grid.cost(to).get());
    if open(from, to) {
        return Some(cost);
    }
    let uncut = corners.iter().all(|&via| open(from, via) && open(via, to));
    (diagonal && uncut).then_some(cost * SQRT_2)
}

/// Bellman-Ford, over every pair of cells.
pub(super) fn cheapest(maze: &Maze, diagonal: bool, price: fn(f64) -> f64) -> Option<f64> {
    let (grid, size) = (maze.grid(), maze.grid().size());
    let moves: Vec<_> = size
        .cells()
        .flat_map(|from| size.cells().map(move |to| (from, to)))
        .filter_map(|(from, to)| Some((from, to, move_cost(grid, from, to, diagonal)?)))
        .collect();
    let mut best = vec![f64::INFINITY; size.area()];
    best[size.index(maze.start())] = 0.0;
    for _ in 0..size.area() {
        for &(from, to, cost) in &moves {
            best[size.index(to)] = best[size.index(to)].min(best[size.index(from)] + price(cost));
        }
    }
    let to_goals = maze.goals().iter().map(|&goal| best[size.index(goal)]);
    to_goals.reduce(f64::min).filter(|cost| cost.is_finite())
}

fn expected_h(maze: &Maze, setup: Setup, cell: Cell) -> f64 {
    let to_goal = |goal: &Cell| {
        let dx = f64::from(cell.x.abs_diff(goal.x));
        let dy = f64::from(cell.y.abs_diff(goal.y));
        match setup.estimate {
            Estimate::Manhattan => dx + dy,
            Estimate::Euclidean => dx.hypot(dy),
            Estimate::Octile => dx.max(dy) + (SQRT_2 - 1.0) * dx.min(dy),
            Estimate::None => 0.0,
        }
    };
    let nearest = maze.goals().iter().map(to_goal).fold(f64::MAX, f64::min);
    match setup.method {
        Method::AStar => nearest * f64::from(setup.weight_tenths) / 10.0,
        Method::Greedy => nearest,
        _ => 0.0,
    }
}

fn board(log: &SearchLog, maze: &Maze, step: usize) -> HashMap<Cell, Scores> {
    let scored = |cell| Some((cell, log.scores(step, cell)?));
    maze.grid().size().cells().filter_map(scored).collect()
}

pub(super) fn chain_cost(maze: &Maze, chain: &[Cell], diagonal: bool) -> f64 {
    assert_eq!(chain[0], maze.start());
    assert_eq!(chain.iter().collect::<HashSet<_>>().len(), chain.len());
    let cost = |pair: &[Cell]| move_cost(maze.grid(), pair[0], pair[1], diagonal).unwrap();
    chain.windows(2).map(cost).sum()
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn the_numbers_of_every_step_hold(maze in any_maze(), setup in any_setup()) {
        let log = record(&maze, setup);
        let mut before = HashMap::new();
        for step in 0..=log.last_step() {
            let (moment, now) = (log.moment(step), board(&log, &maze, step));
            for (&cell, scores) in &now {
                prop_assert!(near(scores.f, scores.g + scores.h));
                prop_assert!(near(scores.h, expected_h(&maze, setup, cell)));
            }
            let open = now.values().filter(|scores| !scores.closed).count();
            prop_assert_eq!(moment.open, open);
            if setup.method != Method::WallFollower {
                let goal = usize::from(moment.event == SearchEvent::Reached);
                prop_assert_eq!(moment.expanded + goal, now.len() - open);
            }
            let chain = log.chain(step);
            prop_assert_eq!(chain.last().copied(), moment.cell);
            if let Some(cell) = moment.cell {
                prop_assert!(near(now[&cell].g, chain_cost(&maze, &chain, setup.diagonal)));
            }
            if let SearchEvent::Opened { new, improved } = moment.event {
                let lower = |(cell, old): &(&Cell, &Scores)| !old.closed && now[*cell].g < old.g;
                prop_assert_eq!(usize::from(new), now.len() - before.len());
                prop_assert_eq!(usize::from(improved), before.iter().filter(lower).count());
            }
            before = now;
        }
    }

    #[test]
    fn no_cell_is_taken_while_an_open_one_comes_first(maze in any_maze(), setup in any_setup()) {
        let log = record(&maze, setup);
        let steps = 0..=log.last_step();
        let opened_at = |cell| steps.clone().find(|&step| log.scores(step, cell).is_some()).unwrap();
        let rank = |cell, scores: &Scores| match setup.method {
            Method::AStar => scores.f,
            Method::Dijkstra | Method::WallFollower | Method::Bidirectional | Method::JumpPoint => scores.g,
            Method::Greedy => scores.h,
            Method::BreadthFirst => opened_at(cell) as f64,
            Method::DepthFirst => -(opened_at(cell) as f64),
        };
        for step in (1..=log.last_step()).step_by(2) {
            let mut open = board(&log, &maze, step - 1);
            open.retain(|_, scores| !scores.closed);
            let Some(taken) = log.moment(step).cell else {
                prop_assert!(open.is_empty() && step == log.last_step());
                break;
            };
            let first = rank(taken, &open[&taken]);
            prop_assert!(open.iter().all(|(&cell, scores)| rank(cell, scores) >= first));
            prop_assert!(log.scores(step, taken).unwrap().closed);
            if setup.method.uses_estimate() || setup.method == Method::Dijkstra {
                let tied = open.iter().filter(|&(&cell, scores)| near(rank(cell, scores), first));
                let gs: Vec<_> = tied.map(|(_, scores)| scores.g - open[&taken].g).collect();
                let with_same_g = gs.iter().filter(|&&more| near(more, 0.0)).count();
                let tie = Tie { cells: gs.len(), with_same_g };
                prop_assert_eq!(log.tie(step), (gs.len() > 1).then_some(tie));
                prop_assert!(setup.method != Method::AStar || gs.iter().all(|&more| more < 1e-6));
            }
        }
    }

    #[test]
    fn the_outcome_agrees_with_an_independent_search(maze in any_maze(), setup in any_setup()) {
        let log = record(&maze, setup);
        let (outcome, solution) = (log.outcome(), log.solution());
        let shortest = cheapest(&maze, setup.diagonal, |cost| cost);
        prop_assert!(near(outcome.shortest_cost.unwrap_or(-1.0), shortest.unwrap_or(-1.0)));
        prop_assert_eq!(outcome.expanded, solution.expanded());
        prop_assert!(!outcome.gave_up() || setup.method == Method::WallFollower);
        let chain = log.chain(usize::MAX);
        prop_assert_eq!(&chain[..], solution.route().map_or(&[][..], |route| route.cells()));
        if let Some((steps, cost)) = outcome.route {
            prop_assert!(maze.goals().contains(&chain[steps]));
            prop_assert!(near(cost, chain_cost(&maze, &chain, setup.diagonal)));
            prop_assert_eq!(outcome.excess().is_none(), near(cost, shortest.unwrap()));
            prop_assert!(outcome.excess().is_none() || setup.caveat(maze.grid()).is_some());
            if setup.method == Method::BreadthFirst {
                prop_assert_eq!(Some(steps as f64), cheapest(&maze, setup.diagonal, |_| 1.0));
            }
        }
    }

    #[test]
    fn a_star_expands_what_the_games_search_does(maze in any_maze(), diagonal: bool) {
        let (grid, mut expanded) = (maze.grid(), Vec::new());
        let new = if diagonal { Search::with_diagonals } else { Search::new };
        let mut search = new(grid, maze.start(), maze.goals()).unwrap();
        let solution = search.advance(grid, usize::MAX, &mut |cell| expanded.push(cell));
        let setup = Setup { estimate: Estimate::best(diagonal), diagonal, ..Setup::default() };
        let log = record(&maze, setup);
        let taken = (1..log.last_step()).step_by(2).filter_map(|step| log.moment(step).cell);
        prop_assert_eq!(taken.collect::<Vec<_>>(), expanded);
        prop_assert_eq!(Some(log.solution()), solution);
    }

    #[test]
    fn changed_names_every_cell_that_differs(
        maze in any_maze(), setup in any_setup(), far: Index,
    ) {
        let (log, size) = (record(&maze, setup), maze.grid().size());
        for from in 0..=log.last_step() {
            for to in [from + 1, far.index(log.last_step() + 1), usize::MAX] {
                let changed: Vec<_> = log.changed(from, to).collect();
                let most = if to == from + 1 { 8 } else { size.area() };
                prop_assert!(changed.len() <= most);
                for cell in size.cells().filter(|cell| !changed.contains(cell)) {
                    prop_assert_eq!(log.scores(from, cell), log.scores(to, cell));
                }
            }
        }
    }

    #[test]
    fn the_wall_follower_solves_every_perfect_maze(algorithm in select(Algorithm::ALL), seed: u64) {
        let maze = MazeCode::new(algorithm, Size::new(9, 7), seed).unwrap().generate();
        let walked = record(&maze, Setup::of(Method::WallFollower)).solution();
        prop_assert_eq!(walked.into_route(), maze.solve().into_route());
    }
}

#[test]
fn the_wall_follower_finds_a_wall_and_gives_up_after_one_lap_of_it() {
    let follow = |rows| record(&drawn(rows), Setup::of(Method::WallFollower));
    let to_the_border = follow(&[".....", ".....", "..S..", "E....", "....."]);
    assert_eq!(to_the_border.outcome().route, Some((7, 7.0)));

    let island = follow(&[".....", "..#..", "..S..", ".....", "E...."]);
    assert!(island.outcome().gave_up());
    assert_eq!(island.outcome().expanded, 9);
    assert_eq!(
        island.moment(island.last_step()).event,
        SearchEvent::Exhausted
    );

    let walled_in = follow(&["S#.", "#.E"]).outcome();
    assert!(walled_in.route.is_none() && !walled_in.gave_up());
}

#[test]
fn each_caveat_has_its_cause() {
    use Caveat::{IgnoresCosts, NotShortestFirst, Overestimates, Weighted};
    use Estimate::{Euclidean, Manhattan};
    use Method::{AStar, BreadthFirst, Dijkstra, Greedy};
    let (plain, muddy) = (drawn(&["S.", ".E"]), drawn(&["S~", ".E"]));
    for (method, estimate, weight, diagonal, maze) in [
        (AStar, Manhattan, 10, false, &muddy),
        (AStar, Euclidean, 10, true, &plain),
        (AStar, Manhattan, 7, true, &plain),
        (AStar, Estimate::None, 50, true, &plain),
        (Dijkstra, Manhattan, 50, true, &muddy),
        (BreadthFirst, Manhattan, 10, false, &plain),
    ] {
        let setup = setup(method, estimate, weight, diagonal);
        assert_eq!(setup.caveat(maze.grid()), None, "{setup:?}");
    }
    for (method, estimate, weight, diagonal, maze, caveat) in [
        (AStar, Manhattan, 8, true, &plain, Overestimates),
        (AStar, Euclidean, 11, false, &plain, Weighted),
        (BreadthFirst, Manhattan, 10, false, &muddy, IgnoresCosts),
        (BreadthFirst, Manhattan, 10, true, &plain, IgnoresCosts),
        (Greedy, Manhattan, 10, false, &plain, NotShortestFirst),
    ] {
        let setup = setup(method, estimate, weight, diagonal);
        assert_eq!(setup.caveat(maze.grid()), Some(caveat), "{setup:?}");
    }
}
