//! The rectangle of symbols that a block text or a matrix holds.

use std::ops::Range;

use super::body::{self, Row};
use super::separator::Separator;
use super::symbols::{BLANK, Id, Symbols, VOID};
use crate::formats::ReadError;
use crate::formats::read::Context;
use crate::formats::read_error::Place;
use crate::formats::text::{self, Line, MOST_REMARKS};
use crate::rules::{Cell, Size};

/// Room for an indent or a column of row numbers.
const SPARE_COLUMNS: usize = 64;
/// The longest that numerical programs write an entry, with its separator.
const MOST_BYTES_AN_ENTRY: usize = 28;

pub(super) struct Sheet {
    pub(super) size: Size,
    pub(super) symbols: Symbols,
    /// Those on the lines just above and below.
    pub(super) numbers: Vec<u64>,
    pub(super) is_table: bool,
    rows: Vec<SheetRow>,
    /// The columns left of the maze.
    indent: usize,
}

struct SheetRow {
    line: usize,
    ids: Box<[Id]>,
    /// Up to here a short row goes on in blanks, which an editor may have trimmed.
    reach: usize,
}

impl Sheet {
    pub(super) fn new(text: &str, context: &mut Context) -> Result<Self, ReadError> {
        let lines = collect_lines(text, context)?;
        let separator = Separator::detect(&lines);
        let mut symbols = Symbols::default();
        let mut rows = split(&lines, separator, &mut symbols, context)?;
        let body = body::find(&rows, &symbols)?;
        let outside = rows[..body.rows.start].iter().chain(&rows[body.rows.end..]);
        context.skip_lines(
            outside
                .filter(|row| !row.ids.is_empty())
                .map(|row| row.line.number),
        );

        let is_airy = is_airy(&rows[body.rows.clone()]);
        let range = if is_airy {
            with_blank_rows(&rows, body.rows)
        } else {
            body.rows
        };
        rows.truncate(range.end);
        rows.drain(..range.start);
        drop_empty_lines(&mut rows, is_airy, context)?;

        let is_table = matches!(separator, Separator::Character(_));
        let mut indent = if is_airy {
            0
        } else {
            rows.iter().map(indent_of).min().unwrap_or(0)
        };
        if is_table && has_row_numbers(&rows, indent, &symbols) {
            context.assume("The first column numbers the rows.");
            indent += 1;
        }
        if is_table {
            drop_empty_columns(&mut rows, indent, context);
        }
        let mut end = rows.iter().map(|row| row.ids.len()).max().unwrap_or(0);
        if is_airy
            && rows
                .iter()
                .all(|row| row.full_length == rows[0].full_length)
        {
            end = rows[0].full_length;
        }
        Ok(Self {
            size: context.size((end - indent) as u64, rows.len() as u64)?,
            symbols,
            numbers: body.numbers,
            is_table,
            rows: with_reach(rows, is_airy.then_some(end)),
            indent,
        })
    }

    #[inline]
    pub(super) fn at(&self, cell: Cell) -> Id {
        self.rows[cell.y as usize].at(self.indent + cell.x as usize)
    }

    pub(super) fn row(&self, y: u32) -> impl Iterator<Item = Id> {
        let row = &self.rows[y as usize];
        (self.indent..self.indent + self.size.width as usize).map(|index| row.at(index))
    }

    pub(super) fn cells_of(&self, id: Id) -> impl Iterator<Item = Cell> {
        let has_it =
            move |&y: &u32| id == BLANK || id == VOID || self.rows[y as usize].ids.contains(&id);
        (0..self.size.height).filter(has_it).flat_map(move |y| {
            let found = (0..)
                .zip(self.row(y))
                .filter(move |&(_, other)| other == id);
            found.map(move |(x, _)| Cell::new(x, y))
        })
    }

    pub(super) fn place(&self, cell: Cell) -> Place {
        Place::new(
            self.rows[cell.y as usize].line,
            self.indent + cell.x as usize,
        )
    }

    /// Whether some row has a blank between two other symbols.
    pub(super) fn has_inner_blanks(&self) -> bool {
        self.rows.iter().any(|row| has_inner_blank(&row.ids))
    }

    /// Makes every short row end where it is written to, for a maze whose floor is not blank.
    pub(super) fn stop_at_row_ends(&mut self) {
        for row in &mut self.rows {
            row.reach = 0;
        }
    }
}

impl SheetRow {
    #[inline]
    fn at(&self, index: usize) -> Id {
        let padding = if index < self.reach { BLANK } else { VOID };
        self.ids.get(index).copied().unwrap_or(padding)
    }
}

/// The lines, or the inner lists of a list of lists, if they are few and short enough.
fn collect_lines<'a>(text: &'a str, context: &Context) -> Result<Vec<Line<'a>>, ReadError> {
    let max_side = context.max_side() as usize;
    let most = max_side + MOST_REMARKS;
    let inner = text.trim_start().strip_prefix('[').map(str::trim_start);
    let is_nested = inner.is_some_and(|rest| rest.starts_with('['));
    let lines: Vec<_> = if is_nested && text.trim_end().ends_with(']') {
        let mut number = 1;
        let list = |list: &'a str| {
            let (before, text) = list.rsplit_once('[').unwrap_or((list, ""));
            let first = number + before.matches('\n').count();
            number = first + text.matches('\n').count();
            Line {
                number: first,
                text,
            }
        };
        text.split(']').map(list).take(3 * most).collect()
    } else {
        text::lines(text).take(3 * most).collect()
    };
    let is_long = |line: &Line| line.text.len() > MOST_BYTES_AN_ENTRY * (max_side + SPARE_COLUMNS);
    if lines.len() == 3 * most
        || lines.iter().any(is_long)
        || lines.iter().filter(|line| !line.is_blank()).count() > most
    {
        return Err(context.too_large());
    }
    Ok(lines)
}

fn split<'a>(
    lines: &[Line<'a>],
    separator: Separator,
    symbols: &mut Symbols,
    context: &Context,
) -> Result<Vec<Row<'a>>, ReadError> {
    let mut ids = Vec::new();
    let row = |&line: &Line<'a>| {
        ids.clear();
        separator.split(line.text, symbols, &mut ids);
        let length = ids
            .iter()
            .rposition(|&id| id != BLANK)
            .map_or(0, |last| last + 1);
        if length > context.max_side() as usize + SPARE_COLUMNS {
            return Err(context.too_large());
        }
        Ok(Row {
            line,
            ids: ids[..length].into(),
            full_length: if line.text.is_empty() { 0 } else { ids.len() },
        })
    };
    lines.iter().map(row).collect()
}

fn indent_of(row: &Row) -> usize {
    row.ids
        .iter()
        .position(|&id| id != BLANK)
        .unwrap_or(usize::MAX)
}

fn has_inner_blank(ids: &[Id]) -> bool {
    ids.iter()
        .skip_while(|&&id| id == BLANK)
        .any(|&id| id == BLANK)
}

fn ink(row: &Row) -> usize {
    row.ids.iter().filter(|&&id| id != BLANK).count()
}

/// Whether the floor is blank and runs up to the edge, so that blanks round the rest are floor too.
fn is_airy(rows: &[Row]) -> bool {
    let indent = rows.iter().map(indent_of).min().unwrap_or(0);
    let width = rows.iter().map(|row| row.ids.len()).max().unwrap_or(0) - indent;
    let is_open = |row: &Row| ink(row) * 5 < width * 3;
    let has_blank = |row: &Row| {
        row.ids
            .get(indent..)
            .is_some_and(|ids| ids.contains(&BLANK))
    };
    rows.iter().any(has_blank)
        && [rows.first(), rows.last()]
            .into_iter()
            .flatten()
            .any(is_open)
}

/// Takes in the rows of nothing but floor above and below.
fn with_blank_rows(rows: &[Row], body: Range<usize>) -> Range<usize> {
    let length = rows[body.start].full_length;
    let is_floor = |row: &&Row| row.ids.is_empty() && row.full_length == length;
    let above = rows[..body.start].iter().rev().take_while(is_floor).count();
    body.start - above..body.end + rows[body.end..].iter().take_while(is_floor).count()
}

fn drop_empty_lines(
    rows: &mut Vec<Row>,
    is_airy: bool,
    context: &mut Context,
) -> Result<(), ReadError> {
    let Some(first) = rows
        .iter()
        .find(|row| row.ids.is_empty())
        .map(|row| row.line.number)
    else {
        return Ok(());
    };
    let is_double_spaced = rows.len() > 3
        && rows
            .iter()
            .skip(1)
            .step_by(2)
            .all(|row| row.full_length == 0);
    if is_airy && !is_double_spaced {
        context.assume(format!(
            "An empty line, such as line {first}, is a row of floor."
        ));
        return Ok(());
    }
    // A wall right across on both sides of an empty line ends one maze and begins another.
    let is_wall = |row: &Row| {
        let ids = &row.ids[indent_of(row)..];
        ids.len() > 2
            && ids.iter().filter(|&&id| id != ids[0]).count() <= 1
            && ids[0] == rows[0].ids[indent_of(&rows[0])]
    };
    if !is_airy {
        let groups: Vec<_> = rows
            .split(|row| row.ids.is_empty())
            .filter(|group| !group.is_empty())
            .collect();
        let is_closed = |group: &[Row]| {
            group.len() > 2 && is_wall(&group[0]) && is_wall(&group[group.len() - 1])
        };
        if let Some(pair) = groups
            .windows(2)
            .find(|pair| is_closed(pair[0]) && is_closed(pair[1]))
        {
            let line = pair[1][0].line.number;
            return Err(ReadError::new(format!(
                "A second maze begins at line {line}, and a file may hold one."
            )));
        }
    }
    context.assume(format!(
        "An empty line, such as line {first}, is not a row."
    ));
    rows.retain(|row| !row.ids.is_empty());
    Ok(())
}

/// Among ones and zeros a blank is no cell, so a column of blanks is no column.
fn drop_empty_columns(rows: &mut [Row], indent: usize, context: &mut Context) {
    let has = |id| rows.iter().any(|row| row.ids.contains(&id));
    let is_empty = |column: usize| {
        rows.iter()
            .all(|row| row.ids.get(column).is_none_or(|&id| id == BLANK))
    };
    let width = rows.iter().map(|row| row.ids.len()).max().unwrap_or(0);
    let is_kept: Vec<_> = (0..width)
        .map(|column| column < indent || !is_empty(column))
        .collect();
    if let Some(column) = is_kept.iter().position(|kept| !kept)
        && has(b'0')
        && has(b'1')
    {
        context.assume(format!(
            "An empty column, such as column {}, is left out.",
            column + 1
        ));
        for row in rows {
            let kept = row.ids.iter().zip(&is_kept).filter(|(_, kept)| **kept);
            row.ids = kept.map(|(&id, _)| id).collect();
            row.full_length = row.ids.len();
        }
    }
}

/// Whether a column counts up from 0 or 1, as far as symbols can tell.
fn has_row_numbers(rows: &[Row], column: usize, symbols: &Symbols) -> bool {
    let number = |row: &Row| symbols.name(*row.ids.get(column)?).parse::<usize>().ok();
    let counts_from = |first| {
        (first..)
            .zip(rows)
            .take(50)
            .all(|(n, row)| number(row) == Some(n))
    };
    rows.len() > 3 && rows[0].ids.len() > column + 1 && (counts_from(0) || counts_from(1))
}

/// Inside walls, a short row reaches only as far as rows both above and below it do. More would
/// open a way round the outside.
fn with_reach(rows: Vec<Row>, everywhere: Option<usize>) -> Vec<SheetRow> {
    let mut longest = 0;
    let row = |row: Row| {
        longest = longest.max(row.ids.len());
        SheetRow {
            line: row.line.number,
            ids: row.ids,
            reach: longest,
        }
    };
    let mut rows: Vec<_> = rows.into_iter().map(row).collect();
    let mut longest = 0;
    for row in rows.iter_mut().rev() {
        longest = longest.max(row.ids.len());
        row.reach = everywhere.unwrap_or(row.reach.min(longest));
    }
    rows
}
