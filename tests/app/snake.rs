//! Snake, through real input.

use bevy::prelude::*;
use clew::game::Launch;
use clew::rules::Cell;
use clew::rules::Direction::{Down, Left, Right, Up};

use crate::driver::{Driver, OneDevice, cell, d_pad};
use crate::move_checker::MoveChecker;
use crate::saves::data_with;

fn snake() -> Driver {
    Driver::launch(Launch::Snake, None)
}

/// Starts to the right, and returns just after the first step.
fn heading_right() -> (Driver, Cell) {
    let data = data_with(r#"{"version":1,"settings":{"snake_columns":100,"snake_rows":100}}"#);
    let mut game = Driver::launch(Launch::Snake, Some(data.path()));
    game.walk(&[Right]);
    let at = game.at();
    assert!((4..96).contains(&at.x) && (4..96).contains(&at.y));
    (game, at)
}

fn next_moves(game: &mut Driver, count: usize) -> Vec<Cell> {
    let before = game.moves().len();
    game.until(|game| game.moves().len() == before + count);
    game.moves().split_off(before)
}

/// Steers to the biscuit, a step at a time. It is safe while the line is short.
fn eat(game: &mut Driver) {
    let eaten = game.events("ate").len();
    let biscuit = cell(&game.events("ate").pop().unwrap_or(game.last("round"))["biscuit"]);
    while game.events("ate").len() == eaten {
        let (at, behind) = (
            game.at(),
            game.moves()
                .iter()
                .rev()
                .nth(1)
                .copied()
                .or(Some(cell(&game.last("round")["start"]))),
        );
        let options =
            [(Up, 0, -1), (Down, 0, 1), (Left, -1, 0), (Right, 1, 0)].map(|(way, dx, dy)| {
                (
                    way,
                    Cell::new(at.x.wrapping_add_signed(dx), at.y.wrapping_add_signed(dy)),
                )
            });
        let safe = options
            .into_iter()
            .filter(|&(_, to)| to.x < 20 && to.y < 10 && Some(to) != behind);
        let (way, _) = safe
            .min_by_key(|(_, to)| to.x.abs_diff(biscuit.x) + to.y.abs_diff(biscuit.y))
            .unwrap();
        game.mash([crate::driver::arrow(way)]);
        next_moves(game, 1);
    }
}

#[test]
fn it_waits_for_a_direction_and_the_border_ends_it() {
    let mut game = snake();
    game.seconds(2.0);
    assert_eq!((game.screen(), game.moves().len()), ("snake".into(), 0));
    game.walk(&[Up]);
    game.until(|game| game.screen() == "results");
    assert_eq!(
        (game.at().y, game.last("ended")["outcome"].clone()),
        (0, "lost".into())
    );
    game.choose("Play again");
    assert_eq!(game.screen(), "snake");
}

#[test]
fn up_then_left_within_one_tick_goes_up_then_left() {
    let (mut game, at) = heading_right();
    game.walk(&[Up, Left]);
    assert_eq!(
        next_moves(&mut game, 2),
        [Cell::new(at.x, at.y - 1), Cell::new(at.x - 1, at.y - 1)]
    );
    assert!(game.events("ended").is_empty());
}

#[test]
fn of_ten_mashed_turns_two_are_played() {
    let (mut game, at) = heading_right();
    game.walk(&[Up, Left, Down, Right, Up, Left, Down, Right, Up, Left]);
    assert_eq!(next_moves(&mut game, 4)[3], Cell::new(at.x - 3, at.y - 1));
}

#[test]
fn a_reversal_is_ignored() {
    let (mut game, at) = heading_right();
    game.walk(&[Left]);
    assert_eq!(next_moves(&mut game, 2)[1], Cell::new(at.x + 2, at.y));
}

#[test]
fn the_lamb_slides_between_ticks_of_300_ms() {
    let (mut game, _) = heading_right();
    let mut x = game.lamb().center().x;
    for _ in 0..4 {
        game.seconds(0.16);
        assert!(game.lamb().center().x > std::mem::replace(&mut x, game.lamb().center().x));
    }
    assert_eq!(game.moves().len(), 3);
}

#[test]
fn biscuits_score_speed_up_and_set_a_record_that_is_kept() {
    let data = tempfile::tempdir().unwrap();
    let mut game = Driver::launch(Launch::Snake, Some(data.path()));
    for score in ["1", "2"] {
        eat(&mut game);
        assert_eq!(
            [game.value_of("SCORE"), game.value_of("SPEED")],
            [score, "Trot"]
        );
    }
    game.key(KeyCode::KeyF);
    // 8.7 seconds hold 29 moves of 300 ms, and 30 of 290.
    let before = game.moves().len();
    game.seconds(8.72);
    assert!(game.moves().len() - before >= 30);
    game.mash([KeyCode::BracketRight; 4]);
    game.until(|game| game.events("ate").len() > 5);
    drop(game);
    assert_eq!(
        Driver::launch(Launch::Snake, Some(data.path())).value_of("BEST"),
        "2"
    );
}

#[test]
fn q_quits_from_the_pause_screen_only() {
    let (mut game, _) = heading_right();
    game.key(KeyCode::KeyQ);
    assert_eq!(game.screen(), "snake");
    game.key(KeyCode::Space);
    let moves = game.moves().len();
    game.seconds(1.0);
    assert_eq!(
        (game.screen(), game.moves().len()),
        ("paused".into(), moves)
    );
    game.key(KeyCode::KeyQ);
    assert_eq!(game.screen(), "title");
}

#[test]
fn underground_starts_with_the_autopilot_which_shows_its_plan_and_hands_over() {
    let mut game = Driver::title();
    game.plug(true);
    for button in ["Snake", "Underground", "Start"] {
        game.choose_by_pad(button);
    }
    game.until(|game| game.moves().len() > 1 && game.tiles("stars") > 0);
    game.button(d_pad(Up));
    assert_eq!(
        (game.last("autopilot")["on"].clone(), game.tiles("stars")),
        (false.into(), 0)
    );
}

#[test]
fn a_full_board_is_a_win() {
    let data = data_with(r#"{"version":1,"settings":{"snake_columns":4,"snake_rows":4}}"#);
    let mut game = Driver::launch(Launch::Snake, Some(data.path()));
    game.mash(
        [KeyCode::KeyF]
            .into_iter()
            .chain([KeyCode::BracketRight; 6]),
    );
    game.until(|game| game.screen() == "results");
    assert_eq!(game.last("ended")["outcome"], "won");
    assert_eq!(game.value_of("PILOT'S BEST"), "15");
}

#[test]
fn a_slip_on_restart_is_undone() {
    let mut game = snake();
    eat(&mut game);
    game.key(KeyCode::KeyR);
    assert_eq!(game.value_of("SCORE"), "0");
    game.key(KeyCode::KeyZ);
    assert_eq!(game.value_of("SCORE"), "1");
}

#[test]
fn the_mouse_starts_and_quits() {
    let mut game = Driver::title();
    for button in ["Snake", "Start", "Start"] {
        game.click(button);
    }
    assert!(!game.moves().is_empty());
    let quit = game
        .texts()
        .into_iter()
        .find(|text| text.0 == "Quit")
        .unwrap()
        .1;
    game.click_at(quit.center());
    assert_eq!(game.screen(), "title");
}

#[test]
fn the_trace_tells_of_a_round_before_the_autopilots_first_move() {
    let mut game = Driver::title();
    for label in ["Snake", "Underground", "Start"] {
        game.choose(label);
    }
    game.key(KeyCode::KeyR);
    assert_eq!(game.events("round").len(), 2);
    let mut checker = MoveChecker::default();
    checker.check(&game.take_trace());
    assert!(checker.moves >= 2);
}

fn welcome(data: &std::path::Path, width: f32, height: f32) -> Driver {
    let mut game = Driver::launch(Launch::Title, Some(data));
    game.resize(width, height);
    game.choose("Snake");
    game
}

#[test]
fn an_upright_window_turns_the_board_only_for_itself_and_only_until_a_size_is_set() {
    let data = data_with(r#"{"version":1,"snake_best":{"player":{"20x10":17}}}"#);
    for (width, height, size) in [(390.0, 844.0, "10x20"), (1280.0, 720.0, "20x10")] {
        let mut game = welcome(data.path(), width, height);
        game.choose("Start");
        assert_eq!(game.last("round")["size"], size);
        assert_eq!(game.value_of("BEST"), "17");
    }
    let mut game = welcome(data.path(), 1280.0, 720.0);
    game.select("Columns");
    game.walk(&[Right]);
    game.walk(&[Left]);
    drop(game);
    let mut game = welcome(data.path(), 390.0, 844.0);
    assert_eq!(
        ["Columns", "Rows"].map(|row| game.value_of(row)),
        ["20", "10"]
    );
    game.choose("Start");
    assert_eq!(game.last("round")["size"], "20x10");
}

#[test]
fn a_game_that_was_quit_can_be_continued() {
    let mut game = snake();
    game.resize(390.0, 844.0);
    eat(&mut game);
    let quit = game.texts().into_iter().find(|text| text.0 == "Quit");
    game.tap_at(quit.unwrap().1.center());
    let at = game.at();
    assert_eq!(game.screen(), "title");
    assert!(game.notice().contains("Continue"));
    for label in ["Snake", "Continue"] {
        OneDevice::Touch.choose(&mut game, label);
    }
    game.seconds(1.0);
    assert_eq!((game.at(), game.value_of("SCORE")), (at, "1".into()));
}

#[test]
fn a_tap_straight_ahead_does_not_turn_and_one_to_the_side_does() {
    let (mut game, start) = heading_right();
    for (offset, turns) in [
        (Vec2::new(90.0, -8.0), false),
        (Vec2::new(60.0, -50.0), true),
    ] {
        let lamb = game.lamb().center();
        game.tap_at(lamb + offset);
        next_moves(&mut game, 1);
        assert_eq!(game.at().y < start.y, turns);
    }
}

#[test]
fn turning_the_phone_pauses_and_resume_counts_down() {
    let (mut game, _) = heading_right();
    game.resize(720.0, 1280.0);
    assert_eq!(game.screen(), "paused");
    game.choose("Resume");
    let moves = game.moves().len();
    for digit in ["3", "2", "1"] {
        game.until(|game| game.texts().iter().any(|text| text.0 == digit));
        assert_eq!(game.moves().len(), moves);
    }
    next_moves(&mut game, 1);
}
