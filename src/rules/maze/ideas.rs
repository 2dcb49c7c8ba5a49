//! The ideas that a code can add to a maze, and the sizes that can have them.

use std::fmt;

use super::code_error::{CodeError, Fault};
use crate::rules::{Grid, Size};

pub(super) const BISCUITS_OPTION: &str = "biscuits";
pub(super) const GATES_OPTION: &str = "gates";
pub(super) const MUD_OPTION: &str = "mud";
pub(super) const DARK_OPTION: &str = "dark";

/// These keep a hint from any position within a few milliseconds.
const MAX_SIDE_WITH_ITEMS: u32 = 64;
const MAX_SIDE_WITH_MUD: u32 = 100;
/// These leave room off the direct route.
const CELLS_A_BISCUIT: usize = 8;
const CELLS_A_GATE: usize = 20;

/// What a maze has besides its walls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Ideas {
    pub(crate) biscuits: u8,
    /// Each with its key.
    pub(crate) gates: u8,
    /// The percentage of the cells.
    pub(crate) mud: u8,
    pub(crate) dark: bool,
}

impl Ideas {
    pub(crate) const MAX: Self = Self {
        biscuits: 6,
        gates: 3,
        mud: 50,
        dark: true,
    };

    /// The fewest cells on a side of a maze with biscuits, gates or mud.
    pub(super) const MIN_SIDE: u32 = 4;

    /// The most cells on a side of a code with these ideas. The game has a limit of its own.
    pub(crate) const fn max_side(self) -> u32 {
        if self.has_items() {
            MAX_SIDE_WITH_ITEMS
        } else if self.mud > 0 {
            MAX_SIDE_WITH_MUD
        } else {
            Grid::MAX_SIDE
        }
    }

    /// As much of these ideas as a maze of this size can have.
    pub(crate) fn clamped_to(self, size: Size) -> Self {
        let fits = |max_side| {
            let sides = Self::MIN_SIDE..=max_side;
            sides.contains(&size.width) && sides.contains(&size.height)
        };
        let room = |cells_each: usize, most: u8| {
            let count = (size.area() / cells_each).min(most.into()) as u8;
            count * u8::from(fits(MAX_SIDE_WITH_ITEMS))
        };
        Self {
            biscuits: self.biscuits.min(room(CELLS_A_BISCUIT, Self::MAX.biscuits)),
            gates: self.gates.min(room(CELLS_A_GATE, Self::MAX.gates)),
            mud: self.mud.min(Self::MAX.mud) * u8::from(fits(MAX_SIDE_WITH_MUD)),
            dark: self.dark,
        }
    }

    pub(crate) const fn has_items(self) -> bool {
        self.biscuits > 0 || self.gates > 0
    }

    /// Whether anything has to be placed. The dark changes only what is seen.
    pub(super) const fn furnishes(self) -> bool {
        self.has_items() || self.mud > 0
    }

    /// Names the first limit that these ideas break at this size.
    pub(super) fn check(self, size: Size) -> Result<(), CodeError> {
        let counts = [
            (self.biscuits, Self::MAX.biscuits, Fault::Biscuits),
            (self.gates, Self::MAX.gates, Fault::Gates),
            (self.mud, Self::MAX.mud, Fault::Mud),
        ];
        if let Some((count, _, fault)) = counts.into_iter().find(|(count, most, _)| count > most) {
            return Err(CodeError::new(fault, &count.to_string()));
        }
        let (allowed, max_side) = (self.clamped_to(size), self.max_side());
        let room = |count: u8, item, cells_each| Fault::Room {
            item,
            cells_each,
            cells: cells_each * usize::from(count),
        };
        let fault = if allowed == self {
            return Ok(());
        } else if size.width.min(size.height) < Self::MIN_SIDE
            || size.width.max(size.height) > max_side
        {
            let with = if self.has_items() {
                "biscuits or gates"
            } else {
                "mud"
            };
            Fault::SizeWith { with, max_side }
        } else if allowed.gates < self.gates {
            room(self.gates, "gate", CELLS_A_GATE)
        } else {
            room(self.biscuits, "biscuit", CELLS_A_BISCUIT)
        };
        Err(CodeError::new(fault, &size.to_string()))
    }
}

/// As the end of a code: each option with a dash before it.
impl fmt::Display for Ideas {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counts = [
            (BISCUITS_OPTION, self.biscuits),
            (GATES_OPTION, self.gates),
            (MUD_OPTION, self.mud),
        ];
        for (option, count) in counts.into_iter().filter(|&(_, count)| count > 0) {
            write!(f, "-{option}{count}")?;
        }
        if self.dark {
            write!(f, "-{DARK_OPTION}")?;
        }
        Ok(())
    }
}
