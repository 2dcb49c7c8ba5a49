//! The map, the ends of chapters, the wardrobe, the records and the calendar.

use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use clew::game::Launch;
use serde_json::{Value, json};

use crate::driver::{Driver, OneDevice};
use crate::journey::{level, win};
use crate::saves::data_with;

/// A save in which this many levels have three stars.
fn won(levels: usize) -> tempfile::TempDir {
    let wins = (1..=levels).map(|number| (number.to_string(), json!({"stars": 3, "millis": 9000})));
    data_with(&json!({"version": 1, "journey": wins.collect::<Value>()}).to_string())
}

fn finish_by_autopilot(game: &mut Driver) {
    game.mash([KeyCode::KeyF]);
    game.mash([KeyCode::BracketRight; 6]);
    game.until(|game| game.screen() == "results");
}

#[test]
fn the_map_opens_at_the_next_level_and_scrolls_by_every_device() {
    for (size, along) in [
        (Vec2::new(1280.0, 720.0), Vec2::X),
        (Vec2::new(390.0, 844.0), Vec2::Y),
    ] {
        let data = won(43);
        let mut game = Driver::launch(Launch::Title, Some(data.path()));
        game.resize(size.x, size.y);
        game.choose("Journey");
        game.wait(1.1);
        let off_centre = |game: &mut Driver, label| (game.place_of(label) - size / 2.0).dot(along);
        assert!(game.focused() == "44" && off_centre(&mut game, "44").abs() < 9.0);
        let lamb = game.named::<UiGlobalTransform>("map lamb").translation;
        assert!(
            lamb.distance(game.place_of("44")) < 70.0 && game.shows("Level 44: Skaters' Corner")
        );

        let corner = Vec2::splat(30.0);
        game.touch(0, TouchPhase::Started, corner);
        game.frames(2);
        game.touch(0, TouchPhase::Moved, corner + along * 200.0);
        game.touch(0, TouchPhase::Ended, corner + along * 200.0);
        game.frames(6);
        assert!((off_centre(&mut game, "44") - 200.0).abs() < 9.0);

        game.move_mouse(corner);
        game.window_event(MouseWheel {
            unit: MouseScrollUnit::Line,
            x: 0.0,
            y: -3.0,
            window: Entity::PLACEHOLDER,
            phase: TouchPhase::Moved,
        });
        game.frames(4);
        assert!(off_centre(&mut game, "44") < 0.0);

        // Across the map, an arrow goes by chapters.
        game.key(if along == Vec2::X {
            KeyCode::ArrowDown
        } else {
            KeyCode::ArrowRight
        });
        assert!(game.focused() == "49" && off_centre(&mut game, "49").abs() < 9.0);
    }
}

#[test]
fn only_the_best_route_with_no_help_is_marked_as_perfect() {
    for (detour, is_helped, marks) in [(0, false, 1), (1, false, 0), (0, true, 0)] {
        let mut game = level(1, None);
        let first = game.best_way()[0];
        game.mash(is_helped.then_some(KeyCode::KeyH));
        game.walk(&[first, first.opposite()].repeat(detour));
        win(&mut game);
        game.choose("Menu");
        let world = game.app.world_mut();
        assert_eq!(
            world
                .query::<&Name>()
                .iter(world)
                .filter(|name| name.as_str() == "perfect")
                .count(),
            marks
        );
    }
}

#[test]
fn a_chapter_ends_with_its_page_and_leads_to_the_next() {
    let data = won(7);
    let mut game = level(8, Some(data.path()));
    win(&mut game);
    game.choose("Onward");
    assert!(
        game.screen() == "chapter_end" && game.shows("Chapter 1 is done") && game.shows("24 of 24")
    );
    let (faded, fades) = std::sync::mpsc::channel();
    game.app
        .add_observer(move |new: On<Add, Name>, names: Query<&Name>| {
            if names.get(new.entity).unwrap().as_str() == "fade" {
                faded.send(()).unwrap();
            }
        });
    game.choose("Next chapter");
    assert!(game.shows("Level 9: Elevenses"));
    assert_eq!(fades.try_iter().count(), 1, "the new land fades in");
}

#[test]
fn the_journey_has_an_ending_that_can_be_seen_again() {
    let data = won(71);
    let mut game = level(72, Some(data.path()));
    finish_by_autopilot(&mut game);
    game.choose("Onward");
    assert!(game.shows("Home at last") && game.shows("Thank you for playing"));
    game.choose("Map");
    assert_eq!(game.focused(), "Journey's end");
    game.key(KeyCode::Enter);
    assert_eq!(game.screen(), "chapter_end");
    game.choose("Map");
    assert_eq!(game.screen(), "journey");
}

#[test]
fn stars_earn_things_to_wear_which_are_kept() {
    let data = tempfile::tempdir().unwrap();
    let saved = |name: &str| {
        let text = std::fs::read_to_string(data.path().join("clew/save.json")).unwrap();
        serde_json::from_str::<Value>(&text).unwrap()["settings"][name].clone()
    };
    let mut game = Driver::launch(Launch::Title, Some(data.path()));
    for label in ["Wardrobe", "Soot", "9"] {
        game.click(label);
    }
    assert!(
        game.notice()
            .starts_with("That takes 9 stars, and you have 0.")
            && !game.shows("Bow")
    );
    OneDevice::Keyboard.leave(&mut game);
    for label in ["Journey", "1"] {
        game.choose(label);
    }
    win(&mut game);
    assert!(game.shows("New in the wardrobe: Bow"));
    game.choose("Retry");
    win(&mut game);
    assert!(!game.shows("wardrobe"));
    OneDevice::Keyboard.leave(&mut game);
    for label in ["Wardrobe", "Bow"] {
        game.choose(label);
    }
    drop(game);
    assert_eq!(
        ["lamb", "accessory"].map(saved),
        [json!("soot"), json!("bow")]
    );
}

#[test]
fn the_records_add_up() {
    let data = data_with(
        r#"{"version":1,
    "journey":{"1":{"stars":3,"perfect":true},"2":{"stars":0},"9":{"stars":2}},
    "daily":{"2027-01-31":{"stars":1},"2027-02-01":{"stars":2},"2027-02-02":{"stars":3,"late":true},"2027-02-03":{"stars":1}},
    "snake_best":{"player":{"20x10":7,"10x20":9,"20x10 cross":4},"autopilot":{"20x10":199}}}"#,
    );
    let mut game = Driver::launch(Launch::Title, Some(data.path()));
    game.choose("Records");
    for (name, value) in [
        ("Hedges", "3 of 24"),
        ("Biscuits", "2 of 24"),
        ("Stars in all", "12"),
        ("Levels won", "2 of 72"),
        ("Perfect routes", "1 of 72"),
        ("Daily mazes won", "4"),
        ("Longest streak", "2"),
        ("Open, 20 x 10", "9 · autopilot 199"),
        ("Cross, 20 x 10", "4"),
    ] {
        assert_eq!(game.value_of(name), value, "{name}");
    }
}

#[test]
fn the_focus_does_not_come_back_to_a_day_that_this_month_lacks() {
    let mut game = Driver::title();
    game.choose("Daily");
    game.select("Month");
    game.key(KeyCode::ArrowLeft);
    game.click("28");
    game.key(KeyCode::Escape);
    game.choose("Daily");
    assert_eq!(game.value_of("Month"), "Mar 2027");
    assert_eq!(game.focused(), "1");
}

#[test]
fn a_past_day_is_played_from_the_calendar_and_is_not_for_the_streak() {
    let mut game = Driver::title();
    game.choose("Daily");
    game.select("Month");
    game.key(KeyCode::ArrowRight);
    assert_eq!(
        game.value_of("Month"),
        "Mar 2027",
        "it went into the future"
    );
    game.key(KeyCode::ArrowLeft);
    for label in ["28", "Copy result"] {
        game.click(label);
    }
    assert_eq!(game.notice(), "That day has no result yet.");
    game.click("Daily maze");
    assert!(game.shows("Daily maze, 2027-02-28"));
    win(&mut game);
    assert!(game.shows("does not count for the streak"));
    game.choose("Menu");
    assert!(game.shows("28 February") && game.value_of("Daily maze") == "3 stars");
    let notices = game.events("notice").len();
    game.choose("Copy result");
    assert_eq!(game.events("notice").len(), notices);
    OneDevice::Keyboard.leave(&mut game);
    assert_eq!(game.value_of("Daily"), "New today");

    game.choose("Daily maze");
    win(&mut game);
    OneDevice::Keyboard.leave(&mut game);
    assert_eq!(game.value_of("Daily ×1"), "Done today");
}

#[test]
fn snake_has_named_speeds_and_fields_with_hedges() {
    let mut game = Driver::title();
    for label in ["Snake", "Speed", "Field"] {
        game.choose(label);
    }
    assert_eq!(
        ["Speed", "Field"].map(|row| game.value_of(row)),
        ["Canter", "Pillars"]
    );
    game.choose("Start");
    assert!(game.value_of("SPEED") == "Canter" && game.tiles("ground") > 0);
    game.mash([KeyCode::KeyF, KeyCode::BracketRight, KeyCode::BracketRight]);
    game.until(|game| game.events("ate").len() > 9);
    let hedges = crate::board::tiles_of(&mut game, "ground");
    assert!(
        game.moves()
            .iter()
            .all(|cell| !hedges.contains_key(&(cell.x, cell.y)))
    );
}
