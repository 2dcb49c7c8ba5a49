//! The race in play, and its racers.

use crate::formats::save::{Accessory, LambColour, Outfit, ThreadColour};
use crate::game::maze::glide::SteadyPace;
use crate::game::maze::runner::Guest;
use crate::game::prelude::*;
use crate::game::round::{MazeSource, Opponent};

#[derive(Resource, Clone)]
pub(super) struct Race {
    pub source: MazeSource,
    pub opponent: Opponent,
    pub wins: [u64; 2],
}

impl Race {
    /// Which of two sets of words is for it.
    pub(super) fn wording(&self) -> usize {
        usize::from(self.opponent != Opponent::Friend)
    }
}

/// 0 or 1.
#[derive(Component, Clone, Copy)]
#[require(Guest, SteadyPace)]
pub(super) struct Racer(pub usize);

/// The first racer is the player's own lamb. The second differs in its wool, its hat and its thread.
pub(super) fn outfits(own: Outfit) -> [Outfit; 2] {
    let is_blue = matches!(
        own.thread,
        ThreadColour::Blue | ThreadColour::Indigo | ThreadColour::Teal
    );
    let other = Outfit {
        lamb: if own.lamb == LambColour::Toffee {
            LambColour::Soot
        } else {
            LambColour::Toffee
        },
        accessory: if own.accessory == Accessory::BobbleHat {
            Accessory::StrawHat
        } else {
            Accessory::BobbleHat
        },
        thread: if is_blue {
            ThreadColour::Red
        } else {
            ThreadColour::Blue
        },
    };
    [own, other]
}
