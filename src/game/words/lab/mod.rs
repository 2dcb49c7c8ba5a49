//! The words of the Lab.

mod course;
mod growth;
mod handouts;
mod practice;
mod search;

pub(crate) use course::*;
pub(crate) use growth::*;
pub(crate) use handouts::*;
pub(crate) use practice::*;
pub(crate) use search::*;

use super::numbers::{amount, count, list, out_of};
use crate::language::tr;
use crate::rules::Lattice;
use crate::rules::lab::{Estimate, Example, Method, Setup};

pub(crate) fn tools() -> [&'static str; 12] {
    [
        tr!("Wall"),
        tr!("Block"),
        tr!("Mud"),
        tr!("Start" as place),
        tr!("Goal"),
        tr!("Ice"),
        tr!("Biscuit"),
        tr!("Key"),
        tr!("Gate"),
        tr!("Portal"),
        tr!("One-way"),
        tr!("Wolf"),
    ]
}

labels! {
    options = "Options";
    show = "Show";
    search = "Search";
    unused = "not used";
    moves_label = "Moves";
    compare = "Compare";
    world = "World";
    examples = "Examples";
    the_maze = "The maze";
    empty_field = "Empty field";
    play_it = "Play this maze";
    drawing_kept = "Your drawing is kept. Undo brings it back.";
    items_removed = "A drawing has no biscuits, keys or gates. Undo brings them back.";
    searching = "Searching…";
    expanded = "EXPANDED";
    open = "OPEN";
    route = "ROUTE";
    dead_ends = "DEAD ENDS";
    play = "Play" as recording;
    timeline = "Timeline";
    step_back = "Step back";
    step_label = "Step";
    jump = "Jump";
    tool = "Tool";
    draw = "Draw or erase";
    sideways = "Left/Right";
    upright = "Up/Down";
}

pub(crate) fn subjects() -> [&'static str; 2] {
    [tr!("Searching"), tr!("Growing")]
}

pub(crate) fn estimate_label() -> [&'static str; 2] {
    [tr!("Estimate"), tr!("Its estimate")]
}

pub(crate) fn weight() -> [&'static str; 2] {
    [tr!("Weight"), tr!("Its weight")]
}

pub(crate) fn ways() -> [&'static str; 2] {
    [tr!("4-way"), tr!("8-way")]
}

/// In full, and for one row.
pub(crate) fn legend() -> [[&'static str; 3]; 2] {
    [
        [
            tr!("Open: waiting its turn"),
            tr!("Closed: already expanded"),
            tr!("In hand, with its chain of parents"),
        ],
        [tr!("Open"), tr!("Closed"), tr!("In hand")],
    ]
}

pub(crate) fn method(method: Method) -> &'static str {
    match method {
        Method::AStar => "A*",
        Method::Dijkstra => "Dijkstra",
        Method::BreadthFirst => tr!("Breadth-first"),
        Method::DepthFirst => tr!("Depth-first"),
        Method::Greedy => tr!("Greedy"),
        Method::WallFollower => tr!("Wall follower"),
        Method::Bidirectional => tr!("Bidirectional"),
        Method::JumpPoint => tr!("Jump point"),
    }
}

pub(crate) fn estimate(estimate: Estimate, lattice: Lattice) -> &'static str {
    match estimate {
        Estimate::Manhattan if !lattice.is_square() => tr!("Fewest moves"),
        Estimate::Manhattan => tr!("Manhattan"),
        Estimate::Euclidean => tr!("Euclidean"),
        Estimate::Octile => tr!("Octile"),
        Estimate::None => tr!("None"),
    }
}

pub(crate) fn setup(setup: Setup, lattice: Lattice) -> String {
    let name = method(setup.method);
    match setup.weight_tenths {
        _ if !setup.method.uses_estimate() => name.into(),
        _ if setup.estimate == Estimate::None => tr!("{name}, no estimate", name),
        tenths if tenths != 10 && setup.method.uses_weight() => tr!(
            "{name}, {estimate} ×{weight}",
            estimate = estimate(setup.estimate, lattice),
            weight = amount(f64::from(tenths) / 10.0),
            name
        ),
        _ => list([name, estimate(setup.estimate, lattice)]),
    }
}

/// A search's name, with where its board is.
pub(crate) fn placed(title: &str, which: usize, is_stacked: bool) -> String {
    match (is_stacked, which) {
        (false, 0) => tr!("Left: {title}", title),
        (false, _) => tr!("Right: {title}", title),
        (true, 0) => tr!("Top: {title}", title),
        (true, _) => tr!("Bottom: {title}", title),
    }
}

pub(crate) fn tally(figures: &[(&str, String)]) -> String {
    let parts: Vec<_> = figures
        .iter()
        .map(|(label, value)| format!("{}\u{a0}{value}", label.to_lowercase()))
        .collect();
    list(parts)
}

/// An example's name, and its point.
pub(crate) fn example(example: Example) -> (&'static str, &'static str) {
    match example {
        Example::GreedyFooled => (
            tr!("Greedy is fooled"),
            tr!("Greedy takes whatever looks closest, and forgets what it has cost."),
        ),
        Example::Overestimate => (
            tr!("An overestimate"),
            tr!("A weight of 3 saves work, and loses the shortest route."),
        ),
        Example::LessWork => (
            tr!("A* and Dijkstra"),
            tr!("Both find a shortest route. The estimate saves A* most of the work."),
        ),
        Example::MudDetour => (
            tr!("Round the mud"),
            tr!("Breadth-first counts moves. Dijkstra counts what they cost."),
        ),
    }
}

pub(crate) fn step_of(step: usize, last: usize, has_room: bool) -> String {
    if has_room {
        tr!(
            "Step {step} of {last}",
            step = count(step as u64),
            last = count(last as u64)
        )
    } else {
        out_of(step, last)
    }
}

pub(crate) fn speed(steps_a_second: Option<u32>) -> String {
    steps_a_second.map_or(tr!("Instant").into(), |speed| {
        tr!("{speed} /s", speed = count(speed.into()))
    })
}

pub(crate) fn chosen(name: &str, value: &str) -> String {
    tr!("{name}: {value}", name, value)
}
