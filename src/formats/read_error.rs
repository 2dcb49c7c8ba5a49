//! Why some bytes are not a maze.

use std::fmt;

use crate::rules::{SearchError, grouped};

/// Why some bytes are not a maze, in one sentence. Lines and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{sentence}")]
pub struct ReadError {
    sentence: String,
    pub(crate) remedy: Option<Remedy>,
}

/// Which option would settle the matter, for a front end that offers one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Remedy {
    Start,
    Goal,
    BothEnds,
    Legend,
    Scenario,
}

impl ReadError {
    pub(super) fn new(sentence: impl Into<String>) -> Self {
        Self {
            sentence: sentence.into(),
            remedy: None,
        }
    }

    /// "Line 3, column 7" and then the rest of the sentence.
    pub(super) fn at(place: Place, rest: impl fmt::Display) -> Self {
        let Place { line, column } = place;
        Self::new(format!("Line {line}, column {column} {rest}."))
    }

    pub(super) fn no_maze() -> Self {
        Self::new("No maze was found: nothing in it is a grid of walls and floor.")
    }

    pub(super) fn too_large(max_side: u32) -> Self {
        let limit = grouped(max_side.into());
        Self::new(format!(
            "The maze is too large: it may have {limit} cells a side at most."
        ))
    }

    pub(super) fn with(self, remedy: Remedy) -> Self {
        let remedy = Some(remedy);
        Self { remedy, ..self }
    }
}

impl From<SearchError> for ReadError {
    fn from(error: SearchError) -> Self {
        Self::new(error.to_string())
    }
}

/// Where something stands in a text. In a table, a column is an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Place {
    pub(super) line: usize,
    pub(super) column: usize,
}

impl Place {
    /// The place of the character or entry at `index`, which counts from 0.
    pub(super) const fn new(line: usize, index: usize) -> Self {
        let column = index + 1;
        Self { line, column }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

/// A short piece of a file in quotes, without anything that could control a terminal.
pub(super) fn quoted(text: &str) -> String {
    let shown: String = text.chars().take(24).flat_map(char::escape_debug).collect();
    format!("'{shown}'")
}
