//! The rules: boards, mazes and searches, with no Bevy, clock or I/O.

mod geometry;
mod grid;
mod maze;
pub(crate) mod play;
pub(crate) mod rng;
mod search;
#[doc(hidden)]
pub mod snake;
mod work;

pub use geometry::{Cell, Direction, Size};
pub use grid::Grid;
pub(crate) use maze::BuildObserver;
pub use maze::{Algorithm, CodeError, Ends, Maze, MazeBuilder, MazeCode};
pub use search::{Route, Search, SearchError, Solution};
