//! Mazes of every shape: their walls, ends and items, and the searches and recordings of them.

use std::collections::HashMap;

use pathfinding::directed::dijkstra::dijkstra_all;
use proptest::prelude::*;

use crate::rules::lab::{CellState, Estimate, GrowthLog, Method, SearchLog, Setup, Sketch};
use crate::rules::testing::{cases, exhaustive_cost, shaped_codes};
use crate::rules::{
    Cell, CodeOptions, Ends, Grid, ItemKind, Lattice, MazeBuilder, MazeCode, Search,
};

fn steps_from(grid: &Grid, from: Cell) -> HashMap<Cell, u32> {
    let found = dijkstra_all(&from, |&cell| grid.neighbours(cell).map(|next| (next, 1)));
    found
        .into_iter()
        .map(|(cell, (_, steps))| (cell, steps))
        .chain([(from, 0)])
        .collect()
}

fn passages(grid: &Grid) -> usize {
    grid.floor().flat_map(|cell| grid.neighbours(cell)).count() / 2
}

fn dead_ends(grid: &Grid) -> usize {
    let has_wall_to_open = |cell| {
        grid.tessellation()
            .around(cell)
            .filter(|it| !grid.is_solid(it.1))
            .count()
            > 1
    };
    grid.floor()
        .filter(|&cell| grid.neighbours(cell).count() == 1 && has_wall_to_open(cell))
        .count()
}

proptest! {
    #![proptest_config(cases(150))]

    #[test]
    fn it_is_a_tree_until_its_loops_open_dead_ends(code in shaped_codes(24)) {
        let (looped, perfect) = (code.bare().generate(), code.bare().with_loops(0).unwrap().generate());
        let (grid, floor) = (perfect.grid(), code.floor_count());
        prop_assert_eq!(grid.floor().count(), floor);
        prop_assert_eq!(steps_from(grid, perfect.start()).len(), floor);
        prop_assert_eq!(passages(grid), floor - 1);
        let due = (dead_ends(grid) * usize::from(code.loops())).div_ceil(100);
        prop_assert!(dead_ends(looped.grid()) <= dead_ends(grid) - due);
        prop_assert!(passages(looped.grid()) <= passages(grid) + due);
    }

    #[test]
    fn slices_and_its_text_give_the_same_maze(code in shaped_codes(16), budget in 1_usize..200) {
        prop_assert_eq!(&code.to_string().parse::<MazeCode>()?, &code);
        let (mut builder, mut progress) = (MazeBuilder::new(&code), 0.0);
        let maze = loop {
            if let Some(maze) = builder.advance(budget) {
                break maze;
            }
            prop_assert!((progress..=1.0).contains(&builder.progress()));
            progress = builder.progress();
        };
        prop_assert_eq!(maze, code.generate());
    }

    #[test]
    fn its_ends_are_where_the_options_say(code in shaped_codes(24)) {
        let maze = code.bare().generate();
        let (grid, start, home) = (maze.grid(), maze.start(), maze.goals()[0]);
        let (cells, steps) = (grid.tessellation(), steps_from(grid, home));
        prop_assert!(start != home && !grid.is_solid(start) && !grid.is_solid(home));
        if code.lattice() == Lattice::Round {
            prop_assert_eq!(home, Cell::new(0, 0));
        } else if code.shape().centre {
            let middle = Cell::new(code.size().width / 2, code.size().height / 2);
            prop_assert!(grid.floor().all(|it| cells.separation(it, middle) >= cells.separation(home, middle)));
        } else if code.ends() == Ends::Corners && code.shape().has_outline() {
            let farthest = |one| grid.floor().map(|other| cells.separation(one, other)).max();
            prop_assert_eq!(grid.floor().filter_map(farthest).max(), Some(cells.separation(start, home)));
        }
        if code.ends() == Ends::Farthest && (code.loops() == 0 || code.shape().has_home_in_middle()) {
            prop_assert_eq!(steps.values().max(), steps.get(&start));
        }
    }

    #[test]
    fn it_has_the_items_of_its_code_and_the_hint_is_the_cheapest_way(code in shaped_codes(20)) {
        let (maze, ideas) = (code.generate(), code.ideas());
        let biscuits = maze.items().iter().filter(|item| item.kind == ItemKind::Biscuit).count();
        prop_assert_eq!((biscuits, maze.items().len() - biscuits), (ideas.biscuits.into(), 2 * usize::from(ideas.gates)));
        let cost = maze.solve().route().map(|route| route.cost() as usize);
        prop_assert!(cost.is_some());
        prop_assert_eq!(cost, exhaustive_cost(&maze, maze.start(), &[]));
    }

    #[test]
    fn the_lab_keeps_its_promises_and_draws_on_the_same_maze(code in shaped_codes(16)) {
        let (mut options, lattice) = (code.options(), code.lattice());
        (options.ideas.biscuits, options.ideas.gates) = (0, 0);
        let maze = CodeOptions::build(options)?.generate();
        let least = exhaustive_cost(&maze, maze.start(), &[]);
        for (method, &estimate) in Method::ALL.into_iter().flat_map(|it| Estimate::all_on(lattice).iter().map(move |each| (it, each))) {
            let setup = Setup { estimate, ..Setup::of(method) };
            let Ok(log) = SearchLog::record(&maze, setup) else {
                prop_assert_eq!(method, Method::JumpPoint);
                continue;
            };
            let cost = log.outcome().route.map(|route| route.1 as usize);
            prop_assert!(cost.is_some() || (method == Method::WallFollower && code.loops() > 0));
            prop_assert!(cost == least || setup.caveat(maze.grid()).is_some(), "{setup:?}");
        }
        let drawn = Sketch::of(&maze).maze();
        prop_assert!(maze.grid().floor().all(|cell| drawn.grid().exits(cell) == maze.grid().exits(cell)));

        let log = GrowthLog::record(&code).unwrap();
        for cell in log.maze().grid().floor() {
            prop_assert_eq!(log.state(log.last_step(), cell), CellState::Done);
            prop_assert_eq!(log.exits(log.last_step(), cell), log.maze().grid().exits(cell));
        }
    }
}

#[test]
fn a_large_maze_is_searched_in_slices_to_the_same_cost() {
    for code in [
        "prim-520x520-1-hex-loops50",
        "kruskal-300x300-1-triangle-loops90",
        "hunt-521x521-1-round-loops30-far",
    ] {
        let maze = code.parse::<MazeCode>().unwrap().generate();
        // A cost anywhere calls for the search with a heap.
        let mut muddy = maze.grid().clone();
        muddy.set_cost(maze.start(), crate::rules::items::MUD);
        let with_heap = Search::new(&muddy, maze.start(), maze.goals())
            .unwrap()
            .finish(&muddy);
        let route = maze.solve().into_route().unwrap();
        assert_eq!(with_heap.route().unwrap().steps(), route.steps());
        assert_eq!(
            route.steps() as u32,
            steps_from(maze.grid(), maze.start())[&maze.goals()[0]]
        );
        assert_eq!(route.moves(maze.grid()).len(), route.steps());
    }
}
