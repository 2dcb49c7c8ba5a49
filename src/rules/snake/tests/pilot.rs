//! What every pilot promises, and what `bfs` does.

use std::collections::VecDeque;

use proptest::prelude::*;
use proptest::sample::select;

use super::{drawn, either_rules, finish, small_board};
use crate::rules::rng::Rng;
use crate::rules::snake::bfs::{Bfs, patience};
use crate::rules::snake::{Ending, MoveResult, Pilot, Rules, Snake, SnakeAutopilot};
use crate::rules::testing::cases;
use crate::rules::{Cell, Direction, Size};

/// Lets `autopilot` play until the next biscuit or the end, and counts its moves.
fn next_meal(snake: &mut Snake, autopilot: &mut SnakeAutopilot) -> (MoveResult, u32) {
    let size = snake.size();
    for moves in 1..=2 * patience(size) + size.area() as u32 {
        let direction = autopilot.next_move(snake);
        assert_ne!(Some(direction.opposite()), snake.heading());
        match snake.step(direction) {
            MoveResult::Moved => {}
            step => return (step, moves),
        }
    }
    panic!("it is still circling: {snake:?}");
}

#[test]
fn it_goes_round_rather_than_reverse_even_at_length_one() {
    let mut snake = drawn(Rules::Game, &[".....", "*a...", ".....", "....."]);
    snake.step(Direction::Right);
    let mut autopilot = SnakeAutopilot::new(Pilot::Bfs);
    assert_eq!(next_meal(&mut snake, &mut autopilot), (MoveResult::Ate, 4));
}

#[test]
fn it_crosses_cells_that_the_body_will_have_left() {
    let mut snake = drawn(Rules::Game, &["..h*", "a.g.", "b.f.", "cde."]);
    let mut autopilot = SnakeAutopilot::new(Pilot::Bfs);
    assert_eq!(next_meal(&mut snake, &mut autopilot), (MoveResult::Ate, 4));
}

#[test]
fn it_passes_a_biscuit_in_a_trap_and_comes_back_for_it() {
    let mut snake = drawn(Rules::Game, &["*a...", "cb...", "defg.", "....."]);
    let mut autopilot = SnakeAutopilot::new(Pilot::Bfs);
    assert_eq!(autopilot.next_move(&snake), Direction::Right);
    for _ in 0..2 {
        assert_eq!(next_meal(&mut snake, &mut autopilot).0, MoveResult::Ate);
    }
}

#[test]
fn shut_in_by_a_person_it_plays_for_time_and_gets_out() {
    let picture = ["...jklm", "...i..n", "a..h..o", "b..g..p", "cdef*.q"];
    let mut snake = drawn(Rules::Game, &picture);
    let mut autopilot = SnakeAutopilot::new(Pilot::Bfs);
    for _ in 0..2 {
        assert_eq!(next_meal(&mut snake, &mut autopilot).0, MoveResult::Ate);
    }
}

#[test]
fn as_patience_runs_out_it_takes_a_risk_and_then_stops_steering() {
    let snake = drawn(Rules::Game, &["*a...", "cb...", "defg.", "....."]);
    let first_cell = |since_meal| {
        let mut plan = VecDeque::new();
        Bfs::default().revise(&snake, since_meal, &mut plan);
        plan.front().copied()
    };
    let patience = patience(snake.size());
    assert_eq!(first_cell(patience - 1), Some(Cell::new(2, 0)));
    assert_eq!(first_cell(patience), snake.biscuit());
    assert_eq!(first_cell(2 * patience), None);
}

#[test]
fn it_fills_most_small_boards() {
    for size in [Size::new(8, 8), Size::new(7, 7)] {
        let endings = (0..50).map(|seed| finish(&mut Snake::new(size, seed), Pilot::Bfs));
        let wins = endings.filter(|&ending| ending == Ending::Won);
        assert!(wins.count() >= 35, "{size}");
    }
}

#[test]
fn one_autopilot_serves_boards_of_any_size_in_turn() {
    for mut autopilot in Pilot::ALL.map(SnakeAutopilot::new) {
        for size in [Size::new(9, 4), Size::new(128, 128), Size::new(4, 9)] {
            let mut snake = Snake::new(size, 3);
            let distance = snake.head().distance(snake.biscuit().unwrap());
            let meal = next_meal(&mut snake, &mut autopilot);
            assert_eq!(meal, (MoveResult::Ate, distance));
            autopilot.next_move(&snake);
        }
    }
}

proptest! {
    #![proptest_config(cases(64))]

    #[test]
    fn every_game_ends_and_by_the_games_rules_no_crash_comes_before_patience_runs_out(
        size in small_board(), rules in either_rules(), seed: u64,
    ) {
        let mut snake = Snake::with_rules(size, seed, rules);
        let mut autopilot = SnakeAutopilot::new(Pilot::Bfs);
        let mut took_a_risk = false;
        let ending = loop {
            let (step, moves) = next_meal(&mut snake, &mut autopilot);
            took_a_risk |= moves > patience(size);
            if step != MoveResult::Ate {
                break step;
            }
        };
        prop_assert!(ending == MoveResult::Won || took_a_risk || rules == Rules::Strict);
    }

    #[test]
    fn with_a_person_cutting_in_it_plans_from_the_head_and_crashes_only_when_it_must(
        size in small_board(), rules in either_rules(), seed: u64, pilot in select(&Pilot::ALL),
    ) {
        let mut snake = Snake::with_rules(size, seed, rules);
        let mut autopilot = SnakeAutopilot::new(pilot);
        let mut person = Rng::new(seed);
        for _ in 0..500 {
            let open: Vec<_> = Direction::ALL
                .into_iter()
                .filter(|&way| snake.destination(way).is_some() && Some(way.opposite()) != snake.heading())
                .collect();
            let mut direction = autopilot.next_move(&snake);
            prop_assert_eq!(autopilot.next_move(&snake), direction);
            if open.is_empty() {
                break;
            }
            prop_assert!(open.contains(&direction));
            prop_assert_eq!(autopilot.plan().next(), snake.destination(direction));
            let walk: Vec<_> = autopilot.plan().collect();
            prop_assert!(walk.windows(2).all(|pair| pair[0].distance(pair[1]) == 1));
            if person.below(5) == 0 {
                direction = open[person.below(open.len() as u32) as usize];
            }
            if snake.step(direction) == MoveResult::Won {
                break;
            }
        }
    }
}
