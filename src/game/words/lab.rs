//! The Lab's part of the catalogue.

use std::time::Duration;

use super::numbers::{amount, count, duration, out_of, steps};

use crate::rules::lab::{
    Caveat, Estimate, Event, Example, GrowthEvent, GrowthMoment, GrowthRefusal, Known, Method,
    Moment, Outcome, Setup,
};
use crate::rules::{Algorithm, Cell};

pub(crate) const TOOLS: [&str; 5] = ["Wall", "Block", "Mud", "Start", "Goal"];
pub(crate) const OPTIONS: &str = "Options";
pub(crate) const SHOW: &str = "Show";
pub(crate) const SUBJECTS: [&str; 2] = ["Searching", "Growing"];
pub(crate) const SEARCH: &str = "Search";
pub(crate) const ESTIMATE: [&str; 2] = ["Estimate", "Its estimate"];
pub(crate) const WEIGHT: [&str; 2] = ["Weight", "Its weight"];
pub(crate) const UNUSED: &str = "not used";
pub(crate) const MOVES: &str = "Moves";
pub(crate) const WAYS: [&str; 2] = ["4-way", "8-way"];
pub(crate) const COMPARE: &str = "Compare";
pub(crate) const WORLD: &str = "World";
pub(crate) const EXAMPLES: &str = "Examples";
pub(crate) const THE_MAZE: &str = "The maze";
pub(crate) const EMPTY_FIELD: &str = "Empty field";
pub(crate) const PLAY_IT: &str = "Play this maze";
pub(crate) const EXPANDED: &str = "EXPANDED";
pub(crate) const OPEN: &str = "OPEN";
pub(crate) const ROUTE: &str = "ROUTE";
pub(crate) const DEAD_ENDS: &str = "DEAD ENDS";
/// In full, and for one row.
pub(crate) const LEGEND: [[&str; 3]; 2] = [
    [
        "Open: waiting its turn",
        "Closed: already expanded",
        "In hand, with its chain of parents",
    ],
    ["Open", "Closed", "In hand"],
];
pub(crate) const STEP_BACK: &str = "Step back";
pub(crate) const STEP: &str = "Step";
pub(crate) const SPEED: &str = "Speed";
pub(crate) const JUMP: &str = "Jump";
pub(crate) const TOOL: &str = "Tool";
pub(crate) const DRAW: &str = "Draw or erase";
pub(crate) const SIDEWAYS: &str = "Left/Right";
pub(crate) const UPRIGHT: &str = "Up/Down";

pub(crate) fn method(method: Method) -> &'static str {
    match method {
        Method::AStar => "A*",
        Method::Dijkstra => "Dijkstra",
        Method::BreadthFirst => "Breadth-first",
        Method::DepthFirst => "Depth-first",
        Method::Greedy => "Greedy",
        Method::WallFollower => "Wall follower",
    }
}

pub(crate) fn estimate(estimate: Estimate) -> &'static str {
    match estimate {
        Estimate::Manhattan => "Manhattan",
        Estimate::Euclidean => "Euclidean",
        Estimate::Octile => "Octile",
        Estimate::None => "None",
    }
}

pub(crate) fn setup(setup: Setup) -> String {
    let name = method(setup.method);
    match setup.weight_tenths {
        _ if !setup.method.uses_estimate() => name.into(),
        _ if setup.estimate == Estimate::None => format!("{name}, no estimate"),
        11.. if setup.method.uses_weight() => format!(
            "{name}, {} ×{}",
            estimate(setup.estimate),
            amount(f64::from(setup.weight_tenths) / 10.0)
        ),
        _ => format!("{name}, {}", estimate(setup.estimate)),
    }
}

/// A search's name, with where its board is.
pub(crate) fn placed(title: &str, which: usize, is_stacked: bool) -> String {
    format!(
        "{}: {title}",
        [["Left", "Right"], ["Top", "Bottom"]][usize::from(is_stacked)][which]
    )
}

pub(crate) fn tally(figures: &[(&str, String)]) -> String {
    let parts: Vec<_> = figures
        .iter()
        .map(|(label, value)| format!("{}\u{a0}{value}", label.to_lowercase()))
        .collect();
    parts.join(", ")
}

/// An example's name, and its point.
pub(crate) fn example(example: Example) -> (&'static str, &'static str) {
    match example {
        Example::GreedyFooled => (
            "Greedy is fooled",
            "Greedy takes whatever looks closest, and forgets what it has cost.",
        ),
        Example::Overestimate => (
            "An overestimate",
            "A weight of 3 saves work, and loses the shortest route.",
        ),
        Example::LessWork => (
            "A* and Dijkstra",
            "Both find a shortest route. The estimate saves A* most of the work.",
        ),
        Example::MudDetour => (
            "Round the mud",
            "Breadth-first counts moves. Dijkstra counts what they cost.",
        ),
    }
}

pub(crate) fn step_of(step: usize, last: usize, has_room: bool) -> String {
    if has_room {
        format!("{STEP} {}", out_of(step, last))
    } else {
        out_of(step, last)
    }
}

pub(crate) fn speed(steps_a_second: Option<u32>) -> String {
    steps_a_second.map_or("Instant".into(), |speed| {
        format!("{} /s", count(speed.into()))
    })
}

/// Six lines: begin, loop, take, stop, look round, open.
pub(crate) fn search_code(method: Method) -> [&'static str; 6] {
    let (take, keep) = match method {
        Method::AStar => (
            "  take the cell with the lowest f",
            "    open it if its g is lower",
        ),
        Method::Dijkstra => (
            "  take the cell with the lowest g",
            "    open it if its g is lower",
        ),
        Method::Greedy => (
            "  take the cell with the lowest h",
            "    open it if it is new",
        ),
        Method::BreadthFirst => (
            "  take the cell that waited longest",
            "    open it if it is new",
        ),
        Method::DepthFirst => ("  take the newest cell", "    open it if it is new"),
        Method::WallFollower => {
            return [
                "put your right hand on a wall",
                "until you have been all the way round:",
                "  step to the next cell",
                "  if it is the goal, stop",
                "  follow the wall back over old ground",
                "  or on to a new cell",
            ];
        }
    };
    [
        "put the start in the open set",
        "while the open set has cells:",
        take,
        "  if it is the goal, stop",
        "  for each neighbour:",
        keep,
    ]
}

fn place(cell: Option<Cell>) -> String {
    cell.map(|cell| format!("({}, {})", cell.x, cell.y))
        .unwrap_or_default()
}

pub(crate) fn why_searched(method: Method, moment: Moment) -> String {
    let cell = place(moment.cell);
    match (moment.event, method) {
        (Event::Begun, Method::AStar) => {
            "Each cell gets f = g + h: the cost of walking to it, plus an estimate of the rest."
                .into()
        }
        (Event::Begun, _) => format!("The search begins at {cell}, the only cell that it knows."),
        (Event::Took, Method::AStar) => {
            format!("Took {cell}: no open cell has a lower f, so none promises a shorter route.")
        }
        (Event::Took, Method::Dijkstra) => {
            format!("Took {cell}: no open cell is cheaper to reach.")
        }
        (Event::Took, Method::Greedy) => {
            format!("Took {cell}: no open cell looks closer to the goal.")
        }
        (Event::Took, Method::BreadthFirst) => format!("Took {cell}: it has waited the longest."),
        (Event::Took, Method::DepthFirst) => format!("Took {cell}: it was opened last."),
        (Event::Took, Method::WallFollower) => {
            format!("Stepped to {cell}, with a hand on the wall.")
        }
        (Event::Opened { new: 0, .. }, Method::WallFollower) => {
            "The wall leads back to a cell that it has been on.".into()
        }
        (Event::Opened { .. }, Method::WallFollower) => "The wall leads on to a new cell.".into(),
        (
            Event::Opened {
                new: 0,
                improved: 0,
            },
            _,
        ) => format!("{cell} opens nothing: it is no better a way to any neighbour."),
        (Event::Opened { new: 0, improved }, _) => format!(
            "{cell} is a cheaper way to {improved} of its neighbours, and becomes their parent."
        ),
        (Event::Opened { new, improved: 0 }, _) => {
            format!("Opened {new} of the neighbours of {cell}, with it as their parent.")
        }
        (Event::Opened { new, improved }, _) => {
            format!("Opened {new} of the neighbours of {cell}, and lowered g for {improved} more.")
        }
        (Event::Reached, _) => format!("Took {cell}, the goal. Its chain of parents is the route."),
        (Event::Exhausted, Method::WallFollower) => {
            "It has been all the way round this wall.".into()
        }
        (Event::Exhausted, _) => "The open set is empty: every cell within reach is closed.".into(),
    }
}

/// The numbers of a cell, which is named if the player pointed at it.
pub(crate) fn sum(method: Method, pointed: Option<Cell>, known: Option<Known>) -> String {
    let name = pointed
        .map(|cell| place(Some(cell)) + ": ")
        .unwrap_or_default();
    let Some(known) = known else {
        return name + "not reached yet";
    };
    let [f, g, h] = [known.f, known.g, known.h].map(amount);
    name + &match method {
        Method::AStar => format!("f {f} = g {g} walked + h {h} estimated"),
        Method::Greedy => format!("h {h} estimated (g {g} is ignored)"),
        _ => format!("g {g} walked"),
    }
}

pub(crate) fn promise(caveat: Option<Caveat>) -> &'static str {
    match caveat {
        None => "This search always finds a shortest route.",
        Some(Caveat::Overestimates) => {
            "It can't promise the shortest route: Manhattan overestimates diagonals."
        }
        Some(Caveat::Weighted) => {
            "It can't promise the shortest route: a weight above 1 overestimates."
        }
        Some(Caveat::IgnoresCosts) => {
            "It can't promise the shortest route: it counts moves, not their cost."
        }
        Some(Caveat::NotShortestFirst) => {
            "It can't promise the shortest route: it ignores the cost so far."
        }
    }
}

pub(crate) fn result(outcome: Outcome, took: Duration, was_unsure: bool) -> String {
    let work = format!(
        "{} cells expanded in {}",
        count(outcome.expanded as u64),
        duration(took)
    );
    match (outcome.route, outcome.excess()) {
        (None, _) if outcome.gave_up() => {
            format!("It gave up, though a route exists: the goal is not on this wall. {work}.")
        }
        (None, _) => format!("No route exists. {work}."),
        (Some((length, _)), Some(excess)) => format!(
            "{}, costing {} more than the shortest route. {work}.",
            steps(length),
            amount(excess)
        ),
        (Some((length, _)), None) if was_unsure => {
            format!("{}: a shortest route, this time. {work}.", steps(length))
        }
        (Some((length, _)), None) => format!("{}: a shortest route. {work}.", steps(length)),
    }
}

/// What a generator's working set is called.
pub(crate) fn working(algorithm: Algorithm) -> &'static str {
    match algorithm {
        Algorithm::Prim => "FRONTIER",
        Algorithm::Backtracker => "STACK",
        Algorithm::Kruskal | Algorithm::Eller => "SETS",
        Algorithm::Wilson | Algorithm::Hunt => "WALK",
        Algorithm::Division => "CHAMBERS",
    }
}

/// Each line, with the events on which it is lit.
pub(crate) fn growth_code(
    algorithm: Algorithm,
) -> &'static [(&'static str, &'static [GrowthEvent])] {
    use GrowthEvent as On;
    match algorithm {
        Algorithm::Prim => &[
            ("put one cell in the maze", &[On::Blank, On::Began]),
            ("while the frontier has cells:", &[On::Finished]),
            ("  draw one of them at random", &[On::Picked]),
            ("  join it to the maze", &[On::Joined]),
            ("  add its neighbours to the frontier", &[On::Widened]),
        ],
        Algorithm::Backtracker => &[
            ("start on one cell", &[On::Blank, On::Began]),
            ("until every cell is visited:", &[On::Finished]),
            ("  if there is a choice, stack this cell", &[On::Pushed]),
            ("  dig to a random new neighbour", &[On::Carved]),
            (
                "  if stuck, go back to the stack's top",
                &[On::Stuck, On::Popped],
            ),
        ],
        Algorithm::Kruskal => &[
            ("give each cell a set of its own", &[On::Blank]),
            ("while there are several sets:", &[On::Finished]),
            ("  take the next wall, in random order", &[On::Picked]),
            ("  between two sets, open it and merge", &[On::Merged]),
            ("  within one set, keep it", &[On::Kept]),
        ],
        Algorithm::Wilson => &[
            ("put one cell in the maze", &[On::Blank, On::Began]),
            ("for each cell outside it:", &[On::WalkBegan, On::Finished]),
            ("  walk at random", &[On::Walked]),
            ("    erase any loop that closes", &[On::Erased]),
            (
                "  on meeting the maze, dig the walk",
                &[On::Arrived, On::Carved],
            ),
        ],
        Algorithm::Eller => &[
            ("for each row:", &[On::Blank, On::Finished]),
            ("  give each new cell a set", &[On::RowBegan]),
            ("  join some neighbours of two sets", &[On::Merged]),
            ("  never join two of one set", &[On::Kept]),
            ("  dig down from every set", &[On::Dropped]),
        ],
        Algorithm::Hunt => &[
            ("start on one cell", &[On::Blank, On::Began]),
            ("until every cell is visited:", &[On::Finished]),
            ("  dig to a random new neighbour", &[On::Carved]),
            ("  if stuck, scan for a new cell", &[On::Stuck, On::Hunted]),
            ("    and join it to the maze", &[On::Joined]),
        ],
        Algorithm::Division => &[
            ("begin with one open chamber", &[On::Blank]),
            ("while a chamber can be divided:", &[On::Finished]),
            ("  take it", &[On::Picked]),
            ("  build a wall across it", &[On::Divided]),
            ("  open one door in that wall", &[On::DoorOpened]),
        ],
    }
}

pub(crate) fn why_grown(algorithm: Algorithm, moment: GrowthMoment) -> String {
    let (cell, other) = (place(moment.cell), place(moment.other));
    match (moment.event, algorithm) {
        (GrowthEvent::Blank, Algorithm::Kruskal) => {
            "Every wall stands. Cells with one number are connected.".into()
        }
        (GrowthEvent::Blank, Algorithm::Division) => "There is no inner wall yet.".into(),
        (GrowthEvent::Blank, _) => "Every wall stands, and no cell is in the maze yet.".into(),
        (GrowthEvent::Began, _) => format!("The maze begins at {cell}."),
        (GrowthEvent::Picked, Algorithm::Kruskal) => {
            format!("The wall between {cell} and {other} is next.")
        }
        (GrowthEvent::Picked, Algorithm::Division) => {
            format!("The chamber at {cell} is wide enough to divide.")
        }
        (GrowthEvent::Picked, _) => format!("Drew {cell} from the frontier, the dashed cells."),
        (GrowthEvent::Joined, _) => format!("Joined {cell} to {other}, which is in the maze."),
        (GrowthEvent::Widened, _) => {
            format!("The neighbours of {cell} that were outside join the frontier.")
        }
        (GrowthEvent::Pushed, _) => {
            format!("{cell} has several ways on, so it goes on the stack, as a dot.")
        }
        (GrowthEvent::Carved, _) => format!("Dug from {other} to {cell}."),
        (GrowthEvent::Stuck, _) => format!("{cell} has no unvisited neighbour."),
        (GrowthEvent::Popped, _) => format!("Back to {cell}, the latest choice."),
        (GrowthEvent::Hunted, _) => format!("The scan finds {cell} unvisited."),
        (GrowthEvent::WalkBegan, _) => {
            format!("A walk starts at {cell}, which is outside the maze.")
        }
        (GrowthEvent::Walked, _) => format!("The walk wanders to {cell}."),
        (GrowthEvent::Erased, _) => {
            format!("The walk meets itself at {cell}, so that loop is erased.")
        }
        (GrowthEvent::Arrived, _) => format!("The walk meets the maze at {cell}."),
        (GrowthEvent::Merged, _) => {
            format!("{cell} and {other} were not connected, so their wall opens.")
        }
        (GrowthEvent::Kept, _) => format!(
            "{cell} and {other} are connected already. Opening their wall would make a loop."
        ),
        (GrowthEvent::RowBegan, _) => {
            format!("The row of {cell} is next. Cells with one number are connected.")
        }
        (GrowthEvent::Dropped, _) => {
            format!("Dug down to {cell}, which carries its set into the next row.")
        }
        (GrowthEvent::Divided, _) => "A wall at a random place makes two chambers.".into(),
        (GrowthEvent::DoorOpened, _) => {
            format!("The door between {cell} and {other} keeps them connected.")
        }
        (GrowthEvent::Looped, _) => {
            format!("The dead end {cell} is opened into {other}, which makes a loop.")
        }
        (GrowthEvent::EndsPlaced, _) => {
            format!("The ends go to {cell} and {other}, as far apart as can be.")
        }
        (GrowthEvent::Finished, _) => "The maze is finished: every cell is connected.".into(),
    }
}

pub(crate) fn refusal(refusal: GrowthRefusal) -> String {
    match refusal {
        GrowthRefusal::TooLarge { max_side } => {
            format!("This generator's growth is shown up to {max_side} cells a side.")
        }
        GrowthRefusal::TooLong => {
            "This maze takes too many steps to show. Try another, or a smaller one.".into()
        }
    }
}
