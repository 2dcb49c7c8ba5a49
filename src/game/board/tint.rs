//! The marks that searches and generators leave on cells.

use crate::game::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tint {
    /// Not yet part of a growing maze.
    Outside,
    /// In the chamber or the row being worked on.
    Band,
    Explored,
    Closed {
        on_mud: bool,
    },
    Open {
        on_mud: bool,
    },
    /// On a stack or a random walk.
    Path,
    Set(u32),
}

impl Tint {
    const HUES: u32 = 9;
    /// One more than the largest [`Self::byte`].
    pub(super) const COUNT: u8 = Self::Set(Self::HUES - 1).byte() + 1;

    /// All that look different, in the order of their bytes.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        ([Self::Outside, Self::Band, Self::Explored].into_iter())
            .chain([false, true].map(|on_mud| Self::Closed { on_mud }))
            .chain([false, true].map(|on_mud| Self::Open { on_mud }))
            .chain([Self::Path])
            .chain((0..Self::HUES).map(Self::Set))
    }

    pub(crate) const fn byte(self) -> u8 {
        match self {
            Self::Outside => 1,
            Self::Band => 2,
            Self::Explored => 3,
            Self::Closed { on_mud } => 4 + on_mud as u8,
            Self::Open { on_mud } => 6 + on_mud as u8,
            Self::Path => 8,
            Self::Set(set) => 9 + (set % Self::HUES) as u8,
        }
    }

    pub(super) fn colour(self, theme: Theme) -> Srgba {
        let tint = |colour: Srgba, share| theme.colour(Role::Floor).mix(&colour, share);
        match self {
            Self::Outside => theme.colour(Role::WallShadow),
            Self::Band => tint(theme.colour(Role::Star), 0.22),
            Self::Explored => theme.colour(Role::Explored),
            Self::Closed { .. } => theme.colour(Role::Closed),
            Self::Open { .. } => theme.colour(Role::Open),
            Self::Path => theme.colour(Role::Thread),
            Self::Set(set) => tint(
                Hsla::hsl((set * 4 % Self::HUES * 40) as f32, 0.7, 0.5).into(),
                0.42,
            ),
        }
    }
}
