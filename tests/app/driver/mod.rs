//! Feeds the game the messages that devices would, and reads its trace and its components.

mod devices;
mod keyboards;
mod layout;
mod listening;
mod one_device;
mod reading;

use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use clew::game::{Game, Launch};
use clew::rules::{Cell, Direction};
use serde_json::Value;

pub use keyboards::Keyboard;
pub use listening::reads_as;
pub use one_device::OneDevice;

pub const FRAME: Duration = Duration::from_millis(20);

pub const TODAY: &str = "2027-03-01";

pub struct Driver {
    pub app: App,
    pub keyboard: Keyboard,
    shift: bool,
    lines: Arc<Mutex<Vec<Value>>>,
    window: Entity,
    pad: Entity,
    heard: Vec<String>,
    last_said: Option<String>,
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
            keyboard: Keyboard::US,
            shift: false,
            lines,
            window,
            pad,
            heard: Vec::new(),
            last_said: None,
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

    /// Has the pad's methods work a pad that is new, or the one given. Returns the last one.
    pub fn swap_pad(&mut self, other: Option<Entity>) -> Entity {
        let other = other.unwrap_or_else(|| self.app.world_mut().spawn_empty().id());
        std::mem::replace(&mut self.pad, other)
    }

    pub fn frames(&mut self, count: usize) {
        for _ in 0..count {
            self.app.update();
            self.listen();
        }
    }

    /// One frame that takes this long, as after a stall or a night's sleep.
    pub fn long_frame(&mut self, length: Duration) {
        self.app
            .insert_resource(TimeUpdateStrategy::ManualDuration(length));
        self.frames(1);
        self.app
            .insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
    }

    /// Lets time pass in few frames.
    pub fn wait(&mut self, seconds: f32) {
        for _ in 0..(seconds * 10.0).round() as usize {
            self.long_frame(Duration::from_millis(100));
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

/// The title's button for the page that has this one.
pub fn group_of(label: &str) -> Option<&'static str> {
    match label {
        "Quick maze" | "Custom maze" | "Open file" | "Unfinished" | "Race" | "Make a level"
        | "Print mazes" => Some("Mazes"),
        "Settings" | "Wardrobe" | "Records" | "How to play" | "Quit" => Some("More"),
        "Daily maze" | "Daily puzzle" => Some("Daily"),
        _ => None,
    }
}
