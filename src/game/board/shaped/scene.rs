//! What there is to paint on a shaped board, a cell at a time.

use crate::game::board::contents::Contents;
use crate::game::prelude::*;
use crate::rules::Grid;
use crate::rules::play::Strands;

#[derive(Clone, Copy)]
pub(super) struct ShapedScene<'a, 'w, 's> {
    pub contents: &'a Contents<'w, 's>,
    pub grid: &'a Grid,
    pub theme: Theme,
}

/// All that a floor cell's look depends on.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct CellLook {
    pub copy: usize,
    pub cell: Cell,
    pub exits: u8,
    pub is_mud: bool,
    pub is_in_fog: bool,
    /// Whether its hedges have grown in.
    pub is_grown: bool,
    pub tint: u8,
    pub star: u8,
    pub strands: Strands,
}

impl CellLook {
    /// Without what lies on top.
    pub(super) fn ground(&self) -> Self {
        Self {
            star: 0,
            strands: Strands::default(),
            ..*self
        }
    }
}

impl<'a, 'w, 's> ShapedScene<'a, 'w, 's> {
    pub(super) fn of(contents: &'a Contents<'w, 's>, theme: Theme) -> Option<Self> {
        let grid = contents.board.shaped()?;
        Some(Self {
            contents,
            grid,
            theme,
        })
    }

    /// `None` outside the outline.
    pub(super) fn look(self, copy: usize, cell: Cell) -> Option<CellLook> {
        let (contents, grid) = (self.contents, self.grid);
        let (board, kept) = (&contents.board, contents.board.in_copy(copy, cell));
        (!grid.is_solid(cell)).then(|| CellLook {
            copy,
            cell,
            exits: if board.is_growing() {
                contents.wall_layer.get(kept)
            } else {
                grid.exits(cell)
            },
            is_mud: grid.cost(cell).get() > 1,
            is_in_fog: board.dark && !contents.fog.is_clear(kept),
            is_grown: contents.sprouting.has_reached(board.centre(copy, cell)),
            tint: contents.tints.get(kept),
            star: contents.stars.get(kept),
            strands: contents.thread.get(kept),
        })
    }
}
