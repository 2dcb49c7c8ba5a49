//! Racing a ghost: one's own best run, or a friend's from a link.

use std::path::Path;

use bevy::prelude::*;
use clew::game::Launch;
use serde_json::Value;

use crate::driver::Driver;
use crate::journey::level;

pub fn save_in(data: &Path) -> Value {
    serde_json::from_str(&std::fs::read_to_string(data.join("clew/save.json")).unwrap()).unwrap()
}

fn walk_home(game: &mut Driver, seconds_a_step: f32) {
    for way in game.best_way() {
        game.seconds(seconds_a_step);
        game.walk(&[way]);
    }
    game.until(|game| game.screen() == "results");
}

/// A link with a run of this maze that takes 0.26 s a step.
fn challenge(code: &str) -> String {
    let data = tempfile::tempdir().unwrap();
    let mut game = Driver::launch(Launch::Maze(code.parse().unwrap()), Some(data.path()));
    walk_home(&mut game, 0.2);
    assert!(game.shows("Challenge a friend"));
    drop(game);
    format!(
        "https://example.org/?ghost={}&maze={code}",
        save_in(data.path())["ghosts"][0]["run"].as_str().unwrap()
    )
}

#[test]
fn a_friends_ghost_runs_on_time_with_no_thread_and_the_result_says_who_won() {
    let link = challenge("prim-9x7-3-loops30-biscuits2");
    for (pace, headline, remark) in [
        (0.0, "You beat the ghost!", "You beat your friend by"),
        (0.4, "The ghost was quicker", "Your friend won by"),
    ] {
        let mut game = Driver::launch(Launch::Link(link.clone()), None);
        game.seconds(1.8);
        let start = game.named::<Transform>("ghost").translation;
        game.seconds(1.0);
        assert!(game.named::<Transform>("ghost").translation != start && game.tiles("thread") == 0);
        assert!(game.moves().is_empty() && game.shows("2 biscuits to find"));
        walk_home(&mut game, pace);
        assert!(game.shows(headline) && game.shows(remark));
    }
}

#[test]
fn a_level_is_run_again_beside_its_best_run_which_only_a_quicker_one_replaces() {
    let data = tempfile::tempdir().unwrap();
    walk_home(&mut level(1, Some(data.path())), 0.3);
    for (pace, remark) in [
        (0.6, "Your best run won by"),
        (0.1, "You beat your best by"),
        (0.2, "Your best run won by"),
    ] {
        let mut game = level(1, Some(data.path()));
        game.key(KeyCode::Escape);
        game.choose("Race my best");
        game.seconds(1.8);
        assert!(game.shows("Your best: "));
        walk_home(&mut game, pace);
        assert!(game.shows(remark), "{pace}");
    }
}

#[test]
fn the_autopilots_run_is_no_ghost() {
    let mut game = Driver::maze("prim-9x7-3");
    game.key(KeyCode::KeyF);
    game.until(|game| game.screen() == "results");
    assert!(!game.shows("Challenge a friend") && !game.shows("Race my best"));
}

#[test]
fn a_bad_link_says_why_and_leaves_the_run_alone() {
    let (link, data) = (challenge("prim-9x7-3"), tempfile::tempdir().unwrap());
    let mut game = Driver::launch(
        Launch::Maze("prim-9x7-4".parse().unwrap()),
        Some(data.path()),
    );
    game.walk(&game.best_way()[..3]);
    drop(game);
    let run = save_in(data.path())["run"].clone();
    for (bad, cause) in [
        (link[..60].to_owned(), "cut short or damaged"),
        (link.replace("9x7-3", "9x7-4"), "does not lead home"),
        (format!("?level={}", "A".repeat(20_000)), "too long"),
        ("?level=Ag3c0c8ea1".into(), "newer Clew"),
    ] {
        let mut game = Driver::launch(Launch::Link(bad), Some(data.path()));
        game.until(|game| game.screen() == "title");
        assert!(game.notice().contains(cause), "{}", game.notice());
        drop(game);
        assert_eq!(save_in(data.path())["run"], run);
    }
}
