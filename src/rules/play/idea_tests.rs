//! Random play among biscuits, gates and mud, and the lantern.

use std::sync::Arc;

use proptest::prelude::*;

use super::{Guide, Walk, lantern};
use crate::rules::testing::{cases, codes_with_ideas, exhaustive_cost};
use crate::rules::{Cell, Direction, Grid, ItemKind, Maze, Size};

/// A move in this direction, or with `None` the one that the guide suggests.
fn wishes() -> impl Strategy<Value = Vec<Option<Direction>>> {
    let direction = prop::sample::select(&Direction::ALL[..]);
    prop::collection::vec(prop::option::of(direction), 0..150)
}

fn guide_for(walk: &Walk) -> Guide {
    let solution = walk.search().unwrap().finish(walk.maze().grid());
    Guide::new(solution.into_route().unwrap().into_cells(), true)
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn a_walk_obeys_the_ideas_and_can_always_be_finished(
        code in codes_with_ideas(9), wishes in wishes(),
    ) {
        let maze = Arc::new(code.generate());
        let mut walk = Walk::new(maze.clone());
        let mut visited = Vec::new();
        let holds = |visited: &[Cell], kind| {
            maze.items().iter().any(|item| item.kind == kind && visited.contains(&item.cell))
        };
        for wish in wishes {
            let Some(way) = wish.or_else(|| guide_for(&walk).next_move()) else { break };
            let next = maze.grid().step(walk.at(), way);
            let barred = maze.items().iter().find_map(|item| match item.kind {
                ItemKind::Gate(shape) if Some(item.cell) == next => Some(shape),
                _ => None,
            });
            let barred = barred.filter(|&shape| !holds(&visited, ItemKind::Key(shape)));
            prop_assert_eq!(walk.barred_by(way), barred);
            let (before, allowed) = (walk.pouch(), barred.is_none() && !walk.is_home());
            let to = walk.step(way);
            prop_assert_eq!(to, next.filter(|_| allowed));
            visited.extend(to);
            if walk.pouch() != before || maze.goals().contains(&walk.at()) {
                prop_assert_eq!(walk.onward(), None);
            }
            prop_assert!(walk.onward().is_none_or(|way| walk.ahead(way).is_some()));
        }
        let mut left = 0;
        for (index, item) in maze.items().iter().enumerate() {
            let expected = match item.kind {
                ItemKind::Gate(shape) => holds(&visited, ItemKind::Key(shape)),
                _ => visited.contains(&item.cell),
            };
            prop_assert_eq!(walk.pouch().has(index), expected);
            left += usize::from(item.kind == ItemKind::Biscuit && !expected);
        }
        prop_assert_eq!(walk.biscuits_left(), left);
        prop_assert_eq!(walk.is_home(), left == 0 && maze.goals().contains(&walk.at()));
        let muddy = visited.iter().filter(|&&cell| maze.is_mud(cell)).count();
        prop_assert_eq!(walk.cost(), visited.len() + 2 * muddy);

        let mut again = Walk::replay(maze.clone(), walk.moves()).unwrap();
        let mut guide = guide_for(&again);
        let rest = exhaustive_cost(&maze, walk.at(), &visited).unwrap();
        while let Some(way) = guide.next_move() {
            prop_assert!(again.step(way).is_some());
            guide.follow(way);
        }
        prop_assert!(again.is_home());
        prop_assert_eq!(again.cost(), walk.cost() + rest);
        let too_many = [again.moves(), &[again.moves().last().unwrap().opposite()]].concat();
        prop_assert!(Walk::replay(maze, &too_many).is_none());
    }

    #[test]
    fn a_guide_that_claims_the_cheapest_route_has_it_even_after_a_stray_pickup(
        code in codes_with_ideas(7), wishes in wishes(),
    ) {
        let mut walk = Walk::new(Arc::new(code.generate()));
        let route = walk.maze().solve().into_route().unwrap();
        let mut guide = Guide::new(route.into_cells(), !code.has_one_route());
        for (turn, wish) in wishes.into_iter().enumerate() {
            let Some(way) = wish.or(guide.next_move()) else { break };
            if walk.step(way).is_some() {
                guide.follow(way);
            }
            let fresh = guide_for(&walk);
            if guide.is_shortest() {
                prop_assert_eq!(guide.cost(walk.maze()), fresh.cost(walk.maze()));
            } else if turn % 8 == 0 {
                guide = fresh;
            }
        }
    }

    #[test]
    fn the_lantern_lights_three_steps_round_corners_and_seven_in_line(
        code in codes_with_ideas(12), place: prop::sample::Index,
    ) {
        let (maze, size) = (code.generate(), code.size());
        let at = size.cell(place.index(size.area()));
        let ways = |&cell: &Cell| maze.grid().neighbours(cell).map(|next| (next, 1));
        let steps = pathfinding::prelude::dijkstra_all(&at, ways);
        let is_lit = |cell: &Cell| {
            let steps = steps.get(cell).map_or(0, |&(_, steps)| steps);
            let in_line = (cell.x == at.x || cell.y == at.y) && steps == at.distance(*cell);
            steps <= 3 || in_line && steps <= 7
        };
        let mut lit = lantern(maze.grid(), at);
        lit.sort_by_key(|&cell| size.index(cell));
        prop_assert_eq!(lit, size.cells().filter(is_lit).collect::<Vec<_>>());
    }
}

#[test]
fn a_run_round_a_ring_that_has_no_home_ends_after_one_lap() {
    let is_solid = |cell: Cell| cell == Cell::new(1, 1) || cell.x == 3;
    let grid = Grid::from_blocks(Size::new(5, 3), is_solid).unwrap();
    let maze = Maze::new(grid, Cell::new(0, 0), vec![Cell::new(4, 0)]).unwrap();
    let mut walk = Walk::new(Arc::new(maze));
    for lap in 1..=2 {
        walk.step(Direction::Right);
        while let Some(way) = walk.onward().filter(|_| walk.moves().len() < 100) {
            walk.step(way);
        }
        assert_eq!(walk.moves().len(), 8 * lap);
    }
}
