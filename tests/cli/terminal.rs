//! What only a terminal is shown, through util-linux's `script`.

use std::io::Read;
use std::process::{Command, Stdio};

use crate::support::text;

/// What a command prints in a terminal of this size, until it ends or has printed `enough`.
fn in_terminal([columns, rows]: [u32; 2], line: &str, enough: &str) -> String {
    let line = format!("stty cols {columns} rows {rows}; exec \"$CLEW\" {line}");
    let mut script = Command::new("script");
    script.args(["-qc", &line, "/dev/null"]);
    script.env("CLEW", env!("CARGO_BIN_EXE_clew"));
    script.envs([("TERM", "xterm"), ("NO_COLOR", "1"), ("SHELL", "sh")]);
    script.stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = script.spawn().unwrap();
    let (mut printed, mut piece) = (Vec::new(), [0; 4096]);
    while !text(&printed).contains(enough) {
        match child.stdout.as_mut().unwrap().read(&mut piece).unwrap() {
            0 => break,
            length => printed.extend(&piece[..length]),
        }
    }
    // Closing the terminal ends the command.
    child.kill().unwrap();
    child.wait().unwrap();
    text(&printed).replace("\r\n", "\n")
}

#[test]
fn long_work_shows_a_bar() {
    for (line, label) in [
        ("generate wilson-8000x8000-1 -o /dev/null", "Generating ["),
        (
            "worksheet --count 200 --size 140x140 -o - >/dev/null",
            "Drawing [",
        ),
        ("autoplay --size 8x8 --games 100000 --seed 1", "Playing ["),
    ] {
        let printed = in_terminal([80, 24], line, "%");
        assert!(printed.contains(label), "{line}: {printed}");
    }
}

#[test]
fn a_solved_maze_is_drawn_as_wide_as_there_is_room() {
    let solve = |size| in_terminal(size, "solve prim-3x2-1 --from 2,0 --to 0,1", "expanded");
    let narrow = "███████\n█ █••S█\n█ █•███\n█E••  █\n███████\n";
    assert!(solve([13, 24]).starts_with(narrow), "{}", solve([13, 24]));
    assert!(solve([14, 24]).starts_with(&"█".repeat(14)));
    assert!(solve([14, 11]).starts_with("from"));
}

#[test]
fn binary_data_is_not_printed() {
    let printed = in_terminal([80, 24], "generate --format png", "\n");
    assert!(printed.contains("binary data"), "{printed}");
}
