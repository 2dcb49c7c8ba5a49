//! Every screen, by each device alone and in each shape of window: all in view, and all in reach.

use std::collections::BTreeSet;

use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;
use clew::rules::Direction;

use crate::driver::{Driver, OneDevice};

/// Text may hang over by the empty part of its line.
const SLACK: f32 = 2.0;

/// Names, and what is written on keys.
const UNTRANSLATED: [&str; 15] = [
    "Clew", "Prim", "Wilson", "Dijkstra", "Noto", "Sans", "PDF", "Enter", "Esc", "Space", "Shift",
    "Start", "Select", "WASD", "JSON",
];

/// Names of several words.
const TITLES: [&str; 5] = [
    "MIT",
    "Apache License",
    "SIL Open Font License",
    "Robert Abbott",
    "Theseus and the Minotaur",
];

struct Tour {
    is_chinese: bool,
    has_large_text: bool,
    game: Driver,
    device: OneDevice,
    faults: BTreeSet<String>,
}

impl Tour {
    /// Chooses these buttons in turn, and looks at the screen that they lead to.
    #[track_caller]
    fn go(&mut self, labels: &[&str], screen: &str) {
        for label in labels {
            self.device.choose(&mut self.game, label);
        }
        self.look_at(screen);
    }

    #[track_caller]
    fn press(&mut self, key: KeyCode, button: GamepadButton, label: &str, screen: &str) {
        self.device.press(&mut self.game, key, button, label);
        self.look_at(screen);
    }

    #[track_caller]
    fn look_at(&mut self, screen: &str) {
        self.game.until(|game| game.screen() == screen);
        self.game.wait(1.7);
        let window = self.game.window_rect();
        let mut fault = |what: String| {
            let (size, device) = (window.size(), self.device);
            self.faults
                .insert(format!("{screen} at {size}, {device:?}: {what}"));
        };
        let texts = self.game.front_texts();
        for text in &texts {
            let mut frame = text.ground.intersect(text.clip).intersect(window);
            // An upright window has room for all the keys that a code needs.
            if text.scrolls
                && (screen != "entry" || self.has_large_text || window.width() > window.height())
            {
                (frame.min.y, frame.max.y) =
                    (text.place.min.y, text.place.min.y + text.ground.height());
            }
            if text.scrolls && screen == "journey" {
                frame = text.ground;
            }
            let frame = frame.inflate(SLACK);
            let fits = frame.contains(text.place.min) && frame.contains(text.place.max);
            if !fits {
                fault(format!("{:?} is cut off", text.words));
            }
        }
        if self.is_chinese {
            let is_english = |text: &str| {
                let text = TITLES
                    .iter()
                    .fold(text.to_owned(), |text, title| text.replace(title, ""));
                text.split(' ').any(|word| {
                    word.len() > 2
                        && word.bytes().all(|it| it.is_ascii_alphabetic())
                        && !UNTRANSLATED.contains(&word)
                })
            };
            for text in texts.iter().filter(|text| is_english(&text.words)) {
                fault(format!("{:?} is English", text.words));
            }
        }
        for (_, control) in self.game.controls() {
            if control.label().unwrap_or_default().is_empty() {
                fault(format!("a {:?} has no name", control.role()));
            }
        }
        let buttons = self.game.buttons();
        if buttons
            .iter()
            .any(|button| button.1.size().min_element() < 44.0)
        {
            fault("a button is too small for a finger".into());
        }
        if self.device == OneDevice::Keyboard && self.game.buttons_in_reach() < buttons.len() {
            fault("the arrows can't reach every button".into());
        }
    }

    fn journey(&mut self) {
        self.go(&["Journey"], "journey");
        self.go(&["1"], "maze");
        for way in self.game.best_way() {
            self.device.step(&mut self.game, way);
        }
        self.look_at("results");
        self.go(&["Replay"], "replay");
        self.go(&["Back", "Lab"], "lab");
    }

    fn lab(&mut self) {
        self.press(KeyCode::Space, GamepadButton::Start, "Play", "lab");
        self.game.wait(12.0);
        self.look_at("lab");
        self.press(KeyCode::KeyE, GamepadButton::West, "Edit", "lab");
        self.press(KeyCode::Escape, GamepadButton::East, "Done", "lab");
        for choices in [&["Show", "Done"][..], &["Show", "Compare", "Done"]] {
            self.press(
                KeyCode::Enter,
                GamepadButton::South,
                "Options",
                "lab_options",
            );
            self.go(choices, "lab");
            self.press(KeyCode::Space, GamepadButton::Start, "Play", "lab");
            self.game.wait(12.0);
            self.look_at("lab");
        }
        for (label, screen) in [
            ("All searches", "all_searches"),
            ("Hand out", "handouts"),
            ("Course", "course"),
        ] {
            self.press(
                KeyCode::Enter,
                GamepadButton::South,
                "Options",
                "lab_options",
            );
            self.go(&[label], screen);
            self.go(&["Back", "Done"], "lab");
        }
        self.device.leave(&mut self.game);
    }

    fn daily_maze(&mut self) {
        self.go(&["Daily"], "daily");
        self.go(&["Daily maze"], "maze");
        self.press(KeyCode::KeyH, GamepadButton::North, "Hint", "maze");
        self.device.pause(&mut self.game);
        self.look_at("paused");
        self.go(&["How to play"], "how_to_play");
        self.go(&["Done", "Export"], "export");
        self.go(&["Format"], "export");
        self.go(&["Print more like this"], "print");
        self.go(&["Title"], "entry");
        self.go(&["Cancel", "Back", "Back", "Settings"], "settings");
        self.go(&["Controls"], "controls");
        self.go(&["Done", "Saved data"], "saved_data");
        self.go(&["Done", "About"], "about");
        self.go(&["Done", "Done", "Resume"], "maze");
        self.press(KeyCode::KeyF, GamepadButton::West, "Finish", "maze");
        self.look_at("results");
        self.go(&["Menu"], "daily");
        self.go(&["1", "Month", "Back"], "title");
    }

    fn puzzle(&mut self) {
        self.go(&["Journey", "57"], "maze");
        self.press(KeyCode::KeyH, GamepadButton::North, "Hint", "maze");
        self.device.pause(&mut self.game);
        self.look_at("paused");
        self.go(&["Resume"], "maze");
        // The top row leads to the wolf.
        for _ in 0..3 {
            self.device.step(&mut self.game, Direction::Right);
        }
        self.look_at("caught");
        self.go(&["Undo"], "maze");
        self.device.leave(&mut self.game);
    }

    fn custom_maze(&mut self) {
        self.go(&["Custom maze"], "custom");
        self.go(&["Code"], "entry");
        self.go(&["Cancel", "Seed"], "entry");
        self.go(&["4", "2", "Done", "Play"], "maze");
        assert_eq!(self.game.code(), "prim-20x15-42");
        self.device.leave(&mut self.game);
        self.look_at("title");
    }

    fn print(&mut self) {
        self.go(&["Print mazes"], "print");
        self.go(&["Difficulty", "Preview", "Other paper"], "entry");
        self.go(&["Done", "QR codes"], "entry");
        self.go(&["Cancel", "Back", "Back"], "title");
    }

    fn snake(&mut self) {
        self.go(&["Snake"], "snake_welcome");
        self.go(&["Start"], "snake");
        self.device.step(&mut self.game, Direction::Up);
        self.look_at("results");
        self.go(&["Menu", "Snake", "Underground", "Start"], "snake");
        self.device.leave(&mut self.game);
    }

    fn groups(&mut self) {
        self.go(&["Mazes"], "mazes");
        self.go(&["Back", "More"], "more");
        self.go(&["Wardrobe"], "wardrobe");
        self.go(&["Bow", "Done", "Records"], "records");
        self.go(&["Done", "Back"], "title");
    }

    fn together(&mut self) {
        self.go(&["Race"], "race_setup");
        self.go(&["Against", "Against", "Against", "With", "Start"], "race");
        self.look_at("results");
        self.go(&["Menu", "Back", "Make a level"], "my_levels");
        self.go(&["New level"], "editor");
        self.press(
            KeyCode::Escape,
            GamepadButton::East,
            "Options",
            "level_options",
        );
        self.go(&["Name"], "entry");
        self.go(&["Cancel", "Try it"], "maze");
        for way in [[Direction::Right; 9], [Direction::Down; 9]].concat() {
            if self.game.screen() == "maze" {
                self.device.step(&mut self.game, way);
            }
        }
        self.look_at("results");
        self.go(&["Menu"], "my_levels");
        self.device.leave(&mut self.game);
    }

    fn unfinished_runs(&mut self) {
        for level in ["9", "33"] {
            self.go(&["Journey", level], "maze");
            let way = self.game.best_way()[0];
            self.device.step(&mut self.game, way);
            self.device.leave(&mut self.game);
        }
        self.look_at("title");
        self.go(&["Unfinished"], "runs");
        self.go(&["Level 9: Elevenses"], "maze");
    }
}

impl Driver {
    /// How many buttons the arrows lead to from the one with the focus.
    fn buttons_in_reach(&mut self) -> usize {
        let focus = |game: &Self| game.app.world().resource::<InputFocus>().get();
        let put_on = |game: &mut Self, button| {
            let mut focus = game.app.world_mut().resource_mut::<InputFocus>();
            focus.set(button, FocusCause::Navigated);
            game.frames(2);
        };
        let Some(first) = focus(self) else { return 0 };
        let (mut found, mut next) = (vec![first], 0);
        while let Some(&button) = found.get(next) {
            next += 1;
            // On a row that steps through values, Left and Right don't move the focus.
            let is_stepper = self
                .controls()
                .iter()
                .any(|it| it.0 == button && it.1.role() == accesskit::Role::SpinButton);
            let ways = [
                Direction::Up,
                Direction::Down,
                Direction::Right,
                Direction::Left,
            ];
            for way in ways.into_iter().take(if is_stepper { 2 } else { 4 }) {
                put_on(self, button);
                self.walk(&[way]);
                found.extend(focus(self).filter(|button| !found.contains(button)));
            }
        }
        put_on(self, first);
        found.len()
    }
}

fn tour(device: OneDevice, windows: &[(f32, f32)]) {
    tour_with(&[], device, windows);
}

/// After pressing these rows of Settings.
fn tour_with(settings: &[&str], device: OneDevice, windows: &[(f32, f32)]) {
    let mut faults = BTreeSet::new();
    for &(width, height) in windows {
        let mut game = Driver::title();
        if !settings.is_empty() {
            for label in [&["Settings"], settings, &["Done", "Back"]].concat() {
                game.choose(label);
            }
        }
        game.start_screen_reader();
        game.resize(width, height);
        game.plug(device == OneDevice::Pad);
        let mut tour = Tour {
            is_chinese: settings.contains(&"Language"),
            has_large_text: settings.contains(&"Text size"),
            game,
            device,
            faults,
        };
        tour.look_at("title");
        tour.journey();
        tour.lab();
        tour.daily_maze();
        tour.puzzle();
        tour.custom_maze();
        tour.print();
        tour.snake();
        tour.groups();
        tour.together();
        tour.unfinished_runs();
        faults = tour.faults;
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

const DESKTOP: (f32, f32) = (1280.0, 720.0);
const LARGE: (f32, f32) = (2560.0, 1440.0);
const PHONE: (f32, f32) = (390.0, 844.0);

#[test]
fn by_keyboard() {
    tour(
        OneDevice::Keyboard,
        &[DESKTOP, PHONE, LARGE, (800.0, 600.0), (1366.0, 650.0)],
    );
}

#[test]
fn by_gamepad() {
    tour(OneDevice::Pad, &[DESKTOP, PHONE, LARGE, (844.0, 390.0)]);
}

#[test]
fn by_touch() {
    let others = [
        (360.0, 640.0),
        (640.0, 360.0),
        (844.0, 390.0),
        (820.0, 1180.0),
    ];
    tour(
        OneDevice::Touch,
        &[&[DESKTOP, PHONE, LARGE][..], &others].concat(),
    );
}

const CHINESE: [&str; 2] = ["Language"; 2];
const LARGEST_TEXT: [&str; 2] = ["Text size"; 2];
const SMALL_PHONE: (f32, f32) = (360.0, 640.0);

#[test]
fn in_chinese() {
    tour_with(&CHINESE, OneDevice::Touch, &[SMALL_PHONE]);
    tour_with(&CHINESE, OneDevice::Keyboard, &[DESKTOP]);
}

#[test]
fn with_the_largest_text() {
    tour_with(
        &LARGEST_TEXT,
        OneDevice::Touch,
        &[SMALL_PHONE, (640.0, 360.0), DESKTOP],
    );
}

#[test]
fn in_chinese_with_the_largest_text() {
    tour_with(
        &[CHINESE, LARGEST_TEXT].concat(),
        OneDevice::Touch,
        &[PHONE],
    );
}
