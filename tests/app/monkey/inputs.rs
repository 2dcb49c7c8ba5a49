//! One random input at a time, with no regard for what is on the screen.

use std::path::{Path, PathBuf};
use std::time::Duration;

use bevy::input::ButtonState;
use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use clew::rules::Direction;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::driver::{Driver, arrow, d_pad};

#[rustfmt::skip]
const KEYS: [KeyCode; 28] = {
    use KeyCode::*;
    [
        Enter, Enter, Enter, Enter, Escape, Space, Backspace, ShiftLeft, ControlLeft, KeyC, KeyV,
        KeyH, KeyG, KeyF, KeyF, KeyR, KeyN, KeyZ, KeyQ, KeyE, KeyI, KeyM, KeyD,
        BracketRight, BracketLeft, Minus, Equal, Digit0,
    ]
};
#[rustfmt::skip]
const BUTTONS: [GamepadButton; 13] = {
    use GamepadButton::*;
    [
        South, South, South, East, North, West, Start, Select, RightThumb,
        LeftTrigger, RightTrigger, LeftTrigger2, RightTrigger2,
    ]
};
const WINDOWS: [(f32, f32); 5] = [
    (1280.0, 720.0),
    (390.0, 844.0),
    (844.0, 390.0),
    (2560.0, 1440.0),
    (320.0, 320.0),
];
const FILES: [&str; 4] = [
    "#####\n#S  #\n### #\n#E  #\n#####\n",
    "S#E",
    "SE",
    "no maze",
];

pub struct RandomInputs {
    dice: Xoshiro256PlusPlus,
    files: Vec<PathBuf>,
}

impl RandomInputs {
    pub fn new(seed: u64, folder: &Path) -> Self {
        let write = |(index, text)| {
            let path = folder.join(format!("{index}.txt"));
            std::fs::write(&path, text).unwrap();
            path
        };
        Self {
            dice: Xoshiro256PlusPlus::seed_from_u64(seed),
            files: FILES.iter().enumerate().map(write).collect(),
        }
    }

    fn below(&mut self, bound: usize) -> usize {
        self.dice.next_u64() as usize % bound
    }

    fn pick<T: Copy>(&mut self, all: &[T]) -> T {
        all[self.below(all.len())]
    }

    /// From -1 to 1.
    fn lean(&mut self) -> f32 {
        self.below(201) as f32 / 100.0 - 1.0
    }

    /// Mostly in the window, and sometimes just outside.
    fn place(&mut self, game: &Driver) -> Vec2 {
        game.window_rect().center() * (1.0 + 1.05 * Vec2::new(self.lean(), self.lean()))
    }

    pub fn act(&mut self, game: &mut Driver) {
        let way = self.pick(&Direction::ALL);
        match self.below(100) {
            0..30 => game.mash([arrow(way)]),
            30..45 => game.mash([self.pick(&KEYS)]),
            45..47 => game.hold(arrow(way)),
            47..52 => game.release(arrow(way)),
            52..54 => {
                let (held, pressed) = (self.pick(&KEYS), self.pick(&KEYS));
                game.hold(held);
                game.mash([pressed, arrow(way)]);
                game.release(held);
            }
            54..55 => game.type_character(self.pick(&['1', '7', 'x', '-', ' ', 'é', '🐑'])),
            55..75 => self.use_pad(game, way),
            75..97 => self.point(game),
            _ => self.disturb(game),
        }
        // Several inputs may share a frame. The long wait lets a button's bounce end.
        game.frames(self.pick(&[0, 0, 1, 1, 1, 1, 1, 2, 2, 11]));
    }

    fn use_pad(&mut self, game: &mut Driver, way: Direction) {
        let button = match self.below(40) {
            0..20 => d_pad(way),
            20..34 => self.pick(&BUTTONS),
            34..36 => return game.stick(self.lean(), self.lean()),
            36..38 => return game.stick(0.0, 0.0),
            _ => return game.plug(self.below(5) > 0),
        };
        game.set_button(button, 1.0);
        if self.below(12) > 0 {
            game.set_button(button, 0.0);
        }
    }

    fn point(&mut self, game: &mut Driver) {
        use TouchPhase::{Canceled, Ended, Moved, Started};
        let (place, finger) = (self.place(game), self.pick(&[0, 0, 0, 1, 2]));
        match self.below(12) {
            0..3 => {
                game.move_mouse(place);
                game.mouse_button(ButtonState::Pressed);
                game.mouse_button(ButtonState::Released);
            }
            3 => game.move_mouse(place),
            4 => game.mouse_button(self.pick(&[ButtonState::Pressed, ButtonState::Released])),
            5 => game.window_event(MouseWheel {
                unit: self.pick(&[MouseScrollUnit::Line, MouseScrollUnit::Pixel]),
                x: 0.0,
                y: self.lean() * self.pick(&[3.0, 5000.0]),
                window: Entity::PLACEHOLDER,
                phase: Moved,
            }),
            6..9 => {
                game.touch(finger, Started, place);
                game.touch(finger, Ended, place);
            }
            _ => game.touch(
                finger,
                self.pick(&[Started, Moved, Moved, Ended, Canceled]),
                place,
            ),
        }
    }

    /// What happens to a window without the player's meaning it.
    fn disturb(&mut self, game: &mut Driver) {
        match self.below(16) {
            0..3 => {
                let (width, height) = self.pick(&WINDOWS);
                game.set_size(width, height);
            }
            // As small as a window that is minimised, or as thin as a page can be made.
            3..5 => {
                let most = self.pick(&[2, 200, 3000]);
                game.set_size(self.below(most) as f32, self.below(3000) as f32);
            }
            5..9 => game.focus(self.below(3) > 0),
            9..15 => game.long_frame(Duration::from_millis(
                self.pick(&[0, 300, 5000, 86_400_000]),
            )),
            _ => {
                let index = self.below(self.files.len());
                game.drop_file(self.files[index].clone());
            }
        }
    }

    /// Leaves every device at rest, in a window that can be played in.
    pub fn let_go(&mut self, game: &mut Driver) {
        let (width, height) = self.pick(&WINDOWS);
        game.set_size(width, height);
        // A pad is not heard by a window in the background.
        game.focus(true);
        game.plug(true);
        game.stick(0.0, 0.0);
        for button in Direction::ALL.map(d_pad).into_iter().chain(BUTTONS) {
            game.set_button(button, 0.0);
        }
        for way in Direction::ALL {
            game.release(arrow(way));
        }
        for finger in 0..3 {
            game.touch(finger, TouchPhase::Canceled, Vec2::ZERO);
        }
        game.mouse_button(ButtonState::Released);
        // Presses may still be waiting their turn.
        let comes_to_rest = (0..200).any(|_| {
            let lines = game.lines_about_menus();
            game.seconds(1.5);
            game.lines_about_menus() == lines
        });
        assert!(comes_to_rest, "{} keeps changing", game.screen());
    }
}
