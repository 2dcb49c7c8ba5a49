//! What a thousand rounds of the real game leave behind: entities, assets, sounds and memory.
//!
//! It needs a display, and a sound device for there to be any sounds.

mod script;

use std::process::Command;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy_ecs_tilemap::prelude::TilePos;
use bevy_kira_audio::{AudioInstance, AudioSource};
use clew::game::{Game, Launch};

use KeyCode::{ArrowDown, ArrowLeft, BracketRight, Enter, Escape, KeyF, KeyH, KeyN, Space};
use script::{megabytes, press, shows};

const ROUNDS_A_LAP: usize = 4;
const COUNTS_AFTER: [usize; 6] = [20, 200, 400, 600, 800, 1000];
/// For the last sounds to end before they are counted.
const QUIET: Duration = Duration::from_secs(5);

const TITLE: &str = "Follow the thread home";
#[rustfmt::skip]
const FINISH: &[KeyCode] = &[KeyH, KeyF, BracketRight, BracketRight, BracketRight, BracketRight];
/// What to wait for, and the keys to press then: two mazes, two games of Snake, and the Lab.
const LAP: [(&str, &[KeyCode]); 12] = [
    (TITLE, &[Enter]),
    ("Finish for me", FINISH),
    ("Help used", &[KeyN]),
    ("Finish for me", FINISH),
    ("Help used", &[Escape]),
    (TITLE, &[ArrowDown, ArrowDown, ArrowLeft, Enter, Enter]),
    ("Pick a direction", &[Enter]),
    ("Game over", &[Enter]),
    ("Pick a direction", &[Enter]),
    ("Game over", &[Escape]),
    (TITLE, &[ArrowDown, ArrowDown, Enter]),
    ("EXPANDED", &[BracketRight, Space, Escape]),
];

fn main() {
    if std::env::args().any(|argument| argument == "play") {
        return play();
    }
    // The player's own saved data must stay out of it.
    let data = tempfile::tempdir().expect("a temporary folder");
    let mut child = Command::new(std::env::current_exe().expect("this program's path"));
    let status = child.arg("play").env("XDG_DATA_HOME", data.path()).status();
    assert!(status.is_ok_and(|status| status.success()));
}

fn play() {
    println!("| Rounds | Entities | Pooled tiles | Images | Sounds | Audio instances | Memory |");
    println!("|--:|--:|--:|--:|--:|--:|--:|");
    let (mut done, mut counts) = (0, COUNTS_AFTER.into_iter().peekable());
    let mut quiet_since = None;
    let mut app = Game::new(Launch::Title).windowed();
    app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(
        250,
    )));
    app.add_systems(Startup, |mut window: Single<&mut Window>| {
        window.resolution.set(640.0, 600.0)
    });
    app.add_systems(First, move |world: &mut World| {
        let (awaited, keys) = LAP[done % LAP.len()];
        let rounds = done / LAP.len() * ROUNDS_A_LAP;
        if !shows(world, awaited) {
            return;
        }
        if counts.peek() == Some(&rounds) {
            if quiet_since.get_or_insert_with(Instant::now).elapsed() < QUIET {
                return;
            }
            quiet_since = None;
            counts.next();
            count(world, rounds);
        }
        if counts.peek().is_none() {
            std::process::exit(0);
        }
        for &key in keys {
            press(world, key);
        }
        done += 1;
    });
    app.run();
}

fn count(world: &mut World, rounds: usize) {
    let tiles = world.query::<&TilePos>().iter(world).count();
    let entities = world.query::<Entity>().iter(world).count() - tiles;
    println!(
        "| {rounds} | {entities} | {tiles} | {} | {} | {} | {:.0} MB |",
        world.resource::<Assets<Image>>().len(),
        world.resource::<Assets<AudioSource>>().len(),
        world.resource::<Assets<AudioInstance>>().len(),
        megabytes("VmRSS").unwrap_or(f64::NAN),
    );
}
