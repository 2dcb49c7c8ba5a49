//! What a screen reader finds and is told.

use std::collections::HashSet;

use accesskit::{Action, Role, Toggled};
use bevy::prelude::*;
use clew::game::Launch;
use clew::rules::Direction;

use crate::driver::{Driver, arrow};

fn listening(mut game: Driver) -> Driver {
    game.start_screen_reader();
    game
}

fn direction(word: &str) -> Direction {
    let index = ["up", "right", "down", "left"]
        .iter()
        .position(|way| word.starts_with(way));
    Direction::ALL[index.unwrap_or_else(|| panic!("{word:?} is no way"))]
}

fn offset(way: Direction) -> IVec2 {
    [IVec2::NEG_Y, IVec2::X, IVec2::Y, IVec2::NEG_X][way as usize]
}

/// The items of the last list that follows `opening`.
fn list_after<'a>(heard: &'a str, opening: &str) -> Vec<&'a str> {
    let (_, rest) = heard
        .rsplit_once(opening)
        .unwrap_or_else(|| panic!("no {opening:?} in {heard:?}"));
    rest.split('.').next().unwrap().split(", ").collect()
}

#[test]
fn the_first_level_is_won_from_the_announcements_alone() {
    let mut game = listening(Driver::title());
    game.request("Journey", Action::Click);
    let mut heard = game.hear(|game| game.request("Level 1: First Steps", Action::Click));
    assert!(
        heard.contains("Lead the lamb home.") && heard.contains("Home, in a straight line: "),
        "{heard}"
    );
    let (mut at, mut seen, mut back) = (IVec2::ZERO, HashSet::from([IVec2::ZERO]), Vec::new());
    for _ in 0..400 {
        if heard.contains("Home!") || heard.contains("The perfect route!") {
            return assert_eq!(game.last("ended")["outcome"], "won");
        }
        let mut ways = list_after(&heard, "Open: ").into_iter().map(direction);
        let onward = ways.find(|way| !seen.contains(&(at + offset(*way))));
        let way = onward.or_else(|| back.pop()).expect("home is somewhere");
        back.extend(onward.map(Direction::opposite));
        at += offset(way);
        seen.insert(at);
        heard = game.hear(|game| game.key(arrow(way)));
        if heard.is_empty() {
            heard = game.hear(|game| game.frames(200));
        }
    }
    panic!("the lamb never got home");
}

#[test]
fn the_spoken_hint_leads_home_through_ice_items_and_past_the_wolf() {
    for code in [
        "wilson-9x7-3-biscuits2-gates1",
        "wilson-7x6-2-ice-portals1",
        "wilson-6x5-3-wolf",
    ] {
        let mut game = listening(Driver::maze(code));
        let (mut all, mut heard) = (String::new(), game.hear(|game| game.key(KeyCode::KeyH)));
        while game.events("ended").is_empty() && heard.contains("Go: ") {
            let (way, times) = list_after(&heard, "Go: ")[0].split_once(' ').unwrap();
            let key = if way == "wait" {
                KeyCode::KeyX
            } else {
                arrow(direction(way))
            };
            let keys = vec![key; times.parse().unwrap()];
            heard = game.hear(|game| keys.into_iter().for_each(|key| game.key(key)));
            all += &heard;
        }
        game.until(|game| !game.events("ended").is_empty());
        let expected: &[_] = match code {
            _ if code.contains("wolf") => &["The wolf: "],
            _ if code.contains("ice") => &[
                "You slid on the ice.",
                "You went through a portal.",
                " (ice)",
            ],
            _ => &[
                " (a biscuit)",
                "Collected: a biscuit.",
                "Collected: the round key.",
                " (home)",
            ],
        };
        assert!(
            expected.iter().all(|words| all.contains(words)),
            "{code}: {all}"
        );
    }
}

#[test]
fn a_wall_is_told_each_time_and_a_key_or_a_pad_finds_home() {
    let mut game = listening(Driver::maze("prim-9x7-3"));
    for _ in 0..2 {
        assert_eq!(game.hear(|game| game.key(KeyCode::ArrowUp)), "Wall.");
    }
    game.plug(true);
    let ways: [fn(&mut Driver); 3] = [
        |game| game.key(KeyCode::KeyL),
        |game| game.button(GamepadButton::South),
        |game| game.request("Find home", Action::Click),
    ];
    for way in ways {
        assert!(
            game.hear(way)
                .starts_with("Home, in a straight line: right 8, down 6.")
        );
    }
    let name = format!("{:?}", game.way_home()[0]);
    game.request(&name, Action::Click);
    assert_eq!(game.moves().len(), 1);

    let mut game = listening(Driver::maze("prim-9x7-3-dark"));
    assert!(
        game.hear(|game| game.key(KeyCode::KeyL))
            .contains("too dark")
    );
}

#[test]
fn the_ways_of_hexagons_have_six_names() {
    let mut game = listening(Driver::maze("prim-9x7-3-hex-loops100"));
    game.key(KeyCode::KeyH);
    let mut ways = HashSet::new();
    for key in [KeyCode::ArrowRight, KeyCode::ArrowDown].repeat(6) {
        let heard = game.hear(|game| game.key(key));
        ways.extend(
            heard
                .contains("Open: ")
                .then(|| list_after(&heard, "Open: "))
                .into_iter()
                .flatten()
                .map(String::from),
        );
    }
    let six = [
        "right",
        "left",
        "up-right",
        "up-left",
        "down-right",
        "down-left",
    ];
    assert!(
        ways.len() > 3
            && ways
                .iter()
                .all(|way| six.contains(&way.split(' ').next().unwrap())),
        "{ways:?}"
    );
}

#[test]
fn a_control_has_its_role_and_value_and_can_be_worked() {
    let mut game = listening(Driver::launch(Launch::Title, None));
    game.request("More", Action::Click);
    assert!(
        game.hear(|game| game.request("Settings", Action::Click))
            .starts_with("Settings")
    );
    let music = game.control("Music").1;
    assert_eq!(
        (music.role(), music.value()),
        (Role::SpinButton, Some("70%"))
    );
    game.request("Music", Action::Focus);
    assert_eq!(
        game.hear(|game| game.request("Music", Action::Increment)),
        "80%"
    );
    game.request("Home tones", Action::Click);
    let tones = game.control("Home tones").1;
    assert_eq!(
        (tones.role(), tones.toggled()),
        (Role::Switch, Some(Toggled::True))
    );
    // A row's arrows are no controls of their own.
    assert_eq!(game.controls().len(), game.buttons().len());
    assert!(
        game.hear(|game| game.key(KeyCode::KeyM))
            .contains("Sound off")
    );
}
