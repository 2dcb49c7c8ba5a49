//! Clew: mazes to generate, solve and play.
//!
//! [`rules`] has the grids, generators and searches, and [`formats`] reads and writes mazes.
//! Neither needs the default `game` feature, which holds everything that uses Bevy.

// `pub` is a promise, so it marks only what other crates can reach.
#![warn(unreachable_pub)]

#[cfg(not(target_family = "wasm"))]
pub mod cli;
#[cfg(not(target_family = "wasm"))]
mod disk;
pub mod formats;
#[cfg(feature = "game")]
pub mod game;
#[cfg(any(feature = "game", all(feature = "worker", target_family = "wasm")))]
#[cfg_attr(
    target_family = "wasm",
    allow(
        dead_code,
        reason = "the page asks for the work, and the worker does it"
    )
)]
mod jobs;
mod language;
#[cfg_attr(
    not(feature = "game"),
    allow(dead_code, unused_imports, reason = "the game uses the rest")
)]
pub mod rules;
#[cfg(any(feature = "game", test))]
mod synth;

#[cfg(all(feature = "worker", target_family = "wasm"))]
#[doc(hidden)]
pub use jobs::worker::run_worker;
