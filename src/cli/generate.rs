//! `clew generate`: writes the maze that a code or some options name.

use std::ffi::OsStr;
use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::path::{Path, PathBuf};

use clap::ValueEnum;

use super::{Failure, output};
use crate::formats::blocks;
use crate::rules::{Algorithm, CodeError, Grid, Ideas, MazeCode, Size};

const DEFAULT_ALGORITHM: Algorithm = Algorithm::Prim;
const DEFAULT_SIZE: Size = Size::new(20, 15);

/// A file with one of these names must not quietly be given `blocks` text.
const OTHER_FORMATS: [&str; 4] = ["json", "pdf", "png", "svg"];

#[derive(clap::Args)]
pub(super) struct Args {
    /// A maze code, such as prim-20x15-7. The options below replace its parts
    code: Option<String>,
    #[arg(long, value_name = "NAME", help = algorithm_help())]
    algorithm: Option<String>,
    /// Columns and rows, 2 to 16,384 each [default: 20x15]
    #[arg(long, value_name = "WxH", allow_hyphen_values = true)]
    size: Option<String>,
    /// The seed of every random choice [default: a new one]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<String>,
    /// The percentage of dead ends to open, 0 to 100 [default: 0]
    #[arg(long, value_name = "PERCENT", allow_negative_numbers = true)]
    loops: Option<String>,
    /// What to write [default: blocks]
    #[arg(long, ignore_case = true)]
    format: Option<Format>,
    /// Draw a cheapest route in dots
    #[arg(long)]
    solution: bool,
    /// Write to this file, not to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// Text: `#` for a wall, `S` for the start, `E` for the goal
    Blocks,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let given = args.code.as_deref().map(str::parse).transpose()?;
    let code = args.amend(given.as_ref())?;
    let format = match (args.format, &args.output) {
        (Some(format), _) => format,
        (None, Some(path)) => format_for(path)?,
        (None, None) => Format::Blocks,
    };
    if given.as_ref() != Some(&code) {
        // Without its code the maze could not be played or made again.
        output::note(format_args!("{code}"));
    }
    if code.ideas() != Ideas::default() {
        output::note(format_args!(
            "clew: Blocks text shows only the walls, with no biscuits, gates, mud or darkness."
        ));
    }
    let maze = code.generate();
    let route = args.solution.then(|| maze.solve().into_route()).flatten();
    let write = |out: &mut dyn Write| match format {
        Format::Blocks => blocks::write(&maze, route.as_ref(), out),
    };
    match &args.output {
        Some(path) if path != Path::new("-") => output::to_file(path, |out| write(out)),
        _ => output::to_stdout(|out| write(out)),
    }
}

impl Args {
    /// The given code, or the default one, with the parts that the options replace.
    fn amend(&self, given: Option<&MazeCode>) -> Result<MazeCode, CodeError> {
        let base = match given {
            Some(code) => code.clone(),
            None => MazeCode::new(DEFAULT_ALGORITHM, DEFAULT_SIZE, new_seed())?,
        };
        let parse_size = |text: &str| MazeCode::parse_size(text, Grid::MAX_SIDE);
        let algorithm = parse_or(self.algorithm.as_deref(), str::parse, base.algorithm())?;
        let size = parse_or(self.size.as_deref(), parse_size, base.size())?;
        let seed = parse_or(self.seed.as_deref(), MazeCode::parse_seed, base.seed())?;
        let loops = parse_or(self.loops.as_deref(), MazeCode::parse_loops, base.loops())?;
        MazeCode::new(algorithm, size, seed)?
            .with_ends(base.ends())
            .with_loops(loops)?
            .with_ideas(base.ideas())
    }
}

fn parse_or<T>(
    text: Option<&str>,
    parse: impl Fn(&str) -> Result<T, CodeError>,
    default: T,
) -> Result<T, CodeError> {
    text.map_or(Ok(default), |text| parse(text.trim()))
}

/// Short enough to read out. The standard library keys each hasher from the system's randomness.
fn new_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}

fn algorithm_help() -> String {
    format!(
        "One of {} [default: {DEFAULT_ALGORITHM}]",
        Algorithm::names()
    )
}

fn format_for(path: &Path) -> Result<Format, Failure> {
    let extension = path.extension().and_then(OsStr::to_str).unwrap_or_default();
    if OTHER_FORMATS.contains(&extension.to_ascii_lowercase().as_str()) {
        return Err(Failure::Refused(format!(
            "The only format is blocks, which is text and not .{extension}. \
             Choose another name, or add --format blocks."
        )));
    }
    Ok(Format::Blocks)
}
