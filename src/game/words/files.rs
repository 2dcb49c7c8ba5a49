//! The catalogue's words for opening, exporting and printing.

use super::abridged;
use crate::formats::{Format, Paper};

pub const OPEN: &str = "Open file";
pub const EXPORT: &str = "Export";
pub const PRINT: &str = "Print";
pub const SAVE: &str = "Save";
pub const FORMAT: &str = "Format";
pub const SOLUTION: &str = "Solution";
pub const CELL_SIZE: &str = "Cell size";
pub const WALLS: &str = "Wall width";
pub const PAPER: &str = "Paper";
pub const MAZES: &str = "Mazes";
pub const PER_PAGE: &str = "To a page";
pub const HARDER: &str = "Growing harder";
pub const TITLE: &str = "Title";
pub const TITLE_HELP: &str = "It heads every page, and may be empty.";
pub const SPACE: &str = "_";
pub const MAZE_FILE: &str = "maze";
pub const WORKSHEET_FILE: &str = "worksheet";
pub const TOO_LARGE: &str = "It is larger than 512 MiB.";

/// None is a worksheet.
pub fn format(format: Option<Format>) -> &'static str {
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

pub fn paper(paper: Paper) -> &'static str {
    match paper {
        Paper::A4 => "A4",
        Paper::Letter => "Letter",
    }
}

pub fn pixels(pixels: Option<u32>) -> String {
    pixels.map_or("Automatic".into(), |pixels| format!("{pixels} px"))
}

fn short(name: &str) -> String {
    abridged(&name.replace(char::is_control, "?"), 60)
}

pub fn opened(name: &str, assumptions: &[String]) -> String {
    abridged(
        format!("Opened {}. {}", short(name), assumptions.join(" ")).trim_end(),
        280,
    )
}

pub fn cannot_open(name: &str, cause: &str) -> String {
    format!("Can't open {}. {cause}", short(name))
}

pub fn saved(place: &str) -> String {
    format!("Saved {place}")
}

#[cfg(not(target_family = "wasm"))]
pub const NO_DIALOG: &str =
    "This desktop has no file dialog. Drop a file on the window, or run: clew play FILE";

#[cfg(not(target_family = "wasm"))]
pub fn cannot_save(place: &str, cause: &str) -> String {
    format!("Can't save {place}: {cause}.")
}

#[cfg(not(target_family = "wasm"))]
pub fn to_print(place: &str, is_shown: bool) -> String {
    if is_shown {
        "Print it from the viewer that opens.".into()
    } else {
        format!("No PDF viewer would open. The sheet is saved as {place}")
    }
}
