//! Random walks, checked against plain models of the thread and the shortest route.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use proptest::prelude::*;

use super::{RemainingRoute, Strands, ThreadStore, Walk};
use crate::rules::testing::cases;
use crate::rules::{Algorithm, Cell, Direction, Maze, MazeCode, Size, Tessellation};

const SIZE: Size = Size::new(6, 5);

impl ThreadStore for BTreeMap<Cell, Strands> {
    fn tessellation(&self) -> Tessellation {
        Tessellation::squares(SIZE)
    }

    fn strands(&self, cell: Cell) -> Strands {
        self.get(&cell).copied().unwrap_or_default()
    }

    fn set_strands(&mut self, cell: Cell, strands: Strands) {
        self.insert(cell, strands);
    }
}

fn walk_in(seed: u64, loops: u8) -> Walk {
    let code = MazeCode::new(Algorithm::Kruskal, SIZE, seed).unwrap();
    Walk::new(Arc::new(code.with_loops(loops).unwrap().generate()))
}

fn shortest(maze: &Maze, from: Cell) -> Vec<Cell> {
    let neighbours = |&cell: &Cell| maze.grid().neighbours(cell);
    pathfinding::prelude::bfs(&from, neighbours, |cell| maze.goals().contains(cell)).unwrap()
}

fn moves() -> impl Strategy<Value = Vec<Direction>> {
    prop::collection::vec(prop::sample::select(&Direction::ALL[..]), 0..300)
}

fn sides(store: &BTreeMap<Cell, Strands>, of: fn(Strands) -> u8) -> BTreeSet<(Cell, Cell)> {
    let mut sides = BTreeSet::new();
    for (&cell, &strands) in store {
        for way in Direction::ALL {
            if of(strands) & way.bit() != 0 {
                sides.insert((cell, cell.towards(way)));
            }
        }
    }
    sides
}

proptest! {
    #![proptest_config(cases(128))]

    #[test]
    fn the_live_thread_is_the_walk_with_its_loops_erased(
        seed: u64, loops in 0..=100_u8, moves in moves(),
    ) {
        let mut walk = walk_in(seed, loops);
        let mut store = BTreeMap::new();
        let mut route = vec![walk.at()];
        let mut crossed = BTreeSet::new();
        for way in moves {
            let from = walk.at();
            let Ok(to) = walk.step(way).map(|step| step.to.at) else { continue };
            store.extend_thread(from, way.into());
            crossed.extend([(from, to), (to, from)]);
            match route.iter().position(|&cell| cell == to) {
                Some(index) => route.truncate(index + 1),
                None => route.push(to),
            }
        }
        let live: BTreeSet<_> = route.windows(2).flat_map(|p| [(p[0], p[1]), (p[1], p[0])]).collect();
        prop_assert_eq!(sides(&store, |it| it.abandoned), &crossed - &live);
        prop_assert_eq!(sides(&store, |it| it.live), live);
    }

    #[test]
    fn a_route_that_claims_to_be_the_shortest_is(
        seed: u64, loops in prop::sample::select(&[0_u8, 50, 100][..]), moves in moves(),
    ) {
        let mut walk = walk_in(seed, loops);
        let mut route = RemainingRoute::new(walk.maze().solve().into_route().unwrap(), walk.maze(), loops > 0);
        for way in moves {
            let obeyed = route.is_shortest() && route.moves().next() == Some(way.into());
            let Ok(to) = walk.step(way).map(|step| step.to.at) else { continue };
            route.follow(way.into(), to);
            prop_assert!(route.is_shortest() || (loops > 0 && !obeyed));
            if route.is_shortest() {
                prop_assert_eq!(route.ahead().len() + 1, shortest(walk.maze(), to).len());
            }
        }
    }

    #[test]
    fn a_corridor_leads_on_until_a_fork_or_a_dead_end(seed: u64, moves in moves()) {
        let mut walk = walk_in(seed, 30);
        for way in moves {
            let Ok(to) = walk.step(way).map(|step| step.to.at) else { continue };
            let in_corridor = walk.maze().grid().exits(to).count_ones() == 2;
            prop_assert_eq!(walk.onward().is_some(), in_corridor && !walk.is_won());
            prop_assert_ne!(walk.onward(), Some(way.opposite().into()));
        }
    }
}
