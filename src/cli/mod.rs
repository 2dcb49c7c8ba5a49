//! The command line: one file a command.

mod autoplay;
mod choices;
mod code_options;
mod generate;
mod input;
mod mask_options;
mod method;
mod output;
mod picture;
mod print_options;
mod progress;
mod scenario;
mod solve;
mod unsolved;
mod window;
mod worksheet;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;

use crate::language::Language;
use input::ReadArgs;
use unsolved::Unsolved;
use window::FirstScreen;

const EXAMPLES: &str = "\
Examples:
  clew                                       open the title screen
  clew play prim-20x15-7                     play that maze
  clew generate --size 30x10 --solution      print a new maze, solved
  clew solve wilson-500x500-1 --json         the shortest route, as JSON
  clew solve maze.png                        solve a picture, a text or a matrix
  clew generate prim-20x15-7 -o maze.pdf     a page to print
  clew play --word LUCY                      play a maze in the shape of a name
  clew worksheet --count 8 -o mazes.pdf      eight mazes and their answers

A maze code is ALGORITHM-WIDTHxHEIGHT-SEED, then any of -loopsPERCENT, -far,
-biscuitsN, -gatesN, -mudPERCENT, -dark, -ice, -wolf, -portalsN, -oneway,
-centre, a lattice (-hex, -triangle, -round) and an outline (-heart, -star,
-moon, -fish, -cat, -butterfly, -house, -tree).
Exit status: 0 done, 1 no route exists, 2 bad input or failed output.";

/// A maze game, and a tool that generates and solves mazes.
#[derive(Parser)]
#[command(name = "clew", version, after_help = EXAMPLES)]
struct Cli {
    /// Print what happens in the game window, one JSON object a line
    #[arg(long, global = true, display_order = 100)]
    trace: bool,
    /// The language of the game and of printed pages: en or zh [default: the system's]
    #[arg(long, global = true, display_order = 101, value_name = "en|zh", value_parser = language)]
    lang: Option<Language>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play a maze
    Play {
        /// A maze code, such as prim-20x15-7, a link, or a file, of up to 4,096 cells a side
        #[arg(value_name = "CODE|FILE", required_unless_present_any = ["word", "mask"])]
        maze: Option<PathBuf>,
        #[command(flatten)]
        parts: code_options::CodeArgs,
        #[command(flatten)]
        input: ReadArgs,
    },
    /// Race a friend: WASD is player 1, and the arrows are player 2
    Race {
        /// A maze code or a file, of up to 48 cells a side
        #[arg(value_name = "CODE|FILE")]
        maze: Option<PathBuf>,
        #[command(flatten)]
        input: ReadArgs,
    },
    /// Watch searches and generators work, step by step
    Lab {
        /// A maze code, a link or a file, of up to 512 cells a side
        #[arg(value_name = "CODE|FILE")]
        maze: Option<PathBuf>,
        #[command(flatten)]
        input: ReadArgs,
    },
    /// Play Snake
    Snake,
    /// Write a maze as text, JSON, SVG, PNG, PDF or a graph, or convert a file
    Generate(generate::GenerateArgs),
    /// Find a shortest route through a maze
    Solve(solve::SolveArgs),
    /// Write worksheets or a book of mazes with their answer keys, as a PDF or as pictures
    Worksheet(worksheet::WorksheetArgs),
    /// Measure Snake's autopilot, with no window
    Autoplay(autoplay::AutoplayArgs),
    /// Print the script that completes clew's commands and flags in a shell
    #[command(after_help = "Example, for ~/.bashrc:\n  source <(clew completions bash)")]
    Completions {
        /// The shell
        shell: Shell,
    },
    /// Write the man pages into a folder, for a package
    #[command(hide = true)]
    ManPages {
        /// A folder that exists
        folder: PathBuf,
    },
}

/// Runs the command that the process was started with.
///
/// The status is 0 when it is done, 1 when no route exists, and 2 for bad input or failed output.
#[must_use]
pub fn run() -> ExitCode {
    let Err(error) = run_command(Cli::parse()) else {
        return ExitCode::SUCCESS;
    };
    output::note(format_args!("clew: {error}"));
    ExitCode::from(if error.is::<Unsolved>() { 1 } else { 2 })
}

fn language(tag: &str) -> Result<Language, String> {
    let tags = Language::ALL.map(Language::tag).join(", ");
    Language::of_tag(tag).ok_or(format!("the languages are {tags}"))
}

fn run_command(
    Cli {
        trace,
        lang,
        command,
    }: Cli,
) -> Result<()> {
    let printed = lang.unwrap_or_else(Language::of_system);
    let screen = match command {
        None => FirstScreen::Title,
        Some(Command::Play { maze, parts, input }) => {
            window::load_to_play(maze.as_deref(), &parts, &input)?
        }
        Some(Command::Race { maze, input }) => FirstScreen::Race(
            maze.map(|maze| window::load_to_race(&maze, &input))
                .transpose()?,
        ),
        Some(Command::Lab { maze: None, .. }) => FirstScreen::Lab(None),
        Some(Command::Lab {
            maze: Some(maze),
            input,
        }) => window::load_to_study(&maze, &input)?,
        Some(Command::Snake) => FirstScreen::Snake,
        Some(Command::Generate(args)) => return generate::run(&args, printed),
        Some(Command::Solve(args)) => return solve::run(&args),
        Some(Command::Worksheet(args)) => return worksheet::run(&args, printed),
        Some(Command::Completions { shell }) => return completions(shell),
        Some(Command::ManPages { folder }) => {
            return Ok(clap_mangen::generate_to(Cli::command(), folder)?);
        }
        Some(Command::Autoplay(args)) => return autoplay::run(&args),
    };
    window::open(screen, trace, lang)
}

fn completions(shell: Shell) -> Result<()> {
    // The generator would panic on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "clew", &mut script);
    output::to_stdout(|out| out.write_all(&script))
}
