//! Random boards, against a model of the rules and a search that share no code with the game's.

use std::collections::BTreeSet;
use std::sync::Arc;

use proptest::prelude::*;

use super::{LastWinnable, Move, RemainingRoute, Walk};
use crate::rules::items::MUD;
use crate::rules::rng::Rng;
use crate::rules::testing::cases;
use crate::rules::{Cell, Direction, Grid, Item, ItemKind, KeyShape, Maze, PuzzleParts, Size};

/// Any board that a file could hold, winnable or not.
fn random_board(seed: u64) -> Option<Maze> {
    let mut rng = Rng::new(seed);
    let size = Size::new(3 + rng.below(5), 3 + rng.below(4));
    let mut free: Vec<_> = size.cells().collect();
    let mut take = |rng: &mut Rng| free.swap_remove(rng.below(free.len() as u32) as usize);
    let [start, home, wolf, one, other, key, biscuit, gate, rock] =
        [(); 9].map(|()| take(&mut rng));
    let [has_wolf, has_portals, has_items] = [(); 3].map(|()| rng.below(2) == 0);
    let sides = [Direction::Right, Direction::Down];
    let mut walls = || sides.map(|side| u8::from(rng.below(4) == 0) * side.bit());
    let walls: Vec<_> = size.cells().map(|_| walls().iter().sum::<u8>()).collect();
    let mut grid = Grid::from_walls(size, |cell| (cell != rock).then(|| walls[size.index(cell)]))?;
    let mut parts = PuzzleParts {
        wolf: has_wolf.then_some(wolf),
        portals: Vec::from_iter(has_portals.then_some([one, other])),
        ..PuzzleParts::default()
    };
    let icy = rng.below(4);
    for cell in size.cells().filter(|&cell| cell != rock) {
        parts.ice.extend((rng.below(4) < icy).then_some(cell));
        if rng.below(8) == 0 {
            grid.set_cost(cell, MUD);
        }
        for next in sides.into_iter().filter_map(|side| grid.step(cell, side)) {
            let ends = [[cell, next], [next, cell]];
            parts.one_ways.extend(ends.get(rng.below(20) as usize));
        }
    }
    let items = [key, biscuit, gate]
        .into_iter()
        .zip(ItemKind::in_order(1, 1));
    let items = items
        .filter(|_| has_items)
        .map(|(cell, kind)| Item { cell, kind });
    let maze = Maze::new(grid, start, vec![home]).ok()?;
    maze.with_puzzle(parts, items.collect()).ok()
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Position {
    lamb: Cell,
    wolf: Option<Cell>,
    collected: BTreeSet<Cell>,
}

impl Position {
    fn start(maze: &Maze) -> Self {
        let (lamb, wolf, collected) = (maze.start(), maze.wolf(), BTreeSet::new());
        Self {
            lamb,
            wolf,
            collected,
        }
    }

    fn lacks(&self, maze: &Maze, kind: ItemKind) -> bool {
        let lacks = |item: &Item| item.kind == kind && !self.collected.contains(&item.cell);
        maze.items().iter().any(lacks)
    }

    fn is_caught(&self) -> bool {
        self.wolf == Some(self.lamb)
    }

    fn is_won(&self, maze: &Maze) -> bool {
        self.lamb == maze.goals()[0] && !self.lacks(maze, ItemKind::Biscuit) && !self.is_caught()
    }

    fn beyond(&self, maze: &Maze, from: Cell, way: Direction) -> Option<Cell> {
        let next = maze.grid().step(from, way)?;
        let is_gate = maze
            .items()
            .iter()
            .any(|it| it.cell == next && it.is_gate());
        let is_locked = is_gate && self.lacks(maze, ItemKind::Key(KeyShape::Circle));
        let is_against = maze.puzzle()?.parts().one_ways.contains(&[next, from]);
        (!is_locked && !is_against).then_some(next)
    }

    fn enter(&mut self, maze: &Maze, cell: Cell) {
        self.lamb = cell;
        let items = maze.items().iter().filter(|it| !it.is_gate());
        self.collected
            .extend(items.map(|it| it.cell).filter(|&it| it == cell));
    }

    /// The position after a move, and the move's cost.
    fn after(&self, maze: &Maze, chosen: Move) -> Option<(Self, usize)> {
        let (parts, mut next, mut cost) = (maze.puzzle()?.parts(), self.clone(), 1);
        if self.is_caught() || self.is_won(maze) || (chosen == Move::Wait && self.wolf.is_none()) {
            return None;
        }
        if let Some(way) = chosen.direction() {
            let mut ahead = Some(self.beyond(maze, self.lamb, way)?);
            while let Some(cell) = ahead {
                next.enter(maze, cell);
                let slides = parts.ice.contains(&cell) && !next.is_caught();
                ahead = next.beyond(maze, cell, way).filter(|_| slides);
            }
            cost = if maze.is_mud(next.lamb) { 3 } else { 1 };
            if let Some(&[one, other]) = parts.portals.iter().find(|it| it.contains(&next.lamb))
                && !next.is_caught()
            {
                next.enter(maze, if next.lamb == one { other } else { one });
            }
        }
        for _ in 0..2 {
            let Some(wolf) = next.wolf.filter(|_| !next.is_won(maze)) else {
                break;
            };
            let ways = [
                Direction::Left,
                Direction::Right,
                Direction::Up,
                Direction::Down,
            ];
            let mut open = ways
                .into_iter()
                .filter_map(|way| next.beyond(maze, wolf, way));
            let nearer = open.find(|cell| cell.distance(next.lamb) < wolf.distance(next.lamb));
            next.wolf = nearer.or(Some(wolf));
        }
        Some((next, cost))
    }

    /// By trying every position in order of cost.
    fn least_cost(&self, maze: &Maze) -> Option<usize> {
        let (mut open, mut done) = (BTreeSet::from([(0, self.clone())]), BTreeSet::new());
        while let Some((cost, position)) = open.pop_first() {
            if position.is_won(maze) {
                return Some(cost);
            }
            if done.insert(position.clone()) {
                let nexts = Move::ALL
                    .into_iter()
                    .filter_map(|it| position.after(maze, it));
                open.extend(nexts.map(|(next, more)| (cost + more, next)));
            }
        }
        None
    }
}

fn moves() -> impl Strategy<Value = Vec<Move>> {
    prop::collection::vec(prop::sample::select(&Move::ALL[..]), 0..12)
}

proptest! {
    #![proptest_config(cases(1500))]

    #[test]
    fn moves_and_the_search_agree_with_the_model_from_any_position(seed: u64, moves in moves()) {
        let maze = Arc::new(random_board(seed).unwrap());
        let (mut walk, mut model) = (Walk::new(maze.clone()), Position::start(&maze));
        let mut least_costs = vec![model.least_cost(&maze)];
        for chosen in moves {
            let (step, next) = (walk.step(chosen).ok(), model.after(&maze, chosen));
            prop_assert_eq!(
                step.map(|it| (it.to.at, it.to.wolf(), usize::from(it.cost))),
                next.as_ref().map(|(it, cost)| (it.lamb, it.wolf, *cost))
            );
            if let Some((next, _)) = next {
                model = next;
                least_costs.push(model.least_cost(&maze));
            }
            prop_assert_eq!((walk.is_won(), walk.is_caught()), (model.is_won(&maze), model.is_caught()));
        }
        let route = walk.search().finish(maze.grid()).into_route();
        prop_assert_eq!(route.as_ref().map(|it| it.cost() as usize), model.least_cost(&maze));
        if let Some(route) = route {
            let mut remaining = RemainingRoute::new(route.clone(), &maze, false);
            for chosen in route.moves(maze.grid()) {
                prop_assert_eq!(Some(remaining.cost(&maze)), model.least_cost(&maze));
                model = model.after(&maze, chosen).unwrap().0;
                remaining.follow(chosen, model.lamb);
            }
            prop_assert!(model.is_won(&maze) && remaining.is_shortest());
        } else if least_costs[0].is_some() {
            let mut bisection = LastWinnable::new(&walk);
            let kept = (0..10_000).find_map(|_| bisection.advance(&walk, 100));
            prop_assert_eq!(kept, least_costs.iter().rposition(Option::is_some));
        }
    }

    #[test]
    fn undo_goes_back_through_every_position(seed: u64, moves in moves()) {
        let mut walk = Walk::new(Arc::new(random_board(seed).unwrap()));
        let mut earlier = Vec::new();
        for chosen in moves {
            let before = (walk.state(), walk.cost());
            earlier.extend(walk.step(chosen).ok().map(|_| before));
        }
        while walk.undo().is_some() {
            prop_assert_eq!(Some((walk.state(), walk.cost())), earlier.pop());
        }
        prop_assert!(earlier.is_empty());
    }
}

#[test]
fn the_random_boards_are_of_both_kinds() {
    let boards = (0..200).filter_map(random_board);
    let winnable = boards.filter(|maze| maze.solve().route().is_some()).count();
    assert!((50..150).contains(&winnable), "{winnable}");
}
