//! The words of a round: the HUD, its notices and the results.

use std::time::Duration;

use super::numbers::{duration, steps};
use super::{clock, control, count, percent, scenery};
use crate::formats::save::Scenery;
use crate::game::input::Control;
use crate::rules::journey::{Day, LEVELS_A_CHAPTER};
use crate::rules::{Shape, Size};

pub(crate) const MAZE: &str = "Maze";
pub(crate) const TIME: &str = "TIME";
pub(crate) const STEPS: &str = "STEPS";
pub(crate) const BEST_ROUTE: &str = "BEST ROUTE";
pub(crate) const COST: &str = "COST";
pub(crate) const BEST_COST: &str = "BEST COST";
pub(crate) const NONE: &str = "none";
pub(crate) const NO_ROUTE: &str = "No route leads home";
pub(crate) const SCORE: &str = "SCORE";
pub(crate) const BEST: &str = "BEST";
pub(crate) const PILOT_BEST: &str = "PILOT'S BEST";
pub(crate) const TICK: &str = "TICK";
pub(crate) const UNKNOWN: &str = "…";
pub(crate) const AUTOPILOT_ON: &str = "Autopilot on";
pub(crate) const NUDGED: &str = "This way";
pub(crate) const YOU: &str = "You";
pub(crate) const A_STAR: &str = "A*";
pub(crate) const FINISHED: &str = "Finished";
pub(crate) const NO_HELP: &str = "No help";
pub(crate) const RUN_DAMAGED: &str = "The saved moves don't fit this maze, so it starts afresh.";
pub(crate) const TOO_LARGE_TO_KEEP: &str = "This maze is too large to be continued after you quit.";
pub(crate) const RUN_KEPT: &str = "Your last run is kept: Undo brings it back.";
pub(crate) const RUN_BACK: &str = "Back where you were.";
pub(crate) const HOME: &str = "Home!";
pub(crate) const PERFECT: &str = "The perfect route!";
pub(crate) const LED_HOME: &str = "A* found the way";
pub(crate) const GAME_OVER: &str = "Game over";
pub(crate) const BOARD_FULL: &str = "Every biscuit eaten!";
pub(crate) const NEW_BEST: &str = "A new best score!";
pub(crate) const PILOT_SCORE: &str = "Scores made with the autopilot are kept apart.";
pub(crate) const PICK_A_WAY: &str = "Pick a direction";

pub(crate) fn board(world: Scenery, size: Size) -> String {
    format!("{}, {} x {}", scenery(world), size.width, size.height)
}

pub(crate) fn steps_to_go(left: usize, cost: usize) -> String {
    if cost == left {
        format!("{} to go", steps(left))
    } else {
        format!("{} to go, costing {cost}", steps(left))
    }
}

/// A chapter's name, and the one line that teaches its idea.
pub(crate) fn chapter(index: usize) -> (&'static str, &'static str) {
    match index {
        0 => ("Hedges", "Lead the lamb home."),
        1 => ("Biscuits", "Collect every biscuit, then go home."),
        2 => ("Gates", "A key opens the gate of its shape."),
        3 => ("Mud", "A step into mud costs three."),
        _ => ("Underground", "You see only where the lantern has been."),
    }
}

pub(crate) fn level_title(index: usize) -> String {
    format!(
        "Level {}: {}",
        index + 1,
        chapter(index / LEVELS_A_CHAPTER).0
    )
}

pub(crate) fn daily_title(day: Day) -> String {
    format!("Daily maze, {day}")
}

pub(crate) fn streak(days: u32) -> String {
    format!("Streak: {days} {}", if days == 1 { "day" } else { "days" })
}

pub(crate) fn boast(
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

pub(crate) fn within(par: usize) -> String {
    format!("Within {par}")
}

pub(crate) fn best_time(millis: u64) -> String {
    format!("Your best time: {}", clock(Duration::from_millis(millis)))
}

pub(crate) fn biscuits_left(left: usize) -> String {
    format!(
        "{left} {} to find",
        if left == 1 { "biscuit" } else { "biscuits" }
    )
}

pub(crate) fn needs_key(shape: Shape) -> String {
    let shape = match shape {
        Shape::Circle => "round",
        Shape::Triangle => "triangle",
        Shape::Square => "square",
    };
    format!("This gate needs the {shape} key.")
}

pub(crate) fn walked(length: usize, explored: usize) -> String {
    format!(
        "{}\n{} cells explored",
        steps(length),
        count(explored as u64)
    )
}

pub(crate) fn searching(share: f32) -> String {
    format!("Searching {}", percent(share))
}

pub(crate) fn expanding(cells: usize) -> String {
    format!("{} cells expanded", count(cells as u64))
}

/// The autopilot's status with its pace, when that is not the usual one.
pub(crate) fn at_pace(status: String, doublings: i32) -> String {
    match doublings {
        0 => status,
        1.. => format!("{status}  ×{}", 1 << doublings),
        _ => format!("{status}  ×1/{}", 1 << -doublings),
    }
}

pub(crate) fn search_report(length: usize, expanded: usize, time: Duration) -> String {
    format!(
        "A*: {}, {} in {}",
        steps(length),
        expanding(expanded),
        duration(time)
    )
}

pub(crate) fn detour(extra: usize, in_mud: bool) -> String {
    match extra {
        0 => "Not one step wasted.".into(),
        _ if in_mud => format!("That cost {extra} more than the best route."),
        _ => format!("{} more than the best route.", steps(extra)),
    }
}

pub(crate) fn help_used(help: &[Control]) -> String {
    let names: Vec<_> = help
        .iter()
        .map(|&used| control(used).to_lowercase())
        .collect();
    match help {
        [] => "Help used: none".into(),
        _ => format!("Help used: {}", names.join(", ")),
    }
}
