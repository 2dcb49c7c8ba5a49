//! What every reader is given: the caller's options, and a list for its assumptions.

use super::read_error::{ReadError, bail};
use crate::language::tr;
use crate::rules::{Cell, Grid, Size, grouped};

/// Limits, and values that override the file.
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
    /// Whether the file is a matrix of numbers, each the cost of entering its cell.
    pub costs: bool,
}

/// What to do when no mark, gap or convention gives the start or the goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum MissingEnds {
    /// Two distant cells are chosen, and named among the assumptions.
    #[default]
    Choose,
    /// It is an error.
    Refuse,
    /// Only the grid matters, so both ends are put on its first floor cell, with no assumption.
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
            costs: false,
        }
    }
}

/// How sure a recogniser is that a file is of its format.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Confidence {
    None,
    /// If the reader fails, the next format is tried.
    Possible,
    /// If the reader fails, the file is a broken one of this format.
    Certain,
}

impl Confidence {
    pub(super) const fn of(is_possible: bool, is_certain: bool) -> Self {
        match (is_possible, is_certain) {
            (false, _) => Self::None,
            (true, false) => Self::Possible,
            (true, true) => Self::Certain,
        }
    }
}

pub(super) struct ReadContext<'a> {
    pub(super) options: &'a ReadOptions,
    pub(super) assumptions: Vec<String>,
    /// The lines with something on them that are not part of the maze.
    pub(super) skipped_lines: usize,
}

impl<'a> ReadContext<'a> {
    pub(super) const fn new(options: &'a ReadOptions) -> Self {
        Self {
            options,
            assumptions: Vec::new(),
            skipped_lines: 0,
        }
    }

    pub(super) fn assume(&mut self, sentence: impl Into<String>) {
        self.assumptions.push(sentence.into());
    }

    pub(super) fn max_side(&self) -> u32 {
        self.options.max_side.min(Grid::MAX_SIDE)
    }

    pub(super) fn too_large(&self) -> ReadError {
        let limit = grouped(self.max_side().into());
        ReadError::new(tr!(
            "The maze is too large: it may have {limit} cells a side at most.",
            limit
        ))
    }

    /// The size, if it is within the limits. Readers ask before they take memory for it.
    pub(super) fn size(&self, width: u64, height: u64) -> Result<Size, ReadError> {
        if width.max(height) > self.max_side().into() {
            Err(self.too_large())
        } else if width.min(height) == 0 {
            bail!("The maze has no cells: a side is 0 long.")
        } else {
            Ok(Size::new(width as u32, height as u32))
        }
    }

    /// Notes the lines with something on them that lie outside the maze.
    pub(super) fn skip_lines(&mut self, mut lines: impl Iterator<Item = usize>) {
        let numbers: Vec<_> = lines
            .by_ref()
            .map(|number| number.to_string())
            .take(7)
            .collect();
        self.skipped_lines += numbers.len() + lines.count();
        match &numbers[..] {
            [] => {}
            [only] => self.assume(tr!("Line {only} is not part of the maze.", only)),
            [first @ .., last] => {
                let last = if numbers.len() == 7 { "others" } else { last };
                let first = first.join(", ");
                self.assume(tr!(
                    "Lines {first} and {last} are not part of the maze.",
                    first,
                    last
                ));
            }
        }
    }
}
