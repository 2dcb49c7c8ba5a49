//! The thread: one live strand from the start to the lamb, and faint ones where it turned back.

use crate::rules::{Cell, Direction};

/// The thread in one cell, as the sides that it crosses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Strands(pub(crate) u8);

impl Strands {
    pub(crate) const fn new(live: u8, abandoned: u8) -> Self {
        Self(live | abandoned << 4)
    }

    /// The sides on the route from the start to the lamb: two at most.
    pub(crate) const fn live(self) -> u8 {
        self.0 & 0xF
    }

    /// The sides once crossed that are not on that route.
    pub(crate) const fn abandoned(self) -> u8 {
        self.0 >> 4
    }

    const fn with(self, side: Direction, live: bool) -> Self {
        let bit = side.bit();
        if live {
            Self::new(self.live() | bit, self.abandoned() & !bit)
        } else {
            Self::new(self.live() & !bit, self.abandoned() | bit)
        }
    }
}

/// A place to keep the thread. The strands are the only state: the live route is read off them.
pub(crate) trait Spool {
    fn strands(&self, cell: Cell) -> Strands;

    fn set_strands(&mut self, cell: Cell, strands: Strands);

    /// Follows the lamb one legal move from the end of the live route, and returns the new end.
    fn unwind(&mut self, from: Cell, direction: Direction) -> Cell {
        let to = from.towards(direction);
        if self.strands(to).live() == 0 {
            return lay(self, from, direction, true);
        }
        // The lamb has met its own thread: by turning back, or by closing a loop.
        // Either way everything after `to` leaves the route.
        let mut end = from;
        while end != to {
            let live = self.strands(end).live();
            let Some(back) = Direction::ALL.into_iter().find(|way| way.bit() == live) else {
                break;
            };
            end = lay(self, end, back, false);
        }
        lay(self, from, direction, false)
    }
}

fn lay<S: Spool + ?Sized>(spool: &mut S, from: Cell, side: Direction, live: bool) -> Cell {
    let to = from.towards(side);
    spool.set_strands(from, spool.strands(from).with(side, live));
    spool.set_strands(to, spool.strands(to).with(side.opposite(), live));
    to
}
