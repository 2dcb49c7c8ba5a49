//! Snake's tests, and the boards that they draw.

mod pilot;
mod play;
mod weave;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Rules, Snake};
use crate::rules::{Cell, Size};

pub(super) fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub(super) fn small_board() -> impl Strategy<Value = Size> {
    (4..10_u32, 4..10_u32).prop_map(|(width, height)| Size::new(width, height))
}

fn either_rules() -> impl Strategy<Value = Rules> {
    prop_oneof![Just(Rules::Game), Just(Rules::Strict)]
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
