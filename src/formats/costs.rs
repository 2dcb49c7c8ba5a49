//! A matrix of numbers, each the cost of entering its cell.

use std::num::NonZeroU8;

use super::bitmap::{self, Bitmap};
use super::context::{ReadContext, ReadOptions};
use super::ends::ParsedMaze;
use super::read_error::{ReadError, Suggestion, TextPosition, bail, quoted};
use super::text::{self, MAX_COMMENT_LINES, TextLine};
use crate::language::tr;
use crate::rules::Cell;

const SEPARATORS: [char; 7] = [',', ';', '\t', ' ', '"', '[', ']'];

#[derive(Clone, Copy, PartialEq, Eq)]
enum CostEntry {
    Cost(u8),
    Wall,
    Start,
    Goal,
}

pub(super) fn read(text: &str, context: &mut ReadContext) -> Result<ParsedMaze, ReadError> {
    let rows = rows(text, context)?;
    let size = context.size(rows[0].1.len() as u64, rows.len() as u64)?;
    let at = |cell: Cell| rows[cell.y as usize].1[cell.x as usize];
    let place = |cell: Cell| TextPosition::new(rows[cell.y as usize].0, cell.x as usize);
    let cells_of = |entry| size.cells().filter(move |&cell| at(cell) == entry);
    if let Some(zero) = cells_of(CostEntry::Cost(0)).next() {
        let edge = bitmap::edge(size);
        if edge
            .iter()
            .filter(|&&cell| at(cell) == CostEntry::Cost(0))
            .count()
            * 5
            < edge.len() * 4
        {
            let TextPosition { line, column } = place(zero);
            let sentence = tr!(
                "Line {line}, column {column} costs 0, and the least is 1, unless that is a wall.",
                line,
                column
            );
            return Err(ReadError::new(sentence).with(Suggestion::Legend));
        }
        context.assume(tr!("Walls are '0'."));
    }
    let mut walls = Bitmap::new(size);
    for cell in size.cells() {
        walls.set(
            cell,
            matches!(at(cell), CostEntry::Wall | CostEntry::Cost(0)),
        );
    }
    let mut found = ParsedMaze::from_blocks(&walls)?;
    for cell in size.cells() {
        if let CostEntry::Cost(cost) = at(cell)
            && let Some(cost) = NonZeroU8::new(cost)
        {
            found.grid.set_cost(cell, cost);
        }
    }
    let mut starts = cells_of(CostEntry::Start);
    found.start = starts.next();
    if let Some(second) = starts.next().filter(|_| context.options.start.is_none()) {
        let TextPosition { line, column } = place(second);
        return Err(ReadError::new(tr!(
            "Line {line}, column {column} has a second start.",
            line,
            column
        ))
        .with(Suggestion::Start));
    }
    found.goals = cells_of(CostEntry::Goal)
        .take(super::ends::MAX_GOALS + 1)
        .collect();
    found.has_costs = true;
    Ok(found)
}

/// Each row with its line number. Lines of words above and below them are skipped.
fn rows(text: &str, context: &mut ReadContext) -> Result<Vec<(usize, Vec<CostEntry>)>, ReadError> {
    let (mut rows, mut comments) = (Vec::<(usize, Vec<_>)>::new(), Vec::new());
    let most = context.max_side() as usize;
    for line in
        text::filled_lines(text).filter(|line| !line.text.trim_matches(SEPARATORS).is_empty())
    {
        let entries = entries(line.text).take(most + 1);
        let letters = line.text.chars().take(200).filter(|it| it.is_alphabetic());
        let row = match parse(line, entries, context.options) {
            Err(_) if letters.count() > 2 && comments.len() < MAX_COMMENT_LINES => {
                comments.push(line.number);
                continue;
            }
            row => row?,
        };
        context.size(row.len() as u64, rows.len() as u64 + 1)?;
        if let Some((above, before)) = rows.last() {
            if let Some(words) = comments.last().filter(|&words| words > above) {
                bail!(
                    "Line {words} is not a row of costs, but stands between rows.",
                    words
                );
            }
            if before.len() != row.len() {
                bail!(
                    "Line {line} has {count} costs, but line {above} has {others}.",
                    line = line.number,
                    count = row.len(),
                    others = before.len(),
                    above
                );
            }
        }
        rows.push((line.number, row));
    }
    context.skip_lines(comments.into_iter());
    if rows.is_empty() {
        Err(ReadError::no_maze())
    } else {
        Ok(rows)
    }
}

/// With no separators, each character is an entry.
fn entries(line: &str) -> Box<dyn Iterator<Item = &str> + '_> {
    let line = line.trim_matches(SEPARATORS);
    if line.contains([',', ';', '\t']) {
        Box::new(
            line.split([',', ';', '\t'])
                .map(|entry| entry.trim_matches(SEPARATORS)),
        )
    } else if line.contains(' ') {
        Box::new(line.split_whitespace())
    } else {
        Box::new(line.split_inclusive(|_| true))
    }
}

fn parse<'a>(
    line: TextLine,
    entries: impl Iterator<Item = &'a str>,
    options: &ReadOptions,
) -> Result<Vec<CostEntry>, ReadError> {
    let entry = |(index, entry): (usize, &str)| match entry {
        _ if entry == "#" || options.walls.iter().any(|wall| wall == entry) => Ok(CostEntry::Wall),
        _ if entry == "." || options.floor.iter().any(|floor| floor == entry) => {
            Ok(CostEntry::Cost(1))
        }
        "S" | "s" => Ok(CostEntry::Start),
        "E" | "e" | "G" | "g" => Ok(CostEntry::Goal),
        _ => match entry.parse::<f32>() {
            Ok(cost @ 0.0..=255.0) if cost.fract() == 0.0 => Ok(CostEntry::Cost(cost as u8)),
            _ => {
                bail!(
                    "Line {line}, column {column} has {entry}, and a cost is a whole number from 1 to 255.",
                    line = line.number,
                    column = index + 1,
                    entry = quoted(entry)
                )
            }
        },
    };
    entries.enumerate().map(entry).collect()
}
