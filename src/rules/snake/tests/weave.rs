//! What the `weave` pilot promises.

use proptest::prelude::*;

use super::{drawn, either_rules, finish, small_board};
use crate::rules::snake::bfs::patience;
use crate::rules::snake::{Ending, MoveResult, Pilot, Rules, Snake, SnakeAutopilot, play_out};
use crate::rules::testing::cases;
use crate::rules::{Direction, Size};

fn play_to_length(snake: &mut Snake, pilot: Pilot, length: usize) {
    let mut autopilot = SnakeAutopilot::new(pilot);
    while snake.body().len() < length {
        assert_ne!(snake.step(autopilot.next_move(snake)), MoveResult::Crashed);
    }
}

#[test]
fn it_fills_small_boards_in_few_steps() {
    for (side, most_steps) in [(8, 460), (10, 960)] {
        let steps = (0..50).map(|seed| {
            let mut snake = Snake::with_rules(Size::new(side, side), seed, Rules::Strict);
            assert_eq!(finish(&mut snake, Pilot::Weave), Ending::Won);
            snake.steps()
        });
        assert!(steps.sum::<u64>() < 50 * most_steps, "{side}");
    }
}

#[test]
fn a_short_snake_goes_straight_for_a_biscuit_against_the_lanes() {
    for rows in [
        ["......", "......", ".*.abc", "......", "......", "......"],
        ["......", "......", "......", "cba.*.", "......", "......"],
    ] {
        let mut snake = drawn(Rules::Strict, &rows);
        let before = snake.steps();
        play_to_length(&mut snake, Pilot::Weave, 4);
        assert_eq!(snake.steps() - before, 2);
    }
}

#[test]
fn early_in_a_game_nearly_every_walk_is_a_shortest_one() {
    let mut detours = 0;
    for seed in 0..20 {
        let mut snake = Snake::new(Size::new(20, 15), seed);
        let mut autopilot = SnakeAutopilot::new(Pilot::Weave);
        for _ in 0..10 {
            let distance = snake.head().distance(snake.biscuit().unwrap());
            let mut moves = 1;
            while snake.step(autopilot.next_move(&snake)) == MoveResult::Moved {
                moves += 1;
            }
            detours += u32::from(moves > distance);
        }
        assert_eq!(snake.score(), 10);
    }
    assert!(detours <= 20, "{detours} of 200");
}

#[test]
fn it_wins_from_a_body_that_runs_the_wrong_way_along_the_border() {
    let picture = [
        "hijk....", "g.......", "f...*...", "e.......", "d.......", "cba.....",
    ];
    let mut snake = drawn(Rules::Game, &picture);
    assert_eq!(finish(&mut snake, Pilot::Weave), Ending::Won);
}

#[test]
fn it_does_not_reverse_at_length_one_even_where_the_only_lane_does() {
    let mut snake = drawn(Rules::Game, &["...a*.", "......", "......", "......"]);
    snake.step(Direction::Left);
    let first_move = SnakeAutopilot::new(Pilot::Weave).next_move(&snake);
    assert_ne!(first_move, Direction::Right);
    assert_eq!(finish(&mut snake, Pilot::Weave), Ending::Won);
}

#[test]
fn it_wins_after_taking_over_a_board_that_is_a_third_full() {
    for seed in 0..20 {
        let mut snake = Snake::new(Size::new(12, 9), seed);
        play_to_length(&mut snake, Pilot::Bfs, 36);
        assert_eq!(finish(&mut snake, Pilot::Weave), Ending::Won, "{seed}");
    }
}

proptest! {
    #![proptest_config(cases(128))]

    #[test]
    fn it_wins_from_the_start_or_by_the_strict_rules_on_two_odd_sides_ends_one_short(
        size in small_board(), rules in either_rules(), seed: u64,
    ) {
        let mut snake = Snake::with_rules(size, seed, rules);
        let ending = finish(&mut snake, Pilot::Weave);
        if rules == Rules::Strict && size.area() % 2 == 1 {
            prop_assert_ne!(ending, Ending::Stuck);
            prop_assert!(snake.body().len() + 1 >= size.area());
        } else {
            prop_assert_eq!(ending, Ending::Won);
        }
    }

    #[test]
    fn after_taking_over_it_neither_circles_for_ever_nor_crashes_before_its_patience_runs_out(
        size in small_board(), percent in 0..80_usize, seed: u64,
    ) {
        let mut snake = Snake::new(size, seed);
        play_to_length(&mut snake, Pilot::Bfs, size.area() * percent / 100);
        let mut autopilot = SnakeAutopilot::new(Pilot::Weave);
        let (mut score, mut last_meal) = (snake.score(), snake.steps());
        let mut took_a_risk = false;
        let ending = play_out(&mut snake, |snake| {
            if snake.score() > score {
                (score, last_meal) = (snake.score(), snake.steps());
            }
            took_a_risk |= snake.steps() - last_meal >= u64::from(patience(size));
            autopilot.next_move(snake)
        });
        prop_assert!(ending == Ending::Won || ending == Ending::Crashed && took_a_risk);
    }
}
