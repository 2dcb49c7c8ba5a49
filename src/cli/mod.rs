//! The command line: one file a command.

mod autoplay;
mod code_options;
mod generate;
mod input;
mod method;
mod output;
mod picture;
mod progress;
mod scenario;
mod solve;
mod window;
mod worksheet;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;

use crate::formats::WriteError;
use crate::rules::{CodeError, MazeCode, SearchError, lab};
use window::Opening;

const EXAMPLES: &str = "\
Examples:
  clew                                       open the title screen
  clew play prim-20x15-7                     play that maze
  clew generate --size 30x10 --solution      print a new maze, solved
  clew solve wilson-500x500-1 --json         the shortest route, as JSON
  clew solve maze.png                        solve a picture, a text or a matrix
  clew generate prim-20x15-7 -o maze.pdf     a page to print
  clew worksheet --count 8 -o mazes.pdf      eight mazes and their answers

A maze code is ALGORITHM-WIDTHxHEIGHT-SEED, then any of -loopsPERCENT, -far,
-biscuitsN, -gatesN, -mudPERCENT and -dark.
Exit status: 0 done, 1 no route exists, 2 bad input or failed output.";

/// A maze game, and a tool that generates and solves mazes.
#[derive(Parser)]
#[command(name = "clew", version, after_help = EXAMPLES)]
struct Cli {
    /// Print what happens in the game window, one JSON object a line
    #[arg(long, global = true, display_order = 100)]
    trace: bool,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play a maze
    Play {
        /// A maze code, such as prim-20x15-7, or a file, of up to 4,096 cells a side
        #[arg(value_name = "CODE|FILE")]
        maze: PathBuf,
        #[command(flatten)]
        input: input::Args,
    },
    /// Watch searches and generators work, step by step
    Lab {
        /// A maze code or a file, of up to 512 cells a side
        #[arg(value_name = "CODE|FILE")]
        maze: Option<PathBuf>,
        #[command(flatten)]
        input: input::Args,
    },
    /// Play Snake
    Snake,
    /// Write a maze as text, JSON, SVG, PNG or PDF, or convert a file
    Generate(generate::Args),
    /// Find a shortest route through a maze
    Solve(solve::Args),
    /// Write a PDF of mazes to print, with their answer keys
    Worksheet(worksheet::Args),
    /// Measure Snake's autopilot, with no window
    Autoplay(autoplay::Args),
    /// Print the script that completes clew's commands and flags in a shell
    #[command(after_help = "Example, for ~/.bashrc:\n  source <(clew completions bash)")]
    Completions {
        /// The shell
        shell: Shell,
    },
}

/// Why a command did not end with status 0.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("No route exists.")]
    NoRoute,
    #[error(
        "The wall follower went all the way round its wall and gave up, though a route exists."
    )]
    GaveUp,
    /// Bad input or failed output, in a sentence.
    #[error("{0}")]
    Refused(String),
    #[error(transparent)]
    Code(#[from] CodeError),
    #[error(transparent)]
    Ends(#[from] SearchError),
    #[error(transparent)]
    Write(#[from] WriteError),
}

/// Runs the command that the process was started with.
///
/// The status is 0 when it is done, 1 when no route exists, and 2 for bad input or failed output.
#[must_use]
pub fn run() -> ExitCode {
    let Cli { trace, command } = Cli::parse();
    let result = match command {
        None => window::open(Opening::Title, trace),
        Some(Command::Play { maze, input }) => {
            let maze = window::load(&maze, &input, MazeCode::MAX_GAME_SIDE);
            maze.and_then(|maze| window::open(Opening::Maze(maze), trace))
        }
        Some(Command::Lab { maze, input }) => {
            let maze = maze
                .map(|maze| window::load(&maze, &input, lab::MAX_SIDE))
                .transpose();
            maze.and_then(|maze| window::open(Opening::Lab(maze), trace))
        }
        Some(Command::Snake) => window::open(Opening::Snake, trace),
        Some(Command::Generate(args)) => generate::run(&args),
        Some(Command::Solve(args)) => solve::run(&args),
        Some(Command::Worksheet(args)) => worksheet::run(&args),
        Some(Command::Completions { shell }) => completions(shell),
        Some(Command::Autoplay(args)) => autoplay::run(&args),
    };
    let Err(failure) = result else {
        return ExitCode::SUCCESS;
    };
    output::note(format_args!("clew: {failure}"));
    ExitCode::from(match failure {
        Failure::NoRoute | Failure::GaveUp => 1,
        _ => 2,
    })
}

fn completions(shell: Shell) -> Result<(), Failure> {
    // The generator would panic on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "clew", &mut script);
    output::to_stdout(|out| out.write_all(&script))
}
