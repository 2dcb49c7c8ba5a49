//! Snake: the board, the player's turns, the pace, and the autopilot.

mod autopilot;
mod bfs;
mod board;
mod controls;
mod scout;
#[cfg(test)]
mod tests;
#[cfg(not(target_family = "wasm"))]
mod trial;
mod weave;

pub(crate) use autopilot::{Autopilot, Pilot};
pub(crate) use board::{MAX_SIDE, MIN_SIDE, Rules, Snake, Step};
#[cfg_attr(
    not(feature = "game"),
    allow(unused_imports, reason = "only a player needs them")
)]
pub(crate) use controls::{DEFAULT_TICK_MS, FASTEST_TICK_MS, Turns, tick_ms};

#[cfg(not(target_family = "wasm"))]
pub(crate) use trial::{Ending, play_out};
