//! The marks that searches and generators leave on cells.

use crate::game::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tint {
    /// Not yet part of a growing maze.
    Outside,
    /// In the chamber or the row being worked on.
    Band,
    Explored,
    Closed(TintForm),
    Open(TintForm),
    /// On a stack or a random walk.
    Path,
    Set(u32),
}

/// The form of a search's mark.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct TintForm {
    pub on_mud: bool,
    /// For the search from the goal, and for a state in which something is held.
    pub is_round: bool,
}

impl TintForm {
    fn all() -> impl Iterator<Item = Self> {
        (0..4).map(|bits| Self {
            on_mud: bits & 1 != 0,
            is_round: bits & 2 != 0,
        })
    }

    const fn bits(self) -> u8 {
        self.on_mud as u8 + 2 * self.is_round as u8
    }
}

impl Tint {
    const HUES: u32 = 9;
    /// One more than the largest [`Self::byte`].
    pub(super) const COUNT: u8 = Self::Set(Self::HUES - 1).byte() + 1;

    /// All that look different, in the order of their bytes.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        ([Self::Outside, Self::Band, Self::Explored].into_iter())
            .chain(TintForm::all().map(Self::Closed))
            .chain(TintForm::all().map(Self::Open))
            .chain([Self::Path])
            .chain((0..Self::HUES).map(Self::Set))
    }

    pub(crate) const fn byte(self) -> u8 {
        match self {
            Self::Outside => 1,
            Self::Band => 2,
            Self::Explored => 3,
            Self::Closed(form) => 4 + form.bits(),
            Self::Open(form) => 8 + form.bits(),
            Self::Path => 12,
            Self::Set(set) => 13 + (set % Self::HUES) as u8,
        }
    }

    pub(super) fn colour(self, theme: Theme) -> Srgba {
        let tint = |colour: Srgba, share| theme.colour(Role::Floor).mix(&colour, share);
        match self {
            Self::Outside => theme.colour(Role::WallShadow),
            Self::Band => tint(theme.colour(Role::Star), 0.22),
            Self::Explored => theme.colour(Role::Explored),
            Self::Closed(_) => theme.colour(Role::Closed),
            Self::Open(_) => theme.colour(Role::Open),
            Self::Path => theme.colour(Role::Thread),
            Self::Set(set) => tint(
                Hsla::hsl((set * 4 % Self::HUES * 40) as f32, 0.7, 0.5).into(),
                0.42,
            ),
        }
    }
}
