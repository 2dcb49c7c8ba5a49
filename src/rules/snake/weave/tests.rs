//! The steps of the pilot's safety argument, each checked without its searches.

use proptest::prelude::*;
use proptest::sample::select;

use super::escape::EscapeFinder;
use super::lanes::{CellIndex, has_twins};
use super::simulation::Simulation;
use crate::rules::rng::Rng;
use crate::rules::snake::tests::small_board;
use crate::rules::snake::{Field, MoveResult, Rules, Snake};
use crate::rules::testing::cases;
use crate::rules::{Cell, Direction, Size};

/// Walks at random with the tail still, by any lane that keeps the body tidy, until none is left.
fn grow_tidily(sim: &mut Simulation, rng: &mut Rng) {
    loop {
        let mut lanes = sim.here().exits;
        lanes.swap(0, rng.below(2) as usize);
        let clear = lanes
            .into_iter()
            .find(|&lane| sim.is_open(lane.to) && sim.clash(lane) <= sim.gone());
        let Some(lane) = clear else {
            return;
        };
        assert!(sim.here().neighbours.contains(&lane.to));
        sim.advance(lane.to);
        sim.length += 1;
    }
}

/// A body of up to `length` cells that pays no heed to the lanes, head first.
fn scribble(size: Size, length: usize, rng: &mut Rng) -> Vec<Cell> {
    let mut body = vec![size.cell(rng.below(size.area() as u32) as usize)];
    for _ in 1..length {
        let mut ways = Direction::ALL;
        ways.rotate_left(rng.below(4) as usize);
        let mut cells = ways
            .into_iter()
            .filter_map(|way| size.neighbour(body[0], way));
        if let Some(cell) = cells.find(|cell| !body.contains(cell)) {
            body.insert(0, cell);
        }
    }
    body
}

fn walk(snake: &mut Snake, spots: &[CellIndex]) -> MoveResult {
    let steps = spots.iter().map(|&index| {
        let way = snake.head().direction_to(snake.size().cell(index.into()));
        let step = snake.step(way.unwrap());
        assert_ne!(step, MoveResult::Crashed);
        step
    });
    steps.fold(MoveResult::Moved, |_, step| step)
}

proptest! {
    #![proptest_config(cases(256))]

    #[test]
    fn every_tidy_walk_becomes_a_ring(size in small_board(), seed: u64) {
        let snake = Snake::with_rules(size, seed, Rules::Strict);
        let mut sim = Simulation::default();
        sim.load(&snake);
        grow_tidily(&mut sim, &mut Rng::new(seed));
        prop_assert!(sim.is_tidy());
        prop_assert_eq!(sim.length as usize, size.area() - usize::from(has_twins(size)));
        prop_assert_eq!(sim.cell(sim.head()).distance(snake.head()), 1);
    }

    #[test]
    fn every_tidy_walk_among_hedges_becomes_a_ring(
        width in 4..=128_u32, height in 4..40_u32, is_upright: bool,
        field in select(&Field::ALL[1..]), seed: u64,
    ) {
        let size = if is_upright { Size::new(height, width) } else { Size::new(width, height) };
        let snake = Snake::in_field(size, field, seed);
        let mut sim = Simulation::default();
        sim.load(&snake);
        grow_tidily(&mut sim, &mut Rng::new(seed));
        prop_assert_eq!(sim.length as usize, snake.capacity() - usize::from(has_twins(size)));
        prop_assert_eq!(sim.cell(sim.head()).distance(snake.head()), 1);
    }

    #[test]
    fn a_sure_escape_holds_wherever_the_biscuits_fall(
        size in small_board(), length in 3..12_usize, seed: u64,
    ) {
        let body = scribble(size, length, &mut Rng::new(seed));
        let mut sim = Simulation::default();
        sim.load(&Snake::shaped(size, Rules::Strict, &body, body[0]));
        prop_assume!(!sim.is_tidy());
        let escape = EscapeFinder::default().sure(&mut sim);
        prop_assume!(escape.is_some());

        let mut positions = vec![(body, escape.unwrap())];
        while let Some((body, escape)) = positions.pop() {
            for biscuit in (0..size.area()).filter(|&index| !body.contains(&size.cell(index))) {
                let mut snake = Snake::shaped(size, Rules::Strict, &body, size.cell(biscuit));
                sim.load(&snake);
                let route = escape.follow(&mut sim, biscuit as CellIndex).unwrap();
                if walk(&mut snake, &route.walk) == MoveResult::Ate {
                    prop_assert!(route.escape.is_sure());
                    positions.push((snake.body().clone().into(), route.escape));
                } else {
                    sim.load(&snake);
                    prop_assert!(sim.is_tidy());
                }
            }
        }
    }
}
