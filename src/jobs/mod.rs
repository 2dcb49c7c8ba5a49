//! The game's long work on files: on another thread natively, and in a Web Worker in a browser.
//!
//! None of it uses Bevy, so the worker is a small program of its own.

#[cfg(target_family = "wasm")]
pub(crate) mod wire;
mod work;
#[cfg(all(target_family = "wasm", feature = "worker"))]
pub(crate) mod worker;

#[cfg(feature = "game")]
pub(crate) use work::PagePixels;
#[cfg(any(feature = "worker", not(target_family = "wasm")))]
pub(crate) use work::read_typeface;
pub(crate) use work::{ExportContents, OpenFor};
