//! Playing the real game from inside it, for the benchmarks that need a window.

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKey};
use bevy::prelude::*;

pub fn press(world: &mut World, key_code: KeyCode) {
    press_together(world, &[key_code]);
}

pub fn press_together(world: &mut World, keys: &[KeyCode]) {
    let states = [ButtonState::Pressed, ButtonState::Released].into_iter();
    for (state, &key_code) in states.flat_map(|state| keys.iter().map(move |key| (state, key))) {
        let logical_key = Key::Unidentified(NativeKey::Unidentified);
        world.write_message(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window: Entity::PLACEHOLDER,
        });
    }
}

pub fn shows(world: &mut World, words: &str) -> bool {
    world
        .query::<&Text>()
        .iter(world)
        .any(|text| text.contains(words))
}

/// A line of this process's status, such as `VmRSS`. Known on Linux only.
pub fn megabytes(name: &str) -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kibibytes = status.split(name).nth(1)?.split_whitespace().nth(1)?;
    Some(kibibytes.parse::<f64>().ok()? * 1024.0 / 1e6)
}
