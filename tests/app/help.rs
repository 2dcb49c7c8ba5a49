//! The hint, the nudge and the autopilot.

use bevy::prelude::*;
use clew::rules::Direction;

use crate::driver::Driver;

#[test]
fn the_hint_stays_optimal_on_the_path_and_off_it() {
    // One route, loops, and loops on a maze large enough for the flat search.
    for code in [
        "wilson-14x9-5",
        "prim-14x9-5-loops80",
        "kruskal-300x9-2-loops60",
    ] {
        let mut game = Driver::maze(code);
        let maze = game.current_maze();
        game.key(KeyCode::KeyH);
        for turn in 0_usize..60 {
            let open: Vec<_> = Direction::ALL
                .into_iter()
                .filter(|&way| maze.grid().step(game.at(), way).is_some())
                .collect();
            game.walk(&[if turn % 5 == 0 {
                game.way_home()[0]
            } else {
                open[turn * turn / 3 % open.len()]
            }]);
            let left = game.way_home().len();
            game.until(|game| game.shows("to go"));
            assert_eq!(game.last("hint")["steps"], left, "{code}, move {turn}");
            if maze.grid().size().width < 20 && left > 1 {
                // A star on every cell between the lamb and home.
                assert_eq!(game.tiles("stars"), left - 1);
                assert!(game.shows(&format!("{left} steps to go")));
            }
            if left < 2 {
                break;
            }
        }
        game.key(KeyCode::KeyH);
        assert_eq!(game.tiles("stars"), 0);
    }
}

#[test]
fn a_nudge_shows_a_little_of_the_way_until_it_is_walked() {
    let mut game = Driver::maze("wilson-14x9-5");
    let way = game.way_home();
    game.key(KeyCode::KeyG);
    let stars = game.tiles("stars");
    assert!((2..way.len() / 2).contains(&stars), "{stars}");
    game.walk(&way[..stars]);
    assert_eq!(game.tiles("stars"), 0);
}

#[test]
fn the_autopilot_spreads_then_walks_the_optimum_and_reports() {
    let mut game = Driver::maze("prim-14x9-5-loops80");
    let best = game.way_home().len();
    game.key(KeyCode::KeyF);
    let early = game.tiles("tints");
    game.seconds(0.4);
    assert!(early > 0 && game.tiles("tints") > early && game.moves().is_empty());
    game.until(|game| game.screen() == "results");
    assert_eq!(game.last("ended")["steps"], best);
    let expanded = game.last("search")["expanded"].clone();
    assert!(game.shows(&format!("A*: {best} steps, {expanded} cells expanded in ")));
    assert!(game.shows("Help used: autopilot"));
}

#[test]
fn the_autopilots_pace_suits_a_large_maze() {
    let mut game = Driver::maze("backtracker-300x300-1");
    game.key(KeyCode::KeyF);
    game.until(|game| game.screen() == "results");
    assert!(game.last("ended")["steps"].as_u64().unwrap() > 5000);
    assert!(game.last("ended")["seconds"].as_f64().unwrap() < 30.0);
}

#[test]
fn the_brackets_change_the_pace() {
    let seconds = |keys: &[KeyCode]| {
        let mut game = Driver::maze("prim-8x6-5");
        game.mash([KeyCode::KeyF].into_iter().chain(keys.iter().copied()));
        game.until(|game| game.screen() == "results");
        game.last("ended")["seconds"].as_f64().unwrap()
    };
    let usual = seconds(&[]);
    assert!(seconds(&[KeyCode::BracketRight]) < usual * 0.6);
    assert!(seconds(&[KeyCode::BracketLeft]) > usual * 1.7);
}

#[test]
fn a_move_key_takes_control_back() {
    let mut game = Driver::maze("wilson-14x9-5");
    game.key(KeyCode::KeyF);
    game.until(|game| game.moves().len() == 3);
    game.walk(&game.way_home()[..1]);
    game.seconds(2.0);
    assert_eq!((game.moves().len(), game.tiles("stars")), (4, 0));
}
