//! The board of a maze that tiles can't show: one of another lattice, or with an outline.

mod far;
mod map;
mod near;
mod patches;
mod scene;
mod sprites;

pub(super) use map::ShapedMap;
pub(super) use sprites::plugin;
