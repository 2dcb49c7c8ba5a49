//! `clew worksheet`: mazes to print and their answer keys, as a PDF or a folder of pictures.

use std::fs;
use std::path::{self, Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use clap::ValueEnum;

use super::print_options::PrintArgs;
use super::{code_options, output, progress};
use crate::disk;
use crate::formats::{Book, BookOptions, BookParts, Format, Length, Selection, Worksheet};
use crate::language::Language;
use crate::rules::journey::Grade;

const EXAMPLES: &str = "\
Examples:
  clew worksheet --count 8 --difficulty easy --style friendly --name-line -o mazes.pdf
  clew worksheet --count 12 --size 8x8 --harder --title \"Class 3\" --paper letter -o class.pdf
  clew worksheet --count 96 --harder --mix all --paper 6x9in --gutter 0.25in --page-numbers \\
      --title \"Lost Lambs\" --title-page --keys-per-page 4 --style black -o book.pdf
  clew worksheet --count 20 --difficulty hard -o mazes/ --format png
  clew worksheet wilson-16x20-1-biscuits3 --count 4 -o biscuits.pdf
  clew worksheet --word LUCY --count 3 --per-page 3 -o lucy.pdf";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct WorksheetArgs {
    /// The first maze, whose parts the options replace. Each of the others has the next seed
    code: Option<String>,
    /// The number of mazes, 1 to 1,000
    #[arg(long, value_name = "N")]
    count: u32,
    /// The PDF to write, - for standard output, or a folder for pictures
    #[arg(short, long, value_name = "FILE.pdf|FOLDER/")]
    output: PathBuf,
    /// svg and png write a file for each maze and each key, and a CSV of them
    #[arg(long, ignore_case = true, default_value = "pdf")]
    format: SheetFormat,
    /// Picks the size, generator and seeds, for about ages 4-6, 7-9, 10 and up, and adults [default: medium]
    #[arg(long, ignore_case = true, conflicts_with_all = ["algorithm", "size"])]
    difficulty: Option<Grade>,
    /// Go through the grades, or let mazes of a given size grow to twice the width and height
    #[arg(long)]
    harder: bool,
    /// Kinds to take in turn: shapes, outlines, puzzles, all, square, or a code's options, as in hex-heart,ice
    #[arg(long, value_name = "KINDS", value_delimiter = ',', conflicts_with_all = ["word", "mask"])]
    mix: Vec<String>,
    #[command(flatten)]
    parts: code_options::CodeArgs,
    #[command(flatten, next_help_heading = "Answer keys")]
    keys: KeyArgs,
    #[command(flatten, next_help_heading = "Pages")]
    pages: PageArgs,
    #[command(flatten)]
    print: PrintArgs,
}

#[derive(clap::Args)]
#[group(skip)]
struct KeyArgs {
    /// The number on a page, 1 to 12 [default: as --per-page]
    #[arg(long, value_name = "K")]
    keys_per_page: Option<u32>,
    /// Leave them out
    #[arg(long, conflicts_with_all = ["keys_per_page", "keys_file"])]
    no_keys: bool,
    /// Write them to a PDF of their own
    #[arg(long, value_name = "FILE.pdf")]
    keys_file: Option<PathBuf>,
}

#[derive(clap::Args)]
#[group(skip)]
struct PageArgs {
    /// The number of mazes on a page, 1 to 12
    #[arg(long, value_name = "K", default_value_t = 1)]
    per_page: u32,
    /// A heading for every page
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Begin with a page that has the title
    #[arg(long)]
    title_page: bool,
    /// Put a line for a name and a date over the mazes
    #[arg(long)]
    name_line: bool,
    /// Number the pages
    #[arg(long)]
    page_numbers: bool,
    /// On every side, such as 0.5in or 12mm [default: about 15mm, or less on small paper]
    #[arg(long, value_name = "LENGTH", allow_hyphen_values = true)]
    margin: Option<Length>,
    /// More margin at the binding: on the left of odd pages and the right of even ones
    #[arg(long, value_name = "LENGTH", allow_hyphen_values = true)]
    gutter: Option<Length>,
    /// The address of the game. A QR code under each maze then opens it there
    #[arg(long, value_name = "URL")]
    site: Option<String>,
}

#[derive(Clone, Copy, ValueEnum)]
enum SheetFormat {
    Pdf,
    Svg,
    Png,
}

impl WorksheetArgs {
    fn selection(&self) -> Selection {
        match self.difficulty {
            Some(grade) => Selection::Graded(grade),
            None if self.code.is_some() || self.parts.names_mazes() => Selection::NextSeeds,
            None if self.parts.has_size() => Selection::Measured,
            None if self.harder => Selection::Graded(Grade::Easy),
            None => Selection::Graded(Grade::Medium),
        }
    }

    fn book_options(&self, language: Language) -> Result<BookOptions> {
        let (keys, pages) = (&self.keys, &self.pages);
        let has_keys = !keys.no_keys && keys.keys_file.is_none();
        Ok(BookOptions {
            selection: self.selection(),
            mix: self.mix.clone(),
            parts: if has_keys {
                BookParts::MazesAndKeys
            } else {
                BookParts::Mazes
            },
            keys_per_page: keys.keys_per_page,
            style: self.print.style,
            margin: pages.margin,
            gutter: pages.gutter,
            page_numbers: pages.page_numbers,
            title_page: pages.title_page,
            name_line: pages.name_line,
            site: pages.site.clone(),
            language,
            typeface: self.print.typeface()?,
        })
    }
}

pub(super) fn run(args: &WorksheetArgs, language: Language) -> Result<()> {
    let given = args.code.as_deref().map(str::parse).transpose()?;
    let sheet = Worksheet {
        per_page: args.pages.per_page,
        paper: args.print.paper,
        title: args.pages.title.clone(),
        harder: args.harder,
        wall_thickness: args.print.wall_thickness,
        book: args.book_options(language)?,
        ..Worksheet::new(args.parts.amend(given.as_ref())?, args.count)
    };
    let book = Book::new(&sheet)?;
    book.making_mazes(|| match args.format {
        SheetFormat::Pdf => write_pdfs(&book, sheet.book.parts, args),
        SheetFormat::Svg => write_pictures(&book, Format::Svg, args),
        SheetFormat::Png => write_pictures(&book, Format::Png, args),
    })?;
    let seed = sheet.first.seed();
    match sheet.book.selection {
        Selection::NextSeeds => code_options::note_if_new(&sheet.first, given.as_ref()),
        Selection::Graded(grade) if given.is_none() && !args.parts.has_seed() => {
            let grade = grade.name();
            output::note(format_args!(
                "clew: --difficulty {grade} --seed {seed} makes these mazes again."
            ));
        }
        _ => {}
    }
    Ok(())
}

/// A closing slash names a folder that may not exist yet.
fn names_a_folder(path: &Path) -> bool {
    path.is_dir() || path.to_string_lossy().ends_with(path::is_separator)
}

fn write_pdfs(book: &Book, parts: BookParts, args: &WorksheetArgs) -> Result<()> {
    let keys = args
        .keys
        .keys_file
        .as_deref()
        .map(|path| (path, BookParts::Keys));
    let files: Vec<_> = [(&*args.output, parts)].into_iter().chain(keys).collect();
    for (path, _) in &files {
        if names_a_folder(path) {
            bail!("A folder is for pictures, so add --format svg or --format png, or name a PDF.");
        }
        if path
            .extension()
            .is_some_and(|it| !it.eq_ignore_ascii_case("pdf"))
        {
            bail!("A worksheet is a PDF, so its name must end in .pdf.");
        }
        output::check(path, true)?;
    }
    if keys.is_some_and(|(path, _)| is_same_place(path, &args.output)) {
        bail!(
            "The answer keys need a file of their own, so give --keys-file another name than -o."
        );
    }
    // Both are made before either is written, so that a refusal leaves no half of a pair.
    let mut documents = Vec::new();
    for (path, parts) in files {
        let mut bytes = Vec::new();
        book.write_pdf(parts, &mut bytes, &progress::bar("Drawing"))?;
        documents.push((path, bytes));
    }
    documents
        .iter()
        .try_for_each(|(path, bytes)| write_file(path, bytes))
}

/// For files that may not be there yet.
fn is_same_place(one: &Path, other: &Path) -> bool {
    let place = |path: &Path| {
        let path = fs::canonicalize(path)
            .or_else(|_| path::absolute(path))
            .ok()?;
        Some(
            fs::canonicalize(path.parent()?)
                .ok()?
                .join(path.file_name()?),
        )
    };
    place(one) == place(other)
}

fn write_pictures(book: &Book, format: Format, args: &WorksheetArgs) -> Result<()> {
    let (folder, pages) = (&args.output, &args.pages);
    if !names_a_folder(folder) && (folder == "-" || folder.extension().is_some()) {
        bail!("A batch is a file for each maze, so name a folder, such as -o mazes/.");
    }
    if args.keys.keys_file.is_some() {
        bail!("In a batch each key has a file of its own already, so leave out --keys-file.");
    }
    let mut store = |name: &str, bytes: &[u8]| {
        fs::create_dir_all(folder).map_err(|error| {
            anyhow!(
                "Cannot make the folder {}: {}.",
                output::printable(folder),
                disk::describe(&error)
            )
        })?;
        write_file(&folder.join(name), bytes)
    };
    book.write_batch(format, &mut store, &progress::bar("Drawing"))?;
    if pages.title.is_some() || pages.title_page || pages.name_line || pages.page_numbers {
        output::note("clew: A picture has only its maze, with no title, name line or page number.");
    }
    Ok(())
}

fn write_file(path: &Path, bytes: &[u8]) -> Result<()> {
    output::to_path(path, |out| Ok(out.write_all(bytes)?))
}
