//! The steps of the pilot's safety argument, each checked without its searches.

use proptest::prelude::*;

use super::escape::EscapeFinder;
use super::lanes::{Spot, has_twins};
use super::track::Track;
use crate::rules::rng::Dice;
use crate::rules::snake::tests::{seeded, small_board};
use crate::rules::snake::{Rules, Snake, Step};
use crate::rules::{Cell, Direction, Size};

/// Walks at random with the tail still, by any lane that keeps the body tidy, until none is left.
fn grow_tidily(track: &mut Track, dice: &mut Dice) {
    loop {
        let mut lanes = track.here().exits;
        lanes.swap(0, dice.below(2) as usize);
        let clear = lanes
            .into_iter()
            .find(|&lane| track.is_open(lane.to) && track.clash(lane) <= track.gone());
        let Some(lane) = clear else {
            return;
        };
        assert!(track.here().neighbours.contains(&lane.to));
        track.advance(lane.to);
        track.length += 1;
    }
}

/// A body of up to `length` cells that pays no heed to the lanes, head first.
fn scribble(size: Size, length: usize, dice: &mut Dice) -> Vec<Cell> {
    let mut body = vec![size.cell(dice.below(size.area() as u32) as usize)];
    for _ in 1..length {
        let mut ways = Direction::ALL;
        ways.rotate_left(dice.below(4) as usize);
        let mut cells = ways
            .into_iter()
            .filter_map(|way| size.neighbour(body[0], way));
        if let Some(cell) = cells.find(|cell| !body.contains(cell)) {
            body.insert(0, cell);
        }
    }
    body
}

fn walk(snake: &mut Snake, spots: &[Spot]) -> Step {
    let steps = spots.iter().map(|&spot| {
        let way = snake.head().direction_to(snake.size().cell(spot.into()));
        let step = snake.step(way.unwrap());
        assert_ne!(step, Step::Crashed);
        step
    });
    steps.fold(Step::Moved, |_, step| step)
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn every_tidy_walk_becomes_a_ring(size in small_board(), seed: u64) {
        let snake = Snake::with_rules(size, seed, Rules::Strict);
        let mut track = Track::default();
        track.load(&snake);
        grow_tidily(&mut track, &mut Dice::new(seed));
        prop_assert!(track.is_tidy());
        prop_assert_eq!(track.length as usize, size.area() - usize::from(has_twins(size)));
        prop_assert_eq!(track.cell(track.head()).distance(snake.head()), 1);
    }

    #[test]
    fn a_sure_escape_holds_wherever_the_biscuits_fall(
        size in small_board(), length in 3..12_usize, seed: u64,
    ) {
        let body = scribble(size, length, &mut Dice::new(seed));
        let mut track = Track::default();
        track.load(&Snake::shaped(size, Rules::Strict, &body, body[0]));
        prop_assume!(!track.is_tidy());
        let escape = EscapeFinder::new().sure(&mut track);
        prop_assume!(escape.is_some());

        let mut positions = vec![(body, escape.unwrap())];
        while let Some((body, escape)) = positions.pop() {
            for biscuit in (0..size.area()).filter(|&index| !body.contains(&size.cell(index))) {
                let mut snake = Snake::shaped(size, Rules::Strict, &body, size.cell(biscuit));
                track.load(&snake);
                let route = escape.follow(&mut track, biscuit as Spot).unwrap();
                if walk(&mut snake, &route.walk) == Step::Ate {
                    prop_assert!(route.escape.is_sure());
                    positions.push((snake.body().clone().into(), route.escape));
                } else {
                    track.load(&snake);
                    prop_assert!(track.is_tidy());
                }
            }
        }
    }
}
