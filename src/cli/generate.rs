//! `clew generate`: writes the maze that a code or some options name, or converts a file.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::input::{self, MazeInput};
use super::print_options::PrintArgs;
use super::unsolved::Unsolved;
use super::{code_options, output, progress};
use crate::disk;
use crate::formats::{self, Drawing, Format, MAX_FILE_BYTES};
use crate::language::Language;
use crate::rules::{Grid, Lattice, Maze, MazeCode};

const EXAMPLES: &str = "\
Examples:
  clew generate --size 30x10 --format lines --solution
  clew generate prim-20x15-7 -o maze.pdf --paper letter
  clew generate wilson-40x30-1 -o maze.png --cell-size 16 --wall-thickness 4
  clew generate backtracker-21x21-4-round -o round.svg
  clew generate --word LUCY -o lucy.pdf
  clew generate --mask cat.png --size 50x50 -o cat.pdf
  clew generate contest.maz -o contest.svg   convert a file";

/// Extensions of maze formats that Clew reads but does not write.
const READ_ONLY: [&str; 4] = ["map", "maz", "num", "scen"];
/// Extensions that have a media type of their own, but often hold plain text.
const OFTEN_TEXT: [&str; 4] = ["asc", "bin", "dat", "md"];

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct GenerateArgs {
    /// A maze code such as prim-20x15-7, whose parts the options replace, or a file to convert
    #[arg(value_name = "CODE|FILE|-")]
    maze: Option<PathBuf>,
    #[command(flatten)]
    parts: code_options::CodeArgs,
    /// What to write [default: by the extension of -o, or else blocks, or json if cells are not square]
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
    #[command(flatten)]
    print: PrintArgs,
    /// The line under an SVG or PDF maze, or "" for none [default: its code]
    #[arg(long, value_name = "TEXT")]
    caption: Option<String>,
    #[command(flatten, next_help_heading = "Ends, and how to read a file")]
    reading: input::ReadArgs,
}

pub(super) fn run(args: &GenerateArgs, language: Language) -> Result<()> {
    let path = args.output.as_deref().unwrap_or(Path::new("-"));
    let format = match args.format {
        Some(format) => format,
        None => format_for(path, args.maze.as_deref())?,
    };
    let mut drawing = Drawing {
        solution: args.solution,
        caption: None,
        paper: args.print.paper,
        cell_size: args.cell_size,
        wall_thickness: args.print.wall_thickness,
        style: args.print.style,
        resolution: None,
        language,
        typeface: args.print.typeface()?,
        walls_only: true,
    };
    output::check(path, matches!(format, Format::Png | Format::Pdf))?;
    // Only squares can be text.
    let is_free = args.format.is_none() && path.extension().is_none();
    let format_on = |lattice: Lattice| {
        if is_free && !lattice.is_square() {
            Format::Json
        } else {
            format
        }
    };
    let (maze, code) = load(args, format_on, &drawing)?;
    let format = format_on(maze.grid().lattice());
    let caption = args.caption.clone();
    let caption = caption.or(code.as_ref().and_then(MazeCode::label));
    drawing.caption = caption.filter(|caption| !caption.is_empty());
    if format.is_text() && !formats::is_plain(&maze) {
        let rest = formats::beyond_walls(&maze);
        output::note(format_args!(
            "clew: Text shows only the walls, with no {rest}."
        ));
    }
    if format == Format::Graph && maze.is_puzzle() {
        let rest = formats::beyond_walls(&maze);
        output::note(format_args!(
            "clew: A graph has only the passages, with no {rest}."
        ));
    }
    if code.as_ref().is_some_and(|code| code.ideas().dark) {
        output::note("clew: Only the game shows the dark.");
    }

    let mut route = None;
    if args.solution {
        route = progress::search(maze.search_from(maze.start())?, maze.grid()).into_route();
    }
    output::to_path(path, |out| {
        formats::write_with_route(&maze, route.as_ref(), format, &drawing, out)
    })?;
    if args.solution && route.is_none() {
        bail!(Unsolved::of(&maze));
    }
    Ok(())
}

/// The maze, and its code if one names it.
fn load(
    args: &GenerateArgs,
    format_on: impl Fn(Lattice) -> Format,
    drawing: &Drawing,
) -> Result<(Maze, Option<MazeCode>)> {
    let open = |name| input::open(name, &args.reading.options(), Grid::MAX_SIDE);
    let given = match args.maze.as_deref().map(open).transpose()? {
        Some(MazeInput::File(maze)) => {
            code_options::refuse_for_file(&args.parts)?;
            let format = format_on(maze.grid().lattice());
            format.check_grid(maze.grid(), drawing)?;
            return Ok((maze, None));
        }
        Some(MazeInput::Code(code)) => Some(code),
        None => None,
    };
    args.reading.refuse_for_code()?;
    let code = args.parts.amend(given.as_ref())?;
    format_on(code.lattice()).check_code(&code, drawing)?;
    args.reading.check_ends(&code)?;
    code_options::note_if_new(&code, given.as_ref());
    let maze = progress::generate(&code);
    let (from, to) = (args.reading.from, args.reading.to);
    let is_moved =
        from.is_some_and(|from| from != maze.start()) || to.is_some_and(|to| maze.goals() != [to]);
    // The code names the maze only with its own ends.
    Ok(if is_moved {
        (input::with_ends(maze, from, to)?, None)
    } else {
        (maze, Some(code))
    })
}

/// The format that an extension names, or else `blocks` unless that would mislead or lose a file.
fn format_for(path: &Path, input: Option<&Path>) -> Result<Format> {
    let extension = output::printable(path.extension().unwrap_or_default().as_ref()).to_lowercase();
    if let Some(&format) = Format::ALL.iter().find(|format| format.name() == extension) {
        return Ok(format);
    }
    let media_type = mime_guess::from_ext(&extension).first_raw();
    let is_text =
        matches!(media_type, None | Some("text/plain")) || OFTEN_TEXT.contains(&&*extension);
    if !is_text || READ_ONLY.contains(&&*extension) {
        bail!(
            "Clew writes .txt, .json, .svg, .png and .pdf, but not .{extension}. \
             Choose another name, or add --format."
        );
    }
    // Comparing two files opens them, which would block on a pipe.
    let is_same =
        |input: &Path| input.is_file() && same_file::is_same_file(input, path).unwrap_or(false);
    let is_blocks = |text: Vec<u8>| text.iter().all(|byte| b"# .*SE\r\n".contains(byte));
    if path.is_file()
        && input.is_some_and(is_same)
        && !disk::read_capped(path, MAX_FILE_BYTES).is_ok_and(is_blocks)
    {
        bail!(
            "That would replace {} with the same maze as blocks. Choose another name, or add --format.",
            output::printable(path)
        );
    }
    Ok(Format::Blocks)
}
