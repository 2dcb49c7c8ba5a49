//! Reads the compact drawing that has a line a row, with `_` under a cell and `|` beside it.

use super::read::WallMap;
use crate::formats::context::{Confidence, ReadContext};
use crate::formats::ends::ParsedMaze;
use crate::formats::labels;
use crate::formats::read_error::{ReadError, bail, quoted};
use crate::formats::text::{self, MAX_COMMENT_LINES, TextLine};
use crate::rules::{Cell, Grid};

/// The number of filled lines above the top wall, and the rows below it.
fn find(text: &str) -> Option<(usize, Vec<TextLine<'_>>)> {
    let filled = text::filled_lines(text);
    let is_top = |TextLine { text, .. }| {
        text.bytes().all(|byte| b"_ .".contains(&byte)) && text.matches('_').nth(1).is_some()
    };
    let top = filled.clone().take(MAX_COMMENT_LINES).position(is_top)?;
    let rows = filled
        .skip(top + 1)
        .take_while(|line| line.text.contains('|'));
    let rows: Vec<_> = rows.take(Grid::MAX_SIDE as usize + 1).collect();
    // Lettering that is drawn in these characters has slanting strokes too.
    let is_drawn = |row: &&TextLine| row.text.contains('_') && !row.text.contains(['#', '/', '\\']);
    (rows.len() > 1 && rows.iter().filter(is_drawn).count() * 2 > rows.len()).then_some((top, rows))
}

pub(in crate::formats) fn recognise(text: &str) -> Confidence {
    Confidence::of(find(&labels::erase(text).0).is_some(), true)
}

pub(in crate::formats) fn read(
    text: &str,
    context: &mut ReadContext,
) -> Result<ParsedMaze, ReadError> {
    let (text, label) = labels::erase(text);
    let (top, rows) = find(&text).ok_or_else(ReadError::no_maze)?;
    let filled = text::filled_lines(&text);
    let firsts = rows.iter().filter_map(|row| row.text.find('|'));
    let lasts = rows.iter().filter_map(|row| row.text.rfind('|'));
    let (left, right) = (firsts.min().unwrap_or(0), lasts.max().unwrap_or(0));
    let fits = |pitch: &usize| {
        let mut bars = rows.iter().flat_map(|row| row.text.match_indices('|'));
        bars.all(|(at, _)| (at - left).is_multiple_of(*pitch))
    };
    let Some(pitch) = (2..=4).rev().find(fits) else {
        bail!("The '|' walls of this drawing do not stand in evenly spaced columns.");
    };
    let size = context.size(((right - left) / pitch) as u64, rows.len() as u64)?;
    let mut map = WallMap::new(size);
    for (y, line) in (0..).zip(filled.clone().skip(top).take(rows.len() + 1)) {
        for (index, glyph) in line.text.bytes().enumerate().take(right + 1).skip(left) {
            let x = ((index - left) / pitch) as u32;
            match ((index - left) % pitch, glyph) {
                (0, b'|') if y > 0 => map.left.set(Cell::new(x, y - 1), true),
                (1.., b'_') => map.above.set(Cell::new(x, y), true),
                (1.., _) if glyph != b' ' && y > 0 => {
                    // The mark stands where the cell's lower wall would be drawn.
                    let mark = quoted(&char::from(glyph).to_string());
                    bail!(
                        "Line {line}, column {column} has {mark}, which hides whether a wall is under it.",
                        line = line.number,
                        column = index + 1,
                        mark
                    );
                }
                _ => {}
            }
        }
    }
    let below = filled.clone().skip(top + 1 + rows.len());
    let outside = filled.take(top).chain(below);
    context.skip_lines(outside.map(|line| line.number));
    let mut found = map.finish(context)?;
    found.label = label;
    Ok(found)
}
