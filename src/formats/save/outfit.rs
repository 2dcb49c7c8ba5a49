//! How the lamb looks, and the stars that earn each choice.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Outfit {
    pub lamb: LambColour,
    pub accessory: Accessory,
    pub thread: ThreadColour,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum LambColour {
    #[default]
    Cloud,
    Blossom,
    Toffee,
    Soot,
}

impl LambColour {
    pub(crate) const ALL: [Self; 4] = [Self::Cloud, Self::Blossom, Self::Toffee, Self::Soot];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Accessory {
    #[default]
    None,
    Bow,
    StrawHat,
    Spectacles,
    BobbleHat,
    Garland,
    WizardHat,
    Crown,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ThreadColour {
    #[default]
    Red,
    Blue,
    Violet,
    Orange,
    Teal,
    Pink,
    Indigo,
    Gold,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reward {
    Accessory(Accessory),
    Thread(ThreadColour),
}

impl Reward {
    /// Each with the stars that earn it. No price may rise, or players would lose what they have.
    pub(crate) const ALL: [(Self, usize); 16] = [
        (Self::Accessory(Accessory::None), 0),
        (Self::Thread(ThreadColour::Red), 0),
        (Self::Accessory(Accessory::Bow), 3),
        (Self::Thread(ThreadColour::Blue), 9),
        (Self::Accessory(Accessory::StrawHat), 18),
        (Self::Thread(ThreadColour::Violet), 27),
        (Self::Accessory(Accessory::Spectacles), 39),
        (Self::Thread(ThreadColour::Orange), 51),
        (Self::Accessory(Accessory::BobbleHat), 66),
        (Self::Thread(ThreadColour::Teal), 84),
        (Self::Accessory(Accessory::Garland), 102),
        (Self::Thread(ThreadColour::Pink), 120),
        (Self::Accessory(Accessory::WizardHat), 141),
        (Self::Thread(ThreadColour::Indigo), 165),
        (Self::Thread(ThreadColour::Gold), 189),
        (Self::Accessory(Accessory::Crown), 216),
    ];

    /// Those that `after` stars earn and `before` stars do not.
    pub(crate) fn earned_between(before: usize, after: usize) -> impl Iterator<Item = Self> {
        let is_new = move |&(_, stars): &(Self, usize)| before < stars && stars <= after;
        Self::ALL.into_iter().filter(is_new).map(|it| it.0)
    }
}
