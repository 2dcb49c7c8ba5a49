//! Ice, portals, one-way passages and the wolf, in play.

use bevy::prelude::*;
use clew::formats::{self, ReadOptions};
use clew::game::Launch;
use clew::rules::{Cell, Direction};
use serde_json::{Value, json};

use crate::driver::{Driver, OneDevice, TODAY, cell};
use crate::route;
use crate::saves::data_with;

use Direction::{Down, Left, Right};

const WOLF: &str = "wilson-6x5-3-wolf";

/// An open field of seven by two, from its top left to its top right, with these fields changed.
fn field(fields: &Value) -> Driver {
    let mut file = json!({
        "format": "clew-maze", "version": 2, "width": 7, "height": 2,
        "start": [0, 0], "goals": [[6, 0]], "walls": ["9111113", "c444446"],
    });
    for (name, value) in fields.as_object().unwrap() {
        file[name] = value.clone();
    }
    let reading = formats::read(file.to_string().as_bytes(), &ReadOptions::default()).unwrap();
    let mut game = Driver::launch(Launch::Drawn(reading.maze), None);
    game.until(|game| game.screen() == "maze");
    game
}

/// The column in which the wolf is drawn, while the lamb is drawn in `lamb`.
fn wolf_column(game: &mut Driver, lamb: u32) -> f32 {
    let (wolf, own) = (game.named::<Transform>("wolf").translation.x, game.lamb());
    lamb as f32 + (wolf - own.center().x) / own.width() * 1.04
}

fn numbers(game: &mut Driver) -> Vec<usize> {
    let world = game.app.world_mut();
    let mut labels = world.query::<&Text2d>();
    let mut numbers: Vec<_> = labels.iter(world).map(|it| it.0.parse().unwrap()).collect();
    numbers.sort_unstable();
    numbers
}

fn sprites(game: &mut Driver) -> usize {
    let world = game.app.world_mut();
    world.query::<&Sprite>().iter(world).count()
}

#[test]
fn each_device_wins_the_first_levels_of_the_puzzle_chapters() {
    for device in OneDevice::ALL {
        let mut game = Driver::title();
        game.plug(device == OneDevice::Pad);
        device.choose(&mut game, "Journey");
        for first in ["41", "49", "57"] {
            device.choose(&mut game, first);
            for button in ["Next level", "Menu"] {
                game.until(|game| game.screen() == "maze");
                let moves = route::answer(&game.current_maze());
                for chosen in &moves {
                    device.play(&mut game, &[*chosen]);
                    game.wait(0.5);
                }
                assert_eq!(game.screen(), "results", "{device:?} in {}", game.code());
                assert_eq!(game.value_of("MOVES"), moves.len().to_string());
                assert!(game.shows("The perfect route!"));
                device.choose(&mut game, button);
            }
        }
    }
}

#[test]
fn a_slide_is_one_move_that_collects_and_lays_thread_as_it_goes() {
    let mut game = field(&json!({"ice": [[1, 0], [2, 0], [3, 0]], "biscuits": [[2, 0]]}));
    game.walk(&[Right]);
    assert_eq!(game.moves(), [Cell::new(4, 0)]);
    assert!(!game.shows("biscuit") && game.tiles("thread") < 5);
    game.seconds(1.0);
    assert_eq!(game.tiles("thread"), 5);
    game.key(KeyCode::KeyZ);
    assert_eq!(game.last("undone")["to"], json!([0, 0]));
    assert!(game.shows("1 biscuit to find") && game.tiles("thread") == 0);
}

#[test]
fn a_held_key_makes_one_move() {
    let mut game = field(&json!({"oneway": [[[0, 1], [1, 1]]]}));
    game.hold(KeyCode::ArrowRight);
    game.seconds(2.0);
    assert_eq!(game.moves().len(), 1);
}

#[test]
fn a_portal_ends_a_clicked_walk_and_an_arrow_says_why_it_bars_the_way() {
    let mut game = field(&json!({"portals": [[[2, 0], [2, 1]]], "oneway": [[[1, 1], [2, 1]]]}));
    let lamb = game.lamb();
    game.click_at(lamb.center() + Vec2::X * 4.8 * lamb.width());
    game.seconds(1.0);
    assert_eq!(game.moves(), [Cell::new(1, 0), Cell::new(2, 1)]);
    assert_eq!(game.tiles("thread"), 3);
    game.walk(&[Left]);
    assert_eq!(
        (game.moves().len(), game.notice().contains("arrow")),
        (2, true)
    );
}

#[test]
fn being_caught_ends_in_undo_or_restart_by_each_device() {
    for device in OneDevice::ALL {
        let mut game = field(&json!({"wolf": [4, 0]}));
        game.plug(device == OneDevice::Pad);
        if device == OneDevice::Touch {
            game.resize(390.0, 844.0);
        }
        device.play(&mut game, &[None, None]);
        assert_eq!(
            (game.screen(), game.events("caught").len()),
            ("caught".into(), 1)
        );
        assert!(game.events("ended").is_empty());
        device.choose(&mut game, "Undo");
        assert_eq!(
            (game.screen(), game.value_of("MOVES")),
            ("maze".into(), "1".into())
        );
        game.seconds(1.0);
        assert!((wolf_column(&mut game, 0) - 2.0).abs() < 0.2);
        device.play(&mut game, &[None]);
        device.choose(&mut game, "Restart");
        assert_eq!(
            (game.screen(), game.value_of("MOVES")),
            ("maze".into(), "0".into())
        );
    }
}

#[test]
fn back_from_being_caught_takes_the_move_back() {
    let mut game = field(&json!({"wolf": [2, 0]}));
    game.key(KeyCode::KeyX);
    game.key(KeyCode::Escape);
    assert_eq!(
        (game.screen(), game.events("undone").len()),
        ("maze".into(), 1)
    );
}

#[test]
fn the_wolf_is_seen_in_each_cell_and_holds_up_no_press() {
    let mut game = field(&json!({"wolf": [6, 0]}));
    game.mash([KeyCode::KeyX, KeyCode::KeyX]);
    game.frames(3);
    assert_eq!(game.moves().len(), 2);
    let mut seen = Vec::new();
    for _ in 0..60 {
        seen.push(wolf_column(&mut game, 0).round() as u32);
        game.frames(1);
    }
    seen.dedup();
    assert_eq!(seen, [6, 5, 4, 3, 2]);
}

#[test]
fn the_pointer_shows_the_lamb_and_the_wolfs_two_steps_before_a_move() {
    let mut game = field(&json!({"wolf": [6, 1]}));
    let (before, lamb) = (sprites(&mut game), game.lamb());
    game.move_mouse(lamb.center());
    game.move_mouse(lamb.center() + Vec2::X * lamb.width());
    game.frames(3);
    assert_eq!((sprites(&mut game) - before, game.moves().len()), (3, 0));
    game.move_mouse(Vec2::ONE);
    game.frames(3);
    assert_eq!(sprites(&mut game), before);
}

#[test]
fn undo_goes_back_to_the_start_and_only_then_to_a_replaced_run() {
    for device in OneDevice::ALL {
        let mut game = Driver::maze(WOLF);
        game.plug(device == OneDevice::Pad);
        let moves = route::answer(&game.current_maze());
        OneDevice::Keyboard.play(&mut game, &moves[..5]);
        game.key(KeyCode::KeyR);
        device.play(&mut game, &moves[..2]);
        for expected in ["1", "0", "5", "4"] {
            device.press(&mut game, KeyCode::KeyZ, GamepadButton::Select, "Undo");
            assert_eq!(game.value_of("MOVES"), expected, "{device:?}");
        }
    }
}

#[test]
fn the_hint_numbers_the_next_moves_and_a_nudge_only_one() {
    let mut game = field(&json!({"ice": [[1, 0], [2, 0]]}));
    game.key(KeyCode::KeyG);
    assert_eq!(numbers(&mut game), [1]);
    game.key(KeyCode::KeyH);
    assert_eq!(
        (numbers(&mut game), game.shows("4 moves to go")),
        (vec![1, 2, 3, 4], true)
    );
    game.walk(&[Right]);
    assert_eq!(numbers(&mut game), [1, 2, 3]);
    game.walk(&[Down]);
    game.frames(3);
    assert_eq!(game.last("hint")["steps"], 4);
}

#[test]
fn in_a_lost_position_help_says_so_and_goes_back_to_the_last_that_can_be_won() {
    for help in [KeyCode::KeyH, KeyCode::KeyG, KeyCode::KeyF] {
        let pit = json!({"walls": ["9155557", "ec55557"], "oneway": [[[1, 0], [1, 1]]]});
        let mut game = field(&pit);
        game.walk(&[Right, Down, Right, Right]);
        assert!(!game.shows("No way home"));
        game.key(help);
        assert!(game.shows("No way home. Go back 3 moves?"), "{help:?}");
        game.key(KeyCode::KeyH);
        assert_eq!(
            (game.at(), game.events("undone").len()),
            (Cell::new(1, 0), 3)
        );
        assert!(!game.shows("No way home") && !numbers(&mut game).is_empty());
    }
}

#[test]
fn a_puzzle_that_cannot_be_won_at_all_says_so() {
    let mut game = field(&json!({"wolf": [5, 0]}));
    assert!(game.shows("No route leads home"));
}

#[test]
fn the_autopilot_plays_the_best_moves_and_undo_stops_it() {
    let mut game = Driver::maze(WOLF);
    game.key(KeyCode::KeyF);
    game.until(|game| game.moves().len() == 3);
    game.key(KeyCode::KeyZ);
    game.seconds(2.0);
    assert_eq!(
        (game.value_of("MOVES"), &game.last("autopilot")["on"]),
        ("2".into(), &json!(false))
    );
    game.mash([KeyCode::KeyF, KeyCode::BracketRight, KeyCode::BracketRight]);
    game.until(|game| game.screen() == "results");
    assert_eq!(
        game.last("ended")["steps"],
        route::answer(&game.current_maze()).len()
    );
    assert!(game.events("caught").is_empty());
}

#[test]
fn a_run_with_waits_and_undos_is_continued_and_replayed() {
    let data = data_with(r#"{"version": 1, "journey": {"57": {"stars": 1, "millis": 9}}}"#);
    let mut game = Driver::launch(Launch::Title, Some(data.path()));
    game.choose("Journey");
    game.choose("58");
    let moves = route::answer(&game.current_maze());
    let made = moves.iter().position(Option::is_none).unwrap() + 1;
    OneDevice::Keyboard.play(&mut game, &moves[..made]);
    game.key(KeyCode::KeyZ);
    game.key(KeyCode::KeyX);
    let at = game.at();
    drop(game);

    let mut game = Driver::launch(Launch::Title, Some(data.path()));
    game.choose("Continue");
    game.until(|game| game.screen() == "maze");
    assert_eq!(cell(&game.last("round")["start"]), at);
    OneDevice::Keyboard.play(&mut game, &moves[made..]);
    game.until(|game| game.screen() == "results");
    assert!(game.shows("The perfect route!"));
    game.choose("Replay");
    game.seconds(8.0);
    let walked = format!("{} steps", moves.len());
    assert_eq!(
        game.texts()
            .iter()
            .filter(|it| it.0.starts_with(&walked))
            .count(),
        2
    );
}

#[test]
fn a_skipped_level_opens_the_next_and_earns_no_star() {
    let mut game = Driver::title();
    game.choose("Journey");
    game.choose("41");
    game.key(KeyCode::Escape);
    game.choose("Skip level");
    game.until(|game| game.shows("Level 42: Thin Ice"));
    game.key(KeyCode::Escape);
    game.choose("Quit to menu");
    assert_eq!(
        (game.focused(), game.shows("0 of 216")),
        ("42".into(), true)
    );
}

#[test]
fn the_daily_puzzle_has_a_streak_of_its_own() {
    let mut game = Driver::title();
    game.choose("Daily puzzle");
    game.until(|game| game.screen() == "maze");
    assert!(game.shows(&format!("Daily puzzle, {TODAY}")));
    let moves = route::answer(&game.current_maze());
    OneDevice::Keyboard.play(&mut game, &moves);
    game.until(|game| game.screen() == "results");
    game.choose("Menu");
    assert_eq!(
        ["Daily puzzle", "Daily maze"].map(|label| game.value_of(label)),
        ["3 stars · streak 1", "To play"]
    );
}

#[test]
fn custom_maze_shrinks_to_fit_a_wolf_and_grows_back_without_him() {
    let mut game = Driver::title();
    game.choose("Custom maze");
    for columns in ["12", "20", "12"] {
        game.choose("Wolf");
        assert_eq!(game.value_of("Columns"), columns);
    }
    game.select("Columns");
    game.key(KeyCode::ArrowRight);
    assert!(game.notice().contains("a wolf must have 3 to 12 cells"));
    game.choose("Play");
    game.until(|game| game.screen() == "maze");
    assert!(game.code().starts_with("prim-12x12-") && game.code().ends_with("-wolf"));
}

#[test]
fn a_key_that_was_bound_before_wait_had_it_keeps_its_job() {
    let data = data_with(r#"{"version": 1, "settings": {"keys": {"hint": "X"}}}"#);
    let mut game = Driver::launch(Launch::Maze(WOLF.parse().unwrap()), Some(data.path()));
    game.until(|game| game.screen() == "maze");
    game.key(KeyCode::KeyX);
    assert_eq!((game.moves().len(), game.events("hint").len()), (0, 1));
    assert_eq!(game.value_of("Enter"), "Wait");
}
