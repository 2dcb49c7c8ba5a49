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

#![cfg_attr(
    not(feature = "game"),
    allow(dead_code, reason = "the game uses the rest")
)]

mod bitmap;
mod block_grid;
mod blocks;
mod border;
mod cell_list;
mod context;
mod costs;
mod drawing;
mod ends;
#[cfg(fuzzing)]
mod fuzzing;
mod gaps;
pub(crate) mod ghost;
mod graph;
pub(crate) mod handout;
mod hex_digits;
mod icon;
mod json;
pub(crate) mod lab_link;
mod labels;
mod legacy_text;
pub(crate) mod level;
mod lines;
pub(crate) mod link;
pub(crate) mod linked_drawing;
mod marks;
mod micromouse;
pub(crate) mod movingai;
mod other_files;
mod overlay;
mod page;
#[cfg(any(feature = "game", feature = "worker"))]
mod page_pixels;
mod paper;
mod path;
mod pdf;
mod picture;
mod png;
mod puzzle_notes;
mod raster;
mod read;
mod read_error;
#[cfg(any(feature = "game", fuzzing))]
#[cfg_attr(fuzzing, allow(unused))]
pub(crate) mod save;
pub(crate) mod sealed;
mod serde_support;
mod shaped;
pub(crate) mod silhouette;
mod style;
mod svg;
mod text;
pub(crate) mod typeface;
mod typesetter;
mod vector;
mod wall_bits;
mod worksheet;
mod write;
mod write_error;

pub use context::{MissingEnds, ReadOptions};
pub use drawing::Drawing;
#[cfg(fuzzing)]
pub use fuzzing::{fuzz_link, fuzz_save};
#[cfg(any(feature = "game", not(target_family = "wasm")))]
pub(crate) use paper::Length;
pub use paper::{Paper, TrimSize};
pub use read::{Reading, read};
pub use read_error::ReadError;
#[cfg(feature = "game")]
pub(crate) use worksheet::page_address;
pub use worksheet::{Worksheet, worksheet};
pub use write::{Format, write};
pub use write_error::WriteError;
#[cfg(not(target_family = "wasm"))]
pub(crate) use {
    block_grid::BlockGrid,
    icon::Icon,
    overlay::Overlay,
    read_error::Suggestion,
    write::{beyond_walls, is_plain, write_with_route},
};
#[cfg(any(feature = "game", target_family = "wasm"))]
pub(crate) use {read::from_json, write::to_json};
#[cfg(any(feature = "game", feature = "worker", not(target_family = "wasm")))]
pub(crate) use {
    style::PrintStyle,
    worksheet::{Book, BookOptions, BookParts, Selection},
};

/// The largest file that the command line and the game load.
#[cfg(any(feature = "game", not(target_family = "wasm")))]
pub(crate) const MAX_FILE_BYTES: u64 = 512 << 20;
