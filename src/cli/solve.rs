//! `clew solve`: finds a cheapest route and reports it.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use serde::Serialize;

use super::input::{self, MazeInput};
use super::unsolved::Unsolved;
use super::{method, output, picture, progress, scenario};
use crate::formats::MissingEnds;
use crate::rules::{Cell, Grid, Maze, Route, Search};

const EXAMPLES: &str = "\
Examples:
  clew solve prim-20x15-7                    draw the route, if the terminal has room
  clew solve wilson-8x6-3-wolf               a puzzle's best moves
  clew solve maze.txt --steps steps.csv      each cell that A* takes, with its numbers
  clew solve maze.txt --json                 the route's cells, as JSON
  clew solve grid.csv --walls 0 --from 0,0 --to 9,9
  clew solve terrain.csv --costs             each number is what its cell costs
  clew solve arena.map --scen arena.scen --diagonal --json
  clew generate | clew solve -";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct SolveArgs {
    /// A maze code, a file (text, CSV, micromouse, Moving AI, JSON, SVG or a picture), or - for standard input
    #[arg(value_name = "CODE|FILE|-")]
    maze: PathBuf,
    #[command(flatten)]
    reading: input::ReadArgs,
    /// Answer each query of a Moving AI scenario file, a line each
    #[arg(long, value_name = "FILE", conflicts_with_all = ["from", "to", "search", "estimate", "weight", "steps"])]
    scen: Option<PathBuf>,
    /// Allow diagonal moves, which cost the square root of 2 and cut no corner
    #[arg(long)]
    diagonal: bool,
    #[command(flatten)]
    method: method::SearchArgs,
    /// Print one JSON object with steps, cost, expanded and path, and a puzzle's moves
    #[arg(long)]
    json: bool,
}

/// With no route, `steps` and `cost` are null and `path` is empty.
#[derive(Serialize)]
struct SolveReport<'a> {
    steps: Option<usize>,
    cost: Option<f64>,
    expanded: usize,
    path: &'a [Cell],
    #[serde(flatten)]
    puzzle: Option<PuzzleReport>,
}

#[derive(Serialize)]
struct PuzzleReport {
    moves: Option<String>,
}

pub(super) fn run(args: &SolveArgs) -> Result<()> {
    let setup = args.method.setup(args.diagonal)?;
    let steps = args.method.steps.as_deref();
    if let Some(path) = steps {
        check_steps(path, args)?;
    }
    let mut options = args.reading.options();
    options.missing_ends = match args.scen {
        // The queries of a scenario have their own.
        Some(_) => MissingEnds::Ignore,
        None => MissingEnds::Refuse,
    };
    let (source, terrain) = input::open_with_terrain(&args.maze, &options, Grid::MAX_SIDE)?;
    if let MazeInput::Code(_) = source {
        args.reading.refuse_for_code()?;
    }
    if let Some(path) = &args.scen {
        return scenario::run(path, source, terrain, args.diagonal, args.json);
    }
    args.method.check(source.tessellation())?;
    if args.diagonal && !source.tessellation().lattice.is_square() {
        bail!("Only squares have diagonal moves. Leave out --diagonal.");
    }
    if let MazeInput::Code(code) = &source {
        args.reading.check_ends(code)?;
    }
    let mut maze = source.into_maze();
    let from = args.reading.from.unwrap_or(maze.start());
    if let Some(goal) = args.reading.to {
        maze = maze.with_goal(goal)?;
    }
    if args.diagonal {
        method::check_diagonals(&maze)?;
    }
    let water = terrain.filter(|map| map.is_water(from));
    let (solution, unsolved) = if let Some(setup) = setup {
        if water.is_some() {
            bail!(
                "A route from the water has a search of its own. Leave out {}.",
                method::FLAGS
            );
        }
        method::search((setup, steps), &maze, from)?
    } else {
        let solution = match water {
            Some(map) => map.solve([from, maze.goals()[0]], args.diagonal)?,
            None => progress::search(search(&maze, from, args.diagonal)?, maze.grid()),
        };
        let unsolved = solution.route().is_none().then(|| Unsolved::of(&maze));
        (solution, unsolved)
    };
    let route = solution.route();
    let report = SolveReport {
        steps: route.map(Route::steps),
        cost: route.map(Route::cost),
        expanded: solution.expanded(),
        path: route.map_or(&[], Route::cells),
        puzzle: maze.is_puzzle().then(|| PuzzleReport {
            moves: route.and_then(Route::letters),
        }),
    };
    output::to_stdout(|out| {
        if steps.is_some_and(|path| path == "-") {
            return Ok(());
        }
        if args.json {
            return output::json_line(&report, out);
        }
        let passed = route.map(Route::cells_passed).unwrap_or_default();
        picture::draw_if_it_fits(&maze, &passed, out)?;
        route.map_or(Ok(()), |route| write_text(route, report.expanded, out))
    })?;
    unsolved.map_or(Ok(()), |unsolved| bail!(unsolved))
}

fn check_steps(path: &Path, args: &SolveArgs) -> Result<()> {
    if path == "-" && args.json {
        bail!("--json and --steps - can't share standard output. Name a file for the steps.");
    }
    if same_file::is_same_file(path, &args.maze).unwrap_or(false) {
        bail!("--steps names the maze's own file. Choose another name.");
    }
    output::check(path, false)
}

fn search(maze: &Maze, from: Cell, diagonal: bool) -> Result<Search> {
    if !diagonal {
        return Ok(maze.search_from(from)?);
    }
    Ok(Search::with_diagonals(maze.grid(), from, maze.goals())?)
}

fn write_text(route: &Route, expanded: usize, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "from      {}", route.cells()[0])?;
    writeln!(out, "to        {}", route.cells()[route.steps()])?;
    writeln!(out, "steps     {}", route.steps())?;
    writeln!(out, "cost      {}", (route.cost() * 1e6).round() / 1e6)?;
    writeln!(out, "expanded  {expanded}")?;
    (route.letters()).map_or(Ok(()), |letters| writeln!(out, "moves     {letters}"))
}
