//! Settings, and rebinding.

use bevy::prelude::*;
use clew::rules::Direction::{Left, Right};

use crate::driver::Driver;
use crate::route::long_first_corridor;

/// A maze, paused on its settings page.
fn settings() -> Driver {
    let mut game = Driver::maze(&long_first_corridor().0);
    game.key(KeyCode::Escape);
    game.choose("Settings");
    game
}

fn resume(game: &mut Driver) {
    while game.screen() != "maze" {
        game.key(KeyCode::Escape);
    }
}

#[test]
fn the_world_the_contrast_and_the_lamb_change_the_picture() {
    let mut game = settings();
    let look = |game: &mut Driver| {
        (
            game.app.world().resource::<ClearColor>().0,
            game.named::<Sprite>("lamb").image.id(),
        )
    };
    let mut seen = vec![look(&mut game)];
    game.choose("Land");
    for row in ["Lamb", "Land", "High contrast"] {
        game.choose(row);
        assert!(!seen.contains(&look(&mut game)), "{row}");
        seen.push(look(&mut game));
    }
}

#[test]
fn volumes_stop_at_their_ends() {
    let mut game = settings();
    game.select("Music");
    game.walk(&[Right; 9]);
    game.select("Effects");
    game.walk(&[Left; 12]);
    assert_eq!(
        [game.value_of("Music"), game.value_of("Effects")],
        ["100%", "0%"]
    );
}

#[test]
fn always_run_makes_a_tap_a_run() {
    let mut game = settings();
    game.choose("Always run");
    resume(&mut game);
    game.walk(&game.way_home()[..1]);
    assert_eq!(game.at(), long_first_corridor().1);
}

#[test]
fn with_reduced_motion_the_lamb_does_not_glide() {
    let mut game = settings();
    game.choose("Reduced motion");
    resume(&mut game);
    game.walk(&game.way_home()[..9]);
    let at = game.lamb();
    game.seconds(1.0);
    assert_eq!(game.lamb(), at);
}

#[test]
fn a_key_that_is_in_use_is_swapped_and_reset_brings_both_back() {
    let mut game = settings();
    game.choose("Controls");
    game.choose("Hint");
    game.key(KeyCode::KeyR);
    assert_eq!(game.value_of("Restart"), "H");
    resume(&mut game);
    game.key(KeyCode::KeyR);
    assert_eq!(
        (game.events("hint").len(), game.events("round").len()),
        (1, 1)
    );

    game.key(KeyCode::Escape);
    for button in ["Settings", "Controls", "Reset all"] {
        game.choose(button);
    }
    resume(&mut game);
    game.key(KeyCode::KeyR);
    assert_eq!(game.events("round").len(), 2);
}

#[test]
fn a_pad_button_is_rebound_from_the_pad() {
    let mut game = settings();
    game.plug(true);
    game.choose_by_pad("Controls");
    game.choose_by_pad("Hint");
    game.button(GamepadButton::Select);
    resume(&mut game);
    game.button(GamepadButton::North);
    assert!(game.events("hint").is_empty());
    game.button(GamepadButton::Select);
    assert_eq!(game.events("hint").len(), 1);
}

#[test]
fn the_keys_that_work_the_menus_cannot_be_bound() {
    let mut game = settings();
    game.choose("Controls");
    game.choose("Mute");
    game.key(KeyCode::ArrowUp);
    assert!(game.notice().contains("keep their jobs"));
    assert_eq!(game.value_of("Mute"), "M");
}
