//! Passes over the cells where a shortest route has nothing to decide.
//!
//! In a corridor there is one way on. On open ground, among routes of equal length one makes its
//! diagonal moves first, and so turns only at the corner of a wall (jump point search).

use super::Batch;
use crate::rules::Cell;
use crate::rules::search::general::beyond;

/// The next cell that needs a place in the heap.
pub(super) struct Successor {
    pub(super) to: Cell,
    pub(super) straights: u32,
    pub(super) diagonals: u32,
    /// The moves that are worth trying from there.
    pub(super) moves: u8,
}

impl Batch {
    /// Sets off by one move. With no goal every cell is wanted, so it goes no further.
    pub(super) fn successor(&self, from: Cell, way: u32, goal: Option<Cell>) -> Option<Successor> {
        let (mut to, length) = match goal {
            Some(goal) if self.diagonal => self.jump(from, way, goal)?,
            _ => (step(from, way), 1),
        };
        let (mut straights, diagonals) = if way < 4 { (length, 0) } else { (0, length) };
        let mut last = way;
        let mut moves = self.moves_at(to) & !back(last);
        while moves.is_power_of_two()
            && moves < 1 << 4
            && to != from
            && goal.is_some_and(|goal| goal != to)
        {
            last = moves.trailing_zeros();
            to = step(to, last);
            moves = self.moves_at(to) & !back(last);
            straights += 1;
        }
        if self.diagonal && goal.is_some() {
            moves &= 1 << last
                | if last < 4 {
                    self.turns(step(to, last ^ 2), to, last)
                } else {
                    1 << (last % 4) | 1 << ((last + 1) % 4)
                };
        }
        Some(Successor {
            to,
            straights,
            diagonals,
            moves,
        })
    }

    /// Repeats a move up to the first cell where a route may turn, and counts the moves.
    fn jump(&self, mut cell: Cell, way: u32, goal: Cell) -> Option<(Cell, u32)> {
        let mut length = 0;
        while self.moves_at(cell) & 1 << way != 0 {
            let next = step(cell, way);
            length += 1;
            let may_turn = if way < 4 {
                self.turns(cell, next, way) != 0
            } else {
                [way % 4, (way + 1) % 4]
                    .iter()
                    .any(|&side| self.jump(next, side, goal).is_some())
            };
            if may_turn || next == goal {
                return Some((next, length));
            }
            cell = next;
        }
        None
    }

    /// After a straight move: the moves to each side that a diagonal could not have made sooner.
    #[inline]
    fn turns(&self, from: Cell, to: Cell, way: u32) -> u8 {
        let (before, after) = (self.moves_at(from), self.moves_at(to));
        let (right, left) = ((way + 1) % 4, (way + 3) % 4);
        let turn = |side: u32, diagonal: u32| {
            (after >> side & !before >> diagonal & 1) * (1 << side | 1 << diagonal)
        };
        turn(right, 4 + way) | turn(left, 4 + left)
    }

    #[inline]
    fn moves_at(&self, cell: Cell) -> u8 {
        self.moves[self.size.index(cell)]
    }
}

#[inline]
const fn step(cell: Cell, way: u32) -> Cell {
    beyond(cell, way as usize)
}

/// The bit of the move that undoes `way`.
const fn back(way: u32) -> u8 {
    1 << (way ^ 2)
}
