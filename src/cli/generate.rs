//! `clew generate`: writes the maze that a code or some options name, or converts a file.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use clap::builder::PossibleValue;

use super::input::{self, Source};
use super::{Failure, code_options, output, progress};
use crate::formats::{self, Drawing, Format, Paper};
use crate::rules::{Grid, Maze, MazeCode};

const EXAMPLES: &str = "\
Examples:
  clew generate --size 30x10 --format lines --solution
  clew generate prim-20x15-7 -o maze.pdf --paper letter
  clew generate wilson-40x30-1 -o maze.png --cell-size 16 --wall-thickness 4
  clew generate contest.maz -o contest.svg   convert a file";

/// A file with one of these names must not quietly be given `blocks` text.
const UNWRITTEN: [&str; 12] = [
    "bmp", "csv", "docx", "eps", "gif", "html", "jpeg", "jpg", "maz", "num", "tiff", "webp",
];

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// A maze code such as prim-20x15-7, whose parts the options replace, or a file to convert
    #[arg(value_name = "CODE|FILE|-")]
    maze: Option<PathBuf>,
    #[command(flatten)]
    parts: code_options::Args,
    /// What to write [default: by the extension of -o, or else blocks]
    #[arg(long, ignore_case = true)]
    format: Option<Format>,
    /// Draw a cheapest route
    #[arg(long)]
    solution: bool,
    /// Write to this file, not to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// From wall to wall in a picture, 2 to 512 [default: 24, or what fits]
    #[arg(long, value_name = "PIXELS")]
    cell_size: Option<u32>,
    /// Up to half a cell [default: an eighth of a cell]
    #[arg(long, value_name = "PIXELS")]
    wall_thickness: Option<u32>,
    /// The page of a PDF
    #[arg(long, ignore_case = true, default_value = "a4")]
    paper: Paper,
    /// The line under an SVG or PDF maze, or "" for none [default: its code]
    #[arg(long, value_name = "TEXT")]
    caption: Option<String>,
    #[command(flatten, next_help_heading = "When converting a file")]
    reading: input::Args,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let format = match (args.format, &args.output) {
        (Some(format), _) => format,
        (None, Some(path)) => format_for(path)?,
        (None, None) => Format::Blocks,
    };
    let mut drawing = Drawing {
        solution: args.solution,
        caption: None,
        paper: args.paper,
        cell_size: args.cell_size,
        wall_thickness: args.wall_thickness,
        walls_only: true,
    };
    output::check(
        args.output.as_deref(),
        matches!(format, Format::Png | Format::Pdf),
    )?;
    let (maze, code) = load(args, format, &drawing)?;
    let caption = args
        .caption
        .clone()
        .or(code.as_ref().map(MazeCode::to_string));
    drawing.caption = caption.filter(|caption| !caption.is_empty());
    if format.is_text() && !formats::is_plain(&maze) {
        output::note(format_args!(
            "clew: Text shows only the walls, with no biscuits, gates or mud."
        ));
    }
    if code.as_ref().is_some_and(|code| code.ideas().dark) {
        output::note(format_args!("clew: Only the game shows the dark."));
    }

    output::to_path(args.output.as_deref(), |mut out| {
        formats::write(&maze, format, &drawing, &mut out)
    })?;
    // A generated maze always has a route, and may be too large to search twice.
    if args.solution && code.is_none() && maze.solve().route().is_none() {
        return Err(Failure::NoRoute);
    }
    Ok(())
}

/// The maze, and its code unless it comes from a file.
fn load(
    args: &Args,
    format: Format,
    drawing: &Drawing,
) -> Result<(Maze, Option<MazeCode>), Failure> {
    let refuse = |message: &str| Err(Failure::Refused(message.to_owned()));
    let source = args
        .maze
        .as_ref()
        .map(|name| input::open(name, &args.reading.options(), Grid::MAX_SIDE));
    let given = match source.transpose()? {
        Some(Source::File(_)) if args.parts.is_given() => {
            return refuse("--algorithm, --size, --seed and --loops are for a code, not a file.");
        }
        Some(Source::File(maze)) => return Ok((maze, None)),
        Some(Source::Code(code)) => Some(code),
        None => None,
    };
    if args.reading.is_given() {
        return refuse("--from, --to, --walls and --floor are for a file, not a code.");
    }
    let code = args.parts.amend(given.as_ref())?;
    format.check(code.size(), drawing)?;
    if given.as_ref() != Some(&code) {
        // Without its code the maze could not be played or made again.
        output::note(format_args!("{code}"));
    }
    Ok((progress::generate(&code), Some(code)))
}

fn format_for(path: &Path) -> Result<Format, Failure> {
    let extension = path
        .extension()
        .and_then(OsStr::to_str)
        .unwrap_or_default()
        .to_ascii_lowercase();
    if UNWRITTEN.contains(&extension.as_str()) {
        return Err(Failure::Refused(format!(
            "Clew writes .txt, .json, .svg, .png and .pdf, but not .{extension}. \
             Choose another name, or add --format."
        )));
    }
    let named = Format::ALL.iter().find(|format| format.name() == extension);
    Ok(named.copied().unwrap_or(Format::Blocks))
}

impl ValueEnum for Format {
    fn value_variants<'a>() -> &'a [Self] {
        Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()))
    }
}

impl ValueEnum for Paper {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::A4, Self::Letter]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            Self::A4 => "a4",
            Self::Letter => "letter",
        }))
    }
}
