//! The thread on one copy of the board, as the rules lay it.

use super::{Board, ThreadLayer};
use crate::rules::play::{Strands, ThreadStore};
use crate::rules::{Cell, Tessellation};

pub(crate) struct BoardThread<'a> {
    pub layer: &'a mut ThreadLayer,
    pub board: &'a Board,
    pub copy: usize,
}

impl ThreadStore for BoardThread<'_> {
    fn tessellation(&self) -> Tessellation {
        self.board.tessellation()
    }

    fn strands(&self, cell: Cell) -> Strands {
        self.layer.get(self.board.in_copy(self.copy, cell))
    }

    fn set_strands(&mut self, cell: Cell, strands: Strands) {
        self.layer.set(self.board.in_copy(self.copy, cell), strands);
    }
}
