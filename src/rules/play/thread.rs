//! The thread: one live strand from the start to the lamb, and faint ones where it turned back.

use crate::rules::{Cell, Side, Tessellation};

/// The thread in one cell, as the sides that it crosses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Strands {
    /// The sides on the route from the start to the lamb: two at most, except in a puzzle.
    pub(crate) live: u8,
    /// The sides once crossed that are not on that route.
    pub(crate) abandoned: u8,
}

impl Strands {
    const fn with(self, side: Side, is_live: bool) -> Self {
        let (live, abandoned) = if is_live {
            (self.live | side.bit(), self.abandoned & !side.bit())
        } else {
            (self.live & !side.bit(), self.abandoned | side.bit())
        };
        Self { live, abandoned }
    }
}

/// A place to keep the thread. The strands are the only state: the live route is read off them.
pub(crate) trait ThreadStore {
    fn tessellation(&self) -> Tessellation;

    fn strands(&self, cell: Cell) -> Strands;

    fn set_strands(&mut self, cell: Cell, strands: Strands);

    /// For a puzzle, in which the thread stays live wherever it has been laid.
    fn add_thread(&mut self, from: Cell, side: Side) {
        mark(self, from, side, true);
    }

    /// Follows the lamb one legal move from the end of the live route.
    fn extend_thread(&mut self, from: Cell, side: Side) {
        let to = self.tessellation().neighbour(from, side).unwrap_or(from);
        let is_new = self.strands(to).live == 0;
        // If the lamb meets its own thread, by turning back or by closing a loop, everything after
        // `to` leaves the route.
        let mut end = from;
        while !is_new && end != to {
            let Some(back) = Side::only(self.strands(end).live) else {
                break;
            };
            end = mark(self, end, back, false);
        }
        mark(self, from, side, is_new);
    }
}

fn mark<S: ThreadStore + ?Sized>(store: &mut S, from: Cell, side: Side, live: bool) -> Cell {
    let (to, back) = store
        .tessellation()
        .beyond(from, side)
        .unwrap_or((from, side));
    store.set_strands(from, store.strands(from).with(side, live));
    store.set_strands(to, store.strands(to).with(back, live));
    to
}
