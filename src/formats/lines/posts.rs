//! Finds a line drawing in a text, and the columns and rows that its walls stand on.

use std::borrow::Cow;
use std::collections::BTreeMap;

use crate::formats::context::ReadContext;
use crate::formats::read_error::{ReadError, bail};
use crate::formats::text::{self, MAX_COMMENT_LINES, TextLine};
use crate::language::tr;

const POSTS: &[u8] = b"+oO.*";
/// The most columns or lines that a cell may take up.
const MAX_CELL_SPAN: usize = 16;

pub(super) struct PostGrid<'a> {
    /// From the top wall to the bottom one.
    pub(super) lines: Vec<TextLine<'a>>,
    pub(super) comments: Vec<usize>,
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
        '\u{FFFD}' | 'À'..='ÿ' if character != '×' => b'~',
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
pub(super) struct TopWall {
    index: usize,
    post: u8,
    left: usize,
    right: usize,
    /// With two posts alone it may as well be the frame of a block maze.
    pub(super) is_certain: bool,
}

impl TopWall {
    pub(super) fn find(text: &str) -> Option<Self> {
        let is_short = |line: &TextLine| line.text.len() < 1 << 20;
        let first_lines = text::filled_lines(text).take(MAX_COMMENT_LINES);
        let lines: Vec<_> = first_lines.take_while(is_short).collect();
        lines.windows(2).enumerate().find_map(|(index, pair)| {
            let (top, next) = (glyphs(pair[0].text), glyphs(pair[1].text));
            let left = top.iter().position(|glyph| !glyph.is_ascii_whitespace())?;
            let post = Some(top[left]).filter(|post| POSTS.contains(post))?;
            let right = top.iter().rposition(|&glyph| glyph == post)?;
            let count = |wanted| top[left..=right].split(|&it| it == wanted).count() - 1;
            let (posts, dashes) = (count(post), count(b'-') + count(b'='));
            let is_wall = dashes + 1 >= posts / 2
                && dashes > 0
                && (posts + dashes + count(b' ')) * 10 >= (right - left) * 7;
            let has_row =
                next.contains(&b'|') && left < right && !next.starts_with(&top[..=left + 1]);
            (is_wall && has_row).then_some(Self {
                index,
                post,
                left,
                right,
                is_certain: posts > 2,
            })
        })
    }

    fn is_post_line(self, glyphs: &[u8]) -> bool {
        let end = glyphs.len().min(self.right + 1);
        let inside = glyphs.get(self.left..end).unwrap_or(&[]);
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
            .map(|edge| glyphs.get(edge))
            .contains(&Some(&b'|'));
        let is_word = |run: &[u8]| run.iter().all(u8::is_ascii_alphabetic) && run[0] != run[1];
        let is_sentence = glyphs.windows(3).any(is_word);
        self.is_post_line(glyphs) || has_edge || (!is_sentence && glyphs.contains(&b'|'))
    }
}

impl<'a> PostGrid<'a> {
    pub(super) fn new(
        text: &'a str,
        top: TopWall,
        context: &ReadContext,
    ) -> Result<Self, ReadError> {
        let most = context.max_side() as usize * MAX_CELL_SPAN;
        let mut filled: Vec<_> = text::filled_lines(text).take(most + 1).collect();
        if filled.len() > most || filled.iter().any(|line| line.text.len() > 3 * most) {
            return Err(context.too_large());
        }
        let is_drawn = |line: &TextLine| top.is_drawn(&glyphs(line.text));
        let end = filled.iter().rposition(is_drawn).unwrap_or(top.index);
        let mut comments: Vec<_> = filled.drain(end + 1..).map(|line| line.number).collect();
        comments.splice(0..0, filled.drain(..top.index).map(|line| line.number));

        let (mut lines, mut post_lines) = (Vec::<TextLine>::new(), Vec::new());
        let mut posts = BTreeMap::<usize, usize>::new();
        let is_word = |run: &[u8]| run.iter().all(u8::is_ascii_lowercase);
        for line in filled {
            let glyphs = glyphs(line.text);
            if top.is_post_line(&glyphs) {
                if let (Some(last), Some(index)) = (lines.last(), post_lines.last())
                    && index + 1 == lines.len()
                {
                    // Only a row that is open from side to side leaves its line empty.
                    if last.number + 1 == line.number {
                        return Err(uneven(line));
                    }
                    lines.push(TextLine {
                        number: last.number + 1,
                        text: "",
                    });
                }
                post_lines.push(lines.len());
                if post_lines.len() <= MAX_COMMENT_LINES {
                    let columns = (top.left..=top.right)
                        .filter(|&column| glyphs.get(column) == Some(&top.post));
                    columns.for_each(|column| *posts.entry(column).or_default() += 1);
                }
            } else if glyphs.windows(3).any(is_word) && !top.is_drawn(&glyphs) {
                bail!(
                    "Line {line}, column 1 has words, but stands between the rows of a line drawing.",
                    line = line.number
                );
            }
            lines.push(line);
        }
        let cell_height = cell_height(&lines, &post_lines)?;
        let columns = columns(top, &posts, post_lines.len().min(MAX_COMMENT_LINES));
        Ok(Self {
            lines,
            comments,
            columns,
            cell_height,
        })
    }
}

fn uneven(line: TextLine) -> ReadError {
    ReadError::new(tr!(
        "Line {line} breaks the pattern of the drawing, so a line near it is missing or extra.",
        line = line.number
    ))
}

/// The commonest distance between lines of posts. Some drawings leave out a line's bare posts.
fn cell_height(lines: &[TextLine], post_lines: &[usize]) -> Result<usize, ReadError> {
    let mut counts = BTreeMap::<usize, usize>::new();
    for pair in post_lines.windows(2) {
        *counts.entry(pair[1] - pair[0]).or_default() += 1;
    }
    // The smallest among equals.
    let commonest = counts.into_iter().rev().max_by_key(|&(_, count)| count);
    let (height, last) = (commonest.map_or(2, |it| it.0), lines.len() - 1);
    match post_lines.iter().find(|&&index| index % height != 0) {
        Some(&index) => Err(uneven(lines[index])),
        None if last == 0 || post_lines.last() != Some(&last) => bail!(
            "The drawing ends at line {line} without a bottom wall.",
            line = lines[last].number
        ),
        None => Ok(height),
    }
}

/// The columns where most lines have a post, or an even spacing if posts are often left out.
fn columns(top: TopWall, posts: &BTreeMap<usize, usize>, lines: usize) -> Vec<usize> {
    let above = |percent: usize| -> Vec<_> {
        let is_common = |column: &usize| posts[column] * 100 > lines * percent;
        posts.keys().copied().filter(is_common).collect()
    };
    let count =
        |columns: &[usize]| -> usize { columns.iter().filter_map(|it| posts.get(it)).sum() };
    let (steady, total) = (above(70), posts.values().sum::<usize>());
    let stray = total - count(&steady);
    if steady.len() > 1 && stray * 10 < lines * steady.len() && above(25) == steady {
        return steady;
    }
    let pitches = (2..=MAX_CELL_SPAN).rev();
    pitches
        .filter(|&pitch| (top.right - top.left).is_multiple_of(pitch))
        .map(|pitch| (top.left..=top.right).step_by(pitch).collect::<Vec<_>>())
        .find(|even| count(even) * 10 >= total * 9)
        .unwrap_or_else(|| above(50))
}
