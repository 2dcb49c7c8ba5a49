//! The engines of A*, against searches too simple to be wrong.

use std::collections::{HashMap, HashSet};
use std::f64::consts::SQRT_2;
use std::num::NonZeroU8;

use clew::rules::{Cell, Grid, MazeBuilder, Search, SearchError, Size, Solution};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::support::{self, cases, cells, distances, neighbours};

type Constructor = fn(&Grid, Cell, &[Cell]) -> Result<Search, SearchError>;

/// On small grids, the first is `pathfinding`.
const ENGINES: [Constructor; 2] = [Search::new, Search::flat];

/// Fields with scattered blocks: many equal routes, and often none. The top left is floor.
fn fields() -> impl Strategy<Value = Grid> {
    let blocks = prop::collection::vec(prop::bool::weighted(0.25), 14 * 14);
    (1..=14_u32, 1..=14_u32, blocks).prop_map(|(width, height, mut blocks)| {
        blocks[0] = false;
        let is_solid = |cell: Cell| blocks[(cell.y * 14 + cell.x) as usize];
        Grid::from_blocks(Size::new(width, height), is_solid).unwrap()
    })
}

fn grids(max_side: u32) -> impl Strategy<Value = Grid> {
    let mazes = support::codes(max_side).prop_map(|code| code.generate().grid().clone());
    prop_oneof![mazes, fields()]
}

/// A start and mostly one goal, as picks from the floor.
fn picks() -> impl Strategy<Value = Vec<Index>> {
    let picks = |count| prop::collection::vec(any::<Index>(), count);
    prop_oneof![4 => picks(2..3), 2 => picks(3..6), 1 => picks(70..71)]
}

fn ends(grid: &Grid, picks: &[Index]) -> (Cell, Vec<Cell>) {
    let floor: Vec<_> = cells(grid.size())
        .filter(|&cell| !grid.is_solid(cell))
        .collect();
    let goals = picks[1..].iter().map(|pick| *pick.get(&floor)).collect();
    (*picks[0].get(&floor), goals)
}

/// The solution, the cells in the order that they were expanded, and the number of slices.
fn run(mut search: Search, grid: &Grid, budget: usize) -> (Solution, Vec<Cell>, usize) {
    let (mut order, mut slices, mut progress) = (Vec::new(), 0, 0.0);
    loop {
        let before = order.len();
        let solution = search.advance(grid, budget, &mut |cell| order.push(cell));
        slices += 1;
        assert!((progress..=1.0).contains(&search.progress()));
        progress = search.progress();
        if let Some(solution) = solution {
            assert_eq!(search.advance(grid, budget, &mut |_| ()), None);
            return (solution, order, slices);
        }
        assert!(order.len() - before <= budget);
    }
}

/// The cost of each legal move from `cell`.
fn moves(grid: &Grid, cell: Cell, diagonals: bool) -> HashMap<Cell, f64> {
    let cost = |next| f64::from(grid.cost(next).get());
    let mut moves: HashMap<_, _> = neighbours(grid, cell)
        .map(|next| (next, cost(next)))
        .collect();
    let mut two_away = HashSet::new();
    for next in neighbours(grid, cell).flat_map(|next| neighbours(grid, next)) {
        // Only a corner can be reached by two different pairs of moves.
        if diagonals && next != cell && !two_away.insert(next) {
            moves.insert(next, SQRT_2 * cost(next));
        }
    }
    moves
}

/// Relaxes moves until nothing improves.
fn cheapest(grid: &Grid, from: Cell, diagonals: bool) -> HashMap<Cell, f64> {
    let mut costs = HashMap::from([(from, 0.0)]);
    let mut improved = std::collections::VecDeque::from([from]);
    while let Some(cell) = improved.pop_front() {
        for (next, cost) in moves(grid, cell, diagonals) {
            let total = costs[&cell] + cost;
            if costs.get(&next).is_none_or(|&known| total < known - 1e-9) {
                costs.insert(next, total);
                improved.push_back(next);
            }
        }
    }
    costs
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn both_engines_agree_with_breadth_first_search(grid in grids(30), picks in picks()) {
        let (from, goals) = ends(&grid, &picks);
        let distances = distances(&grid, from);
        let shortest = goals.iter().filter_map(|goal| distances.get(goal).copied()).min();
        for engine in ENGINES {
            let (solution, order, _) = run(engine(&grid, from, &goals).unwrap(), &grid, usize::MAX);
            prop_assert_eq!(solution.route().map(clew::rules::Route::steps), shortest);
            prop_assert_eq!(solution.expanded(), order.len());
            prop_assert_eq!(order.iter().collect::<HashSet<_>>().len(), order.len());
            let Some(route) = solution.route() else {
                prop_assert_eq!(order.len(), distances.len());
                continue;
            };
            prop_assert!((route.cost() - route.steps() as f64).abs() < 1e-9);
            prop_assert_eq!(route.cells()[0], from);
            prop_assert!(goals.contains(route.cells().last().unwrap()));
            for pair in route.cells().windows(2) {
                prop_assert!(neighbours(&grid, pair[0]).any(|next| next == pair[1]));
            }
        }
    }

    #[test]
    fn cells_are_expanded_in_order_of_f(grid in grids(30), picks in any::<[Index; 2]>()) {
        let (from, goals) = ends(&grid, &picks);
        let (goal, distances) = (goals[0], distances(&grid, from));
        let f = |cell: &Cell| {
            distances[cell] + (cell.x.abs_diff(goal.x) + cell.y.abs_diff(goal.y)) as usize
        };
        for engine in ENGINES {
            let (_, order, _) = run(engine(&grid, from, &goals).unwrap(), &grid, usize::MAX);
            prop_assert!(order.iter().map(f).is_sorted());
            let length = distances.get(&goal).copied().unwrap_or(usize::MAX);
            prop_assert!(order.iter().all(|cell| f(cell) <= length));
        }
    }

    #[test]
    fn the_budget_never_changes_the_search(
        grid in grids(30),
        picks in picks(),
        budget in prop_oneof![Just(1), 2..50_usize],
    ) {
        let (from, goals) = ends(&grid, &picks);
        let search = || Search::flat(&grid, from, &goals).unwrap();
        let (whole, whole_order, _) = run(search(), &grid, usize::MAX);
        let (sliced, sliced_order, slices) = run(search(), &grid, budget);
        prop_assert_eq!((&sliced, sliced_order), (&whole, whole_order));
        // Tracing the route is paid for too.
        let steps = whole.route().map_or(0, clew::rules::Route::steps);
        prop_assert!(slices * budget >= whole.expanded() + steps);
    }

    #[test]
    fn costs_and_diagonals_give_the_cheapest_route(
        mut grid in grids(12),
        picks in picks(),
        mud in prop::collection::vec((0..14_u32, 0..14_u32, 1..=9_u8), 0..60),
        diagonals in any::<bool>(),
    ) {
        for (x, y, cost) in mud {
            grid.set_cost(Cell::new(x, y), NonZeroU8::new(cost).unwrap());
        }
        let (from, goals) = ends(&grid, &picks);
        let costs = cheapest(&grid, from, diagonals);
        let least = goals.iter().filter_map(|goal| costs.get(goal).copied()).reduce(f64::min);
        let engine = if diagonals { Search::with_diagonals } else { Search::flat };
        let route = engine(&grid, from, &goals).unwrap().finish(&grid).into_route();
        prop_assert_eq!(route.is_some(), least.is_some());
        if let (Some(route), Some(least)) = (route, least) {
            let step = |pair: &[Cell]| moves(&grid, pair[0], diagonals)[&pair[1]];
            let walked: f64 = route.cells().windows(2).map(step).sum();
            prop_assert!((route.cost() - least).abs() < 1e-6 && (walked - least).abs() < 1e-6);
        }
    }
}

proptest! {
    #![proptest_config(cases(60))]

    /// The same corner of floor, in a grid that is small and in one that is too large for one go.
    #[test]
    fn a_large_grid_with_costs_or_diagonals_is_searched_in_slices_to_the_same_cost(
        blocks in prop::collection::vec(prop::bool::weighted(0.15), 60 * 60),
        picks in picks(),
        mud in prop::collection::vec((0..60_u32, 0..60_u32, 2..=255_u8), 1..600),
        diagonals in any::<bool>(),
    ) {
        let is_solid = |cell: Cell| cell.x.max(cell.y) >= 60 || blocks[(cell.y * 60 + cell.x) as usize];
        let [small, large] = [60, 513].map(|side| {
            let mut grid = Grid::from_blocks(Size::new(side, side), is_solid).unwrap();
            for &(x, y, cost) in &mud {
                grid.set_cost(Cell::new(x, y), NonZeroU8::new(cost).unwrap());
            }
            grid
        });
        let (from, goals) = ends(&small, &picks);
        let engine = if diagonals { Search::with_diagonals } else { Search::new };
        let least = engine(&small, from, &goals).unwrap().finish(&small).into_route();
        let (solution, order, _) = run(engine(&large, from, &goals).unwrap(), &large, 50);
        prop_assert_eq!(order.iter().collect::<HashSet<_>>().len(), solution.expanded());
        prop_assert_eq!(solution.route().is_some(), least.is_some());
        if let (Some(route), Some(least)) = (solution.route(), least) {
            let step = |pair: &[Cell]| moves(&large, pair[0], diagonals)[&pair[1]];
            let walked: f64 = route.cells().windows(2).map(step).sum();
            prop_assert!(route.cells()[0] == from && goals.contains(&route.cells()[route.steps()]));
            prop_assert!((route.cost() - least.cost()).abs() < 1e-6);
            prop_assert!((walked - least.cost()).abs() < 1e-6);
        }
    }
}

#[test]
fn only_grids_above_256_by_256_are_searched_in_slices() {
    for (code, pauses) in [
        ("eller-256x256-1-loops30", false),
        ("eller-257x256-1-loops30", true),
    ] {
        let maze = support::maze(code);
        let search = Search::new(maze.grid(), maze.start(), maze.goals()).unwrap();
        let (solution, _, slices) = run(search, maze.grid(), 100);
        assert_eq!(slices > 1, pauses);
        let shortest = distances(maze.grid(), maze.start())[&maze.goals()[0]];
        assert_eq!(solution.route().unwrap().steps(), shortest);
    }
}

#[test]
fn the_flat_search_reaches_the_last_row_and_column_that_a_grid_can_have() {
    for size in [Size::new(Grid::MAX_SIDE, 2), Size::new(2, Grid::MAX_SIDE)] {
        let grid = Grid::from_blocks(size, |_| false).unwrap();
        let (first, last) = (Cell::new(0, 0), Cell::new(size.width - 1, size.height - 1));
        for (from, goal) in [(first, last), (last, first)] {
            let solution = Search::flat(&grid, from, &[goal]).unwrap().finish(&grid);
            // In the open it goes straight there.
            assert_eq!(solution.expanded(), 16_384);
            assert_eq!(solution.route().unwrap().cells()[16_384], goal);
        }
    }
}

#[test]
fn ends_off_the_floor_are_refused() {
    let size = Size::new(3, 3);
    let (floor, block, outside) = (Cell::new(0, 0), Cell::new(1, 1), Cell::new(3, 0));
    let grid = Grid::from_blocks(size, |cell| cell == block).unwrap();
    for engine in [Search::new, Search::flat, Search::with_diagonals] {
        let error = |from, goals: &[Cell]| engine(&grid, from, goals).err().unwrap();
        assert_eq!(error(floor, &[]), SearchError::NoGoal);
        assert_eq!(
            error(outside, &[floor]),
            SearchError::StartOutside(outside, size)
        );
        assert_eq!(
            error(floor, &[floor, outside]),
            SearchError::GoalOutside(outside, size)
        );
        assert_eq!(error(block, &[floor]), SearchError::StartInWall(block));
        assert_eq!(error(floor, &[block]), SearchError::GoalInWall(block));
    }
}

/// The game keeps these in resources.
const _: () = {
    const fn shareable<T: Send + Sync + 'static>() {}
    shareable::<(Grid, MazeBuilder, Search)>();
};
