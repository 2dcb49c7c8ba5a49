//! `clew autoplay`, with its log replayed by rules written afresh here.

use std::collections::VecDeque;
use std::fs;
use std::path::Path;
use std::process::Output;

use serde::Deserialize;
use serde_json::Value;

use crate::support::clew;

type Place = [i32; 2];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Game {
    start: Place,
    foods: Vec<Place>,
    moves: String,
}

fn autoplay(folder: &Path, options: &str) -> Output {
    let mut command = clew(&["autoplay"]);
    command.current_dir(folder).args(options.split(' '));
    command.output().unwrap()
}

/// The JSON result and the log of a run that must succeed.
fn logged(options: &str) -> (Value, String) {
    let folder = tempfile::tempdir().unwrap();
    let output = autoplay(folder.path(), &format!("{options} --json --log games"));
    assert!(
        output.status.success() && output.stderr.is_empty(),
        "{output:?}"
    );
    let log = fs::read_to_string(folder.path().join("games")).unwrap();
    (serde_json::from_slice(&output.stdout).unwrap(), log)
}

/// The final length of a game, whose log must end exactly at its win or its crash.
fn replay(game: &Game, [width, height]: Place, strict: bool) -> usize {
    let on_board = |[x, y]: Place| (0..width).contains(&x) && (0..height).contains(&y);
    assert!(on_board(game.start) && game.foods.iter().all(|&food| on_board(food)));
    assert_ne!(game.start, game.foods[0]);
    let mut body = VecDeque::from([game.start]);
    for (index, letter) in game.moves.char_indices() {
        let ([x, y], length) = (body[0], body.len());
        let head = match letter {
            'U' => [x, y - 1],
            'D' => [x, y + 1],
            'L' => [x - 1, y],
            'R' => [x + 1, y],
            _ => panic!("{letter} is not a move"),
        };
        assert_ne!(body.get(1), Some(&head), "it reversed");
        let solid = if strict { length } else { length - 1 };
        let crashed = !on_board(head) || body.iter().take(solid).any(|&part| part == head);
        if !crashed {
            body.push_front(head);
            if head != game.foods[length - 1] {
                body.pop_back();
            } else if let Some(food) = game.foods.get(length) {
                assert!(!body.contains(food), "a biscuit fell on the body");
            }
        }
        if crashed || body.len() == (width * height) as usize {
            assert_eq!((index + 1, length), (game.moves.len(), game.foods.len()));
            return body.len();
        }
    }
    panic!("the log stops in mid-game");
}

#[test]
fn replaying_the_log_gives_the_reported_figures() {
    for (size @ [width, height], strict) in [
        ([8, 8], false),
        ([8, 8], true),
        ([5, 7], false),
        ([7, 5], true),
        ([4, 4], true),
    ] {
        let flag = if strict { " --strict" } else { "" };
        let (report, log) = logged(&format!(
            "--size {width}x{height} --games 40 --seed 5{flag}"
        ));
        let (mut lengths, mut wins) = (Vec::new(), Vec::new());
        for line in log.lines() {
            let game: Game = serde_json::from_str(line).unwrap();
            let length = replay(&game, size, strict);
            lengths.push(length as f64);
            if length == (width * height) as usize {
                wins.push(game.moves.len() as f64);
            }
        }
        assert_eq!((&report["games"], lengths.len()), (&Value::from(40), 40));
        assert_eq!(report["wins"], wins.len());

        let mean = |values: &[f64]| values.iter().sum::<f64>() / values.len() as f64;
        let squares: Vec<_> = wins
            .iter()
            .map(|steps| (steps - mean(&wins)).powi(2))
            .collect();
        for (field, expected) in [
            ("mean_steps", mean(&wins)),
            (
                "standard_error",
                (mean(&squares) / (wins.len() - 1) as f64).sqrt(),
            ),
            ("mean_length", mean(&lengths)),
        ] {
            assert!(
                (report[field].as_f64().unwrap() - expected).abs() < 1e-6,
                "{field}: {report}"
            );
        }
    }
}

#[test]
fn the_seed_fixes_every_game_and_the_next_seed_shares_none() {
    let first = logged("--size 6x6 --games 5 --seed 1");
    assert_eq!(first, logged("--size 6X6 --games 5 --seed 1 --pilot WEAVE"));
    let (_, other) = logged("--size 6x6 --games 5 --seed 2");
    assert!(other.lines().all(|game| !first.1.contains(game)));
}

#[test]
fn a_takeover_opens_as_bfs_does_and_then_plays_its_own_game() {
    let [bfs, taken_over] = ["--pilot bfs", "--take-over 50"].map(|option| {
        let (_, log) = logged(&format!("--size 8x8 --games 1 --seed 4 {option}"));
        serde_json::from_str::<Game>(&log).unwrap()
    });
    assert_eq!(bfs.foods[..32], taken_over.foods[..32]);
    assert_ne!(bfs.moves, taken_over.moves);
    assert_eq!(replay(&taken_over, [8, 8], false), 64);
}

#[test]
fn the_text_result_agrees_with_the_json() {
    let options = "--size 6x6 --games 20 --seed 3";
    let (report, _) = logged(options);
    let text = String::from_utf8(autoplay(Path::new("."), options).stdout).unwrap();
    assert!(
        text.contains(&format!("wins: {} of 20\n", report["wins"])),
        "{text}"
    );
    assert!(
        text.contains(&format!("{:.1}", report["mean_steps"].as_f64().unwrap())),
        "{text}"
    );
}

#[test]
fn with_no_win_there_is_no_mean() {
    let lost = (0..50)
        .map(|seed| logged(&format!("--size 7x7 --games 1 --seed {seed} --strict")).0)
        .find(|report| report["wins"] == 0)
        .unwrap();
    assert_eq!(lost.get("mean_steps"), Some(&Value::Null));
}

#[test]
fn bad_input_is_refused_with_what_is_allowed() {
    let folder = tempfile::tempdir().unwrap();
    for (options, expected) in [
        ("--size 3x8 --games 1 --seed 1", "4 to 128"),
        ("--size 8x129 --games 1 --seed 1", "4 to 128"),
        ("--size 8 --games 1 --seed 1", "WIDTHxHEIGHT"),
        ("--size 8x8 --games 0 --seed 1", "from 1 to"),
        ("--size 8x8 --games -1 --seed 1", "from 1 to"),
        ("--size 8x8 --games 1 --seed -1", "whole number"),
        ("--size 8x8 --games 1", "--seed"),
        ("--size 8x8 --games 1 --seed 1 --pilot lamb", "weave, bfs"),
        ("--size 8x8 --games 1 --seed 1 --take-over 100", "0 to 99"),
        (
            "--size 8x8 --games 1 --seed 1 --log missing/games",
            "Cannot write missing/games",
        ),
    ] {
        let output = autoplay(folder.path(), options);
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(2), "{options}");
        assert!(
            output.stdout.is_empty() && message.contains(expected),
            "{options}: {message}"
        );
    }
}
