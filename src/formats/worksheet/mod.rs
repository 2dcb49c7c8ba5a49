//! Worksheets and books of mazes with their answer keys, and the same mazes as pictures.

mod batch;
mod book;
mod layout;
mod options;
mod pages;
mod plan;
#[cfg(any(feature = "game", feature = "worker"))]
mod preview;
mod qr;

use std::io::Write;

pub(crate) use book::Book;
pub use options::Worksheet;
pub(crate) use options::{BookOptions, BookParts, Selection};
#[cfg(feature = "game")]
pub(crate) use qr::page_address;

use super::write_error::WriteError;
use crate::rules::MazeCode;

impl Worksheet {
    /// The code of each maze, in order.
    ///
    /// # Errors
    ///
    /// If a number is out of range, or the mazes would be too fine for a pencil.
    pub fn codes(&self) -> Result<Vec<MazeCode>, WriteError> {
        let book = Book::new(self)?;
        Ok((0..book.len())
            .map(|index| book.code(index).clone())
            .collect())
    }
}

/// Writes a PDF of numbered mazes, each over its code, and then the same pages with the routes.
///
/// # Errors
///
/// As for [`Worksheet::codes`], if the title cannot be printed, or if `out` fails.
pub fn worksheet(sheet: &Worksheet, out: &mut impl Write) -> Result<(), WriteError> {
    Book::new(sheet)?.write_pdf(sheet.book.parts, out, &|_| ())
}
