//! The keyboard, and the loss of it when the window loses the focus.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::window::WindowFocused;

use super::dispatch::Press;
use super::held::Holder;
use super::{Action, Binding, Control, Device, Held, Intake, Listening, Presses, Stroke};
use crate::game::services::Saved;
use crate::rules::Direction;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Down>().add_systems(
        Update,
        (read_keys, watch_focus).chain().in_set(Intake::Read),
    );
}

/// The keys that are down as of the event being read, with their names.
#[derive(Resource, Default)]
struct Down(HashMap<KeyCode, String>);

impl Down {
    fn has(&self, name: &str) -> bool {
        self.0.values().any(|down| down == name)
    }
}

fn read_keys(
    mut events: MessageReader<KeyboardInput>,
    mut down: ResMut<Down>,
    mut presses: ResMut<Presses>,
    mut held: ResMut<Held>,
    mut device: ResMut<Device>,
    listening: Res<Listening>,
    saved: Res<Saved>,
) {
    for event in events.read() {
        let holder = Holder::Key(event.key_code);
        if !event.state.is_pressed() {
            down.0.remove(&event.key_code);
            held.release(holder);
            continue;
        }
        if event.repeat && event.key_code != KeyCode::Backspace {
            continue;
        }
        device.set_if_neq(Device::Keyboard);
        let name = name_of(event);
        // Windows reports AltGr as Control with Alt, and that types characters such as `[`.
        let shortcut = (down.has("Control") || down.has("Super")) && !down.has("Alt");
        let run = down.has(Control::Run.key(&saved.settings));
        down.0.insert(event.key_code, name.clone());
        let stroke = if run { Stroke::Run } else { Stroke::Tap };
        let mut step = |direction| {
            held.press(holder, direction);
            Press::Fixed(Action::Move(direction, stroke))
        };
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
                if let Some(Control::Move(direction)) = binding.control(&saved.settings)
                    && *listening == Listening::Controls
                {
                    held.press(holder, direction);
                }
                let text = character(event);
                Press::Bound { binding, text, run }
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

/// W, A, S and D go by their place on the keyboard, and other keys by what is printed on them.
fn name_of(event: &KeyboardInput) -> String {
    use KeyCode::{KeyA, KeyD, KeyS, KeyW};
    if let Some(character) = character(event).filter(char::is_ascii_graphic)
        && ![KeyW, KeyA, KeyS, KeyD].contains(&event.key_code)
    {
        return match character {
            '=' => '+',
            other => other.to_ascii_uppercase(),
        }
        .to_string();
    }
    let place = format!("{:?}", event.key_code);
    let name = match place.as_str() {
        "Equal" | "NumpadAdd" => "+",
        "Minus" | "NumpadSubtract" => "-",
        "BracketLeft" => "[",
        "BracketRight" => "]",
        other => ["Key", "Digit", "Numpad", "Arrow"]
            .into_iter()
            .find_map(|prefix| other.strip_prefix(prefix))
            .or_else(|| other.strip_suffix("Left"))
            .or_else(|| other.strip_suffix("Right"))
            .unwrap_or(other),
    };
    name.to_owned()
}

fn watch_focus(
    mut events: MessageReader<WindowFocused>,
    mut had_focus: Local<bool>,
    mut down: ResMut<Down>,
    mut held: ResMut<Held>,
    mut presses: ResMut<Presses>,
) {
    // A window that gets keys has the focus, whether or not it was told so.
    *had_focus |= down.is_changed() && !down.is_added();
    for event in events.read() {
        // With no window manager, a new window loses a focus that it never had.
        if *had_focus && !event.focused {
            down.0.clear();
            held.release_where(|_| true);
            presses.push(Press::Fixed(Action::Interrupt));
        }
        *had_focus = event.focused;
    }
}
