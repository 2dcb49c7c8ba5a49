//! The Print page and its preview.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::driver::Driver;
use crate::files::patiently;

fn open() -> Driver {
    let mut game = Driver::title();
    game.choose("Print mazes");
    game
}

/// The size and the pixels of the page that is shown.
fn preview(game: &mut Driver) -> Option<(UVec2, Vec<u8>)> {
    let shown = game.named::<ImageNode>("page preview").image;
    let is_visible = game.named::<Visibility>("page preview") != Visibility::Hidden;
    let image = game.app.world().resource::<Assets<Image>>().get(&shown)?;
    is_visible.then(|| (image.size(), image.data.clone().unwrap()))
}

/// Waits for a page other than the one that was shown before `act`.
#[track_caller]
fn redrawn(game: &mut Driver, act: impl FnOnce(&mut Driver)) -> (UVec2, Vec<u8>) {
    patiently(game, |game| preview(game).is_some());
    let before = preview(game);
    act(game);
    patiently(game, |game| {
        preview(game).is_some_and(|now| Some(now) != before)
    });
    preview(game).unwrap()
}

fn enter(game: &mut Driver, field: &str, text: &str) {
    game.choose(field);
    game.type_text(text);
    game.key(KeyCode::Enter);
}

#[test]
fn every_choice_changes_the_preview() {
    let mut game = open();
    for row in [
        "Difficulty",
        "Kinds",
        "Style",
        "To a page",
        "Shuffle",
        "Paper",
        "Margin",
        "Gutter",
        "Name and date",
        "Page numbers",
        "Title page",
    ] {
        redrawn(&mut game, |game| game.choose(row));
    }
    // The title, its back, two pages of mazes, one of keys, and the back of that.
    assert_eq!(game.value_of("Preview"), "Page 1 of 6");
    let (_, blank) = redrawn(&mut game, |game| game.choose("Preview"));
    assert!(blank.iter().all(|&level| level == u8::MAX));
}

#[test]
fn typed_paper_title_and_site_are_checked_and_shown() {
    let mut game = open();
    let (size, _) = redrawn(&mut game, |game| enter(game, "Other paper", "10x5in"));
    assert!(size.x.abs_diff(2 * size.y) <= 2, "{size}");
    redrawn(&mut game, |game| enter(game, "Title", "Año 3 (r)"));
    redrawn(&mut game, |game| {
        enter(game, "QR codes", "https://example.org/")
    });
    assert_eq!(
        ["Paper", "Title", "QR codes"].map(|row| game.value_of(row)),
        ["10x5in", "Año 3 (r)", "On"]
    );
    enter(&mut game, "Other paper", "6x9");
    assert!(
        game.screen() == "entry"
            && game
                .texts()
                .iter()
                .any(|text| text.0.contains("with its unit"))
    );
}

#[test]
fn a_sheet_that_cannot_be_printed_says_why_in_place_of_the_preview() {
    let mut game = open();
    enter(&mut game, "Other paper", "50x50mm");
    patiently(&mut game, |game| {
        game.texts()
            .iter()
            .any(|text| text.0.contains("too little room"))
    });
    assert!(preview(&mut game).is_none());
    game.choose("Paper");
    patiently(&mut game, |game| preview(game).is_some());
}

#[test]
fn a_dropped_typeface_sets_the_title_and_another_file_is_refused() {
    let mut game = open();
    redrawn(&mut game, |game| enter(game, "Title", "Mazes"));
    let file = |name: &str| PathBuf::from(env!("CARGO_MANIFEST_DIR")).join(name);
    redrawn(&mut game, |game| {
        game.drop_file(file("assets/fonts/NotoSans-Regular.ttf"))
    });
    assert_eq!(game.value_of("Typeface"), "NotoSans-Regular.ttf");
    game.drop_file(file("README.md"));
    patiently(&mut game, |game| !game.events("notice").is_empty());
    assert!(
        game.notice()
            .starts_with("Can't open README.md. It is not a typeface")
    );
    redrawn(&mut game, |game| game.choose("Typeface"));
    assert_eq!(game.value_of("Typeface"), "Noto Sans");
}

#[test]
fn export_leads_to_more_mazes_like_its_own_and_back() {
    let mut game = Driver::maze("prim-9x7-3-hex");
    game.key(KeyCode::Escape);
    game.choose("Export");
    game.choose("Print more like this");
    assert_eq!(
        ["Difficulty", "Kinds"].map(|row| game.value_of(row)),
        ["Same size", "Same kind"]
    );
    redrawn(&mut game, |game| game.key(KeyCode::ArrowLeft));
    assert_eq!(game.value_of("Difficulty"), "Next seeds");
    game.key(KeyCode::Escape);
    game.key(KeyCode::Escape);
    assert_eq!(game.screen(), "paused");
}
