//! Files dropped on the window, and the Export page.

use std::fs;

use bevy::prelude::*;
use clew::formats::{self, Drawing, Format};
use clew::game::Launch;
use clew::rules::Direction::{Down, Left, Right};

use crate::driver::Driver;
use crate::route;

const BLOCKS: &str = "#####\n#S  #\n### #\n#E  #\n#####\n";

/// Files are read by another thread, which the frames must not outrun.
#[track_caller]
pub fn patiently(game: &mut Driver, done: impl Fn(&mut Driver) -> bool) {
    game.until(|game| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        done(game)
    });
}

fn drop_file(game: &mut Driver, contents: impl AsRef<[u8]>) {
    let folder = tempfile::tempdir().unwrap();
    let path_buf = folder.path().join("my maze.txt");
    fs::write(&path_buf, contents).unwrap();
    let before = game.events("notice").len();
    game.drop_file(path_buf);
    patiently(game, |game| game.events("notice").len() > before);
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
    drop_file(&mut game, BLOCKS.replace("### #", "#####"));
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
fn a_file_too_large_for_the_lab_is_refused_once_with_the_labs_limit() {
    for width in [600, 5000] {
        let mut game = Driver::launch(Launch::Lab(None), None);
        let (wall, floor) = ("#".repeat(width), " ".repeat(width - 4));
        drop_file(&mut game, format!("{wall}\n#S{floor}E#\n{wall}\n"));
        let notice = game.notice();
        assert!(
            notice.starts_with("Can't open") && notice.contains("512"),
            "{notice}"
        );
        assert_eq!(game.events("notice").len(), 1);
    }
}

#[test]
fn the_lab_opens_a_large_picture_of_a_maze_that_fits() {
    let mut drawing = Drawing::default();
    drawing.cell_size = Some(48);
    let mut png = Vec::new();
    formats::write(
        &route::maze("prim-30x30-1"),
        Format::Png,
        &drawing,
        &mut png,
    )
    .unwrap();
    let mut game = Driver::launch(Launch::Lab(None), None);
    drop_file(&mut game, png);
    assert!(game.notice().starts_with("Opened"), "{}", game.notice());
}

/// A pipe is a file that takes as long to read as the test likes.
#[test]
#[cfg(unix)]
fn the_game_goes_on_while_a_file_is_read_and_says_so() {
    let folder = tempfile::tempdir().unwrap();
    let pipe = folder.path().join("slow.txt");
    assert!(
        std::process::Command::new("mkfifo")
            .arg(&pipe)
            .status()
            .unwrap()
            .success()
    );
    let mut game = Driver::title();
    game.drop_file(pipe.clone());
    patiently(&mut game, |game| game.shows("Opening slow.txt…"));
    game.choose("Settings");
    assert!(game.screen() == "settings" && game.shows("Opening slow.txt…"));

    fs::write(pipe, BLOCKS).unwrap();
    patiently(&mut game, |game| game.screen() == "maze");
    assert!(!game.shows("Opening"));
}

#[test]
fn a_link_is_taken_out_of_its_sentence() {
    for (text, code) in [
        ("x.org/?maze=hunt-6x5-42.", "hunt-6x5-42"),
        (
            "Why not? (x.org/?trace=1&maze=prim-6x5-1%2Dfar), it's hard",
            "prim-6x5-1-far",
        ),
        ("x.org/?maze=eller-6x5-3#top try it", "eller-6x5-3"),
        ("wilson-6x5-4!", "wilson-6x5-4"),
    ] {
        let mut game = Driver::title();
        game.choose("Custom maze");
        game.choose("Code");
        game.type_text(text);
        game.key(KeyCode::Enter);
        game.choose("Play");
        assert_eq!(game.code(), code);
    }
}
