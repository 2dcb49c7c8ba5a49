//! Why a maze was not written.

use std::io;

use crate::language::tr;
use crate::rules::CodeError;

/// Why nothing, or not all, was written. It prints as one sentence.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The format cannot hold what was asked for. Nothing was written.
    #[error("{0}")]
    Refused(String),
    /// The output failed.
    #[error("{}", tr!("The file could not be written: {cause}.", cause = .0))]
    Io(#[from] io::Error),
}

impl From<CodeError> for WriteError {
    fn from(error: CodeError) -> Self {
        Self::Refused(error.to_string())
    }
}

/// Returns a [`WriteError::Refused`] with a sentence as [`tr!`] takes it.
macro_rules! refuse {
    ($($sentence:tt)*) => {
        return Err($crate::formats::WriteError::Refused($crate::language::tr!($($sentence)*).into()))
    };
}
pub(super) use refuse;
