//! Keys, a pad, the mouse, fingers and the window, as the messages that they send.

use std::path::PathBuf;

use bevy::input::ButtonState;
use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent,
    RawGamepadButtonChangedEvent, RawGamepadEvent,
};
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::MouseButtonInput;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::{WindowEvent, WindowFocused, WindowResized};
use clew::rules::Direction;

use super::layout::rect_of;
use super::reads_as;
use super::{Driver, arrow, d_pad, group_of};

impl Driver {
    fn write_key(&mut self, key_code: KeyCode, logical_key: Key, state: ButtonState) {
        let window = self.window;
        let text = match &logical_key {
            Key::Character(text) if state.is_pressed() => Some(text.clone()),
            _ => None,
        };
        self.app.world_mut().write_message(KeyboardInput {
            key_code,
            logical_key,
            state,
            text,
            repeat: false,
            window,
        });
    }

    fn send_key(&mut self, key: KeyCode, state: ButtonState) {
        if matches!(key, KeyCode::ShiftLeft | KeyCode::ShiftRight) {
            self.shift = state.is_pressed();
        }
        self.write_key(key, self.keyboard.logical_key(key, self.shift), state);
    }

    pub fn hold(&mut self, key: KeyCode) {
        self.send_key(key, ButtonState::Pressed);
    }

    pub fn release(&mut self, key: KeyCode) {
        self.send_key(key, ButtonState::Released);
    }

    /// Presses and releases keys, all before the next frame.
    pub fn mash(&mut self, keys: impl IntoIterator<Item = KeyCode>) {
        for key in keys {
            self.hold(key);
            self.release(key);
        }
    }

    /// Presses a key, and waits out a button's bounce and a page's arrival.
    pub fn key(&mut self, key: KeyCode) {
        self.mash([key]);
        self.frames(16);
    }

    pub fn walk(&mut self, moves: &[Direction]) {
        self.mash(moves.iter().copied().map(arrow));
        self.frames(3);
    }

    /// Types it as the keyboard would: with Shift for a capital, and `AltGr` for what has no key.
    pub fn type_character(&mut self, character: char) {
        let key = self.keyboard.find(character);
        let modifier = match key {
            Some(_) if character.is_uppercase() => Some(KeyCode::ShiftLeft),
            Some(_) => None,
            None => Some(KeyCode::AltRight),
        };
        modifier.inspect(|&modifier| self.hold(modifier));
        if let Some(key) = key {
            self.mash([key]);
        } else {
            for state in [ButtonState::Pressed, ButtonState::Released] {
                let typed = Key::Character(character.to_string().into());
                self.write_key(KeyCode::Digit5, typed, state);
            }
        }
        modifier.inspect(|&modifier| self.release(modifier));
    }

    pub fn type_text(&mut self, text: &str) {
        text.chars()
            .for_each(|character| self.type_character(character));
        self.frames(6);
    }

    pub fn plug(&mut self, connected: bool) {
        let connection = if connected {
            GamepadConnection::Connected {
                name: "pad".into(),
                vendor_id: None,
                product_id: None,
            }
        } else {
            GamepadConnection::Disconnected
        };
        let event = GamepadConnectionEvent::new(self.pad, connection);
        self.app.world_mut().write_message(event);
        self.frames(4);
    }

    pub fn set_button(&mut self, button: GamepadButton, value: f32) {
        let event = RawGamepadButtonChangedEvent::new(self.pad, button, value);
        self.app
            .world_mut()
            .write_message(RawGamepadEvent::Button(event));
        self.frames(1);
    }

    pub fn button(&mut self, button: GamepadButton) {
        self.set_button(button, 1.0);
        self.set_button(button, 0.0);
        self.frames(if button == GamepadButton::South {
            16
        } else {
            3
        });
    }

    pub fn stick(&mut self, x: f32, y: f32) {
        for (axis, value) in [(GamepadAxis::LeftStickX, x), (GamepadAxis::LeftStickY, y)] {
            let event = RawGamepadAxisChangedEvent::new(self.pad, axis, value);
            self.app
                .world_mut()
                .write_message(RawGamepadEvent::Axis(event));
        }
        self.frames(1);
    }

    pub fn window_event(&mut self, event: impl Into<WindowEvent>) {
        self.app.world_mut().write_message(event.into());
    }

    pub fn move_mouse(&mut self, position: Vec2) {
        let (window, delta) = (self.window, Some(Vec2::ONE));
        self.window_event(CursorMoved {
            window,
            position,
            delta,
        });
    }

    pub fn mouse_button(&mut self, state: ButtonState) {
        let (window, button) = (self.window, MouseButton::Left);
        self.window_event(MouseButtonInput {
            button,
            state,
            window,
        });
    }

    pub fn click_at(&mut self, position: Vec2) {
        self.move_mouse(position);
        self.mouse_button(ButtonState::Pressed);
        self.mouse_button(ButtonState::Released);
        self.frames(16);
    }

    pub fn drop_file(&mut self, path_buf: PathBuf) {
        let window = self.window;
        self.app
            .world_mut()
            .write_message(FileDragAndDrop::DroppedFile { window, path_buf });
    }

    /// Clicks the last text that reads so, once it has dropped into place.
    #[track_caller]
    pub fn click(&mut self, text: &str) {
        self.open_group(text, Self::click);
        self.wait(1.1);
        let place = self.place_of(text);
        self.click_at(place);
    }

    /// The middle of the frontmost text that reads so, and one on a button if there is one.
    #[track_caller]
    pub fn place_of(&mut self, words: &str) -> Vec2 {
        let texts = self.front_texts().into_iter();
        let found = texts
            .filter(|text| reads_as(&text.words, words))
            .max_by_key(|text| text.is_on_button);
        found
            .unwrap_or_else(|| panic!("{words:?} is not shown on {}", self.screen()))
            .place
            .center()
    }

    pub fn touch(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        let window = self.window;
        self.window_event(TouchInput {
            phase,
            position,
            window,
            force: None,
            id,
        });
    }

    pub fn focus(&mut self, focused: bool) {
        let event = WindowFocused {
            window: self.window,
            focused,
        };
        self.app.world_mut().write_message(event);
        self.frames(4);
    }

    pub fn set_size(&mut self, width: f32, height: f32) {
        let (window, world) = (self.window, self.app.world_mut());
        world
            .get_mut::<Window>(window)
            .unwrap()
            .resolution
            .set(width, height);
        world.write_message(WindowResized {
            window,
            width,
            height,
        });
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        self.set_size(width, height);
        self.frames(30);
    }

    /// Moves the focus to a button with `step`, as someone would who can see where it is.
    #[track_caller]
    pub fn seek(&mut self, label: &str, step: fn(&mut Self, Direction)) {
        self.wait(1.1);
        for _ in 0..80 {
            let target = self.place_of(label);
            let world = self.app.world();
            let focused = world.resource::<bevy::input_focus::InputFocus>().get();
            let Some(here) = focused.and_then(|button| rect_of(world, button)) else {
                panic!("no button in sight has the focus on {}", self.screen());
            };
            if reads_as(&self.focused(), label) {
                return;
            }
            // The foot of a card lies over the rows that have scrolled under it.
            let window = self.window_rect().size();
            let way = if self.screen() == "journey" && window.x >= window.y {
                [Direction::Left, Direction::Right][usize::from(target.x > here.max.x)]
            } else if target.y > here.max.y || here.contains(target) {
                Direction::Down
            } else if target.y < here.min.y {
                Direction::Up
            } else if target.x > here.max.x {
                Direction::Right
            } else {
                Direction::Left
            };
            step(self, way);
        }
        panic!(
            "the focus never reached {label:?} in {}",
            self.window_rect().size()
        );
    }

    #[track_caller]
    pub fn select(&mut self, label: &str) {
        self.open_group(label, Self::choose);
        self.seek(label, |game, way| game.walk(&[way]));
    }

    #[track_caller]
    pub fn choose(&mut self, label: &str) {
        self.select(label);
        self.key(KeyCode::Enter);
    }

    /// On the title, presses the button that leads to the one with this label.
    #[track_caller]
    pub fn open_group(&mut self, label: &str, press: impl Fn(&mut Self, &str)) {
        if let Some(group) = group_of(label).filter(|_| self.screen() == "title") {
            // The daily's label grows with its streak.
            let mut texts = self.front_texts().into_iter();
            let button = texts.find(|text| {
                text.is_on_button
                    && (text.words.starts_with(group)
                        || reads_as(text.words.split(" ×").next().unwrap(), group))
            });
            press(self, &button.unwrap().words);
        }
    }

    #[track_caller]
    pub fn choose_by_pad(&mut self, label: &str) {
        self.open_group(label, Self::choose_by_pad);
        self.seek(label, |game, way| game.button(d_pad(way)));
        self.button(GamepadButton::South);
    }
}
