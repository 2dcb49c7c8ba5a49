//! What can be wrong with a maze code, in words for the person who typed it.

use std::fmt;

use super::{Algorithm, Ideas};
use crate::rules::grouped;

/// The most characters of the bad input that a message repeats.
const EXCERPT_LENGTH: usize = 24;

/// A maze code, or a part of one, that names no maze.
///
/// It prints as one sentence that says what is allowed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct CodeError {
    fault: Fault,
    excerpt: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    Shape,
    Algorithm,
    Size {
        max_side: u32,
    },
    Seed,
    Loops,
    Biscuits,
    Gates,
    Mud,
    SizeWith {
        with: &'static str,
        max_side: u32,
    },
    Room {
        item: &'static str,
        cells_each: usize,
        cells: usize,
    },
    UnknownOption,
    RepeatedOption,
}

impl CodeError {
    pub(super) fn new(fault: Fault, input: &str) -> Self {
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
}

impl fmt::Display for CodeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let found = &self.excerpt;
        match self.fault {
            Fault::Shape if found.is_empty() => {
                f.write_str("A maze code is ALGORITHM-WIDTHxHEIGHT-SEED, such as prim-20x15-7.")
            }
            Fault::Shape => write!(
                f,
                "A maze code is ALGORITHM-WIDTHxHEIGHT-SEED, such as prim-20x15-7, not \"{found}\"."
            ),
            Fault::Algorithm => write!(
                f,
                "The algorithm must be one of {}, not \"{found}\".",
                Algorithm::names()
            ),
            Fault::Size { max_side } => write!(
                f,
                "The size must be WIDTHxHEIGHT with 2 to {} cells a side, not \"{found}\".",
                grouped(max_side.into())
            ),
            Fault::Seed => write!(
                f,
                "The seed must be a whole number from 0 to {}, not \"{found}\".",
                u64::MAX
            ),
            Fault::Loops => write!(
                f,
                "Loops must be a whole percentage from 0 to 100, not \"{found}\"."
            ),
            Fault::Biscuits => write!(
                f,
                "Biscuits must be a whole number from 0 to {}, not \"{found}\".",
                Ideas::MAX.biscuits
            ),
            Fault::Gates => write!(
                f,
                "Gates must be a whole number from 0 to {}, not \"{found}\".",
                Ideas::MAX.gates
            ),
            Fault::Mud => write!(
                f,
                "Mud must be a whole percentage from 0 to {}, not \"{found}\".",
                Ideas::MAX.mud
            ),
            Fault::SizeWith { with, max_side } => write!(
                f,
                "A maze with {with} must have {} to {max_side} cells a side, not \"{found}\".",
                Ideas::MIN_SIDE
            ),
            Fault::Room {
                item,
                cells_each,
                cells,
            } => write!(
                f,
                "Each {item} needs {cells_each} cells, so this maze must have at least {cells}, not \"{found}\"."
            ),
            Fault::UnknownOption => write!(
                f,
                "The options after the seed are loopsPERCENT, far, biscuitsN, gatesN, mudPERCENT and dark, not \"{found}\"."
            ),
            Fault::RepeatedOption => write!(
                f,
                "Each option may be given once, and \"{found}\" repeats one."
            ),
        }
    }
}
