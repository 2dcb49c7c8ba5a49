//! The game in a real window. `scripts/test` installs the tools and runs these.
#![cfg(target_os = "linux")]

mod desktop;
mod devices;
mod kills;

use std::process::Output;
use std::time::Duration;

use desktop::{Desktop, eventually};
use serde_json::Value;

const RED: [u8; 3] = [0xD6, 0x40, 0x3A];
const HEDGE: [u8; 3] = [0x3F, 0x7D, 0x4E];
const STAR: [u8; 3] = [0xFF, 0xC5, 0x31];

fn keys_home(desktop: &Desktop, code: &str) -> Vec<&'static str> {
    keys_between(desktop, &[code])
}

fn keys_between(desktop: &Desktop, arguments: &[&str]) -> Vec<&'static str> {
    let solved: Value = serde_json::from_slice(&desktop.run(
        env!("CARGO_BIN_EXE_clew"),
        &[&["solve", "--json"], arguments].concat(),
    ))
    .unwrap();
    let path: Vec<[i64; 2]> = serde_json::from_value(solved["path"].clone()).unwrap();
    let key = |step: &[[i64; 2]]| match (step[1][0] - step[0][0], step[1][1] - step[0][1]) {
        (1, _) => "Right",
        (-1, _) => "Left",
        (_, 1) => "Down",
        _ => "Up",
    };
    path.windows(2).map(key).collect()
}

#[test]
#[ignore = "needs Xvfb, xdotool and ImageMagick"]
fn title_to_win_with_picture_and_sound() {
    let mut desktop = Desktop::new();
    // A quick maze would be in any land.
    let folder = desktop.home.path().join("clew");
    std::fs::create_dir(&folder).unwrap();
    std::fs::write(
        folder.join("save.json"),
        r#"{"version":1,"settings":{"maze_land":"meadow"}}"#,
    )
    .unwrap();
    desktop.start(&[], "title");
    eventually("the logo and Play", || desktop.pixels(RED) > 30_000);
    eventually("music", || desktop.sounds());
    desktop.keys(&["m"]);
    eventually("silence after Mute", || !desktop.sounds());
    desktop.keys(&["m"]);
    eventually("music again", || desktop.sounds());

    desktop.keys(&["Return"]);
    let keys = keys_home(
        &desktop,
        desktop.wait_for("round")["code"].as_str().unwrap(),
    );
    eventually("hedges", || desktop.pixels(HEDGE) > 30_000);
    let (stars, wool) = (desktop.pixels(STAR), desktop.pixels(RED));
    desktop.keys(&["h"]);
    assert_eq!(desktop.wait_for("hint")["steps"], keys.len());
    eventually("a line of stars", || {
        desktop.pixels(STAR) > stars + 30 * keys.len()
    });

    let (first, rest) = keys.split_at(20);
    desktop.keys(first);
    eventually("the thread", || {
        desktop.pixels(RED) > wool + 150 * first.len()
    });
    desktop.keys(rest);
    let ended = desktop.wait_for("ended");
    assert_eq!(
        (&ended["outcome"], &ended["steps"]),
        (&"won".into(), &keys.len().into())
    );
    desktop.wait_for_screen("results");
}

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
    while desktop.wait_for("focus")["label"] != "Export" {
        desktop.keys(&["Down"]);
    }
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

fn assert_plain_refusal(output: &Output, cause: &str) {
    let said = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(2), "{said}");
    assert!(
        said.contains(cause) && !said.contains("panicked") && !said.contains("BACKTRACE"),
        "{said}"
    );
}

#[test]
fn no_display_gets_a_plain_sentence() {
    let mut game = std::process::Command::new(env!("CARGO_BIN_EXE_clew"));
    game.env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env_remove("WAYLAND_SOCKET");
    assert_plain_refusal(&game.output().unwrap(), "no display");
}

#[test]
#[ignore = "needs Xvfb"]
fn no_gpu_driver_gets_a_plain_sentence() {
    let desktop = Desktop::new();
    let mut game = desktop.command(env!("CARGO_BIN_EXE_clew"));
    game.env("VK_ICD_FILENAMES", "none.json")
        .env("VK_DRIVER_FILES", "none.json");
    assert_plain_refusal(&game.output().unwrap(), "no usable GPU driver");
}

/// Each key is one that only the layout explains, pressed before any other could have taught it.
#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn a_control_whose_letter_moves_the_lamb_has_another_key() {
    let mut desktop = Desktop::new();
    let code = "prim-9x7-42";
    let first = keys_home(&desktop, code)[0];
    for (layout, restart, undo, quit) in [
        (&["fr"][..], "r", "w", "a"),
        (&["us", "-variant", "colemak"], "d", "z", "q"),
        (&["ru"], "Cyrillic_ka", "Cyrillic_ya", "Cyrillic_shorti"),
    ] {
        desktop.run("setxkbmap", layout);
        desktop.start(&["play", code], "maze");
        desktop.keys(&[first]);
        let at = desktop.wait_for("moved")["to"].clone();
        desktop.keys(&[restart, undo, "Escape", quit]);
        assert_ne!(desktop.wait_for("round")["start"], at, "{layout:?}");
        assert_eq!(desktop.wait_for("round")["start"], at, "{layout:?}");
        desktop.wait_for_screen("title");
    }

    desktop.run("setxkbmap", &["us", "-variant", "dvorak"]);
    desktop.start(&["lab"], "lab");
    // Escape leaves the Lab, unless it ends the editing that D began.
    desktop.keys(&["d", "Escape", "Return"]);
    assert_eq!(desktop.wait_for("screen")["name"], "lab_options");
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
    while desktop.wait_for("focus")["label"] != "Export" {
        desktop.keys(&["Down"]);
    }
    desktop.keys(&["Return", "Up", "Left", "Return"]);
    let notice = desktop.wait_for("notice")["text"].to_string();
    assert!(notice.contains("No PDF viewer") && home.join("prim-9x7-3.pdf").exists());

    desktop.keys(&["Right", "Return", "Escape", "q"]);
    desktop.wait_for_screen("title");
    desktop.choose("More");
    while desktop.wait_for("focus")["label"] != "Quit" {
        desktop.keys(&["Down"]);
    }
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

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn two_sets_of_real_keys_race() {
    let (mut desktop, code) = (Desktop::new(), "wilson-9x7-5");
    desktop.start(&["race", code], "race");
    let round = desktop.wait_for("round");
    let pair = |cell: &Value| format!("{},{}", cell[0], cell[1]);
    let [one, other] = [0, 1].map(|player| {
        keys_between(
            &desktop,
            &[
                code,
                "--from",
                &pair(&round["starts"][player]),
                "--to",
                &pair(&round["goal"]),
            ],
        )
    });
    std::thread::sleep(Duration::from_secs(4));
    let letter = |key| {
        ["w", "d", "s", "a"][["Up", "Right", "Down", "Left"]
            .iter()
            .position(|&it| it == key)
            .unwrap()]
    };
    let both = one
        .iter()
        .zip(&other)
        .flat_map(|(&one, &other)| [other, letter(one)]);
    // Player 1's last step is left out.
    desktop.keys(&both.take(2 * one.len() - 1).collect::<Vec<_>>());
    let moves = (1..2 * one.len()).map(|_| desktop.wait_for("moved"));
    assert_eq!(
        moves.filter(|line| line["player"] == 1).count(),
        one.len() - 1
    );
    assert_eq!(desktop.wait_for("ended")["winner"], 2);
}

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
