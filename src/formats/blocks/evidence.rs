//! Whether a grid of symbols is a maze, and not some other text that can be read as one.

use super::symbol_grid::SymbolGrid;
use super::symbols::{VOID, WallBias};
use super::usage::SymbolUsage;
use crate::formats::bitmap;
use crate::formats::context::ReadContext;
use crate::formats::marks::{self, EndMarks};

/// It is if walls enclose it. An open one needs symbols that people use for walls and ends, and
/// rows of one length or both its ends marked.
pub(super) fn is_maze(
    grid: &SymbolGrid,
    walls: &[SymbolUsage],
    ends: &EndMarks,
    context: &ReadContext,
) -> bool {
    let (size, options) = (grid.size, context.options);
    let edge = bitmap::edge(size);
    let on_edge: usize = walls.iter().map(|usage| usage.on_edge).sum();
    let written = edge.iter().filter(|&&cell| grid.at(cell) != VOID).count();
    let is_enclosed = size.width.min(size.height) > 2
        && on_edge * 5 >= written * 3
        && written * 5 >= edge.len() * 3;
    if is_enclosed || !options.walls.is_empty() {
        return true;
    }
    let [start, goal] = ends.glyphs;
    let has_usual_ends = ends
        .glyphs
        .iter()
        .all(|glyph| glyph.is_some_and(marks::is_usual))
        || (options.start.is_some() && options.goal.is_some());
    let has_distinct_ends = start.is_some() && goal.is_some() && start != goal;
    let is_unmarked = start.is_none() && goal.is_none();
    let is_matrix = walls.iter().all(|usage| usage.glyph.is_ascii_digit());
    let has_usual_walls = walls
        .first()
        .is_some_and(|usage| usage.bias > WallBias::Neither || is_matrix);
    let is_rectangle = size.width.min(size.height) > 1 && grid.has_even_rows();
    let is_most_of_file =
        context.skipped_lines <= (size.height as usize).max(2 * usize::from(is_rectangle));
    let has_usual_marks = has_usual_ends && (has_usual_walls || is_rectangle || walls.is_empty());
    let is_usual_grid =
        is_rectangle && (has_distinct_ends || (has_usual_walls && (is_unmarked || start != goal)));
    // An editor trims the rows of a maze whose floor is blank.
    let is_trimmed = has_distinct_ends
        && has_usual_walls
        && size.height > 2
        && walls.iter().all(|usage| usage.count > 3);
    is_most_of_file && (has_usual_marks || is_usual_grid || is_trimmed)
}
