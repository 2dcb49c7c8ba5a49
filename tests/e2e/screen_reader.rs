//! A screen reader's view of the game, through AT-SPI. The checks are in `screen_reader.py`.

use crate::desktop::Desktop;

#[test]
#[ignore = "needs a display and AT-SPI: scripts/test runs it"]
fn a_screen_reader_finds_and_works_the_controls_and_is_told_of_the_maze() {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/e2e/screen_reader.py");
    let game = env!("CARGO_BIN_EXE_clew");
    Desktop::new().run(
        "dbus-run-session",
        &["--", "/usr/bin/python3", script, game],
    );
}
