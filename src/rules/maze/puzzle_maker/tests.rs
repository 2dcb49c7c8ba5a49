//! What every generated puzzle promises.

use proptest::prelude::*;

use crate::rules::play::{Move, PlayState, Walk};
use crate::rules::search::state_graph::StateGraph;
use crate::rules::testing::cases;
use crate::rules::{
    Algorithm, CodeOptions, Ideas, Maze, MazeBuilder, MazeCode, PuzzleIdeas, PuzzleParts, Size,
};

fn codes() -> impl Strategy<Value = MazeCode> {
    let puzzle = (any::<[bool; 3]>(), prop_oneof![Just(0), 1..=3_u8]);
    let others = prop_oneof![2 => Just((0, 0, 0)), 1 => (0..=2_u8, 0..=1_u8, 0..=30_u8)];
    let walls = (
        prop::sample::select(Algorithm::ALL),
        3..=8_u32,
        3..=6_u32,
        any::<u64>(),
    );
    let code = |(([ice, wolf, one_way], portals), (biscuits, gates, mud), walls): (
        ([bool; 3], u8),
        _,
        _,
    )| {
        let (algorithm, width, height, seed) = walls;
        let puzzle = PuzzleIdeas {
            ice,
            wolf,
            portals,
            one_way,
        };
        let ideas = Ideas {
            biscuits,
            gates,
            mud,
            dark: false,
            puzzle,
        };
        let options = CodeOptions::new(algorithm, Size::new(width, height), seed);
        let code = CodeOptions { ideas, ..options }.clamped().build().ok();
        code.filter(MazeCode::is_puzzle)
    };
    (puzzle, others, walls).prop_filter_map("no puzzle", code)
}

/// Moves that are blocked are passed over, as they are in play.
fn wins(maze: &Maze, moves: Vec<Move>) -> bool {
    let mut walk = Walk::new(maze.clone().into());
    for chosen in moves {
        _ = walk.step(chosen);
    }
    walk.is_won()
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn a_puzzle_can_be_won_and_each_of_its_ideas_matters(code in codes()) {
        let (maze, ideas) = (code.generate(), code.ideas());
        prop_assert!(wins(&maze, maze.solve().into_route().unwrap().moves(maze.grid())));
        prop_assert_eq!(maze.items().len(), usize::from(ideas.biscuits + 2 * ideas.gates));
        prop_assert_eq!(maze.portals().len(), usize::from(ideas.puzzle.portals));
        let all = maze.puzzle().unwrap().parts();
        for (is_asked_for, without) in [
            (ideas.puzzle.ice, PuzzleParts { ice: Vec::new(), ..all.clone() }),
            (ideas.puzzle.wolf, PuzzleParts { wolf: None, ..all.clone() }),
            (ideas.puzzle.portals > 0, PuzzleParts { portals: Vec::new(), ..all.clone() }),
            (ideas.puzzle.one_way, PuzzleParts { one_ways: Vec::new(), ..all.clone() }),
        ] {
            prop_assert_eq!(is_asked_for, without != *all);
            let plain = maze.clone().with_puzzle(without, maze.items().to_vec()).unwrap();
            if let Some(route) = plain.solve().into_route().filter(|_| is_asked_for) {
                prop_assert!(!wins(&maze, route.moves(maze.grid())));
            }
        }
    }
}

fn puzzles(kind: &str) -> impl Iterator<Item = Maze> {
    let kind: MazeCode = kind.parse().unwrap();
    (0..15).map(move |seed| kind.clone().with_seed(seed).generate())
}

#[test]
fn the_median_puzzle_is_long() {
    for (kind, least) in [("prim-8x6-0-wolf", 30), ("prim-10x8-0-ice", 14)] {
        let moves = |maze: Maze| maze.solve().route().unwrap().steps();
        let mut lengths: Vec<_> = puzzles(kind).map(moves).collect();
        lengths.sort_unstable();
        assert!(lengths[lengths.len() / 2] >= least, "{kind}: {lengths:?}");
    }
}

#[test]
fn the_lamb_cannot_get_stuck_on_plain_ice() {
    for maze in puzzles("kruskal-10x8-0-ice") {
        let mut graph = StateGraph::default();
        graph.restart(&maze, PlayState::start(&maze));
        assert_eq!(graph.count_lost(&maze), 0);
    }
}

#[test]
fn slices_do_not_change_a_puzzle() {
    let code: MazeCode = "wilson-7x5-3-wolf-portals1".parse().unwrap();
    let mut builder = MazeBuilder::new(&code);
    let sliced = (0..1_000_000).find_map(|count| Some((count, builder.advance(997)?)));
    let (slices, maze) = sliced.unwrap();
    assert!(slices > 100);
    assert_eq!(maze, code.generate());
}
