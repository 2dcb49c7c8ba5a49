//! The body as it will be after some imagined moves, which can be taken back.

use super::lanes::{self, Hub, Lane, Place, Spot};
use crate::rules::snake::Snake;
use crate::rules::{Cell, Size};

/// A count of moves. The real tail's cell was entered at 1, and the real head's at the length.
pub(super) type Time = i32;

/// When a cell was entered, or a hub touched, if it never was.
const NEVER: Time = 0;

/// What a move overwrote.
#[derive(Clone, Copy, Debug)]
struct Undo {
    head: Spot,
    entered: Time,
    touched: [Time; 2],
    fault: Time,
}

/// A snake on the lanes. Each move, and each question about one, takes constant time.
#[derive(Debug, Default)]
pub(super) struct Track {
    size: Size,
    places: Vec<Place>,
    /// When each cell was last entered. What is off the board is never left.
    entered: Vec<Time>,
    /// When each hub was last touched.
    touched: Vec<Time>,
    moves: Vec<Undo>,
    head: Spot,
    now: Time,
    /// The body is tidy once the tail has left the cell that was entered at this time.
    fault: Time,
    /// Callers raise it to imagine meals, and put it back.
    pub length: Time,
    /// Moves imagined and cells searched so far: the clock that limits all thinking.
    pub effort: u64,
}

impl Track {
    /// Forgets all imagined moves, and copies `snake`.
    pub(super) fn load(&mut self, snake: &Snake) {
        let size = snake.size();
        if self.size != size {
            (self.size, self.places) = (size, lanes::lay_out(size));
            self.entered = vec![Time::MAX / 2; size.area() + 1];
            self.touched = vec![NEVER; lanes::hub_count(size)];
        }
        self.entered[..size.area()].fill(NEVER);
        self.touched.fill(NEVER);
        // A snake of length 1 may not reverse either, so the cell behind it counts as its tail.
        let behind = snake.heading().filter(|_| snake.length() == 1);
        let behind = behind.and_then(|way| size.neighbour(snake.head(), way.opposite()));
        (self.now, self.fault) = (NEVER, NEVER);
        for &cell in behind.iter().chain(snake.body().iter().rev()) {
            let spot = self.spot(cell);
            if self.now == NEVER {
                self.head = spot;
            }
            self.advance(spot);
        }
        self.length = self.now;
        self.moves.clear();
    }

    pub(super) fn area(&self) -> usize {
        self.places.len()
    }

    pub(super) fn spot(&self, cell: Cell) -> Spot {
        self.size.index(cell) as Spot
    }

    pub(super) fn cell(&self, spot: Spot) -> Cell {
        self.size.cell(spot.into())
    }

    #[inline]
    pub(super) fn place(&self, spot: Spot) -> &Place {
        &self.places[usize::from(spot)]
    }

    #[inline]
    pub(super) fn here(&self) -> &Place {
        self.place(self.head)
    }

    #[inline]
    pub(super) fn head(&self) -> Spot {
        self.head
    }

    #[inline]
    pub(super) fn now(&self) -> Time {
        self.now
    }

    /// The tail has left the cells that were entered up to this time.
    #[inline]
    pub(super) fn gone(&self) -> Time {
        self.now - self.length
    }

    #[inline]
    pub(super) fn fault(&self) -> Time {
        self.fault
    }

    /// Whether the body keeps to the lanes and has no clash, so that it is part of a ring.
    #[inline]
    pub(super) fn is_tidy(&self) -> bool {
        self.fault <= self.gone()
    }

    #[inline]
    pub(super) fn entered(&self, spot: Spot) -> Time {
        self.entered[usize::from(spot)]
    }

    #[inline]
    pub(super) fn touched(&self, hub: Hub) -> Time {
        self.touched[usize::from(hub)]
    }

    /// Whether the head may enter `spot`, by the strict rules, which suit both kinds of game.
    #[inline]
    pub(super) fn is_open(&self, spot: Spot) -> bool {
        self.entered(spot) <= self.gone()
    }

    /// The time of the cell that `lane` clashes with, for as long as that cell is in the body.
    ///
    /// A lane clashes if it comes to a hub that the body touches, unless it goes back to that hub
    /// right beside the move that left it.
    #[inline]
    pub(super) fn clash(&self, lane: Lane) -> Time {
        let touched = self.touched(lane.hub);
        if touched == self.entered(lane.partner) {
            NEVER
        } else {
            touched
        }
    }

    /// The time of the cell that must be gone before a move to `spot` is no longer a fault.
    #[inline]
    pub(super) fn fault_of(&self, spot: Spot) -> Time {
        match self.here().exits {
            [lane, _] | [_, lane] if lane.to == spot => self.clash(lane),
            _ => self.now,
        }
    }

    /// Imagines a move to a neighbour of the head.
    #[inline]
    pub(super) fn advance(&mut self, spot: Spot) {
        let hubs = self.place(spot).hubs;
        self.moves.push(Undo {
            head: self.head,
            entered: self.entered(spot),
            touched: [self.touched(hubs[0]), self.touched(hubs[1])],
            fault: self.fault,
        });
        self.fault = self.fault.max(self.fault_of(spot));
        (self.head, self.now) = (spot, self.now + 1);
        self.stamp(self.now, [self.now; 2]);
        self.effort += 1;
    }

    /// Takes back the imagined moves after `time`.
    #[inline]
    pub(super) fn rewind(&mut self, time: Time) {
        while self.now > time
            && let Some(undo) = self.moves.pop()
        {
            self.stamp(undo.entered, undo.touched);
            (self.head, self.fault, self.now) = (undo.head, undo.fault, self.now - 1);
        }
    }

    /// The cells that imagined moves have entered after `time`.
    pub(super) fn walk_since(&self, time: Time) -> Vec<Spot> {
        let moves = &self.moves[self.moves.len() - (self.now - time) as usize..];
        let heads = moves.iter().map(|undo| undo.head).chain([self.head]);
        heads.skip(1).collect()
    }

    #[inline]
    fn stamp(&mut self, entered: Time, touched: [Time; 2]) {
        let hubs = self.here().hubs;
        self.entered[usize::from(self.head)] = entered;
        self.touched[usize::from(hubs[0])] = touched[0];
        self.touched[usize::from(hubs[1])] = touched[1];
    }
}
