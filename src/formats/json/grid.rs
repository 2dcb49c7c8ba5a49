//! A grid in some other program's JSON: rows as lists or strings, and perhaps the ends.

use serde_json::{Map, Value};

use crate::formats::context::ReadContext;
use crate::formats::ends::ParsedMaze;
use crate::formats::read_error::{ReadError, Suggestion, bail, quoted};
use crate::formats::{blocks, text};
use crate::language::tr;

/// Parsed, an entry of two bytes takes 32.
const MAX_BYTES: usize = 16 << 20;
const GRID_NAMES: [&str; 10] = [
    "maze", "grid", "layout", "map", "rows", "cells", "tiles", "board", "matrix", "level",
];
const START_NAMES: [&str; 5] = ["start", "entrance", "entry", "begin", "player"];
const GOAL_NAMES: [&str; 5] = ["goal", "end", "exit", "finish", "target"];

/// A value that may be the maze.
struct GridCandidate<'a> {
    name: &'a str,
    /// As a block text or a matrix.
    text: String,
    /// The objects that it lies in, the outermost first.
    parents: Vec<&'a Map<String, Value>>,
}

pub(super) fn read(json: &str, context: &mut ReadContext) -> Result<ParsedMaze, ReadError> {
    if json.len() > MAX_BYTES {
        bail!("It is JSON, but not Clew's, and other JSON is read only up to 16 MiB.");
    }
    let value: Value = serde_json::from_str(json).map_err(|_| ReadError::no_maze())?;
    let mut candidates = Vec::new();
    collect(&value, "", &mut Vec::new(), &mut candidates);
    let is_named = |it: &GridCandidate| {
        GRID_NAMES
            .iter()
            .any(|name| it.name.to_ascii_lowercase().contains(name))
    };
    let has_name = candidates.iter().any(is_named);
    // With no such name, it has to be much of the file.
    let filled = json
        .bytes()
        .filter(|byte| !byte.is_ascii_whitespace())
        .count();
    candidates.retain(|it| {
        if has_name {
            is_named(it)
        } else {
            it.text.len() * 3 >= filled
        }
    });
    let grid = match &candidates[..] {
        [] => bail!(
            "No maze was found: it is JSON, but not Clew's, and has no grid of walls and floor."
        ),
        [grid] => grid,
        [one, other, ..] => bail!(
            "It is JSON with more than one grid, such as {one} and {other}, and a file may hold one maze.",
            one = quoted(one.name),
            other = quoted(other.name)
        ),
    };
    let mut found = blocks::read(&grid.text, context).map_err(|error| error.within(grid.name))?;
    let end = |names: [&str; 5]| {
        let mut fields = grid.parents.iter().rev().flat_map(|object| object.iter());
        let is_end = |key: &str| {
            names
                .iter()
                .any(|name| key.to_ascii_lowercase().starts_with(name))
        };
        fields.find_map(|(key, value)| is_end(key).then(|| places(value)).flatten())
    };
    let options = context.options;
    let known =
        |cell: Option<crate::rules::Cell>| cell.map(|cell| [[cell.x.into(), cell.y.into()]; 2]);
    let stated = [end(START_NAMES), end(GOAL_NAMES)];
    let marked = [
        known(options.start.or(found.start)),
        known(options.goal.or(found.goals.first().copied())),
    ];
    if marked.contains(&None) && stated != [None; 2] {
        let orders = marked[0].or(stated[0]).zip(marked[1].or(stated[1]));
        let orders = orders
            .into_iter()
            .flat_map(|(start, goal)| [0, 1].map(|order| [start[order], goal[order]]));
        found.use_stated_ends(orders, context);
        if found.start.is_none() || found.goals.is_empty() {
            let sentence = tr!(
                "The JSON must give a start and a goal that lie on the floor either as x,y or as row,column, and not both ways."
            );
            return Err(ReadError::new(sentence).with(Suggestion::BothEnds));
        }
    }
    Ok(found)
}

fn collect<'a>(
    value: &'a Value,
    name: &'a str,
    parents: &mut Vec<&'a Map<String, Value>>,
    found: &mut Vec<GridCandidate<'a>>,
) {
    match (rows(value), value) {
        (Some(text), _) => found.push(GridCandidate {
            name,
            text,
            parents: parents.clone(),
        }),
        (_, Value::Array(items)) => items
            .iter()
            .for_each(|item| collect(item, name, parents, found)),
        (_, Value::Object(object)) => {
            parents.push(object);
            object
                .iter()
                .for_each(|(name, item)| collect(item, name, parents, found));
            parents.pop();
        }
        _ => {}
    }
}

/// A list of rows, or a string of lines, as text. A list of pairs is a route, and no grid.
fn rows(value: &Value) -> Option<String> {
    let entry = |value: &Value| match value {
        Value::String(entry) => Some(entry.replace([',', '\n'], "?")),
        Value::Number(_) | Value::Bool(_) => Some(value.to_string()),
        _ => None,
    };
    let row = |value: &Value| match value {
        Value::String(row) => Some(row.clone()),
        Value::Array(entries) if entries.len() > 2 => Some(
            entries
                .iter()
                .map(entry)
                .collect::<Option<Vec<_>>>()?
                .join(","),
        ),
        _ => None,
    };
    let text = match value {
        Value::String(text) => text.clone(),
        _ => value
            .as_array()?
            .iter()
            .map(row)
            .collect::<Option<Vec<_>>>()?
            .join("\n"),
    };
    text.trim().contains('\n').then(|| text + "\n")
}

/// An end as x and y, if pairs are x,y and if they are row,column.
fn places(value: &Value) -> Option<[[u64; 2]; 2]> {
    if let Some([first, second]) = value.as_array().map(Vec::as_slice) {
        let (first, second) = (
            first.as_f64().and_then(text::whole)?,
            second.as_f64().and_then(text::whole)?,
        );
        return Some([[first, second], [second, first]]);
    }
    let field = |names: [&str; 4]| {
        let is_it = |key: &str| names.iter().any(|name| name.eq_ignore_ascii_case(key));
        value
            .as_object()?
            .iter()
            .find(|(key, _)| is_it(key))?
            .1
            .as_f64()
            .and_then(text::whole)
    };
    Some(
        [[
            field(["x", "col", "column", "c"])?,
            field(["y", "row", "line", "r"])?,
        ]; 2],
    )
}
