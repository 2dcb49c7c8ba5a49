//! The QR code that opens a printed maze in the game.

use qrcode::{Color, EcLevel, QrCode};

use super::options::Worksheet;
use crate::formats::icon::rectangle;
use crate::formats::link::{Link, LinkedMaze};
use crate::formats::paper::MILLIMETRE;
use crate::formats::path::{PathCommand, VectorPath};
use crate::formats::read_error::quoted;
use crate::formats::style::PrintColour;
use crate::formats::vector::runs;
use crate::formats::write_error::{WriteError, refuse};
use crate::rules::{MazeCode, Point, Size};

/// A phone reads no finer squares from an office printer.
const SMALLEST_MODULE: f32 = 0.3 * MILLIMETRE;
/// The white border that a reader needs, in modules.
const QUIET_ZONE: usize = 4;

/// With the border, or 0 if the sheet has no codes. The link to a word or a picture is long.
pub(super) fn side(sheet: &Worksheet) -> f32 {
    let millimetres = match (&sheet.book.site, sheet.first.label()) {
        (None, _) => 0.0,
        (_, Some(_)) => 20.0,
        (_, None) => 34.0,
    };
    millimetres * MILLIMETRE
}

/// The address without any query or fragment, which a link that was copied from the game has.
pub(crate) fn page_address(site: &str) -> Result<&str, WriteError> {
    let address = site.trim().split(['?', '#']).next().unwrap_or_default();
    let is_web = |(scheme, rest): (&str, &str)| {
        ["http", "https"]
            .iter()
            .any(|it| scheme.eq_ignore_ascii_case(it))
            && !rest.is_empty()
    };
    if !address.split_once("://").is_some_and(is_web)
        || address.contains(|c: char| c.is_whitespace() || c.is_control())
    {
        refuse!(
            "A site's address begins with https:// or http:// and has no spaces, unlike {site}.",
            site = quoted(site)
        );
    }
    Ok(address)
}

pub(super) fn link(address: &str, code: &MazeCode) -> String {
    let (maze, ghost) = (LinkedMaze::Code(code.clone()), None);
    format!("{address}?{}", Link { maze, ghost }.query())
}

/// Draws it in a square, against the right side.
pub(super) fn path(link: &str, [left, top]: Point, side: f32) -> Result<VectorPath, WriteError> {
    let module = |code: &QrCode| side / (code.width() + 2 * QUIET_ZONE) as f32;
    let mut codes = [EcLevel::M, EcLevel::L]
        .into_iter()
        .flat_map(|level| QrCode::with_error_correction_level(link, level));
    let Some(code) = codes.find(|code| module(code) >= SMALLEST_MODULE) else {
        refuse!(
            "A link of {length} characters is too long for a QR code of this size.",
            length = link.len()
        );
    };
    let (module, width) = (module(&code), code.width() as u32);
    let point = |x: u32, y: u32| {
        let [x, y] =
            [x as usize + 2 * QUIET_ZONE, y as usize + QUIET_ZONE].map(|it| it as f32 * module);
        [left + x, top + y]
    };
    let is_dark = |x, y| code[(x as usize, y as usize)] == Color::Dark;
    // As one path, the rows have no seams between them.
    let mut commands = Vec::new();
    for (y, [first, end]) in runs(Size::new(width, width), is_dark) {
        let corners = rectangle(point(first, y), point(end, y + 1));
        commands.push(PathCommand::Move(corners[0]));
        commands.extend(corners[1..].iter().copied().map(PathCommand::Line));
    }
    Ok(VectorPath {
        colour: PrintColour::Ink,
        stroke: None,
        commands,
    })
}
