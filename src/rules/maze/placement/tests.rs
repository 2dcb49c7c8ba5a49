//! What the placing of items and mud promises.

use proptest::prelude::*;

use super::{DistanceField, Metric, Rng, try_place};
use crate::rules::distances::best_route;
use crate::rules::play::PlayState;
use crate::rules::testing::{cases, codes_with_ideas, exhaustive_cost};
use crate::rules::{
    Algorithm, Cell, CodeError, CodeOptions, Ends, Ideas, Inventory, ItemKind, KeyShape, Maze,
    MazeBuilder, MazeCode, Search, Size,
};

fn maze(code: &str) -> Maze {
    code.parse::<MazeCode>().unwrap().generate()
}

fn reachable(maze: &Maze, barred: Option<Cell>) -> Vec<Cell> {
    let is_open = |&cell: &Cell| Some(cell) != barred;
    let ways = |&cell: &Cell| maze.grid().neighbours(cell).filter(is_open);
    pathfinding::prelude::bfs_reach(maze.start(), ways).collect()
}

fn cell_of(maze: &Maze, kind: ItemKind) -> Cell {
    let item = maze.items().iter().find(|item| item.kind == kind);
    item.unwrap().cell
}

fn with_ideas(code: &MazeCode, ideas: Ideas) -> Result<MazeCode, CodeError> {
    let options = code.options();
    CodeOptions { ideas, ..options }.build()
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn a_maze_has_what_its_code_says_and_each_item_matters(code in codes_with_ideas(16)) {
        let maze = code.generate();
        let (grid, start, home) = (maze.grid(), maze.start(), maze.goals()[0]);
        let area = code.size().area();
        prop_assert_eq!(reachable(&maze, None).len(), area);
        prop_assert_eq!(maze.items().len(), usize::from(code.ideas().biscuits + 2 * code.ideas().gates));
        let muddy = code.size().cells().filter(|&cell| maze.is_mud(cell)).count();
        prop_assert_eq!(muddy, (area * usize::from(code.mud())).div_ceil(100));

        let mut taken = vec![start, home];
        let [back, on] = [start, home].map(|end| DistanceField::to(grid, end, Metric::Steps));
        for item in maze.items() {
            prop_assert!(!taken.contains(&item.cell));
            taken.push(item.cell);
            if let ItemKind::Gate(shape) = item.kind {
                let before = reachable(&maze, Some(item.cell));
                prop_assert!(!before.contains(&home));
                prop_assert!(before.contains(&cell_of(&maze, ItemKind::Key(shape))));
                prop_assert_eq!(grid.neighbours(item.cell).count(), 2);
            } else {
                prop_assert!(back.at(item.cell) + on.at(item.cell) > on.at(start));
            }
        }
        prop_assert!(!taken.iter().any(|&cell| maze.is_mud(cell)));
    }

    #[test]
    fn neither_the_budget_nor_the_dark_changes_the_maze(code in codes_with_ideas(12), budget in 1..200_usize) {
        let ideas = Ideas { dark: !code.is_dark(), ..code.ideas() };
        let mut builder = MazeBuilder::new(&with_ideas(&code, ideas).unwrap());
        let maze = (0..100_000).find_map(|_| builder.advance(budget));
        prop_assert_eq!(maze, Some(code.generate()));
    }

    #[test]
    fn a_size_takes_just_the_ideas_that_clamping_leaves(
        width in prop_oneof![2..10_u32, 2..120_u32], height in prop_oneof![2..10_u32, 2..120_u32],
        biscuits in 0..8_u8, gates in 0..5_u8, mud in prop_oneof![Just(0), 0..60_u8], dark: bool,
    ) {
        let (size, ideas) = (Size::new(width, height), Ideas { biscuits, gates, mud, dark, ..Ideas::default() });
        let bare = MazeCode::new(Algorithm::Prim, size, 1).unwrap();
        let allowed = ideas.clamped_to(size);
        prop_assert_eq!(with_ideas(&bare, ideas).is_ok(), allowed == ideas);
        prop_assert_eq!(format!("{bare}{ideas}").parse(), with_ideas(&bare, ideas));
        prop_assert!(width.max(height) <= allowed.max_side());
        prop_assert_eq!(with_ideas(&bare, allowed).unwrap().ideas(), allowed);
    }

    /// From places and with pouches that no play could reach, too.
    #[test]
    fn the_search_is_as_cheap_as_an_exhaustive_one(
        code in codes_with_ideas(10), ends: [prop::sample::Index; 2], held: u16, other_goal: bool,
    ) {
        let [from, to] = ends.map(|end| code.size().cell(end.index(code.size().area())));
        let mut maze = code.generate();
        if other_goal {
            maze = maze.with_goal(to).unwrap();
        }
        let items = (0..).zip(maze.items()).filter(|(index, _)| held >> index & 1 != 0);
        let held: Vec<_> = items.map(|(_, item)| item.cell).collect();
        let search = match maze.item_map() {
            Some(item_map) => {
                let collect = |inventory, &cell| item_map.collect(cell, inventory);
                let inventory = held.iter().fold(Inventory::default(), collect);
                let mut state = PlayState::start(&maze);
                state.inventory = inventory;
                Search::of_play(&maze, state.entering(&maze, from))
            }
            None => maze.search_from(from).unwrap(),
        };
        let cost = search.finish(maze.grid()).route().map(|route| route.cost() as usize);
        prop_assert_eq!(cost, exhaustive_cost(&maze, from, &held));
    }
}

/// Carving afresh ends soon only if many mazes of every kind have room, even the most crowded.
#[test]
fn the_tightest_sizes_often_have_room() {
    let sizes = [
        (4, 4),
        (5, 4),
        (4, 6),
        (8, 5),
        (4, 10),
        (8, 6),
        (10, 6),
        (15, 4),
        (4, 15),
    ];
    let kinds = [0, 30, 100].map(|loops| [(loops, Ends::Corners), (loops, Ends::Farthest)]);
    let mut fewest = (usize::MAX, String::new());
    for &algorithm in Algorithm::ALL {
        for size in sizes.map(|(width, height)| Size::new(width, height)) {
            for &(loops, ends) in kinds.as_flattened() {
                let kind = MazeCode::new(algorithm, size, 0).unwrap().with_ends(ends);
                let kind = kind.with_loops(loops).unwrap();
                let ideas = Ideas {
                    mud: 0,
                    ..Ideas::MAX.clamped_to(size)
                };
                let has_room = |&seed: &u64| {
                    let bare = kind.clone().with_seed(seed).generate();
                    try_place(bare, ideas, &mut Rng::new(seed)).is_some()
                };
                fewest = fewest.min(((0..40).filter(has_room).count(), kind.to_string()));
            }
        }
    }
    assert!(fewest.0 >= 10, "{fewest:?}");
}

#[test]
fn with_loops_the_quickest_way_through_mud_is_mostly_not_a_shortest() {
    let is_longer = |seed: &u64| {
        let maze = maze(&format!("kruskal-16x10-{seed}-loops50-mud20"));
        let (grid, start, home) = (maze.grid(), maze.start(), maze.goals()[0]);
        let cost = |metric| grid.cost_of(&best_route(grid, start, home, metric)[1..]);
        cost(Metric::Cost) < cost(Metric::StepsThenCost)
    };
    let count = (0..100).filter(is_longer).count();
    assert!(count >= 90, "{count}");
}

#[test]
fn gates_come_in_the_order_of_their_shapes() {
    let maze = maze("wilson-20x12-1-loops100-gates3");
    let before = |shape| reachable(&maze, Some(cell_of(&maze, ItemKind::Gate(shape)))).len();
    assert!(KeyShape::ALL.map(before).is_sorted());
}

/// Players have saved and shared these. If this fails, fix the code and leave the values alone.
#[test]
fn every_code_with_ideas_names_the_same_maze_as_ever() {
    let digest = |kind: &str| {
        let mut hash = 0xcbf2_9ce4_8422_2325_u64;
        let mut add = |number: u64| hash = (hash ^ number).wrapping_mul(0x0100_0000_01b3);
        for seed in 0..10 {
            let maze = kind.parse::<MazeCode>().unwrap().with_seed(seed).generate();
            let size = maze.grid().size();
            for cell in size.cells() {
                add(u64::from(maze.grid().exits(cell)) * 2 + u64::from(maze.is_mud(cell)));
            }
            for item in maze.items() {
                add(size.index(item.cell) as u64);
            }
        }
        hash
    };
    let goldens = [
        ("prim-20x15-0-biscuits1", 0xe30e_95e9_c4b1_1fde),
        ("wilson-20x15-0-loops30-biscuits6", 0xf84c_72f3_f3f4_b7b3),
        ("kruskal-20x15-0-loops100-far-gates3", 0xb64e_2be3_4318_dd6f),
        ("eller-100x100-0-loops50-mud30", 0xe3cc_1642_bd9e_94ed),
        (
            "backtracker-5x4-0-biscuits2-gates1-mud50",
            0x79c1_9332_0017_343b,
        ),
        (
            "hunt-10x6-0-far-biscuits6-gates3-mud10",
            0x6524_595d_25e8_7d4b,
        ),
        (
            "division-64x64-0-loops20-biscuits4-gates2-mud25",
            0x54d0_12ae_8a0a_fd92,
        ),
    ];
    for (kind, expected) in goldens {
        assert_eq!(digest(kind), expected, "{kind} has changed");
    }
}
