//! The names of the lattices.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The shape of a maze's cells. On each of them a cell is `x,y`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Lattice {
    /// Squares in rows and columns.
    #[default]
    Square,
    /// Hexagons that stand on a corner. Odd rows are half a cell to the right.
    Hex,
    /// Triangles, which point up where x + y is even and down elsewhere.
    Triangle,
    /// Rings round one cell. y is the ring, from 0 at the centre, and x counts clockwise from the top.
    Round,
}

impl Lattice {
    /// Every lattice, in the order that menus list them.
    pub const ALL: &'static [Self] = &[Self::Square, Self::Hex, Self::Triangle, Self::Round];

    /// The word that stands for it in JSON and, except for `square`, in a maze code.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Square => "square",
            Self::Hex => "hex",
            Self::Triangle => "triangle",
            Self::Round => "round",
        }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|each| each.name() == name)
    }

    #[inline]
    pub(crate) const fn is_square(self) -> bool {
        matches!(self, Self::Square)
    }
}

impl fmt::Display for Lattice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
