//! The command line, through the real binary. No test here opens a window.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::Path;
use std::process::{Command, Output, Stdio};

use serde_json::{Value, json};

const CODE: &str = "kruskal-12x8-5-loops40";
const ROOM: &str = "#####\n#S  #\n#   #\n#  E#\n#####\n";

fn clew(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_clew"));
    command
        .args(args)
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY");
    command
}

fn piped(args: &[&str], input: &str) -> Output {
    let mut command = clew(args);
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child
        .stdin
        .take()
        .unwrap()
        .write_all(input.as_bytes())
        .unwrap();
    child.wait_with_output().unwrap()
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

/// Standard output, after status 0.
fn done(args: &[&str]) -> String {
    let output = clew(args).output().unwrap();
    assert!(
        output.status.success(),
        "{args:?}: {}",
        text(&output.stderr)
    );
    text(&output.stdout)
}

fn assert_refused(output: &Output, expected: &str) {
    let message = text(&output.stderr);
    assert_eq!(output.status.code(), Some(2), "{message}");
    assert!(message.contains(expected), "{message}");
    assert!(output.stdout.is_empty());
}

fn report(output: &Output) -> Value {
    serde_json::from_slice(&output.stdout).unwrap()
}

fn name(path: &Path) -> &str {
    path.to_str().unwrap()
}

#[test]
fn generate_draws_blocks_and_says_nothing_else() {
    let output = clew(&["generate", CODE]).output().unwrap();
    let drawing = text(&output.stdout);
    let lines: Vec<_> = drawing.lines().collect();
    assert!(lines.len() == 17 && lines.iter().all(|line| line.len() == 25));
    assert_eq!((&lines[1][1..2], &lines[15][23..24]), ("S", "E"));
    assert!(output.stderr.is_empty());

    let solved = done(&["generate", CODE, "--solution", "--format", "blocks"]);
    assert!(solved.contains('.'));
    assert_eq!(solved.replace('.', " "), drawing);
}

#[test]
fn options_make_a_code_or_amend_one() {
    let expected = done(&["generate", CODE]);
    let options = "generate --algorithm Kruskal --size 12x8 --seed 5 --loops 40";
    assert_eq!(done(&options.split(' ').collect::<Vec<_>>()), expected);
    assert_eq!(
        done(&["generate", "kruskal-12x8-9-loops40", "--seed", "5"]),
        expected
    );
}

#[test]
fn a_maze_from_a_new_seed_comes_with_its_code() {
    let [first, second] = [(); 2].map(|()| clew(&["generate"]).output().unwrap());
    assert_eq!(
        done(&["generate", &text(&first.stderr)]),
        text(&first.stdout)
    );
    assert_ne!(first.stdout, second.stdout);
}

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
fn generate_keeps_the_ideas_of_a_code_and_says_that_it_cannot_draw_them() {
    let code = "wilson-12x8-5-biscuits3";
    let output = clew(&["generate", code, "--seed", "6"]).output().unwrap();
    let notes = text(&output.stderr);
    assert!(output.status.success() && notes.contains("only the walls"));
    assert!(notes.starts_with("wilson-12x8-6-biscuits3\n"));
    let too_large = clew(&["generate", code, "--size", "70x60"])
        .output()
        .unwrap();
    assert_refused(&too_large, "4 to 64 cells a side");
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
    for name in "astar dijkstra breadth-first depth-first greedy wall-follower".split(' ') {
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
fn a_search_that_cannot_run_is_refused() {
    for (options, expected) in [
        ("prim-513x2-1 --search astar", "up to 512 cells a side"),
        ("prim-9x9-1-gates1 --search astar", "biscuits or gates"),
        ("prim-5x5-1 --search best", "breadth-first"),
        ("prim-5x5-1 --weight 5.1", "from 0 to 5"),
        ("prim-5x5-1 --weight 1.25", "steps of 0.1"),
        ("prim-5x5-1 --weight -1", "from 0 to 5"),
        ("prim-5x5-1 --search greedy --weight 2", "only for astar"),
        ("prim-5x5-1 --search dijkstra --estimate none", "and greedy"),
        ("prim-5x5-1 --search greedy --to 9,9", "outside the maze"),
    ] {
        let output = clew(&["solve"]).args(options.split(' ')).output().unwrap();
        assert_refused(&output, expected);
    }
    let wide = format!("S{}E\n", " ".repeat(511));
    assert_refused(&piped(&["solve", "-", "--weight", "2"], &wide), "513x1");
    done(&["solve", "prim-512x2-1", "--search", "astar"]);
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
fn bad_input_is_status_2_and_says_what_is_allowed() {
    for (args, expected) in [
        ("generate prim-20x15", "ALGORITHM-WIDTHxHEIGHT-SEED"),
        ("generate --algorithm best", "prim, backtracker"),
        ("generate --size 16385x2", "2 to 16,384"),
        ("generate --size -3x4", "2 to 16,384"),
        ("generate --seed -1", "0 to 18446744073709551615"),
        ("generate --loops 101", "0 to 100"),
        ("generate --format gif", "blocks"),
        ("solve prim-1x5-1", "2 to 16,384"),
        ("solve no/such/maze.txt", "Cannot read no/such/maze.txt"),
        ("solve .", "Cannot read ."),
        ("solve prim-5x4-1 --to 5,0", "0,0 to 4,3"),
        ("solve prim-5x4-1 --from -1,0", "X,Y"),
        ("play prim-4097x2-1", "2 to 4,096"),
        ("--trace play prim-99999x2-1", "2 to 4,096"),
        ("play maze --trace", "ALGORITHM-WIDTHxHEIGHT-SEED"),
    ] {
        let args: Vec<_> = args.split(' ').collect();
        assert_refused(&clew(&args).output().unwrap(), expected);
    }
    assert_refused(
        &piped(&["solve", "-"], "S?E"),
        "standard input: Line 1, column 2",
    );
}

#[test]
fn a_file_past_the_size_limit_is_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len((512 << 20) + 1).unwrap();
    assert_refused(
        &clew(&["solve", name(file.path())]).output().unwrap(),
        "512 MiB",
    );
}

#[cfg(not(feature = "game"))]
#[test]
fn a_build_without_the_game_says_so() {
    for args in [&[][..], &["--trace"], &["snake"], &["play", CODE]] {
        assert_refused(&clew(args).output().unwrap(), "no window");
    }
}

#[test]
fn a_closed_pipe_ends_the_output_quietly() {
    let big = "backtracker-800x800-1";
    for args in [&["generate", big][..], &["solve", big, "--json"]] {
        let mut command = clew(args);
        let mut child = command
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        child
            .stdout
            .take()
            .unwrap()
            .read_exact(&mut [0; 10])
            .unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!(
            (output.status.code(), text(&output.stderr)),
            (Some(0), String::new())
        );
    }
}

#[test]
fn a_refused_output_leaves_nothing_behind() {
    let folder = tempfile::tempdir().unwrap();
    for (file, expected) in [
        ("missing/maze.txt", "Cannot write"),
        ("maze.JPG", "--format"),
    ] {
        let file = folder.path().join(file);
        assert_refused(
            &clew(&["generate", CODE, "-o", name(&file)])
                .output()
                .unwrap(),
            expected,
        );
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_halfway_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("maze.txt");
    fs::write(&file, "old").unwrap();
    // A limit on the size of files stands in for a full disk.
    let script = "trap '' XFSZ; ulimit -f 4; exec \"$0\" generate prim-200x200-1 -o \"$1\"";
    let args = ["-c", script, env!("CARGO_BIN_EXE_clew"), name(&file)];
    assert_refused(
        &Command::new("sh").args(args).output().unwrap(),
        "Cannot write",
    );
    assert_eq!(fs::read_to_string(&file).unwrap(), "old");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn replacing_a_file_keeps_its_permissions_and_the_links_to_it() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let (file, link) = (folder.path().join("maze.txt"), folder.path().join("link"));
    fs::write(&file, "old").unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    symlink("maze.txt", &link).unwrap();
    done(&["generate", CODE, "-o", name(&link)]);
    assert!(link.is_symlink());
    assert_eq!(
        fs::read_to_string(&file).unwrap(),
        done(&["generate", CODE])
    );
    assert_eq!(
        fs::metadata(&file).unwrap().permissions().mode() & 0o777,
        0o640
    );
}

#[cfg(unix)]
#[test]
fn dev_stdout_is_written_in_place() {
    let (args, drawing) = (
        ["generate", CODE, "-o", "/dev/stdout"],
        done(&["generate", CODE]),
    );
    assert_eq!(done(&args), drawing);

    let log = tempfile::NamedTempFile::new().unwrap();
    fs::write(log.path(), "before\n").unwrap();
    let appending = File::options().append(true).open(log.path()).unwrap();
    assert!(clew(&args).stdout(appending).status().unwrap().success());
    assert_eq!(
        fs::read_to_string(log.path()).unwrap(),
        format!("before\n{drawing}")
    );
}

#[test]
fn the_extension_picks_the_format_and_a_file_converts_to_any_other() {
    let folder = tempfile::tempdir().unwrap();
    let path = |file: &str| name(&folder.path().join(file)).to_owned();
    done(&["generate", CODE, "-o", &path("maze.json")]);
    for (file, start) in [
        ("a.SVG", &b"<svg"[..]),
        ("a.pdf", b"%PDF"),
        ("a.png", b"\x89PNG"),
        ("a.txt", b"####"),
    ] {
        done(&[
            "generate",
            &path("maze.json"),
            "--solution",
            "-o",
            &path(file),
        ]);
        assert!(fs::read(path(file)).unwrap().starts_with(start), "{file}");
    }
    let solve = |file| done(&["solve", &path(file), "--json"]);
    assert_eq!(solve("maze.json"), done(&["solve", CODE, "--json"]));
    assert_eq!(
        solve("a.png").split(',').next(),
        solve("a.txt").split(',').next()
    );
    let reseeded = clew(&["generate", &path("a.txt"), "--seed", "1"])
        .output()
        .unwrap();
    assert_refused(&reseeded, "for a code, not a file");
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
    let args = ["solve", name(map.path()), "--scen", "-"];
    assert_refused(
        &piped(&args, &(scenario + &line(&[0, 0, 1, 1]))),
        "Line 26: The start 0,0 is inside a wall",
    );
}

#[test]
fn a_worksheet_is_written_whole_or_not_at_all() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("mazes.pdf");
    let args = [
        "worksheet",
        "--count",
        "3",
        "--seed",
        "4",
        "-o",
        name(&file),
    ];
    done(&args);
    let written = fs::read(&file).unwrap();
    assert!(text(&written).contains("/Count 6"));
    assert_refused(
        &clew(&args).args(["--per-page", "13"]).output().unwrap(),
        "1 to 12",
    );
    assert_eq!(fs::read(&file).unwrap(), written);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn completions_know_the_commands() {
    assert!(done(&["completions", "bash"]).contains("worksheet"));
}
