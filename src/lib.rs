//! Clew: mazes to generate, solve and play.

#[cfg_attr(not(feature = "game"), allow(dead_code, reason = "the game uses the rest"))]
pub mod rules;
