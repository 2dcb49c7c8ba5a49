//! What lies in a maze, and what the lamb carries.

mod map;
mod tour;

pub(super) use map::ItemMap;
pub(super) use tour::{Stop, Tour};

use std::num::NonZeroU8;

use super::Cell;

/// What it costs to enter a mud cell. Any other costs 1.
pub(crate) const MUD_COST: usize = 3;
/// The same, as a grid keeps it.
pub(super) const MUD: NonZeroU8 = NonZeroU8::new(MUD_COST as u8).unwrap();

/// What pairs a key with its gate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum KeyShape {
    Circle,
    Triangle,
    Square,
}

impl KeyShape {
    /// In the order that the gates are met.
    pub(crate) const ALL: [Self; 3] = [Self::Circle, Self::Triangle, Self::Square];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum ItemKind {
    Biscuit,
    Key(KeyShape),
    Gate(KeyShape),
}

impl ItemKind {
    /// The name of their list in a file.
    pub(crate) const fn plural(self) -> &'static str {
        match self {
            Self::Key(_) => "keys",
            Self::Biscuit => "biscuits",
            Self::Gate(_) => "gates",
        }
    }

    /// As a maze lists its items: the keys, the biscuits and then the gates.
    pub(super) fn in_order(biscuits: usize, gates: usize) -> impl Iterator<Item = Self> {
        let shapes = move || KeyShape::ALL.into_iter().take(gates);
        let keys = shapes().map(Self::Key);
        keys.chain(std::iter::repeat_n(Self::Biscuit, biscuits))
            .chain(shapes().map(Self::Gate))
    }
}

/// No two share a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Item {
    pub(crate) cell: Cell,
    pub(crate) kind: ItemKind,
}

impl Item {
    pub(super) const fn is_gate(self) -> bool {
        matches!(self.kind, ItemKind::Gate(_))
    }
}

/// What has been collected. Nothing ever leaves it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Inventory(pub(super) u16);

impl Inventory {
    /// Whether that one of the maze's items is collected or, for a gate, its key is.
    pub(crate) const fn has(self, item_index: usize) -> bool {
        item_index < u16::BITS as usize && self.0 >> item_index & 1 != 0
    }
}
