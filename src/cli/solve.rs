//! `clew solve`: finds a cheapest route and reports it.

use std::io::{self, Write};
use std::path::PathBuf;

use serde::Serialize;

use super::input::{self, Source};
use super::{Failure, method, output};
use crate::formats::blocks::{self, ReadError, ReadOptions};
use crate::rules::{Cell, Maze, Route, Search, Solution};

#[derive(clap::Args)]
pub(super) struct Args {
    /// A maze code, a file in the blocks format, or - for standard input
    #[arg(value_name = "CODE|FILE|-")]
    maze: PathBuf,
    /// Start here, counting from 0,0 at the top left
    #[arg(long, value_name = "X,Y", value_parser = parse_cell, allow_hyphen_values = true)]
    from: Option<Cell>,
    /// End here
    #[arg(long, value_name = "X,Y", value_parser = parse_cell, allow_hyphen_values = true)]
    to: Option<Cell>,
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
    let mut maze = load(args)?;
    let from = args.from.unwrap_or(maze.start());
    if let Some(goal) = args.to {
        maze = maze.with_goal(goal)?;
    }
    if let Some(setup) = setup {
        let (solution, failure) = method::search(setup, &maze, from)?;
        return report(&solution, args).and(failure.map_or(Ok(()), Err));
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
    let solution = search.finish(maze.grid());
    report(&solution, args)?;
    solution.route().map(|_| ()).ok_or(Failure::NoRoute)
}

fn report(solution: &Solution, args: &Args) -> Result<(), Failure> {
    output::to_stdout(|out| {
        if args.json {
            write_json(solution, out)
        } else {
            write_text(solution, out)
        }
    })
}

fn load(args: &Args) -> Result<Maze, Failure> {
    let (name, bytes) = match input::open(&args.maze)? {
        Source::Code(code) => {
            args.method.check_size(code.size())?;
            return Ok(code.generate());
        }
        Source::File { name, bytes } => (name, bytes),
    };
    let options = ReadOptions {
        start: args.from,
        goal: args.to,
    };
    blocks::read(&bytes, &options).map_err(|error| {
        let advice = match error {
            ReadError::NoStart | ReadError::TwoStarts(..) => " Or give it with --from X,Y.",
            ReadError::NoGoal => " Or give it with --to X,Y.",
            _ => "",
        };
        Failure::Refused(format!("{name}: {error}{advice}"))
    })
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

fn parse_cell(text: &str) -> Result<Cell, &'static str> {
    text.split_once(',')
        .and_then(|(x, y)| Some(Cell::new(x.trim().parse().ok()?, y.trim().parse().ok()?)))
        .ok_or("a cell is X,Y in whole numbers from 0,0 at the top left, such as 3,12")
}
