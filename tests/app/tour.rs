//! Every screen, by each device alone and in each shape of window: all in view, and all in reach.

use std::collections::BTreeSet;

use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;
use clew::rules::Direction;

use crate::driver::{Driver, Hands};

/// Text may hang over by the empty part of its line.
const SLACK: f32 = 2.0;

struct Tour {
    game: Driver,
    hands: Hands,
    faults: BTreeSet<String>,
}

impl Tour {
    /// Chooses these buttons in turn, and looks at the screen that they lead to.
    #[track_caller]
    fn go(&mut self, labels: &[&str], screen: &str) {
        for label in labels {
            self.hands.choose(&mut self.game, label);
        }
        self.look_at(screen);
    }

    #[track_caller]
    fn press(&mut self, key: KeyCode, button: GamepadButton, label: &str, screen: &str) {
        self.hands.press(&mut self.game, key, button, label);
        self.look_at(screen);
    }

    #[track_caller]
    fn look_at(&mut self, screen: &str) {
        self.game.until(|game| game.screen() == screen);
        self.game.wait(1.7);
        let window = self.game.window_rect();
        let mut fault = |what: String| {
            let (size, hands) = (window.size(), self.hands);
            self.faults
                .insert(format!("{screen} at {size}, {hands:?}: {what}"));
        };
        let texts = self.game.front_texts();
        for text in &texts {
            let mut frame = text.ground.intersect(text.clip).intersect(window);
            // An upright window has room for all the keys that a code needs.
            if text.scrolls && (screen != "entry" || window.width() > window.height()) {
                (frame.min.y, frame.max.y) =
                    (text.place.min.y, text.place.min.y + text.ground.height());
            }
            let frame = frame.inflate(SLACK);
            let fits = frame.contains(text.place.min) && frame.contains(text.place.max);
            if !fits {
                fault(format!("{:?} is cut off", text.words));
            }
        }
        let buttons = self.game.buttons();
        if buttons
            .iter()
            .any(|button| button.1.size().min_element() < 44.0)
        {
            fault("a button is too small for a finger".into());
        }
        if self.hands == Hands::Keyboard && self.game.buttons_in_reach() < buttons.len() {
            fault("the arrows can't reach every button".into());
        }
    }

    fn journey(&mut self) {
        self.go(&["Journey"], "journey");
        self.go(&["1"], "maze");
        for way in self.game.best_way() {
            self.hands.step(&mut self.game, way);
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
        self.hands.leave(&mut self.game);
    }

    fn daily_maze(&mut self) {
        self.go(&["Daily maze"], "maze");
        self.press(KeyCode::KeyH, GamepadButton::North, "Hint", "maze");
        self.hands.pause(&mut self.game);
        self.look_at("paused");
        self.go(&["Export"], "export");
        self.go(&["Format"], "export");
        self.go(&["Title"], "entry");
        self.go(&["Cancel", "Back", "Settings"], "settings");
        self.go(&["Controls"], "controls");
        self.go(&["Done", "Done", "Resume"], "maze");
        self.press(KeyCode::KeyF, GamepadButton::West, "Finish", "maze");
        self.look_at("results");
        self.go(&["Menu"], "title");
    }

    fn custom_maze(&mut self) {
        self.go(&["Custom maze"], "custom");
        self.go(&["Code"], "entry");
        self.go(&["Cancel", "Seed"], "entry");
        self.go(&["4", "2", "Done", "Play"], "maze");
        assert_eq!(self.game.code(), "prim-20x15-42");
        self.hands.leave(&mut self.game);
        self.look_at("title");
    }

    fn snake(&mut self) {
        self.go(&["Snake"], "snake_welcome");
        self.go(&["Start"], "snake");
        self.hands.step(&mut self.game, Direction::Up);
        self.look_at("results");
        self.go(&["Menu", "Snake", "Underground", "Start"], "snake");
        self.hands.leave(&mut self.game);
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
            // On a row that steps through values, Left undoes what Right did.
            for way in [
                Direction::Up,
                Direction::Down,
                Direction::Right,
                Direction::Left,
            ] {
                put_on(self, button);
                self.walk(&[way]);
                found.extend(focus(self).filter(|button| !found.contains(button)));
            }
        }
        put_on(self, first);
        found.len()
    }
}

fn tour(hands: Hands, windows: &[(f32, f32)]) {
    let mut faults = BTreeSet::new();
    for &(width, height) in windows {
        let mut game = Driver::title();
        game.resize(width, height);
        game.plug(hands == Hands::Pad);
        let mut tour = Tour {
            game,
            hands,
            faults,
        };
        tour.look_at("title");
        tour.journey();
        tour.lab();
        tour.daily_maze();
        tour.custom_maze();
        tour.snake();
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
        Hands::Keyboard,
        &[DESKTOP, PHONE, LARGE, (800.0, 600.0), (1366.0, 650.0)],
    );
}

#[test]
fn by_gamepad() {
    tour(Hands::Pad, &[DESKTOP, PHONE, LARGE, (844.0, 390.0)]);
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
        Hands::Touch,
        &[&[DESKTOP, PHONE, LARGE][..], &others].concat(),
    );
}
