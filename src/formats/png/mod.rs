//! Writes PNG pictures: dark walls on a light floor, at one or many pixels a block.

mod smooth;
mod write;

pub(super) use smooth::{check_smooth, write_smooth};
pub(super) use write::{check, write};

/// The most pixels in a picture: those of the largest maze at one pixel a cell.
pub(super) const MAX_PIXELS: u64 = 1 << 28;
pub(super) const MAX_SIDE: u64 = 1 << 15;

/// A text chunk that gives the pixels a block. Without it, wide corridors would pass for narrow
/// ones drawn large.
pub(super) const BLOCK_SIZE_KEY: &str = "Block size";
/// A text chunk that names the lattice of a shaped maze, whose picture would be misread as blocks.
pub(super) const LATTICE_KEY: &str = "Lattice";
/// A text chunk that names a style whose dark icons would be misread as walls.
pub(super) const STYLE_KEY: &str = "Style";
