//! Puzzles on the command line.

use serde_json::{Value, json};

use crate::support::{assert_refused, clew, done, piped, report, text};

const WOLF: &str = "wilson-8x6-3-wolf";

fn corridor(fields: &str) -> String {
    format!(
        r#"{{"format": "clew-maze", "version": 2, "width": 5, "height": 1, "start": [0, 0],
            "goals": [[4, 0]], "walls": ["d5557"], {fields}}}"#
    )
}

#[test]
fn solve_gives_a_letter_and_a_cell_for_each_move() {
    let output = piped(
        &["solve", "-", "--json"],
        &corridor(r#""ice": [[1, 0], [2, 0]]"#),
    );
    let found = report(&output);
    assert_eq!(
        [&found["moves"], &found["steps"], &found["path"]],
        [&json!("RR"), &json!(2), &json!([[0, 0], [3, 0], [4, 0]])]
    );
    let found: Value = serde_json::from_str(&done(&["solve", WOLF, "--json"])).unwrap();
    let moves = found["moves"].as_str().unwrap();
    assert_eq!(found["steps"], moves.len());
    assert!(done(&["solve", WOLF]).contains(&format!("moves     {moves}")));
    assert!(!done(&["solve", "wilson-8x6-3", "--json"]).contains("moves"));
}

#[test]
fn a_puzzle_that_cannot_be_won_has_status_1() {
    let output = piped(&["solve", "-", "--json"], &corridor(r#""wolf": [3, 0]"#));
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(report(&output).get("moves"), Some(&Value::Null));
    assert!(text(&output.stderr).contains("cannot be won"));
}

#[test]
fn what_a_puzzle_cannot_be_or_do_is_refused_with_the_reason() {
    for (args, reason) in [
        (&["solve", WOLF, "--diagonal"][..], "only straight moves"),
        (
            &["solve", WOLF, "--search", "greedy"],
            "a search of its own",
        ),
        (
            &[
                "solve",
                "prim-6x6-1-biscuits1",
                "--from",
                "5,1",
                "--search",
                "astar",
            ],
            "From 5,1, the biscuits or gates need",
        ),
        (
            &[
                "generate",
                "prim-6x6-1-hex-biscuits1",
                "--from",
                "0,4",
                "--format",
                "json",
            ],
            "each item on a plain floor cell of its own",
        ),
        (&["solve", "prim-13x6-1-wolf"], "3 to 12 cells a side"),
        (&["solve", "prim-17x6-1-ice"], "3 to 16 cells a side"),
        (&["solve", "prim-3x3-1-ice"], "at least 12 cells"),
        (&["solve", "prim-8x6-1-portals4"], "from 0 to 3"),
        (&["solve", "prim-8x6-1-ice-dark"], "must be lit"),
        (&["solve", "prim-9x9-1-biscuits4-ice"], "up to biscuits3"),
    ] {
        assert_refused(&clew(args).output().unwrap(), reason);
    }
}
