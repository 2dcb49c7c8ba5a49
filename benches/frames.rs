//! What a frame of the real game costs in a small maze and in the largest, side by side.
//!
//! It needs a display. Each maze gets a process of its own, since a process gets one window loop.

mod script;

use std::process::Command;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::window::{CursorEntered, WindowEvent};
use clew::game::{Game, Launch};
use clew::rules::{Algorithm, Lattice, MazeCode};
use cpu_time::ProcessTime;
use serde_json::{Value, json};

use script::{megabytes, press, press_together, shows};

const FRAMES: usize = 200;
const SETTLING_FRAMES: usize = 40;
const LONG_THREAD: usize = 100_000;
const IDLE: Duration = Duration::from_secs(8);
const SCENES: [&str; 5] = [
    "standing",
    "running",
    "showing the hint",
    "zoomed right out",
    "a thread of 100,000 steps",
];

fn main() {
    let arguments: Vec<_> = std::env::args().collect();
    match &arguments[1..] {
        [job, code] if job == "frames" => play(code, frames_script(code)),
        [job, code] if job == "whole" => play(code, whole_run_script()),
        [job, code] if job == "idle" => play(code, idle_script(false)),
        [job, code] if job == "idle-with-pad" => play(code, idle_script(true)),
        [job, code] if job == "edit" => run(
            Launch::Lab(Some(code.parse().expect("a code"))),
            edit_script(),
        ),
        [job] if job == "lab" => compare_edits(),
        [job] if job == "hexagons" => compare_frames("1024x1024", "-hex"),
        _ => report(),
    }
}

fn measure(job: &str, code: &str) -> Value {
    let data = tempfile::tempdir().expect("a temporary folder");
    let mut child = Command::new(std::env::current_exe().expect("this program's path"));
    let output = child
        .args([job, code])
        .env("XDG_DATA_HOME", data.path())
        .output()
        .expect("a process");
    serde_json::from_slice(&output.stdout)
        .unwrap_or_else(|_| panic!("{}", String::from_utf8_lossy(&output.stderr)))
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap_or(f64::NAN)
}

fn compare_frames(largest: &str, lattice: &str) {
    let [small, large] = ["100x100", largest]
        .map(|size| measure("frames", &format!("backtracker-{size}-1{lattice}")));
    for (part, name) in ["Whole frame, CPU ms", "The game's own systems, ms"]
        .iter()
        .enumerate()
    {
        println!(
            "| {name} | 100x100{lattice}: median | 99th | {largest}{lattice}: median | 99th | Ratio of medians |\n|---|--:|--:|--:|--:|--:|"
        );
        for (index, scene) in SCENES.iter().enumerate() {
            let [[a, b], [c, d]] =
                [&small, &large].map(|run| [0, 1].map(|rank| number(&run[index][part][rank])));
            println!(
                "| {scene} | {a:.2} | {b:.2} | {c:.2} | {d:.2} | {:.2} |",
                c / a
            );
        }
        println!();
    }
}

fn compare_edits() {
    println!(
        "| Edits in the Lab, the game's own systems | Median frame, ms | Longest frame, ms |\n|---|--:|--:|"
    );
    for size in ["32x32", "512x512"] {
        let run = measure("edit", &format!("prim-{size}-1-loops100"));
        println!(
            "| {size} | {:.1} | {:.1} |",
            number(&run[0]),
            number(&run[1])
        );
    }
    println!();
}

fn report() {
    compare_edits();
    compare_frames("4096x4096", "");
    compare_frames("1024x1024", "-hex");
    let base = number(&measure("whole", "prim-20x15-1")["megabytes"]);
    println!(
        "| 4096x4096 | Peak memory above 20x15's {base:.0} MB | Longest frame |\n|---|--:|--:|"
    );
    for algorithm in Algorithm::ALL {
        let run = measure("whole", &format!("{algorithm}-4096x4096-1"));
        println!(
            "| {algorithm} | {:.0} MB | {:.0} ms |",
            number(&run["megabytes"]) - base,
            number(&run["longest"])
        );
    }
    let [alone, with_pad] =
        ["idle", "idle-with-pad"].map(|job| number(&measure(job, "prim-20x15-1")) * 100.0);
    println!("\nA still screen: {alone:.1}% of a core, and {with_pad:.1}% with a gamepad");
}

/// Runs at the start of each frame, and returns the result to end the game.
trait Script: FnMut(&mut World) -> Option<Value> + Send + Sync + 'static {}
impl<T: FnMut(&mut World) -> Option<Value> + Send + Sync + 'static> Script for T {}

/// When this frame's systems began, and how long the last frame's took.
#[derive(Resource)]
struct Systems(Instant, Duration);

fn play(code: &str, script: impl Script) {
    run(Launch::Maze(code.parse().expect("a code")), script);
}

fn run(launch: Launch, mut script: impl Script) {
    let mut app = Game::new(launch).windowed();
    app.insert_resource(Systems(Instant::now(), Duration::ZERO));
    app.add_systems(Last, |mut systems: ResMut<Systems>| {
        systems.1 = systems.0.elapsed()
    });
    app.add_systems(First, move |world: &mut World| {
        if let Some(result) = script(world) {
            println!("{result}");
            std::process::exit(0);
        }
        world.resource_mut::<Systems>().0 = Instant::now();
    });
    app.run();
}

/// The maze is up, and its best route is known.
fn is_ready(world: &mut World) -> bool {
    shows(world, "BEST ROUTE") && !shows(world, "…")
}

/// The keys along the route to just short of home, and back, for ever. On hexagons a move to
/// another row is two keys together.
fn to_and_fro(code: &str) -> impl Iterator<Item = Vec<KeyCode>> + use<> {
    let maze = code.parse::<MazeCode>().expect("a code").generate();
    let solution = maze.solve();
    let cells = solution.route().expect("a route").cells();
    let cells = &cells[..(cells.len() - 1).min(2 * LONG_THREAD)];
    let walk: Vec<_> = cells.iter().chain(cells.iter().rev().skip(1)).collect();
    let shift = u32::from(maze.grid().lattice() == Lattice::Hex);
    let key = |[from, to]: [u32; 2], [less, more]: [KeyCode; 2]| {
        (from != to).then_some(if to < from { less } else { more })
    };
    let keys = walk.windows(2).map(|step| {
        let across = [step[0], step[1]].map(|cell| 2 * cell.x + shift * (cell.y % 2));
        let across = key(across, [KeyCode::ArrowLeft, KeyCode::ArrowRight]);
        let down = key(
            [step[0].y, step[1].y],
            [KeyCode::ArrowUp, KeyCode::ArrowDown],
        );
        across.into_iter().chain(down).collect()
    });
    keys.collect::<Vec<_>>().into_iter().cycle()
}

fn median_and_99th(mut times: Vec<Duration>) -> [f64; 2] {
    times.sort();
    [50, 99].map(|rank| times[times.len() * rank / 100].as_secs_f64() * 1000.0)
}

fn frames_script(code: &str) -> impl Script {
    let mut keys = to_and_fro(code);
    let (mut frame, mut clock) = (0, ProcessTime::now());
    let (mut samples, mut results) = ((Vec::new(), Vec::new()), Vec::new());
    move |world| {
        let spent = std::mem::replace(&mut clock, ProcessTime::now()).elapsed();
        if frame == 0 && !is_ready(world) {
            return None;
        }
        // Any news from the window has the frame drawn, even if nothing moved.
        world.write_message(WindowEvent::CursorEntered(CursorEntered {
            window: Entity::PLACEHOLDER,
        }));
        let (scene, within) = (
            frame / (SETTLING_FRAMES + FRAMES),
            frame % (SETTLING_FRAMES + FRAMES),
        );
        frame += 1;
        match (scene, within) {
            (2, 0) => press(world, KeyCode::KeyH),
            (3, 0) => press(world, KeyCode::Digit0),
            (4, 0) => {
                press(world, KeyCode::Digit0);
                press(world, KeyCode::KeyH);
                for chord in keys.by_ref().take(LONG_THREAD) {
                    press_together(world, &chord);
                }
            }
            (1.., _) => press_together(world, &keys.next()?),
            _ => {}
        }
        if within >= SETTLING_FRAMES {
            samples.0.push(spent);
            samples.1.push(world.resource::<Systems>().1);
        }
        if samples.0.len() == FRAMES {
            let (whole, systems) = std::mem::take(&mut samples);
            results.push([median_and_99th(whole), median_and_99th(systems)]);
        }
        (results.len() == SCENES.len()).then(|| json!(results))
    }
}

/// Grows the maze, shows the hint, and has the autopilot search and walk it.
fn whole_run_script() -> impl Script {
    let (mut frame, mut started, mut longest) = (0, false, Duration::ZERO);
    move |world| {
        frame += 1;
        // The first frames compile shaders.
        if frame > 5 {
            longest = longest.max(world.resource::<Systems>().1);
        }
        if !started && is_ready(world) {
            started = true;
            for key in [
                KeyCode::KeyH,
                KeyCode::KeyF,
                KeyCode::BracketRight,
                KeyCode::BracketRight,
                KeyCode::BracketRight,
            ] {
                press(world, key);
            }
        }
        shows(world, "Help used").then(
            || json!({ "megabytes": megabytes("VmHWM"), "longest": longest.as_secs_f64() * 1000.0 }),
        )
    }
}

/// Changes a wall twenty times, and each time waits until the search is back and drawn.
fn edit_script() -> impl Script {
    const EDITS: usize = 20;
    let (mut edits, mut settled, mut times) = (0, 0, Vec::new());
    move |world| {
        world.write_message(bevy::window::RequestRedraw);
        if edits > 1 {
            times.push(world.resource::<Systems>().1);
        }
        settled = if shows(world, "Searching…") {
            0
        } else {
            settled + 1
        };
        if settled == SETTLING_FRAMES {
            let first = [KeyCode::KeyE, KeyCode::ArrowDown, KeyCode::ArrowDown];
            for &key in if edits == 0 {
                &first[..]
            } else {
                &[KeyCode::ArrowRight, KeyCode::Enter]
            } {
                press(world, key);
            }
            (edits, settled) = (edits + 1, 0);
        }
        (edits > EDITS + 1).then(|| {
            times.sort();
            json!([times.len() / 2, times.len() - 1].map(|rank| times[rank].as_secs_f64() * 1000.0))
        })
    }
}

fn idle_script(with_pad: bool) -> impl Script {
    let (mut paused, mut began) = (None, None);
    move |world| {
        if paused.is_none() && is_ready(world) {
            press(world, KeyCode::Escape);
            if with_pad {
                world.spawn(Gamepad::default());
            }
            paused = Some(Instant::now());
        }
        if paused?.elapsed() < Duration::from_secs(3) {
            return None;
        }
        let (wall, cpu) = began.get_or_insert_with(|| (Instant::now(), ProcessTime::now()));
        (wall.elapsed() >= IDLE).then(|| json!(cpu.elapsed().div_duration_f64(wall.elapsed())))
    }
}
