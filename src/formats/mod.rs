//! Mazes as files: bytes in, bytes out.

pub mod blocks;
