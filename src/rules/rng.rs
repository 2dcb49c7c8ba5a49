//! Random draws that are the same on every platform and in every release.
//!
//! Only raw words come from `rand`: its ranges and shuffles have changed between releases.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng as _, SeedableRng};

/// A seeded stream of draws.
#[derive(Clone, Debug)]
pub(crate) struct Rng(Xoshiro256PlusPlus);

/// For choices that only have to vary, and to be the same on every run.
impl Default for Rng {
    fn default() -> Self {
        Self::new(0)
    }
}

impl Rng {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// 64 random bits.
    #[inline]
    pub(crate) fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number in `0..bound`, from exactly one word. The bias is below 2^-32.
    #[inline]
    pub(crate) fn below(&mut self, bound: u32) -> u32 {
        ((u128::from(self.word()) * u128::from(bound)) >> 64) as u32
    }

    /// From 0 to just under 1. It is for looks, and never shapes a maze.
    pub(crate) fn share(&mut self) -> f32 {
        self.below(1000) as f32 / 1000.0
    }
}
