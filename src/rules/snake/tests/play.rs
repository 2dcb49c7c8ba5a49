//! The rules of the game, as a player meets them.

use std::collections::{HashSet, VecDeque};

use proptest::prelude::*;

use super::{drawn, either_rules, small_board};
use crate::rules::Direction::{Down, Left, Right, Up};
use crate::rules::snake::{
    DEFAULT_TICK_MS, Ending, FASTEST_TICK_MS, MoveResult, Rules, Snake, Speed, Turns, play_out,
    tick_ms,
};
use crate::rules::testing::cases;
use crate::rules::{Cell, Direction, Size};

fn heading_right() -> Snake {
    drawn(Rules::Game, &["*....", ".....", "dcba.", "....."])
}

fn tick(snake: &mut Snake, turns: &mut Turns) -> MoveResult {
    snake.step(turns.pop().or(snake.heading()).unwrap())
}

#[test]
fn up_then_left_within_one_tick_goes_up_then_left_and_lives() {
    let (mut snake, mut turns) = (heading_right(), Turns::default());
    assert!(turns.push(Up, snake.heading()) && turns.push(Left, snake.heading()));
    for head in [Cell::new(3, 1), Cell::new(2, 1)] {
        assert_eq!(tick(&mut snake, &mut turns), MoveResult::Moved);
        assert_eq!(snake.head(), head);
    }
}

#[test]
fn a_reversal_or_a_repeat_is_ignored() {
    let (mut snake, mut turns) = (heading_right(), Turns::default());
    assert!(!turns.push(Left, snake.heading()) && !turns.push(Right, snake.heading()));
    assert_eq!(tick(&mut snake, &mut turns), MoveResult::Moved);
    assert_eq!(snake.head(), Cell::new(4, 2));
    assert!(turns.push(Up, snake.heading()) && !turns.push(Down, snake.heading()));
    turns.clear();
    assert_eq!(turns.pop(), None);
}

#[test]
fn any_tick_has_a_nearest_speed_and_a_tie_goes_to_the_slower() {
    assert_eq!(Speed::ALL.map(Speed::tick_ms), [400, 300, 200, 120]);
    for ticks in [
        [400, 300, 200, 120],
        [u32::MAX, 349, 249, 159],
        [350, 250, 160, 0],
    ] {
        assert_eq!(ticks.map(Speed::nearest), Speed::ALL);
    }
}

#[test]
fn a_full_board_is_a_win_and_stays_one() {
    let mut snake = drawn(Rules::Game, &["*abc", "gfed", "hijk", "onml"]);
    assert_eq!(snake.step(Left), MoveResult::Won);
    assert_eq!(
        (snake.body().len(), snake.score(), snake.biscuit()),
        (16, 15, None)
    );
    assert_eq!(snake.step(Left), MoveResult::Won);
    assert_eq!(snake.head(), Cell::new(0, 0));
}

#[test]
fn the_cell_that_the_tail_is_leaving_is_open_except_by_the_strict_rules() {
    let picture = ["ab..", "dc..", "....", "...*"];
    let step = |rules| drawn(rules, &picture).step(Down);
    assert_eq!(step(Rules::Game), MoveResult::Moved);
    assert_eq!(step(Rules::Strict), MoveResult::Crashed);
}

#[test]
fn the_tick_shortens_at_every_second_biscuit_down_to_the_fastest() {
    let ticks = [0, 1, 2, 3, 4, 49, 50, 52, u32::MAX].map(|score| tick_ms(DEFAULT_TICK_MS, score));
    assert_eq!(ticks, [300, 300, 290, 290, 280, 60, 50, 50, 50]);
    assert_eq!(tick_ms(0, 0), FASTEST_TICK_MS);
}

#[test]
fn a_size_beyond_the_limits_becomes_the_nearest_allowed() {
    let snake = Snake::new(Size::new(0, u32::MAX), 1);
    assert_eq!(snake.size(), Size::new(4, 128));
}

#[test]
fn strict_starts_and_biscuits_fall_evenly_on_every_cell() {
    let size = Size::new(5, 4);
    let (mut starts, mut biscuits) = ([0; 20], [0; 20]);
    for seed in 0..8_000 {
        let snake = Snake::with_rules(size, seed, Rules::Strict);
        starts[size.index(snake.head())] += 1;
        biscuits[size.index(snake.biscuit().unwrap())] += 1;
    }
    // 400 each, give or take four standard deviations.
    for count in starts.iter().chain(&biscuits) {
        assert!((320..480).contains(count));
    }
}

#[test]
fn a_game_that_only_goes_round_is_stopped() {
    let mut snake = drawn(Rules::Game, &["ba..", "....", "....", "...*"]);
    let turn_right = |snake: &Snake| Direction::ALL[(snake.heading().unwrap() as usize + 1) % 4];
    assert_eq!(play_out(&mut snake, turn_right), Ending::Stuck);
}

proptest! {
    #![proptest_config(cases(128))]

    #[test]
    fn of_ten_mashed_turns_at_most_two_are_played(
        mashed in prop::array::uniform10(prop::sample::select(&Direction::ALL[..])),
    ) {
        let mut turns = Turns::default();
        let accepted: Vec<_> = mashed.into_iter().filter(|&turn| turns.push(turn, Some(Right))).collect();
        let played: Vec<_> = std::iter::from_fn(|| turns.pop()).collect();
        prop_assert!(played.len() <= 2);
        prop_assert_eq!(&played, &accepted);
        let mut heading = Right;
        for turn in played {
            prop_assert!(turn != heading && turn != heading.opposite());
            heading = turn;
        }
    }

    #[test]
    fn a_game_starts_at_length_one_away_from_the_border_and_waits(
        width in 4..=128_u32, height in 4..=128_u32, seed: u64,
    ) {
        let snake = Snake::new(Size::new(width, height), seed);
        let Cell { x, y } = snake.head();
        prop_assert!((1..width - 1).contains(&x) && (1..height - 1).contains(&y));
        prop_assert_eq!((snake.body().len(), snake.score(), snake.heading()), (1, 0, None));
    }

    #[test]
    fn any_moves_agree_with_a_plain_list_of_cells(
        size in small_board(),
        rules in either_rules(),
        seed: u64,
        moves in prop::collection::vec(prop::sample::select(&Direction::ALL[..]), 1_000),
    ) {
        let mut snake = Snake::with_rules(size, seed, rules);
        let mut body = VecDeque::from([snake.head()]);
        for direction in moves {
            let Some(biscuit) = snake.biscuit() else { break };
            prop_assert!(size.contains(biscuit) && !body.contains(&biscuit));
            let tail_leaves = rules == Rules::Game && body.len() > 2;
            let solid: HashSet<_> = body.iter().take(body.len() - usize::from(tail_leaves)).collect();
            let entered = size.neighbour(body[0], direction).filter(|cell| !solid.contains(cell));
            let expected = match entered {
                None => MoveResult::Crashed,
                Some(cell) if cell != biscuit => {
                    body.pop_back();
                    MoveResult::Moved
                }
                Some(_) if body.len() + 1 == size.area() => MoveResult::Won,
                Some(_) => MoveResult::Ate,
            };
            if let Some(cell) = entered {
                body.push_front(cell);
            }
            prop_assert_eq!(snake.step(direction), expected);
            prop_assert_eq!(snake.body(), &body);
            prop_assert_eq!(snake.score() as usize + 1, body.len());
        }
    }
}
