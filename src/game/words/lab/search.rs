//! A search's pseudocode, and the reason for each of its steps.

use std::time::Duration;

use crate::game::words::numbers::{amount, count, duration, in_turn, place};
use crate::language::tr;
use crate::rules::Cell;
use crate::rules::lab::{
    Caveat, Method, Scores, SearchEvent, SearchLayer, SearchLog, SearchOutcome, SortKey, Tie,
};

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
        Method::Bidirectional => {
            return [
                tr!("open the start, and the goal too"),
                tr!("while a cheaper route may remain:"),
                tr!("  take the lowest g of either side"),
                tr!("  for each neighbour:"),
                tr!("    open it if its g is lower"),
                tr!("    if both sides have it, note the route"),
            ];
        }
        Method::JumpPoint => {
            return [
                tr!("put the start in the open set"),
                tr!("while the open set has cells:"),
                tr!("  take the cell with the lowest f"),
                tr!("  if it is the goal, stop"),
                tr!("  scan each way that is worth going:"),
                tr!("    open the jump point at its end"),
            ];
        }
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
        (Method::AStar | Method::JumpPoint, 1) => {
            tr!("{cells} cells tie, and the highest g goes first.", cells)
        }
        (Method::AStar | Method::JumpPoint, _) => tr!(
            "{cells} cells tie, {with_same_g} on g too, and the queue's order decides.",
            cells,
            with_same_g
        ),
        _ => tr!("{cells} cells tie, and the queue's order decides.", cells),
    }
}

pub(crate) fn why_searched(log: &SearchLog, step: usize) -> String {
    let own = match log.setup().method {
        Method::Bidirectional => why_from_both_ends(log, step),
        Method::JumpPoint => why_jumped(log, step),
        _ => None,
    };
    own.unwrap_or_else(|| why_stepped(log, step))
}

fn why_from_both_ends(log: &SearchLog, step: usize) -> Option<String> {
    let moment = log.moment(step);
    let Some(meeting) = moment
        .meeting
        .filter(|it| it.is_new || moment.event == SearchEvent::Joined)
    else {
        return (moment.event == SearchEvent::Begun)
            .then(|| tr!("Two searches begin, at the start and at the goal. Cells of the goal's side are round.").into())
            .or((moment.event == SearchEvent::Exhausted).then(|| tr!("One side has no open cell left, and the two never met.").into()));
    };
    let (cell, cost) = (place(Some(meeting.cell)), amount(meeting.cost));
    Some(if moment.event == SearchEvent::Joined {
        tr!(
            "The two sides' lowest g now add up to {cost} or more, so no route beats the one through {cell}.",
            cost,
            cell
        )
    } else {
        tr!(
            "The sides meet at {cell}, on a route that costs {cost}. A cheaper one may remain.",
            cell,
            cost
        )
    })
}

fn why_jumped(log: &SearchLog, step: usize) -> Option<String> {
    let moment = log.moment(step);
    let (cell, scanned) = (place(moment.cell), count(log.scans(step).1 as u64));
    match moment.event {
        SearchEvent::Begun => Some(tr!("It scans in straight lines, and opens only jump points: where the end of a wall lets a route turn.").into()),
        SearchEvent::Opened { new, improved } => {
            Some(tr!("From {cell}: cells scanned {scanned}, jump points opened {opened}.", cell, scanned, opened = new + improved))
        }
        _ => None,
    }
}

fn why_stepped(log: &SearchLog, step: usize) -> String {
    let (method, moment) = (log.setup().method, log.moment(step));
    let cell = place(moment.cell);
    let tie = log
        .tie(step)
        .map(|tie| tie_break(method, tie))
        .unwrap_or_default();
    match (moment.event, method) {
        (SearchEvent::Begun, _) if !log.maze().items().is_empty() => {
            tr!("A state is a cell and what the lamb holds. On round cells it holds something.")
                .into()
        }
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
        (SearchEvent::Took, Method::AStar | Method::JumpPoint) if !tie.is_empty() => {
            in_turn([tr!("Took {cell}: no open cell has a lower f.", cell), tie])
        }
        (SearchEvent::Took, Method::AStar | Method::JumpPoint) => {
            tr!(
                "Took {cell}: no open cell has a lower f, so none promises a shorter route.",
                cell
            )
        }
        (SearchEvent::Took, Method::Dijkstra | Method::Bidirectional) => in_turn([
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
        (SearchEvent::Reached | SearchEvent::Joined, _) => in_turn([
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

/// The numbers of a state, with what is held in it.
pub(crate) fn sum(log: &SearchLog, scores: Scores) -> String {
    let [f, g, h] = [SortKey::F, SortKey::G, SortKey::H].map(|key| scores.text(key));
    let method = log.setup().method;
    let numbers = match (method.key(), scores.layer) {
        (Some(SortKey::F), _) => tr!("f {f} = g {g} walked + h {h} estimated", f, g, h),
        (Some(SortKey::H), _) => tr!(
            "h {h} estimated (g {g} is ignored)",
            h = amount(scores.h),
            g
        ),
        (_, SearchLayer::FromGoal) => tr!("g {g} from the goal", g),
        _ => tr!("g {g} walked", g),
    };
    let SearchLayer::Holding(inventory) = scores.layer else {
        return numbers;
    };
    match <[_; 2]>::from(log.maze().held(inventory)).map(|held| held.len()) {
        [keys, 0] => tr!("{numbers}; keys held: {keys}", numbers, keys),
        [0, biscuits] => tr!("{numbers}; biscuits held: {biscuits}", numbers, biscuits),
        [keys, biscuits] => tr!(
            "{numbers}; keys: {keys}, biscuits: {biscuits}",
            numbers,
            keys,
            biscuits
        ),
    }
}

/// The same for a cell that is pointed at.
pub(crate) fn sum_at(log: &SearchLog, cell: Cell, scores: Option<Scores>) -> String {
    let numbers = scores.map_or(tr!("not reached yet").into(), |scores| sum(log, scores));
    tr!("{cell}: {numbers}", cell = place(Some(cell)), numbers)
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
