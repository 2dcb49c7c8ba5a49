//! Reads the compact drawing that has a line a row, with `_` under a cell and `|` beside it.

use super::read::Tracing;
use crate::formats::ends::Found;
use crate::formats::read::Context;
use crate::formats::read_error::{Place, ReadError, quoted};
use crate::formats::text::{self, Line, MOST_REMARKS};
use crate::rules::Cell;

/// `None` if the text is something else.
pub(in crate::formats) fn read(
    text: &str,
    context: &mut Context,
) -> Result<Option<Found>, ReadError> {
    let filled = text::filled_lines(text);
    let is_top = |line: Line| {
        let is_plain = line.text.bytes().all(|byte| b"_ .".contains(&byte));
        is_plain
            && line
                .text
                .bytes()
                .filter(|&byte| byte == b'_')
                .nth(1)
                .is_some()
    };
    let Some(top) = filled.clone().take(MOST_REMARKS).position(is_top) else {
        return Ok(None);
    };
    let is_row = |line: &Line| line.text.contains('|');
    let rows = filled.clone().skip(top + 1).take_while(is_row);
    let rows: Vec<_> = rows.take(context.max_side() as usize + 1).collect();
    let left = rows
        .iter()
        .filter_map(|row| row.text.find('|'))
        .min()
        .unwrap_or(0);
    let right = rows
        .iter()
        .filter_map(|row| row.text.rfind('|'))
        .max()
        .unwrap_or(0);
    let is_drawn = |row: &Line| row.text.contains('_') && !row.text.contains('#');
    if rows.len() < 2 || rows.iter().filter(|row| is_drawn(row)).count() * 2 <= rows.len() {
        return Ok(None);
    }
    let is_bar_at = |row: &Line, column| row.text.as_bytes().get(column) == Some(&b'|');
    let fits = |pitch: &usize| {
        let bars = |row: &Line| {
            row.text
                .match_indices('|')
                .all(|(at, _)| (at - left).is_multiple_of(*pitch))
        };
        rows.iter().all(bars)
    };
    let Some(pitch) = (2..=4).rev().find(fits) else {
        let sentence = "The '|' walls of this drawing do not stand in evenly spaced columns.";
        return Err(ReadError::new(sentence));
    };
    let size = context.size(((right - left) / pitch) as u64, rows.len() as u64)?;
    let mut tracing = Tracing::new(size);
    for (y, line) in (0..).zip(filled.clone().skip(top).take(rows.len() + 1)) {
        for (x, column) in (0..).zip((left..=right).step_by(pitch)) {
            if y > 0 {
                tracing
                    .left
                    .set_if(Cell::new(x, y - 1), is_bar_at(&line, column));
            }
            let inside = line
                .text
                .bytes()
                .enumerate()
                .skip(column + 1)
                .take(pitch - 1);
            for (index, glyph) in inside.filter(|_| x < size.width) {
                tracing.above.set_if(Cell::new(x, y), glyph == b'_');
                if !b"_ ".contains(&glyph) && y > 0 {
                    // The mark stands where the cell's lower wall would be drawn.
                    let rest = format!(
                        "has {}, which hides whether a wall is under it",
                        quoted(&char::from(glyph).to_string())
                    );
                    return Err(ReadError::at(Place::new(line.number, index), rest));
                }
            }
        }
    }
    let outside = filled
        .clone()
        .take(top)
        .chain(filled.skip(top + 1 + rows.len()));
    context.skip_lines(outside.map(|line| line.number));
    tracing.finish(context).map(Some)
}
