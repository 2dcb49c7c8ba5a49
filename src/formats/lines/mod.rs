//! Line drawings: thin walls drawn with `+---+` and `|`, or with `_` and `|`.

mod posts;
mod read;
mod underscores;
mod write;

pub(super) use read::{read, recognise};
pub(super) use underscores::{read as read_underscores, recognise as recognise_underscores};
pub(super) use write::write;
