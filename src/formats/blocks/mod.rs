//! Block text and matrices: a character or an entry for every wall and every cell.
//!
//! Reading has four steps. The lines are split into symbols, the rows of the maze are told from
//! titles and comments, each symbol is given a role, and the result is checked for evidence that
//! it is a maze.

mod evidence;
mod legend;
mod polarity;
mod rows;
mod separator;
mod symbol_grid;
mod symbols;
mod usage;
mod write;

pub(super) use write::write;

use super::context::{Confidence, ReadContext};
use super::ends::ParsedMaze;
use super::labels;
use super::read_error::{ReadError, bail};
use super::text::{self, MAX_COMMENT_LINES};
use symbol_grid::SymbolGrid;

/// Any text may have a block maze in it. One with few words is meant as one.
pub(super) fn recognise(text: &str) -> Confidence {
    let sample = text::filled_lines(text).take(2 * MAX_COMMENT_LINES);
    let (words, rows): (Vec<_>, Vec<_>) = sample.partition(|line| separator::has_words(line.text));
    Confidence::of(true, rows.len() > words.len())
}

pub(super) fn read(text: &str, context: &mut ReadContext) -> Result<ParsedMaze, ReadError> {
    let (text, label) = labels::erase(text);
    let mut grid = SymbolGrid::new(&text, context)?;
    let (walls, ends) = legend::infer(&mut grid, context)?;
    let (numbers, is_unfinished) = (std::mem::take(&mut grid.numbers), grid.is_unfinished(&text));
    // At the largest sizes there is no room for both the symbols and the grid.
    drop(grid);
    let mut found = ParsedMaze::from_blocks(&walls)?;
    (found.start, found.goals, found.label) = (ends.start, ends.goals, label);
    use_numbers(&numbers, &mut found, context)?;
    if let Some(border) = &mut found.border {
        border.is_unfinished = is_unfinished;
    }
    found.check_bottom(context)?;
    Ok(found)
}

/// Numbers above or below a maze give its size, and then perhaps its start and its goal.
fn use_numbers(
    numbers: &[u64],
    found: &mut ParsedMaze,
    context: &mut ReadContext,
) -> Result<(), ReadError> {
    let size = found.grid.size();
    let (width, height) = (u64::from(size.width), u64::from(size.height));
    let &[first, second, ref ends @ ..] = numbers else {
        return Ok(());
    };
    let is_near = |one, other| one == width && other > height;
    let is_exact = [(width, height), (height, width)].contains(&(first, second));
    if !is_exact && (is_near(first, second) || is_near(second, first)) {
        bail!(
            "The file gives a size of {first} by {second}, but has only {height} rows of {width}.",
            first,
            second,
            height,
            width
        );
    }
    if ends.len() < 4 || found.start.is_some() || !found.goals.is_empty() {
        return Ok(());
    }
    let orders = match *ends {
        [a, b, c, d] if is_exact => vec![(width, [[a, b], [c, d]]), (height, [[b, a], [d, c]])],
        _ => Vec::new(),
    };
    let allowed = orders.into_iter().filter(|&(side, _)| side == first);
    found.use_stated_ends(allowed.map(|(_, ends)| ends), context);
    Ok(())
}
