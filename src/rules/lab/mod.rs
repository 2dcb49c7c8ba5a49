//! The Lab: recordings of searches and generators to step through, and a maze to draw on.

mod course;
mod editor;
mod example;
mod growth;
mod level;
mod options;
mod pieces;
mod quiz;
mod search;
mod sketch;
#[cfg(test)]
mod tests;

pub(crate) use self::{
    course::{Assignment, CourseLesson, WEIGHTS_TO_TRY},
    editor::Editor,
    example::{Example, first_maze},
    growth::{CellState, GrowthEvent, GrowthLog, GrowthMoment, GrowthRefusal},
    level::passages,
    options::LabOptions,
    pieces::Piece,
    quiz::{CellAnswer, Question, QuestionKind},
    search::{
        Caveat, Estimate, Method, PendingLog, Scores, SearchEvent, SearchLayer, SearchLog,
        SearchOutcome, SearchRefusal, Setup, SortKey, Tie,
    },
    sketch::{Edit, Ground, Sketch},
};
use super::{Cell, Size, Tessellation};

/// The most cells on a side of a maze in the Lab.
pub(crate) const MAX_SIDE: u32 = 512;

/// Whether a maze of these cells is within [`MAX_SIDE`].
pub(crate) const fn fits(cells: Tessellation) -> bool {
    let size = cells.across();
    size.width <= MAX_SIDE && size.height <= MAX_SIDE
}

/// The `count` cells of `some`, or every cell once if that is fewer.
fn at_most_all(
    size: Size,
    count: usize,
    some: impl Iterator<Item = Cell>,
) -> impl Iterator<Item = Cell> {
    let (listed, whole) = if count < size.area() {
        (count, Size::default())
    } else {
        (0, size)
    };
    some.take(listed).chain(whole.cells())
}
