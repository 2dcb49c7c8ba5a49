//! A player who has one device, and nothing else.

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use clew::rules::Direction;

use super::{Driver, d_pad};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OneDevice {
    Keyboard,
    Pad,
    Touch,
}

impl OneDevice {
    pub const ALL: [Self; 3] = [Self::Keyboard, Self::Pad, Self::Touch];

    /// Presses the button that reads so.
    #[track_caller]
    pub fn choose(self, game: &mut Driver, label: &str) {
        match self {
            Self::Keyboard => game.choose(label),
            Self::Pad => game.choose_by_pad(label),
            Self::Touch => assert!(game.tap(label), "{label:?} can't be tapped"),
        }
    }

    /// Does something that has a key, a pad button and a button on the screen.
    #[track_caller]
    pub fn press(self, game: &mut Driver, key: KeyCode, button: GamepadButton, label: &str) {
        match self {
            Self::Keyboard => game.key(key),
            Self::Pad => game.button(button),
            Self::Touch => self.choose(game, label),
        }
        game.frames(8);
    }

    pub fn step(self, game: &mut Driver, way: Direction) {
        match self {
            Self::Keyboard => game.walk(&[way]),
            Self::Pad => game.button(d_pad(way)),
            Self::Touch => {
                game.wait(0.3);
                let lamb = game.lamb();
                let towards = [Vec2::NEG_Y, Vec2::X, Vec2::Y, Vec2::NEG_X][way as usize];
                game.tap_at(lamb.center() + towards * lamb.width());
            }
        }
    }

    /// Makes a puzzle's moves. None is Wait.
    pub fn play(self, game: &mut Driver, moves: &[Option<Direction>]) {
        for &chosen in moves {
            match chosen {
                Some(way) => self.step(game, way),
                None => self.press(game, KeyCode::KeyX, GamepadButton::South, "Wait"),
            }
        }
    }

    pub fn pause(self, game: &mut Driver) {
        match self {
            Self::Keyboard => game.key(KeyCode::Escape),
            Self::Pad => game.button(GamepadButton::East),
            Self::Touch => {
                let place = game.named::<UiGlobalTransform>("pause").translation;
                game.tap_at(place);
            }
        }
        game.frames(8);
    }

    /// Backs out of whatever is up, as far as the title.
    #[track_caller]
    pub fn leave(self, game: &mut Driver) {
        for _ in 0..12 {
            match (game.screen().as_str(), self) {
                ("title", _) => return,
                ("paused", _) => self.choose(game, "Quit to menu"),
                ("caught", _) => self.choose(game, "Menu"),
                ("editor", Self::Touch) => self.choose(game, "Options"),
                ("level_options", _) => self.choose(game, "My levels"),
                ("maze" | "snake" | "race", _) | (_, Self::Keyboard | Self::Pad) => {
                    self.pause(game)
                }
                // A game of Snake may end, or a maze be ready, just before the finger lands.
                _ => {
                    _ = ["Menu", "Cancel", "Done", "Back"]
                        .iter()
                        .any(|label| game.tap(label))
                }
            }
        }
        panic!("{self:?} has no way out of {}", game.screen());
    }
}

impl Driver {
    pub fn tap_at(&mut self, place: Vec2) {
        self.touch(0, TouchPhase::Started, place);
        self.touch(0, TouchPhase::Ended, place);
        self.frames(16);
    }

    /// Scrolls to a text of the page in front, and taps it. Returns whether there was one.
    fn tap(&mut self, label: &str) -> bool {
        self.open_group(label, |game, group| assert!(game.tap(group)));
        self.wait(1.1);
        for _ in 0..20 {
            let mut texts = self.front_texts().into_iter();
            let Some(text) =
                texts.rfind(|text| super::reads_as(&text.words, label) && text.is_on_button)
            else {
                return false;
            };
            let (place, frame) = (text.place.center(), text.clip.intersect(self.window_rect()));
            // On the map, the bar lies over the edge.
            let is_map = text.scrolls && self.screen() == "journey";
            if frame
                .inflate(if is_map { -70.0 } else { 0.0 })
                .contains(place)
            {
                self.tap_at(place);
                return true;
            }

            let most = Vec2::splat(if is_map { 2000.0 } else { 200.0 });
            // The middle of the window may be a card's scroll bar.
            let start = if is_map {
                frame.center()
            } else {
                frame.center().with_x(place.x)
            };
            let end = start + (start - place).clamp(-most, most);
            self.touch(0, TouchPhase::Started, start);
            self.touch(0, TouchPhase::Moved, end);
            self.touch(0, TouchPhase::Ended, end);
            self.frames(4);
        }
        panic!(
            "{label:?} never comes into view in {}",
            self.window_rect().size()
        );
    }
}
