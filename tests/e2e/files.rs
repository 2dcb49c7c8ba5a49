//! Saving and printing on a desktop that may lack a dialog or a viewer.

use serde_json::Value;

use crate::desktop::{Desktop, eventually};

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_file_edited_in_the_lab_is_saved_whole_where_there_is_no_dialog() {
    let mut desktop = Desktop::new();
    std::fs::write(
        desktop.home.path().join("field.txt"),
        "######\n#S  E#\n######\n",
    )
    .unwrap();
    desktop.start(&["lab", "field.txt"], "lab");
    desktop.keys(&[
        "e",
        "bracketright",
        "bracketright",
        "Right",
        "Return",
        "Escape",
        "Return",
    ]);
    desktop.wait_for_screen("lab_options");
    desktop.go_down_to("Export");
    desktop.keys(&["Return", "Left", "Left", "Left", "Up", "Return"]);
    assert!(
        desktop.wait_for("notice")["text"]
            .as_str()
            .unwrap()
            .ends_with("maze.json")
    );
    let solved = desktop.run(
        env!("CARGO_BIN_EXE_clew"),
        &["solve", "maze.json", "--json"],
    );
    let solved: Value = serde_json::from_slice(&solved).unwrap();
    assert_eq!(
        (solved["steps"].as_u64(), solved["cost"].as_f64()),
        (Some(3), Some(5.0))
    );
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_missing_viewer_is_reported_and_quitting_waits_for_an_export() {
    use std::os::unix::fs::PermissionsExt;

    let mut desktop = Desktop::new();
    let home = desktop.home.path().to_owned();
    // A dialog that stays open until there is a file called `answer`, or the test has ended.
    let dialog = "#!/bin/sh\nwhile [ -e zenity -a ! -e answer ]; do /bin/sleep 0.1; done; echo $HOME/chosen.pdf\n";
    std::fs::write(home.join("zenity"), dialog).unwrap();
    std::fs::set_permissions(home.join("zenity"), PermissionsExt::from_mode(0o755)).unwrap();
    // It starts, and then finds no viewer.
    std::fs::write(home.join("xdg-open"), "#!/bin/sh\nexit 3\n").unwrap();
    std::fs::set_permissions(home.join("xdg-open"), PermissionsExt::from_mode(0o755)).unwrap();
    desktop.start(&["play", "prim-9x7-3"], "maze");
    desktop.keys(&["Escape"]);
    desktop.go_down_to("Export");
    desktop.keys(&["Return", "Up", "Left", "Return"]);
    let notice = desktop.wait_for("notice")["text"].to_string();
    assert!(notice.contains("No PDF viewer") && home.join("prim-9x7-3.pdf").exists());

    desktop.keys(&["Right", "Return", "Escape", "q"]);
    desktop.wait_for_screen("title");
    desktop.choose("More");
    desktop.go_down_to("Quit");
    desktop.keys(&["Return", "m"]);
    assert_eq!(desktop.wait_for("notice")["text"], "Sound off");
    assert!(!desktop.has_ended());
    std::fs::write(home.join("answer"), "").unwrap();
    eventually("the game's end", || desktop.has_ended());
    assert!(
        std::fs::read(home.join("chosen.pdf"))
            .unwrap()
            .starts_with(b"%PDF-")
    );
}
