//! Snake: the board, its hedges, the player's turns, the pace, and the autopilot.

mod autopilot;
mod bfs;
mod board;
mod controls;
mod field;
mod route_builder;
#[cfg(test)]
mod tests;
#[cfg(not(target_family = "wasm"))]
mod trial;
mod weave;

pub(crate) use autopilot::{Pilot, SnakeAutopilot};
pub(crate) use board::{MAX_SIDE, MIN_SIDE, MoveResult, Rules, Snake};
pub(crate) use controls::{DEFAULT_TICK_MS, FASTEST_TICK_MS, Speed, Turns, tick_ms};
pub(crate) use field::Field;
#[cfg(not(target_family = "wasm"))]
pub(crate) use trial::{Ending, play_out};
