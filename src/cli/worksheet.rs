//! `clew worksheet`: a PDF of mazes to print, with their answer keys.

use std::path::PathBuf;

use super::{Failure, code_options, output};
use crate::formats::{self, Paper, Worksheet};

const EXAMPLES: &str = "\
Examples:
  clew worksheet --count 8 --per-page 4 -o mazes.pdf
  clew worksheet --count 12 --size 8x8 --harder --title \"Class 3\" --paper letter -o class.pdf
  clew worksheet wilson-16x20-1-biscuits3 --count 4 -o biscuits.pdf";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The first maze, whose parts the options replace. Each of the others has the next seed
    code: Option<String>,
    /// The number of mazes, 1 to 1,000
    #[arg(long, value_name = "N")]
    count: u32,
    /// The number on a page, 1 to 12
    #[arg(long, value_name = "K", default_value_t = 1)]
    per_page: u32,
    #[command(flatten)]
    parts: code_options::Args,
    /// Let the mazes grow to twice the width and height of the first
    #[arg(long)]
    harder: bool,
    /// A heading for every page
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// The size of the pages
    #[arg(long, ignore_case = true, default_value = "a4")]
    paper: Paper,
    /// Up to half a cell [default: an eighth of a cell]
    #[arg(long, value_name = "PIXELS")]
    wall_thickness: Option<u32>,
    /// The PDF to write, or - for standard output
    #[arg(short, long, value_name = "FILE.pdf")]
    output: PathBuf,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    if args
        .output
        .extension()
        .is_some_and(|extension| !extension.eq_ignore_ascii_case("pdf"))
    {
        let message = "A worksheet is a PDF, so its name must end in .pdf.";
        return Err(Failure::Refused(message.to_owned()));
    }
    let given = args.code.as_deref().map(str::parse).transpose()?;
    let sheet = Worksheet {
        per_page: args.per_page,
        paper: args.paper,
        title: args.title.clone(),
        harder: args.harder,
        wall_thickness: args.wall_thickness,
        ..Worksheet::new(args.parts.amend(given.as_ref())?, args.count)
    };
    output::check(Some(&args.output), true)?;
    output::to_path(Some(&args.output), |mut out| {
        formats::worksheet(&sheet, &mut out)
    })?;
    if given.as_ref() != Some(&sheet.first) {
        // With the first code the same sheets can be made again.
        output::note(format_args!("{}", sheet.first));
    }
    Ok(())
}
