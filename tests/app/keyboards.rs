//! Keyboard layouts: the key that the game names is the key that works.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use clew::game::Launch;

use crate::driver::{Driver, Keyboard, OneDevice};

const CONTROLS: [&str; 22] = [
    "Up",
    "Down",
    "Left",
    "Right",
    "Run",
    "Wait",
    "Hint",
    "Nudge",
    "Autopilot",
    "Slower",
    "Faster",
    "Pause",
    "Restart",
    "New maze",
    "Undo",
    "Quit",
    "Zoom in",
    "Zoom out",
    "Whole maze",
    "Inspect",
    "Edit",
    "Mute",
];

/// With no platform to ask, the game learns the layout from keys typed into a field.
fn teach(game: &mut Driver, keyboard: Keyboard) {
    game.keyboard = keyboard;
    game.choose("Custom maze");
    game.choose("Code");
    game.mash(keyboard.keys().map(|key| key.0));
    OneDevice::Keyboard.leave(game);
}

fn named_keys(game: &mut Driver) -> BTreeMap<&'static str, String> {
    game.choose("Settings");
    game.choose("Controls");
    let key = |name| {
        (
            name,
            game.value_of(name).split(' ').next().unwrap().to_owned(),
        )
    };
    let keys = CONTROLS.map(key).into();
    OneDevice::Keyboard.leave(game);
    keys
}

/// Hebrew's keys are named by the Latin letters that their caps also have.
fn press(game: &mut Driver, cap: &str) {
    let character = cap.parse().unwrap_or(' ');
    let latin = Keyboard::US
        .find(character)
        .filter(|_| character.is_alphabetic());
    match game.keyboard.find(character).or(latin) {
        Some(key) => game.mash([key]),
        None => game.type_character(character),
    }
    game.frames(16);
}

fn footer_key(game: &mut Driver, label: &str) -> String {
    let texts = game.texts();
    let index = texts.iter().rposition(|text| text.0 == label).unwrap();
    texts[index - 1].0.clone()
}

#[test]
fn under_every_layout_the_named_keys_work() {
    for keyboard in Keyboard::ALL {
        println!("{keyboard:?}");
        let mut game = Driver::title();
        teach(&mut game, keyboard);
        let keys = named_keys(&mut game);
        assert_eq!(
            keys.values().collect::<BTreeSet<_>>().len(),
            keys.len(),
            "{keys:?}"
        );

        game.choose("Play");
        for way in &game.way_home()[..12] {
            press(&mut game, &keys[&*format!("{way:?}")]);
        }
        let at = game.at();
        assert_eq!(game.moves().len(), 12);
        for (control, event) in [
            ("Hint", "hint"),
            ("Mute", "notice"),
            ("Restart", "round"),
            ("Undo", "round"),
        ] {
            if control != "Mute" {
                assert_eq!(footer_key(&mut game, control), keys[control]);
            }
            let before = game.events(event).len();
            press(&mut game, &keys[control]);
            assert!(game.events(event).len() > before, "{control}");
        }
        assert_eq!((game.at(), game.moves().len()), (at, 12));
        let code = game.code();
        press(&mut game, &keys["New maze"]);
        assert_ne!(game.code(), code);
        press(&mut game, &keys["Autopilot"]);
        assert_eq!(game.last("autopilot")["on"], true);
        press(&mut game, &keys["Pause"]);
        assert_eq!(footer_key(&mut game, "Quit"), keys["Quit"]);
        press(&mut game, &keys["Quit"]);
        assert_eq!(game.screen(), "title");

        game.choose("Lab");
        press(&mut game, &keys["Faster"]);
        assert_ne!(game.last("lab")["step"], 0);
        press(&mut game, &keys["Slower"]);
        assert_eq!(game.last("lab")["step"], 0);
        press(&mut game, &keys["Inspect"]);
        assert!(game.shows("Zoom"));
        press(&mut game, &keys["Edit"]);
        assert!(game.shows("Draw"));
    }
}

#[test]
fn the_footer_follows_a_change_of_layout_from_the_first_key() {
    let mut game = Driver::maze("prim-9x7-3");
    game.walk(&game.way_home()[..3]);
    game.key(KeyCode::KeyR);
    for (keyboard, undo) in [
        (Keyboard::US, "Z"),
        (Keyboard::AZERTY, "W"),
        (Keyboard::US, "Z"),
    ] {
        game.keyboard = keyboard;
        game.key(KeyCode::KeyW);
        assert_eq!(footer_key(&mut game, "Undo"), undo);
    }
}

#[test]
fn a_binding_saved_by_the_first_release_keeps_its_key() {
    let data = tempfile::tempdir().unwrap();
    let save = r#"{"version":1,"settings":{"keys":{"hint":"U","mute":",","nudge":"Quote"}}}"#;
    std::fs::create_dir(data.path().join("clew")).unwrap();
    std::fs::write(data.path().join("clew/save.json"), save).unwrap();
    let mut game = Driver::launch(Launch::Title, Some(data.path()));
    teach(&mut game, Keyboard::AZERTY);
    let keys = named_keys(&mut game);
    assert_eq!(
        ["Hint", "Mute", "Nudge"].map(|it| &keys[it]),
        ["U", ",", "Ù"]
    );
    game.choose("Play");
    press(&mut game, "U");
    press(&mut game, ",");
    assert_eq!(
        (game.events("hint").len(), game.notice()),
        (1, "Sound off".into())
    );
}
