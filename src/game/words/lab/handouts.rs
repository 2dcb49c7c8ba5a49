//! The table of all searches, and what the Lab hands out.

use crate::formats::handout::HandoutKind;
use crate::game::words::numbers::{amount, count};
use crate::language::tr;
use crate::rules::lab::{Method, SearchOutcome};

labels! {
    all_searches = "All searches";
    hand_out = "Hand out";
    copy_link = "Copy a link to this step";
    print_exercise = "Print the exercise";
    too_large_to_link = "This maze is too large for a link. Export it, and hand out the file.";
}

pub(crate) fn table_columns() -> [&'static str; 3] {
    [
        tr!("Cost" as route),
        tr!("Expanded"),
        tr!("Largest open set"),
    ]
}

/// None for a search that refuses the maze.
pub(crate) fn table_row(outcome: Option<SearchOutcome>) -> [String; 3] {
    let Some(outcome) = outcome else {
        return [tr!("can't run"), "", ""].map(String::from);
    };
    let rounded = |cost: f64| (cost * 10.0).round() / 10.0;
    let cost = match (
        outcome.route,
        outcome.shortest_cost.filter(|_| outcome.excess().is_some()),
    ) {
        (None, _) => tr!("no route").into(),
        // The difference of the costs as they are shown, so that the rows agree.
        (Some((_, cost)), Some(best)) => format!(
            "{} (+{})",
            amount(rounded(cost)),
            amount(rounded(cost) - rounded(best))
        ),
        (Some((_, cost)), None) => amount(rounded(cost)),
    };
    [
        cost,
        count(outcome.expanded as u64),
        count(outcome.largest_open as u64),
    ]
}

pub(crate) fn table_row_spoken([cost, expanded, open]: &[String; 3]) -> String {
    if expanded.is_empty() {
        return cost.clone();
    }
    tr!(
        "cost {cost}, expanded {expanded}, largest open set {open}",
        cost,
        expanded,
        open
    )
}

/// `search` names A* with its estimate.
pub(crate) fn table_note(search: &str, diagonal: bool) -> String {
    if diagonal {
        tr!(
            "{search}, with 8-way moves. Choose a search to watch it.",
            search
        )
    } else {
        tr!("{search}. Choose a search to watch it.", search)
    }
}

pub(crate) fn about_handouts(shows_growth: bool) -> &'static str {
    if shows_growth {
        tr!(
            "The link holds the maze, its generator and the step. A search has files to hand out too."
        )
    } else {
        tr!("The link holds the maze, the search, its options and the step.")
    }
}

pub(crate) fn handout(kind: HandoutKind) -> &'static str {
    match kind {
        HandoutKind::Steps => tr!("Every step, as CSV"),
        HandoutKind::Slide => tr!("This step, as SVG"),
        HandoutKind::Animation => tr!("The whole run, as GIF"),
        HandoutKind::Exercise => tr!("An exercise, as PDF"),
    }
}

/// A file's name without its extension.
pub(crate) fn handout_file(kind: HandoutKind, method: Method, step: usize) -> String {
    let search = method.name();
    match kind {
        HandoutKind::Steps => format!("{search}-steps"),
        HandoutKind::Slide => format!("{search}-step-{step}"),
        HandoutKind::Animation => search.into(),
        HandoutKind::Exercise => format!("{search}-exercise"),
    }
}
