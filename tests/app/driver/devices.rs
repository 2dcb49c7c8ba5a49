//! Keys, a pad, the mouse, fingers and the window, as the messages that they send.

use bevy::input::ButtonState;
use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent,
    RawGamepadButtonChangedEvent, RawGamepadEvent,
};
use bevy::input::keyboard::{Key, KeyboardInput, NativeKey};
use bevy::input::mouse::MouseButtonInput;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::{WindowEvent, WindowFocused, WindowResized};
use clew::rules::Direction;

use super::{Driver, arrow, d_pad};

impl Driver {
    fn write_key(&mut self, key_code: KeyCode, logical_key: Key, state: ButtonState) {
        let window = self.window;
        self.app.world_mut().write_message(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window,
        });
    }

    pub fn hold(&mut self, key: KeyCode) {
        self.write_key(
            key,
            Key::Unidentified(NativeKey::Unidentified),
            ButtonState::Pressed,
        );
    }

    pub fn release(&mut self, key: KeyCode) {
        self.write_key(
            key,
            Key::Unidentified(NativeKey::Unidentified),
            ButtonState::Released,
        );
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

    pub fn type_text(&mut self, text: &str) {
        for character in text.chars() {
            for state in [ButtonState::Pressed, ButtonState::Released] {
                self.write_key(
                    KeyCode::KeyK,
                    Key::Character(character.to_string().into()),
                    state,
                );
            }
        }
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

    pub fn click_at(&mut self, position: Vec2) {
        let window = self.window;
        self.window_event(CursorMoved {
            window,
            position,
            delta: None,
        });
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.window_event(MouseButtonInput {
                button: MouseButton::Left,
                state,
                window,
            });
        }
        self.frames(16);
    }

    /// Clicks the last text that reads so, once it has dropped into place.
    #[track_caller]
    pub fn click(&mut self, text: &str) {
        self.seconds(1.1);
        let place = self.place_of(text);
        self.click_at(place);
    }

    /// The middle of the frontmost text that reads so, leaving the footer for last.
    #[track_caller]
    pub fn place_of(&mut self, text: &str) -> Vec2 {
        let (texts, footer) = (
            self.texts(),
            self.app
                .world()
                .get::<Window>(self.window)
                .unwrap()
                .height()
                - 50.0,
        );
        let is_in_footer = |place: Vec2| (footer..footer + 40.0).contains(&place.y);
        let places = texts
            .iter()
            .filter(|shown| shown.0 == text)
            .map(|shown| shown.1.center());
        places
            .max_by_key(|&place| !is_in_footer(place))
            .unwrap_or_else(|| panic!("{text:?} is not shown"))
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

    pub fn resize(&mut self, width: f32, height: f32) {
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
        self.frames(30);
    }

    /// Moves the focus to a button with `step`, trying each direction in turn.
    #[track_caller]
    pub fn seek(&mut self, label: &str, step: fn(&mut Self, Direction)) {
        self.seconds(1.1);
        for _ in 0..30 {
            if self.focused() == label {
                return;
            }
            let target = self.place_of(label);
            let world = self.app.world();
            let focused = world
                .resource::<bevy::input_focus::InputFocus>()
                .get()
                .unwrap();
            let offset = target - world.get::<UiGlobalTransform>(focused).unwrap().translation;
            step(
                self,
                match (offset.x > 0.0, offset.y) {
                    (_, 24.0..) => Direction::Down,
                    (_, ..-24.0) => Direction::Up,
                    (true, _) => Direction::Right,
                    (false, _) => Direction::Left,
                },
            );
        }
        panic!("the focus never reached {label:?}");
    }

    #[track_caller]
    pub fn select(&mut self, label: &str) {
        self.seek(label, |game, way| game.walk(&[way]));
    }

    #[track_caller]
    pub fn choose(&mut self, label: &str) {
        self.select(label);
        self.key(KeyCode::Enter);
    }

    #[track_caller]
    pub fn choose_by_pad(&mut self, label: &str) {
        self.seek(label, |game, way| game.button(d_pad(way)));
        self.button(GamepadButton::South);
    }
}
