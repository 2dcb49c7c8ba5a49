//! Writes PDF, with its typefaces embedded and no date in it.

mod document;
mod fonts;
mod single;

pub(super) use document::PdfDocument;
pub(super) use single::{SMALLEST_CELL, check, write};
