//! The keyboard, and the loss of it when the window loses the focus.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::platform::collections::HashMap;
use bevy::window::WindowFocused;

use super::dispatch::Press;
use super::held::Holder;
use super::keymap::{Keymap, place};
use super::{Action, Aim, Binding, Control, Device, Held, InputSet, Listening, Presses, Stroke};
use crate::game::prelude::*;
use crate::game::services::Host;

const MODIFIERS: [&str; 4] = ["Shift", "Control", "Alt", "Super"];

pub(super) fn plugin(app: &mut App) {
    let read = (read_keys, watch_focus).chain();
    app.init_resource::<KeysDown>()
        .init_resource::<Keymap>()
        .init_resource::<WindowFocus>()
        .add_systems(Update, read.in_set(InputSet::Read));
}

/// Whether the window has the keyboard.
#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum WindowFocus {
    /// Some desktops never say.
    #[default]
    Unknown,
    Gained,
    Lost,
}

/// The keys that are down as of the event being read, with their names.
#[derive(Resource, Default)]
struct KeysDown(HashMap<KeyCode, String>);

impl KeysDown {
    fn has(&self, name: &str) -> bool {
        self.0.values().any(|down| down == name)
    }
}

fn read_keys(
    mut events: MessageReader<KeyboardInput>,
    (mut down, mut keymap): (ResMut<KeysDown>, ResMut<Keymap>),
    mut focus: ResMut<WindowFocus>,
    mut presses: ResMut<Presses>,
    mut held: ResMut<Held>,
    mut device: ResMut<Device>,
    (listening, settings): (Res<Listening>, Res<Saved<Settings>>),
) {
    for event in events.read() {
        let holder = Holder::Key(event.key_code);
        if !event.state.is_pressed() {
            // macOS reports no release of a key that goes up while Cmd is down.
            if down
                .0
                .remove(&event.key_code)
                .is_some_and(|name| name == "Super")
            {
                down.0.retain(|_, name| MODIFIERS.contains(&name.as_str()));
                held.release_where(|holder| matches!(holder, Holder::Key(_)));
            }
            held.release(holder);
            continue;
        }
        if event.repeat && event.key_code != KeyCode::Backspace {
            continue;
        }
        device.set_if_neq(Device::Keyboard);
        // A window that gets keys has the focus, whether or not it was told so.
        *focus = WindowFocus::Gained;
        let (code, text) = (format!("{:?}", event.key_code), character(event));
        let is_plain = !MODIFIERS.iter().any(|name| down.has(name)) && !code.starts_with("Numpad");
        if let Some(text) = text.filter(|&text| is_plain && text != ' ') {
            keymap.learn(place(&code), text);
        }
        let name = keymap.name(place(&code), text);
        // Windows reports AltGr as Control with Alt, and that types characters such as `[`.
        let shortcut = (down.has("Control") || down.has("Super")) && !down.has("Alt");
        let run = down.has(Control::Run.key(&settings));
        down.0.insert(event.key_code, name.clone());
        let stroke = if run { Stroke::Run } else { Stroke::Tap };
        // A key that is pressed with Cmd does not count as held, as macOS may not report its release.
        let is_commanded = down.has("Super");
        let mut press = |direction| {
            if is_commanded {
                Aim::Straight
            } else {
                held.press(holder, direction)
            }
        };
        let mut step = |direction| Press::Fixed(Action::Move(direction, stroke, press(direction)));
        presses.push(match name.as_str() {
            "Up" => step(Direction::Up),
            "Down" => step(Direction::Down),
            "Left" => step(Direction::Left),
            "Right" => step(Direction::Right),
            "Enter" => Press::Fixed(Action::Confirm),
            "Escape" => Press::Fixed(Action::Back),
            "Backspace" => Press::Fixed(Action::Erase),
            "C" if shortcut => Press::Fixed(Action::Copy),
            "V" if shortcut => Press::Fixed(Action::Paste),
            // The other shortcuts belong to the browser or the desktop.
            _ if shortcut && !run => continue,
            _ => {
                let binding = Binding::Key(name);
                let aim = match binding.control(&settings) {
                    Some(Control::Move(direction)) if *listening == Listening::Controls => {
                        press(direction)
                    }
                    _ => Aim::Straight,
                };
                Press::Bound {
                    binding,
                    text,
                    run,
                    aim,
                }
            }
        });
    }
}

fn character(event: &KeyboardInput) -> Option<char> {
    match &event.logical_key {
        Key::Character(text) => text
            .chars()
            .next()
            .filter(|character| !character.is_control()),
        Key::Space => Some(' '),
        _ => None,
    }
}

fn watch_focus(
    mut events: MessageReader<WindowFocused>,
    host: Res<Host>,
    mut focus: ResMut<WindowFocus>,
    (mut down, mut keymap): (ResMut<KeysDown>, ResMut<Keymap>),
    mut held: ResMut<Held>,
    mut presses: ResMut<Presses>,
) {
    for event in events.read() {
        if event.focused {
            *focus = WindowFocus::Gained;
            keymap.mark_stale();
        // With no window manager, a new window loses a focus that it never had. A page does not.
        } else if *focus == WindowFocus::Gained || *host == Host::Browser {
            *focus = WindowFocus::Lost;
            down.0.clear();
            held.release_where(|_| true);
            presses.push(Press::Fixed(Action::Interrupt));
        }
    }
}
