//! Mazes as files: bytes in, bytes out.
//!
//! ```
//! use clew::formats::{self, Drawing, Format, ReadOptions};
//! use clew::rules::MazeCode;
//!
//! let maze = "prim-20x15-7".parse::<MazeCode>()?.generate();
//! let mut bytes = Vec::new();
//! formats::write(&maze, Format::Lines, &Drawing::default(), &mut bytes)?;
//!
//! let reading = formats::read(&bytes, &ReadOptions::default())?;
//! assert_eq!(reading.maze, maze);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bitmap;
mod blocks;
mod ends;
mod figure;
mod json;
mod lines;
mod marks;
mod micromouse;
pub(crate) mod movingai;
mod pdf;
mod plan;
mod png;
mod read;
mod read_error;
#[cfg(feature = "game")]
pub(crate) mod save;
mod svg;
mod symbol;
mod text;
mod worksheet;
mod write;

pub use read::{MissingEnds, ReadOptions, Reading, read};
pub use read_error::ReadError;
pub use worksheet::{Worksheet, worksheet};
pub use write::{Drawing, Format, Paper, WriteError, write};
#[cfg(not(target_family = "wasm"))]
pub(crate) use {plan::Plan, read_error::Remedy, write::is_plain};

/// The largest file that the command line and the game load.
pub(crate) const MAX_FILE_BYTES: u64 = 512 << 20;
