//! What is saved outlives a kill. `KILLS` sets how many there are in the middle of saving.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use crate::desktop::{Desktop, eventually};

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_run_outlives_a_kill() {
    let mut desktop = Desktop::new();
    desktop.start(&["play", "prim-9x7-42"], "maze");
    desktop.keys(&desktop.route_keys(&["prim-9x7-42"])[..5]);
    let at = [(); 5].map(|()| desktop.wait_for("moved")["to"].clone());
    let save = desktop.home.path().join("clew/save.json");
    eventually("the save", || {
        std::fs::read_to_string(&save).is_ok_and(|text| text.contains(r#""steps": 5"#))
    });
    desktop.start(&[], "title");
    desktop.keys(&["Return"]);
    assert_eq!(desktop.wait_for("round")["start"], at[4]);
}

/// The saved document, and the file that is written before it takes that name.
fn save_and_draft(desktop: &Desktop) -> [PathBuf; 2] {
    ["save.json", "save.json.new"].map(|name| desktop.home.path().join("clew").join(name))
}

fn kill_count() -> u64 {
    std::env::var("KILLS").map_or(3, |count| count.parse().unwrap())
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_kill_in_the_middle_of_saving_leaves_a_save_that_opens() {
    let kills = kill_count();
    let mut desktop = Desktop::new();
    // A maze from a file is saved whole, which makes each write a long one.
    let row = ".".repeat(499);
    let field = format!("S{row}\n{}{row}E\n", format!(".{row}\n").repeat(498));
    std::fs::write(desktop.home.path().join("field.txt"), field).unwrap();
    let [save, draft] = save_and_draft(&desktop);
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
fn a_kill_in_a_puzzle_a_shape_or_a_linked_level_loses_no_run() {
    let link = include_str!("../fixtures/links-1.txt")
        .lines()
        .nth(1)
        .unwrap();
    let level = link
        .split_once("level=")
        .unwrap()
        .1
        .split_once('\t')
        .unwrap()
        .0;
    let mazes = [
        "wilson-8x6-3-ice-portals1",
        "prim-9x9-1-hex",
        &format!("?level={level}"),
    ];
    let mut desktop = Desktop::new();
    let [save, draft] = save_and_draft(&desktop);
    let saved = || std::fs::read_to_string(&save).unwrap_or_default();
    let mut kept = Vec::new();
    for (kill, maze) in (0..kill_count()).zip(mazes.iter().cycle()) {
        desktop.start(&["play", maze], "maze");
        desktop.keys(&["Right", "Down"]);
        desktop.wait_for("moved");
        kept.push(maze.trim_start_matches("?level="));
        eventually("a step in the save", || {
            let save: serde_json::Value = serde_json::from_str(&saved()).unwrap_or_default();
            let run = &save["run"];
            run["steps"] != 0 && run.to_string().contains(kept[kept.len() - 1])
        });
        desktop.kill_when(|| draft.exists(), Duration::from_micros(kill % 8 * 100));
        _ = std::fs::remove_file(&draft);
        desktop.start(&[], "title");
        assert_eq!(desktop.wait_for("focus")["label"], "Continue");
        assert!(
            kept.iter().all(|maze| saved().contains(maze)),
            "{}",
            saved()
        );
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_kill_in_the_editor_loses_no_level() {
    let mut desktop = Desktop::new();
    let [save, draft] = save_and_draft(&desktop);
    let levels = || {
        let text = std::fs::read_to_string(&save).unwrap_or_default();
        let save: serde_json::Value = serde_json::from_str(&text).unwrap_or_default();
        let kept = save["levels"]["kept"].as_object().cloned();
        kept.unwrap_or_default().into_values().collect::<Vec<_>>()
    };
    let (mut kept, mut cut_short) = (Vec::new(), 0);
    for kill in 0..kill_count() {
        desktop.start(&[], "title");
        desktop.choose("Mazes");
        desktop.wait_for_screen("mazes");
        while desktop.wait_for("focus")["label"] != "Make a level" {
            desktop.keys(&["Down"]);
        }
        desktop.keys(&["Return"]);
        desktop.choose("New level");
        desktop.wait_for_screen("editor");
        desktop.keys(&["Return"]);
        eventually("the new level", || levels().len() > kept.len());
        desktop.keys(&["Down", "Return"]);
        // No clock saves again here, so a write that was missed is the last.
        let too_late = Instant::now() + Duration::from_secs(2);
        desktop.kill_when(
            || draft.exists() || Instant::now() > too_late,
            Duration::from_micros(kill % 8 * 100),
        );
        cut_short += u32::from(std::fs::remove_file(&draft).is_ok());
        let after = levels();
        assert_eq!(after.split_last().unwrap().1, kept);
        kept = after;
    }
    for level in &kept {
        let link = format!("?level={}", level.as_str().unwrap());
        desktop.run(env!("CARGO_BIN_EXE_clew"), &["generate", &link]);
    }
    println!("{cut_short} of {} kills cut a write short", kept.len());
}
