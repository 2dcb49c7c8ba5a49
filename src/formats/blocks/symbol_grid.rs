//! The rectangle of symbols that a block text or a matrix holds.

use std::ops::Range;

use super::rows::{self, SymbolRow};
use super::separator::Separator;
use super::symbols::{BLANK, SymbolId, SymbolTable, VOID};
use crate::formats::context::ReadContext;
use crate::formats::read_error::{ReadError, TextPosition, bail};
use crate::formats::text::{self, MAX_COMMENT_LINES, TextLine};
use crate::language::tr;
use crate::rules::{Cell, Size};

/// Room for an indent or a column of row numbers.
const SPARE_COLUMNS: usize = 64;
/// The longest that numerical programs write an entry, with its separator.
const MAX_ENTRY_BYTES: usize = 28;

pub(super) struct SymbolGrid<'a> {
    pub(super) size: Size,
    pub(super) symbols: SymbolTable,
    /// Those on the lines just above and below.
    pub(super) numbers: Vec<u64>,
    pub(super) is_table: bool,
    rows: Vec<SymbolRow<'a>>,
    /// The columns left of the maze.
    indent: usize,
}

impl<'a> SymbolGrid<'a> {
    pub(super) fn new(text: &'a str, context: &mut ReadContext) -> Result<Self, ReadError> {
        let lines = collect_lines(text, context)?;
        let separator = Separator::detect(&lines);
        let mut symbols = SymbolTable::default();
        let mut rows = split(&lines, separator, &mut symbols, context)?;
        let body = rows::find(&rows, &symbols)?;
        let outside = rows[..body.rows.start].iter().chain(&rows[body.rows.end..]);
        let filled = outside.filter(|row| !row.ids.is_empty());
        context.skip_lines(filled.map(|row| row.line.number));

        let has_open_floor = has_open_floor(&rows[body.rows.clone()]);
        let range = if has_open_floor {
            with_blank_rows(&rows, body.rows)
        } else {
            body.rows
        };
        rows.truncate(range.end);
        rows.drain(..range.start);
        drop_empty_lines(&mut rows, has_open_floor, context)?;

        let is_table = matches!(separator, Separator::Character(_));
        let indent = rows.iter().map(indent_of).min();
        let mut indent = indent.filter(|_| !has_open_floor).unwrap_or(0);
        if is_table && has_row_numbers(&rows, indent, &symbols) {
            context.assume(tr!("The first column numbers the rows."));
            indent += 1;
        }
        if is_table {
            drop_empty_columns(&mut rows, indent, context);
        }
        let mut end = longest(&rows);
        let is_full_length = |row: &SymbolRow| row.full_length == rows[0].full_length;
        if has_open_floor && rows.iter().all(is_full_length) {
            end = rows[0].full_length;
        }
        set_reach(&mut rows, has_open_floor.then_some(end));
        Ok(Self {
            size: context.size((end - indent) as u64, rows.len() as u64)?,
            symbols,
            numbers: body.numbers,
            is_table,
            rows,
            indent,
        })
    }

    #[inline]
    pub(super) fn at(&self, cell: Cell) -> SymbolId {
        self.rows[cell.y as usize].at(self.indent + cell.x as usize)
    }

    pub(super) fn row(&self, y: u32) -> impl Iterator<Item = SymbolId> {
        let row = &self.rows[y as usize];
        (self.indent..self.indent + self.size.width as usize).map(|index| row.at(index))
    }

    pub(super) fn cells_of(&self, id: SymbolId) -> impl Iterator<Item = Cell> {
        let has_it =
            move |&y: &u32| id == BLANK || id == VOID || self.rows[y as usize].ids.contains(&id);
        (0..self.size.height).filter(has_it).flat_map(move |y| {
            let symbols = (0..).zip(self.row(y));
            symbols.filter_map(move |(x, other)| (other == id).then_some(Cell::new(x, y)))
        })
    }

    pub(super) fn place(&self, cell: Cell) -> TextPosition {
        let line = self.rows[cell.y as usize].line.number;
        TextPosition::new(line, self.indent + cell.x as usize)
    }

    /// Whether the text stops in the middle of the last row, when those above are whole.
    pub(super) fn is_unfinished(&self, text: &str) -> bool {
        // An exit in the corner may have been trimmed.
        matches!(&self.rows[..], [first, .., above, last] if last.ids.len() + 2 < first.ids.len()
            && above.ids.len() == first.ids.len()
            && text.as_bytes().as_ptr_range().end == last.line.text.as_bytes().as_ptr_range().end)
    }

    /// Whether every row is written to the same length, with or without the blanks at its end.
    pub(super) fn has_even_rows(&self) -> bool {
        let is_even = |length: fn(&SymbolRow) -> usize| {
            self.rows
                .iter()
                .all(|row| length(row) == length(&self.rows[0]))
        };
        is_even(|row| row.ids.len()) || is_even(|row| row.full_length)
    }

    /// Whether some row has a blank between two other symbols.
    pub(super) fn has_inner_blanks(&self) -> bool {
        let mut filled = self.rows.iter().filter(|row| !row.ids.is_empty());
        filled.any(|row| row.ids[indent_of(row)..].contains(&BLANK))
    }

    /// Makes every short row end where it is written to, for a maze whose floor is not blank.
    pub(super) fn stop_at_row_ends(&mut self) {
        for row in &mut self.rows {
            row.reach = 0;
        }
    }
}

/// The lines, or the inner lists of a list of lists, if they are few and short enough.
fn collect_lines<'a>(text: &'a str, context: &ReadContext) -> Result<Vec<TextLine<'a>>, ReadError> {
    let max_side = context.max_side() as usize;
    let most = max_side + MAX_COMMENT_LINES;
    let inner = text.trim_start().strip_prefix('[').map(str::trim_start);
    let is_nested = inner.is_some_and(|rest| rest.starts_with('['));
    let lines: Vec<_> = if is_nested && text.trim_end().ends_with(']') {
        let mut last = 1;
        let list = |list: &'a str| {
            let (before, text) = list.rsplit_once('[').unwrap_or((list, ""));
            let number = last + before.matches('\n').count();
            last = number + text.matches('\n').count();
            TextLine { number, text }
        };
        text.split(']').map(list).take(3 * most).collect()
    } else {
        text::lines(text).take(3 * most).collect()
    };
    let is_long = |line: &TextLine| line.text.len() > MAX_ENTRY_BYTES * (max_side + SPARE_COLUMNS);
    if lines.len() == 3 * most
        || lines.iter().any(is_long)
        || lines.iter().filter(|line| !line.is_blank()).count() > most
    {
        return Err(context.too_large());
    }
    Ok(lines)
}

fn split<'a>(
    lines: &[TextLine<'a>],
    separator: Separator,
    symbols: &mut SymbolTable,
    context: &ReadContext,
) -> Result<Vec<SymbolRow<'a>>, ReadError> {
    let mut ids = Vec::new();
    let row = |&line: &TextLine<'a>| {
        ids.clear();
        separator.split(line.text, symbols, &mut ids);
        let length = ids.len() - ids.iter().rev().take_while(|&&id| id == BLANK).count();
        if length > context.max_side() as usize + SPARE_COLUMNS {
            return Err(context.too_large());
        }
        Ok(SymbolRow {
            line,
            ids: ids[..length].into(),
            full_length: if line.text.is_empty() { 0 } else { ids.len() },
            reach: 0,
        })
    };
    lines.iter().map(row).collect()
}

fn indent_of(row: &SymbolRow) -> usize {
    let first = row.ids.iter().position(|&id| id != BLANK);
    first.unwrap_or(usize::MAX)
}

/// Whether the floor is blank and runs up to the edge, so that blanks round the rest are floor too.
fn has_open_floor(rows: &[SymbolRow]) -> bool {
    let indent = rows.iter().map(indent_of).min().unwrap_or(0);
    let width = longest(rows) - indent;
    let is_open =
        |row: &SymbolRow| row.ids.iter().filter(|&&id| id != BLANK).count() * 5 < width * 3;
    let has_blank = |row: &SymbolRow| row.ids.iter().skip(indent).any(|&id| id == BLANK);
    rows.iter().any(has_blank) && rows.first().into_iter().chain(rows.last()).any(is_open)
}

fn longest(rows: &[SymbolRow]) -> usize {
    rows.iter().map(|row| row.ids.len()).max().unwrap_or(0)
}

/// Takes in the rows of nothing but floor above and below.
fn with_blank_rows(rows: &[SymbolRow], body: Range<usize>) -> Range<usize> {
    let length = rows[body.start].full_length;
    let is_floor = |row: &&SymbolRow| row.ids.is_empty() && row.full_length == length;
    let above = rows[..body.start].iter().rev().take_while(is_floor).count();
    body.start - above..body.end + rows[body.end..].iter().take_while(is_floor).count()
}

fn drop_empty_lines(
    rows: &mut Vec<SymbolRow>,
    has_open_floor: bool,
    context: &mut ReadContext,
) -> Result<(), ReadError> {
    // Spaces from wall to wall are a corridor, where spaces are the floor.
    let (width, has_blank_floor) = (
        longest(rows),
        !rows
            .iter()
            .any(|row| row.ids.contains(&b'.') || row.ids.contains(&b'0')),
    );
    let lengths = [width, rows[0].full_length];
    let is_empty = |row: &SymbolRow| {
        row.ids.is_empty() && !(has_blank_floor && lengths.contains(&row.full_length))
    };
    let Some(empty) = rows.iter().find(|row| is_empty(row)) else {
        return Ok(());
    };
    let (first, mut odd_rows) = (empty.line.number, rows.iter().skip(1).step_by(2));
    let is_double_spaced = rows.len() > 3 && odd_rows.all(|row| row.full_length == 0);
    if has_open_floor && !is_double_spaced {
        context.assume(tr!(
            "An empty line, such as line {first}, is a row of floor.",
            first
        ));
        return Ok(());
    }
    // A wall right across on both sides of an empty line ends one maze and begins another.
    let is_wall = |row: &SymbolRow| {
        let ids = &row.ids[indent_of(row)..];
        ids.len() > 2
            && ids.iter().filter(|&&id| id != ids[0]).count() <= 1
            && ids[0] == rows[0].ids[indent_of(&rows[0])]
    };
    let is_closed = |group: &[SymbolRow]| {
        !has_open_floor && group.len() > 2 && is_wall(&group[0]) && is_wall(&group[group.len() - 1])
    };
    let groups = rows.split(|row| row.ids.is_empty());
    let groups = groups.filter(|group| !group.is_empty());
    let mut pairs = groups.clone().zip(groups.skip(1));
    if let Some((_, second)) = pairs.find(|(one, other)| is_closed(one) && is_closed(other)) {
        let line = second[0].line.number;
        bail!(
            "A second maze begins at line {line}, and a file may hold one.",
            line
        );
    }
    context.assume(tr!(
        "An empty line, such as line {first}, is not a row.",
        first
    ));
    rows.retain(|row| !is_empty(row));
    Ok(())
}

/// Among ones and zeros a blank is no cell, so a column of blanks is no column.
fn drop_empty_columns(rows: &mut [SymbolRow], indent: usize, context: &mut ReadContext) {
    let has = |id| rows.iter().any(|row| row.ids.contains(&id));
    let has_entry =
        |row: &SymbolRow, column: usize| row.ids.get(column).is_some_and(|&id| id != BLANK);
    let is_kept = |column: usize| column < indent || rows.iter().any(|row| has_entry(row, column));
    let is_kept: Vec<_> = (0..longest(rows)).map(is_kept).collect();
    if let Some(column) = is_kept.iter().position(|kept| !kept)
        && has(b'0')
        && has(b'1')
    {
        context.assume(tr!(
            "An empty column, such as column {column}, is left out.",
            column = column + 1
        ));
        for row in rows {
            let kept = row.ids.iter().zip(&is_kept).filter(|(_, kept)| **kept);
            row.ids = kept.map(|(&id, _)| id).collect();
            row.full_length = row.ids.len();
        }
    }
}

/// Whether a column counts up from 0 or 1, as far as symbols can tell.
fn has_row_numbers(rows: &[SymbolRow], column: usize, symbols: &SymbolTable) -> bool {
    let number = |row: &SymbolRow| symbols.name(*row.ids.get(column)?).parse::<usize>().ok();
    let counts_from = |first: usize| {
        (first..first + 50)
            .zip(rows)
            .all(|(n, row)| number(row) == Some(n))
    };
    rows.len() > 3 && rows[0].ids.len() > column + 1 && (counts_from(0) || counts_from(1))
}

/// Inside walls, a short row reaches only as far as rows both above and below it do. More would
/// open a way round the outside.
fn set_reach(rows: &mut [SymbolRow], everywhere: Option<usize>) {
    let mut longest = 0;
    for row in rows.iter_mut() {
        longest = longest.max(row.ids.len());
        row.reach = longest;
    }
    let mut longest = 0;
    for row in rows.iter_mut().rev() {
        longest = longest.max(row.ids.len());
        row.reach = everywhere.unwrap_or(row.reach.min(longest));
    }
}
