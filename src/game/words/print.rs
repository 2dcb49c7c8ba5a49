//! The words of the Print page.

use crate::formats::{BookParts, Format, Length, Paper, PrintStyle, Selection};
use crate::language::tr;
use crate::rules::journey::Grade;

labels! {
    print_mazes = "Print mazes";
    more_like_this = "Print more like this";
    page_label = "Preview";
    difficulty = "Difficulty";
    harder = "Growing harder";
    kinds = "Kinds";
    mazes = "Mazes" as count;
    per_page = "To a page";
    style_label = "Style";
    answers = "Answers";
    answers_per_page = "Answers a page";
    paper_label = "Paper";
    other_paper = "Other paper";
    paper_help = "Its width and height, such as 7x10in or 170x240mm.";
    type_a_size = "Type a size";
    margin_label = "Margin";
    gutter_label = "Gutter";
    title_label = "Title";
    title_help = "It heads every page, and may be empty.";
    typeface = "Typeface";
    title_page = "Title page";
    name_line = "Name and date";
    page_numbers = "Page numbers";
    qr_codes = "QR codes";
    site = "Site";
    site_help = "The address of the game on the web, which each QR code opens.";
    drawing = "Drawing…";
    same_kind = "Same kind";
}

pub(crate) const OWN_TYPEFACE: &str = "Noto Sans";
pub(crate) const FILE: &str = "mazes";
pub(crate) const ANSWERS_FILE: &str = "answers";

pub(crate) fn page(number: usize, pages: usize) -> String {
    tr!("Page {number} of {pages}", number = number + 1, pages)
}

pub(crate) fn selection(selection: Selection) -> &'static str {
    match selection {
        Selection::NextSeeds => tr!("Next seeds"),
        Selection::Measured => tr!("Same size"),
        Selection::Graded(Grade::Easy) => tr!("Easy, 4 to 6"),
        Selection::Graded(Grade::Medium) => tr!("Medium, 7 to 9"),
        Selection::Graded(Grade::Hard) => tr!("Hard, 10 up"),
        Selection::Graded(Grade::Expert) => tr!("Expert"),
    }
}

/// The words of a mix that the page offers, each with its name.
pub(crate) fn mixes() -> [(&'static str, &'static str); 8] {
    [
        ("square", tr!("Squares")),
        ("hex", tr!("Hexagons")),
        ("triangle", tr!("Triangles")),
        ("round", tr!("Round")),
        ("shapes", tr!("All shapes")),
        ("outlines", tr!("Outlines")),
        ("puzzles", tr!("Puzzles")),
        ("all", tr!("Everything")),
    ]
}

pub(crate) fn style(style: PrintStyle) -> &'static str {
    match style {
        PrintStyle::Plain => tr!("Plain"),
        PrintStyle::Black => tr!("Black only"),
        PrintStyle::Friendly => tr!("Lamb"),
    }
}

pub(crate) fn parts(parts: BookParts) -> &'static str {
    match parts {
        BookParts::MazesAndKeys => tr!("At the back"),
        BookParts::Mazes => tr!("None"),
        BookParts::Keys => tr!("Answers alone"),
    }
}

pub(crate) fn batch_format(format: Format) -> &'static str {
    match format {
        Format::Svg => tr!("SVG files"),
        Format::Png => tr!("PNG files"),
        _ => "PDF",
    }
}

pub(crate) fn paper(paper: Paper) -> String {
    match paper {
        Paper::A4 => "A4".into(),
        Paper::Letter => tr!("Letter").into(),
        Paper::Custom(_) => paper.to_string(),
    }
}

pub(crate) fn margin(length: Option<Length>) -> String {
    length.map_or(tr!("Automatic").into(), |length| length.to_string())
}

pub(crate) fn gutter(length: Option<Length>) -> String {
    length.map_or(tr!("None").into(), |length| length.to_string())
}
