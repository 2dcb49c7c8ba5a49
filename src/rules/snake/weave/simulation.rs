//! The body as it will be after some simulated moves, which can be taken back.

use super::lanes::{self, CellIndex, Hub, Lane, LaneCell};
use crate::rules::snake::{Field, Snake};
use crate::rules::{Cell, Size};

/// A count of moves. The real tail's cell was entered at 1, and the real head's at the length.
pub(super) type MoveTime = i32;

/// When a cell was entered, or a hub touched, if it never was.
const NEVER: MoveTime = 0;

/// What a move overwrote.
#[derive(Clone, Copy, Debug)]
struct Overwritten {
    head: CellIndex,
    entered: MoveTime,
    touched: [MoveTime; 2],
    fault: MoveTime,
}

/// A snake on the lanes. Each move, and each question about one, takes constant time.
#[derive(Debug, Default)]
pub(super) struct Simulation {
    size: Size,
    field: Field,
    capacity: usize,
    places: Vec<LaneCell>,
    /// When each cell was last entered. What is off the board is never left.
    entered: Vec<MoveTime>,
    /// When each hub was last touched.
    touched: Vec<MoveTime>,
    moves: Vec<Overwritten>,
    head: CellIndex,
    now: MoveTime,
    /// The body is tidy once the tail has left the cell that was entered at this time.
    fault: MoveTime,
    /// Callers raise it to simulate meals, and put it back.
    pub length: MoveTime,
    /// Moves simulated and cells searched so far: the clock that limits all thinking.
    pub effort: u64,
}

impl Simulation {
    /// Forgets all simulated moves, and copies `snake`.
    pub(super) fn load(&mut self, snake: &Snake) {
        let (size, field) = (snake.size(), snake.field());
        if (self.size, self.field) != (size, field) {
            (self.size, self.field, self.capacity) = (size, field, snake.capacity());
            self.places = lanes::lay_out(size, field);
            self.entered = vec![MoveTime::MAX / 2; size.area() + 1];
            self.touched = vec![NEVER; lanes::hub_count(size)];
        }
        self.entered[..size.area()].fill(NEVER);
        self.touched.fill(NEVER);
        // A snake of length 1 may not reverse either, so the cell behind it counts as its tail.
        let behind = snake.heading().filter(|_| snake.length() == 1);
        let behind = behind.and_then(|way| size.neighbour(snake.head(), way.opposite()));
        (self.now, self.fault) = (NEVER, NEVER);
        for &cell in behind.iter().chain(snake.body().iter().rev()) {
            let index = self.index(cell);
            if self.now == NEVER {
                self.head = index;
            }
            self.advance(index);
        }
        self.length = self.now;
        self.moves.clear();
    }

    pub(super) fn area(&self) -> usize {
        self.places.len()
    }

    /// See [`Snake::capacity`].
    pub(super) fn capacity(&self) -> usize {
        self.capacity
    }

    pub(super) fn index(&self, cell: Cell) -> CellIndex {
        self.size.index(cell) as CellIndex
    }

    pub(super) fn cell(&self, index: CellIndex) -> Cell {
        self.size.cell(index.into())
    }

    #[inline]
    pub(super) fn place(&self, index: CellIndex) -> &LaneCell {
        &self.places[usize::from(index)]
    }

    #[inline]
    pub(super) fn here(&self) -> &LaneCell {
        self.place(self.head)
    }

    #[inline]
    pub(super) fn head(&self) -> CellIndex {
        self.head
    }

    #[inline]
    pub(super) fn now(&self) -> MoveTime {
        self.now
    }

    /// The tail has left the cells that were entered up to this time.
    #[inline]
    pub(super) fn gone(&self) -> MoveTime {
        self.now - self.length
    }

    #[inline]
    pub(super) fn fault(&self) -> MoveTime {
        self.fault
    }

    /// Whether the body keeps to the lanes and has no clash, so that it is part of a ring.
    #[inline]
    pub(super) fn is_tidy(&self) -> bool {
        self.fault <= self.gone()
    }

    #[inline]
    pub(super) fn entered(&self, index: CellIndex) -> MoveTime {
        self.entered[usize::from(index)]
    }

    #[inline]
    pub(super) fn touched(&self, hub: Hub) -> MoveTime {
        self.touched[usize::from(hub)]
    }

    /// Whether the head may enter `index`, by the strict rules, which suit both kinds of game.
    #[inline]
    pub(super) fn is_open(&self, index: CellIndex) -> bool {
        self.entered(index) <= self.gone()
    }

    /// The time of the cell that `lane` clashes with, for as long as that cell is in the body.
    ///
    /// A lane clashes if it comes to a hub that the body touches, unless it goes back to that hub
    /// right beside the move that left it.
    #[inline]
    pub(super) fn clash(&self, lane: Lane) -> MoveTime {
        let touched = self.touched(lane.hub);
        if touched == self.entered(lane.partner) {
            NEVER
        } else {
            touched
        }
    }

    /// The time of the cell that must be gone before a move to `index` is no longer a fault.
    #[inline]
    pub(super) fn fault_of(&self, index: CellIndex) -> MoveTime {
        match self.here().exits {
            [lane, _] | [_, lane] if lane.to == index => self.clash(lane),
            _ => self.now,
        }
    }

    /// Simulates a move to a neighbour of the head.
    #[inline]
    pub(super) fn advance(&mut self, index: CellIndex) {
        let hubs = self.place(index).hubs;
        self.moves.push(Overwritten {
            head: self.head,
            entered: self.entered(index),
            touched: [self.touched(hubs[0]), self.touched(hubs[1])],
            fault: self.fault,
        });
        self.fault = self.fault.max(self.fault_of(index));
        (self.head, self.now) = (index, self.now + 1);
        self.stamp(self.now, [self.now; 2]);
        self.effort += 1;
    }

    /// Takes back the simulated moves after `time`.
    #[inline]
    pub(super) fn rewind(&mut self, time: MoveTime) {
        while self.now > time
            && let Some(undo) = self.moves.pop()
        {
            self.stamp(undo.entered, undo.touched);
            (self.head, self.fault, self.now) = (undo.head, undo.fault, self.now - 1);
        }
    }

    /// The cells that simulated moves have entered after `time`.
    pub(super) fn walk_since(&self, time: MoveTime) -> Vec<CellIndex> {
        let moves = &self.moves[self.moves.len() - (self.now - time) as usize..];
        let heads = moves.iter().map(|undo| undo.head).chain([self.head]);
        heads.skip(1).collect()
    }

    #[inline]
    fn stamp(&mut self, entered: MoveTime, touched: [MoveTime; 2]) {
        let hubs = self.here().hubs;
        self.entered[usize::from(self.head)] = entered;
        self.touched[usize::from(hubs[0])] = touched[0];
        self.touched[usize::from(hubs[1])] = touched[1];
    }
}
