//! Moving AI maps and their scenarios.

use std::fs;
use std::process::Output;

use serde_json::Value;

use crate::support::{clew, done, name, piped, report, text};

const SHORE: &str = "type octile\nheight 2\nwidth 4\nmap\n.WW.\n..T.\n";

fn answer(map: &str, queries: &str) -> (Output, Vec<Option<u64>>) {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, map).unwrap();
    let output = piped(
        &["solve", name(file.path()), "--scen", "-", "--json"],
        queries,
    );
    let steps = |line: &str| serde_json::from_str::<Value>(line).unwrap()["steps"].as_u64();
    let all = text(&output.stdout).lines().map(steps).collect();
    (output, all)
}

#[test]
fn a_scenario_gets_the_answers_of_single_searches() {
    let map = tempfile::NamedTempFile::new().unwrap();
    let rows = done(&["generate", "wilson-6x5-2-loops100"])
        .replace([' ', 'S', 'E'], ".")
        .replace('#', "@");
    // Without its posts the maze has room for diagonal moves.
    let rows = rows.replace(".@.", "...");
    fs::write(
        map.path(),
        format!("type octile\nheight 11\nwidth 13\nmap\n{rows}"),
    )
    .unwrap();
    let ends: Vec<_> = (0..24)
        .map(|n| [n % 6, n % 5, n / 4, (n / 2) % 5].map(|at| 2 * at + 1))
        .collect();
    let line = |&[x, y, goal_x, goal_y]: &[u32; 4]| {
        format!("0\tmy maze.map\t13\t11\t{x}\t{y}\t{goal_x}\t{goal_y}\t1.5\n")
    };
    let scenario = "version 1\n".to_owned() + &ends.iter().map(line).collect::<String>();
    for moves in [&[][..], &["--diagonal"]] {
        let solve = [&["solve", name(map.path()), "--json"], moves].concat();
        let answers = text(&piped(&[&solve[..], &["--scen", "-"]].concat(), &scenario).stdout);
        assert_eq!(answers.lines().count(), ends.len());
        for (answer, [x, y, goal_x, goal_y]) in answers.lines().zip(&ends) {
            let (from, to) = (format!("{x},{y}"), format!("{goal_x},{goal_y}"));
            let alone = report(
                &clew(&solve)
                    .args(["--from", &from, "--to", &to])
                    .output()
                    .unwrap(),
            );
            let answer: Value = serde_json::from_str(answer).unwrap();
            assert_eq!(
                (&answer["steps"], &answer["cost"]),
                (&alone["steps"], &alone["cost"])
            );
            assert!(answer.get("path").is_none());
        }
    }
}

#[test]
fn a_scenario_with_a_query_that_has_no_route_has_status_1() {
    let map = tempfile::NamedTempFile::new().unwrap();
    fs::write(&map, "type octile\nheight 1\nwidth 4\nmap\n..T.\n").unwrap();
    let queries = "version 1\n0 m 4 1 0 0 3 0 3\n0 m 4 1 0 0 1 0 1\n";
    let output = piped(&["solve", name(map.path()), "--scen", "-"], queries);
    assert_eq!(output.status.code(), Some(1));
    assert!(text(&output.stdout).contains("0,0\t1,0\t1\t"));
}

#[test]
fn a_query_that_cannot_be_answered_leaves_the_others() {
    let queries = "version 1\n0 m 4 2 0 0 1 1 2\n0 m 4 2 2 1 0 0 1\n0 m 4 2 0 0\n0 m 4 2 0 0 9 9 1\n0 m 4 2 3 0 3 1 1\n";
    let (output, steps) = answer(SHORE, queries);
    assert_eq!(steps, [Some(2), None, None, None, Some(1)]);
    assert_eq!(output.status.code(), Some(2));
    assert!(text(&output.stderr).contains("line 3: The start 2,1 is inside a wall"));
}

#[test]
fn water_is_crossed_and_left_but_not_entered() {
    let queries =
        "version 1\n0 m 4 2 1 0 2 0 1\n0 m 4 2 1 0 3 1 3\n0 m 4 2 0 0 1 0 0\n0 m 4 2 0 0 3 0 0\n";
    assert_eq!(answer(SHORE, queries).1, [Some(1), Some(3), None, None]);
    let solve = |from, to| piped(&["solve", "-", "--json", "--from", from, "--to", to], SHORE);
    assert_eq!(report(&solve("1,0", "3,1"))["steps"], 3);
    assert_eq!(solve("3,1", "1,0").status.code(), Some(1));
}

#[test]
fn the_map_is_scaled_to_the_size_that_a_query_gives() {
    let map = "type octile\nheight 2\nwidth 3\nmap\n.T.\n...\n";
    let (output, steps) = answer(map, "version 1\n0 m 6 4 0 0 5 0 9\n0 m 3 2 0 0 2 0 4\n");
    assert_eq!(steps, [Some(9), Some(4)]);
    assert!(text(&output.stderr).contains("scaled from 3x2 to the scenario's 6x4"));
}
