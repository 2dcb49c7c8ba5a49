//! Gives each distinct character or entry a number that fits in a byte.

use std::collections::HashMap;

use crate::formats::read_error::quoted;
use crate::language::tr;

/// An ASCII character is its own number, and others are numbered in order of appearance.
pub(super) type SymbolId = u8;

/// A space or an empty entry.
pub(super) const BLANK: SymbolId = b' ';
/// A place past the end of a short row. No maze has a line feed in a row.
pub(super) const VOID: SymbolId = b'\n';
/// Every new symbol once the numbers have run out.
const OTHER: SymbolId = SymbolId::MAX;
const FIRST_FREE: usize = 128;

#[derive(Default)]
pub(super) struct SymbolTable {
    names: Vec<String>,
    entries: HashMap<String, SymbolId>,
    /// The last character past ASCII, since walls come in runs.
    recent: (char, SymbolId),
}

impl SymbolTable {
    #[inline]
    pub(super) fn character(&mut self, character: char) -> SymbolId {
        if character.is_ascii() {
            return character as SymbolId;
        }
        if character != self.recent.0 {
            self.recent = (character, self.entry(character.encode_utf8(&mut [0; 4])));
        }
        self.recent.1
    }

    /// Numbers are the same symbol however they are spelled, and so are words in either case.
    pub(super) fn entry(&mut self, entry: &str) -> SymbolId {
        let entry = entry.trim();
        match entry.as_bytes() {
            [] => return BLANK,
            &[byte] => return byte,
            bytes if bytes.len() > 64 => return OTHER,
            _ => {}
        }
        if let Some(&id) = self.entries.get(entry) {
            return id;
        }
        let name = match number(entry) {
            Some(value) => value.to_string(),
            None => entry.trim_end_matches('\u{FE0F}').to_ascii_lowercase(),
        };
        let known = self.names.iter().position(|old| *old == name);
        let id = match (name.as_bytes(), known) {
            (&[byte], _) => byte,
            (_, Some(index)) => (FIRST_FREE + index) as SymbolId,
            _ if FIRST_FREE + self.names.len() == usize::from(OTHER) => OTHER,
            _ => {
                self.names.push(name);
                (FIRST_FREE + self.names.len() - 1) as SymbolId
            }
        };
        if self.entries.len() < 4096 {
            self.entries.insert(entry.to_owned(), id);
        }
        id
    }

    pub(super) fn name(&self, id: SymbolId) -> String {
        match usize::from(id).checked_sub(FIRST_FREE) {
            None => char::from(id).to_string(),
            Some(index) => self.names.get(index).map_or("…", String::as_str).to_owned(),
        }
    }

    /// The symbol as a sentence names it.
    pub(super) fn describe(&self, id: SymbolId) -> String {
        if id == BLANK {
            tr!("a blank").to_owned()
        } else {
            quoted(&self.name(id))
        }
    }

    /// The character that means the same as a symbol, if one does.
    pub(super) fn glyph(&self, id: SymbolId) -> char {
        let name = self.name(id);
        let mut characters = name.chars();
        match (characters.next(), characters.next()) {
            (Some(only), None) => only,
            _ => word_glyph(&name).unwrap_or(char::REPLACEMENT_CHARACTER),
        }
    }
}

/// How often each symbol occurs.
pub(super) fn counts(ids: impl Iterator<Item = SymbolId>) -> [usize; 256] {
    let mut counts = [0; 256];
    ids.for_each(|id| counts[usize::from(id)] += 1);
    counts
}

/// A number as a program or a spreadsheet writes one, to a few digits.
pub(super) fn number(entry: &str) -> Option<i16> {
    let value: f64 = entry.replace(',', ".").parse().ok()?;
    (value.fract() == 0.0 && value.abs() < 1000.0).then_some(value as i16)
}

pub(super) fn word_glyph(word: &str) -> Option<char> {
    const WORDS: [(&[&str], char); 6] = [
        (&["start", "begin", "entrance"], 'S'),
        (&["end", "exit", "goal", "finish"], 'E'),
        (&["wall"], '#'),
        (&["floor", "path", "open"], '.'),
        (&["true"], '1'),
        (&["false"], '0'),
    ];
    let is_it = |known: &&str| known.eq_ignore_ascii_case(word);
    let found = WORDS.iter().find(|(words, _)| words.iter().any(is_it));
    found.map(|&(_, glyph)| glyph)
}

/// What people usually mean by a character, from surely floor to surely wall.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum WallBias {
    Floor,
    LikelyFloor,
    Neither,
    PerhapsWall,
    LikelyWall,
    Wall,
}

impl WallBias {
    pub(super) const fn of(glyph: char) -> Self {
        match glyph {
            ' ' | '.' | '·' => Self::Floor,
            '0' | 'o' | 'O' | '-' | '_' | ',' | '░' | '□' | '⬜' => Self::LikelyFloor,
            '1' | '*' | '+' | '|' | '=' | '⬛' | '─'..='╿' => Self::PerhapsWall,
            'X' | 'x' | 'W' | 'w' | '@' | '%' | '▒' => Self::LikelyWall,
            '#' | '█' | '▓' | '■' | '🧱' => Self::Wall,
            _ => Self::Neither,
        }
    }
}
