//! The rules: boards, mazes and searches, with no Bevy, clock or I/O.

mod digits;
mod distances;
mod geometry;
mod grid;
mod grid_shapes;
mod items;
pub(crate) mod journey;
pub(crate) mod lab;
mod lattice;
mod maze;
pub(crate) mod play;
mod puzzle;
pub(crate) mod race;
pub(crate) mod rng;
mod search;
pub(crate) mod snake;
#[cfg(test)]
pub(crate) mod testing;
mod walls;
mod work;

pub(crate) use digits::grouped;
pub use distances::DistanceField;
pub use geometry::{Cell, Direction, Size};
pub use grid::Grid;
pub(crate) use items::{Inventory, MUD_COST};
pub use items::{Item, ItemKind, KeyShape};
pub(crate) use lattice::{Edge, Heading, Mask, Outline, Point, Repairs, Tessellation};
pub use lattice::{Lattice, Side};
pub use maze::{Algorithm, CodeError, Ends, Maze, MazeBuilder, MazeCode};
pub(crate) use maze::{BuildEvent, BuildObserver, CodeOptions, Ideas, PuzzleIdeas, Shape};
pub use play::{Blocked, Move, PlayState, Step, advance};
pub(crate) use puzzle::{Puzzle, PuzzleError, PuzzleParts};
#[cfg(not(target_family = "wasm"))]
pub(crate) use search::{Answer, Batch, check_ends, check_ends_within, solve_one_way};
pub use search::{Route, Search, SearchError, Solution};
pub use walls::WallError;
