//! A save that is brought from another device, and the About page.

use std::path::Path;

use bevy::prelude::*;
use clew::game::Launch;

use crate::driver::Driver;
use crate::ghosts::save_in;
use crate::journey::level;
use crate::lab::set;

/// Drops a file on the Saved data page, and returns what the game says.
fn import(game: &mut Driver, file: &Path) -> String {
    if game.screen() != "saved_data" {
        game.choose("Settings");
        game.choose("Saved data");
    }
    let notices = game.events("notice").len();
    game.drop_file(file.into());
    game.until(|game| game.events("notice").len() > notices);
    game.notice()
}

/// Wins a level, draws in the Lab, and leaves a maze unfinished.
fn play_in(data: &Path, code: &str, walls: usize) {
    let mut game = level(1, Some(data));
    game.walk(&game.best_way());
    game.until(|game| game.screen() == "results");
    drop(game);
    let mut game = Driver::launch(Launch::Lab(None), Some(data));
    set(&mut game, &["Empty field"]);
    game.mash(vec![KeyCode::Enter; walls]);
    game.frames(8);
    drop(game);
    let mut game = Driver::launch(Launch::Maze(code.parse().unwrap()), Some(data));
    game.until(|game| game.screen() == "maze");
    game.walk(&game.best_way()[..3]);
}

#[test]
fn an_import_adds_to_what_is_here_and_a_second_adds_nothing() {
    let [there, here] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    play_in(there.path(), "prim-9x7-1", 3);
    play_in(here.path(), "prim-9x7-2", 1);
    let saves = [(); 2].map(|()| {
        let mut game = Driver::launch(Launch::Title, Some(here.path()));
        assert_eq!(
            import(&mut game, &there.path().join("clew/save.json")),
            "The save is imported."
        );
        drop(game);
        save_in(here.path())
    });
    assert_eq!(saves[0], saves[1]);
    assert_eq!(
        saves[0]["lab"]["replaced"][0],
        save_in(there.path())["lab"]["shown"]
    );
    let mut game = Driver::launch(Launch::Title, Some(here.path()));
    game.choose("Unfinished");
    assert!(game.shows("prim-9x7-1") && game.shows("prim-9x7-2"));
}

#[test]
fn a_new_device_gets_the_stars_and_the_drawing_at_once() {
    let there = tempfile::tempdir().unwrap();
    play_in(there.path(), "prim-9x7-1", 3);
    let mut game = Driver::title();
    import(&mut game, &there.path().join("clew/save.json"));
    for label in ["Done", "Done", "Records"] {
        game.choose(label);
    }
    assert!(game.shows("1 of 72"));
    for label in ["Done", "Back", "Lab"] {
        game.choose(label);
    }
    game.key(KeyCode::KeyE);
    assert!(game.shows("No route exists."));
}

#[test]
fn the_first_releases_save_is_imported_and_other_files_are_refused() {
    let (fixtures, folder) = (
        Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures"),
        tempfile::tempdir().unwrap(),
    );
    let whole = std::fs::read_to_string(fixtures.join("save-1.json")).unwrap();
    let mut game = Driver::title();
    for (text, expected) in [
        (whole[..whole.len() / 2].into(), "not a save"),
        (
            std::fs::read_to_string(fixtures.join("maze-1.json")).unwrap(),
            "not a save",
        ),
        (r#"{"version": 2, "settings": {}}"#.into(), "a newer Clew"),
        (
            format!("\u{feff}{}", whole.replace('\n', "\r\n")),
            "is imported",
        ),
    ] {
        std::fs::write(folder.path().join("save.json"), text).unwrap();
        assert!(import(&mut game, &folder.path().join("save.json")).contains(expected));
    }
}

#[test]
fn about_has_the_version_the_credits_and_the_licences() {
    let mut game = Driver::title();
    game.choose("Settings");
    game.choose("About");
    for words in [
        env!("CARGO_PKG_VERSION"),
        "Robert Abbott",
        "Open Font License",
    ] {
        assert!(game.shows(words), "{words}");
    }
}
