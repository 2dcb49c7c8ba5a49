//! The fields: where the hedges stand on a board of any size.
//!
//! Hedges are made of the 2x2 blocks that the `weave` pilot's lanes go round, and no gap between
//! them is the only way to some part of the board. That keeps a ring through every free cell.

use crate::rules::{Cell, Size};

/// The fewest blocks along each side that leave a way round a pillar.
const BLOCKS_FOR_PILLARS: u32 = 3;
/// The fewest along each side that leave room for arms, or for walls with doors.
const BLOCKS_FOR_WALLS: u32 = 5;
/// A side gets one more pair of pillars for this many blocks.
const BLOCKS_PER_PAIR: u32 = 8;

/// A pattern of hedges.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Field {
    /// No hedges.
    #[default]
    Open,
    /// Square bushes in rows.
    Pillars,
    /// A cross in the middle, with a way all round it.
    Cross,
    /// Four rooms, each with a door to the two beside it.
    Rooms,
}

impl Field {
    pub(crate) const ALL: [Self; 4] = [Self::Open, Self::Pillars, Self::Cross, Self::Rooms];

    /// Its name in the saved data.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Open => "open",
            Self::Pillars => "pillars",
            Self::Cross => "cross",
            Self::Rooms => "rooms",
        }
    }

    /// Whether a hedge stands on `cell`. None stands off the board.
    pub(crate) fn is_hedge(self, size: Size, cell: Cell) -> bool {
        let blocks = size.width.min(size.height) / 2;
        if blocks < BLOCKS_FOR_PILLARS || cell.x >= size.width || cell.y >= size.height {
            return false;
        }
        let x = BlockLine::new(cell.x, size.width);
        let y = BlockLine::new(cell.y, size.height);
        match self {
            Self::Open => false,
            Self::Pillars => x.has_pillars() && y.has_pillars(),
            Self::Cross | Self::Rooms if blocks < BLOCKS_FOR_WALLS => false,
            Self::Cross => x.is_middle() && y.has_arm() || y.is_middle() && x.has_arm(),
            Self::Rooms => x.is_middle() && !y.has_door() || y.is_middle() && !x.has_door(),
        }
    }
}

/// A column or a row of blocks. It is counted from the nearer border, so every field is symmetric.
#[derive(Clone, Copy, Debug)]
struct BlockLine {
    from_border: u32,
    /// The blocks along the whole side.
    blocks: u32,
}

impl BlockLine {
    /// The spare cell of an odd side goes with the first block, as it does in the lanes.
    fn new(at: u32, side: u32) -> Self {
        let (block, blocks) = (at.saturating_sub(side % 2) / 2, side / 2);
        Self {
            from_border: block.min(blocks - 1 - block),
            blocks,
        }
    }

    /// The blocks between the border and the middle, which is one or two blocks thick.
    fn half(self) -> u32 {
        (self.blocks - 1) / 2
    }

    fn is_middle(self) -> bool {
        self.from_border == self.half()
    }

    /// Pillars stand in the middles of equal strips.
    fn has_pillars(self) -> bool {
        let pairs = (self.blocks / BLOCKS_PER_PAIR).max(1);
        let place = |pair: u32| ((2 * pair + 1) * self.blocks / (4 * pairs)).max(1);
        (0..pairs).any(|pair| place(pair) == self.from_border)
    }

    fn has_arm(self) -> bool {
        self.from_border >= self.blocks / 4
    }

    /// A door is in the middle of a room's wall, and wider in a long one.
    fn has_door(self) -> bool {
        self.from_border.abs_diff(self.half() / 2) <= self.half() / 8
    }
}
