//! Line drawings: thin walls drawn with `+---+` and `|`, or with `_` and `|`.

mod lattice;
mod read;
mod underscores;
mod write;

pub(super) use read::read;
pub(super) use underscores::read as read_underscores;
pub(super) use write::write;
