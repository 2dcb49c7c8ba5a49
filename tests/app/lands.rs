//! The lands: which one is shown, where its scenery stands, and when it comes to rest.

use std::collections::BTreeSet;

use bevy::prelude::*;
use clew::game::Launch;

use crate::driver::Driver;
use crate::journey::level;
use crate::saves::data_with;

fn ground(game: &Driver) -> [u8; 4] {
    game.app
        .world()
        .resource::<ClearColor>()
        .0
        .to_srgba()
        .to_u8_array()
}

/// The places of the props that are shown, without their drawings' empty sides.
fn props(game: &mut Driver) -> Vec<Rect> {
    let world = game.app.world_mut();
    let mut all = world.query::<(&Name, &Sprite, &Transform, &Visibility)>();
    let shown = all
        .iter(world)
        .filter(|it| it.0.as_str() == "prop" && it.3 != Visibility::Hidden);
    let place = |(_, sprite, transform, _): (_, &Sprite, &Transform, _)| {
        let side = world
            .resource::<Assets<Image>>()
            .get(&sprite.image)
            .unwrap()
            .size_f32();
        let foot = transform.translation.xy() * Vec2::new(1.0, -1.0);
        Rect::from_center_size(foot - Vec2::Y * 0.4 * side.y, side * Vec2::new(0.8, 0.9))
    };
    shown.map(place).collect()
}

/// Whether any sprite changes within a second.
fn is_moving(game: &mut Driver) -> bool {
    let mut sprites = game.app.world_mut().query::<(&Transform, &Sprite)>();
    let mut snapshot = |game: &Driver| -> Vec<_> {
        sprites
            .iter(game.app.world())
            .map(|it| (*it.0, it.1.image.id()))
            .collect()
    };
    let before = snapshot(game);
    (0..10).any(|_| {
        game.wait(0.1);
        snapshot(game) != before
    })
}

#[test]
fn each_chapter_has_a_land_of_its_own_with_scenery() {
    let grounds: BTreeSet<_> = (0..9)
        .map(|chapter| {
            let mut game = level(8 * chapter + 1, None);
            game.wait(0.5);
            assert!(props(&mut game).len() > 5, "chapter {chapter}");
            ground(&game)
        })
        .collect();
    assert_eq!(grounds.len(), 9);
}

#[test]
fn quick_mazes_wander_through_the_lands_until_one_is_chosen() {
    for (settings, varies) in [
        ("{}", true),
        (r#"{"maze_land":"farm"}"#, false),
        (r#"{"maze_world":"underground"}"#, false),
    ] {
        let data = data_with(&format!(r#"{{"version":1,"settings":{settings}}}"#));
        let mut game = Driver::launch(Launch::Title, Some(data.path()));
        let mut grounds = BTreeSet::from([ground(&game)]);
        game.choose("Play");
        for _ in 0..6 {
            game.key(KeyCode::KeyN);
            grounds.insert(ground(&game));
        }
        assert_eq!(grounds.len() > 1, varies, "{settings}");
    }
}

#[test]
fn scenery_lies_under_no_word_no_button_and_not_the_board() {
    for (width, height) in [
        (1280.0, 720.0),
        (390.0, 844.0),
        (844.0, 390.0),
        (2560.0, 1440.0),
    ] {
        for path in [
            &[][..],
            &["Settings"],
            &["Custom maze"],
            &["Journey", "1"],
            &["Snake", "Start"],
        ] {
            let mut game = Driver::title();
            game.resize(width, height);
            for label in path {
                game.choose(label);
            }
            game.wait(1.2);
            let mut taken: Vec<_> = game
                .front_texts()
                .iter()
                .map(|text| text.place.intersect(text.clip))
                .collect();
            taken.extend(game.board_place());
            for prop in props(&mut game) {
                let over = taken.iter().find(|place| !place.intersect(prop).is_empty());
                assert_eq!(over, None, "{path:?} at {width}x{height}: {prop:?}");
            }
        }
    }
}

#[test]
fn the_seed_places_the_scenery() {
    let [one, again, other] = ["prim-9x9-1", "prim-9x9-1", "prim-9x9-2"].map(|code| {
        let mut game = Driver::maze(code);
        game.wait(0.3);
        props(&mut game)
    });
    assert!(one == again && one != other);
}

#[test]
fn left_alone_nothing_moves_until_the_next_press() {
    for mut game in [
        Driver::title(),
        Driver::maze("wilson-9x7-3-loops40-biscuits3"),
    ] {
        game.key(KeyCode::KeyH);
        game.wait(2.0);
        assert!(is_moving(&mut game));
        game.wait(8.0);
        assert!(!is_moving(&mut game));
        game.key(KeyCode::KeyM);
        assert!(is_moving(&mut game));
    }
}

#[test]
fn high_contrast_has_no_scenery_and_reduced_motion_no_wind() {
    let open = |setting| {
        let data = data_with(&format!(
            r#"{{"version":1,"settings":{{"{setting}":true}}}}"#
        ));
        let mut game = Driver::launch(
            Launch::Maze("prim-9x9-1".parse().unwrap()),
            Some(data.path()),
        );
        game.wait(1.0);
        game
    };
    assert!(props(&mut open("high_contrast")).is_empty());
    let mut still = open("reduced_motion");
    assert!(!props(&mut still).is_empty() && !is_moving(&mut still));
}
