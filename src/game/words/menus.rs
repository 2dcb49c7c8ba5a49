//! The words of the pages and their buttons.

use super::percent;
use crate::formats::save::{Lamb, Scenery};
use crate::rules::lab::MAX_SIDE as LAB_SIDE;
use crate::rules::snake::Pilot;
use crate::rules::{Algorithm, CodeError, Ends, Size};

pub(crate) const TAGLINE: &str = "Follow the thread home";
pub(crate) const PLAY: &str = "Play";
pub(crate) const QUICK_MAZE: &str = "Quick maze";
pub(crate) const CUSTOM_MAZE: &str = "Custom maze";
pub(crate) const JOURNEY: &str = "Journey";
pub(crate) const CONTINUE: &str = "Continue";
pub(crate) const NO_DATE: &str = "The daily maze needs today's date, and this device gives none.";
pub(crate) const WATCH: &str = "Watch A*";
pub(crate) const LAB: &str = "Lab";
pub(crate) const SNAKE: &str = "Snake";
pub(crate) const SETTINGS: &str = "Settings";
pub(crate) const QUIT: &str = "Quit";
pub(crate) const QUIT_TO_MENU: &str = "Quit to menu";
pub(crate) const BACK: &str = "Back";
pub(crate) const CANCEL: &str = "Cancel";
pub(crate) const DONE: &str = "Done";
pub(crate) const COLUMNS: &str = "Columns";
pub(crate) const ROWS: &str = "Rows";
pub(crate) const GENERATOR: &str = "Generator";
pub(crate) const LOOPS: &str = "Loops";
pub(crate) const ENDS: &str = "Ends";
pub(crate) const DARK: &str = "Dark";
pub(crate) const SEED: &str = "Seed";
pub(crate) const CODE: &str = "Code";
pub(crate) const SHUFFLE: &str = "Shuffle";
pub(crate) const COPY: &str = "Copy";
pub(crate) const PASTE: &str = "Paste";
pub(crate) const SHARE: &str = "Share";
pub(crate) const COPY_CODE: &str = "Copy code";
pub(crate) const GROWING: &str = "Growing the maze";
pub(crate) const SIDE_RANGE: &str = "A whole number from 2 to 4,096.";
pub(crate) const SEED_RANGE: &str = "A whole number from 0 to 18446744073709551615.";
pub(crate) const CODE_EXAMPLE: &str = "A code looks like prim-20x15-7.";
pub(crate) const PAUSED: &str = "Paused";
pub(crate) const RESUME: &str = "Resume";
pub(crate) const NEW_MAZE: &str = "New maze";
pub(crate) const MENU: &str = "Menu";
pub(crate) const NEXT_MAZE: &str = "Next maze";
pub(crate) const NEXT_LEVEL: &str = "Next level";
pub(crate) const REPLAY: &str = "Replay";
pub(crate) const AGAIN: &str = "Again";
pub(crate) const COPY_RESULT: &str = "Copy result";
pub(crate) const RETRY: &str = "Retry";
pub(crate) const PLAY_AGAIN: &str = "Play again";
pub(crate) const LAMB: &str = "Lamb";
pub(crate) const MAZE_WORLD: &str = "Maze world";
pub(crate) const FIRST_TICK: &str = "First tick";
pub(crate) const START: &str = "Start";
pub(crate) const MUSIC: &str = "Music";
pub(crate) const EFFECTS: &str = "Effects";
pub(crate) const REDUCED_MOTION: &str = "Reduced motion";
pub(crate) const HIGH_CONTRAST: &str = "High contrast";
pub(crate) const ALWAYS_RUN: &str = "Always run";
pub(crate) const SOUND_OFF: &str = "Sound off";
pub(crate) const SOUND_ON: &str = "Sound on";

pub(crate) fn algorithm(algorithm: Algorithm) -> &'static str {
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

pub(crate) fn ends(ends: Ends) -> &'static str {
    match ends {
        Ends::Corners => "Corners",
        Ends::Farthest => "Farthest apart",
    }
}

pub(crate) fn lamb(lamb: Lamb) -> &'static str {
    match lamb {
        Lamb::Cloud => "Cloud",
        Lamb::Blossom => "Blossom",
        Lamb::Toffee => "Toffee",
        Lamb::Soot => "Soot",
    }
}

pub(crate) fn scenery(scenery: Scenery) -> &'static str {
    match scenery {
        Scenery::Meadow => "Meadow",
        Scenery::Underground => "Underground",
    }
}

pub(crate) fn pilot(pilot: Pilot) -> &'static str {
    match pilot {
        Pilot::Weave => "Weave",
        Pilot::Bfs => "Breadth-first",
    }
}

pub(crate) fn who_plays(scenery: Scenery) -> &'static str {
    match scenery {
        Scenery::Meadow => "In Meadow, you play.",
        Scenery::Underground => "The autopilot plays, until you steer.",
    }
}

pub(crate) fn on_off(on: bool) -> &'static str {
    if on { "On" } else { "Off" }
}

pub(crate) fn growing(share: f32) -> String {
    format!("Growing… {}", percent(share))
}

pub(crate) fn bad_code(cause: &CodeError) -> String {
    format!("That is no maze code: {cause}")
}

pub(crate) fn daily_entry(streak: u32) -> String {
    if streak == 0 {
        "Daily maze".into()
    } else {
        format!("Daily maze ×{streak}")
    }
}

pub(crate) fn locked(index: usize) -> String {
    format!("Finish level {index} first.")
}

pub(crate) fn too_large_for_lab(size: Size) -> String {
    format!("The Lab takes mazes of up to {LAB_SIDE} cells a side, and this one is {size}.")
}
