//! Music and effects, made from note data, with no Bevy, clock or I/O.

mod effects;
mod instrument;
mod reverb;
mod score;
#[cfg(test)]
mod tests;
mod tone;
mod tune;

pub(crate) use effects::Effect;
pub(crate) use tune::{Tune, TuneRenderer};

/// Frames a second. No instrument reaches half of it, and a loop stays under 20 MB.
pub(crate) const SAMPLE_RATE: u32 = 24_000;

/// A left and a right sample.
type StereoFrame = [f32; 2];

/// Frames rendered at a time (2 ms). Notes start, and envelopes bend, only between blocks.
const BLOCK: usize = 48;

/// The nearest whole number of blocks.
fn blocks(seconds: f32) -> usize {
    (seconds * SAMPLE_RATE as f32 / BLOCK as f32).round() as usize
}

/// The factor that changes a level by `decibels`.
fn gain(decibels: f32) -> f32 {
    10_f32.powf(decibels / 20.0)
}
