//! Finds a line drawing in a text, and the columns and rows that its walls stand on.

use std::borrow::Cow;
use std::collections::BTreeMap;

use crate::formats::ReadError;
use crate::formats::read::Context;
use crate::formats::read_error::Place;
use crate::formats::text::{self, Line, MOST_REMARKS};

const POSTS: &[u8] = b"+oO.*";
/// The most columns or lines that a cell may take up.
const MOST_A_CELL: usize = 16;

pub(super) struct Lattice<'a> {
    /// From the top wall to the bottom one.
    pub(super) lines: Vec<Line<'a>>,
    pub(super) remarks: Vec<usize>,
    /// Where the posts are in a line.
    pub(super) columns: Vec<usize>,
    /// From one line of posts to the next.
    pub(super) cell_height: usize,
}

/// A byte for each character: box drawing becomes `+`, `-` and `|`, and other symbols `#` or `*`.
pub(super) fn glyphs(text: &str) -> Cow<'_, [u8]> {
    let plain = |character| match character {
        '─' | '━' | '═' | '–' | '—' | '‒' => b'-',
        '│' | '┃' | '║' | '¦' => b'|',
        '─'..='╿' => b'+',
        '▀'..='■' => b'#',
        '·' | '•' => b'.',
        '\u{A0}' => b' ',
        '\0'..='\x7F' => character as u8,
        _ => b'*',
    };
    let text = text.trim_end();
    if text.is_ascii() {
        Cow::Borrowed(text.as_bytes())
    } else {
        text.chars().map(plain).collect()
    }
}

/// The top wall: its post, and where its first and last post are.
#[derive(Clone, Copy)]
pub(super) struct Top {
    index: usize,
    post: u8,
    left: usize,
    right: usize,
    /// With two posts alone it may as well be the frame of a block maze.
    pub(super) is_certain: bool,
}

impl Top {
    pub(super) fn find(text: &str) -> Option<Self> {
        let is_short = |line: &Line| line.text.len() < 1 << 20;
        let lines: Vec<_> = text::filled_lines(text)
            .take(MOST_REMARKS)
            .take_while(is_short)
            .collect();
        lines.windows(2).enumerate().find_map(|(index, pair)| {
            let (top, next) = (glyphs(pair[0].text), glyphs(pair[1].text));
            let left = top.iter().position(|glyph| !glyph.is_ascii_whitespace())?;
            let post = Some(top[left]).filter(|post| POSTS.contains(post))?;
            let right = top.iter().rposition(|&glyph| glyph == post)?;
            let count = |wanted| {
                top[left..=right]
                    .iter()
                    .map(|&glyph| usize::from(glyph == wanted))
                    .sum::<usize>()
            };
            let (posts, dashes) = (count(post), count(b'-') + count(b'='));
            let is_wall = dashes + 1 >= posts / 2
                && dashes > 0
                && (posts + dashes + count(b' ')) * 10 >= (right - left) * 7;
            let is_certain = posts > 2;
            (is_wall
                && left < right
                && next.contains(&b'|')
                && !next.starts_with(&top[..=left + 1]))
            .then_some(Self {
                index,
                post,
                left,
                right,
                is_certain,
            })
        })
    }

    fn is_post_line(self, glyphs: &[u8]) -> bool {
        let inside = glyphs
            .get(self.left..glyphs.len().min(self.right + 1))
            .unwrap_or(&[]);
        // A route may be drawn in the same character as the posts, but not at both edges.
        let has_outer_posts =
            inside.first() == Some(&self.post) && glyphs.get(self.right) == Some(&self.post);
        let has_walls = inside.windows(2).any(|pair| {
            pair.contains(&self.post) && pair.iter().any(|glyph| b"-=".contains(glyph))
        });
        has_walls || (has_outer_posts && (self.post == b'+' || !inside.contains(&b'|')))
    }

    fn is_drawn(self, glyphs: &[u8]) -> bool {
        let has_edge = [self.left, self.right]
            .iter()
            .any(|&edge| glyphs.get(edge) == Some(&b'|'));
        let is_word = |run: &[u8]| run.iter().all(u8::is_ascii_alphabetic) && run[0] != run[1];
        let is_sentence = glyphs.windows(3).any(is_word);
        self.is_post_line(glyphs) || has_edge || (!is_sentence && glyphs.contains(&b'|'))
    }
}

impl<'a> Lattice<'a> {
    pub(super) fn new(text: &'a str, top: Top, context: &Context) -> Result<Self, ReadError> {
        let most = context.max_side() as usize * MOST_A_CELL;
        let mut filled: Vec<_> = text::filled_lines(text).take(most + 1).collect();
        if filled.len() > most || filled.iter().any(|line| line.text.len() > 3 * most) {
            return Err(context.too_large());
        }
        let is_drawn = |line: &Line| top.is_drawn(&glyphs(line.text));
        let end = filled.iter().rposition(is_drawn).unwrap_or(top.index);
        let mut remarks: Vec<_> = filled.drain(end + 1..).map(|line| line.number).collect();
        remarks.splice(0..0, filled.drain(..top.index).map(|line| line.number));

        let (mut lines, mut post_lines) = (Vec::<Line>::new(), Vec::new());
        let mut posts = BTreeMap::<usize, usize>::new();
        for line in filled {
            let glyphs = glyphs(line.text);
            if top.is_post_line(&glyphs) {
                if let Some(last) = lines
                    .last()
                    .filter(|_| post_lines.last() == Some(&(lines.len() - 1)))
                {
                    // Only a row that is open from side to side leaves its line empty.
                    if last.number + 1 == line.number {
                        return Err(uneven(line));
                    }
                    lines.push(Line {
                        number: last.number + 1,
                        text: "",
                    });
                }
                post_lines.push(lines.len());
                if post_lines.len() <= MOST_REMARKS {
                    let columns = (top.left..=top.right)
                        .filter(|&column| glyphs.get(column) == Some(&top.post));
                    columns.for_each(|column| *posts.entry(column).or_default() += 1);
                }
            } else if glyphs
                .windows(3)
                .any(|run| run.iter().all(u8::is_ascii_lowercase))
                && !top.is_drawn(&glyphs)
            {
                let rest = "has words, but stands between the rows of a line drawing";
                return Err(ReadError::at(Place::new(line.number, 0), rest));
            }
            lines.push(line);
        }
        let cell_height = cell_height(&lines, &post_lines)?;
        let columns = columns(top, &posts, post_lines.len().min(MOST_REMARKS));
        Ok(Self {
            lines,
            remarks,
            columns,
            cell_height,
        })
    }
}

fn uneven(line: Line) -> ReadError {
    ReadError::new(format!(
        "Line {} breaks the pattern of the drawing, so a line near it is missing or extra.",
        line.number
    ))
}

/// The commonest distance between lines of posts. Some drawings leave out a line's bare posts.
fn cell_height(lines: &[Line], post_lines: &[usize]) -> Result<usize, ReadError> {
    let height = commonest(post_lines.windows(2).map(|pair| pair[1] - pair[0])).unwrap_or(2);
    let last = lines.len() - 1;
    match post_lines.iter().find(|&&index| index % height != 0) {
        Some(&index) => Err(uneven(lines[index])),
        None if last == 0 || post_lines.last() != Some(&last) => Err(ReadError::new(format!(
            "The drawing ends at line {} without a bottom wall.",
            lines[last].number
        ))),
        None => Ok(height),
    }
}

/// The columns where most lines have a post, or an even spacing if posts are often left out.
fn columns(top: Top, posts: &BTreeMap<usize, usize>, lines: usize) -> Vec<usize> {
    let usual = |share: usize| {
        posts
            .iter()
            .filter(move |(_, count)| **count * 100 > lines * share)
    };
    let steady: Vec<_> = usual(70).map(|(&column, _)| column).collect();
    let stray: usize = posts
        .iter()
        .filter(|(column, _)| steady.binary_search(column).is_err())
        .map(|(_, count)| count)
        .sum();
    if steady.len() > 1 && stray * 10 < lines * steady.len() && usual(25).count() == steady.len() {
        return steady;
    }
    let width = top.right - top.left;
    let total: usize = posts.values().sum();
    let explains = |pitch: &usize| {
        let on = posts
            .iter()
            .filter(|(column, _)| (**column - top.left).is_multiple_of(*pitch));
        width.is_multiple_of(*pitch) && on.map(|(_, count)| count).sum::<usize>() * 10 >= total * 9
    };
    match (2..=MOST_A_CELL).rev().find(explains) {
        Some(pitch) => (top.left..=top.right).step_by(pitch).collect(),
        None => usual(50).map(|(&column, _)| column).collect(),
    }
}

/// The smallest among equals.
fn commonest(values: impl Iterator<Item = usize>) -> Option<usize> {
    let mut counts = BTreeMap::<usize, usize>::new();
    values.for_each(|value| *counts.entry(value).or_default() += 1);
    counts
        .into_iter()
        .rev()
        .max_by_key(|&(_, count)| count)
        .map(|(value, _)| value)
}
