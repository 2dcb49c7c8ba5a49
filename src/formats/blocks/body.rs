//! Tells the rows of a maze from the titles, sizes, rules and remarks round them.

use std::collections::BTreeMap;
use std::ops::Range;

use super::symbols::{BLANK, Id, Symbols};
use crate::formats::text::{self, Line};
use crate::formats::{ReadError, marks};

/// A line as symbols, without the blanks at its end.
pub(super) struct Row<'a> {
    pub(super) line: Line<'a>,
    pub(super) ids: Box<[Id]>,
    /// The length with those blanks.
    pub(super) full_length: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Blank,
    /// Mostly walls and floor.
    Maze,
    /// Neither that nor words. It belongs to the maze if it lies within it.
    Doubtful,
    Words,
}

/// Where the maze is, and the numbers on the lines next to it.
pub(super) struct Body {
    pub(super) rows: Range<usize>,
    pub(super) numbers: Vec<u64>,
}

struct Judge {
    /// The symbols that rows are mostly made of.
    is_common: [bool; 256],
    glyphs: [char; 256],
    /// The usual length of a row.
    width: usize,
}

pub(super) fn find(rows: &[Row], symbols: &Symbols) -> Result<Body, ReadError> {
    let judge = Judge::new(rows, symbols);
    let kinds: Vec<_> = rows.iter().map(|row| judge.kind(&row.ids)).collect();
    let mut passages = Vec::new();
    let mut first = 0;
    for run in kinds.split(|&kind| kind == Kind::Words) {
        passages.push(judge.trim(rows, &kinds, first..first + run.len()));
        first += run.len() + 1;
    }
    let weight = |body: &Body| {
        rows[body.rows.clone()]
            .iter()
            .map(|row| row.ids.len())
            .sum::<usize>()
    };
    let best = (0..passages.len()).max_by_key(|&index| weight(&passages[index]));
    let body = passages.swap_remove(best.unwrap_or(0));
    if body.rows.is_empty() {
        return Err(ReadError::no_maze());
    }
    // More rows beyond some words are a second maze, or the rest of this one.
    let inside = &rows[body.rows.clone()];
    let is_like = |&index: &usize| {
        let row = &rows[index];
        kinds[index] == Kind::Maze && row.ids.len() == judge.width && !is_foreign(row, inside)
    };
    let mut others = passages.iter().flat_map(|other| other.rows.clone());
    if let Some(index) = others.find(is_like) {
        let between = index.min(body.rows.end)..index.max(body.rows.start);
        let words = between
            .into_iter()
            .find(|&index| kinds[index] == Kind::Words);
        return Err(ReadError::new(format!(
            "Line {} is not a row of a maze, but stands between rows, and a file may hold one maze.",
            rows[words.unwrap_or(index)].line.number
        )));
    }
    Ok(body)
}

/// Whether a row shares no symbol with the others, copies of itself aside.
fn is_foreign(row: &Row, others: &[Row]) -> bool {
    let mut has = [false; 256];
    for &id in &row.ids {
        has[usize::from(id)] = id != BLANK;
    }
    !others
        .iter()
        .filter(|other| other.ids != row.ids)
        .flat_map(|other| &other.ids)
        .any(|&id| has[usize::from(id)])
}

fn tally(ids: &[Id]) -> [usize; 256] {
    let mut counts = [0; 256];
    for &id in ids {
        counts[usize::from(id)] += 1;
    }
    counts[usize::from(BLANK)] = 0;
    counts
}

impl Judge {
    fn new(rows: &[Row], symbols: &Symbols) -> Self {
        // A letter is seldom a third of a sentence, and a wall or floor nearly always of some row.
        let mut scores = [0; 256];
        let filled = || rows.iter().filter(|row| !row.ids.is_empty());
        for row in filled().step_by(rows.len() / 1000 + 1) {
            let counts = tally(&row.ids);
            let ink: usize = counts.iter().sum();
            let variety = counts.iter().filter(|&&count| count > 0).count();
            for (score, count) in scores.iter_mut().zip(counts) {
                let share = if variety > 5 { 2 } else { 3 };
                if count >= 2 && count * share >= ink && (variety <= 2 || count > 2) {
                    *score += count;
                }
            }
        }
        let best = scores.into_iter().max().unwrap_or(0);
        let mut judge = Self {
            is_common: scores.map(|score| score > 0 && score * 20 >= best),
            glyphs: std::array::from_fn(|id| symbols.glyph(id as Id)),
            width: 0,
        };
        judge.is_common[usize::from(b'#')] = true;
        let mut weights = BTreeMap::<usize, usize>::new();
        for row in filled().filter(|row| !judge.has_word(&row.ids[..row.ids.len().min(200)])) {
            *weights.entry(row.ids.len()).or_default() += row.ids.len().isqrt();
        }
        judge.width = weights
            .into_iter()
            .max_by_key(|&(_, weight)| weight)
            .map_or(0, |found| found.0);
        judge
    }

    fn is_common(&self, id: Id) -> bool {
        self.is_common[usize::from(id)]
    }

    /// Three different letters together, or an entry that is neither a character nor known.
    fn has_word(&self, ids: &[Id]) -> bool {
        let glyph = |id: Id| self.glyphs[usize::from(id)];
        let is_letter = |id: Id| !self.is_common(id) && glyph(id).is_alphabetic();
        let is_varied = |run: &[Id]| {
            let second = run.iter().find(|&&id| id != run[0]);
            second.is_some_and(|second| run.iter().any(|id| *id != run[0] && id != second))
        };
        ids.split(|&id| !is_letter(id)).any(is_varied)
    }

    fn kind(&self, ids: &[Id]) -> Kind {
        let ink = ids.iter().filter(|&&id| id != BLANK).count();
        let common = ids.iter().filter(|&&id| self.is_common(id)).count();
        let is_long_entry = |&id: &Id| {
            !self.is_common(id) && self.glyphs[usize::from(id)] == char::REPLACEMENT_CHARACTER
        };
        // Words beside a whole row don't make it a remark, which would drop it unseen.
        let head = if common * 2 >= self.width.max(1) {
            &ids[..ids.len().min(self.width)]
        } else {
            ids
        };
        let is_walled = ids.len() == self.width
            && [ids.first(), ids.last()]
                .iter()
                .flatten()
                .all(|&&id| self.is_common(id));
        if ink == 0 {
            Kind::Blank
        } else if ink - common > 2 && self.has_word(head) && !is_walled {
            Kind::Words
        } else if common * 2 >= ink {
            Kind::Maze
        } else if ids.iter().any(is_long_entry) && !is_walled {
            Kind::Words
        } else {
            Kind::Doubtful
        }
    }

    /// Drops from both ends of a passage the lines that are not rows.
    fn trim(&self, rows: &[Row], kinds: &[Kind], mut range: Range<usize>) -> Body {
        let mut numbers = [Vec::new(), Vec::new()];
        for from_top in [true, false] {
            while !range.is_empty() {
                let (index, rest) = if from_top {
                    (range.start, range.start + 1..range.end)
                } else {
                    (range.end - 1, range.start..range.end - 1)
                };
                let row = &rows[index];
                if let Some(found) = self.numbers(row) {
                    numbers[usize::from(from_top)].push(found);
                } else if self.belongs(row, kinds[index], &rows[rest.clone()]) {
                    break;
                }
                range = rest;
            }
        }
        let [below, above] = numbers;
        Body {
            rows: range,
            numbers: above
                .into_iter()
                .chain(below.into_iter().rev())
                .flatten()
                .collect(),
        }
    }

    /// The numbers on a line that gives a size or a place, and is no row.
    fn numbers(&self, row: &Row) -> Option<Vec<u64>> {
        let (found, count) = text::numbers::<6>(row.line.text)?;
        let is_binary = !row.line.text.contains(|c| ('2'..='9').contains(&c));
        let is_short = row.ids.len() * 2 <= self.width + 1;
        let is_other = row.ids.len() != self.width && (is_short || !is_binary);
        let is_alien = !is_binary && !row.ids.iter().any(|&id| self.is_common(id));
        (is_other || is_alien).then(|| found[..count].to_vec())
    }

    /// Whether the line at one end of a passage is a row.
    fn belongs(&self, row: &Row, kind: Kind, rest: &[Row]) -> bool {
        let glyphs = || {
            let ink = row.ids.iter().filter(|&&id| id != BLANK);
            ink.map(|&id| self.glyphs[usize::from(id)])
        };
        let is_rule = glyphs().all(|glyph| "=-~_*`#/─═".contains(glyph));
        let variety = tally(&row.ids).iter().filter(|&&count| count > 0).count();
        let is_heading = variety > 3 && variety == glyphs().count() && kind != Kind::Maze;
        let fits = row.ids.len() == self.width;
        let has_sides = || rest.iter().any(|other| other.ids.first() == Some(&b'|'));
        match kind {
            Kind::Blank | Kind::Words => false,
            _ if is_rule
                && rest.iter().any(|other| !other.ids.is_empty())
                && is_foreign(row, rest) =>
            {
                fits && (has_sides() || glyphs().all(|glyph| glyph == '#'))
            }
            Kind::Maze => true,
            Kind::Doubtful => {
                (fits && !is_heading) || (glyphs().count() <= 2 && glyphs().all(marks::is_usual))
            }
        }
    }
}
