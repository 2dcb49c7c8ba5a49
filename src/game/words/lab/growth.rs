//! A generator's pseudocode, and the reason for each of its steps.

use crate::game::words::numbers::place;
use crate::language::tr;
use crate::rules::Algorithm;
use crate::rules::lab::{GrowthEvent, GrowthMoment, GrowthRefusal};

/// What a generator's working set is called.
pub(crate) fn working(algorithm: Algorithm) -> &'static str {
    match algorithm {
        Algorithm::Prim => tr!("FRONTIER"),
        Algorithm::Backtracker => tr!("STACK"),
        Algorithm::Kruskal | Algorithm::Eller => tr!("SETS"),
        Algorithm::Wilson | Algorithm::Hunt => tr!("WALK"),
        Algorithm::Division => tr!("CHAMBERS"),
    }
}

/// Each line, with the events on which it is lit.
pub(crate) fn growth_code(algorithm: Algorithm) -> Vec<(&'static str, &'static [GrowthEvent])> {
    use GrowthEvent as On;
    match algorithm {
        Algorithm::Prim => vec![
            (tr!("put one cell in the maze"), &[On::Blank, On::Began]),
            (tr!("while the frontier has cells:"), &[On::Finished]),
            (tr!("  draw one of them at random"), &[On::Picked]),
            (tr!("  join it to the maze"), &[On::Joined]),
            (tr!("  add its neighbours to the frontier"), &[On::Widened]),
        ],
        Algorithm::Backtracker => vec![
            (tr!("start on one cell"), &[On::Blank, On::Began]),
            (tr!("until every cell is visited:"), &[On::Finished]),
            (
                tr!("  if there is a choice, stack this cell"),
                &[On::Pushed],
            ),
            (tr!("  dig to a random new neighbour"), &[On::Carved]),
            (
                tr!("  if stuck, go back to the stack's top"),
                &[On::Stuck, On::Popped],
            ),
        ],
        Algorithm::Kruskal => vec![
            (tr!("give each cell a set of its own"), &[On::Blank]),
            (tr!("while there are several sets:"), &[On::Finished]),
            (tr!("  take the next wall, in random order"), &[On::Picked]),
            (tr!("  between two sets, open it and merge"), &[On::Merged]),
            (tr!("  within one set, keep it"), &[On::Kept]),
        ],
        Algorithm::Wilson => vec![
            (tr!("put one cell in the maze"), &[On::Blank, On::Began]),
            (
                tr!("for each cell outside it:"),
                &[On::WalkBegan, On::Finished],
            ),
            (tr!("  walk at random"), &[On::Walked]),
            (tr!("    erase any loop that closes"), &[On::Erased]),
            (
                tr!("  on meeting the maze, dig the walk"),
                &[On::Arrived, On::Carved],
            ),
        ],
        Algorithm::Eller => vec![
            (tr!("for each row:"), &[On::Blank, On::Finished]),
            (tr!("  give each new cell a set"), &[On::RowBegan]),
            (tr!("  join some neighbours of two sets"), &[On::Merged]),
            (tr!("  never join two of one set"), &[On::Kept]),
            (tr!("  dig down from every set"), &[On::Dropped]),
        ],
        Algorithm::Hunt => vec![
            (tr!("start on one cell"), &[On::Blank, On::Began]),
            (tr!("until every cell is visited:"), &[On::Finished]),
            (tr!("  dig to a random new neighbour"), &[On::Carved]),
            (
                tr!("  if stuck, scan for a new cell"),
                &[On::Stuck, On::Hunted],
            ),
            (tr!("    and join it to the maze"), &[On::Joined]),
        ],
        Algorithm::Division => vec![
            (tr!("begin with one open chamber"), &[On::Blank]),
            (tr!("while a chamber can be divided:"), &[On::Finished]),
            (tr!("  take it"), &[On::Picked]),
            (tr!("  build a wall across it"), &[On::Divided]),
            (tr!("  open one door in that wall"), &[On::DoorOpened]),
        ],
    }
}

pub(crate) fn why_grown(algorithm: Algorithm, moment: GrowthMoment) -> String {
    let (cell, other) = (place(moment.cell), place(moment.other));
    match (moment.event, algorithm) {
        (GrowthEvent::Blank, Algorithm::Kruskal) => {
            tr!("Every wall stands. Cells with one number are connected.").into()
        }
        (GrowthEvent::Blank, Algorithm::Division) => tr!("There is no inner wall yet.").into(),
        (GrowthEvent::Blank, _) => tr!("Every wall stands, and no cell is in the maze yet.").into(),
        (GrowthEvent::Began, _) => tr!("The maze begins at {cell}.", cell),
        (GrowthEvent::Picked, Algorithm::Kruskal) => {
            tr!("The wall between {cell} and {other} is next.", cell, other)
        }
        (GrowthEvent::Picked, Algorithm::Division) => {
            tr!("The chamber at {cell} is wide enough to divide.", cell)
        }
        (GrowthEvent::Picked, _) => tr!("Drew {cell} from the frontier, the dashed cells.", cell),
        (GrowthEvent::Joined, _) => tr!(
            "Joined {cell} to {other}, which is in the maze.",
            cell,
            other
        ),
        (GrowthEvent::Widened, _) => {
            tr!(
                "The neighbours of {cell} that were outside join the frontier.",
                cell
            )
        }
        (GrowthEvent::Pushed, _) => {
            tr!(
                "{cell} has several ways on, so it goes on the stack, as a dot.",
                cell
            )
        }
        (GrowthEvent::Carved, _) => tr!("Dug from {other} to {cell}.", other, cell),
        (GrowthEvent::Stuck, _) => tr!("{cell} has no unvisited neighbour.", cell),
        (GrowthEvent::Popped, _) => tr!("Back to {cell}, the latest choice.", cell),
        (GrowthEvent::Hunted, _) => tr!("The scan finds {cell} unvisited.", cell),
        (GrowthEvent::WalkBegan, _) => {
            tr!("A walk starts at {cell}, which is outside the maze.", cell)
        }
        (GrowthEvent::Walked, _) => tr!("The walk wanders to {cell}.", cell),
        (GrowthEvent::Erased, _) => {
            tr!(
                "The walk meets itself at {cell}, so that loop is erased.",
                cell
            )
        }
        (GrowthEvent::Arrived, _) => tr!("The walk meets the maze at {cell}.", cell),
        (GrowthEvent::Merged, _) => {
            tr!(
                "{cell} and {other} were not connected, so their wall opens.",
                cell,
                other
            )
        }
        (GrowthEvent::Kept, _) => tr!(
            "{cell} and {other} are connected already. Opening their wall would make a loop.",
            cell,
            other
        ),
        (GrowthEvent::RowBegan, _) => {
            tr!(
                "The row of {cell} is next. Cells with one number are connected.",
                cell
            )
        }
        (GrowthEvent::Dropped, _) => {
            tr!(
                "Dug down to {cell}, which carries its set into the next row.",
                cell
            )
        }
        (GrowthEvent::Divided, _) => tr!("A wall at a random place makes two chambers.").into(),
        (GrowthEvent::DoorOpened, _) => {
            tr!(
                "The door between {cell} and {other} keeps them connected.",
                cell,
                other
            )
        }
        (GrowthEvent::Looped, _) => {
            tr!(
                "The dead end {cell} is opened into {other}, which makes a loop.",
                cell,
                other
            )
        }
        (GrowthEvent::EndsPlaced, _) => {
            tr!(
                "The ends go to {cell} and {other}, as far apart as can be.",
                cell,
                other
            )
        }
        (GrowthEvent::Finished, _) => tr!("The maze is finished: every cell is connected.").into(),
    }
}

pub(crate) fn refusal(refusal: GrowthRefusal) -> String {
    match refusal {
        GrowthRefusal::TooLarge { max_side } => {
            tr!(
                "This generator's growth is shown up to {max_side} cells a side.",
                max_side
            )
        }
        GrowthRefusal::TooLong => {
            tr!("This maze takes too many steps to show. Try another, or a smaller one.").into()
        }
    }
}
