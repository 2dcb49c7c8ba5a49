//! Journey, its ideas, the daily maze and the replay.

use bevy::prelude::*;
use clew::game::Launch;

use crate::driver::{Driver, OneDevice, TODAY};
use crate::saves::data_with;

pub fn level(number: usize, data: Option<&std::path::Path>) -> Driver {
    let mut game = Driver::launch(Launch::Title, data);
    game.choose("Journey");
    game.choose(&number.to_string());
    game
}

pub fn win(game: &mut Driver) {
    game.walk(&game.best_way());
    game.seconds(0.2);
    assert_eq!(game.screen(), "results");
}

#[test]
fn a_win_opens_the_next_level_and_its_stars_are_kept() {
    let data = tempfile::tempdir().unwrap();
    let mut game = level(1, Some(data.path()));
    assert_eq!(game.notice(), "Lead the lamb home.");
    let first = game.code();
    game.key(KeyCode::KeyN);
    assert_eq!(game.code(), first, "New skipped a level");
    win(&mut game);

    game.choose("Next level");
    assert!(game.shows("Level 2: The Long Way Round"));
    game.key(KeyCode::KeyG);
    let there = game.best_way()[0];
    game.walk(&[there, there.opposite()].repeat(20));
    win(&mut game);
    game.choose("Menu");
    assert_eq!(
        (game.screen(), game.focused()),
        ("journey".into(), "3".into())
    );
    drop(game);

    let mut game = Driver::launch(Launch::Title, Some(data.path()));
    game.choose("Journey");
    assert!(game.shows("4 of 216"));
    game.key(KeyCode::ArrowRight);
    game.key(KeyCode::Enter);
    assert_eq!(
        (game.screen(), game.notice()),
        ("journey".into(), "Finish or skip level 3 first.".into())
    );
}

#[test]
fn the_autopilot_plays_the_first_level_of_each_chapter_at_the_best_cost() {
    for (number, cost, best) in [
        (9, "STEPS", "BEST ROUTE"),
        (17, "STEPS", "BEST ROUTE"),
        (25, "COST", "BEST COST"),
        (33, "STEPS", "BEST ROUTE"),
    ] {
        let mut game = level(number, None);
        game.mash([KeyCode::KeyF, KeyCode::BracketRight, KeyCode::BracketRight]);
        game.until(|game| game.screen() == "results");
        assert_eq!(game.value_of(cost), game.value_of(best), "level {number}");
    }
}

#[test]
fn home_waits_for_the_biscuits_and_the_hint_knows_it() {
    let mut game = Driver::maze("wilson-9x7-3-loops40-biscuits3");
    assert!(game.shows("3 biscuits to find"));
    game.walk(&game.way_home());
    game.key(KeyCode::KeyH);
    assert_eq!(game.screen(), "maze");
    let (left, so_far) = (
        game.last("hint")["steps"].as_u64().unwrap(),
        game.moves().len() as u64,
    );
    game.key(KeyCode::KeyF);
    game.until(|game| game.screen() == "results");
    assert_eq!(game.last("ended")["steps"], so_far + left);
}

#[test]
fn a_gate_bars_the_way_and_names_its_key() {
    let mut game = Driver::maze("wilson-9x7-3-gates1");
    game.walk(&game.way_home());
    assert_eq!(
        (game.screen(), game.notice()),
        ("maze".into(), "This gate needs the round key.".into())
    );
}

#[test]
fn the_fog_lifts_where_the_lantern_goes_and_stays_lifted() {
    let mut game = Driver::maze("wilson-14x9-3-dark");
    let (at_first, out) = (game.tiles("fog"), game.way_home()[..14].to_vec());
    assert!(at_first > 120);
    game.walk(&out);
    game.seconds(1.0);
    let lifted = game.tiles("fog");
    game.walk(
        &out.iter()
            .rev()
            .map(|way| way.opposite())
            .collect::<Vec<_>>(),
    );
    game.seconds(1.0);
    assert!(lifted < at_first && game.tiles("fog") == lifted);
}

#[test]
fn each_idea_is_an_option_of_custom_maze() {
    let mut game = Driver::title();
    game.choose("Custom maze");
    for row in ["Biscuits", "Gates", "Mud", "Dark", "Play"] {
        game.choose(row);
    }
    assert!(
        game.code().ends_with("-biscuits1-gates1-mud5-dark"),
        "{}",
        game.code()
    );
}

#[test]
fn the_daily_maze_extends_a_streak_across_a_months_end() {
    let data = data_with(
        r#"{"version":1,"daily":{"2027-02-26":{"stars":1,"millis":9},"2027-02-28":{"stars":1,"millis":9}}}"#,
    );
    let mut game = Driver::launch(Launch::Title, Some(data.path()));
    assert!(game.shows("Daily ×1") && game.shows("New today"));
    game.choose("Daily maze");
    assert!(game.shows(TODAY));
    win(&mut game);
    assert!(game.shows("Streak: 2 days"));
    assert_eq!(game.focused(), "Copy result");

    let mut other = Driver::title();
    other.choose("Daily maze");
    assert_eq!(other.code(), game.code());
}

#[test]
fn the_replay_sets_the_walk_beside_a_stars() {
    let mut game = Driver::maze("prim-9x7-3");
    let way = game.way_home();
    game.walk(&[way[0], way[0].opposite()]);
    win(&mut game);
    game.choose("Replay");
    game.seconds(6.5);
    assert!(game.shows(&format!(
        "{} steps\n{} cells explored",
        way.len() + 2,
        way.len()
    )));
    let expanded = game.current_maze().solve().expanded();
    assert!(game.shows(&format!("{} steps\n{expanded} cells explored", way.len())));
    assert_eq!(game.tiles("thread"), 2 * (way.len() + 1));
    game.key(KeyCode::Escape);
    assert_eq!(
        (
            game.screen(),
            game.tiles("thread"),
            game.events("ended").len()
        ),
        ("results".into(), way.len() + 1, 1)
    );
}

#[test]
fn a_tap_into_a_locked_gate_names_its_key() {
    let mut game = Driver::maze("wilson-9x7-3-gates1");
    for way in game.way_home() {
        let at = game.at();
        OneDevice::Touch.step(&mut game, way);
        if game.at() == at {
            break;
        }
    }
    assert_eq!(game.notice(), "This gate needs the round key.");
}

#[test]
fn home_and_the_hint_tell_of_the_biscuits_that_are_left() {
    let mut game = Driver::maze("wilson-9x7-3-loops40-biscuits3");
    game.key(KeyCode::KeyH);
    assert!(game.shows("steps to go · 3 biscuits"));
    let way = game.way_home();
    game.walk(&way[..way.len() - 1]);
    assert_eq!(game.notice(), "Collect every biscuit, then go home.");
    game.walk(&way[way.len() - 1..]);
    assert_eq!(game.notice(), "Not yet: 3 biscuits still to find.");
}

#[test]
fn help_counts_until_the_level_is_won() {
    let escapes: [fn(&mut Driver); 3] = [
        |game| game.mash([KeyCode::KeyH, KeyCode::KeyR]),
        |game| {
            game.walk(&game.best_way()[..1]);
            game.mash([KeyCode::KeyR, KeyCode::KeyH, KeyCode::KeyZ]);
        },
        |game| {
            game.key(KeyCode::KeyH);
            for labels in [["Journey", "9"], ["Journey", "1"]] {
                OneDevice::Keyboard.leave(game);
                for label in labels {
                    game.choose(label);
                }
            }
        },
    ];
    for escape in escapes {
        let mut game = level(1, None);
        escape(&mut game);
        game.frames(8);
        game.walk(&game.way_home());
        assert!(game.shows("Help used: hint"));
        game.choose("Retry");
        win(&mut game);
        assert!(!game.shows("Help used"));
        game.choose("Menu");
        assert!(game.shows("3 of 216"));
    }
}

/// How many sprites of the board are wholly faded, as a collected item is.
fn collected(game: &mut Driver) -> usize {
    let world = game.app.world_mut();
    let mut sprites = world.query::<&Sprite>();
    sprites
        .iter(world)
        .filter(|sprite| sprite.color.is_fully_transparent())
        .count()
}

#[test]
fn the_replay_shows_the_cost_of_mud_and_picks_up_the_biscuits() {
    let mut game = Driver::maze("wilson-9x7-3-loops60-biscuits2-mud30");
    let (none, steps) = (collected(&mut game), game.best_way().len());
    win(&mut game);
    let cost = game.value_of("COST");
    assert_ne!(cost, steps.to_string());
    game.choose("Replay");
    assert_eq!(collected(&mut game), none);
    game.seconds(6.5);
    assert!(game.shows(&format!("{steps} steps, cost {cost}")));
    assert_eq!(collected(&mut game), none + 4);
    game.choose("Again");
    assert_eq!(collected(&mut game), none);
    game.key(KeyCode::Escape);
    assert_eq!(
        (collected(&mut game), game.moves().len()),
        (none + 2, steps)
    );
}
