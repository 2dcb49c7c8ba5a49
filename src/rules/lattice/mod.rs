//! Lattices: which cells there are, which are neighbours, and where they lie.

mod edge;
mod fit;
mod kind;
mod mask;
mod outline;
mod plane;
mod rings;
mod tessellation;
#[cfg(test)]
mod tests;

pub(crate) use edge::{Edge, Heading, Point};
pub(crate) use fit::Repairs;
pub use kind::Lattice;
pub(crate) use mask::Mask;
pub(crate) use outline::Outline;
pub(super) use tessellation::HEX_STEPS;
pub use tessellation::Side;
pub(crate) use tessellation::Tessellation;
