//! Nothing that is drawn in the Lab is lost.

use std::collections::BTreeMap;
use std::fs;

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy_ecs_tilemap::prelude::TilemapGridSize;
use clew::game::Launch;
use clew::rules::Direction::{Down, Right};

use crate::board::{tiles_of, walls_of};
use crate::driver::Driver;
use crate::lab::{adjust, lab, set};
use crate::route;
use crate::saves::data_with;

fn board(game: &mut Driver) -> [BTreeMap<(u32, u32), u32>; 2] {
    game.frames(8);
    // Compare draws the maze twice, and the first copy is enough.
    ["walls", "ground"].map(|layer| {
        let mut tiles = tiles_of(game, layer);
        if layer == "ground" {
            tiles.extend(
                crate::board::mud_cells(game)
                    .into_iter()
                    .map(|cell| (cell, 0)),
            );
        }
        tiles.retain(|&(x, y), _| x < 5 && y < 4);
        tiles
    })
}

/// On an empty field: a wall, a block and some mud, a stroke each.
fn draw(game: &mut Driver, row: usize) {
    set(game, &["Empty field"]);
    game.walk(&vec![Down; row]);
    for _ in 0..3 {
        game.walk(&[Right]);
        game.key(KeyCode::Enter);
        game.key(KeyCode::BracketRight);
    }
    game.mash([KeyCode::BracketLeft; 3]);
    game.frames(6);
    game.key(KeyCode::Escape);
}

fn open_file(game: &mut Driver, text: &str) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("maze.txt");
    fs::write(&path, text).unwrap();
    let before = game.events("notice").len();
    game.drop_file(path);
    game.until(|game| {
        std::thread::sleep(std::time::Duration::from_millis(2));
        game.events("notice").len() > before
    });
    game.frames(8);
}

#[test]
fn one_undo_brings_back_a_drawing_whatever_replaced_it() {
    let replacements: [fn(&mut Driver); 5] = [
        |game| {
            set(game, &["Greedy is fooled"]);
            set(game, &["Round the mud"]);
        },
        |game| {
            open_file(game, "#####\n#S E#\n#####\n");
            open_file(game, "######\n#S  E#\n######\n");
        },
        |game| {
            set(game, &["Empty field"]);
            game.key(KeyCode::KeyN);
        },
        |game| adjust(game, "Columns", &[Right; 3]),
        |game| set(game, &["Generator", "Show"]),
    ];
    for (index, replace) in replacements.into_iter().enumerate() {
        let mut game = lab("prim-5x4-1");
        draw(&mut game, 1);
        let drawing = board(&mut game);
        replace(&mut game);
        assert_ne!(board(&mut game), drawing, "{index}");
        let notices = game.events("notice");
        assert!(
            notices
                .iter()
                .any(|line| line["text"] == "Your drawing is kept. Undo brings it back.")
        );
        game.key(KeyCode::KeyZ);
        assert_eq!(board(&mut game), drawing, "{index}");
        // The same key goes on through its three strokes and the empty field.
        game.mash([KeyCode::KeyZ; 4]);
        let first = walls_of(&route::maze("prim-5x4-1"));
        assert!(
            board(&mut game)[0]
                .iter()
                .all(|(corner, arms)| first[corner] == *arms)
        );
    }
}

#[test]
fn every_drawing_is_there_after_a_restart() {
    let data = tempfile::tempdir().unwrap();
    let start = |code: Option<&str>| {
        let launch = Launch::Lab(code.map(|code| code.parse().unwrap()));
        Driver::launch(launch, Some(data.path()))
    };
    let mut game = start(Some("prim-5x4-1"));
    let [first, second] = [1, 2].map(|row| {
        draw(&mut game, row);
        board(&mut game)
    });
    assert_ne!(first, second);
    drop(game);

    let mut game = start(None);
    for drawing in [&second, &first, &second, &first] {
        assert_eq!(&board(&mut game), drawing);
        game.key(KeyCode::KeyZ);
    }
    drop(game);

    // A link shows its own maze, with the drawings behind it.
    drop(start(Some("wilson-9x9-2")));
    let mut game = start(None);
    for drawing in [second, first] {
        game.key(KeyCode::KeyZ);
        assert_eq!(board(&mut game), drawing);
    }
}

#[test]
fn a_damaged_drawing_costs_only_itself() {
    let corridor = r#"{"format": "clew-maze", "version": 1, "width": 4, "height": 1,
        "start": [0,0], "goals": [[3,0]], "walls": ["d557"]}"#;
    let lab = serde_json::json!({"shown": "{", "replaced": [7, "", corridor]});
    let data = data_with(&format!(r#"{{"version":1,"lab":{lab}}}"#));
    let mut game = Driver::launch(Launch::Lab(None), Some(data.path()));
    game.key(KeyCode::KeyZ);
    game.key(KeyCode::KeyE);
    assert_eq!(game.value_of("ROUTE"), "3");
}

#[test]
fn a_file_that_is_too_large_is_refused_and_not_called_opened() {
    let mut game = lab("prim-5x4-1");
    open_file(&mut game, &format!("S{}E\n", ".".repeat(600)));
    assert_eq!(game.events("notice").len(), 1);
    assert!(!game.notice().starts_with("Opened") && game.notice().contains("512"));
}

#[test]
fn erasing_mud_leaves_blocks() {
    let mut game = lab("prim-5x4-1");
    draw(&mut game, 1);
    game.key(KeyCode::KeyE);
    game.mash([KeyCode::BracketRight; 2]);
    let [_, mut ground] = board(&mut game);
    let corner = game.named::<Transform>("ground");
    let side = game.named::<TilemapGridSize>("ground").x * corner.scale.x;
    let middle =
        |x: f32| corner.translation.xy() * Vec2::new(1.0, -1.0) + Vec2::new(x + 0.5, 1.5) * side;
    game.touch(1, TouchPhase::Started, middle(3.0));
    game.touch(1, TouchPhase::Moved, middle(0.0));
    game.frames(2);
    game.touch(1, TouchPhase::Ended, middle(0.0));
    assert!(ground.remove(&(3, 1)).is_some() && ground.contains_key(&(2, 1)));
    assert_eq!(board(&mut game)[1], ground);
}

#[test]
fn export_takes_the_maze_that_is_shown() {
    let mut game = lab("prim-5x4-1");
    draw(&mut game, 1);
    let mut offers_worksheet = |rows: &[&str]| {
        set(&mut game, rows);
        game.key(KeyCode::Enter);
        game.choose("Export");
        let is_offered = game.shows("Print more like this");
        game.mash([KeyCode::Escape; 2]);
        game.frames(16);
        is_offered
    };
    // Only a maze with a code makes a worksheet.
    assert!(!offers_worksheet(&[]) && offers_worksheet(&["Show"]));
}
