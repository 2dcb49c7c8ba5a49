//! A maze in play, as it is saved. Position, thread and items all follow from the moves.

use serde::{Deserialize, Serialize};

use crate::rules::Direction;

/// Base64's digits for URLs. Each holds three moves, the first in its lowest two bits.
const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const MOVES_A_DIGIT: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct SavedRun {
    /// A maze code or, for a maze that has none, the text of its JSON file.
    pub maze: String,
    /// What it was started as, such as `quick`, `level-12` or `daily-2026-12-25`.
    pub origin: String,
    pub steps: usize,
    moves: String,
    pub millis: u64,
    pub help: Vec<String>,
}

impl SavedRun {
    pub(crate) fn new(maze: String, origin: String) -> Self {
        Self {
            maze,
            origin,
            ..Self::default()
        }
    }

    /// Catches up with a walk that has grown, at a cost that depends only on the new moves.
    pub(crate) fn extend_to(&mut self, moves: &[Direction]) {
        let whole = self.steps.min(moves.len()) / MOVES_A_DIGIT;
        self.moves.truncate(whole);
        self.moves.extend(
            moves[whole * MOVES_A_DIGIT..]
                .chunks(MOVES_A_DIGIT)
                .map(|moves| {
                    char::from(
                        DIGITS[moves
                            .iter()
                            .rev()
                            .fold(0, |digit, &way| digit << 2 | way as usize)],
                    )
                }),
        );
        self.steps = moves.len();
    }

    /// None if they are damaged.
    pub(crate) fn moves(&self) -> Option<Vec<Direction>> {
        if self.moves.len() != self.steps.div_ceil(MOVES_A_DIGIT) {
            return None;
        }
        let mut values = [None; 256];
        for (value, &digit) in DIGITS.iter().enumerate() {
            values[usize::from(digit)] = Some(value);
        }
        let mut moves = Vec::with_capacity(self.steps + MOVES_A_DIGIT);
        for digit in self.moves.bytes() {
            let value = values[usize::from(digit)]?;
            moves.extend([0, 2, 4].map(|shift| Direction::ALL[value >> shift & 3]));
        }
        moves.truncate(self.steps);
        Some(moves)
    }
}
