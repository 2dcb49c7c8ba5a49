//! Asks each format's recogniser in turn, and hands the file to that format's reader.

use super::context::{Confidence, ReadContext, ReadOptions};
use super::ends::ParsedMaze;
use super::movingai::{self, TerrainMap};
use super::read_error::{ReadError, bail};
use super::{
    blocks, cell_list, costs, hex_digits, json, lines, micromouse, other_files, picture, svg, text,
};
use crate::rules::Maze;

/// A maze, and how the file was understood.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// The maze. There need not be a route through it.
    pub maze: Maze,
    /// What was inferred and not stated in the file, a sentence each.
    pub assumptions: Vec<String>,
    /// Only for a Moving AI map with water, whose one-way shores a grid cannot hold.
    #[cfg_attr(
        target_family = "wasm",
        allow(dead_code, reason = "only `solve` reads it")
    )]
    pub(crate) terrain: Option<TerrainMap>,
}

impl Reading {
    pub(crate) const fn new(maze: Maze, assumptions: Vec<String>) -> Self {
        Self {
            maze,
            assumptions,
            terrain: None,
        }
    }
}

type TextReader = fn(&str, &mut ReadContext) -> Result<ParsedMaze, ReadError>;
type TextFormat = (fn(&str) -> Confidence, TextReader);

/// These say what they are, so they keep their readers whatever symbols the options name.
const LABELLED_FORMATS: [TextFormat; 4] = [
    (svg::recognise, svg::read),
    (json::recognise, json::read),
    (movingai::recognise_scenario, movingai::refuse_scenario),
    (movingai::recognise, movingai::read),
];
/// The strictest first, since a later one might accept an earlier one's files.
const BARE_FORMATS: [TextFormat; 5] = [
    (cell_list::recognise, cell_list::read),
    (hex_digits::recognise, hex_digits::read),
    (lines::recognise, lines::read),
    (lines::recognise_underscores, lines::read_underscores),
    (blocks::recognise, blocks::read),
];
/// A maze may have this many other lines with it, or as many as it has itself.
const FREE_LINES: usize = 20;

/// Reads a maze in any format that Clew knows: block text, a matrix, a line drawing, a list of
/// cells, hexadecimal digits, a Moving AI map, JSON, Clew's SVG or a picture.
///
/// # Errors
///
/// If the bytes hold no maze, or one that is damaged, ambiguous or too large, or if an end is off
/// the grid or in a wall.
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Reading, ReadError> {
    let mut context = ReadContext::new(options);
    let mut found = find(bytes, &mut context)?;
    if options.costs && !found.has_costs {
        bail!("It is not a matrix of numbers, so it has none to take for costs.");
    }
    let terrain = found.terrain.take();
    let maze = found.into_maze(&mut context)?;
    Ok(Reading {
        terrain,
        ..Reading::new(maze, context.assumptions)
    })
}

/// Reads what [`super::to_json`] wrote. The page in a browser has no other reader.
pub(crate) fn from_json(text: &str, max_side: u32) -> Option<Maze> {
    read_own_json(text, max_side).ok()
}

pub(super) fn read_own_json(text: &str, max_side: u32) -> Result<Maze, ReadError> {
    let options = ReadOptions {
        max_side,
        ..ReadOptions::default()
    };
    let mut context = ReadContext::new(&options);
    json::read_own(text, 0, &context)?.into_maze(&mut context)
}

fn find(bytes: &[u8], context: &mut ReadContext) -> Result<ParsedMaze, ReadError> {
    if picture::recognise(bytes) == Confidence::Certain {
        return picture::read(bytes, context);
    }
    if micromouse::recognise(bytes) == Confidence::Certain {
        return micromouse::read(bytes, context);
    }
    other_files::refuse_binary(bytes)?;
    let text = text::decode(bytes)?;
    if text.trim_start().is_empty() {
        bail!("It is empty, so it holds no maze.");
    }
    let options = context.options;
    let certain = |_: &str| Confidence::Certain;
    let bare: &[TextFormat] = match () {
        () if options.costs => &[(certain, costs::read)],
        () if !options.walls.is_empty() => &[(certain, blocks::read)],
        () => &BARE_FORMATS,
    };
    for (recognise, read) in LABELLED_FORMATS.iter().chain(bare) {
        let confidence = recognise(&text);
        if confidence == Confidence::None {
            continue;
        }
        *context = ReadContext::new(options);
        match read(&text, context) {
            Ok(found) if is_most_of(&text, context) => return Ok(found),
            Err(error) if confidence == Confidence::Certain && error != ReadError::no_maze() => {
                return Err(error);
            }
            _ => {}
        }
    }
    Err(other_files::describe(&text))
}

/// Whether the lines that the reader used are enough of the text, or the options vouch for it.
fn is_most_of(text: &str, context: &ReadContext) -> bool {
    let skipped = context.skipped_lines;
    skipped <= FREE_LINES
        || !context.options.walls.is_empty()
        || text::filled_lines(text).nth(2 * skipped - 1).is_some()
}
