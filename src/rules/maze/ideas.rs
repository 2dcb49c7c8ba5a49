//! The ideas that a code can add to a maze, and the sizes that can have them.

use std::fmt;

use crate::rules::{Grid, Size};

pub(super) const BISCUITS_OPTION: &str = "biscuits";
pub(super) const GATES_OPTION: &str = "gates";
pub(super) const MUD_OPTION: &str = "mud";
pub(super) const DARK_OPTION: &str = "dark";
pub(super) const ICE_OPTION: &str = "ice";
pub(super) const WOLF_OPTION: &str = "wolf";
pub(super) const PORTALS_OPTION: &str = "portals";
pub(super) const ONE_WAY_OPTION: &str = "oneway";

/// These keep a hint from any position within a few milliseconds.
pub(super) const MAX_SIDE_WITH_ITEMS: u32 = 64;
pub(super) const MAX_SIDE_WITH_MUD: u32 = 100;
const MAX_CELLS_WITH_WOLF_AND_ALL_ITEMS: usize = 64;
/// These leave room off the direct route.
pub(super) const CELLS_A_BISCUIT: usize = 8;
const CELLS_A_GATE: usize = 20;

/// What a maze has to put items in.
#[derive(Clone, Copy)]
pub(crate) struct ItemRoom {
    pub(super) size: Size,
    /// In an outline, only those at which a way can fork.
    pub(super) cells: usize,
    pub(super) gate_factor: usize,
}

impl ItemRoom {
    pub(super) const fn cells_a_gate(self) -> usize {
        CELLS_A_GATE * self.gate_factor
    }
}

/// For a rectangle of squares.
impl From<Size> for ItemRoom {
    fn from(size: Size) -> Self {
        Self {
            size,
            cells: size.area(),
            gate_factor: 1,
        }
    }
}

/// What a maze has besides its walls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Ideas {
    pub(crate) biscuits: u8,
    /// Each with its key.
    pub(crate) gates: u8,
    /// The percentage of the cells.
    pub(crate) mud: u8,
    pub(crate) dark: bool,
    pub(crate) puzzle: PuzzleIdeas,
}

/// Any of these makes a maze a puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct PuzzleIdeas {
    pub(crate) ice: bool,
    pub(crate) wolf: bool,
    /// The number of pairs.
    pub(crate) portals: u8,
    pub(crate) one_way: bool,
}

impl PuzzleIdeas {
    pub(crate) const NONE: Self = Self {
        ice: false,
        wolf: false,
        portals: 0,
        one_way: false,
    };
    pub(crate) const MAX_PORTALS: u8 = 3;
    pub(crate) const MIN_SIDE: u32 = 3;

    pub(crate) const fn is_any(self) -> bool {
        self.ice || self.wolf || self.portals > 0 || self.one_way
    }

    /// A hint from any position then takes under 10 ms. On a larger board, the generator's fixed
    /// amount of work would make a poorer puzzle.
    pub(crate) const fn max_side(self) -> u32 {
        if self.wolf { 12 } else { 16 }
    }

    /// With fewer cells there may be no board on which each of them matters.
    pub(crate) fn least_cells(self) -> usize {
        let ideas = [self.ice, self.wolf, self.one_way].map(u8::from);
        6 * usize::from(1 + self.portals + ideas.iter().sum::<u8>())
    }

    /// The most that the puzzle can have of the other ideas. Each item doubles its positions.
    pub(super) fn most_besides(self, size: Size) -> Ideas {
        let fewer = u8::from(self.wolf && size.area() > MAX_CELLS_WITH_WOLF_AND_ALL_ITEMS);
        Ideas {
            biscuits: 3 - fewer,
            gates: 2 - fewer,
            mud: 30,
            ..Ideas::default()
        }
    }

    pub(super) fn fits(self, size: Size) -> bool {
        size.has_sides_in(Self::MIN_SIDE..=self.max_side()) && size.area() >= self.least_cells()
    }
}

impl Ideas {
    /// The most that a maze can have if it is no puzzle.
    pub(crate) const MAX: Self = Self {
        biscuits: 6,
        gates: 3,
        mud: 50,
        dark: true,
        puzzle: PuzzleIdeas::NONE,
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

    /// As much of these ideas as there is room for.
    pub(crate) fn clamped_to(self, room: impl Into<ItemRoom>) -> Self {
        let room @ ItemRoom { size, .. } = room.into();
        let (puzzle, most) = match self.puzzle {
            puzzle if puzzle.is_any() && puzzle.fits(size) => (puzzle, puzzle.most_besides(size)),
            _ => (PuzzleIdeas::NONE, Self::MAX),
        };
        let fits = |max_side| size.has_sides_in(Self::MIN_SIDE..=max_side);
        let fitting = |cells_each: usize, most: u8| {
            let count = (room.cells / cells_each).min(most.into()) as u8;
            count * u8::from(fits(MAX_SIDE_WITH_ITEMS))
        };
        Self {
            biscuits: self.biscuits.min(fitting(CELLS_A_BISCUIT, most.biscuits)),
            gates: self.gates.min(fitting(room.cells_a_gate(), most.gates)),
            mud: self.mud.min(most.mud) * u8::from(fits(MAX_SIDE_WITH_MUD)),
            dark: self.dark && most.dark,
            puzzle,
        }
    }

    pub(crate) const fn has_items(self) -> bool {
        self.biscuits > 0 || self.gates > 0
    }

    /// Whether anything has to be placed. The dark changes only what is seen.
    pub(super) const fn needs_placing(self) -> bool {
        self.has_items() || self.mud > 0
    }
}

/// As the end of a code: each option with a dash before it.
impl fmt::Display for Ideas {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = |count: u8| (count > 0).then(|| count.to_string());
        let switch = |is_on: bool| is_on.then(String::new);
        for (option, amount) in [
            (BISCUITS_OPTION, count(self.biscuits)),
            (GATES_OPTION, count(self.gates)),
            (MUD_OPTION, count(self.mud)),
            (DARK_OPTION, switch(self.dark)),
            (ICE_OPTION, switch(self.puzzle.ice)),
            (WOLF_OPTION, switch(self.puzzle.wolf)),
            (PORTALS_OPTION, count(self.puzzle.portals)),
            (ONE_WAY_OPTION, switch(self.puzzle.one_way)),
        ] {
            if let Some(amount) = amount {
                write!(f, "-{option}{amount}")?;
            }
        }
        Ok(())
    }
}
