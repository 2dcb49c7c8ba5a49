//! The level editor.

use bevy::prelude::*;
use clew::game::Launch;
use clew::rules::Direction::{self, Down, Right};

use crate::driver::{Driver, OneDevice};
use crate::ghosts::save_in;

const TOOLS: [&str; 12] = [
    "Wall", "Block", "Mud", "Start", "Goal", "Ice", "Biscuit", "Key", "Gate", "Portal", "One-way",
    "Wolf",
];

/// Someone at a new level of 10x7 cells, with one device.
struct Maker {
    game: Driver,
    device: OneDevice,
    tool: usize,
    cursor: IVec2,
}

impl Maker {
    fn new(device: OneDevice, data: Option<&std::path::Path>) -> Self {
        let mut game = Driver::launch(Launch::Title, data);
        game.plug(device == OneDevice::Pad);
        for label in ["Make a level", "New level"] {
            device.choose(&mut game, label);
        }
        Self {
            game,
            device,
            tool: 0,
            cursor: IVec2::ZERO,
        }
    }

    /// A finger taps near the cell's right side, which is the one that keys start with.
    fn put(&mut self, tool: &str, x: i32, y: i32) {
        let (game, wanted) = (
            &mut self.game,
            TOOLS.iter().position(|&name| name == tool).unwrap(),
        );
        if self.device == OneDevice::Touch {
            self.device.choose(game, tool);
            let board = game.board_place().unwrap();
            game.tap_at(
                board.min
                    + (IVec2::new(x, y).as_vec2() + Vec2::new(0.8, 0.5)) * board.width() / 10.0,
            );
            return game.wait(0.6);
        }
        for _ in 0..(wanted + 12 - std::mem::replace(&mut self.tool, wanted)) % 12 {
            self.device
                .press(game, KeyCode::BracketRight, GamepadButton::RightTrigger, "");
        }
        let way = IVec2::new(x, y) - std::mem::replace(&mut self.cursor, IVec2::new(x, y));
        for (count, forward) in [(way.x, Right), (way.y, Down)] {
            for _ in 0..count.abs() {
                self.device.step(
                    game,
                    if count < 0 {
                        forward.opposite()
                    } else {
                        forward
                    },
                );
            }
        }
        self.device
            .press(game, KeyCode::Enter, GamepadButton::South, "");
    }

    #[track_caller]
    fn says(&mut self, words: &str) {
        self.game.until(|game| !game.shows("Checking"));
        assert!(
            self.game.shows(words),
            "{:?}: {:?}",
            self.device,
            self.game.texts()[1].0
        );
    }

    fn options(&mut self, labels: &[&str]) {
        self.device.press(
            &mut self.game,
            KeyCode::Escape,
            GamepadButton::East,
            "Options",
        );
        for label in labels {
            self.device.choose(&mut self.game, label);
        }
    }
}

#[test]
fn each_edit_says_whether_the_level_can_be_won_by_each_device() {
    for device in OneDevice::ALL {
        let mut maker = Maker::new(device, None);
        maker.says("won in 15 moves");
        for (tool, x, y, verdict) in [
            ("Goal", 4, 0, "won in 4 moves"),
            ("Mud", 1, 0, "in 4 moves, costing 6"),
            ("Ice", 1, 0, "won in 3 moves"),
            ("Wall", 3, 0, "won in 5 moves"),
            ("Biscuit", 0, 2, "won in 8 moves"),
            ("Block", 5, 0, "won in 8 moves"),
            ("Gate", 4, 1, "A gate still needs its key"),
            ("Key", 0, 3, "won in 10 moves"),
            ("Portal", 0, 4, "A portal still needs its twin"),
            ("Portal", 4, 2, "won in 6 moves"),
            ("One-way", 8, 5, "won in 6 moves"),
            ("Wolf", 0, 1, "can't be won"),
        ] {
            maker.put(tool, x, y);
            maker.says(verdict);
        }
        device.press(
            &mut maker.game,
            KeyCode::KeyZ,
            GamepadButton::Select,
            "Undo",
        );
        maker.says("won in 6 moves");
        device.press(
            &mut maker.game,
            KeyCode::KeyY,
            GamepadButton::LeftThumb,
            "Redo",
        );
        maker.says("can't be won");
    }
}

#[test]
fn a_level_is_saved_as_it_is_made_and_opens_from_its_link() {
    let data = tempfile::tempdir().unwrap();
    let mut maker = Maker::new(OneDevice::Keyboard, Some(data.path()));
    maker.put("Goal", 3, 0);
    maker.put("Biscuit", 0, 1);
    maker.options(&["Dark", "Name"]);
    maker.game.type_text("a-b 7");
    maker.game.key(KeyCode::Enter);
    drop(maker);

    let mut game = Driver::launch(Launch::Title, Some(data.path()));
    for label in ["Make a level", "a-b 7"] {
        game.choose(label);
    }
    assert!(game.shows("won in 5 moves"));
    let text = save_in(data.path())["levels"]["kept"]
        .as_object()
        .unwrap()
        .values()
        .next()
        .unwrap()
        .clone();
    let mut friend = Driver::launch(
        Launch::Link(format!("?level={}", text.as_str().unwrap())),
        None,
    );
    assert!(friend.shows("a-b 7") && friend.tiles("fog") > 0);
    friend.walk(&[Down, Direction::Up, Right, Right, Right]);
    friend.wait(1.0);
    assert!(friend.shows("Challenge a friend") && !friend.shows("Edit"));
}

#[test]
fn a_try_a_resize_and_a_deletion_all_have_a_way_back() {
    let mut maker = Maker::new(OneDevice::Keyboard, None);
    maker.put("Biscuit", 9, 0);
    maker.put("Goal", 2, 0);
    maker.options(&["Try it"]);
    maker.game.key(KeyCode::Escape);
    maker.game.choose("Edit");
    maker.says("won in 16 moves");

    maker.options(&[]);
    maker.game.select("Columns");
    maker.game.key(KeyCode::ArrowLeft);
    maker.game.key(KeyCode::Escape);
    maker.says("won in 2 moves");
    for verdict in ["won in 16 moves", "won in 15 moves"] {
        maker.game.key(KeyCode::KeyZ);
        maker.says(verdict);
    }

    maker.options(&["Delete"]);
    assert!(maker.game.screen() == "my_levels" && !maker.game.shows("My level 1"));
    for label in ["Bring back deleted", "My level 1"] {
        maker.game.choose(label);
    }
    maker.says("won in 15 moves");
}
