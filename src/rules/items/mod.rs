//! What lies in a maze, and what the lamb carries.

mod map;
mod tour;

pub(super) use map::ItemMap;
pub(super) use tour::{Stop, Tour};

use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

use super::Cell;

/// What it costs to enter a mud cell. Any other costs 1.
pub(crate) const MUD_COST: usize = 3;
/// The same, as a grid keeps it.
pub(super) const MUD: NonZeroU8 = NonZeroU8::new(MUD_COST as u8).unwrap();

/// What pairs a key with its gate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum KeyShape {
    /// That of the first gate on the way.
    Circle,
    /// That of the second.
    Triangle,
    /// That of the third.
    Square,
}

impl KeyShape {
    /// In the order that the gates are met.
    pub(crate) const ALL: [Self; 3] = [Self::Circle, Self::Triangle, Self::Square];
}

/// What an [`Item`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum ItemKind {
    /// All of them must be collected before home counts.
    Biscuit,
    /// It opens the gate of its shape.
    Key(KeyShape),
    /// Nothing passes it until its key is collected.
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

/// Something that lies in a maze. No two share a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Item {
    /// Where it lies.
    pub cell: Cell,
    /// What it is.
    pub kind: ItemKind,
}

impl Item {
    /// As a maze lists them. A fourth key or gate repeats a shape, and a maze refuses it for that.
    pub(crate) fn list([keys, biscuits, gates]: [&[Cell]; 3]) -> Vec<Self> {
        let shapes = || KeyShape::ALL.into_iter().cycle();
        let keys = keys.iter().zip(shapes().map(ItemKind::Key));
        let biscuits = biscuits.iter().map(|cell| (cell, ItemKind::Biscuit));
        let gates = gates.iter().zip(shapes().map(ItemKind::Gate));
        let items = keys.chain(biscuits).chain(gates);
        items.map(|(&cell, kind)| Self { cell, kind }).collect()
    }

    pub(super) const fn is_gate(self) -> bool {
        matches!(self.kind, ItemKind::Gate(_))
    }
}

/// What has been collected. Nothing ever leaves it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Inventory(pub(super) u16);

impl Inventory {
    /// Whether that one of the maze's items is collected or, for a gate, its key is.
    pub(crate) const fn has(self, item_index: usize) -> bool {
        item_index < u16::BITS as usize && self.0 >> item_index & 1 != 0
    }
}
