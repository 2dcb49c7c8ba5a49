//! Bad and oversized input: status 2 and a message.

use crate::support::{assert_refused, clew, done, name, piped};

#[test]
fn a_search_that_cannot_run_is_refused() {
    for (options, expected) in [
        ("prim-513x2-1 --search astar", "up to 512 cells a side"),
        (
            "prim-9x9-1-gates1 --search bidirectional",
            "biscuits or gates",
        ),
        (
            "prim-9x9-1-gates1 --search astar --diagonal",
            "only straight moves",
        ),
        (
            "prim-9x9-1-loops50-mud20 --search jump-point",
            "every move to cost the same",
        ),
        ("prim-9x9-1-hex --search jump-point", "only squares"),
        ("prim-513x2-1 --steps -", "up to 512 cells a side"),
        (
            "prim-512x512-1-loops100 --steps - --search dijkstra",
            "a file of steps holds 5,000,000",
        ),
        ("prim-5x5-1 --steps - --json", "share standard output"),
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
fn bad_input_is_status_2_and_says_what_is_allowed() {
    for (args, expected) in [
        ("generate prim-20x15", "ALGORITHM-WIDTHxHEIGHT-SEED"),
        ("generate --algorithm best", "prim, backtracker"),
        ("generate --size 16385x2", "2 to 16,384"),
        ("generate --size -3x4", "2 to 16,384"),
        ("generate --seed -1", "0 to 18446744073709551615"),
        ("generate --loops 101", "0 to 100"),
        ("generate --format gif", "blocks"),
        (
            "generate prim-520x360-1 --format pdf",
            "360x520 cells of 0.5 mm at most, or 534x346 sideways",
        ),
        (
            "generate prim-16384x2-1 --format png",
            "32,768 pixels a side at most, and this one would be 32769x5",
        ),
        (
            "generate prim-8192x8192-1 --format png",
            "as many pixels as 16384x16384",
        ),
        (
            "generate --cell-size 8 --wall-thickness 5",
            "which is 4 here",
        ),
        ("generate --wall-thickness 0", "from 1 pixel"),
        ("generate prim-5x5-1 --from 5,1", "outside the maze"),
        ("generate prim-5x5-1 --costs", "for a file, not a code"),
        ("solve prim-5x5-1 --walls X", "for a file, not a code"),
        ("solve \u{1b}[2J.txt", "Cannot read ?[2J.txt"),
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
    for args in [&[][..], &["--trace"], &["snake"], &["play", "prim-5x5-1"]] {
        assert_refused(&clew(args).output().unwrap(), "no window");
    }
}

/// Runs a line of the shell, in which `clew` may take 1 GB of memory at most.
#[cfg(target_os = "linux")]
fn capped(line: &str) -> std::process::Output {
    let folder = tempfile::tempdir().unwrap();
    let script = format!("clew() {{ (ulimit -v 976562; exec \"$0\" \"$@\") }}; {line}");
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_clew")]);
    shell.current_dir(folder.path()).env_remove("DISPLAY");
    shell.env_remove("WAYLAND_DISPLAY").output().unwrap()
}

#[cfg(target_os = "linux")]
#[test]
fn the_longest_route_is_drawn_within_a_gigabyte() {
    let code = "backtracker-16384x16384-1-far";
    let output = capped(&format!(
        "clew generate {code} --solution --format lines -o /dev/null"
    ));
    assert!(output.status.success(), "{output:?}");
}

#[cfg(target_os = "linux")]
#[test]
fn oversized_input_is_refused_before_it_can_use_up_a_gigabyte() {
    let map = "printf 'type octile\\nheight 99999\\nwidth 99999\\nmap\\n'";
    let json = r#"echo '{"format":"clew-maze","version":1,"width":16384,"height":16384,
        "start":[0,0],"goals":[[1,1]],"walls":[]}'"#;
    for (line, expected) in [
        ("clew generate prim-4294967296x2-1", "2 to 16,384"),
        ("clew generate prim-16384x16384-1 -o m.svg", "SVG"),
        ("clew generate prim-16384x16384-1 -o m.png", "PNG"),
        ("clew generate prim-16384x16384-1 -o m.pdf", "A page"),
        ("clew generate prim-16384x16384-1-mud20", "4 to 100"),
        (
            "clew generate prim-16384x16384-1 -o no/m.txt",
            "Cannot write",
        ),
        ("clew solve prim-16384x16384-1 --to 16384,0", "outside"),
        ("clew solve prim-16384x16384-1 --scen none", "Cannot read"),
        ("clew solve prim-16384x16384-1 --weight 2", "up to 512"),
        ("clew solve /dev/zero", "512 MiB"),
        ("clew solve prim-9x9-1 --scen /dev/zero", "512 MiB"),
        (&format!("{map} | clew solve -"), "too large"),
        (&format!("{json} | clew generate -"), "has 0 rows"),
        ("clew worksheet --count 4294967295 -o m.pdf", "1,000"),
        (
            "clew worksheet --count 9 --size 16384x16384 -o m.pdf",
            "too fine",
        ),
        ("clew autoplay --size 129x4 --games 1 --seed 1", "4 to 128"),
        ("clew play prim-16384x16384-1", "2 to 4,096"),
        ("clew play /dev/zero", "512 MiB"),
        ("clew lab prim-513x2-1", "2 to 512"),
        #[cfg(feature = "game")]
        ("clew generate prim-300x2-1 | clew lab -", "up to 512"),
    ] {
        assert_refused(&capped(line), expected);
    }
}
