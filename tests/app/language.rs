//! The game in Chinese, and its larger text. The tour looks at every page in both.

use std::fs;

use bevy::prelude::*;
use clew::game::Launch;

use crate::driver::Driver;
use crate::files::patiently;

fn choose_chinese(game: &mut Driver) {
    for label in ["Settings", "Language", "Language"] {
        game.choose(label);
    }
}

#[test]
fn the_setting_changes_every_word_at_once_and_is_kept() {
    let data = tempfile::tempdir().unwrap();
    let mut game = Driver::launch(
        Launch::Maze("prim-9x7-3".parse().unwrap()),
        Some(data.path()),
    );
    game.until(|game| game.screen() == "maze");
    game.key(KeyCode::Escape);
    choose_chinese(&mut game);
    game.frames(3);
    assert_eq!(
        [game.focused(), game.value_of("语言")],
        ["语言", "简体中文"]
    );
    // The HUD behind the page has changed too.
    assert!(
        game.shows("步数") && game.shows("返回") && !game.shows("STEPS") && !game.shows("Maze")
    );
    drop(game);
    assert!(Driver::launch(Launch::Title, Some(data.path())).shows("顺着毛线回家"));
    assert!(Driver::title().shows("Follow the thread home"));
}

#[test]
fn errors_about_codes_and_files_are_in_chinese() {
    let mut game = Driver::title();
    choose_chinese(&mut game);
    for label in ["Done", "Back", "Custom maze", "Code"] {
        game.choose(label);
    }
    game.type_text("prim-1x1-1");
    game.key(KeyCode::Enter);
    assert!(game.shows("这不是迷宫代码：大小必须是“宽x高”，每边 2 到 4,096 格，而不是“1x1”。"));

    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("迷宫.txt");
    fs::write(&file, "").unwrap();
    game.drop_file(file);
    patiently(&mut game, |game| !game.events("notice").is_empty());
    assert_eq!(game.notice(), "无法打开 迷宫.txt。文件是空的，没有迷宫。");
}

#[test]
fn the_largest_text_is_half_as_large_again_in_any_window() {
    for (width, height) in [
        (360.0, 640.0),
        (640.0, 360.0),
        (1280.0, 720.0),
        (2560.0, 1440.0),
    ] {
        let mut game = Driver::title();
        game.resize(width, height);
        game.choose("Settings");
        let length = |game: &mut Driver| {
            game.wait(1.2);
            game.front_texts()
                .into_iter()
                .find(|text| text.words == "Music")
                .unwrap()
                .place
                .width()
        };
        let before = length(&mut game);
        game.choose("Text size");
        game.choose("Text size");
        let ratio = length(&mut game) / before;
        assert!((1.45..1.58).contains(&ratio), "{ratio} at {width}x{height}");
    }
}
