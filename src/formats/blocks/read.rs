//! Reads `blocks`. Whatever it cannot be sure of, it refuses.

use super::{FLOOR, GOAL, ROUTE, START, WALL};
use crate::rules::{Cell, Grid, Maze, SearchError, Size};

const BYTE_ORDER_MARK: &[u8] = "\u{FEFF}".as_bytes();

/// What the caller knows better than the file.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The start, in place of the file's `S`.
    pub start: Option<Cell>,
    /// The goal, in place of the file's `E`s.
    pub goal: Option<Cell>,
}

/// Why some bytes are not a maze. Lines and columns count from 1, as in an editor.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// There is nothing but line ends.
    #[error("It is empty, so it holds no maze.")]
    Empty,
    /// There are more lines, or longer ones, than a grid has room for.
    #[error("The maze is too large: it may have 16,384 lines of 16,384 characters at most.")]
    TooLarge,
    /// A character means nothing in this format.
    #[error(
        "Line {}, column {} has {:?}, but a maze may hold only '#', space, '.', 'S' and 'E'.",
        .0.y + 1, .0.x + 1, .1
    )]
    UnknownCharacter(Cell, char),
    /// A line is longer or shorter than the first.
    #[error(
        "Line {line} has {length} characters, but every line must have {width}, as the first does."
    )]
    #[non_exhaustive]
    UnevenLine {
        /// Its number.
        line: usize,
        /// Its length.
        length: usize,
        /// The first line's length.
        width: usize,
    },
    /// There is no `S`, and no start was given.
    #[error("The maze has no start: mark one cell with 'S'.")]
    NoStart,
    /// There is no `E`, and no goal was given.
    #[error("The maze has no goal: mark a cell with 'E'.")]
    NoGoal,
    /// There is a second `S`, and no start was given.
    #[error(
        "The maze may have one start, but has an 'S' at line {}, column {} and at line {}, column {}.",
        .0.y + 1, .0.x + 1, .1.y + 1, .1.x + 1
    )]
    TwoStarts(Cell, Cell),
    /// A start or goal that was given is not on the floor.
    #[error(transparent)]
    Ends(#[from] SearchError),
}

/// Reads a maze in which every character is a cell, solid for `#` and floor for the others.
///
/// Lines may end in CRLF, and a byte order mark and empty lines at the end are ignored.
///
/// # Errors
///
/// See [`ReadError`].
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Maze, ReadError> {
    let lines = split_lines(bytes)?;
    let width = lines[0].len();
    let mut marks = Marks::default();
    for (y, line) in lines.iter().enumerate() {
        marks.scan(line, y as u32)?;
        if line.len() != width {
            let (line, length) = (y + 1, line.len());
            return Err(ReadError::UnevenLine {
                line,
                length,
                width,
            });
        }
    }
    let start = match (options.start, &marks.starts[..]) {
        (Some(start), _) | (None, &[start]) => start,
        (None, &[]) => return Err(ReadError::NoStart),
        (None, &[first, second, ..]) => return Err(ReadError::TwoStarts(first, second)),
    };
    let goals = options.goal.map_or(marks.goals, |goal| vec![goal]);
    if goals.is_empty() {
        return Err(ReadError::NoGoal);
    }
    let size = Size::new(width as u32, lines.len() as u32);
    let grid = Grid::from_blocks(size, |cell| lines[cell.y as usize][cell.x as usize] == WALL);
    Ok(Maze::new(grid.ok_or(ReadError::TooLarge)?, start, goals)?)
}

/// At least one line, and no more or longer ones than a grid can hold.
fn split_lines(bytes: &[u8]) -> Result<Vec<&[u8]>, ReadError> {
    let limit = Grid::MAX_SIDE as usize;
    let bytes = bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(bytes);
    let last = bytes.iter().rposition(|byte| !b"\r\n".contains(byte));
    let lines: Vec<_> = bytes[..=last.ok_or(ReadError::Empty)?]
        .split(|&byte| byte == b'\n')
        .map(|line| line.strip_suffix(b"\r").unwrap_or(line))
        .take(limit + 1)
        .collect();
    if lines.len() > limit || lines.iter().any(|line| line.len() > limit) {
        return Err(ReadError::TooLarge);
    }
    Ok(lines)
}

#[derive(Default)]
struct Marks {
    /// The first two.
    starts: Vec<Cell>,
    goals: Vec<Cell>,
}

impl Marks {
    fn scan(&mut self, line: &[u8], y: u32) -> Result<(), ReadError> {
        // Most lines have no mark, and this test of a whole line needs no branches.
        let is_plain = |byte| matches!(byte, WALL | FLOOR | ROUTE);
        if line.iter().fold(true, |all, &byte| all & is_plain(byte)) {
            return Ok(());
        }
        for (x, &byte) in line.iter().enumerate() {
            let cell = Cell::new(x as u32, y);
            match byte {
                START if self.starts.len() < 2 => self.starts.push(cell),
                GOAL => self.goals.push(cell),
                WALL | FLOOR | ROUTE | START => {}
                _ => {
                    let character = String::from_utf8_lossy(&line[x..]).chars().next();
                    let character = character.unwrap_or(char::REPLACEMENT_CHARACTER);
                    return Err(ReadError::UnknownCharacter(cell, character));
                }
            }
        }
        Ok(())
    }
}
