//! The one line that teaches each idea, and How to play.

use super::against_one_way;
use crate::game::input::Device;
use crate::language::tr;

labels! {
    how_to_play = "How to play";
    stars_help = "A level's stars are for finishing, for a short route, and for using no help.";
    hint_help = "Lost? Nudge shows the way through the next fork, and Hint shows all of it.";
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Lesson {
    Mouse,
    Touch,
    Home,
    Biscuits,
    Gates,
    Mud,
    Dark,
    Ice,
    Portals,
    OneWay,
    Wolf,
    Wait,
    Lattice,
    Diagonal,
}

impl Lesson {
    /// The name under which it is saved, and its line.
    pub(crate) fn entry(self) -> (&'static str, &'static str) {
        match self {
            Self::Mouse => (
                "mouse",
                tr!("Click where the lamb should go, or drag it along the way."),
            ),
            Self::Touch => (
                "touch",
                tr!("Drag the lamb along the way. Swipes and taps move it too."),
            ),
            Self::Home => ("home", tr!("Lead the lamb home.")),
            Self::Biscuits => ("biscuits", tr!("Collect every biscuit, then go home.")),
            Self::Gates => ("gates", tr!("A key opens the gate of its shape.")),
            Self::Mud => ("mud", tr!("A step into mud costs three.")),
            Self::Dark => ("dark", tr!("You see only where the lantern has been.")),
            Self::Ice => ("ice", tr!("On ice you slide until something stops you.")),
            Self::Portals => ("portals", tr!("A portal puts you on its twin.")),
            Self::OneWay => ("oneway", against_one_way()),
            Self::Wolf => (
                "wolf",
                tr!(
                    "The wolf takes two steps towards you, sideways first. Trap him behind a hedge."
                ),
            ),
            Self::Wait => (
                "wait",
                tr!("Wait, and the wolf moves while you stand still."),
            ),
            Self::Lattice => (
                "lattice",
                tr!("The lamb takes the opening nearest to where you point."),
            ),
            Self::Diagonal => ("diagonal", tr!("Two arrows at once make a diagonal.")),
        }
    }
}

pub(crate) fn how_to_move(device: Device) -> &'static str {
    match device {
        Device::Keyboard => tr!("Move with the arrow keys. Hold Run to go on to the next fork."),
        Device::Pad(_) => {
            tr!("Move with the D-pad or the stick. Hold Run to go on to the next fork.")
        }
        Device::Mouse => Lesson::Mouse.entry().1,
        Device::Touch => Lesson::Touch.entry().1,
    }
}

/// The HUD's word until a pointer has made the first move.
pub(crate) fn first_move(device: Device) -> Option<&'static str> {
    match device {
        Device::Mouse => Some(tr!("Click or drag to move")),
        Device::Touch => Some(tr!("Drag or swipe to move")),
        Device::Keyboard | Device::Pad(_) => None,
    }
}

/// How long a notice takes to read. It counts bytes, so a Chinese character is three letters.
pub(crate) fn seconds_to_read(text: &str) -> f32 {
    1.2 + text.len() as f32 / 18.0
}
