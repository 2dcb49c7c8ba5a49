//! The Lab: recordings of searches and generators to step through, and a maze to draw on.

mod example;
mod growth;
mod search;
mod sketch;
#[cfg(test)]
mod tests;

pub(crate) use self::{
    example::{Example, first_maze},
    growth::{CellState, GrowthEvent, GrowthLog, GrowthMoment, GrowthRefusal},
    search::{Caveat, Estimate, Event, Known, Method, Moment, Outcome, SearchLog, Setup},
    sketch::{Edit, Ground, Sketch},
};
use super::{Cell, Size};

/// The most cells on a side of a maze in the Lab.
pub(crate) const MAX_SIDE: u32 = 512;

/// Whether a maze of this size is within [`MAX_SIDE`].
pub(crate) const fn fits(size: Size) -> bool {
    size.width <= MAX_SIDE && size.height <= MAX_SIDE
}

/// Every cell of a board, in reading order.
fn cells(size: Size) -> impl Iterator<Item = Cell> {
    (0..size.height).flat_map(move |y| (0..size.width).map(move |x| Cell::new(x, y)))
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
    some.take(listed).chain(cells(whole))
}
