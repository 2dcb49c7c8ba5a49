//! `clew solve --steps`, and the searches that it records.

use serde_json::Value;

use crate::support::{CODE, ROOM, assert_refused, clew, done, name, piped, text};

fn solve(args: &[&str]) -> Value {
    serde_json::from_str(&done(&[&["solve", "--json"], args].concat())).unwrap()
}

#[test]
fn each_row_has_the_cell_its_numbers_and_the_open_set() {
    let output = piped(
        &["solve", "-", "--steps", "-", "--search", "breadth-first"],
        "S.\n#E\n",
    );
    let rows = [
        "step,x,y,g,h,f,open,state",
        r#"1,0,0,0,0,0,"1,0","#,
        r#"2,1,0,1,0,1,"1,1","#,
        "3,1,1,2,0,2,,",
    ];
    assert_eq!(text(&output.stdout).lines().collect::<Vec<_>>(), rows);
}

#[test]
fn the_next_cell_is_always_in_the_open_set_of_the_row_before() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("steps.csv");
    for (code, search, states) in [
        (CODE, "astar", &[""][..]),
        (CODE, "jump-point", &[""]),
        (CODE, "wall-follower", &[""]),
        (CODE, "bidirectional", &["", "goal"]),
        ("prim-9x9-1-gates1", "dijkstra", &["", "key1"]),
    ] {
        let report = solve(&[code, "--search", search, "--steps", name(&path)]);
        let rows: Vec<_> = csv::Reader::from_path(&path)
            .unwrap()
            .into_records()
            .map(Result::unwrap)
            .collect();
        let takes_goal = search != "bidirectional";
        assert_eq!(report["expanded"], rows.len() - usize::from(takes_goal));
        for pair in rows.windows(2) {
            let [g, h, f] = [3, 4, 5].map(|column| pair[1][column].parse::<u32>().unwrap());
            let state = format!("{},{}:{}", &pair[1][1], &pair[1][2], &pair[1][7]);
            assert!(
                g + h == f
                    && pair[0][6]
                        .split(' ')
                        .any(|open| open == state.trim_end_matches(':'))
            );
        }
        let mut seen: Vec<_> = rows.iter().map(|row| &row[7]).collect();
        seen.sort_unstable();
        seen.dedup();
        assert_eq!(seen, states);
    }
}

#[test]
fn the_new_searches_and_those_with_items_cost_what_a_star_does() {
    for (maze, search) in [
        (&[CODE][..], "bidirectional"),
        (&[CODE, "--diagonal"], "bidirectional"),
        (&["prim-20x15-7-loops50-mud30"], "bidirectional"),
        (&[CODE], "jump-point"),
        (&["prim-20x15-7-loops100", "--diagonal"], "jump-point"),
        (&["prim-12x9-2-loops30-biscuits3-gates1"], "astar"),
    ] {
        assert_eq!(
            solve(&[maze, &["--search", search]].concat())["cost"],
            solve(maze)["cost"]
        );
    }
}

#[test]
fn the_steps_never_replace_the_maze() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("maze.csv");
    std::fs::write(&path, ROOM).unwrap();
    assert_refused(
        &clew(&["solve", name(&path), "--steps", name(&path)])
            .output()
            .unwrap(),
        "the maze's own file",
    );
    assert_eq!(std::fs::read_to_string(path).unwrap(), ROOM);
}

#[test]
fn a_link_to_the_lab_with_a_wrong_option_is_refused_before_a_window_opens() {
    let output = clew(&["lab", "clew?mode=lab&search=best&maze=prim-5x5-1"])
        .output()
        .unwrap();
    assert_refused(&output, "search=best");
}
