//! Files dropped on the window, and the Export page.

use std::fs;

use bevy::prelude::*;
use clew::game::Launch;
use clew::rules::Direction::{Down, Left, Right};

use crate::driver::Driver;

const BLOCKS: &str = "#####\n#S  #\n### #\n#E  #\n#####\n";

fn drop_file(game: &mut Driver, text: &str) {
    let folder = tempfile::tempdir().unwrap();
    let path_buf = folder.path().join("my maze.txt");
    fs::write(&path_buf, text).unwrap();
    let before = game.events("notice").len();
    game.drop_file(path_buf);
    game.until(|game| {
        std::thread::sleep(std::time::Duration::from_millis(2));
        game.events("notice").len() > before
    });
    game.frames(8);
}

#[test]
fn a_dropped_file_is_played_and_can_be_continued() {
    let data = tempfile::tempdir().unwrap();
    let mut game = Driver::launch(Launch::Title, Some(data.path()));
    drop_file(&mut game, BLOCKS);
    assert!(game.notice().starts_with("Opened my maze.txt."));
    game.walk(&[Right, Right, Down]);
    drop(game);

    let mut game = Driver::launch(Launch::Title, Some(data.path()));
    game.choose("Continue");
    game.walk(&[Down, Left, Left]);
    assert_eq!(game.last("ended")["steps"], 6);
}

#[test]
fn a_file_dropped_on_the_lab_is_studied_there() {
    let mut game = Driver::launch(Launch::Lab(None), None);
    drop_file(&mut game, BLOCKS);
    game.mash([KeyCode::BracketRight; 20]);
    game.frames(25);
    assert_eq!(
        (game.screen(), game.value_of("ROUTE")),
        ("lab".into(), "6".into())
    );
}

#[test]
fn a_maze_with_no_route_says_so() {
    let mut game = Driver::title();
    drop_file(&mut game, &BLOCKS.replace("### #", "#####"));
    game.key(KeyCode::KeyH);
    game.key(KeyCode::KeyF);
    assert!(game.shows("No route leads home") && game.moves().is_empty());
}

#[test]
fn a_file_that_is_no_maze_leaves_the_run_alone() {
    let mut game = Driver::maze("prim-9x7-3");
    game.walk(&game.way_home()[..3]);
    drop_file(&mut game, "");
    assert!(game.notice().starts_with("Can't open my maze.txt."));
    assert_eq!(
        (game.events("round").len(), game.value_of("STEPS")),
        (1, "3".into())
    );
}

#[test]
fn a_worksheets_title_is_typed_and_the_page_leads_back() {
    let mut game = Driver::maze("prim-9x7-3");
    game.key(KeyCode::Escape);
    for button in ["Export", "Format", "Title"] {
        game.choose(button);
    }
    game.type_text("Año 3 (r)");
    game.key(KeyCode::Enter);
    assert_eq!(
        [game.value_of("Title"), game.screen()],
        ["Año 3 (r)", "export"]
    );
    game.key(KeyCode::Escape);
    assert_eq!(game.screen(), "paused");
}
