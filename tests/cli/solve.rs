//! `clew solve`.

use serde_json::json;

use crate::support::{CODE, ROOM, assert_refused, clew, done, name, piped, report, text};

#[test]
fn solve_reports_the_route_of_a_code() {
    let report = report(&clew(&["solve", CODE, "--json"]).output().unwrap());
    let path = report["path"].as_array().unwrap();
    assert_eq!(
        (&path[0], path.last().unwrap()),
        (&json!([0, 0]), &json!([11, 7]))
    );
    assert_eq!(report["steps"], path.len() - 1);
    assert_eq!(report["cost"], (path.len() - 1) as f64);
    assert!(report["expanded"].as_u64() >= report["steps"].as_u64());
    assert!(done(&["solve", CODE]).contains(&format!("steps     {}\n", report["steps"])));

    let still = done(&["solve", CODE, "--from", "3,4", "--to", "3,4", "--json"]);
    assert_eq!(
        still,
        "{\"steps\":0,\"cost\":0.0,\"expanded\":0,\"path\":[[3,4]]}\n"
    );
}

#[test]
fn solve_obeys_the_ideas_of_a_code() {
    let solve = |options: &str| {
        let code = format!("wilson-12x8-5{options}");
        let report = report(&clew(&["solve", &code, "--json"]).output().unwrap());
        ["steps", "cost"].map(|field| report[field].as_f64().unwrap() as usize)
    };
    let [direct, _] = solve("");
    assert_eq!(solve("-dark"), [direct, direct]);
    assert!(solve("-biscuits3")[0] > direct && solve("-gates2")[0] > direct);
    let [steps, cost] = solve("-mud40");
    assert!(steps == direct && cost > direct);

    // From home, the biscuits lie beyond a gate whose key is on its other side.
    let code = "wilson-12x8-5-biscuits6-gates1";
    let locked_in = clew(&["solve", code, "--from", "11,7"]).output().unwrap();
    assert_eq!(locked_in.status.code(), Some(1));
    let diagonal = clew(&["solve", code, "--diagonal"]).output().unwrap();
    assert_refused(&diagonal, "only straight moves");
}

#[test]
fn a_written_maze_solves_from_a_file_and_from_a_pipe() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("maze.txt");
    assert_eq!(
        done(&["generate", CODE, "--solution", "-o", name(&file)]),
        ""
    );
    let steps = |output| report(&output)["steps"].as_u64().unwrap();
    let expected = 2 * steps(clew(&["solve", CODE, "--json"]).output().unwrap());
    assert_eq!(
        steps(clew(&["solve", name(&file), "--json"]).output().unwrap()),
        expected
    );
    assert_eq!(
        steps(piped(&["solve", "-", "--json"], &done(&["generate", CODE]))),
        expected
    );
}

#[test]
fn diagonals_shorten_the_way_across_a_room() {
    assert_eq!(report(&piped(&["solve", "-", "--json"], ROOM))["steps"], 4);
    let report = report(&piped(&["solve", "-", "--json", "--diagonal"], ROOM));
    assert_eq!(report["path"], json!([[1, 1], [2, 2], [3, 3]]));
    assert!((report["cost"].as_f64().unwrap() - 8_f64.sqrt()).abs() < 1e-9);
}

#[test]
fn from_and_to_stand_in_for_missing_marks() {
    let bare = ROOM.replace(['S', 'E'], " ");
    assert_refused(&piped(&["solve", "-"], &bare), "--from");
    let output = piped(
        &["solve", "-", "--from", "3,1", "--to", "1,1", "--json"],
        &bare,
    );
    assert_eq!(report(&output)["path"], json!([[3, 1], [2, 1], [1, 1]]));
    assert_refused(
        &piped(&["solve", "-", "--from", "0,0"], ROOM),
        "0,0 is inside a wall",
    );
}

#[test]
fn each_search_finds_a_route_and_says_if_it_is_not_the_shortest() {
    let solve = |options: &str| {
        let line = format!("solve backtracker-13x8-31-loops50 --json {options}");
        let args: Vec<_> = line.split_whitespace().collect();
        let output = clew(&args).output().unwrap();
        assert!(output.status.success(), "{options}");
        (report(&output), text(&output.stderr))
    };
    for name in
        "astar dijkstra breadth-first depth-first greedy wall-follower bidirectional jump-point"
            .split(' ')
    {
        let (found, note) = solve(&format!("--search {name}"));
        let steps = found["steps"].as_u64().unwrap();
        assert_eq!(found["path"][steps as usize], json!([12, 7]));
        assert_eq!(note.contains("a shortest one costs 23"), steps > 23);
    }
    assert_eq!(solve("--search greedy").0["steps"], 25);
    let dijkstra = solve("--search Dijkstra");
    assert_eq!(solve("--estimate none"), dijkstra);
    assert_eq!(solve("--weight 0"), dijkstra);
    assert_ne!(solve("--weight 2.5"), solve("--weight 1"));
    let octile = solve("--diagonal --estimate octile");
    assert_eq!(solve("--diagonal --search astar"), octile);
}

#[test]
fn the_wall_follower_tells_giving_up_from_no_route() {
    let args = ["solve", "-", "--search", "wall-follower"];
    let island = "     \n  #  \n  S  \n     \nE    \n";
    for (maze, expected) in [(island, "though a route exists"), ("S#E\n", "No route")] {
        let output = piped(&args, maze);
        assert_eq!(output.status.code(), Some(1));
        assert!(text(&output.stderr).contains(expected));
    }
}

#[test]
fn no_route_is_status_1() {
    let output = piped(&["solve", "-", "--json"], "S #E\n");
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(
        report(&output),
        json!({"steps": null, "cost": null, "expanded": 2, "path": []})
    );
    assert!(text(&output.stderr).contains("No route"));
}

#[test]
fn what_was_assumed_is_said_and_can_be_overruled() {
    let matrix = "0,0,1\n1,0,1\n1,0,0\n";
    let output = piped(&["solve", "-", "--json"], matrix);
    assert!(text(&output.stderr).contains("Walls are '1'"));
    assert_eq!(report(&output)["steps"], 4);
    let args = [
        "solve", "-", "--json", "--walls", "0", "--from", "0,1", "--to", "0,2",
    ];
    assert_eq!(report(&piped(&args, matrix))["steps"], 1);
}

#[test]
fn the_walls_flag_chooses_the_shade_of_a_pictures_walls() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("maze.png");
    done(&["generate", CODE, "--cell-size", "2", "-o", name(&file)]);
    let status = |shade| {
        let along_the_wall = ["--from", "0,0", "--to", "0,1", "--walls", shade];
        let mut command = clew(&["solve", name(&file)]);
        command.args(along_the_wall).output().unwrap().status.code()
    };
    assert_eq!([status("light"), status("dark")], [Some(0), Some(2)]);
}

#[test]
fn generate_moves_the_ends_of_a_code() {
    let ends = ["--from", "3,2", "--to", "0,7"];
    let moved = done(&[&["generate", CODE, "--format", "json"], &ends[..]].concat());
    assert!(!moved.contains(CODE), "the code names another maze");
    let route = report(&piped(&["solve", "-", "--json"], &moved));
    assert_eq!(
        route,
        report(
            &clew(&["solve", CODE, "--json"])
                .args(ends)
                .output()
                .unwrap()
        )
    );
}

#[test]
fn a_matrix_of_costs_is_told_of_the_flag() {
    let matrix = "1,9,3\n2,8,4\n5,6,7\n";
    assert_refused(&piped(&["solve", "-"], matrix), "--costs");
    assert_eq!(
        report(&piped(&["solve", "-", "--costs", "--json"], matrix))["cost"],
        20.0
    );
}
