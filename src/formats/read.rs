//! Tells the formats apart by their content, and hands each to its reader.

use super::ends::Found;
use super::read_error::{ReadError, Remedy};
use super::{blocks, json, lines, micromouse, movingai, png, text};
use crate::rules::{Cell, Grid, Maze, Size};

/// Limits, and what the caller knows better than the file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The most cells on a side. The default, 16,384, is also the highest.
    pub max_side: u32,
    /// The start, in place of the file's.
    pub start: Option<Cell>,
    /// The goal, in place of the file's.
    pub goal: Option<Cell>,
    /// What to do if the file shows no start or no goal.
    pub missing_ends: MissingEnds,
    /// Characters or entries that are walls. Naming any makes a text a block maze or matrix.
    pub walls: Vec<String>,
    /// Characters or entries that are floor.
    pub floor: Vec<String>,
    /// Whether a picture's walls are lighter than its floor. `None` leaves it to the picture.
    pub light_walls: Option<bool>,
}

/// What becomes of a maze whose ends neither marks, gaps nor custom settle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum MissingEnds {
    /// Two distant cells are chosen, and named among the assumptions.
    #[default]
    Choose,
    /// It is an error.
    Refuse,
    /// Only the grid matters, so both ends are put on its first floor cell without a word.
    Ignore,
}

impl Default for ReadOptions {
    fn default() -> Self {
        Self {
            max_side: Grid::MAX_SIDE,
            start: None,
            goal: None,
            missing_ends: MissingEnds::default(),
            walls: Vec::new(),
            floor: Vec::new(),
            light_walls: None,
        }
    }
}

/// A maze, and how the file was understood.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// The maze. There need not be a route through it.
    pub maze: Maze,
    /// What was worked out and not stated in the file, a sentence each.
    pub assumptions: Vec<String>,
}

/// What every reader is given: the options, and a list for its assumptions.
pub(super) struct Context<'a> {
    pub(super) options: &'a ReadOptions,
    pub(super) assumptions: Vec<String>,
}

impl Context<'_> {
    pub(super) fn assume(&mut self, sentence: impl Into<String>) {
        self.assumptions.push(sentence.into());
    }

    pub(super) fn max_side(&self) -> u32 {
        self.options.max_side.min(Grid::MAX_SIDE)
    }

    pub(super) fn too_large(&self) -> ReadError {
        ReadError::too_large(self.max_side())
    }

    /// The size, if it is within the limits. Readers ask before they take memory for it.
    pub(super) fn size(&self, width: u64, height: u64) -> Result<Size, ReadError> {
        if width.max(height) > self.max_side().into() {
            Err(self.too_large())
        } else if width.min(height) == 0 {
            Err(ReadError::new("The maze has no cells: a side is 0 long."))
        } else {
            Ok(Size::new(width as u32, height as u32))
        }
    }

    /// Notes the lines with something on them that lie outside the maze.
    pub(super) fn skip_lines(&mut self, numbers: impl Iterator<Item = usize>) {
        let numbers: Vec<_> = numbers.map(|number| number.to_string()).take(7).collect();
        match &numbers[..] {
            [] => {}
            [only] => self.assume(format!("Line {only} is not part of the maze.")),
            [first @ .., last] => {
                let last = if numbers.len() == 7 { "others" } else { last };
                let first = first.join(", ");
                self.assume(format!(
                    "Lines {first} and {last} are not part of the maze."
                ));
            }
        }
    }
}

/// Reads a maze in any format that Clew knows: block text, a matrix, a line drawing, a micromouse
/// file, a Moving AI map, Clew's JSON or a PNG picture.
///
/// # Errors
///
/// If the bytes hold no maze, or one that is damaged, ambiguous or too large, or if an end is off
/// the grid or in a wall.
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Reading, ReadError> {
    let mut context = Context {
        options,
        assumptions: Vec::new(),
    };
    let maze = find(bytes, &mut context)?.into_maze(&mut context)?;
    let assumptions = context.assumptions;
    Ok(Reading { maze, assumptions })
}

fn find(bytes: &[u8], context: &mut Context) -> Result<Found, ReadError> {
    if bytes.starts_with(png::SIGNATURE) {
        return png::read(bytes, context);
    }
    if let Some(found) = micromouse::read_binary(bytes, context)? {
        return Ok(found);
    }
    refuse_other_kinds(bytes)?;
    let text = text::decode(bytes)?;
    if text.trim_start().is_empty() {
        return Err(ReadError::new("It is empty, so it holds no maze."));
    }
    if json::is_object(&text) {
        return json::read(&text, context);
    }
    if movingai::is_scenario(&text) {
        let sentence = "It is a list of queries for a Moving AI map, and holds no maze itself.";
        return Err(ReadError::new(sentence).with(Remedy::Scenario));
    }
    if let Some(found) = movingai::read(&text, context)? {
        return Ok(found);
    }
    if context.options.walls.is_empty() {
        for reader in [
            micromouse::read_numbers,
            lines::read,
            lines::read_underscores,
        ] {
            if let Some(found) = reader(&text, context)? {
                return Ok(found);
            }
        }
    }
    blocks::read(&text, context)
}

/// Names the kinds of file that people may well try.
fn refuse_other_kinds(bytes: &[u8]) -> Result<(), ReadError> {
    const KINDS: [(&[u8], &str, &str); 10] = [
        (b"%PDF-", "a PDF document", "PNG"),
        (b"\xFF\xD8\xFF", "a JPEG picture", "PNG"),
        (b"GIF8", "a GIF picture", "PNG"),
        (b"RIFF", "a WebP picture or the like", "PNG"),
        (b"<svg", "an SVG drawing", "PNG"),
        (b"<?xml", "XML, such as an SVG drawing", "PNG or text"),
        (b"PK\x03\x04", "a zip archive or a workbook", "CSV or text"),
        (b"\xD0\xCF\x11\xE0", "an Office document", "CSV or text"),
        (b"\x1F\x8B", "compressed", "an unpacked file"),
        (b"{\\rtf", "rich text", "plain text"),
    ];
    match KINDS.iter().find(|(start, ..)| bytes.starts_with(start)) {
        Some((_, kind, instead)) => Err(ReadError::new(format!(
            "It is {kind}, which Clew cannot read, so save it as {instead}."
        ))),
        None => Ok(()),
    }
}
