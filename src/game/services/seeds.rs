//! Seeds for new mazes and games.

use bevy::prelude::*;

use crate::rules::rng::Rng;

/// The source of fresh seeds.
#[derive(Resource)]
pub(crate) struct Seeds(Rng);

impl Seeds {
    pub(crate) fn new(entropy: u64) -> Self {
        Self(Rng::new(entropy))
    }

    /// Six digits at most, so that a code is easy to read out.
    pub(crate) fn next(&mut self) -> u64 {
        self.0.below(1_000_000).into()
    }
}
