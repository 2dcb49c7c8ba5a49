//! Plays a game to its end with nobody watching.

use super::{MoveResult, Snake};
use crate::rules::Direction;

/// Moves without a biscuit, for each cell of the board, after which a game counts as stuck.
const STUCK_PER_CELL: u64 = 100;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Won,
    Crashed,
    /// It was stopped, because it had long ceased to eat.
    Stuck,
}

/// Makes the moves that `steer` chooses until the game is over or stuck.
pub(crate) fn play_out(snake: &mut Snake, mut steer: impl FnMut(&Snake) -> Direction) -> Ending {
    let allowance = STUCK_PER_CELL * snake.size().area() as u64;
    let mut last_meal = snake.steps();
    while snake.steps() - last_meal < allowance {
        let direction = steer(snake);
        match snake.step(direction) {
            MoveResult::Moved => {}
            MoveResult::Ate => last_meal = snake.steps(),
            MoveResult::Won => return Ending::Won,
            MoveResult::Crashed => return Ending::Crashed,
        }
    }
    Ending::Stuck
}
