//! A search as CSV: a row for each state that it takes. `docs/lab.md` has the columns.

use std::collections::{BTreeMap, HashMap};
use std::fmt::Write as _;
use std::io::{self, Write};

use crate::formats::write_error::{WriteError, refuse};
use crate::rules::lab::{Scores, SearchLayer, SearchLog};
use crate::rules::{Cell, Maze, grouped};

/// In all the rows' open sets together, which is about 40 MB.
const MOST_LISTED: usize = 5_000_000;

pub(crate) fn write_steps(log: &SearchLog, out: &mut dyn Write) -> Result<(), WriteError> {
    let listed: usize = (1..=log.takes())
        .map(|take| log.moment(2 * take).open)
        .sum();
    if listed > MOST_LISTED {
        refuse!(
            "The open sets of this search list {listed} cells in all, and a file of steps holds {most}. Choose a smaller maze.",
            listed = grouped(listed as u64),
            most = grouped(MOST_LISTED as u64)
        );
    }
    Ok(write_rows(log, out).map_err(io::Error::from)?)
}

fn write_rows(log: &SearchLog, out: &mut dyn Write) -> csv::Result<()> {
    let mut rows = csv::Writer::from_writer(out);
    rows.write_record(["step", "x", "y", "g", "h", "f", "open", "state"])?;
    let mut open = OpenList::default();
    open.add(log, 0);
    for take in 1..=log.takes() {
        let Some(taken) = log.in_hand(2 * take - 1) else {
            break;
        };
        open.remove(taken);
        open.add(log, 2 * take);
        let [g, h, f] =
            [taken.g, taken.h, taken.f].map(|it| ((it * 1e4).round() / 1e4).to_string());
        let [step, column, row] =
            [take as u32, taken.cell.x, taken.cell.y].map(|it| it.to_string());
        let names: Vec<_> = open.names.values().map(String::as_str).collect();
        rows.write_record([
            step,
            column,
            row,
            g,
            h,
            f,
            names.join(" "),
            state(taken.layer, log.maze()),
        ])?;
    }
    Ok(rows.flush()?)
}

/// Rank, and then the order of opening.
type ListPlace = (i64, usize);

/// The open set, kept in order from one row to the next.
#[derive(Default)]
struct OpenList {
    names: BTreeMap<ListPlace, String>,
    places: HashMap<(Cell, SearchLayer), ListPlace>,
    added: usize,
}

impl OpenList {
    fn add(&mut self, log: &SearchLog, step: usize) {
        for opened in log.opened_in(step) {
            self.remove(opened);
            self.added += 1;
            let (place, mut name) = ((log.rank(opened), self.added), opened.cell.to_string());
            if opened.layer != SearchLayer::FromStart {
                _ = write!(name, ":{}", state(opened.layer, log.maze()));
            }
            self.names.insert(place, name);
            self.places.insert((opened.cell, opened.layer), place);
        }
    }

    fn remove(&mut self, state: Scores) {
        if let Some(place) = self.places.remove(&(state.cell, state.layer)) {
            self.names.remove(&place);
        }
    }
}

/// Empty, `goal`, or what is held, such as `key1+biscuit2`.
fn state(layer: SearchLayer, maze: &Maze) -> String {
    match layer {
        SearchLayer::FromStart => String::new(),
        SearchLayer::FromGoal => "goal".into(),
        SearchLayer::Holding(inventory) => {
            let (keys, biscuits) = maze.held(inventory);
            let keys = keys.into_iter().map(|number| format!("key{number}"));
            let biscuits = biscuits
                .into_iter()
                .map(|number| format!("biscuit{number}"));
            keys.chain(biscuits).collect::<Vec<_>>().join("+")
        }
    }
}
