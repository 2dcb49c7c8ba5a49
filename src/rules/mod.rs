//! The rules: boards, mazes and searches, with no Bevy, clock or I/O.

mod geometry;
pub(crate) mod rng;

pub use geometry::{Cell, Direction, Size};
