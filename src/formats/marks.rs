//! Decides which of a text's rare symbols mark the start and the goals.

use super::context::ReadContext;
use super::ends::MAX_GOALS;
use super::read_error::{ReadError, Suggestion, TextPosition, quoted};
use crate::language::tr;
use crate::rules::Cell;

/// In order of preference. Those after the first count only if they are rare.
const STARTS: &str = "SAP@MIB2";
/// These may occur many times.
const GOALS: &str = "EGF";
const SINGLE_GOALS: &str = "BTDZX$93";
/// A route drawn in these may have just one of a kind.
const ARROWS: &str = "<>^v←↑→↓";

/// A symbol that is neither the main wall nor the main floor.
pub(super) struct MarkCandidate {
    pub(super) glyph: char,
    pub(super) name: String,
    /// Where it occurs, in reading order. A long list may be cut short.
    pub(super) occurrences: Vec<(Cell, TextPosition)>,
}

/// The ends, and the candidates that were not needed for them.
pub(super) struct EndMarks {
    pub(super) start: Option<Cell>,
    pub(super) goals: Vec<Cell>,
    pub(super) others: Vec<MarkCandidate>,
    /// The symbols of the start and the goal.
    pub(super) glyphs: [Option<char>; 2],
}

/// Whether a letter is one that mazes are commonly marked with.
pub(super) fn is_usual(glyph: char) -> bool {
    "SEGFAB".contains(glyph.to_ascii_uppercase())
}

/// How many of a symbol's occurrences to list: one more than it may have as a mark.
pub(super) fn max_kept(glyph: char) -> usize {
    if is_usual(glyph) { MAX_GOALS + 1 } else { 3 }
}

pub(super) fn choose(
    mut rest: Vec<MarkCandidate>,
    context: &mut ReadContext,
) -> Result<EndMarks, ReadError> {
    let mut take_first = |glyphs: &str, most: fn(char) -> usize| {
        glyphs.chars().find_map(|it| take(&mut rest, it, most(it)))
    };
    let mut goal = take_first(GOALS, |_| usize::MAX);
    let mut start = take_first(STARTS, |glyph| match glyph {
        'S' => usize::MAX,
        'A' | 'P' => 2,
        _ => 1,
    });
    goal = goal.or_else(|| take_first(SINGLE_GOALS, |_| 1));
    goal = goal.or_else(|| start.as_ref().and_then(|_| take_first(".", |_| 1)));
    take_unusual(&mut rest, &mut start, &mut goal);
    if let (Some(start), Some(goal)) = (&mut start, &mut goal)
        && are_reversed(start, goal)
    {
        std::mem::swap(start, goal);
    }

    if let (Some(mark), None) = (&start, context.options.start) {
        let name = quoted(&mark.name);
        if let [(_, first), (_, second), ..] = mark.occurrences[..] {
            let sentence = tr!(
                "The maze may have one start, but has {name} at {first} and at {second}.",
                name,
                first,
                second
            );
            return Err(ReadError::new(sentence).with(Suggestion::Start));
        }
        if !mark.name.eq_ignore_ascii_case("S") {
            context.assume(tr!("{name} marks the start.", name));
        }
    }
    if let (Some(mark), None) = (&goal, context.options.goal)
        && !"EeGg".contains(mark.glyph)
    {
        context.assume(tr!("{mark} marks the goal.", mark = quoted(&mark.name)));
    }
    let cells = |mark: Option<MarkCandidate>| mark.into_iter().flat_map(|mark| mark.occurrences);
    Ok(EndMarks {
        glyphs: [&start, &goal].map(|mark| mark.as_ref().map(|mark| mark.glyph)),
        start: cells(start).next().map(|(cell, _)| cell),
        goals: cells(goal).map(|(cell, _)| cell).collect(),
        others: rest,
    })
}

/// Removes a letter in both its cases, if it occurs at most `most` times.
fn take(rest: &mut Vec<MarkCandidate>, glyph: char, most: usize) -> Option<MarkCandidate> {
    let is_it = |candidate: &MarkCandidate| candidate.glyph.to_ascii_uppercase() == glyph;
    let found = rest.iter().filter(|c| is_it(c));
    if found.flat_map(|c| &c.occurrences).count() > most {
        return None;
    }
    rest.extract_if(.., |c| is_it(c)).reduce(|mut all, other| {
        all.occurrences.extend(other.occurrences);
        all.occurrences.sort_by_key(|&(_, place)| place);
        all
    })
}

/// Any symbols are marks if they occur exactly as often as there are ends to find.
fn take_unusual(
    rest: &mut Vec<MarkCandidate>,
    start: &mut Option<MarkCandidate>,
    goal: &mut Option<MarkCandidate>,
) {
    let wanted = usize::from(start.is_none()) + usize::from(goal.is_none());
    let is_arrow = |c: &MarkCandidate| ARROWS.contains(c.glyph);
    let has_arrows = rest.iter().any(|c| is_arrow(c) && c.occurrences.len() > 1);
    let is_rare = |c: &MarkCandidate| {
        c.occurrences.len() <= wanted
            && c.glyph != '.'
            && c.name != "\u{FFFD}"
            && !(has_arrows && is_arrow(c))
    };
    let mut singles = Vec::new();
    for c in rest.iter().filter(|c| is_rare(c)) {
        singles.extend(c.occurrences.iter().map(|&occurrence| MarkCandidate {
            glyph: c.glyph,
            name: c.name.clone(),
            occurrences: vec![occurrence],
        }));
    }
    if singles.len() != wanted {
        return;
    }
    rest.retain(|c| !is_rare(c));
    singles.sort_by_key(|single| single.occurrences[0].1);
    let mut singles = singles.into_iter();
    for end in [&mut *start, &mut *goal] {
        *end = end.take().or_else(|| singles.next());
    }
}

/// Numbers count up from the start, and E beside X is the entrance.
fn are_reversed(start: &MarkCandidate, goal: &MarkCandidate) -> bool {
    match [start, goal].map(|mark| mark.name.parse::<u8>()) {
        [Ok(start), Ok(goal)] => start > goal,
        _ => start.name.eq_ignore_ascii_case("X") && goal.name.eq_ignore_ascii_case("E"),
    }
}
