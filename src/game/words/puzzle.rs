//! The words that only puzzles have.

use super::numbers::in_turn;
use crate::language::tr;

labels! {
    moves_label = "MOVES";
    fewest_moves = "BEST" as moves;
    wait_a_turn = "Wait a turn";
    caught = "Caught!";
    no_harm = "The wolf was only playing tag. Take the move back, or start again.";
}

pub(crate) fn moves_to_go(left: usize, cost: usize, waits_first: bool) -> String {
    let to_go = match (left, cost == left) {
        (1, true) => tr!("1 move to go").into(),
        (1, false) => tr!("1 move to go, costing {cost}", cost),
        (_, true) => tr!("{left} moves to go", left),
        (_, false) => tr!("{left} moves to go, costing {cost}", left, cost),
    };
    in_turn([if waits_first { tr!("Wait.") } else { "" }, &to_go])
}

pub(crate) fn way_back(count: usize) -> String {
    match count {
        1 => tr!("No way home. Go back 1 move?").into(),
        _ => tr!("No way home. Go back {count} moves?", count),
    }
}

pub(crate) fn extra_moves(count: usize) -> String {
    match count {
        0 => tr!("Not one move wasted.").into(),
        1 => tr!("1 move more than the best route.").into(),
        _ => tr!("{count} moves more than the best route.", count),
    }
}
