//! The names of the generators.

use std::fmt;

/// A way to generate a perfect maze: one with exactly one route between any two cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Algorithm {
    /// Grows from one cell by a random frontier cell. Many short dead ends.
    Prim,
    /// Walks at random and backs up when stuck. Long, winding corridors.
    Backtracker,
    /// Takes the walls in random order and opens those between separate regions.
    Kruskal,
    /// Adds loop-erased random walks. Every possible maze is equally likely.
    Wilson,
    /// Builds one row at a time, tracking which cells are already connected.
    Eller,
    /// Hunt-and-kill: walks at random, and when stuck scans for a new place to start.
    Hunt,
    /// Recursive division: splits chambers with walls that have one door each.
    Division,
}

impl Algorithm {
    /// Every generator, in the order that menus list them.
    pub const ALL: &'static [Self] = &[
        Self::Prim,
        Self::Backtracker,
        Self::Kruskal,
        Self::Wilson,
        Self::Eller,
        Self::Hunt,
        Self::Division,
    ];

    /// The word that stands for it in a maze code.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Prim => "prim",
            Self::Backtracker => "backtracker",
            Self::Kruskal => "kruskal",
            Self::Wilson => "wilson",
            Self::Eller => "eller",
            Self::Hunt => "hunt",
            Self::Division => "division",
        }
    }

    /// All the names, with commas between.
    pub(crate) fn names() -> String {
        let names: Vec<_> = Self::ALL.iter().map(|each| each.name()).collect();
        names.join(", ")
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
