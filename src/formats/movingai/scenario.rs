//! Reads a `.scen` list of queries.

use crate::formats::context::{Confidence, ReadContext};
use crate::formats::ends::ParsedMaze;
use crate::formats::read_error::{ReadError, Suggestion};
use crate::formats::text::{self, TextLine};
use crate::language::tr;
#[cfg(not(target_family = "wasm"))]
use crate::rules::{Cell, Size};

pub(in crate::formats) fn recognise(text: &str) -> Confidence {
    let mut lines = text::filled_lines(text);
    Confidence::of(
        lines.next().is_some_and(is_version) && lines.next().and_then(fields).is_some(),
        true,
    )
}

/// For a scenario that is given in place of a maze.
pub(in crate::formats) fn refuse(_: &str, _: &mut ReadContext) -> Result<ParsedMaze, ReadError> {
    let sentence = tr!("It is a list of queries for a Moving AI map, and holds no maze itself.");
    Err(ReadError::new(sentence).with(Suggestion::Scenario))
}

fn is_version(line: TextLine) -> bool {
    let word = line
        .text
        .split([' ', '\t', ',', ';', '"'])
        .find(|word| !word.is_empty());
    word.is_some_and(|word| word.eq_ignore_ascii_case("version"))
}

/// Width, height, start and goal. They are counted from the end: a map's name may have spaces.
fn fields(line: TextLine) -> Option<[u32; 6]> {
    let parts = line.text.rsplit([' ', '\t', ',', ';', '"']);
    let mut parts = parts.filter(|part| !part.is_empty());
    parts.next()?.parse::<f64>().ok()?;
    let mut numbers = [0; 6];
    for number in numbers.iter_mut().rev() {
        *number = parts.next()?.parse().ok()?;
    }
    // The bucket and the name. Without them a line with a field missing would be misread.
    parts.nth(1).map(|_| numbers)
}

#[cfg(not(target_family = "wasm"))]
pub(crate) const QUERY_FIELDS: &str =
    "bucket, map, width, height, start x and y, goal x and y, and length";

#[cfg(not(target_family = "wasm"))]
#[derive(Clone, Copy)]
pub(crate) struct ScenarioQuery {
    /// The map is scaled to this.
    pub(crate) size: Size,
    pub(crate) ends: [Cell; 2],
}

/// Each line's number, and its query unless it is broken.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn read_scenario(
    bytes: &[u8],
) -> Result<Vec<(usize, Option<ScenarioQuery>)>, ReadError> {
    const MAX_QUERIES: usize = 1_000_000;

    let text = text::decode(bytes)?;
    let is_query = |&line: &TextLine| {
        let start = line.text.trim_start_matches([' ', '\t', ',', ';']);
        !is_version(line) && !start.starts_with('#') && !start.is_empty()
    };
    let query = |line: TextLine| {
        let query = fields(line).map(|[width, height, x, y, goal_x, goal_y]| ScenarioQuery {
            size: Size::new(width, height),
            ends: [Cell::new(x, y), Cell::new(goal_x, goal_y)],
        });
        (line.number, query)
    };
    let lines = text::filled_lines(&text)
        .filter(is_query)
        .take(MAX_QUERIES + 1);
    let queries: Vec<_> = lines.map(query).collect();
    if let Some((number, _)) = queries.get(MAX_QUERIES) {
        // Only the command line reads these, in English.
        return Err(ReadError::new(format!(
            "Line {number} is one query too many: a scenario may have a million."
        )));
    }
    if queries.iter().all(|(_, query)| query.is_none()) {
        return Err(ReadError::new(format!(
            "It holds no query, which has {QUERY_FIELDS}."
        )));
    }
    Ok(queries)
}
