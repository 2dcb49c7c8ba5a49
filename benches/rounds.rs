//! What a thousand rounds of the real game leave behind: entities, assets, sounds and memory.
//!
//! It needs a display, and a sound device for there to be any sounds.

mod script;

use std::process::Command;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy::ui_widgets::{Activate, Button};
use bevy_ecs_tilemap::prelude::TilePos;
use bevy_kira_audio::{AudioInstance, AudioSource};
use clew::game::{Game, Launch};

use KeyCode::{BracketRight, Enter, Escape, KeyF, KeyH, KeyN, KeyQ, Space};
use Step::{Choose, Keys, Title};
use script::{megabytes, press, shows};

const ROUNDS_A_LAP: usize = 8;
const COUNTS_AFTER: [usize; 6] = [24, 200, 400, 600, 800, 1000];
/// For the last sounds to end before they are counted.
const QUIET: Duration = Duration::from_secs(5);
const LONGEST_STEP: Duration = Duration::from_mins(1);

#[derive(Clone, Copy, Debug)]
enum Step {
    /// Goes back until the title is shown.
    Title,
    /// Presses the button with this label, once there is one.
    Choose(&'static str),
    /// Presses these keys, once these words are shown.
    Keys(&'static str, &'static [KeyCode]),
}

#[rustfmt::skip]
const FINISH: Step = Keys("Hint", &[KeyH, KeyF, BracketRight, BracketRight, BracketRight, BracketRight]);
const WIN: Step = Keys("Help used", &[]);
#[rustfmt::skip]
const LAP: &[Step] = &[
    Title, Choose("Play"), FINISH, Keys("Help used", &[KeyN]), FINISH, WIN,
    // A puzzle, and a maze of another shape.
    Title, Choose("Journey"), Choose("41"), FINISH, WIN,
    Title, Choose("Journey"), Choose("65"), FINISH, WIN,
    Title, Choose("Mazes"), Choose("Race"), Choose("Start"), Keys("PLAYER 1", &[Escape]), Keys("Quit to menu", &[KeyQ]),
    // A level is drawn, and then played from its link.
    Title, Choose("Mazes"), Choose("Make a level"), Choose("New level"), Keys("won in", &[Enter, Escape]),
    Choose("Copy link"), Choose("Delete"), Keys("Bring back deleted", &[]),
    Title, Choose("Mazes"), Choose("Paste a link"), FINISH, WIN,
    Title, Choose("Snake"), Choose("Start"), Keys("Pick a direction", &[Enter]), Keys("Game over", &[Enter]),
    Keys("Pick a direction", &[Enter]), Keys("Game over", &[]),
    Title, Choose("Lab"), Keys("EXPANDED", &[BracketRight, Space]),
];

impl Step {
    /// False if it has to wait.
    fn take(self, world: &mut World) -> bool {
        match self {
            Title if shows(world, "Follow the thread home") => {}
            Title => {
                press(world, Escape);
                return false;
            }
            Choose(label) => {
                let Some(entity) = button(world, label) else {
                    return false;
                };
                world.trigger(Activate { entity });
            }
            Keys(awaited, _) if !shows(world, awaited) => return false,
            Keys(_, keys) => keys.iter().for_each(|&key| press(world, key)),
        }
        true
    }
}

fn button(world: &mut World, label: &str) -> Option<Entity> {
    let mut texts = world.query::<(Entity, &Text)>();
    let parent = |&child: &Entity| world.get::<ChildOf>(child).map(ChildOf::parent);
    texts
        .iter(world)
        .filter(|(_, text)| text.0 == label)
        .flat_map(|(text, _)| std::iter::successors(Some(text), parent))
        .find(|&entity| world.get::<Button>(entity).is_some())
}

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
    let (mut last_step, mut frames_to_wait) = (Instant::now(), 3);
    let mut app = Game::new(Launch::Title).windowed();
    app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(
        250,
    )));
    app.add_systems(Startup, |mut window: Single<&mut Window>| {
        window.resolution.set(640.0, 600.0)
    });
    app.add_systems(First, move |world: &mut World| {
        if frames_to_wait > 0 {
            frames_to_wait -= 1;
            return;
        }
        // The first step of a lap reaches the title.
        let rounds = done / LAP.len() * ROUNDS_A_LAP;
        if done % LAP.len() == 1 && counts.peek() == Some(&rounds) {
            if last_step.elapsed() < QUIET {
                return;
            }
            counts.next();
            count(world, rounds);
        }
        if counts.peek().is_none() {
            std::process::exit(0);
        }
        let step = LAP[done % LAP.len()];
        let is_taken = step.take(world);
        // The game acts on one key a frame, and the rest would reach a later page.
        frames_to_wait = match step {
            Title if !is_taken => 3,
            Keys(_, keys) if is_taken => keys.len(),
            _ => 0,
        };
        if is_taken {
            (done, last_step) = (done + 1, Instant::now());
        } else if last_step.elapsed() > LONGEST_STEP {
            let shown: Vec<_> = world
                .query::<&Text>()
                .iter(world)
                .map(|text| text.0.clone())
                .collect();
            panic!("step {done}, {step:?}, can't be taken among {shown:?}");
        }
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
