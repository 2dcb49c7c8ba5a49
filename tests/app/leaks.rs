//! A round leaves nothing behind. `benches/rounds.rs` adds sound, memory and a thousand rounds.

use bevy::prelude::*;
use bevy_ecs_tilemap::prelude::TilePos;
use clew::rules::Direction;

use crate::driver::{Driver, OneDevice};

fn play_every_mode(game: &mut Driver) {
    for label in ["Journey", "33"] {
        game.choose(label);
    }
    game.key(KeyCode::KeyH);
    game.walk(&game.best_way());
    game.choose("Replay");
    game.key(KeyCode::Escape);
    game.choose("Lab");
    game.key(KeyCode::BracketRight);
    OneDevice::Keyboard.leave(game);

    for label in ["Snake", "Start"] {
        game.choose(label);
    }
    game.key(KeyCode::KeyF);
    game.until(|game| game.events("ate").len() > 2);
    game.walk(&[Direction::Up, Direction::Left]);
    game.until(|game| game.screen() == "results");
    game.key(KeyCode::Escape);

    game.choose("Play");
    game.key(KeyCode::KeyF);
    game.until(|game| game.screen() == "results");
    game.key(KeyCode::Escape);
    game.seconds(5.0);
    game.take_trace();
}

/// Entities and images. The pool keeps its tiles, of which there are 1,024 a map at most.
fn census(game: &mut Driver) -> (usize, usize) {
    let world = game.app.world_mut();
    let mut entities = world.query_filtered::<Entity, Without<TilePos>>();
    let images = world.resource::<Assets<Image>>().len();
    (entities.iter(world).count(), images)
}

#[test]
fn the_title_has_as_many_entities_and_images_after_more_rounds() {
    let mut game = Driver::title();
    play_every_mode(&mut game);
    let before = census(&mut game);
    for _ in 0..3 {
        play_every_mode(&mut game);
        assert_eq!(census(&mut game), before);
    }
}

#[test]
fn small_type_is_drawn_in_small_atlases() {
    let mut game = Driver::maze("prim-9x7-1");
    game.key(KeyCode::Escape);
    let atlases = game.app.world().resource::<bevy::text::FontAtlasSet>();
    assert!(!atlases.is_empty());
    for (key, atlases) in atlases.iter() {
        let sides: Vec<_> = atlases.iter().map(|it| it.texture_atlas.size.x).collect();
        let size = f32::from_bits(key.font_size_bits);
        assert_eq!(sides, [((size * 10.0) as u32).min(512)], "at {size} px");
    }
}
