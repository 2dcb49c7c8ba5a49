//! `clew solve --scen`: answers the queries of a Moving AI scenario, a line each.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use serde::Serialize;

use super::input::{self, Source};
use super::progress::Bar;
use super::{Failure, output};
use crate::formats::movingai;
use crate::rules::{Answer, Batch, Cell, Grid, Search};

/// With no route, `steps` and `cost` are null.
#[derive(Serialize)]
struct Report {
    from: Cell,
    to: Cell,
    steps: Option<usize>,
    cost: Option<f64>,
    expanded: usize,
}

pub(super) fn run(path: &Path, source: Source, diagonal: bool, json: bool) -> Result<(), Failure> {
    let queries = input::read_with(path, |bytes| {
        movingai::read_scenario(bytes, source.size(), |from, to| source.check_ends(from, to))
    })?;
    let maze = source.into_maze();
    if !maze.items().is_empty() {
        let message = "A scenario is for a maze without biscuits or gates.";
        return Err(Failure::Refused(message.to_owned()));
    }
    let grid = maze.grid();

    if !diagonal {
        output::note(format_args!(
            "clew: These are 4-way routes. A scenario's own lengths need --diagonal."
        ));
    }
    let mut batch = Batch::new(grid, diagonal, &queries);
    let mut are_all_solved = true;
    output::to_stdout(|out| {
        // On a terminal the answers themselves show the progress.
        let mut bar = (!io::stdout().is_terminal()).then(|| Bar::new("Solving"));
        if !json {
            writeln!(out, "from\tto\tsteps\tcost\texpanded")?;
        }
        for (index, &[from, to]) in queries.iter().enumerate() {
            let Answer { expanded, length } = match &mut batch {
                Some(batch) => batch.answer(from, to),
                None => answer_alone(grid, from, to, diagonal)?,
            };
            let (steps, cost) = length.unzip();
            are_all_solved &= length.is_some();
            if json {
                serde_json::to_writer(
                    &mut *out,
                    &Report {
                        from,
                        to,
                        steps,
                        cost,
                        expanded,
                    },
                )?;
                writeln!(out)?;
            } else if let Some((steps, cost)) = length {
                writeln!(out, "{from}\t{to}\t{steps}\t{cost:.8}\t{expanded}")?;
            } else {
                writeln!(out, "{from}\t{to}\t-\t-\t{expanded}")?;
            }
            match &mut bar {
                Some(bar) => bar.show(index as f32 / queries.len() as f32),
                None => out.flush()?,
            }
        }
        Ok(())
    })?;
    are_all_solved.then_some(()).ok_or(Failure::NoRoute)
}

fn answer_alone(grid: &Grid, from: Cell, to: Cell, diagonal: bool) -> io::Result<Answer> {
    let search = if diagonal {
        Search::with_diagonals
    } else {
        Search::flat
    };
    let search = search(grid, from, &[to]).map_err(io::Error::other)?;
    Ok(Answer::from(&search.finish(grid)))
}
