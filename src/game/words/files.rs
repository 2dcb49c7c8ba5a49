//! The words of opening, exporting and printing.

use super::{abridged, in_turn, percent};
use crate::formats::Format;
use crate::language::tr;

labels! {
    open = "Open file";
    export = "Export";
    print_label = "Print";
    save = "Save";
    format_label = "Format";
    solution = "Solution";
    cell_size = "Cell size";
    walls = "Wall width";
    too_large = "It is larger than 512 MiB.";
    #[cfg(not(target_family = "wasm"))]
    no_dialog = "This desktop has no file dialog. Drop a file on the window, or run: clew play FILE";
    #[cfg(not(target_family = "wasm"))]
    print_from_viewer = "Print it from the viewer that opens.";
    garbled = "The work in the background gave no usable answer.";
}

pub(crate) const SPACE: &str = "_";
pub(crate) const MAZE_FILE: &str = "maze";

pub(crate) fn format(format: Format) -> &'static str {
    match format {
        Format::Blocks => tr!("Block text"),
        Format::Lines => tr!("Line text"),
        Format::Json => "JSON",
        Format::Svg => "SVG",
        Format::Png => "PNG",
        Format::Pdf => "PDF",
        Format::Graph => tr!("Graph"),
    }
}

pub(crate) fn pixels(pixels: Option<u32>) -> String {
    pixels.map_or(tr!("Automatic").into(), |pixels| tr!("{pixels} px", pixels))
}

pub(crate) fn short(name: &str, most: usize) -> String {
    abridged(&name.replace(char::is_control, "?"), most)
}

pub(crate) fn opening(name: &str) -> String {
    tr!("Opening {name}…", name = short(name, 60))
}

pub(crate) fn exporting(name: &str) -> String {
    tr!("Exporting {name}…", name = short(name, 60))
}

pub(crate) fn with_progress(doing: &str, share: Option<f32>) -> String {
    share.map_or(doing.into(), |share| format!("{doing} {}", percent(share)))
}

pub(crate) fn opened(name: &str, assumptions: &[String]) -> String {
    let opened = tr!("Opened {name}.", name = short(name, 60));
    abridged(&in_turn([&opened].into_iter().chain(assumptions)), 280)
}

pub(crate) fn cannot_open(name: &str, cause: &str) -> String {
    tr!("Can't open {name}. {cause}", name = short(name, 60), cause)
}

pub(crate) fn saved(place: &str) -> String {
    tr!("Saved {place}", place)
}

#[cfg(not(target_family = "wasm"))]
pub(crate) fn cannot_save(place: &str, cause: &str) -> String {
    tr!("Can't save {place}: {cause}.", place, cause)
}

#[cfg(not(target_family = "wasm"))]
pub(crate) fn no_viewer(place: &str) -> String {
    tr!(
        "No PDF viewer would open. The sheet is saved as {place}",
        place
    )
}
