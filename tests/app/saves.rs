//! Saved data in real folders: kept, damaged, newer, unwritable and shared.

use std::fs;
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use clew::game::Launch;
use tempfile::{TempDir, tempdir};

use crate::driver::{Driver, OneDevice};

fn save_in(data: &TempDir) -> PathBuf {
    data.path().join("clew/save.json")
}

pub fn data_with(document: &str) -> TempDir {
    let data = tempdir().unwrap();
    fs::create_dir(data.path().join("clew")).unwrap();
    fs::write(save_in(&data), document).unwrap();
    data
}

fn settings(data: &Path) -> Driver {
    let mut game = Driver::launch(Launch::Title, Some(data));
    game.choose("Settings");
    game
}

/// Waits for the saving thread to report a problem.
fn complaint(game: &mut Driver) -> String {
    game.until(|game| {
        std::thread::sleep(std::time::Duration::from_millis(2));
        !game.events("notice").is_empty()
    });
    game.notice()
}

#[test]
fn settings_come_back() {
    let data = tempdir().unwrap();
    settings(data.path()).choose("Lamb");
    assert_eq!(settings(data.path()).value_of("Lamb"), "Blossom");
}

#[test]
fn the_first_versions_save_opens_whole() {
    let data = data_with(include_str!("../fixtures/save-1.json"));
    let mut game = settings(data.path());
    let rows = [
        "Lamb",
        "Land",
        "Music",
        "Effects",
        "Mute",
        "Reduced motion",
        "High contrast",
        "Always run",
    ];
    assert_eq!(
        rows.map(|row| game.value_of(row)),
        [
            "Toffee",
            "Underground",
            "20%",
            "30%",
            "On",
            "On",
            "On",
            "On"
        ]
    );
    game.choose("Controls");
    assert_eq!(game.value_of("Hint"), "J  ·  pad X");
    let mut game = Driver::launch(Launch::Title, Some(data.path()));
    assert!(game.shows("Daily ×1"));
    game.choose("Journey");
    assert!(game.shows("5 of 216"));
    game.key(KeyCode::Escape);
    game.choose("Continue");
    assert_eq!(
        (game.at(), game.value_of("TIME")),
        (clew::rules::Cell::new(6, 1), "1:05".into())
    );
    game.walk(&game.way_home());
    game.key(KeyCode::Escape);
    game.choose("Continue");
    assert_eq!(
        game.last("round").to_string(),
        r#"{"code":null,"event":"round","goal":[0,2],"start":[2,0]}"#
    );

    let mut snake = Driver::launch(Launch::Snake, Some(data.path()));
    assert_eq!(
        [snake.value_of("BEST"), snake.value_of("SPEED")],
        ["41", "Canter"]
    );
}

#[test]
fn each_damaged_file_is_set_aside_under_its_own_name() {
    let data = data_with("");
    for (number, damaged) in [
        (1, r#"{"version":1,"sett"#),
        (2, r#"{"settings":{"music":10}}"#),
        (3, ""),
    ] {
        fs::write(save_in(&data), damaged).unwrap();
        let mut game = settings(data.path());
        let name = format!("save.unreadable-{number}.json");
        assert!(complaint(&mut game).contains(&name));
        game.choose("Lamb");
        drop(game);
        assert_eq!(
            fs::read_to_string(data.path().join("clew").join(name)).unwrap(),
            damaged
        );
        assert!(
            fs::read_to_string(save_in(&data))
                .unwrap()
                .contains("blossom")
        );
    }
}

#[test]
fn values_that_the_game_never_writes_leave_it_playable() {
    let run = |fields: &str| format!(r#""run":{{"maze":"prim-3x3-1","origin":"quick",{fields}}}"#);
    for fields in [
        run(r#""millis":18446744073709551615,"help":["up","none"]"#),
        run(r#""steps":18446744073709551615,"moves":"é""#),
        run(r#""steps":3,"moves":"AAAA""#),
        r#""run":{"maze":"prim-3x3-1","origin":"level-18446744073709551615"}"#.into(),
        r#""run":{"maze":"prim-3x3-1","origin":"daily-0000-01-01"}"#.into(),
        r#""run":{"maze":"prim-9999x2-1"},"interrupted":{"maze":"{","steps":1}"#.into(),
        r#""journey":{"1":{"stars":255,"millis":0},"x":{"stars":1,"millis":null}}"#.into(),
        r#""settings":{"keys":{"hint":"","none":"H"},"snake_pilot":"?","snake_rows":0}"#.into(),
    ] {
        let data = data_with(&format!(r#"{{"version":1,{fields}}}"#));
        let mut game = Driver::launch(Launch::Title, Some(data.path()));
        game.choose("Journey");
        assert!(
            ["0 of 216", "3 of 216"]
                .iter()
                .any(|total| game.shows(total)),
            "{fields}"
        );
        game.key(KeyCode::Escape);
        let first = if game.shows("Continue") {
            "Continue"
        } else {
            "Play"
        };
        game.choose(first);
        game.walk(&game.way_home());
        game.key(KeyCode::KeyN);
        assert_eq!(game.last("ended")["outcome"], "won", "{fields}");
    }
}

#[test]
fn a_newer_file_is_left_alone() {
    let newer = r#"{"version":2,"settings":"in a shape to come"}"#;
    let data = data_with(newer);
    let mut game = settings(data.path());
    game.choose("Lamb");
    assert!(complaint(&mut game).contains("newer"));
    assert_eq!(
        (game.events("notice").len(), game.value_of("Lamb")),
        (1, "Blossom".into())
    );
    drop(game);
    assert_eq!(fs::read_to_string(save_in(&data)).unwrap(), newer);
}

fn says_once_that_it_cannot_save_and_plays_on(data: &Path) {
    let mut game = settings(data);
    game.choose("Lamb");
    assert!(complaint(&mut game).contains("can't be saved"));
    game.choose("Music");
    OneDevice::Keyboard.leave(&mut game);
    game.choose("Play");
    assert_eq!(
        (game.screen(), game.events("notice").len()),
        ("maze".into(), 1)
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_read_only_folder_is_reported_once() {
    // Permissions don't hold back root, as whom tests often run. Nobody can write here.
    says_once_that_it_cannot_save_and_plays_on(Path::new("/proc/self"));
}

#[test]
fn a_failed_write_leaves_the_old_file_whole() {
    let old = r#"{"version":1,"settings":{"lamb":"soot"}}"#;
    let data = data_with(old);
    fs::create_dir(data.path().join("clew/save.json.new")).unwrap();
    let mut game = settings(data.path());
    game.choose("Lamb");
    assert!(complaint(&mut game).contains("can't be saved"));
    assert_eq!(fs::read_to_string(save_in(&data)).unwrap(), old);
}

#[test]
fn what_a_killed_game_was_writing_does_not_pile_up() {
    let data = data_with(r#"{"version":1}"#);
    fs::write(data.path().join("clew/save.json.new"), "{ half").unwrap();
    settings(data.path()).choose("Lamb");
    let files = fs::read_dir(data.path().join("clew")).unwrap();
    let mut names: Vec<_> = files.map(|file| file.unwrap().file_name()).collect();
    names.sort();
    assert_eq!(names, ["save.json", "save.lock"]);
}

#[test]
fn an_odd_value_costs_only_itself() {
    let data = data_with(
        r#"{"version":1,
        "settings":{"music":-1,"effects":30,"lamb":"pink","muted":true,"keys":{"hint":"J","nudge":7}},
        "journey":{"1":{"stars":3,"millis":"soon"},"2":{"stars":[]},"9":{"stars":2,"millis":5}},
        "daily":4, "snake_best":{"player":{"20x10":12,"4x4":1.5}},
        "run":[], "interrupted":{"maze":7},
        "runs":[5,{"maze":"prim-9x7-3","steps":7,"moves":"ZVB","millis":-4,"help":[0,"hint"]}]}"#,
    );
    // The second time round, it has been saved over.
    for lamb in ["Cloud", "Blossom"] {
        let mut game = settings(data.path());
        assert_eq!(
            ["Music", "Effects", "Lamb", "Mute"].map(|row| game.value_of(row)),
            ["70%", "30%", lamb, "On"]
        );
        game.choose("Lamb");
        OneDevice::Keyboard.leave(&mut game);
        game.choose("Journey");
        assert!(game.shows("5 of 216"));
        game.key(KeyCode::Escape);
        game.choose("Continue");
        assert_eq!(game.value_of("STEPS"), "7");
        game.key(KeyCode::KeyJ);
        assert!(game.shows("to go") && game.events("notice").is_empty());
    }
    let mut snake = Driver::launch(Launch::Snake, Some(data.path()));
    assert_eq!(snake.value_of("BEST"), "12");
}

#[test]
fn a_save_with_a_list_of_runs_opens_whole() {
    let data = data_with(include_str!("../fixtures/save-1-runs.json"));
    let mut game = Driver::launch(Launch::Title, Some(data.path()));
    game.choose("Unfinished");
    for row in [
        "prim-9x7-3",
        "9x7 · 7 steps · 1:05",
        "Maze",
        "3x3 · 2 steps · 0:04",
        "Level 1: First Steps",
    ] {
        assert!(game.shows(row), "{row}");
    }
    game.key(KeyCode::Enter);
    assert_eq!(game.value_of("STEPS"), "7");
    game.key(KeyCode::KeyZ);
    assert_eq!(
        [game.value_of("STEPS"), game.value_of("TIME")],
        ["3", "0:30"]
    );

    let mut snake = Driver::launch(Launch::Title, Some(data.path()));
    snake.resize(390.0, 844.0);
    snake.choose("Snake");
    assert_eq!(snake.value_of("Columns"), "20");
}

#[test]
fn two_copies_of_the_game_keep_each_others_changes() {
    let data = tempdir().unwrap();
    let (mut first, mut second) = (settings(data.path()), settings(data.path()));
    first.choose("Lamb");
    second.choose("Music");
    first.choose("Always run");
    drop((first, second));
    let mut third = settings(data.path());
    assert_eq!(
        ["Lamb", "Music", "Always run"].map(|row| third.value_of(row)),
        ["Blossom", "80%", "On"]
    );
}
