//! What real keyboards send: the character at each place, under several layouts.

use bevy::input::keyboard::{Key, NativeKey};
use bevy::prelude::KeyCode::{self, *};

#[rustfmt::skip]
const PLACES: [KeyCode; 45] = [
    Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, Digit0, Minus, Equal,
    KeyQ, KeyW, KeyE, KeyR, KeyT, KeyY, KeyU, KeyI, KeyO, KeyP, BracketLeft, BracketRight,
    KeyA, KeyS, KeyD, KeyF, KeyG, KeyH, KeyJ, KeyK, KeyL, Semicolon, Quote,
    KeyZ, KeyX, KeyC, KeyV, KeyB, KeyN, KeyM, Comma, Period, Slash,
];
/// Stands for a dead key.
const DEAD: char = '¨';

/// What [`PLACES`] type with no modifier, as xkeyboard-config has it. Spaces part the rows.
#[derive(Clone, Copy, Debug)]
pub struct Keyboard(&'static str);

impl Keyboard {
    pub const US: Self = Self("1234567890-= qwertyuiop[] asdfghjkl;' zxcvbnm,./");
    pub const AZERTY: Self = Self("&é\"'(-è_çà)= azertyuiop¨$ qsdfghjklmù wxcvbn,;:!");
    pub const ALL: [Self; 9] = [
        Self::US,
        Self::AZERTY,
        // German, Dvorak, Colemak, BÉPO, Russian, Greek and Hebrew.
        Self("1234567890ß¨ qwertzuiopü+ asdfghjklöä yxcvbnm,.-"),
        Self("1234567890[] ',.pyfgcrl/= aoeuidhtns- ;qjkxbmwvz"),
        Self("1234567890-= qwfpgjluy;[] arstdhneio' zxcvbkm,./"),
        Self("\"«»()@+-/*=% bépoè¨vdljzw auie,ctsrnm àyx.k’qghf"),
        Self("1234567890-= йцукенгшщзхъ фывапролджэ ячсмитьбю."),
        Self("1234567890-= ;ςερτυθιοπ[] ασδφγηξκλ¨' ζχψωβνμ,./"),
        Self("1234567890-= /'קראטוןםפ][ שדגכעיחלךף, זסבהנמצתץ."),
    ];

    /// The keys that type something.
    pub fn keys(self) -> impl Iterator<Item = (KeyCode, char)> {
        let characters = self.0.chars().filter(|&character| character != ' ');
        let keys = PLACES.into_iter().zip(characters);
        keys.filter(|key| key.1 != DEAD).chain([(Space, ' ')])
    }

    /// The key whose cap has this character.
    pub fn find(self, character: char) -> Option<KeyCode> {
        let is_it = |key: &(KeyCode, char)| character.to_lowercase().eq([key.1]);
        self.keys().find(is_it).map(|key| key.0)
    }

    /// Shift makes capitals, and is taken to leave the signs alone.
    pub fn logical_key(self, code: KeyCode, shift: bool) -> Key {
        let typed = self.keys().find(|key| key.0 == code).map(|key| key.1);
        match (code, typed) {
            (Space, _) => Key::Space,
            (_, Some(typed)) if shift => Key::Character(typed.to_uppercase().to_string().into()),
            (_, Some(typed)) => Key::Character(typed.to_string().into()),
            _ if PLACES.contains(&code) => Key::Dead(None),
            (ArrowUp, _) => Key::ArrowUp,
            (ArrowDown, _) => Key::ArrowDown,
            (ArrowLeft, _) => Key::ArrowLeft,
            (ArrowRight, _) => Key::ArrowRight,
            (Enter, _) => Key::Enter,
            (Escape, _) => Key::Escape,
            (Backspace, _) => Key::Backspace,
            (Tab, _) => Key::Tab,
            (F11, _) => Key::F11,
            (ShiftLeft | ShiftRight, _) => Key::Shift,
            (ControlLeft | ControlRight, _) => Key::Control,
            (AltLeft, _) => Key::Alt,
            (AltRight, _) => Key::AltGraph,
            _ => Key::Unidentified(NativeKey::Unidentified),
        }
    }
}
