//! What the page and its worker send each other, as bytes: a line of JSON, and then a maze.
//!
//! Both ends are of one release, so this is no stored format. The page's share must be no more than a copy.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{ExportContents, OpenFor};
use crate::formats::handout::{Handout, HandoutKind};
use crate::formats::lab_link::LabLink;
use crate::formats::typeface::Typeface;
use crate::formats::{
    self, BookOptions, BookParts, Drawing, Format, Paper, PrintStyle, Reading, Selection, Worksheet,
};
use crate::language::Language;
use crate::rules::lab::LabOptions;
use crate::rules::{Cell, Grid, Maze, MazeCode, Size};

/// The names of the jobs that make a file.
const MAKE: &str = "make";
const HAND_OUT: &str = "hand out";
/// That of the job that checks a typeface, and gives it back.
pub(crate) const READ_TYPEFACE: &str = "read a typeface";
/// The names of the jobs that read a maze.
pub(crate) const READ: [(OpenFor, &str); 3] = [
    (OpenFor::Play, "read"),
    (OpenFor::Lab, "read for the lab"),
    (OpenFor::Outline, "read an outline"),
];

fn put(line: &impl Serialize, out: &mut Vec<u8>) {
    // Numbers and strings always go into a vector.
    _ = serde_json::to_writer(&mut *out, line);
    out.push(b'\n');
}

fn take<T: DeserializeOwned>(bytes: &mut &[u8]) -> Option<T> {
    let (line, rest) = bytes.split_at(bytes.iter().position(|&byte| byte == b'\n')? + 1);
    *bytes = rest;
    serde_json::from_slice(line).ok()
}

/// Its size, start and goals, and then its grid. A puzzle or one with items is small, and goes as Clew's JSON.
fn put_maze(maze: &Maze, out: &mut Vec<u8>) {
    if maze.items().is_empty() && !maze.is_puzzle() {
        let size = maze.grid().size();
        let pairs = [Cell::new(size.width, size.height), maze.start()];
        put(&[&pairs, maze.goals()].concat(), out);
        maze.grid().write_raw(out);
    } else {
        put(&[[0; 2]; 0], out);
        out.extend(formats::to_json(maze).unwrap_or_default().bytes());
    }
}

fn take_maze(mut bytes: &[u8]) -> Option<Maze> {
    let pairs: Vec<[u32; 2]> = take(&mut bytes)?;
    let mut cells = pairs.into_iter().map(|[x, y]| Cell::new(x, y));
    let Some(size) = cells.next() else {
        return formats::from_json(str::from_utf8(bytes).ok()?, MazeCode::MAX_GAME_SIDE);
    };
    let grid = Grid::from_raw(Size::new(size.x, size.y), bytes)?;
    Maze::new(grid, cells.next()?, cells.collect()).ok()
}

pub(crate) fn encode_reading(reading: Reading) -> Vec<u8> {
    let mut out = Vec::new();
    put(&reading.assumptions, &mut out);
    put_maze(&reading.maze, &mut out);
    out
}

pub(crate) fn decode_reading(mut bytes: &[u8]) -> Option<Reading> {
    let assumptions = take(&mut bytes)?;
    let maze = take_maze(bytes)?;
    Some(Reading::new(maze, assumptions))
}

/// The format, the paper, the caption or title, and the wall's thickness.
type SharedOptions = (String, String, Option<String>, Option<u32>);

/// What a worksheet has besides those. Its typeface follows as it is.
#[derive(Serialize, Deserialize)]
struct SheetOptions {
    first: String,
    count: u32,
    per_page: u32,
    keys_per_page: Option<u32>,
    selection: usize,
    mix: Vec<String>,
    parts: usize,
    style: usize,
    margin_and_gutter: [Option<String>; 2],
    /// Growing harder, page numbers, a title page and a name line.
    switches: [bool; 4],
    site: Option<String>,
}

/// The kind, the title, the paper, and the query of a link to the search and its step.
type HandoutOptions = (usize, String, String, String);

fn encode_handout(handout: &Handout) -> Vec<u8> {
    let (mut out, options) = (Vec::new(), LabOptions::of(handout.setup));
    let query = LabLink {
        maze: None,
        options,
        step: handout.step,
    }
    .query();
    put(
        &(
            handout.kind as usize,
            &handout.title,
            handout.paper.to_string(),
            query,
        ),
        &mut out,
    );
    put_maze(&handout.maze, &mut out);
    out
}

fn decode_handout(mut bytes: &[u8]) -> Option<Handout> {
    let (kind, title, paper, query): HandoutOptions = take(&mut bytes)?;
    let LabLink { options, step, .. } = LabLink::read(&query).ok()?;
    Some(Handout {
        kind: *HandoutKind::ALL.get(kind)?,
        maze: take_maze(bytes)?.into(),
        setup: options.setups[0],
        step,
        title,
        paper: paper.parse().ok()?,
    })
}

/// The name of the job that makes this, and its input. `None` if there is nothing to make.
pub(crate) fn encode_export(
    contents: &ExportContents,
    format: Format,
) -> Option<(&'static str, Vec<u8>)> {
    let mut out = Vec::new();
    let shared = |paper: Paper, words: &Option<String>, wall| -> SharedOptions {
        (format.name().into(), paper.to_string(), words.clone(), wall)
    };
    let (sheet, preview) = match contents {
        ExportContents::Maze(maze, it) => {
            put(&shared(it.paper, &it.caption, it.wall_thickness), &mut out);
            put(
                &Some((it.solution, it.cell_size, it.style as usize)),
                &mut out,
            );
            put_maze(maze, &mut out);
            return Some((MAKE, out));
        }
        ExportContents::Handout(handout) => return Some((HAND_OUT, encode_handout(handout))),
        ExportContents::Text(_) => return None,
        ExportContents::Worksheet(sheet) => (sheet, None),
        ExportContents::Preview(sheet, number, room) => (sheet, Some((number, room))),
    };
    put(
        &shared(sheet.paper, &sheet.title, sheet.wall_thickness),
        &mut out,
    );
    put(&(), &mut out);
    put(&preview, &mut out);
    put_sheet(sheet, &mut out);
    Some((MAKE, out))
}

fn put_sheet(sheet: &Worksheet, out: &mut Vec<u8>) {
    let book = &sheet.book;
    let selection = Selection::ALL.iter().position(|&it| it == book.selection);
    let options = SheetOptions {
        first: sheet.first.to_string(),
        count: sheet.count,
        per_page: sheet.per_page,
        keys_per_page: book.keys_per_page,
        selection: selection.unwrap_or(0),
        mix: book.mix.clone(),
        parts: book.parts as usize,
        style: book.style as usize,
        margin_and_gutter: [book.margin, book.gutter].map(|it| Some(it?.to_string())),
        switches: [
            sheet.harder,
            book.page_numbers,
            book.title_page,
            book.name_line,
        ],
        site: book.site.clone(),
    };
    put(&options, out);
    out.extend(book.typeface.as_ref().map_or(&[][..], |it| &it.0));
}

fn take_sheet(mut bytes: &[u8]) -> Option<Worksheet> {
    let options: SheetOptions = take(&mut bytes)?;
    let [harder, page_numbers, title_page, name_line] = options.switches;
    let [margin, gutter] = options.margin_and_gutter.map(|it| it?.parse().ok());
    let book = BookOptions {
        selection: *Selection::ALL.get(options.selection)?,
        mix: options.mix,
        parts: *BookParts::ALL.get(options.parts)?,
        keys_per_page: options.keys_per_page,
        style: *PrintStyle::ALL.get(options.style)?,
        margin,
        gutter,
        page_numbers,
        title_page,
        name_line,
        site: options.site,
        language: Language::current(),
        typeface: (!bytes.is_empty()).then(|| Typeface(bytes.into())),
    };
    Some(Worksheet {
        per_page: options.per_page,
        harder,
        book,
        ..Worksheet::new(options.first.parse().ok()?, options.count)
    })
}

pub(crate) fn decode_export(job: &str, mut bytes: &[u8]) -> Option<(ExportContents, Format)> {
    if job == HAND_OUT {
        return Some((
            ExportContents::Handout(decode_handout(bytes)?.into()),
            Format::Pdf,
        ));
    }
    let (format, paper, words, wall_thickness): SharedOptions = take(&mut bytes)?;
    let format = *Format::ALL.iter().find(|it| it.name() == format)?;
    let paper = paper.parse().ok()?;
    if let Some((solution, cell_size, style)) = take::<Option<(_, _, usize)>>(&mut bytes)? {
        let drawing = Drawing {
            solution,
            caption: words,
            paper,
            cell_size,
            wall_thickness,
            style: *PrintStyle::ALL.get(style)?,
            language: Language::current(),
            ..Drawing::default()
        };
        let maze = take_maze(bytes)?.into();
        return Some((ExportContents::Maze(maze, drawing), format));
    }
    let preview = take(&mut bytes)?;
    let sheet = Box::new(Worksheet {
        paper,
        title: words,
        wall_thickness,
        ..take_sheet(bytes)?
    });
    let contents = match preview {
        Some((number, room)) => ExportContents::Preview(sheet, number, room),
        None => ExportContents::Worksheet(sheet),
    };
    Some((contents, format))
}
