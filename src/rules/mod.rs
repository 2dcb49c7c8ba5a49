//! The rules: boards, mazes and searches, with no Bevy, clock or I/O.

mod digits;
mod field;
mod geometry;
mod grid;
mod items;
pub(crate) mod journey;
pub(crate) mod lab;
mod maze;
pub(crate) mod play;
pub(crate) mod rng;
mod search;
pub(crate) mod snake;
#[cfg(test)]
mod testing;
mod work;

pub(crate) use digits::grouped;
pub use geometry::{Cell, Direction, Size};
pub use grid::Grid;
pub(crate) use items::{Item, ItemKind, MUD_COST, Pouch, Shape};
pub use maze::{Algorithm, CodeError, Ends, Maze, MazeBuilder, MazeCode};
pub(crate) use maze::{BuildObserver, Ideas};
#[cfg(not(target_family = "wasm"))]
pub(crate) use search::{Answer, Batch, check_ends, check_ends_within};
pub use search::{Route, Search, SearchError, Solution};
