//! The flags of `clew solve` that choose one of the Lab's searches.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::unsolved::Unsolved;
use super::{input, output};
use crate::formats::handout::write_steps;
use crate::rules::lab::{self, Estimate, Method, SearchLog, Setup};
use crate::rules::{Cell, Maze, Solution, Tessellation};

/// Each of them asks for one of the Lab's searches.
pub(super) const FLAGS: &str = "--search, --estimate, --weight and --steps";

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct SearchArgs {
    /// Run one of the Lab's searches, on a maze of up to 512 cells a side
    #[arg(long, value_name = "NAME", ignore_case = true)]
    search: Option<Method>,
    /// The estimate of astar or greedy [default: manhattan, or octile with --diagonal]
    #[arg(long, value_name = "NAME", ignore_case = true)]
    estimate: Option<Estimate>,
    /// What astar multiplies its estimate by, from 0 to 5 [default: 1]
    #[arg(long, value_name = "W", value_parser = parse_tenths, allow_hyphen_values = true)]
    weight: Option<u8>,
    /// Write each step's cell, g, h, f and open set to a file, or with - in place of the route
    #[arg(long, value_name = "FILE.csv")]
    pub(super) steps: Option<PathBuf>,
}

impl SearchArgs {
    /// `None` if none of these flags is given.
    pub(super) fn setup(&self, diagonal: bool) -> Result<Option<Setup>> {
        let default = Setup::of(self.search.unwrap_or(Method::AStar));
        if self.estimate.is_some() && !default.method.uses_estimate() {
            bail!("--estimate is only for astar and greedy.");
        }
        if self.weight.is_some() && !default.method.uses_weight() {
            bail!("--weight is only for astar.");
        }
        Ok(self.is_given().then(|| Setup {
            estimate: self.estimate.unwrap_or(Estimate::best(diagonal)),
            weight_tenths: self.weight.unwrap_or(default.weight_tenths),
            diagonal,
            ..default
        }))
    }

    pub(super) fn check(&self, cells: Tessellation) -> Result<()> {
        if self
            .estimate
            .is_some_and(|it| !Estimate::all_on(cells.lattice).contains(&it))
        {
            bail!(
                "The octile estimate is only for squares. On this lattice manhattan counts its own moves."
            );
        }
        let size = cells.across();
        if !self.is_given() || lab::fits(cells) {
            return Ok(());
        }
        bail!(
            "{FLAGS} work up to {} cells a side, and this maze is {size}. \
             Leave them out to solve it with A*.",
            lab::MAX_SIDE
        )
    }

    const fn is_given(&self) -> bool {
        self.search.is_some()
            || self.estimate.is_some()
            || self.weight.is_some()
            || self.steps.is_some()
    }
}

/// Refuses diagonal moves where a search of the grid alone would get the maze wrong.
pub(super) fn check_diagonals(maze: &Maze) -> Result<()> {
    let kind = match maze.items() {
        _ if maze.is_puzzle() => "A puzzle",
        [_, ..] => "A maze with biscuits or gates",
        [] => return Ok(()),
    };
    bail!("{kind} has only straight moves. Leave out --diagonal.")
}

/// Returns what the search found, and if that is no route, why. Notes a route that costs too much.
pub(super) fn search(
    (setup, steps): (Setup, Option<&Path>),
    maze: &Maze,
    from: Cell,
) -> Result<(Solution, Option<Unsolved>)> {
    if maze.is_puzzle() {
        bail!("A puzzle has a search of its own. Leave out {FLAGS}.");
    }
    let moved = input::with_ends(maze.clone(), (from != maze.start()).then_some(from), None)?;
    if moved.is_puzzle() {
        bail!("From {from}, the biscuits or gates need a search of their own. Leave out {FLAGS}.");
    }
    let log = SearchLog::record(&moved, setup)?;
    if let Some(path) = steps {
        output::to_path(path, |out| write_steps(&log, out))?;
    }
    let solution = log.solution();
    let failure = match (solution.route(), log.outcome().shortest_cost) {
        (_, None) => Some(Unsolved::NoRoute),
        (None, Some(_)) => Some(Unsolved::GaveUp),
        (Some(route), Some(shortest)) => {
            if route.cost() > shortest {
                let [cost, shortest] = [route.cost(), shortest].map(|it| (it * 1e6).round() / 1e6);
                output::note(format_args!(
                    "This route costs {cost}, and a shortest one costs {shortest}."
                ));
            }
            None
        }
    };
    Ok((solution, failure))
}

fn parse_tenths(text: &str) -> Result<u8, &'static str> {
    Setup::parse_weight(text).ok_or("a weight is a number from 0 to 5 in steps of 0.1, such as 1.5")
}
