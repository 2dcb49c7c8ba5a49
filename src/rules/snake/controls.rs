//! What a person plays by: the queue of turns, and the pace.

use std::collections::VecDeque;

use crate::rules::Direction;

/// Milliseconds a move at the start of a game, unless the player chooses otherwise.
pub(crate) const DEFAULT_TICK_MS: u32 = 300;
/// The shortest that a move ever takes.
pub(crate) const FASTEST_TICK_MS: u32 = 50;
const SPEED_UP_MS: u32 = 10;
/// Enough for a U-turn. A longer queue would steer on long after the player has stopped.
const MOST_QUEUED_TURNS: usize = 2;

/// A pace to start at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Speed {
    Stroll,
    Trot,
    Canter,
    Gallop,
}

impl Speed {
    pub(crate) const ALL: [Self; 4] = [Self::Stroll, Self::Trot, Self::Canter, Self::Gallop];

    /// Milliseconds a move at the start of a game.
    pub(crate) const fn tick_ms(self) -> u32 {
        match self {
            Self::Stroll => 400,
            Self::Trot => DEFAULT_TICK_MS,
            Self::Canter => 200,
            Self::Gallop => 120,
        }
    }

    /// The speed whose move is nearest to `ms`. Of two as near, it is the slower.
    pub(crate) fn nearest(ms: u32) -> Self {
        let speeds = Self::ALL.into_iter();
        let nearest = speeds.min_by_key(|speed| speed.tick_ms().abs_diff(ms));
        nearest.unwrap_or(Self::Trot)
    }
}

/// Milliseconds a move: 10 fewer at every second biscuit.
pub(crate) fn tick_ms(start_ms: u32, score: u32) -> u32 {
    let saved = (score / 2).saturating_mul(SPEED_UP_MS);
    start_ms.saturating_sub(saved).max(FASTEST_TICK_MS)
}

/// Turns that the player has asked for, to be played one a tick.
#[derive(Clone, Debug, Default)]
pub(crate) struct Turns(VecDeque<Direction>);

impl Turns {
    /// Queues `turn` and says so, unless the queue is full or the turn repeats or reverses the way
    /// that the snake will be going by then.
    pub(crate) fn push(&mut self, turn: Direction, heading: Option<Direction>) -> bool {
        let before = self.0.back().copied().or(heading);
        let is_turn = before != Some(turn) && before != Some(turn.opposite());
        let accepted = is_turn && self.0.len() < MOST_QUEUED_TURNS;
        if accepted {
            self.0.push_back(turn);
        }
        accepted
    }

    /// The turn for this tick.
    pub(crate) fn pop(&mut self) -> Option<Direction> {
        self.0.pop_front()
    }

    pub(crate) fn clear(&mut self) {
        self.0.clear();
    }
}
