//! A maze and a race, played by real keys.

use std::time::Duration;

use serde_json::Value;

use crate::desktop::{Desktop, eventually};

const RED: [u8; 3] = [0xD6, 0x40, 0x3A];
const HEDGE: [u8; 3] = [0x3F, 0x7D, 0x4E];
const STAR: [u8; 3] = [0xFF, 0xC5, 0x31];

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
    let keys = desktop.route_keys(&[desktop.wait_for("round")["code"].as_str().unwrap()]);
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
#[ignore = "needs Xvfb and xdotool"]
fn two_sets_of_real_keys_race() {
    let (mut desktop, code) = (Desktop::new(), "wilson-9x7-5");
    desktop.start(&["race", code], "race");
    let round = desktop.wait_for("round");
    let pair = |cell: &Value| format!("{},{}", cell[0], cell[1]);
    let [one, other] = [0, 1].map(|player| {
        desktop.route_keys(&[
            code,
            "--from",
            &pair(&round["starts"][player]),
            "--to",
            &pair(&round["goal"]),
        ])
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
