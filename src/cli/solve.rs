//! `clew solve`: finds a cheapest route and reports it.

use std::io::{self, Write};
use std::path::PathBuf;

use serde::Serialize;

use super::input::{self, Source};
use super::{Failure, method, output, picture, progress, scenario};
use crate::formats::{MissingEnds, ReadOptions};
use crate::rules::{Cell, Grid, Maze, Route, Search, Solution};

const EXAMPLES: &str = "\
Examples:
  clew solve prim-20x15-7                    draw the route, if the terminal has room
  clew solve maze.txt --json                 the route's cells, as JSON
  clew solve grid.csv --walls 0 --from 0,0 --to 9,9
  clew solve arena.map --scen arena.scen --diagonal --json
  clew generate | clew solve -";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// A maze code, a file (text, CSV, micromouse, Moving AI, JSON or PNG), or - for standard input
    #[arg(value_name = "CODE|FILE|-")]
    maze: PathBuf,
    #[command(flatten)]
    reading: input::Args,
    /// Answer each query of a Moving AI scenario file, a line each
    #[arg(long, value_name = "FILE", conflicts_with_all = ["from", "to", "search", "estimate", "weight"])]
    scen: Option<PathBuf>,
    /// Allow diagonal moves, which cost the square root of 2 and cut no corner
    #[arg(long)]
    diagonal: bool,
    #[command(flatten)]
    method: method::Args,
    /// Print one JSON object with steps, cost, expanded and path
    #[arg(long)]
    json: bool,
}

/// With no route, `steps` and `cost` are null and `path` is empty.
#[derive(Serialize)]
struct Report<'a> {
    steps: Option<usize>,
    cost: Option<f64>,
    expanded: usize,
    path: &'a [Cell],
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let setup = args.method.setup(args.diagonal)?;
    let source = open(args)?;
    if let Some(path) = &args.scen {
        return scenario::run(path, source, args.diagonal, args.json);
    }
    args.method.check_size(source.size())?;
    // A file's reader has checked them.
    if let Source::Code(_) = source {
        let [from, to] = [args.reading.from, args.reading.to].map(Option::unwrap_or_default);
        source.check_ends(from, to)?;
    }
    let mut maze = source.into_maze();
    let from = args.reading.from.unwrap_or(maze.start());
    if let Some(goal) = args.reading.to {
        maze = maze.with_goal(goal)?;
    }
    if let Some(setup) = setup {
        let (solution, failure) = method::search(setup, &maze, from)?;
        return report(&maze, &solution, args).and(failure.map_or(Ok(()), Err));
    }
    let search = if !args.diagonal {
        maze.search_from(from)?
    } else if maze.items().is_empty() {
        Search::with_diagonals(maze.grid(), from, maze.goals())?
    } else {
        let message =
            "A maze with biscuits or gates has only straight moves. Leave out --diagonal.";
        return Err(Failure::Refused(message.to_owned()));
    };
    let solution = progress::search(search, maze.grid());
    report(&maze, &solution, args)?;
    solution.route().map(|_| ()).ok_or(Failure::NoRoute)
}

fn report(maze: &Maze, solution: &Solution, args: &Args) -> Result<(), Failure> {
    output::to_stdout(|out| {
        if args.json {
            write_json(solution, out)
        } else {
            picture::draw_if_it_fits(maze, solution.route(), out)?;
            write_text(solution, out)
        }
    })
}

fn open(args: &Args) -> Result<Source, Failure> {
    let options = ReadOptions {
        // The queries of a scenario bring their own.
        missing_ends: if args.scen.is_some() {
            MissingEnds::Ignore
        } else {
            MissingEnds::Refuse
        },
        ..args.reading.options()
    };
    input::open(&args.maze, &options, Grid::MAX_SIDE)
}

fn write_json(solution: &Solution, out: &mut impl Write) -> io::Result<()> {
    let route = solution.route();
    let report = Report {
        steps: route.map(Route::steps),
        cost: route.map(Route::cost),
        expanded: solution.expanded(),
        path: route.map_or(&[], Route::cells),
    };
    serde_json::to_writer(&mut *out, &report)?;
    writeln!(out)
}

fn write_text(solution: &Solution, out: &mut impl Write) -> io::Result<()> {
    let Some(route) = solution.route() else {
        return Ok(());
    };
    writeln!(out, "from      {}", route.cells()[0])?;
    writeln!(out, "to        {}", route.cells()[route.steps()])?;
    writeln!(out, "steps     {}", route.steps())?;
    writeln!(out, "cost      {}", (route.cost() * 1e6).round() / 1e6)?;
    writeln!(out, "expanded  {}", solution.expanded())
}
