//! Tells the rows of a maze from the titles, sizes, rules and comments round them.

use std::collections::BTreeMap;
use std::ops::Range;

use super::symbols::{self, BLANK, SymbolId, SymbolTable, VOID};
use crate::formats::marks;
use crate::formats::read_error::{ReadError, bail};
use crate::formats::text::{self, TextLine};

/// A line as symbols, without the blanks at its end.
pub(super) struct SymbolRow<'a> {
    pub(super) line: TextLine<'a>,
    pub(super) ids: Box<[SymbolId]>,
    /// The length with those blanks.
    pub(super) full_length: usize,
    /// Up to here a short row goes on in blanks, which an editor may have trimmed.
    pub(super) reach: usize,
}

impl SymbolRow<'_> {
    #[inline]
    pub(super) fn at(&self, index: usize) -> SymbolId {
        let padding = if index < self.reach { BLANK } else { VOID };
        self.ids.get(index).copied().unwrap_or(padding)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum RowKind {
    Blank,
    /// Mostly walls and floor.
    Maze,
    /// Neither that nor words. It belongs to the maze if it lies within it.
    Ambiguous,
    Words,
}

/// Where the maze is, and the numbers on the lines next to it.
pub(super) struct MazeRows {
    pub(super) rows: Range<usize>,
    pub(super) numbers: Vec<u64>,
}

struct RowClassifier {
    /// The symbols that rows are mostly made of.
    is_common: [bool; 256],
    glyphs: [char; 256],
    /// The usual length of a row.
    width: usize,
}

pub(super) fn find(rows: &[SymbolRow], symbols: &SymbolTable) -> Result<MazeRows, ReadError> {
    let classifier = RowClassifier::new(rows, symbols);
    let kinds: Vec<_> = rows.iter().map(|row| classifier.kind(&row.ids)).collect();
    let mut sections = Vec::new();
    let mut first = 0;
    for run in kinds.split(|&kind| kind == RowKind::Words) {
        sections.push(classifier.trim(rows, &kinds, first..first + run.len()));
        first += run.len() + 1;
    }
    let length = |row: &SymbolRow| row.ids.len();
    let weight = |body: &MazeRows| rows[body.rows.clone()].iter().map(length).sum::<usize>();
    let best = (0..sections.len()).max_by_key(|&index| weight(&sections[index]));
    let body = sections.swap_remove(best.unwrap_or(0));
    if body.rows.is_empty() {
        return Err(ReadError::no_maze());
    }
    // More rows beyond some words are a second maze, or the rest of this one.
    let inside = &rows[body.rows.clone()];
    let is_like = |&index: &usize| {
        let row = &rows[index];
        kinds[index] == RowKind::Maze
            && row.ids.len() == classifier.width
            && !is_disjoint(row, inside)
    };
    let mut others = sections.iter().flat_map(|other| other.rows.clone());
    if let Some(index) = others.find(is_like) {
        let mut between = index.min(body.rows.end)..index.max(body.rows.start);
        let words = between.find(|&index| kinds[index] == RowKind::Words);
        let line = rows[words.unwrap_or(index)].line.number;
        bail!(
            "Line {line} is not a row of a maze, but stands between rows, and a file may hold one maze.",
            line
        );
    }
    Ok(body)
}

/// Whether a row shares no symbol with the others, copies of itself aside.
fn is_disjoint(row: &SymbolRow, others: &[SymbolRow]) -> bool {
    let counts = histogram(&row.ids);
    let different = others.iter().filter(|other| other.ids != row.ids);
    let mut ids = different.flat_map(|other| &other.ids);
    ids.all(|&id| counts[usize::from(id)] == 0)
}

fn histogram(ids: &[SymbolId]) -> [usize; 256] {
    let mut counts = symbols::counts(ids.iter().copied());
    counts[usize::from(BLANK)] = 0;
    counts
}

impl RowClassifier {
    fn new(rows: &[SymbolRow], symbols: &SymbolTable) -> Self {
        // A letter is seldom a third of a sentence, and a wall or floor nearly always of some row.
        let mut scores = [0; 256];
        let filled = || rows.iter().filter(|row| !row.ids.is_empty());
        for row in filled().step_by(rows.len() / 1000 + 1) {
            let counts = histogram(&row.ids);
            let non_blank: usize = counts.iter().sum();
            let variety = counts.iter().filter(|&&count| count > 0).count();
            for (score, count) in scores.iter_mut().zip(counts) {
                let share = if variety > 5 { 2 } else { 3 };
                if count >= 2 && count * share >= non_blank && (variety <= 2 || count > 2) {
                    *score += count;
                }
            }
        }
        let best = scores.into_iter().max().unwrap_or(0);
        let mut classifier = Self {
            is_common: scores.map(|score| score > 0 && score * 20 >= best),
            glyphs: std::array::from_fn(|id| symbols.glyph(id as SymbolId)),
            width: 0,
        };
        classifier.is_common[usize::from(b'#')] = true;
        let mut weights = BTreeMap::<usize, usize>::new();
        for row in filled().filter(|row| !classifier.has_word(&row.ids[..row.ids.len().min(200)])) {
            *weights.entry(row.ids.len()).or_default() += row.ids.len().isqrt();
        }
        let heaviest = weights.into_iter().max_by_key(|&(_, weight)| weight);
        classifier.width = heaviest.map_or(0, |(width, _)| width);
        classifier
    }

    fn is_common(&self, id: SymbolId) -> bool {
        self.is_common[usize::from(id)]
    }

    /// Three different letters together, or an entry that is neither a character nor known.
    fn has_word(&self, ids: &[SymbolId]) -> bool {
        let glyph = |id: SymbolId| self.glyphs[usize::from(id)];
        let is_letter = |id: SymbolId| !self.is_common(id) && glyph(id).is_alphabetic();
        let is_varied = |run: &[SymbolId]| {
            let second = run.iter().find(|&&id| id != run[0]);
            second.is_some_and(|second| run.iter().any(|id| *id != run[0] && id != second))
        };
        ids.split(|&id| !is_letter(id)).any(is_varied)
    }

    fn kind(&self, ids: &[SymbolId]) -> RowKind {
        let non_blank = ids.iter().filter(|&&id| id != BLANK).count();
        let common = ids.iter().filter(|&&id| self.is_common(id)).count();
        let is_long_entry = |&id: &SymbolId| {
            !self.is_common(id) && self.glyphs[usize::from(id)] == char::REPLACEMENT_CHARACTER
        };
        // Words beside a whole row don't make it a comment, which would drop it unseen.
        let head = if common * 2 >= self.width.max(1) {
            &ids[..ids.len().min(self.width)]
        } else {
            ids
        };
        let mut ends = ids.first().into_iter().chain(ids.last());
        let is_walled = ids.len() == self.width && ends.all(|&id| self.is_common(id));
        if non_blank == 0 {
            RowKind::Blank
        } else if non_blank - common > 2 && self.has_word(head) && !is_walled {
            RowKind::Words
        } else if common * 2 >= non_blank {
            RowKind::Maze
        } else if ids.iter().any(is_long_entry) && !is_walled {
            RowKind::Words
        } else {
            RowKind::Ambiguous
        }
    }

    /// Drops from both ends of a section the lines that are not rows.
    fn trim(&self, rows: &[SymbolRow], kinds: &[RowKind], mut range: Range<usize>) -> MazeRows {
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
        let in_order = above.into_iter().chain(below.into_iter().rev());
        MazeRows {
            rows: range,
            numbers: in_order.flatten().collect(),
        }
    }

    /// The numbers on a line that gives a size or a place, and is no row.
    fn numbers(&self, row: &SymbolRow) -> Option<Vec<u64>> {
        let (found, count) = text::numbers::<6>(row.line.text)?;
        let is_binary = !row.line.text.contains(|c| ('2'..='9').contains(&c));
        let is_short = row.ids.len() * 2 <= self.width + 1;
        let is_other = row.ids.len() != self.width && (is_short || !is_binary);
        let is_unrelated = !is_binary && !row.ids.iter().any(|&id| self.is_common(id));
        (is_other || is_unrelated).then(|| found[..count].to_vec())
    }

    /// Whether the line at one end of a section is a row.
    fn belongs(&self, row: &SymbolRow, kind: RowKind, rest: &[SymbolRow]) -> bool {
        let glyphs = || {
            let non_blank = row.ids.iter().filter(|&&id| id != BLANK);
            non_blank.map(|&id| self.glyphs[usize::from(id)])
        };
        let is_rule = glyphs().all(|glyph| "=-~_*`#/─═".contains(glyph));
        let fits = row.ids.len() == self.width;
        let has_sides = || rest.iter().any(|other| other.ids.first() == Some(&b'|'));
        match kind {
            RowKind::Blank | RowKind::Words => false,
            _ if is_rule
                && rest.iter().any(|other| !other.ids.is_empty())
                && is_disjoint(row, rest) =>
            {
                fits && (has_sides() || glyphs().all(|glyph| glyph == '#'))
            }
            RowKind::Maze => true,
            RowKind::Ambiguous => {
                let has_repeats = histogram(&row.ids).iter().any(|&count| count > 1);
                let is_heading = glyphs().count() > 3 && !has_repeats;
                (fits && !is_heading) || (glyphs().count() <= 2 && glyphs().all(marks::is_usual))
            }
        }
    }
}
