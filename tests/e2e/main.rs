//! The game in a real window. `scripts/test` installs the tools and runs these.
#![cfg(target_os = "linux")]

mod desktop;

use std::process::Output;
use std::time::Duration;

use desktop::{Desktop, eventually};
use serde_json::Value;

const RED: [u8; 3] = [0xD6, 0x40, 0x3A];
const HEDGE: [u8; 3] = [0x3F, 0x7D, 0x4E];
const STAR: [u8; 3] = [0xFF, 0xC5, 0x31];

fn keys_home(desktop: &Desktop, code: &str) -> Vec<&'static str> {
    let solved: Value = serde_json::from_slice(
        &desktop.run(env!("CARGO_BIN_EXE_clew"), &["solve", code, "--json"]),
    )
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
    desktop.choose("Custom maze");
    desktop.keys(&["ctrl+v", "Up", "Return"]);
    assert_eq!(desktop.wait_for("round")["code"], "hunt-9x7-42-loops10");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_run_outlives_a_kill() {
    let mut desktop = Desktop::new();
    desktop.start(&["play", "prim-9x7-42"], "maze");
    desktop.keys(&keys_home(&desktop, "prim-9x7-42")[..5]);
    let at = [(); 5].map(|()| desktop.wait_for("moved")["to"].clone());
    let save = desktop.home.path().join("clew/save.json");
    eventually("the save", || {
        std::fs::read_to_string(&save).is_ok_and(|text| text.contains(r#""steps": 5"#))
    });
    desktop.start(&[], "title");
    desktop.keys(&["Return"]);
    assert_eq!(desktop.wait_for("round")["start"], at[4]);
}

/// `KILLS` sets how many times.
#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_kill_in_the_middle_of_saving_leaves_a_save_that_opens() {
    let kills = std::env::var("KILLS").map_or(3, |count| count.parse().unwrap());
    let mut desktop = Desktop::new();
    // A maze from a file is saved whole, which makes each write a long one.
    let row = ".".repeat(499);
    let field = format!("S{row}\n{}{row}E\n", format!(".{row}\n").repeat(498));
    std::fs::write(desktop.home.path().join("field.txt"), field).unwrap();
    let [save, draft] =
        ["save.json", "save.json.new"].map(|name| desktop.home.path().join("clew").join(name));
    desktop.start(&["play", "field.txt"], "maze");
    eventually("the first save", || save.exists());
    let (mut steps, mut cut_short) = (0, 0);
    for kill in 0..kills {
        desktop.keys(&["Right"]);
        // The clock has it save once a second.
        desktop.kill_when(|| draft.exists(), Duration::from_micros(kill % 8 * 100));
        cut_short += u32::from(std::fs::remove_file(&draft).is_ok());
        desktop.start(&[], "title");
        assert_eq!(desktop.wait_for("focus")["label"], "Continue");
        desktop.keys(&["Return"]);
        let kept = desktop.wait_for("round")["start"][0].as_u64().unwrap();
        assert!((steps..=steps + 1).contains(&kept));
        steps = kept;
    }
    println!("{cut_short} of {kills} kills cut a write short, and {steps} steps were kept");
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
