//! A search's pseudocode, and the reason for each of its steps.

use std::time::Duration;

use crate::game::words::numbers::{amount, count, duration, in_turn, place};
use crate::language::tr;
use crate::rules::Cell;
use crate::rules::lab::{Caveat, Method, Scores, SearchEvent, SearchMoment, SearchOutcome, Tie};

/// Six lines: begin, loop, take, stop, look round, open.
pub(crate) fn search_code(method: Method) -> [&'static str; 6] {
    let (take, keep) = match method {
        Method::AStar => (
            tr!("  take the cell with the lowest f"),
            tr!("    open it if its g is lower"),
        ),
        Method::Dijkstra => (
            tr!("  take the cell with the lowest g"),
            tr!("    open it if its g is lower"),
        ),
        Method::Greedy => (
            tr!("  take the cell with the lowest h"),
            tr!("    open it if it is new"),
        ),
        Method::BreadthFirst => (
            tr!("  take the cell that waited longest"),
            tr!("    open it if it is new"),
        ),
        Method::DepthFirst => (
            tr!("  take the newest cell"),
            tr!("    open it if it is new"),
        ),
        Method::WallFollower => {
            return [
                tr!("put your right hand on a wall"),
                tr!("until you have been all the way round:"),
                tr!("  step to the next cell"),
                tr!("  if it is the goal, stop"),
                tr!("  follow the wall back over old ground"),
                tr!("  or on to a new cell"),
            ];
        }
    };
    [
        tr!("put the start in the open set"),
        tr!("while the open set has cells:"),
        take,
        tr!("  if it is the goal, stop"),
        tr!("  for each neighbour:"),
        keep,
    ]
}

fn tie_break(method: Method, Tie { cells, with_same_g }: Tie) -> String {
    let cells = count(cells as u64);
    match (method, with_same_g) {
        (Method::Greedy, _) => tr!("{cells} cells tie, and the oldest goes first.", cells),
        (Method::AStar, 1) => tr!("{cells} cells tie, and the highest g goes first.", cells),
        (Method::AStar, _) => tr!(
            "{cells} cells tie, {with_same_g} on g too, and the queue's order decides.",
            cells,
            with_same_g
        ),
        _ => tr!("{cells} cells tie, and the queue's order decides.", cells),
    }
}

pub(crate) fn why_searched(method: Method, moment: SearchMoment, tie: Option<Tie>) -> String {
    let cell = place(moment.cell);
    let tie = tie.map(|tie| tie_break(method, tie)).unwrap_or_default();
    match (moment.event, method) {
        (SearchEvent::Begun, Method::AStar) => tr!(
            "Each cell gets f = g + h: the cost of walking to it, plus an estimate of the rest."
        )
        .into(),
        (SearchEvent::Begun, _) => {
            tr!(
                "The search begins at {cell}, the only cell that it knows.",
                cell
            )
        }
        (SearchEvent::Took, Method::AStar) if !tie.is_empty() => {
            in_turn([tr!("Took {cell}: no open cell has a lower f.", cell), tie])
        }
        (SearchEvent::Took, Method::AStar) => {
            tr!(
                "Took {cell}: no open cell has a lower f, so none promises a shorter route.",
                cell
            )
        }
        (SearchEvent::Took, Method::Dijkstra) => in_turn([
            tr!("Took {cell}: no open cell is cheaper to reach.", cell),
            tie,
        ]),
        (SearchEvent::Took, Method::Greedy) => in_turn([
            tr!("Took {cell}: no open cell looks closer to the goal.", cell),
            tie,
        ]),
        (SearchEvent::Took, Method::BreadthFirst) => {
            tr!("Took {cell}: it has waited the longest.", cell)
        }
        (SearchEvent::Took, Method::DepthFirst) => tr!("Took {cell}: it was opened last.", cell),
        (SearchEvent::Took, Method::WallFollower) => {
            tr!("Stepped to {cell}, with a hand on the wall.", cell)
        }
        (SearchEvent::Opened { new: 0, .. }, Method::WallFollower) => {
            tr!("The wall leads back to a cell that it has been on.").into()
        }
        (SearchEvent::Opened { .. }, Method::WallFollower) => {
            tr!("The wall leads on to a new cell.").into()
        }
        (
            SearchEvent::Opened {
                new: 0,
                improved: 0,
            },
            _,
        ) => tr!(
            "{cell} opens nothing: it is no better a way to any neighbour.",
            cell
        ),
        (SearchEvent::Opened { new: 0, improved }, _) => tr!(
            "{cell} is a cheaper way to {improved} of its neighbours, and becomes their parent.",
            cell,
            improved
        ),
        (SearchEvent::Opened { new, improved: 0 }, _) => {
            tr!(
                "Opened {new} of the neighbours of {cell}, with it as their parent.",
                new,
                cell
            )
        }
        (SearchEvent::Opened { new, improved }, _) => {
            tr!(
                "Opened {new} of the neighbours of {cell}, and lowered g for {improved} more.",
                new,
                cell,
                improved
            )
        }
        (SearchEvent::Reached, _) => in_turn([
            tr!(
                "Took {cell}, the goal. Its chain of parents is the route.",
                cell
            ),
            tie,
        ]),
        (SearchEvent::Exhausted, Method::WallFollower) => {
            tr!("It has been all the way round this wall.").into()
        }
        (SearchEvent::Exhausted, _) => {
            tr!("The open set is empty: every cell within reach is closed.").into()
        }
    }
}

/// f, g and h to one decimal. h takes up the rounding, so that they add up and equal f look equal.
pub(crate) fn f_g_h(scores: Scores) -> [String; 3] {
    let [f, g] = [scores.f, scores.g].map(|score| (score * 10.0).round());
    [f, g, f - g].map(|tenths| amount(tenths / 10.0))
}

/// The numbers of a cell, which is named if the player pointed at it.
pub(crate) fn sum(method: Method, pointed: Option<Cell>, scores: Option<Scores>) -> String {
    let numbers = scores.map_or(tr!("not reached yet").into(), |scores| {
        let [f, g, h] = f_g_h(scores);
        match method {
            Method::AStar => tr!("f {f} = g {g} walked + h {h} estimated", f, g, h),
            Method::Greedy => tr!(
                "h {h} estimated (g {g} is ignored)",
                h = amount(scores.h),
                g
            ),
            _ => tr!("g {g} walked", g),
        }
    });
    match pointed {
        Some(_) => tr!("{cell}: {numbers}", cell = place(pointed), numbers),
        None => numbers,
    }
}

pub(crate) fn promise(caveat: Option<Caveat>) -> &'static str {
    match caveat {
        None => tr!("This search always finds a shortest route."),
        Some(Caveat::Overestimates) => {
            tr!("It can't promise the shortest route: Manhattan overestimates diagonals.")
        }
        Some(Caveat::Weighted) => {
            tr!("It can't promise the shortest route: a weight above 1 overestimates.")
        }
        Some(Caveat::IgnoresCosts) => {
            tr!("It can't promise the shortest route: it counts moves, not their cost.")
        }
        Some(Caveat::NotShortestFirst) => {
            tr!("It can't promise the shortest route: it ignores the cost so far.")
        }
    }
}

pub(crate) fn result(outcome: SearchOutcome, took: Duration, was_unsure: bool) -> String {
    let work = tr!(
        "{count} cells expanded in {time}.",
        count = count(outcome.expanded as u64),
        time = duration(took)
    );
    let length = outcome.route.map(|route| route.0);
    let steps = count(length.unwrap_or(0) as u64);
    let verdict = match (length, outcome.excess().map(amount)) {
        (None, _) if outcome.gave_up() => {
            tr!("It gave up, though a route exists: the goal is not on this wall.").into()
        }
        (None, _) => tr!("No route exists.").into(),
        (Some(1), Some(excess)) => tr!(
            "1 step, costing {excess} more than the shortest route.",
            excess
        ),
        (_, Some(excess)) => tr!(
            "{steps} steps, costing {excess} more than the shortest route.",
            steps,
            excess
        ),
        (Some(1), None) => tr!("1 step: a shortest route.").into(),
        (_, None) if was_unsure => tr!("{steps} steps: a shortest route, this time.", steps),
        (_, None) => tr!("{steps} steps: a shortest route.", steps),
    };
    in_turn([verdict, work])
}
