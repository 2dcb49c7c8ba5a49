//! Mazes as files: bytes in, bytes out.

pub mod blocks;
#[cfg(any(feature = "game", test))]
pub(crate) mod save;
