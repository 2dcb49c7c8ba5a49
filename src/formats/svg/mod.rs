//! SVG with plain attributes: no style sheet, script or link.

mod read;
mod write;

pub(super) use read::{read, recognise};
pub(super) use write::{check, write};
#[cfg(any(feature = "game", feature = "worker"))]
pub(super) use write::{escaped, write_path};
