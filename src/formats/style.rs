//! The colours of pictures and pages, and the styles that change them.

use crate::rules::Maze;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum PrintStyle {
    /// Black walls and coloured icons.
    #[default]
    Plain,
    /// Black on white with no grey, for a photocopier. A route is dotted.
    Black,
    /// Green hedges, with the lamb and its home at the ends.
    Friendly,
}

impl PrintStyle {
    pub(crate) const ALL: [Self; 3] = [Self::Plain, Self::Black, Self::Friendly];

    pub(crate) const fn name(self) -> &'static str {
        ["plain", "black", "friendly"][self as usize]
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|each| each.name() == name)
    }

    /// As a share of a corridor.
    pub(super) const fn route_width(self) -> f32 {
        match self {
            Self::Black => 0.22,
            _ => 0.3,
        }
    }

    pub(super) const fn rgb(self, colour: PrintColour) -> [u8; 3] {
        match (self, colour) {
            (Self::Friendly, PrintColour::Wall) => [0x2C, 0x66, 0x3A],
            (Self::Plain | Self::Friendly, _) | (_, PrintColour::Paper) => colour.rgb(),
            (Self::Black, _) => [0; 3],
        }
    }
}

/// In the plain style only the walls are dark, so that a picture can be read again.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum PrintColour {
    Paper,
    Wall,
    Route,
    Start,
    Goal,
    Biscuit,
    Key,
    Mud,
    Ice,
    Arrow,
    Wolf,
    /// Text, and the outlines of the lamb and its home.
    Ink,
    /// The marks of a search, which are pale enough for numbers to stand on.
    Open,
    OpenEdge,
    Closed,
    Chain,
}

impl PrintColour {
    const ALL: [Self; 11] = [
        Self::Paper,
        Self::Wall,
        Self::Route,
        Self::Start,
        Self::Goal,
        Self::Biscuit,
        Self::Key,
        Self::Mud,
        Self::Ice,
        Self::Arrow,
        Self::Wolf,
    ];

    /// Those that a picture of this maze may need, in order.
    pub(super) fn palette(maze: &Maze) -> &'static [Self] {
        let last = if maze.is_puzzle() {
            Self::Wolf
        } else {
            Self::Mud
        };
        &Self::ALL[..=last as usize]
    }

    pub(super) const fn rgb(self) -> [u8; 3] {
        match self {
            Self::Paper => [0xFF, 0xFF, 0xFF],
            Self::Wall | Self::Ink => [0x00, 0x00, 0x00],
            Self::Route => [0xF2, 0x5C, 0x54],
            Self::Start => [0x4C, 0xB8, 0x5C],
            Self::Goal => [0xF0, 0xB0, 0x10],
            Self::Biscuit => [0xC0, 0x80, 0x58],
            Self::Key => [0x96, 0x78, 0xDC],
            Self::Mud => [0xDC, 0xCD, 0xBE],
            Self::Ice => [0xC8, 0xE6, 0xF5],
            Self::Arrow => [0x46, 0x9B, 0xCD],
            Self::Wolf => [0x8C, 0x90, 0xA4],
            Self::Open => [0xD8, 0xF6, 0xEE],
            Self::OpenEdge => [0x14, 0x8C, 0x7C],
            Self::Closed => [0xD4, 0xD4, 0xDC],
            Self::Chain => [0xF8, 0xA4, 0x9C],
        }
    }
}
