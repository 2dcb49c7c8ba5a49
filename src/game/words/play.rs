//! The words of a round: the HUD, its notices and the results.

use std::time::Duration;

use super::numbers::{duration, list, steps};
use super::{
    abridged, clock, control, count, custom_maze, daily, field, level_title, percent, quick_maze,
};
use crate::formats::save::Origin;
use crate::game::input::Control;
use crate::language::tr;
use crate::rules::snake::Field;
use crate::rules::{KeyShape, Size};

labels! {
    time_label = "TIME";
    steps_label = "STEPS";
    best_route = "BEST ROUTE";
    cost_label = "COST";
    best_cost = "BEST COST";
    against_one_way = "An arrow lets you through only the way it points.";
    none = "none";
    no_route = "No route leads home";
    score = "SCORE";
    best_label = "BEST";
    pilot_best = "PILOT'S BEST";
    pace = "SPEED";
    second_star = "2ND STAR";
    autopilot_on = "Autopilot on";
    nudged = "This way";
    you = "You";
    finished = "Finished";
    no_help = "No help";
    run_damaged = "The saved moves don't fit this maze, so it starts afresh.";
    too_large_to_keep = "This maze is too large to be continued after you quit.";
    run_kept = "Your last run is kept: Undo brings it back.";
    snake_kept = "Your game is kept: choose Snake, then Continue.";
    unfinished = "Unfinished";
    run_back = "Back where you were.";
    home = "Home!";
    perfect = "The perfect route!";
    led_home = "A* found the way";
    game_over = "Game over";
    board_full = "Every biscuit eaten!";
    new_best = "A new best score!";
    pilot_score = "Scores made with the autopilot are kept apart.";
    pick_a_way = "Pick a direction";
}

pub(crate) const UNKNOWN: &str = "…";
pub(crate) const A_STAR: &str = "A*";

pub(crate) fn board(hedges: Field, size: Size) -> String {
    tr!(
        "{field}, {width} x {height}",
        field = field(hedges),
        width = size.width,
        height = size.height
    )
}

pub(crate) fn steps_to_go(left: usize, cost: usize) -> String {
    let count = count(left as u64);
    match (left, cost == left) {
        (1, true) => tr!("1 step to go").into(),
        (1, false) => tr!("1 step to go, costing {cost}", cost),
        (_, true) => tr!("{count} steps to go", count),
        (_, false) => tr!("{count} steps to go, costing {cost}", count, cost),
    }
}

pub(crate) fn maze_title(origin: Origin) -> String {
    match origin {
        Origin::Quick => quick_maze().into(),
        Origin::Custom => custom_maze().into(),
        Origin::Code | Origin::Drawn => tr!("Maze").into(),
        Origin::Level(index) => level_title(index),
        Origin::Daily(kind, day) => tr!("{daily}, {day}", daily = daily(kind), day),
    }
}

pub(crate) fn at_most(par: usize) -> String {
    format!("≤ {par}")
}

pub(crate) fn within(par: usize) -> String {
    tr!("Within {par}", par)
}

pub(crate) fn best_time(millis: u64) -> String {
    tr!(
        "Your best time: {time}",
        time = clock(Duration::from_millis(millis))
    )
}

/// What the hint says, if anything, and the biscuits that are left.
pub(crate) fn status(hint: Option<String>, left: usize) -> Option<String> {
    match (hint, left) {
        (hint, 0) => hint,
        (None, 1) => Some(tr!("1 biscuit to find").into()),
        (None, _) => Some(tr!("{left} biscuits to find", left)),
        (Some(hint), 1) => Some(tr!("{hint} · 1 biscuit", hint)),
        (Some(hint), _) => Some(tr!("{hint} · {left} biscuits", hint, left)),
    }
}

pub(crate) fn biscuits_before_home(left: usize) -> String {
    match left {
        1 => tr!("Not yet: 1 biscuit still to find.").into(),
        _ => tr!("Not yet: {left} biscuits still to find.", left),
    }
}

pub(crate) fn needs_key(shape: KeyShape) -> String {
    match shape {
        KeyShape::Circle => tr!("This gate needs the round key."),
        KeyShape::Triangle => tr!("This gate needs the triangle key."),
        KeyShape::Square => tr!("This gate needs the square key."),
    }
    .into()
}

pub(crate) fn walked(length: usize, cost: Option<usize>, explored: usize) -> String {
    let cost = cost.map(|cost| tr!("cost {cost}", cost));
    let explored = match explored {
        1 => tr!("1 cell explored").into(),
        _ => tr!("{count} cells explored", count = count(explored as u64)),
    };
    format!(
        "{}\n{explored}",
        list([steps(length)].into_iter().chain(cost))
    )
}

/// A level or a daily maze has a name. Any other goes by its code.
pub(crate) fn run_title(origin: Origin, code: &str) -> String {
    match origin {
        Origin::Level(_) | Origin::Daily(..) | Origin::Drawn => maze_title(origin),
        _ => abridged(code, 26),
    }
}

pub(crate) fn run_progress(size: Size, length: usize, millis: u64) -> String {
    let time = clock(Duration::from_millis(millis));
    format!("{size} · {} · {time}", steps(length))
}

pub(crate) fn searching(share: f32) -> String {
    tr!("Searching {percent}", percent = percent(share))
}

pub(crate) fn expanding(cells: usize) -> String {
    tr!("{count} cells expanded", count = count(cells as u64))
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
    let (expanded, time) = (count(expanded as u64), duration(time));
    match length {
        1 => tr!(
            "A*: 1 step, {expanded} cells expanded in {time}",
            expanded,
            time
        ),
        _ => tr!(
            "A*: {count} steps, {expanded} cells expanded in {time}",
            count = count(length as u64),
            expanded,
            time
        ),
    }
}

pub(crate) fn detour(extra: usize, in_mud: bool) -> String {
    match extra {
        0 => tr!("Not one step wasted.").into(),
        _ if in_mud => tr!("That cost {extra} more than the best route.", extra),
        1 => tr!("1 step more than the best route.").into(),
        _ => tr!(
            "{count} steps more than the best route.",
            count = count(extra as u64)
        ),
    }
}

pub(crate) fn help_used(help: &[Control]) -> String {
    let names: Vec<_> = help
        .iter()
        .map(|&used| control(used).to_lowercase())
        .collect();
    match help {
        [] => tr!("Help used: none").into(),
        _ => tr!("Help used: {kinds}", kinds = list(names)),
    }
}
