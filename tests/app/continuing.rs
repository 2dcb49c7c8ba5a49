//! No run is lost: to a quit, a kill, a link or another maze.

use std::path::Path;

use bevy::prelude::*;
use clew::game::Launch;
use clew::rules::Cell;
use clew::rules::Direction::Right;

use crate::driver::{Driver, OneDevice};
use crate::route;
use crate::saves::data_with;

const CODE: &str = "wilson-9x7-3-loops40-biscuits3-dark";

fn play(code: &str, data: &Path) -> Driver {
    Driver::launch(Launch::Maze(code.parse().unwrap()), Some(data))
}

fn continued(data: &Path) -> Driver {
    let mut game = Driver::launch(Launch::Title, Some(data));
    assert_eq!(game.focused(), "Continue");
    game.key(KeyCode::Enter);
    game
}

#[test]
fn continue_puts_back_the_position_the_thread_the_items_and_the_clock() {
    let data = tempfile::tempdir().unwrap();
    let mut game = play(CODE, data.path());
    let way = game.best_way();
    let (most, rest) = way.split_at(way.len() - 2);
    game.key(KeyCode::KeyG);
    game.walk(most);
    game.seconds(7.5);
    let before = (game.at(), game.tiles("thread"), game.tiles("fog"));
    drop(game);

    let mut game = continued(data.path());
    assert_eq!((game.at(), game.tiles("thread"), game.tiles("fog")), before);
    game.walk(rest);
    assert_eq!(game.last("ended")["steps"], way.len());
    assert!((7.0..9.0).contains(&game.last("ended")["seconds"].as_f64().unwrap()));
    assert!(game.shows("Help used: nudge"));
    drop(game);
    assert_eq!(
        Driver::launch(Launch::Title, Some(data.path())).focused(),
        "Play"
    );
}

fn five_steps_in(data: &Path) {
    let mut game = play(CODE, data);
    game.walk(&game.best_way()[..5]);
}

#[test]
fn a_maze_played_in_between_does_not_cost_the_run() {
    let data = tempfile::tempdir().unwrap();
    five_steps_in(data.path());
    let mut other = play("prim-4x4-1", data.path());
    other.walk(&other.way_home());
    drop(other);
    let mut game = continued(data.path());
    assert_eq!(
        (game.code(), game.value_of("STEPS")),
        (CODE.into(), "5".into())
    );
}

#[test]
fn the_same_code_starts_afresh_with_the_run_an_undo_away() {
    let data = tempfile::tempdir().unwrap();
    five_steps_in(data.path());
    drop(play(CODE, data.path()));
    let mut game = play(CODE, data.path());
    assert_eq!(game.value_of("STEPS"), "0");
    game.key(KeyCode::KeyZ);
    assert_eq!(game.value_of("STEPS"), "5");
}

#[test]
fn saved_moves_that_do_not_fit_give_a_fresh_start_and_a_notice() {
    for moves in [
        r#""steps":3,"moves":"A""#,
        r#""steps":900,"moves":"V""#,
        r#""steps":1,"moves":"é""#,
    ] {
        let data = data_with(&format!(
            r#"{{"version":1,"run":{{"maze":"prim-9x9-1","origin":"code",{moves}}}}}"#
        ));
        let mut game = continued(data.path());
        assert!(game.notice().contains("afresh"));
        assert_eq!(game.value_of("STEPS"), "0");
    }
}

#[test]
fn the_run_is_still_an_undo_away_after_a_move_and_a_further_reload() {
    let data = tempfile::tempdir().unwrap();
    five_steps_in(data.path());
    let mut game = play(CODE, data.path());
    game.walk(&game.best_way()[..1]);
    drop(game);
    let mut game = continued(data.path());
    assert_eq!(game.value_of("STEPS"), "1");
    for steps in ["5", "1"] {
        game.key(KeyCode::KeyZ);
        assert_eq!(game.value_of("STEPS"), steps);
    }
}

#[test]
fn the_daily_maze_outlasts_a_level_and_whatever_follows_it() {
    for then in ["Next level", "Retry"] {
        let mut game = Driver::title();
        game.choose("Daily maze");
        game.walk(&game.best_way()[..60]);
        let at = game.at();
        OneDevice::Keyboard.leave(&mut game);
        game.choose("Journey");
        game.choose("1");
        game.walk(&game.best_way());
        game.choose(then);
        game.walk(&game.best_way()[..2]);
        OneDevice::Keyboard.leave(&mut game);
        game.choose("Quick maze");
        game.walk(&game.best_way()[..2]);
        OneDevice::Keyboard.leave(&mut game);
        game.choose("Daily maze");
        assert_eq!(game.at(), at);
    }
}

#[test]
fn the_last_ten_other_mazes_are_kept_and_restarts_push_none_out() {
    let data = tempfile::tempdir().unwrap();
    let mut game = Driver::launch(Launch::Title, Some(data.path()));
    game.choose("Daily maze");
    game.walk(&game.best_way()[..1]);
    OneDevice::Keyboard.leave(&mut game);
    game.choose("Quick maze");
    let mut codes = Vec::new();
    for key in [KeyCode::KeyN; 12].into_iter().chain([KeyCode::KeyR; 12]) {
        game.walk(&game.way_home()[..1]);
        codes.push(game.code());
        game.key(key);
    }
    drop(game);
    let mut game = Driver::launch(Launch::Title, Some(data.path()));
    game.choose("Unfinished");
    assert!(game.shows("Daily maze"));
    codes.dedup();
    let listed: Vec<_> = codes.iter().map(|code| game.shows(code)).collect();
    assert_eq!(listed, [&[false; 2][..], &[true; 11]].concat());
}

#[test]
fn two_copies_of_the_game_keep_each_others_runs() {
    let data = tempfile::tempdir().unwrap();
    let codes = ["prim-9x9-1", "hunt-9x9-2", "eller-9x9-3"];
    let mut copies = codes.map(|code| play(code, data.path()));
    for _ in 0..3 {
        for game in &mut copies {
            game.walk(&game.way_home()[..1]);
        }
    }
    drop(copies);
    for code in codes {
        let mut game = play(code, data.path());
        game.key(KeyCode::KeyZ);
        assert_eq!(game.value_of("STEPS"), "3");
    }
}

#[test]
fn a_very_long_run_comes_back_over_several_frames_and_can_be_cancelled() {
    // Right, left, right and then left, right, left: to and fro at the start.
    let (digits, steps) = ("d3".repeat(1_500_000), 9_000_000);
    let open = |code: &String| {
        route::maze(code)
            .grid()
            .step(Cell::new(0, 0), Right)
            .is_some()
    };
    let code = (0..99)
        .map(|seed| format!("prim-9x9-{seed}"))
        .find(open)
        .unwrap();
    let data = data_with(&format!(
        r#"{{"version":1,"run":{{"maze":"{code}","steps":{steps},"moves":"{digits}"}}}}"#
    ));
    let mut game = Driver::launch(Launch::Title, Some(data.path()));
    game.mash([KeyCode::Enter]);
    game.until(|game| game.screen() == "loading");
    game.key(KeyCode::Escape);
    assert_eq!(game.screen(), "title");
    game.mash([KeyCode::Enter]);
    game.until(|game| game.screen() == "maze");
    game.walk(&[Right]);
    assert_eq!(game.value_of("STEPS"), "9,000,001");
    game.frames(100);
    assert_eq!((game.tiles("thread"), game.moves().len()), (2, 1));
}
