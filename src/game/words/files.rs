//! The catalogue's words for opening, exporting and printing.

use super::abridged;
use crate::formats::{Format, Paper};

pub(crate) const OPEN: &str = "Open file";
pub(crate) const EXPORT: &str = "Export";
pub(crate) const PRINT: &str = "Print";
pub(crate) const SAVE: &str = "Save";
pub(crate) const FORMAT: &str = "Format";
pub(crate) const SOLUTION: &str = "Solution";
pub(crate) const CELL_SIZE: &str = "Cell size";
pub(crate) const WALLS: &str = "Wall width";
pub(crate) const PAPER: &str = "Paper";
pub(crate) const MAZES: &str = "Mazes";
pub(crate) const PER_PAGE: &str = "To a page";
pub(crate) const HARDER: &str = "Growing harder";
pub(crate) const TITLE: &str = "Title";
pub(crate) const TITLE_HELP: &str = "It heads every page, and may be empty.";
pub(crate) const SPACE: &str = "_";
pub(crate) const MAZE_FILE: &str = "maze";
pub(crate) const WORKSHEET_FILE: &str = "worksheet";
pub(crate) const TOO_LARGE: &str = "It is larger than 512 MiB.";

/// None is a worksheet.
pub(crate) fn format(format: Option<Format>) -> &'static str {
    match format {
        Some(Format::Blocks) => "Block text",
        Some(Format::Lines) => "Line text",
        Some(Format::Json) => "JSON",
        Some(Format::Svg) => "SVG",
        Some(Format::Png) => "PNG",
        Some(Format::Pdf) => "PDF",
        None => "Worksheet",
    }
}

pub(crate) fn paper(paper: Paper) -> &'static str {
    match paper {
        Paper::A4 => "A4",
        Paper::Letter => "Letter",
    }
}

pub(crate) fn pixels(pixels: Option<u32>) -> String {
    pixels.map_or("Automatic".into(), |pixels| format!("{pixels} px"))
}

fn short(name: &str) -> String {
    abridged(&name.replace(char::is_control, "?"), 60)
}

pub(crate) fn opened(name: &str, assumptions: &[String]) -> String {
    abridged(
        format!("Opened {}. {}", short(name), assumptions.join(" ")).trim_end(),
        280,
    )
}

pub(crate) fn cannot_open(name: &str, cause: &str) -> String {
    format!("Can't open {}. {cause}", short(name))
}

pub(crate) fn saved(place: &str) -> String {
    format!("Saved {place}")
}

#[cfg(not(target_family = "wasm"))]
pub(crate) const NO_DIALOG: &str =
    "This desktop has no file dialog. Drop a file on the window, or run: clew play FILE";

#[cfg(not(target_family = "wasm"))]
pub(crate) fn cannot_save(place: &str, cause: &str) -> String {
    format!("Can't save {place}: {cause}.")
}

#[cfg(not(target_family = "wasm"))]
pub(crate) fn to_print(place: &str, is_shown: bool) -> String {
    if is_shown {
        "Print it from the viewer that opens.".into()
    } else {
        format!("No PDF viewer would open. The sheet is saved as {place}")
    }
}
