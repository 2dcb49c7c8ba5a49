//! Finds what stands between the cells of a row, if anything, and splits rows by it.

use std::collections::BTreeSet;

use super::symbols::{self, BLANK, SymbolId, SymbolTable};
use crate::formats::marks;
use crate::formats::text::{MAX_COMMENT_LINES, TextLine};

/// A few of the longest lines.
const MAX_SAMPLE_BYTES: usize = 2 << 20;
const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Separator {
    /// Every character is a cell.
    None,
    /// Every other character is a cell, so that a space can be one too.
    Alternate,
    /// A space stands for any run of white space.
    Character(char),
}

impl Separator {
    pub(super) fn detect(lines: &[TextLine]) -> Self {
        let filled = lines.iter().filter(|line| !line.is_blank());
        let mut bytes = 0;
        let is_within_limit = |text: &&str| {
            bytes += text.len();
            bytes <= MAX_SAMPLE_BYTES
        };
        let sample = filled.take(2 * MAX_COMMENT_LINES).map(|line| line.text);
        let sample: Vec<_> = sample.take_while(is_within_limit).collect();
        let best = [' ', ':', '|', ',', '\t', ';']
            .into_iter()
            .filter_map(|separator| Some((separator, table(&sample, separator)?)))
            .max_by_key(|(_, rows)| rows.iter().map(|row| row.len()).sum::<usize>());
        match best {
            Some((' ', rows)) => Self::for_spaces(&rows),
            Some((separator, _)) => Self::Character(separator),
            None => Self::None,
        }
    }

    /// Spaces may separate the cells, or be the floor, or both.
    fn for_spaces(rows: &[&str]) -> Self {
        let count = |row: &&str| fields(row, ' ').count();
        let widest = rows.iter().map(count).max().unwrap_or(0);
        let entries: BTreeSet<_> = rows.iter().flat_map(|row| fields(row, ' ')).collect();
        let is_terrain = |entry: &&&str| !entry.chars().all(marks::is_usual);
        let has_floor = entries.iter().filter(is_terrain).count() > 1
            || entries.contains("0")
            || entries.contains(".");
        let alternating = rows.iter().filter(|row| alternates(row)).count();
        let has_holes = |row: &&str| row.trim().contains("   ") && count(row) < widest;
        let has_holes = rows.iter().any(has_holes);
        let is_full =
            |row: &&str| count(row) > 2 && row.trim().chars().count() == 2 * count(row) - 1;
        if has_holes && rows.len() > 2 && alternating * 2 > rows.len() && rows.iter().any(is_full) {
            Self::Alternate
        } else if has_floor {
            Self::Character(' ')
        } else {
            Self::None
        }
    }

    /// Appends a row's symbols to `ids`.
    pub(super) fn split(self, text: &str, symbols: &mut SymbolTable, ids: &mut Vec<SymbolId>) {
        let is_visible = |c: &char| !matches!(c, '\u{FE0F}' | '\u{200B}' | '\u{FEFF}');
        match self {
            Self::None => {
                let text = unquote_row(text);
                let tabs = text.bytes().take_while(|&byte| byte == b'\t').count();
                ids.extend(std::iter::repeat_n(BLANK, 8 * tabs));
                let text = text[tabs..].trim_end_matches('\t');
                if text.is_ascii() {
                    ids.extend(text.as_bytes());
                } else {
                    let visible = text.chars().filter(is_visible);
                    ids.extend(visible.map(|c| symbols.character(c)));
                }
            }
            Self::Alternate if alternates(text) => {
                let indent = text.chars().take_while(|c| c.is_whitespace()).count();
                let cells = text.chars().skip(indent % 2).step_by(2);
                ids.extend(cells.map(|c| symbols.character(c)));
            }
            Self::Alternate => Self::Character(' ').split(text, symbols, ids),
            Self::Character(separator) => {
                ids.extend(fields(text, separator).map(|field| symbols.entry(field)));
            }
        }
    }
}

/// The lines that `separator` splits into entries, unless the others show that it is a cell.
fn table<'a>(lines: &[&'a str], separator: char) -> Option<Vec<&'a str>> {
    // These two also draw walls, with blanks between them.
    let may_be_empty = !"|:".contains(separator);
    let is_row = |line: &&str| {
        let entries = || fields(line, separator);
        entries().all(is_entry)
            && entries().nth(1).is_some()
            && (may_be_empty || entries().filter(|entry| entry.is_empty()).count() <= 2)
            && entries().any(|entry| !entry.is_empty())
    };
    let (rows, mut others): (Vec<&str>, Vec<&str>) = lines.iter().copied().partition(is_row);
    let longest = rows.iter().map(|row| row.trim().chars().count()).max()?;
    let entries: BTreeSet<_> = rows.iter().flat_map(|row| fields(row, separator)).collect();
    let is_made_of_entries = |line: &str| {
        let is_known = |c: &char| entries.contains(&*c.encode_utf8(&mut [0; 4]));
        let known = line.chars().filter(is_known).count();
        let is_whole = known == line.split_whitespace().flat_map(str::chars).count()
            && !line.contains(|c: char| c.is_ascii_digit());
        known >= 2 && (is_whole || known * 3 >= longest * 2)
    };
    // A few short lines of numbers are the header of some other kind of maze.
    let weight = |lines: &[&str]| lines.iter().map(|line| line.len()).sum::<usize>();
    others.retain(|line| !has_words(line));
    let is_outweighed = weight(&others) > weight(&rows);
    let is_ruled_out = others.iter().any(|line| is_made_of_entries(line));
    (!is_outweighed && !is_ruled_out && (rows.len() > 1 || separator != ' ')).then_some(rows)
}

/// Whether a line has more different letters than a row of a maze would.
pub(super) fn has_words(line: &str) -> bool {
    let is_unusual = |c: &char| c.is_alphabetic() && !"SEGsegXx".contains(*c);
    let letters = line.chars().take(200).filter(is_unusual);
    letters.collect::<BTreeSet<_>>().len() > 2
}

fn is_entry(field: &str) -> bool {
    let is_padded = field.starts_with('0') && field.bytes().all(|byte| byte.is_ascii_digit());
    let is_number = field.starts_with(|c: char| c.is_ascii_digit() || c == '-') && !is_padded;
    field.trim_end_matches('\u{FE0F}').chars().nth(1).is_none()
        || (is_number && symbols::number(field).is_some())
        || symbols::word_glyph(field).is_some()
}

/// The entries of a row, without the brackets and quotes that programs put round them.
fn fields(text: &str, separator: char) -> impl Iterator<Item = &str> {
    let inner = text.rsplit_once(['[', '{']).map_or(text, |(_, rest)| rest);
    let inner = inner.split_once([']', '}']).map_or(inner, |(row, _)| row);
    let by_space = separator == ' ';
    inner
        .split(move |c: char| c == separator || (by_space && c.is_whitespace()))
        .filter(move |field| !(by_space && field.is_empty()))
        .map(|field| match field.len() {
            1 if field != " " => field,
            _ => field.trim().trim_matches(QUOTES).trim(),
        })
}

/// The inside of a row that is a string in a program.
fn unquote_row(text: &str) -> &str {
    let string = text.trim().trim_end_matches([',', ';']);
    let inner = string
        .strip_prefix(QUOTES)
        .and_then(|rest| rest.strip_suffix(QUOTES));
    inner.unwrap_or(text)
}

fn alternates(row: &str) -> bool {
    let mut odd = row.trim().chars().skip(1).step_by(2);
    odd.all(char::is_whitespace)
}
