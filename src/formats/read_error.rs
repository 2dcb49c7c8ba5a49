//! Why some bytes are not a maze.

use std::fmt;

use crate::language::tr;
use crate::rules::SearchError;

/// Why some bytes are not a maze, in one sentence. Lines and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{sentence}")]
pub struct ReadError {
    sentence: String,
    pub(crate) suggestion: Option<Suggestion>,
}

/// Returns a [`ReadError`] with a sentence as [`tr!`] takes it.
macro_rules! bail {
    ($($sentence:tt)*) => {
        return Err($crate::formats::ReadError::new($crate::language::tr!($($sentence)*)))
    };
}
pub(super) use bail;

/// Which option would resolve the error, for a front end that offers one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Suggestion {
    Start,
    Goal,
    BothEnds,
    Legend,
    Scenario,
    Costs,
}

impl ReadError {
    pub(super) fn new(sentence: impl Into<String>) -> Self {
        Self {
            sentence: sentence.into(),
            suggestion: None,
        }
    }

    pub(super) fn no_maze() -> Self {
        Self::new(tr!(
            "No maze was found: nothing in it is a grid of walls and floor."
        ))
    }

    /// For an error in the rows of a JSON field, whose lines are not the file's.
    pub(super) fn within(self, field: &str) -> Self {
        let sentence = tr!(
            "In the JSON's rows {field}: {cause}",
            field = quoted(field),
            cause = self.sentence
        );
        Self { sentence, ..self }
    }

    pub(super) fn with(self, suggestion: Suggestion) -> Self {
        let suggestion = Some(suggestion);
        Self { suggestion, ..self }
    }
}

impl From<SearchError> for ReadError {
    fn from(error: SearchError) -> Self {
        Self::new(error.to_string())
    }
}

/// A position in a text. In a table, a column is an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct TextPosition {
    pub(super) line: usize,
    pub(super) column: usize,
}

impl TextPosition {
    /// The place of the character or entry at `index`, which counts from 0.
    pub(super) const fn new(line: usize, index: usize) -> Self {
        let column = index + 1;
        Self { line, column }
    }
}

impl fmt::Display for TextPosition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&tr!(
            "line {line}, column {column}",
            line = self.line,
            column = self.column
        ))
    }
}

/// A short piece of a file in quotes, without anything that could control a terminal.
pub(super) fn quoted(text: &str) -> String {
    let shown: String = text.chars().take(24).flat_map(char::escape_debug).collect();
    format!("'{shown}'")
}
