//! Mazes as files: bytes in, bytes out.

pub mod blocks;
#[cfg(feature = "game")]
pub(crate) mod save;
