//! The `blocks` format: a maze as text, with a character for every wall and every cell.
//!
//! ```
//! use clew::formats::blocks::{self, ReadOptions};
//! use clew::rules::MazeCode;
//!
//! let maze = "prim-20x15-7".parse::<MazeCode>()?.generate();
//! let mut text = Vec::new();
//! blocks::write(&maze, None, &mut text)?;
//!
//! // Read back, every character is a cell.
//! let read = blocks::read(&text, &ReadOptions::default())?;
//! assert_eq!(read.grid().size().to_string(), "41x31");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod read;
mod write;

pub use read::{ReadError, ReadOptions, read};
pub use write::write;

const WALL: u8 = b'#';
const FLOOR: u8 = b' ';
const ROUTE: u8 = b'.';
const START: u8 = b'S';
const GOAL: u8 = b'E';
