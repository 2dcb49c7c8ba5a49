//! A click or a tap does what it looked like doing: nothing moves under it or hides its target.

use bevy::input::ButtonState;
use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::ui_widgets::{Button, Checkbox, Scrollbar, Slider};
use clew::game::Launch;

use crate::driver::{Driver, OneDevice};

const PHONE_ON_ITS_SIDE: Vec2 = Vec2::new(844.0, 390.0);

fn open(labels: &[&str], window: Vec2) -> Driver {
    let mut game = Driver::title();
    game.resize(window.x, window.y);
    for label in labels {
        OneDevice::Touch.choose(&mut game, label);
    }
    game.wait(1.1);
    game
}

fn row_of(game: &mut Driver, name: &str) -> Rect {
    let place = game.place_of(name);
    let mut rows = game.buttons().into_iter().map(|button| button.1);
    rows.find(|row| row.contains(place)).unwrap()
}

fn forward_arrow(game: &mut Driver, name: &str) -> Vec2 {
    let row = row_of(game, name);
    Vec2::new(row.max.x - 22.0, row.center().y)
}

fn places(game: &mut Driver) -> Vec<Rect> {
    game.buttons().into_iter().map(|button| button.1).collect()
}

#[test]
fn three_taps_on_one_arrow_change_one_row_three_times() {
    for (page, name, value) in [
        ("Settings", "Land", "Castle"),
        ("Custom maze", "Generator", "Wilson"),
    ] {
        let mut game = open(&[page], PHONE_ON_ITS_SIDE);
        let (arrow, before) = (forward_arrow(&mut game, name), places(&mut game));
        for _ in 0..3 {
            game.tap_at(arrow);
            assert_eq!(places(&mut game), before, "{page}");
        }
        assert_eq!(game.value_of(name), value);
    }
}

#[test]
fn typed_text_stays_in_view_and_the_keys_keep_their_places() {
    for window in [PHONE_ON_ITS_SIDE, Vec2::new(360.0, 640.0)] {
        let mut game = open(&["Custom maze", "Code", "z", "Done"], window);
        assert!(game.shows("ALGORITHM"));
        OneDevice::Touch.choose(&mut game, "z");
        let (key, before) = (game.place_of("z"), places(&mut game));
        for _ in 0..70 {
            game.tap_at(key);
        }
        assert_eq!(places(&mut game), before);
        let mut texts = game.front_texts().into_iter();
        let typed = texts.find(|text| text.words.ends_with('|')).unwrap();
        assert_eq!(typed.words.len(), 73);
        let last_line = Vec2::new(typed.place.center().x, typed.place.max.y - 10.0);
        assert!(typed.clip.contains(last_line) && !typed.scrolls);
    }
}

#[test]
fn exports_card_keeps_its_size_through_every_format() {
    let mut game = open(&["Custom maze", "Export"], Vec2::new(1280.0, 720.0));
    let fixed = |game: &mut Driver| ["Format", "Save"].map(|label| game.place_of(label));
    let (arrow, before) = (forward_arrow(&mut game, "Format"), fixed(&mut game));
    let mut formats = vec![game.value_of("Format")];
    while formats.len() < 2 || formats.first() != formats.last() {
        game.click_at(arrow);
        assert_eq!(fixed(&mut game), before);
        formats.push(game.value_of("Format"));
    }
    assert!(formats.len() > 6, "{formats:?}");
}

#[test]
fn a_double_tap_on_take_over_stays_in_snake() {
    for window in [Vec2::new(390.0, 844.0), PHONE_ON_ITS_SIDE] {
        let mut game = open(&["Snake", "Underground", "Start"], window);
        let place = game.place_of("Take over");
        game.tap_at(place);
        assert!(game.place_of("Autopilot").distance(place) < 1.0);
        game.tap_at(place);
        assert!(game.screen() == "snake" && game.last("autopilot")["on"] == true);
    }
}

#[test]
fn the_second_click_on_resume_does_not_reach_the_board() {
    // Everywhere on this board a click would walk the lamb.
    let mut game = Driver::maze("division-9x9-1-loops100");
    for pause in [0.06, 0.2, 0.4] {
        game.key(KeyCode::Escape);
        game.wait(1.1);
        let place = game.place_of("Resume");
        for wait in [pause, 1.0] {
            game.move_mouse(place);
            game.mouse_button(ButtonState::Pressed);
            game.mouse_button(ButtonState::Released);
            game.seconds(wait);
        }
        assert!(game.screen() == "maze" && game.moves().is_empty());
        if pause > 0.3 {
            game.click_at(place);
        }
    }
    assert!(!game.moves().is_empty(), "a later click counts");
}

#[test]
fn the_second_tap_on_next_level_does_not_reach_the_board() {
    let mut game = open(&["Journey", "1"], Vec2::new(390.0, 844.0));
    game.walk(&game.best_way());
    game.wait(2.0);
    let (place, moves) = (game.place_of("Next level"), game.moves().len());
    game.tap_at(place);
    game.tap_at(place);
    game.wait(1.0);
    assert_eq!((game.screen(), game.moves().len()), ("maze".into(), moves));
    game.tap_at(place);
    assert!(game.moves().len() > moves, "a later tap counts");
}

#[test]
fn the_title_fits_a_phone_or_shows_a_scroll_bar() {
    for height in (360..900).step_by(38) {
        let mut game = open(&[], Vec2::new(390.0, height as f32));
        let texts = game.front_texts();
        let is_cut = texts
            .iter()
            .any(|text| text.ground.max.y > text.clip.max.y && text.is_on_button);
        let world = game.app.world_mut();
        let mut bars = world.query_filtered::<&InheritedVisibility, With<Scrollbar>>();
        let has_bar = bars.single(world).unwrap().get();
        assert!(has_bar || !is_cut, "390x{height}");
        assert!(height < 640 || !has_bar, "390x{height}");
    }
}

#[test]
fn a_held_arrow_repeats_and_a_slow_tap_steps_once() {
    let mut game = open(&["Custom maze"], Vec2::new(1280.0, 720.0));
    let arrow = forward_arrow(&mut game, "Columns");
    let mut hold = |seconds| {
        game.touch(0, TouchPhase::Started, arrow);
        game.seconds(seconds);
        game.touch(0, TouchPhase::Ended, arrow);
        game.seconds(1.0);
        game.value_of("Columns").parse::<u32>().unwrap()
    };
    assert_eq!(hold(0.3), 21);
    assert_eq!(hold(1.0), 21 + 8);
}

#[test]
fn a_drag_or_the_wheel_scrolls_a_card_and_presses_nothing() {
    let mut game = open(&["Settings"], PHONE_ON_ITS_SIDE);
    let from = game.place_of("Land");
    game.touch(0, TouchPhase::Started, from);
    for step in 1..=6 {
        game.frames(2);
        game.touch(0, TouchPhase::Moved, from - Vec2::Y * 10.0 * step as f32);
    }
    game.frames(2);
    game.touch(0, TouchPhase::Ended, from - Vec2::Y * 60.0);
    game.frames(8);
    assert_eq!(game.place_of("Land"), from - Vec2::Y * 60.0);
    assert_eq!(game.value_of("Land"), "Any");

    game.move_mouse(Vec2::splat(20.0));
    game.window_event(MouseWheel {
        unit: MouseScrollUnit::Line,
        x: 0.0,
        y: 3.0,
        window: Entity::PLACEHOLDER,
        phase: TouchPhase::Moved,
    });
    game.frames(4);
    assert_eq!(game.place_of("Land"), from);
}

#[test]
fn a_switch_flips_by_each_device() {
    for device in OneDevice::ALL {
        let mut game = open(&["Settings"], Vec2::new(1280.0, 720.0));
        game.plug(true);
        for value in ["On", "Off"] {
            device.choose(&mut game, "High contrast");
            assert_eq!(game.value_of("High contrast"), value, "{device:?}");
        }
    }
}

#[test]
fn a_notice_hides_no_control_and_no_part_of_the_board() {
    let maze = Launch::Maze("prim-9x16-1-gates1".parse().unwrap());
    for launch in [maze, Launch::Snake, Launch::Lab(None), Launch::Title] {
        for (width, height) in [(1280.0, 720.0), (390.0, 844.0), (844.0, 390.0)] {
            let mut game = Driver::launch(launch.clone(), None);
            game.resize(width, height);
            if game.screen() == "paused" {
                game.key(KeyCode::Escape);
            }
            // A lesson would take the best place.
            game.wait(4.0);
            game.take_trace();
            game.drop_file("nowhere.txt".into());
            game.until(|game| !game.events("notice").is_empty());
            game.frames(4);
            let (words, mut texts) = (game.notice(), game.front_texts().into_iter());
            let notice = texts.find(|text| text.words == words).unwrap().ground;
            let mut under = game.places_of::<Or<(With<Button>, With<Checkbox>, With<Slider>)>>();
            assert!(!under.is_empty());
            under.extend(game.board_place());
            // A bubble's corners are round.
            let covered = under
                .iter()
                .find(|place| !place.intersect(notice.inflate(-4.0)).is_empty());
            assert_eq!(covered, None, "{launch:?} at {width}x{height}: {notice:?}");
            assert_eq!(notice.intersect(game.window_rect()), notice);
        }
    }
}
