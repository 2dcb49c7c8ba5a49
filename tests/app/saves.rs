//! Saved data in real folders: kept, damaged, newer, unwritable and shared.

use std::fs;
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use clew::game::Launch;
use tempfile::{TempDir, tempdir};

use crate::driver::Driver;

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
        "Maze world",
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
    assert!(game.shows("Daily maze ×1"));
    game.choose("Journey");
    assert!(game.shows("5 of 120"));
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
        [snake.value_of("BEST"), snake.value_of("TICK")],
        ["41", "200 ms"]
    );
}

#[test]
fn each_damaged_file_is_set_aside_under_its_own_name() {
    let data = data_with("");
    for (number, damaged) in [
        (1, r#"{"version":1,"sett"#),
        (2, r#"{"version":1,"settings":{"music":"loud"}}"#),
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
            ["0 of 120", "3 of 120"]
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
    game.key(KeyCode::Escape);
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
#[cfg(target_os = "linux")]
fn a_full_disk_leaves_the_old_file_whole() {
    let old = r#"{"version":1,"settings":{"lamb":"soot"}}"#;
    let data = data_with(old);
    std::os::unix::fs::symlink("/dev/full", data.path().join("clew/save.json.new")).unwrap();
    let mut game = settings(data.path());
    game.choose("Lamb");
    assert!(complaint(&mut game).contains("No space left"));
    assert_eq!(fs::read_to_string(save_in(&data)).unwrap(), old);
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
