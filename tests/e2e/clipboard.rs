//! Copying and pasting through the desktop's clipboard.

use crate::desktop::Desktop;

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn a_code_is_copied_and_pasted_with_no_sound_device() {
    let mut desktop = Desktop::new();
    std::fs::write(desktop.home.path().join("alsa.conf"), "").unwrap();
    desktop.start(&["play", "hunt-9x7-42-loops10"], "maze");
    desktop.keys(&["Escape", "Down", "Down", "Down", "Return"]);
    assert_eq!(desktop.wait_for("notice")["text"], "Code copied");
    assert_eq!(
        desktop.run("xclip", &["-o", "-selection", "clipboard"]),
        b"hunt-9x7-42-loops10"
    );

    desktop.keys(&["q"]);
    desktop.wait_for_screen("title");
    desktop.choose("Mazes");
    desktop.choose("Custom maze");
    desktop.keys(&["ctrl+v", "Up", "Return"]);
    assert_eq!(desktop.wait_for("round")["code"], "hunt-9x7-42-loops10");
}

#[test]
#[ignore = "needs Xvfb, xdotool and xclip"]
fn the_daily_result_gives_no_time_for_the_autopilots_run() {
    let mut desktop = Desktop::new();
    desktop.start(&[], "title");
    desktop.choose("Daily");
    desktop.choose("Daily maze");
    desktop.wait_for_screen("maze");
    desktop.keys(&["f"]);
    desktop.keys(&["bracketright"; 6]);
    desktop.wait_for_screen("results");
    desktop.keys(&["Return"]);
    desktop.wait_for("notice");
    let copied = desktop.run("xclip", &["-o", "-selection", "clipboard"]);
    let copied = String::from_utf8(copied).unwrap();
    assert!(copied.contains("★★☆\nWith the autopilot, "), "{copied}");
}
