//! Works out which of a text's rare symbols stand for the start and the goals.

use super::read::Context;
use super::read_error::{Place, ReadError, Remedy, quoted};
use crate::rules::Cell;

/// In order of preference. Those after the first count only where they stand once.
const STARTS: &str = "SAP@MIB2";
/// These may stand in several places.
const GOALS: &str = "EGF";
const SINGLE_GOALS: &str = "BTDZX$93.";
/// A route drawn in these may have just one of a kind.
const ARROWS: &str = "<>^v←↑→↓";

/// A symbol that is neither the main wall nor the main floor.
pub(super) struct Candidate {
    pub(super) glyph: char,
    pub(super) name: String,
    /// Where it stands, in reading order. A long list may be cut short.
    pub(super) sightings: Vec<(Cell, Place)>,
}

/// The ends, and the candidates that were not needed for them.
pub(super) struct Marks {
    pub(super) start: Option<Cell>,
    pub(super) goals: Vec<Cell>,
    pub(super) others: Vec<Candidate>,
}

/// Whether a letter is one that mazes are commonly marked with.
pub(super) fn is_usual(glyph: char) -> bool {
    "SEGFAB".contains(glyph.to_ascii_uppercase())
}

pub(super) fn choose(mut rest: Vec<Candidate>, context: &mut Context) -> Result<Marks, ReadError> {
    let mut goal = GOALS
        .chars()
        .find_map(|glyph| take(&mut rest, glyph, usize::MAX));
    let mut start = take(&mut rest, 'S', usize::MAX);
    if start.is_none() {
        let most = |glyph| if "AP".contains(glyph) { 2 } else { 1 };
        start = STARTS
            .chars()
            .find_map(|glyph| take(&mut rest, glyph, most(glyph)));
    }
    if goal.is_none() {
        let mut usual = SINGLE_GOALS
            .chars()
            .filter(|&c| c != '.' || start.is_some());
        goal = usual.find_map(|glyph| take(&mut rest, glyph, 1));
    }
    take_unusual(&mut rest, &mut start, &mut goal);

    let options = context.options;
    if let (
        Some(Candidate {
            name, sightings, ..
        }),
        None,
    ) = (&start, options.start)
    {
        if let [(_, first), (_, second), ..] = sightings[..] {
            let name = quoted(name);
            let sentence =
                format!("The maze may have one start, but has {name} at {first} and at {second}.");
            return Err(ReadError::new(sentence).with(Remedy::Start));
        }
        if !name.eq_ignore_ascii_case("S") {
            context.assume(format!("{} marks the start.", quoted(name)));
        }
    }
    if let (Some(Candidate { name, glyph, .. }), None) = (&goal, options.goal)
        && !"EeGg".contains(*glyph)
    {
        context.assume(format!("{} marks the goal.", quoted(name)));
    }
    let cells = |mark: Option<Candidate>| mark.into_iter().flat_map(|mark| mark.sightings);
    Ok(Marks {
        start: cells(start).next().map(|(cell, _)| cell),
        goals: cells(goal).map(|(cell, _)| cell).collect(),
        others: rest,
    })
}

/// Removes a letter in both its cases, if it stands at most `most` times.
fn take(rest: &mut Vec<Candidate>, glyph: char, most: usize) -> Option<Candidate> {
    let is_it = |candidate: &Candidate| candidate.glyph.to_ascii_uppercase() == glyph;
    let counts = rest.iter().filter(|c| is_it(c)).map(|c| c.sightings.len());
    if counts.sum::<usize>() > most {
        return None;
    }
    rest.extract_if(.., |c| is_it(c)).reduce(|mut all, other| {
        all.sightings.extend(other.sightings);
        all.sightings.sort_by_key(|&(_, place)| place);
        all
    })
}

/// Any symbols will do, if they stand in exactly as many places as there are ends to find.
fn take_unusual(
    rest: &mut Vec<Candidate>,
    start: &mut Option<Candidate>,
    goal: &mut Option<Candidate>,
) {
    let wanted = usize::from(start.is_none()) + usize::from(goal.is_none());
    let is_arrow = |c: &Candidate| ARROWS.contains(c.glyph);
    let has_arrows = rest.iter().any(|c| is_arrow(c) && c.sightings.len() > 1);
    let is_rare = |c: &Candidate| {
        c.sightings.len() <= wanted && c.glyph != '.' && !(has_arrows && is_arrow(c))
    };
    let counts = rest
        .iter()
        .filter(|c| is_rare(c))
        .map(|c| c.sightings.len());
    if counts.sum::<usize>() != wanted {
        return;
    }
    let mut singles = Vec::new();
    for Candidate {
        glyph,
        name,
        sightings,
    } in rest.extract_if(.., |c| is_rare(c))
    {
        singles.extend(sightings.into_iter().map(|sighting| Candidate {
            glyph,
            name: name.clone(),
            sightings: vec![sighting],
        }));
    }
    singles.sort_by_key(|single| single.sightings[0].1);
    let mut singles = singles.into_iter();
    for end in [&mut *start, &mut *goal] {
        *end = end.take().or_else(|| singles.next());
    }
    // E beside X is the entrance, and X the exit.
    if let (Some(start), Some(goal)) = (start, goal)
        && start.name.eq_ignore_ascii_case("X")
        && goal.name.eq_ignore_ascii_case("E")
    {
        std::mem::swap(start, goal);
    }
}
