//! Snake's tests, and the boards that they draw.

mod fields;
mod pilot;
mod play;
mod weave;

use proptest::prelude::*;

use super::{Ending, Pilot, Rules, Snake, SnakeAutopilot, play_out};
use crate::rules::{Cell, Size};

pub(super) fn small_board() -> impl Strategy<Value = Size> {
    (4..10_u32, 4..10_u32).prop_map(|(width, height)| Size::new(width, height))
}

fn either_rules() -> impl Strategy<Value = Rules> {
    prop_oneof![Just(Rules::Game), Just(Rules::Strict)]
}

fn finish(snake: &mut Snake, pilot: Pilot) -> Ending {
    let mut autopilot = SnakeAutopilot::new(pilot);
    play_out(snake, |snake| autopilot.next_move(snake))
}

/// A game from its picture: the body runs from `a` (the head) through the alphabet, and `*` is the
/// biscuit.
fn drawn(rules: Rules, rows: &[&str]) -> Snake {
    let size = Size::new(rows[0].len() as u32, rows.len() as u32);
    let picture = rows.concat();
    let find = |symbol: char| picture.find(symbol).map(|index| size.cell(index));
    let body: Vec<Cell> = ('a'..='z').map_while(find).collect();
    Snake::shaped(size, rules, &body, find('*').unwrap())
}
