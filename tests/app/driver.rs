//! Feeds the game the messages that devices would, and reads its trace and its components.

use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use bevy::input::ButtonState;
use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent,
    RawGamepadButtonChangedEvent, RawGamepadEvent,
};
use bevy::input::keyboard::{Key, KeyboardInput, NativeKey};
use bevy::input::mouse::MouseButtonInput;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy::window::{WindowEvent, WindowFocused, WindowResized};
use bevy_ecs_tilemap::prelude::{TileVisible, TilemapId};
use clew::game::{Game, Launch};
use clew::rules::{Cell, Direction, Maze};
use serde_json::Value;

use crate::route;

pub const FRAME: Duration = Duration::from_millis(20);

pub const TODAY: &str = "2027-03-01";

pub struct Driver {
    pub app: App,
    lines: Arc<Mutex<Vec<Value>>>,
    window: Entity,
    pad: Entity,
}

pub fn arrow(direction: Direction) -> KeyCode {
    [
        KeyCode::ArrowUp,
        KeyCode::ArrowRight,
        KeyCode::ArrowDown,
        KeyCode::ArrowLeft,
    ][direction as usize]
}

pub fn d_pad(direction: Direction) -> GamepadButton {
    use GamepadButton::{DPadDown, DPadLeft, DPadRight, DPadUp};
    [DPadUp, DPadRight, DPadDown, DPadLeft][direction as usize]
}

pub fn cell(value: &Value) -> Cell {
    let [x, y] = [0, 1].map(|axis| value[axis].as_u64().unwrap() as u32);
    Cell::new(x, y)
}

/// Starting, and letting time pass.
impl Driver {
    pub fn launch(launch: Launch, data: Option<&Path>) -> Self {
        let lines = Arc::<Mutex<Vec<Value>>>::default();
        let sink = lines.clone();
        let trace = move |line: &str| {
            sink.lock()
                .unwrap()
                .push(serde_json::from_str(line).unwrap())
        };
        let mut app = Game::new(launch).headless(7, TODAY, data.map(Path::to_path_buf), trace);
        app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
        app.finish();
        app.cleanup();
        let world = app.world_mut();
        let window = world
            .query_filtered::<Entity, With<Window>>()
            .single(world)
            .unwrap();
        let pad = world.spawn_empty().id();
        let mut driver = Self {
            app,
            lines,
            window,
            pad,
        };
        driver.until(|game| !game.events("screen").is_empty());
        driver.frames(2);
        driver
    }

    pub fn title() -> Self {
        Self::launch(Launch::Title, None)
    }

    pub fn maze(code: &str) -> Self {
        let mut driver = Self::launch(Launch::Maze(code.parse().unwrap()), None);
        driver.until(|game| game.screen() == "maze");
        driver
    }

    pub fn frames(&mut self, count: usize) {
        for _ in 0..count {
            self.app.update();
        }
    }

    pub fn seconds(&mut self, seconds: f32) {
        self.frames((seconds / FRAME.as_secs_f32()).round() as usize);
    }

    #[track_caller]
    pub fn until(&mut self, done: impl Fn(&mut Self) -> bool) {
        for _ in 0..5000 {
            if done(self) {
                return;
            }
            self.app.update();
        }
        panic!(
            "it never happened; the trace ends with {:?}",
            self.lines.lock().unwrap().last()
        );
    }
}

/// Input.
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

/// What the game shows and says.
impl Driver {
    pub fn events(&self, kind: &str) -> Vec<Value> {
        let lines = self.lines.lock().unwrap();
        lines
            .iter()
            .filter(|line| line["event"] == kind)
            .cloned()
            .collect()
    }

    #[track_caller]
    pub fn last(&self, kind: &str) -> Value {
        let lines = self.lines.lock().unwrap();
        let line = lines.iter().rfind(|line| line["event"] == kind).cloned();
        line.unwrap_or_else(|| panic!("no {kind} in the trace"))
    }

    fn last_text(&self, kind: &str, field: &str) -> String {
        self.last(kind)[field].as_str().unwrap().to_owned()
    }

    pub fn screen(&self) -> String {
        self.last_text("screen", "name")
    }

    pub fn focused(&self) -> String {
        self.last_text("focus", "label")
    }

    pub fn code(&self) -> String {
        self.last_text("round", "code")
    }

    pub fn notice(&self) -> String {
        self.last_text("notice", "text")
    }

    pub fn current_maze(&self) -> Maze {
        route::maze(&self.code())
    }

    pub fn moves(&self) -> Vec<Cell> {
        self.events("moved")
            .iter()
            .map(|line| cell(&line["to"]))
            .collect()
    }

    pub fn at(&self) -> Cell {
        let lines = self.lines.lock().unwrap();
        let place = |line: &Value| line.get("to").or(line.get("start")).map(cell);
        lines.iter().rev().find_map(place).unwrap()
    }

    pub fn way_home(&self) -> Vec<Direction> {
        route::home(&self.current_maze(), self.at())
    }

    /// The best way from the start, with whatever has to be collected.
    pub fn best_way(&self) -> Vec<Direction> {
        let maze = self.current_maze();
        let solution = maze.solve();
        let leads = |step: &[Cell]| {
            Direction::ALL
                .into_iter()
                .find(|&way| maze.grid().step(step[0], way) == Some(step[1]))
        };
        solution
            .route()
            .unwrap()
            .cells()
            .windows(2)
            .filter_map(leads)
            .collect()
    }

    /// Every text that has room on the screen, with its place, from back to front.
    pub fn texts(&mut self) -> Vec<(String, Rect)> {
        let world = self.app.world();
        let stack = world.resource::<bevy::ui::UiStack>().uinodes.iter();
        let text = |&entity: &Entity| {
            let node = world
                .get::<ComputedNode>(entity)
                .filter(|node| !node.is_empty())?;
            let place = world.get::<UiGlobalTransform>(entity)?.translation;
            Some((
                world.get::<Text>(entity)?.0.clone(),
                Rect::from_center_size(place, node.size()),
            ))
        };
        stack.filter_map(text).collect()
    }

    pub fn shows(&mut self, text: &str) -> bool {
        self.texts().iter().any(|shown| shown.0.contains(text))
    }

    /// The text that follows a label.
    pub fn value_of(&mut self, label: &str) -> String {
        let texts = self.texts();
        let index = texts.iter().rposition(|shown| shown.0 == label).unwrap();
        texts[index + 1].0.clone()
    }

    pub fn named<T: Component + Clone>(&mut self, name: &str) -> T {
        let world = self.app.world_mut();
        let mut query = world.query::<(&Name, &T)>();
        query
            .iter(world)
            .find(|found| found.0.as_str() == name)
            .unwrap()
            .1
            .clone()
    }

    /// The lamb's square in the window.
    pub fn lamb(&mut self) -> Rect {
        let at = self.named::<Transform>("lamb").translation;
        Rect::from_center_size(
            Vec2::new(at.x, -at.y),
            self.named::<Sprite>("lamb").custom_size.unwrap(),
        )
    }

    /// How many tiles the maps of one layer show.
    pub fn tiles(&mut self, layer: &str) -> usize {
        let world = self.app.world_mut();
        let mut tiles = world.query::<(&TilemapId, &TileVisible)>();
        let is_shown = |map| {
            world.get::<Name>(map).unwrap().as_str() == layer
                && world.get(map) != Some(&Visibility::Hidden)
        };
        tiles
            .iter(world)
            .filter(|(map, visible)| visible.0 && is_shown(map.0))
            .count()
    }
}
