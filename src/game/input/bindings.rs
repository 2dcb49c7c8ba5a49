//! Which key and which pad button does what, and how the player changes that.

use std::collections::BTreeMap;

use crate::formats::save::Settings;
use crate::rules::Direction;

/// Something that a key or a button can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Control {
    Move(Direction),
    Run,
    Wait,
    Hint,
    Nudge,
    Locate,
    Autopilot,
    Slower,
    Faster,
    Pause,
    Restart,
    New,
    Undo,
    Redo,
    Quit,
    ZoomIn,
    ZoomOut,
    Whole,
    Inspect,
    Edit,
    Mute,
    FullScreen,
}

/// A key or a pad button, by the name under which it is saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Binding {
    Key(String),
    Button(String),
}

/// Each control's saved name, default key and default button. An empty name is no binding.
const DEFAULTS: [(Control, &str, &str, &str); 25] = [
    (Control::Move(Direction::Up), "up", "W", ""),
    (Control::Move(Direction::Down), "down", "S", ""),
    (Control::Move(Direction::Left), "left", "A", ""),
    (Control::Move(Direction::Right), "right", "D", ""),
    (Control::Run, "run", "Shift", "RB"),
    (Control::Wait, "wait", "X", ""),
    (Control::Hint, "hint", "H", "Y"),
    (Control::Nudge, "nudge", "G", "LB"),
    (Control::Locate, "locate", "L", ""),
    (Control::Autopilot, "autopilot", "F", "X"),
    (Control::Slower, "slower", "[", ""),
    (Control::Faster, "faster", "]", ""),
    (Control::Pause, "pause", "Space", "Start"),
    (Control::Restart, "restart", "R", ""),
    (Control::New, "new", "N", ""),
    (Control::Undo, "undo", "Z", "Select"),
    (Control::Redo, "redo", "Y", "L3"),
    (Control::Quit, "quit", "Q", ""),
    (Control::ZoomIn, "zoom_in", "+", "RT"),
    (Control::ZoomOut, "zoom_out", "-", "LT"),
    (Control::Whole, "whole", "0", "R3"),
    (Control::Inspect, "inspect", "I", ""),
    (Control::Edit, "edit", "E", ""),
    (Control::Mute, "mute", "M", ""),
    (Control::FullScreen, "full_screen", "F11", ""),
];

/// A default is void if the player gave it to another control before it was a default.
fn bound<'a>(chosen: &'a BTreeMap<String, String>, name: &str, default: &'a str) -> &'a str {
    match chosen.get(name) {
        Some(binding) => binding,
        None if chosen.values().any(|binding| binding == default) => "",
        None => default,
    }
}

impl Control {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        DEFAULTS.iter().map(|row| row.0)
    }

    fn defaults(self) -> (&'static str, &'static str, &'static str) {
        let row = DEFAULTS.iter().find(|row| row.0 == self);
        row.map_or(("", "", ""), |row| (row.1, row.2, row.3))
    }

    /// The name under which it is saved.
    pub(crate) fn name(self) -> &'static str {
        self.defaults().0
    }

    /// The saved name of its key. [`super::Keymap`] has the name to show.
    pub(crate) fn key(self, settings: &Settings) -> &str {
        let (name, key, _) = self.defaults();
        bound(&settings.keys, name, key)
    }

    pub(crate) fn button(self, settings: &Settings) -> &str {
        let (name, _, button) = self.defaults();
        bound(&settings.buttons, name, button)
    }

    /// The control whose button doubles for this one where it has no job of its own.
    pub(crate) fn shares_button_with(self) -> Option<Self> {
        match self {
            Self::Slower => Some(Self::Nudge),
            Self::Faster => Some(Self::Run),
            Self::Inspect => Some(Self::Hint),
            Self::Edit => Some(Self::Autopilot),
            _ => None,
        }
    }

    /// Binds this control. A control that had the binding gets this one's old one in exchange.
    pub(crate) fn rebind(self, binding: &Binding, settings: &mut Settings) {
        let displaced = binding.control(settings);
        let (old, new, table): (_, _, &mut BTreeMap<_, _>) = match binding {
            Binding::Key(key) => (self.key(settings).to_owned(), key, &mut settings.keys),
            Binding::Button(button) => (
                self.button(settings).to_owned(),
                button,
                &mut settings.buttons,
            ),
        };
        if let Some(other) = displaced {
            table.insert(other.defaults().0.to_owned(), old);
        }
        table.insert(self.defaults().0.to_owned(), new.clone());
    }
}

impl Binding {
    /// The control that this is bound to.
    pub(super) fn control(&self, settings: &Settings) -> Option<Control> {
        Control::all().find(|control| match self {
            Self::Key(key) => control.key(settings) == key,
            Self::Button(button) => control.button(settings) == button,
        })
    }
}
