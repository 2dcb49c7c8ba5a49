//! Reads pictures of mazes: dark walls on a light floor, at one or many pixels a block.

mod crop;
mod decode;
mod evidence;
mod fit;
mod marks;
mod pixels;
mod read;
mod reduce;

pub(super) use decode::{grey_and_alpha, recognise};
pub(super) use read::read;
