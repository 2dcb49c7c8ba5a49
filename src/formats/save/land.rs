//! The lands that the game is played in.

use serde::{Deserialize, Serialize};

use crate::rules::journey::{CHAPTERS, LEVELS_A_CHAPTER};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Land {
    #[default]
    Meadow,
    Farm,
    Castle,
    Marsh,
    Cave,
    Lake,
    Warren,
    Wood,
    Garden,
}

impl Land {
    /// In the order of Journey's chapters.
    pub(crate) const ALL: [Self; CHAPTERS] = [
        Self::Meadow,
        Self::Farm,
        Self::Castle,
        Self::Marsh,
        Self::Cave,
        Self::Lake,
        Self::Warren,
        Self::Wood,
        Self::Garden,
    ];

    pub(crate) fn of_level(index: usize) -> Self {
        Self::ALL[(index / LEVELS_A_CHAPTER).min(CHAPTERS - 1)]
    }

    pub(crate) fn of_seed(seed: u64) -> Self {
        Self::ALL[(seed % CHAPTERS as u64) as usize]
    }
}
