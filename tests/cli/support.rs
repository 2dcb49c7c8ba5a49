//! Running the binary, and reading what it says.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Output, Stdio};

use serde_json::Value;

pub const CODE: &str = "kruskal-12x8-5-loops40";
pub const ROOM: &str = "#####\n#S  #\n#   #\n#  E#\n#####\n";

pub fn clew(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_clew"));
    command
        .args(args)
        .env("LANGUAGE", "en")
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY");
    command
}

pub fn piped(args: &[&str], input: &str) -> Output {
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

pub fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

/// Standard output, after status 0.
pub fn done(args: &[&str]) -> String {
    let output = clew(args).output().unwrap();
    assert!(
        output.status.success(),
        "{args:?}: {}",
        text(&output.stderr)
    );
    text(&output.stdout)
}

pub fn assert_refused(output: &Output, expected: &str) {
    let message = text(&output.stderr);
    assert_eq!(output.status.code(), Some(2), "{message}");
    assert!(message.contains(expected), "{message}");
    assert!(output.stdout.is_empty());
}

pub fn report(output: &Output) -> Value {
    serde_json::from_slice(&output.stdout).unwrap()
}

pub fn name(path: &Path) -> &str {
    path.to_str().unwrap()
}
