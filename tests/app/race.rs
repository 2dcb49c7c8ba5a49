//! Races: two people on any devices, or one against the computer.

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use clew::game::Launch;
use clew::rules::{Cell, Direction};

use crate::driver::{Driver, arrow, cell, d_pad};
use crate::route;

const CODE: &str = "wilson-11x7-5";

fn race(code: &str) -> Driver {
    let game = Driver::launch(Launch::Race(Some(code.parse().unwrap())), None);
    assert_eq!(game.screen(), "race");
    game
}

/// Each player's way home.
fn ways(game: &Driver) -> [Vec<Direction>; 2] {
    let round = game.last("round");
    [0, 1].map(|player| {
        route::between(
            &game.current_maze(),
            cell(&round["starts"][player]),
            cell(&round["goal"]),
        )
    })
}

fn moves_of(game: &Driver, player: usize) -> Vec<Cell> {
    game.events("moved")
        .iter()
        .filter(|line| line["player"] == player)
        .map(|line| cell(&line["to"]))
        .collect()
}

fn wasd(way: Direction) -> KeyCode {
    [KeyCode::KeyW, KeyCode::KeyD, KeyCode::KeyS, KeyCode::KeyA][way as usize]
}

#[test]
fn two_sets_of_keys_race_after_a_countdown_and_the_score_runs_on() {
    let mut game = race(CODE);
    for (winner, score) in [(2, ["0", "1"]), (1, ["1", "1"]), (2, ["1", "2"])] {
        let [one, other] = ways(&game);
        assert_eq!(one.len(), other.len());
        game.mash([wasd(one[0]), arrow(other[0])]);
        let before = game.moves().len();
        game.wait(2.0);
        assert_eq!(
            game.moves().len(),
            before,
            "a move was made in the countdown"
        );
        for step in 0..one.len() {
            let goes = |player| player == winner || step + 2 < one.len();
            game.mash(
                goes(1)
                    .then(|| wasd(one[step]))
                    .into_iter()
                    .chain(goes(2).then(|| arrow(other[step]))),
            );
            game.frames(5);
        }
        game.until(|game| game.screen() == "results");
        assert!(game.shows(&format!("Player {winner} wins!")) && game.shows("had 2 steps to go"));
        assert_eq!(game.last("ended")["winner"], winner);
        assert_eq!(
            ["PLAYER 1", "PLAYER 2"].map(|label| game.value_of(label)),
            score
        );
        let code = game.code();
        game.choose("Rematch");
        assert_ne!(game.code(), code);
    }
}

#[test]
fn each_players_held_key_repeats_by_itself() {
    let mut game = race("division-21x21-1-loops100");
    game.wait(2.0);
    let straight = |game: &Driver, player: usize| {
        let (maze, start) = (
            game.current_maze(),
            cell(&game.last("round")["starts"][player]),
        );
        let length =
            |way| std::iter::successors(Some(start), |&at| maze.grid().step(at, way)).count() - 1;
        Direction::ALL
            .into_iter()
            .map(|way| (length(way), way))
            .max_by_key(|it| it.0)
            .unwrap()
    };
    let [one, other] = [0, 1].map(|player| straight(&game, player));
    game.hold(wasd(one.1));
    game.hold(arrow(other.1));
    game.seconds(3.0);
    assert!(one.0.min(other.0) > 1);
    assert_eq!(
        [1, 2].map(|player| moves_of(&game, player).len()),
        [one.0, other.0]
    );
}

#[test]
fn a_lone_pad_is_player_2_and_of_two_pads_the_first_is_player_1() {
    let mut game = race(CODE);
    game.plug(true);
    game.wait(2.0);
    let [one, other] = ways(&game);
    game.button(d_pad(other[0]));
    game.walk(&one[..1]);
    assert_eq!([1, 2].map(|player| moves_of(&game, player).len()), [1, 1]);
    let first = game.swap_pad(None);
    game.plug(true);
    game.button(d_pad(other[1]));
    game.swap_pad(Some(first));
    for &way in &one[1..3] {
        game.button(d_pad(way));
    }
    assert_eq!([1, 2].map(|player| moves_of(&game, player).len()), [3, 2]);
}

#[test]
fn two_fingers_swipe_at_once_on_the_halves_of_a_tablet() {
    let mut game = race(CODE);
    game.wait(2.0);
    let (ways, starts) = (
        ways(&game),
        [Vec2::new(200.0, 400.0), Vec2::new(1000.0, 400.0)],
    );
    for (phase, reach) in [
        (TouchPhase::Started, 0.0),
        (TouchPhase::Moved, 60.0),
        (TouchPhase::Ended, 60.0),
    ] {
        for player in 0..2 {
            let towards = [Vec2::NEG_Y, Vec2::X, Vec2::Y, Vec2::NEG_X][ways[player][0] as usize];
            game.touch(player as u64, phase, starts[player] + towards * reach);
        }
        game.frames(2);
    }
    for (player, way) in ways.iter().enumerate() {
        let start = cell(&game.last("round")["starts"][player]);
        assert_eq!(
            moves_of(&game, player + 1).first().copied(),
            game.current_maze().grid().step(start, way[0])
        );
    }
}

#[test]
fn the_computer_gets_home_in_every_kind_of_maze_and_a_stronger_one_is_quicker() {
    let mut paces = Vec::new();
    for (strength, shape, extras) in [
        (1, 0, 0),
        (2, 0, 0),
        (3, 0, 0),
        (3, 1, 1),
        (3, 2, 2),
        (3, 3, 3),
        (3, 4, 4),
    ] {
        let mut game = Driver::title();
        game.choose("Race");
        for (row, count) in [("Against", strength), ("Shape", shape), ("With", extras)] {
            game.select(row);
            game.walk(&vec![Direction::Right; count]);
        }
        game.choose("Start");
        for _ in 0..400 {
            if game.screen() == "race" {
                game.wait(1.0);
            }
        }
        assert!(game.shows("The computer wins"), "{}", game.code());
        let end = game.last("ended");
        paces.push(end["steps"].as_f64().unwrap() / end["seconds"].as_f64().unwrap());
    }
    assert!(
        paces[0] < paces[1] && paces[1] < paces[2] && paces[2] < 9.0,
        "{paces:?}"
    );
}

#[test]
fn a_puzzle_is_refused_with_the_reason() {
    let mut game = Driver::launch(
        Launch::Race(Some("wilson-6x5-1-wolf".parse().unwrap())),
        None,
    );
    game.until(|game| game.screen() == "title");
    assert!(game.notice().starts_with("A race can have biscuits"));
}
