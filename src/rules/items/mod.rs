//! What lies in a maze, and what the lamb carries.

mod errands;
mod tour;

pub(super) use errands::Errands;
pub(super) use tour::{Stop, Tour};

use super::Cell;

/// What it costs to enter a mud cell. Any other costs 1.
pub(crate) const MUD_COST: usize = 3;

/// What pairs a key with its gate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Shape {
    Circle,
    Triangle,
    Square,
}

impl Shape {
    /// In the order that the gates are met.
    pub(crate) const ALL: [Self; 3] = [Self::Circle, Self::Triangle, Self::Square];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum ItemKind {
    Biscuit,
    Key(Shape),
    Gate(Shape),
}

/// No two share a cell, and none is in mud, at the start or at home.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Item {
    pub(crate) cell: Cell,
    pub(crate) kind: ItemKind,
}

/// What has been collected. Nothing ever leaves it, so no play can make a maze unwinnable.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Pouch(pub(super) u16);

impl Pouch {
    /// Whether that one of the maze's items is collected or, for a gate, its key is.
    pub(crate) const fn has(self, item_index: usize) -> bool {
        item_index < u16::BITS as usize && self.0 >> item_index & 1 != 0
    }
}
