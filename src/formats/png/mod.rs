//! PNG pictures: dark walls on a light floor, at one or many pixels a block.

mod fit;
mod pixels;
mod read;
mod write;

pub(super) use read::read;
pub(super) use write::{check, write};

pub(super) const SIGNATURE: &[u8] = b"\x89PNG";

/// The most pixels in a picture: those of the largest maze at one pixel a cell.
const MOST_PIXELS: u64 = 1 << 28;
const MAX_SIDE: u64 = 1 << 15;

/// A text chunk that gives the pixels a block. Without it, wide corridors would pass for narrow
/// ones drawn large.
const BLOCK_SIZE_KEY: &str = "Block size";
