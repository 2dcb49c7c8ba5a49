//! The catalogue of every word that a player reads. A translation is a copy of this folder.

pub mod files;
pub mod lab;

use std::time::Duration;

use super::input::Control;
use super::round::{Origin, Pace};
use crate::formats::save::{Lamb, Scenery};
use crate::rules::journey::{Day, LEVELS_A_CHAPTER};
use crate::rules::snake::Pilot;
use crate::rules::{Algorithm, CodeError, Direction, Ends, Shape, Size};

pub const TAGLINE: &str = "Follow the thread home";
pub const PLAY: &str = "Play";
pub const QUICK_MAZE: &str = "Quick maze";
pub const CUSTOM_MAZE: &str = "Custom maze";
pub const JOURNEY: &str = "Journey";
pub const CONTINUE: &str = "Continue";
pub const NO_DATE: &str = "The daily maze needs today's date, and this device gives none.";
pub const WATCH: &str = "Watch A*";
pub const LAB: &str = "Lab";
pub const TOOLS: [&str; 5] = ["Wall", "Block", "Mud", "Start", "Goal"];
pub const SNAKE: &str = "Snake";
pub const SETTINGS: &str = "Settings";
pub const QUIT: &str = "Quit";
pub const QUIT_TO_MENU: &str = "Quit to menu";
pub const BACK: &str = "Back";
pub const CANCEL: &str = "Cancel";
pub const DONE: &str = "Done";

pub const COLUMNS: &str = "Columns";
pub const ROWS: &str = "Rows";
pub const GENERATOR: &str = "Generator";
pub const LOOPS: &str = "Loops";
pub const ENDS: &str = "Ends";
pub const DARK: &str = "Dark";
pub const SEED: &str = "Seed";
pub const CODE: &str = "Code";
pub const SHUFFLE: &str = "Shuffle";
pub const COPY: &str = "Copy";
pub const PASTE: &str = "Paste";
pub const SHARE: &str = "Share";
pub const COPY_CODE: &str = "Copy code";
pub const GROWING: &str = "Growing the maze";
pub const SIDE_RANGE: &str = "A whole number from 2 to 4,096.";
pub const SEED_RANGE: &str = "A whole number from 0 to 18446744073709551615.";
pub const CODE_EXAMPLE: &str = "A code looks like prim-20x15-7.";
pub const CODE_COPIED: &str = "Code copied";
#[cfg(target_family = "wasm")]
pub const LINK_COPIED: &str = "Link copied";
pub const CANNOT_COPY: &str = "The clipboard can't be written to here.";
pub const CANNOT_PASTE: &str = "There is no text to paste, or the clipboard can't be read.";

pub const TIME: &str = "TIME";
pub const STEPS: &str = "STEPS";
pub const BEST_ROUTE: &str = "BEST ROUTE";
pub const COST: &str = "COST";
pub const BEST_COST: &str = "BEST COST";
pub const NONE: &str = "none";
pub const NO_ROUTE: &str = "No route leads home";
pub const SCORE: &str = "SCORE";
pub const BEST: &str = "BEST";
pub const PILOT_BEST: &str = "PILOT'S BEST";
pub const TICK: &str = "TICK";
pub const UNKNOWN: &str = "…";
pub const AUTOPILOT_ON: &str = "Autopilot on";
pub const NUDGED: &str = "This way";

pub const PAUSED: &str = "Paused";
pub const RESUME: &str = "Resume";
pub const NEW_MAZE: &str = "New maze";
pub const MENU: &str = "Menu";
pub const NEXT_MAZE: &str = "Next maze";
pub const NEXT_LEVEL: &str = "Next level";
pub const REPLAY: &str = "Replay";
pub const AGAIN: &str = "Again";
pub const YOU: &str = "You";
pub const A_STAR: &str = "A*";
pub const FINISHED: &str = "Finished";
pub const NO_HELP: &str = "No help";
pub const COPY_RESULT: &str = "Copy result";
pub const RESULT_COPIED: &str = "Result copied";
pub const RUN_DAMAGED: &str = "The saved moves don't fit this maze, so it starts afresh.";
pub const TOO_LARGE_TO_KEEP: &str = "This maze is too large to be continued after you quit.";
pub const RETRY: &str = "Retry";
pub const PLAY_AGAIN: &str = "Play again";
pub const RUN_KEPT: &str = "Your last run is kept: Undo brings it back.";
pub const RUN_BACK: &str = "Back where you were.";
pub const HOME: &str = "Home!";
pub const PERFECT: &str = "The perfect route!";
pub const LED_HOME: &str = "A* found the way";
pub const GAME_OVER: &str = "Game over";
pub const BOARD_FULL: &str = "Every biscuit eaten!";
pub const NEW_BEST: &str = "A new best score!";
pub const PILOT_SCORE: &str = "Scores made with the autopilot are kept apart.";
pub const PICK_A_WAY: &str = "Pick a direction";

pub const LAMB: &str = "Lamb";
pub const MAZE_WORLD: &str = "Maze world";
pub const FIRST_TICK: &str = "First tick";
pub const START: &str = "Start";
pub const MUSIC: &str = "Music";
pub const EFFECTS: &str = "Effects";
pub const REDUCED_MOTION: &str = "Reduced motion";
pub const HIGH_CONTRAST: &str = "High contrast";
pub const ALWAYS_RUN: &str = "Always run";
pub const CONTROLS: &str = "Controls";
pub const RESET: &str = "Reset all";
pub const CONTROLS_RESET: &str = "The controls are back to their defaults.";
pub const REBIND_HELP: &str = "Choose one, then press its new key or pad button.";
pub const PRESS_ONE: &str = "Press one…";
pub const FIXED_KEYS: &str = "Arrows, Enter, Esc, the D-pad, A and B keep their jobs.";
pub const SOUND_OFF: &str = "Sound off";
pub const SOUND_ON: &str = "Sound on";

pub const ARROWS: &str = "Arrows";
pub const ENTER: &str = "Enter";
pub const ESCAPE: &str = "Esc";
pub const D_PAD: &str = "D-pad";
pub const PAD_CONFIRM: &str = "A";
pub const PAD_BACK: &str = "B";
pub const CHOOSE: &str = "Choose";
pub const SELECT: &str = "Select";
pub const MOVE: &str = "Move";
pub const STEER: &str = "Steer";
pub const FINISH: &str = "Finish";
pub const FINISH_FOR_ME: &str = "Finish for me";
pub const TAKE_OVER: &str = "Take over";
pub const ZOOM: &str = "Zoom";
pub const SWIPE_HELP: &str = "Swipe to run, tap to step, pinch to zoom.";

pub fn control(control: Control) -> &'static str {
    match control {
        Control::Move(Direction::Up) => "Up",
        Control::Move(Direction::Down) => "Down",
        Control::Move(Direction::Left) => "Left",
        Control::Move(Direction::Right) => "Right",
        Control::Run => "Run",
        Control::Hint => "Hint",
        Control::Nudge => "Nudge",
        Control::Autopilot => "Autopilot",
        Control::Slower => "Slower",
        Control::Faster => "Faster",
        Control::Pause => "Pause",
        Control::Restart => "Restart",
        Control::New => NEW_MAZE,
        Control::Undo => "Undo",
        Control::Quit => QUIT,
        Control::ZoomIn => "Zoom in",
        Control::ZoomOut => "Zoom out",
        Control::Whole => "Whole maze",
        Control::Inspect => "Inspect",
        Control::Edit => "Edit",
        Control::Mute => "Mute",
        Control::FullScreen => "Full screen",
    }
}

pub fn algorithm(algorithm: Algorithm) -> &'static str {
    match algorithm {
        Algorithm::Prim => "Prim",
        Algorithm::Backtracker => "Backtracker",
        Algorithm::Kruskal => "Kruskal",
        Algorithm::Wilson => "Wilson",
        Algorithm::Eller => "Eller",
        Algorithm::Hunt => "Hunt and kill",
        Algorithm::Division => "Division",
    }
}

pub fn ends(ends: Ends) -> &'static str {
    match ends {
        Ends::Corners => "Corners",
        Ends::Farthest => "Farthest apart",
    }
}

pub fn lamb(lamb: Lamb) -> &'static str {
    match lamb {
        Lamb::Cloud => "Cloud",
        Lamb::Blossom => "Blossom",
        Lamb::Toffee => "Toffee",
        Lamb::Soot => "Soot",
    }
}

pub fn scenery(scenery: Scenery) -> &'static str {
    match scenery {
        Scenery::Meadow => "Meadow",
        Scenery::Underground => "Underground",
    }
}

pub fn pilot(pilot: Pilot) -> &'static str {
    match pilot {
        Pilot::Weave => "Weave",
        Pilot::Bfs => "Breadth-first",
    }
}

pub fn who_plays(scenery: Scenery) -> &'static str {
    match scenery {
        Scenery::Meadow => "In Meadow, you play.",
        Scenery::Underground => "The autopilot plays, until you steer.",
    }
}

pub fn on_off(on: bool) -> &'static str {
    if on { "On" } else { "Off" }
}

/// With separators: `12,345`.
pub fn count(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", count(number / 1000), number % 1000),
    }
}

fn steps(number: usize) -> String {
    let noun = if number == 1 { "step" } else { "steps" };
    format!("{} {noun}", count(number as u64))
}

pub fn clock(time: Duration) -> String {
    let seconds = time.as_secs();
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

pub fn percent(share: f32) -> String {
    format!("{:.0}%", share * 100.0)
}

pub fn millis(millis: u32) -> String {
    format!("{millis} ms")
}

pub fn board(world: Scenery, size: Size) -> String {
    format!("{}, {} x {}", scenery(world), size.width, size.height)
}

/// The key and the pad button of a control.
pub fn bindings(key: &str, button: &str) -> String {
    if button.is_empty() {
        key.into()
    } else {
        format!("{key}  ·  pad {button}")
    }
}

pub fn abridged(text: &str, longest: usize) -> String {
    match text.char_indices().nth(longest) {
        Some(_) => text.chars().take(longest - 1).chain(['…']).collect(),
        None => text.into(),
    }
}

pub fn growing(share: f32) -> String {
    format!("Growing… {}", percent(share))
}

pub fn bad_code(cause: &CodeError) -> String {
    format!("That is no maze code: {cause}")
}

/// An error's message, as a sentence of its own.
pub fn sentence(error: &dyn std::fmt::Display) -> String {
    let mut text = error.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

pub fn steps_to_go(left: usize, cost: usize) -> String {
    if cost == left {
        format!("{} to go", steps(left))
    } else {
        format!("{} to go, costing {cost}", steps(left))
    }
}

/// A chapter's name, and the one line that teaches its idea.
pub fn chapter(index: usize) -> (&'static str, &'static str) {
    match index {
        0 => ("Hedges", "Lead the lamb home."),
        1 => ("Biscuits", "Collect every biscuit, then go home."),
        2 => ("Gates", "A key opens the gate of its shape."),
        3 => ("Mud", "A step into mud costs three."),
        _ => ("Underground", "You see only where the lantern has been."),
    }
}

pub fn origin(origin: Origin) -> String {
    match origin {
        Origin::Quick => QUICK_MAZE.into(),
        Origin::Custom => CUSTOM_MAZE.into(),
        Origin::Code | Origin::Drawn => "Maze".into(),
        Origin::Level(index) => format!(
            "Level {}: {}",
            index + 1,
            chapter(index / LEVELS_A_CHAPTER).0
        ),
        Origin::Daily(day) => format!("Daily maze, {day}"),
    }
}

pub fn daily_entry(streak: u32) -> String {
    if streak == 0 {
        "Daily maze".into()
    } else {
        format!("Daily maze ×{streak}")
    }
}

pub fn streak(days: u32) -> String {
    format!("Streak: {days} {}", if days == 1 { "day" } else { "days" })
}

pub fn boast(
    day: Day,
    stars: u8,
    time: Duration,
    (cost, best): (usize, usize),
    days: u32,
) -> String {
    let stars: String = (0..3)
        .map(|index| if index < stars { '★' } else { '☆' })
        .collect();
    format!(
        "Clew daily {day} {stars}\n{}, {cost} against A*'s {best}\n{}",
        clock(time),
        streak(days)
    )
}

pub fn locked(index: usize) -> String {
    format!("Finish level {index} first.")
}

pub fn out_of(part: usize, whole: usize) -> String {
    format!("{} of {}", count(part as u64), count(whole as u64))
}

pub fn within(par: usize) -> String {
    format!("Within {par}")
}

pub fn best_time(millis: u64) -> String {
    format!("Your best time: {}", clock(Duration::from_millis(millis)))
}

pub fn biscuits_left(left: usize) -> String {
    format!(
        "{left} {} to find",
        if left == 1 { "biscuit" } else { "biscuits" }
    )
}

pub fn needs_key(shape: Shape) -> String {
    let shape = match shape {
        Shape::Circle => "round",
        Shape::Triangle => "triangle",
        Shape::Square => "square",
    };
    format!("This gate needs the {shape} key.")
}

pub fn walked(length: usize, explored: usize) -> String {
    format!(
        "{}, {} cells explored",
        steps(length),
        count(explored as u64)
    )
}

pub fn searching(share: f32) -> String {
    format!("Searching {}", percent(share))
}

pub fn expanding(cells: usize) -> String {
    format!("{} cells expanded", count(cells as u64))
}

/// The autopilot's status with its pace, when that is not the usual one.
pub fn at_pace(status: String, Pace(doublings): Pace) -> String {
    match doublings {
        0 => status,
        1.. => format!("{status}  ×{}", 1 << doublings),
        _ => format!("{status}  ×1/{}", 1 << -doublings),
    }
}

fn duration(time: Duration) -> String {
    match time.as_secs_f64() * 1000.0 {
        millis @ 100.0.. => format!("{millis:.0} ms"),
        millis @ 0.01.. => format!("{millis:.2} ms"),
        // Browsers round their clocks.
        _ => "under 0.1 ms".into(),
    }
}

/// To one decimal, which a whole number does without.
pub fn amount(number: f64) -> String {
    let text = format!("{number:.1}");
    text.strip_suffix(".0").unwrap_or(&text).into()
}

pub fn too_large_for_lab(size: Size, max_side: u32) -> String {
    format!("The Lab takes mazes of up to {max_side} cells a side, and this one is {size}.")
}

pub fn search_report(length: usize, expanded: usize, time: Duration) -> String {
    format!(
        "A*: {}, {} in {}",
        steps(length),
        expanding(expanded),
        duration(time)
    )
}

pub fn detour(extra: usize, in_mud: bool) -> String {
    match extra {
        0 => "Not one step wasted.".into(),
        _ if in_mud => format!("That cost {extra} more than the best route."),
        _ => format!("{} more than the best route.", steps(extra)),
    }
}

pub fn help_used(help: &[Control]) -> String {
    let names: Vec<_> = help
        .iter()
        .map(|&used| control(used).to_lowercase())
        .collect();
    match help {
        [] => "Help used: none".into(),
        _ => format!("Help used: {}", names.join(", ")),
    }
}

#[cfg(target_family = "wasm")]
pub fn bad_link(cause: &dyn std::fmt::Display) -> String {
    format!("That link names no maze: {cause}")
}

#[cfg(target_family = "wasm")]
pub const BAD_MODE: &str = "That link's mode is unknown: the modes are snake and lab.";

pub fn save_problem(problem: &crate::formats::save::Problem) -> String {
    use crate::formats::save::Problem;
    match problem {
        Problem::SetAside(name) => {
            format!("The saved data couldn't be read. It is kept as {name}, and we start afresh.")
        }
        Problem::Newer => {
            "The saved data is from a newer Clew. It is left alone, and nothing is saved.".into()
        }
        Problem::Storage(cause) => format!("Settings and scores can't be saved: {cause}"),
    }
}

pub fn drawing_failed(cause: &str) -> String {
    format!("The graphics driver failed while drawing: {cause}")
}

#[cfg(not(target_family = "wasm"))]
pub use desktop::*;

#[cfg(not(target_family = "wasm"))]
mod desktop {
    pub const NO_DISPLAY: &str = "There is no display to open a window on. On Linux, DISPLAY or WAYLAND_DISPLAY must name a running one, and its X11 or Wayland libraries must be installed.";
    pub const NO_KEYBOARD_LIBRARY: &str =
        "The window needs the library libxkbcommon-x11, which is not installed.";
    pub const NO_GPU: &str = "There is no usable GPU driver. Clew needs Vulkan, Metal or DirectX 12; on Linux, Mesa's Vulkan drivers work even without a GPU.";
    pub const WINDOW_FAILED: &str = "The window closed on an error. Set RUST_LOG=warn to see it.";
    pub fn too_large_to_play(size: crate::rules::Size) -> String {
        format!("The game takes mazes of up to 4,096 cells a side, and this one is {size}.")
    }

    pub const NO_DATA_FOLDER: &str = "there is no data folder";
}
