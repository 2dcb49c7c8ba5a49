//! What can be wrong with a maze code, in words for the person who typed it.

use std::fmt;

use super::ideas::{CELLS_A_BISCUIT, DARK_OPTION, ItemRoom};
use super::{Algorithm, Ideas, PuzzleIdeas};
use crate::language::tr;
use crate::rules::{Outline, Size, grouped};

/// The most characters of the bad input that a message repeats.
const EXCERPT_LENGTH: usize = 24;
const OPTIONS: &str = "loopsN, far, biscuitsN, gatesN, mudN, dark, ice, wolf, portalsN, oneway, centre, hex, triangle, round";

/// A maze code, or a part of one, that names no maze.
///
/// It prints as one sentence that says what is allowed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct CodeError {
    fault: CodeFault,
    excerpt: String,
}

/// The rule that was broken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum CodeFault {
    Form,
    Algorithm,
    Size {
        max_side: u32,
    },
    Seed,
    Loops,
    Biscuits,
    Gates,
    Mud,
    Portals,
    SizeWith {
        with: SizeLimiter,
        min_side: u32,
        max_side: u32,
    },
    PuzzleRoom(usize),
    TooMuchInPuzzle(Ideas),
    DarkPuzzle,
    Room {
        is_gate: bool,
        cells_each: usize,
        cells: usize,
    },
    UnknownOption,
    SecondShape,
    RoundOutline,
    NeedsRows,
    ShapedPuzzle,
    Mask,
    TooThin,
    RepeatedOption,
}

/// What a maze has that limits its size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SizeLimiter {
    Items,
    Mud,
    Wolf,
    OtherPuzzle,
    Outline,
    Hexagons,
    Triangles,
    Rings,
}

impl CodeError {
    pub(super) fn new(fault: CodeFault, input: &str) -> Self {
        // Codes are ASCII. Anything else could move a terminal's cursor, or be missing from a font.
        let mut shown = input.chars().map(|each| match each {
            ' '..='~' => each,
            _ => '?',
        });
        let mut excerpt: String = shown.by_ref().take(EXCERPT_LENGTH).collect();
        if shown.next().is_some() {
            excerpt.push_str("...");
        }
        Self { fault, excerpt }
    }

    /// Names the first limit that the ideas break at this size.
    pub(super) fn check_ideas(ideas: Ideas, room: ItemRoom) -> Result<(), Self> {
        let size = room.size;
        let counts = [
            (ideas.biscuits, Ideas::MAX.biscuits, CodeFault::Biscuits),
            (ideas.gates, Ideas::MAX.gates, CodeFault::Gates),
            (ideas.mud, Ideas::MAX.mud, CodeFault::Mud),
            (
                ideas.puzzle.portals,
                PuzzleIdeas::MAX_PORTALS,
                CodeFault::Portals,
            ),
        ];
        if let Some((count, _, fault)) = counts.into_iter().find(|(count, most, _)| count > most) {
            return Err(Self::new(fault, &count.to_string()));
        }
        if ideas.puzzle.is_any() {
            Self::check_puzzle(ideas, size)?;
        }
        let (allowed, max_side) = (ideas.clamped_to(room), ideas.max_side());
        let needs = |count: u8, is_gate, cells_each| CodeFault::Room {
            is_gate,
            cells_each,
            cells: cells_each * usize::from(count),
        };
        let fault = if allowed == ideas {
            return Ok(());
        } else if !size.has_sides_in(Ideas::MIN_SIDE..=max_side) {
            let with = if ideas.has_items() {
                SizeLimiter::Items
            } else {
                SizeLimiter::Mud
            };
            let min_side = Ideas::MIN_SIDE;
            CodeFault::SizeWith {
                with,
                min_side,
                max_side,
            }
        } else if allowed.gates < ideas.gates {
            needs(ideas.gates, true, room.cells_a_gate())
        } else {
            needs(ideas.biscuits, false, CELLS_A_BISCUIT)
        };
        let found = match fault {
            CodeFault::Room { .. } if room.cells != size.area() => room.cells.to_string(),
            _ => size.to_string(),
        };
        Err(Self::new(fault, &found))
    }

    fn check_puzzle(ideas: Ideas, size: Size) -> Result<(), Self> {
        let (puzzle, most) = (ideas.puzzle, ideas.puzzle.most_besides(size));
        let (min_side, max_side) = (PuzzleIdeas::MIN_SIDE, puzzle.max_side());
        let (fault, found) = if ideas.dark {
            (CodeFault::DarkPuzzle, DARK_OPTION.into())
        } else if !size.has_sides_in(min_side..=max_side) {
            let with = if puzzle.wolf {
                SizeLimiter::Wolf
            } else {
                SizeLimiter::OtherPuzzle
            };
            (
                CodeFault::SizeWith {
                    with,
                    min_side,
                    max_side,
                },
                size.to_string(),
            )
        } else if !puzzle.fits(size) {
            (
                CodeFault::PuzzleRoom(puzzle.least_cells()),
                size.to_string(),
            )
        } else if ideas.biscuits > most.biscuits || ideas.gates > most.gates || ideas.mud > most.mud
        {
            let rest = Ideas {
                puzzle: PuzzleIdeas::NONE,
                ..ideas
            };
            (
                CodeFault::TooMuchInPuzzle(most),
                rest.to_string()[1..].into(),
            )
        } else {
            return Ok(());
        };
        Err(Self::new(fault, &found))
    }
}

impl fmt::Display for CodeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let found = &self.excerpt;
        f.write_str(&match self.fault {
CodeFault::Form if found.is_empty() => tr!("A maze code is ALGORITHM-WIDTHxHEIGHT-SEED, such as prim-20x15-7.").into(),
CodeFault::Form => tr!("A maze code is ALGORITHM-WIDTHxHEIGHT-SEED, such as prim-20x15-7, not \"{found}\".", found),
CodeFault::Algorithm => tr!("The algorithm must be one of {names}, not \"{found}\".", names = Algorithm::names(), found),
CodeFault::Size { max_side } => tr!("The size must be WIDTHxHEIGHT with 2 to {most} cells a side, not \"{found}\".", most = grouped(max_side.into()), found),
CodeFault::Seed => tr!("The seed must be a whole number from 0 to {most}, not \"{found}\".", most = u64::MAX, found),
CodeFault::Loops => tr!("Loops must be a whole percentage from 0 to 100, not \"{found}\".", found),
CodeFault::Biscuits => tr!("Biscuits must be a whole number from 0 to {most}, not \"{found}\".", most = Ideas::MAX.biscuits, found),
CodeFault::Gates => tr!("Gates must be a whole number from 0 to {most}, not \"{found}\".", most = Ideas::MAX.gates, found),
CodeFault::Mud => tr!("Mud must be a whole percentage from 0 to {most}, not \"{found}\".", most = Ideas::MAX.mud, found),
CodeFault::Portals => tr!("Portals must be a number of pairs from 0 to {most}, not \"{found}\".", most = PuzzleIdeas::MAX_PORTALS, found),
CodeFault::SizeWith { with, min_side, max_side } => with.sentence(min_side, &grouped(max_side.into()), found),
CodeFault::PuzzleRoom(cells) => tr!("A puzzle with these ideas must have at least {cells} cells, not \"{found}\".", cells, found),
CodeFault::TooMuchInPuzzle(most) => tr!("This puzzle may have up to {most}, not \"{found}\".", most = most.to_string()[1..].replace('-', ", "), found),
CodeFault::DarkPuzzle => tr!("A puzzle is solved by looking at all of it, so it must be lit, not \"{found}\".", found),
CodeFault::Room { is_gate: true, cells_each, cells } => tr!("Each gate needs {cells_each} cells, so this maze must have at least {cells}, not \"{found}\".", cells_each, cells, found),
CodeFault::Room { cells_each, cells, .. } => tr!("Each biscuit needs {cells_each} cells, so this maze must have at least {cells}, not \"{found}\".", cells_each, cells, found),
CodeFault::UnknownOption => tr!("The options are {options}, not \"{found}\".", options = format!("{OPTIONS}, {}", Outline::ALL.map(Outline::name).join(", ")), found),
CodeFault::RoundOutline => tr!("A round maze is its own outline, so any other needs squares, hexagons or triangles, not \"{found}\".", found),
CodeFault::NeedsRows => tr!("Eller and division work by rows and columns, so this shape needs prim, backtracker, kruskal, wilson or hunt, not \"{found}\".", found),
CodeFault::ShapedPuzzle => tr!("A puzzle goes by rows and columns and places its own ends, so it must be a rectangle of squares, not \"{found}\".", found),
CodeFault::SecondShape => tr!("A maze has one kind of cell and one outline, and \"{found}\" is a second.", found),
CodeFault::Mask => tr!("The cells of a word or a picture are damaged or cut short.").into(),
CodeFault::TooThin => tr!("That shape is too thin to hold a maze within {found} cells. Make it bolder, or the maze larger.", found),
CodeFault::RepeatedOption => tr!("Each option may be given once, and \"{found}\" repeats one.", found),
        })
    }
}

impl SizeLimiter {
    fn sentence(self, least: u32, most: &str, found: &str) -> String {
        match self {
            Self::Items => tr!(
                "A maze with biscuits or gates must have {least} to {most} cells a side, not \"{found}\".",
                least,
                most,
                found
            ),
            Self::Mud => tr!(
                "A maze with mud must have {least} to {most} cells a side, not \"{found}\".",
                least,
                most,
                found
            ),
            Self::Wolf => tr!(
                "A maze with a wolf must have {least} to {most} cells a side, not \"{found}\".",
                least,
                most,
                found
            ),
            Self::OtherPuzzle => tr!(
                "A maze with ice, portals or one-way passages must have {least} to {most} cells a side, not \"{found}\".",
                least,
                most,
                found
            ),
            Self::Outline => tr!(
                "A maze with an outline must have {least} to {most} cells a side, not \"{found}\".",
                least,
                most,
                found
            ),
            Self::Hexagons => tr!(
                "A maze with hexagons must have {least} to {most} cells a side, not \"{found}\".",
                least,
                most,
                found
            ),
            Self::Triangles => tr!(
                "A maze with triangles must have {least} to {most} cells a side, not \"{found}\".",
                least,
                most,
                found
            ),
            Self::Rings => tr!(
                "A maze with rings must have {least} to {most} cells a side, not \"{found}\".",
                least,
                most,
                found
            ),
        }
    }
}
