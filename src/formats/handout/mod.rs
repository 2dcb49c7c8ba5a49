//! What the Lab hands out: a search's steps as CSV, a slide, an animation and an exercise.

#[cfg(any(feature = "game", feature = "worker"))]
mod animation;
#[cfg(any(feature = "game", feature = "worker"))]
mod exercise;
#[cfg(any(feature = "game", feature = "worker"))]
mod figure;
#[cfg(any(feature = "game", feature = "worker"))]
mod request;
#[cfg(any(feature = "game", feature = "worker"))]
mod slide;
#[cfg(any(feature = "game", feature = "worker", not(target_family = "wasm")))]
mod steps;
#[cfg(all(test, any(feature = "game", feature = "worker")))]
mod tests;

#[cfg(any(feature = "game", feature = "worker"))]
pub(crate) use request::{Handout, HandoutKind};
#[cfg(not(target_family = "wasm"))]
pub(crate) use steps::write_steps;
