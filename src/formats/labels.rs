//! Words and arrows beside the gaps of a maze in text, such as `in ->`.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::ops::Range;

use super::text;
use crate::rules::{Cell, Direction, Point, Size};

/// Nobody labels a larger text by hand.
const MAX_BYTES: usize = 1 << 18;
/// In the order of [`Direction::ALL`].
const ARROWS: [&str; 4] = ["^↑⇑⬆▲", ">→⇒➡►", "vV↓⇓⬇▼", "<←⇐⬅◄"];
const START_WORDS: [&str; 7] = ["s", "in", "start", "enter", "entry", "entrance", "begin"];
const GOAL_WORDS: [&str; 7] = ["e", "g", "out", "exit", "end", "goal", "finish"];

/// A label that names the start or the goal.
#[derive(Clone, Copy)]
pub(super) struct StartLabel {
    /// As shares of the maze's width and height.
    at: Point,
    is_start: bool,
}

impl StartLabel {
    /// Whether the label makes `one` the start rather than `other`.
    pub(super) fn prefers(self, one: Cell, other: Cell, size: Size) -> bool {
        let apart =
            |share: f32, at: u32, length: u32| (share - (at as f32 + 0.5) / length as f32).abs();
        let distance = |cell: Cell| {
            apart(self.at[0], cell.x, size.width) + apart(self.at[1], cell.y, size.height)
        };
        (distance(one) < distance(other)) == self.is_start
    }
}

/// The text with spaces in place of its labels, and the first label that names an end.
pub(super) fn erase(text: &str) -> (Cow<'_, str>, Option<StartLabel>) {
    let lines = text::lines(text).take_while(|_| text.len() <= MAX_BYTES);
    let mut lines: Vec<Vec<char>> = lines.map(|line| line.text.chars().collect()).collect();
    let Some((columns, rows)) = outer_wall(&lines) else {
        return (text.into(), None);
    };
    let (mut label, mut is_changed) = (None, false);
    for y in rows.start.saturating_sub(2)..lines.len().min(rows.end + 2) {
        let line = &lines[y];
        let pieces =
            if rows.contains(&y) && is_sentence(line.get(columns.clone()).unwrap_or_default()) {
                Vec::new()
            } else if rows.contains(&y) {
                beside(line, &columns)
            } else if y < rows.start {
                over_gaps(line, &lines[rows.start], &columns, Direction::Up)
            } else {
                over_gaps(line, &lines[rows.end - 1], &columns, Direction::Down)
            };
        for (piece, side) in pieces {
            let words: String = lines[y][piece.clone()].iter().collect();
            let share = |at: usize, range: &Range<usize>| {
                (at as f32 + 0.5 - range.start as f32) / range.len() as f32
            };
            let at = [
                share(piece.start.midpoint(piece.end), &columns),
                share(y, &rows),
            ];
            let at = at.map(|share| share.clamp(0.0, 1.0));
            label = label.or(names_start(&words, side).map(|is_start| StartLabel { at, is_start }));
            lines[y][piece].fill(' ');
            is_changed = true;
        }
    }
    if !is_changed {
        return (text.into(), None);
    }
    let joined: Vec<_> = lines.into_iter().map(String::from_iter).collect();
    (joined.join("\n").into(), label)
}

/// The columns and lines from the top wall to the bottom one.
fn outer_wall(lines: &[Vec<char>]) -> Option<(Range<usize>, Range<usize>)> {
    let span = |line: &Vec<char>| {
        let span =
            line.iter().position(|it| *it != ' ')?..line.iter().rposition(|it| *it != ' ')? + 1;
        let mut kinds: Vec<_> = line
            .iter()
            .filter(|&&it| it != ' ' && !('─'..='╿').contains(&it))
            .collect();
        kinds.sort_unstable();
        kinds.dedup();
        let blanks = line[span.clone()].iter().filter(|&&it| it == ' ').count();
        (span.len() > 4 && kinds.len() <= 2 && blanks * 5 <= span.len() * 2).then_some(span)
    };
    let spans: Vec<_> = lines.iter().map(span).collect();
    let widest = spans
        .iter()
        .flatten()
        .max_by_key(|span| span.len())?
        .clone();
    let is_wall =
        |span: &Option<Range<usize>>| span.as_ref().is_some_and(|it| it.len() + 2 >= widest.len());
    let rows = spans.iter().position(is_wall)?..spans.iter().rposition(is_wall)? + 1;
    let has_sides = |line: &&Vec<char>| {
        [widest.start, widest.end - 1]
            .iter()
            .all(|&x| line.get(x).is_some_and(|it| *it != ' '))
    };
    let open_rows = rows.len() - lines[rows.clone()].iter().filter(has_sides).count();
    (rows.len() > 2 && open_rows <= (rows.len() / 4).max(2).min(rows.len() / 2))
        .then_some((widest, rows))
}

/// The labels to the left and the right of a row.
fn beside(line: &[char], columns: &Range<usize>) -> Vec<(Range<usize>, Direction)> {
    let splits_word = |at: usize| {
        line.get(at.wrapping_sub(1))
            .zip(line.get(at))
            .is_some_and(|(a, b)| a.is_alphanumeric() && b.is_alphanumeric())
    };
    let pieces = [
        (0..columns.start, Direction::Left, columns.start),
        (columns.end..line.len(), Direction::Right, columns.end),
    ];
    let found = pieces.into_iter().filter_map(|(piece, side, edge)| {
        let piece = piece.start..piece.end.min(line.len());
        (is_label(line.get(piece.clone())?) && !splits_word(edge)).then_some((piece, side))
    });
    found.collect()
}

/// The labels of a line above or below the maze, if each of them is at a gap in that `wall`.
fn over_gaps(
    line: &[char],
    wall: &[char],
    columns: &Range<usize>,
    side: Direction,
) -> Vec<(Range<usize>, Direction)> {
    let mut pieces = Vec::<(Range<usize>, Direction)>::new();
    for x in (0..line.len()).filter(|&x| line[x] != ' ') {
        match pieces.last_mut() {
            Some((piece, _)) if x <= piece.end + 1 => piece.end = x + 1,
            _ => pieces.push((x..x + 1, side)),
        }
    }
    let is_at_gap = |(piece, _): &(Range<usize>, _)| {
        let words = &line[piece.clone()];
        let mut near = piece.start.saturating_sub(2)..piece.end + 2;
        // In line with a side of the maze, a stroke is a wall and not an arrow's shaft.
        let is_shaft = words == ['|'] && piece.start != columns.start && piece.end != columns.end;
        (is_label(words) || is_shaft || matches!(words, ['v' | 'V']))
            && near.any(|x| columns.contains(&x) && wall.get(x).is_none_or(|it| *it == ' '))
    };
    if pieces.iter().all(is_at_gap) {
        pieces
    } else {
        Vec::new()
    }
}

/// Words within the walls make a line a comment, and the rest of it no label.
fn is_sentence(piece: &[char]) -> bool {
    let letters: BTreeSet<_> = piece.iter().filter(|it| it.is_alphabetic()).collect();
    letters.len() > 2 && is_label(piece) && letters.iter().any(|it| it.is_lowercase())
}

/// A lone letter is a mark, and no label.
fn is_label(piece: &[char]) -> bool {
    let is_arrow =
        |it: &char| !it.is_alphabetic() && ARROWS.iter().any(|arrows| arrows.contains(*it));
    let is_part =
        |it: &char| it.is_alphanumeric() || is_arrow(it) || " \t-=:!.()/'\u{FE0F}".contains(*it);
    let is_word = |pair: &[char]| pair[0] != pair[1] && pair.iter().all(|it| it.is_alphabetic());
    piece.iter().all(is_part) && (piece.iter().any(is_arrow) || piece.windows(2).any(is_word))
}

/// `None` if a label names neither end. An arrow that points inwards is at the start.
fn names_start(label: &str, side: Direction) -> Option<bool> {
    let words = || label.split(|it: char| !it.is_alphabetic());
    let has =
        |known: [&str; 7]| words().any(|word| known.iter().any(|it| it.eq_ignore_ascii_case(word)));
    let points = |way: Direction| {
        let is_arrow = |it: char| {
            ARROWS[way as usize].contains(it) && (!it.is_alphabetic() || label.len() == 1)
        };
        label.contains(is_arrow)
    };
    let signs = [
        (has(START_WORDS), true),
        (has(GOAL_WORDS), false),
        (points(side.opposite()), true),
        (points(side), false),
    ];
    signs
        .into_iter()
        .find_map(|(is_there, is_start)| is_there.then_some(is_start))
}
