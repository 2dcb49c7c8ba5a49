//! No run is lost: to a quit, a kill, a link or another maze.

use std::path::Path;

use bevy::prelude::*;
use clew::game::Launch;

use crate::driver::Driver;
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
