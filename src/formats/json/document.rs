//! Finds the JSON in a text, which may have a line above it or a Markdown fence round it.

use std::collections::BTreeMap;

use serde::de::IgnoredAny;

use super::read::damaged;
use super::{NAME, grid};
use crate::formats::context::{Confidence, ReadContext};
use crate::formats::ends::ParsedMaze;
use crate::formats::read_error::{ReadError, bail, quoted};
use crate::formats::text::{self, MAX_COMMENT_LINES};
use crate::rules::Grid;

/// The fields of Clew's JSON that may be left out, and change the maze.
const OPTIONAL_FIELDS: [&str; 10] = [
    "costs", "keys", "biscuits", "gates", "ice", "wolf", "portals", "oneway", "lattice", "outline",
];

/// Where the first line begins that opens an object, a list of objects or a list of strings.
fn start(text: &str) -> Option<usize> {
    let offset = |part: &str| part.as_ptr().addr() - text.as_ptr().addr();
    let lines = text::filled_lines(text).take(MAX_COMMENT_LINES);
    lines
        .map(|line| offset(line.text.trim_start()))
        .find(|&start| {
            let list = text[start..].strip_prefix('[').map(str::trim_start);
            // A row of a matrix in C may begin with a brace too, but no name follows it.
            let inside = list
                .unwrap_or(&text[start..])
                .strip_prefix('{')
                .map(str::trim_start);
            let name = inside.and_then(|rest| rest.strip_prefix('"')?.split_once('"'));
            let row = list.and_then(|rest| rest.strip_prefix('"')?.split_once('"'));
            name.is_some_and(|(_, rest)| rest.trim_start().starts_with(':'))
                || row.is_some_and(|(row, _)| row.len() > 2 && start == offset(text.trim_start()))
        })
}

pub(in crate::formats) fn recognise(text: &str) -> Confidence {
    let json = start(text).map(|start| (&text[..start], &text[start..]));
    let is_certain = |(above, json): (&str, &str)| {
        // A list of strings may be a program's, and not quite JSON.
        !json
            .strip_prefix('[')
            .is_some_and(|list| list.trim_start().starts_with('"'))
            && text::filled_lines(above).nth(5).is_none()
    };
    Confidence::of(json.is_some(), json.is_some_and(is_certain))
}

pub(in crate::formats) fn read(
    text: &str,
    context: &mut ReadContext,
) -> Result<ParsedMaze, ReadError> {
    let start = start(text).ok_or_else(ReadError::no_maze)?;
    check_limits(&text[start..])?;
    let mut values = serde_json::Deserializer::from_str(&text[start..]).into_iter::<IgnoredAny>();
    let lines_above = text[..start].matches('\n').count();
    if let Some(Err(error)) = values.next() {
        return Err(damaged(&error, lines_above));
    }
    let (json, below) = text[start..].split_at(values.byte_offset());
    if self::start(below).is_some() {
        bail!("More JSON follows the first, and a file may hold one maze.");
    }
    let lines_before = lines_above + json.matches('\n').count();
    let below = text::filled_lines(below).map(|line| lines_before + line.number);
    context.skip_lines(
        text::filled_lines(&text[..start])
            .map(|line| line.number)
            .chain(below),
    );
    if !is_own(json)? {
        return grid::read(json, context);
    }
    super::read::read(json, lines_above, context)
}

/// Whether the JSON says that it is Clew's. A misspelt field in that would be lost unseen.
fn is_own(json: &str) -> Result<bool, ReadError> {
    #[derive(serde::Deserialize)]
    struct JsonFormat<'a> {
        format: &'a str,
    }
    if !serde_json::from_str(json).is_ok_and(|it: JsonFormat| it.format == NAME) {
        return Ok(false);
    }
    // Only a small maze has such fields, and a list of names takes memory.
    let small = if json.len() < 1 << 24 { json } else { "{}" };
    #[expect(
        clippy::zero_sized_map_values,
        reason = "serde reads an object only into a map"
    )]
    let names: BTreeMap<String, IgnoredAny> = serde_json::from_str(small).unwrap_or_default();
    for name in names.keys() {
        let is_near = |known: &&str| {
            name.chars().count() == known.len()
                && name
                    .chars()
                    .zip(known.chars())
                    .filter(|(a, b)| a != b)
                    .count()
                    == 1
        };
        if let Some(known) = OPTIONAL_FIELDS.into_iter().find(is_near) {
            bail!(
                "It has a field {name}, which seems to be a misspelt \"{known}\".",
                name = quoted(name),
                known
            );
        }
    }
    Ok(true)
}

/// Limits strings and nesting, which `serde_json` cannot. It copies a string that has an escape and
/// keeps a byte for each bracket that it skips, so 500 MiB of either takes more than 1 GB.
fn check_limits(text: &str) -> Result<(), ReadError> {
    const MAX_DEPTH: usize = 64;
    const MAX_STRING: usize = 4 * Grid::MAX_SIDE as usize;
    let (mut bytes, mut depth) = (text.bytes(), 0_usize);
    while let Some(byte) = bytes.next() {
        let mut is_escaped = false;
        let is_end = |byte| {
            let is_end = byte == b'"' && !is_escaped;
            is_escaped = byte == b'\\' && !is_escaped;
            is_end
        };
        match byte {
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth = depth.saturating_sub(1),
            b'"' if !bytes.by_ref().take(MAX_STRING).any(is_end) && bytes.len() > 0 => {
                bail!("It is JSON with a string far longer than a row of any maze.");
            }
            _ => {}
        }
        if depth > MAX_DEPTH {
            bail!("It is JSON that is nested far deeper than any maze.");
        }
    }
    Ok(())
}
