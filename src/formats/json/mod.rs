//! Clew's own JSON, which keeps any maze whole, and the grids in other programs' JSON.

mod document;
mod grid;
mod read;
mod write;

pub(super) use document::{read, recognise};
pub(super) use read::read as read_own;
pub(super) use write::write;

const NAME: &str = "clew-maze";
/// Only a puzzle or a new lattice needs the second, so earlier releases can read any other maze.
const FIRST_VERSION: u64 = 1;
const VERSION: u64 = 2;
const SOLID: u8 = b'#';
