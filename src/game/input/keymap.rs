//! The keyboard's layout: the name that each key is bound by, and the key to show for a name.
//!
//! W, A, S and D are places, so that they keep their shape. Other keys go by what they type.
//! A letter that lies on one of those four places hands its name to the key that types the place's
//! own letter: on AZERTY, Z moves up and W is "Z", which is Undo. So no name is left without a key.

use std::collections::BTreeMap;

use super::bindings::Control;
use crate::game::prelude::*;

const MOVE_PLACES: [&str; 4] = ["W", "A", "S", "D"];
/// Greek and Cyrillic start here, after all that Latin layouts type.
const FIRST_NON_LATIN: char = '\u{370}';
/// The typeface has no later script.
const LAST_SHOWN: char = '\u{4FF}';

/// What the keys type with no modifier, as far as the platform or the player's presses have told.
#[derive(Resource, Default)]
pub(crate) struct Keymap {
    /// By [`place`].
    typed: BTreeMap<String, char>,
    last_press: Option<(String, char)>,
    /// Whether the platform has been asked since the layout may last have changed.
    is_queried: bool,
}

/// A key's name on a US keyboard, from its code in the W3C's spelling, such as `KeyW`.
pub(super) fn place(code: &str) -> &str {
    match code {
        "Equal" | "NumpadAdd" => "+",
        "Minus" | "NumpadSubtract" => "-",
        "BracketLeft" => "[",
        "BracketRight" => "]",
        _ => ["Key", "Digit", "Numpad", "Arrow"]
            .into_iter()
            .find_map(|prefix| code.strip_prefix(prefix))
            .or_else(|| code.strip_suffix("Left"))
            .or_else(|| code.strip_suffix("Right"))
            .unwrap_or(code),
    }
}

/// As a key's cap has it. `=` counts as `+`, so that zooming in needs no Shift.
fn legend(character: char) -> char {
    match character.to_uppercase().next() {
        Some('=') => '+',
        // Greek has two keys whose capital is the same.
        Some(capital) if capital.to_lowercase().eq([character]) => capital,
        _ => character,
    }
}

impl Keymap {
    /// The key that works `control` now, as the player would call it.
    pub(crate) fn key_for(&self, control: Control, settings: &Settings) -> String {
        let name = control.key(settings);
        // The usual case. The footer asks in every frame, and the rest reads the whole layout.
        if self.types(name, name) {
            return name.into();
        }
        if !MOVE_PLACES.contains(&name) && self.is_latin() {
            let mut key = name;
            while let Some(place) = MOVE_PLACES.into_iter().find(|at| self.types(at, key)) {
                key = place;
            }
            if key != name || self.typed.keys().any(|place| self.types(place, name)) {
                return key.into();
            }
        }
        // A Latin layout has every digit and sign somewhere, if only with Shift or AltGr.
        let is_sign = name.len() == 1 && name.bytes().all(|byte| !byte.is_ascii_alphabetic());
        match self.typed.get(name) {
            Some(&typed) if typed <= LAST_SHOWN && !(is_sign && self.is_latin()) => typed.into(),
            _ => name.into(),
        }
    }

    /// The name that the key at `place` is bound by, when it types `character`.
    pub(super) fn name(&self, place: &str, character: Option<char>) -> String {
        // Other scripts put signs on some letters' keys, which must still stand for those letters.
        let goes_by_place = MOVE_PLACES.contains(&place) || (place.len() == 1 && !self.is_latin());
        let Some(character) = character.filter(|it| it.is_ascii_graphic() && !goes_by_place) else {
            return place.into();
        };
        let mut name = legend(character).to_string();
        for _ in MOVE_PLACES {
            if let Some(displaced) = self.typed.get(&name)
                && MOVE_PLACES.contains(&&*name)
            {
                name = displaced.to_string();
            }
        }
        name
    }

    fn types(&self, place: &str, name: &str) -> bool {
        let typed = self.typed.get(place);
        typed.is_some_and(|&typed| name.chars().eq([typed]))
    }

    fn is_latin(&self) -> bool {
        let is_other = |typed: &char| *typed >= FIRST_NON_LATIN && typed.is_alphabetic();
        !self.typed.values().any(is_other)
    }

    /// Notes what a key typed with no modifier. A surprise means that the layout has changed.
    pub(super) fn learn(&mut self, place: &str, character: char) {
        let typed = legend(character);
        if self.typed.get(place).is_some_and(|&known| known != typed) {
            *self = Self::default();
        }
        self.typed.insert(place.into(), typed);
        self.last_press = Some((place.into(), typed));
    }

    /// The layout may have changed while another window had the keyboard.
    pub(super) fn mark_stale(&mut self) {
        (self.is_queried, self.last_press) = (false, None);
    }

    /// Whether the platform should be asked now.
    pub(crate) fn take_query(&mut self) -> bool {
        !std::mem::replace(&mut self.is_queried, true)
    }

    /// Takes the platform's answer, of key codes and what they type, unless a press belies it.
    pub(crate) fn answer(&mut self, keys: &[(String, char)]) {
        let mut typed = BTreeMap::new();
        for (code, character) in keys {
            typed.insert(place(code).to_owned(), legend(*character));
        }
        let agrees = |(place, pressed): &_| typed.get(place).is_none_or(|it| it == pressed);
        if !typed.is_empty() && self.last_press.as_ref().is_none_or(agrees) {
            self.typed = typed;
        }
    }
}
