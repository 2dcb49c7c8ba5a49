//! Random play among biscuits, gates and mud, and the lantern.

use std::sync::Arc;

use proptest::prelude::*;

use super::{Blocked, RemainingRoute, Walk, lit_cells};
use crate::rules::testing::{cases, codes_with_ideas, exhaustive_cost};
use crate::rules::{Cell, Direction, Grid, ItemKind, Maze, Size};

/// A move in this direction, or with `None` the one that the best route takes.
fn wishes() -> impl Strategy<Value = Vec<Option<Direction>>> {
    let direction = prop::sample::select(&Direction::ALL[..]);
    prop::collection::vec(prop::option::of(direction), 0..150)
}

fn best_route(walk: &Walk) -> RemainingRoute {
    let solution = walk.search().finish(walk.maze().grid());
    RemainingRoute::new(solution.into_route().unwrap(), walk.maze(), true)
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
            let Some(way) = wish.or_else(|| best_route(&walk).moves().next()?.direction()) else { break };
            let next = maze.grid().step(walk.at(), way);
            let barred = maze.items().iter().find_map(|item| match item.kind {
                ItemKind::Gate(shape) if Some(item.cell) == next => Some(shape),
                _ => None,
            });
            let barred = barred.filter(|&shape| !holds(&visited, ItemKind::Key(shape)));
            let expected = match (next, barred) {
                _ if walk.is_won() => Err(Blocked::Finished),
                (None, _) => Err(Blocked::Wall),
                (_, Some(shape)) => Err(Blocked::Gate(shape)),
                (Some(next), None) => Ok(vec![next]),
            };
            let before = walk.state().inventory;
            prop_assert_eq!(&walk.step(way).map(|step| step.cells().collect()), &expected);
            visited.extend(expected.unwrap_or_default());
            if walk.state().inventory != before || maze.goals().contains(&walk.at()) {
                prop_assert_eq!(walk.onward(), None);
            }
            prop_assert!(walk.onward().is_none_or(|way| walk.peek(way).is_ok()));
        }
        let mut left = 0;
        for (index, item) in maze.items().iter().enumerate() {
            let expected = match item.kind {
                ItemKind::Gate(shape) => holds(&visited, ItemKind::Key(shape)),
                _ => visited.contains(&item.cell),
            };
            prop_assert_eq!(walk.state().inventory.has(index), expected);
            left += usize::from(item.kind == ItemKind::Biscuit && !expected);
        }
        prop_assert_eq!(walk.biscuits_left(), left);
        prop_assert_eq!(walk.is_won(), left == 0 && maze.goals().contains(&walk.at()));
        let muddy = visited.iter().filter(|&&cell| maze.is_mud(cell)).count();
        prop_assert_eq!(walk.cost(), visited.len() + 2 * muddy);

        let cheapest = walk.cost() + exhaustive_cost(&maze, walk.at(), &visited).unwrap();
        for way in best_route(&walk).moves() {
            prop_assert!(walk.step(way).is_ok());
        }
        prop_assert_eq!(walk.cost(), cheapest);
        prop_assert_eq!(Direction::ALL.map(|way| walk.peek(way)), [Err(Blocked::Finished); 4]);
    }

    #[test]
    fn a_route_that_claims_to_be_the_cheapest_is_even_after_a_stray_pickup(
        code in codes_with_ideas(7), wishes in wishes(),
    ) {
        let mut walk = Walk::new(Arc::new(code.generate()));
        let route = walk.maze().solve().into_route().unwrap();
        let mut remaining = RemainingRoute::new(route, walk.maze(), !code.has_one_route());
        for (turn, wish) in wishes.into_iter().enumerate() {
            let Some(way) = wish.map(Into::into).or(remaining.moves().next()) else { break };
            if let Ok(step) = walk.step(way) {
                remaining.follow(way, step.to.at);
            }
            let fresh = best_route(&walk);
            if remaining.is_shortest() {
                prop_assert_eq!(remaining.cost(walk.maze()), fresh.cost(walk.maze()));
            } else if turn % 8 == 0 {
                remaining = fresh;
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
        let mut lit = lit_cells(maze.grid(), at);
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
        walk.step(Direction::Right).unwrap();
        while let Some(way) = walk.onward().filter(|_| walk.moves().len() < 100) {
            walk.step(way).unwrap();
        }
        assert_eq!(walk.moves().len(), 8 * lap);
    }
}
