//! The drawing tools, and what each does to a cell.

use crate::game::words;
use crate::rules::lab::{Edit, Ground, Piece, Sketch};
use crate::rules::{Cell, Side};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Tool {
    #[default]
    Wall,
    Block,
    Mud,
    Start,
    Goal,
    Ice,
    Piece(Piece),
    OneWay,
}

impl Tool {
    pub(super) const ALL: [Self; 12] = [
        Self::Wall,
        Self::Block,
        Self::Mud,
        Self::Start,
        Self::Goal,
        Self::Ice,
        Self::Piece(Piece::Biscuit),
        Self::Piece(Piece::Key),
        Self::Piece(Piece::Gate),
        Self::Piece(Piece::Portal),
        Self::OneWay,
        Self::Piece(Piece::Wolf),
    ];
    /// Its searches know only the first few.
    pub(super) const IN_THE_LAB: usize = 5;

    pub(super) fn name(self) -> &'static str {
        words::lab::tools()[Self::ALL.iter().position(|&tool| tool == self).unwrap_or(0)]
    }

    pub(super) fn works_on_sides(self) -> bool {
        matches!(self, Self::Wall | Self::OneWay)
    }

    /// Whether what the tool draws is here already, so that a stroke from here erases.
    pub(super) fn finds_own(self, sketch: &Sketch, cell: Cell, side: Side) -> bool {
        match self {
            Self::Wall => sketch.has_wall(cell, side),
            Self::Block => sketch.ground(cell) == Ground::Block,
            Self::Mud => sketch.ground(cell) == Ground::Mud,
            Self::Start | Self::Goal => false,
            Self::Ice => sketch.ground(cell) == Ground::Ice,
            Self::Piece(piece) => sketch.pieces().at(cell) == Some(piece),
            Self::OneWay => sketch
                .size()
                .neighbour(cell, side.direction())
                .is_some_and(|next| sketch.pieces().has_one_way(cell, next)),
        }
    }

    /// Says whether it changed anything. A tool erases only its own kind, and mud spares blocks.
    pub(super) fn apply(self, sketch: &mut Sketch, cell: Cell, side: Side, erases: bool) -> bool {
        let (present, lay) = (!erases, |ground| Edit::Ground { cell, ground });
        let edit = match (self, erases, sketch.ground(cell)) {
            (Self::Wall, ..) => Edit::Wall {
                cell,
                side,
                present,
            },
            (Self::Start, ..) => Edit::Start(cell),
            (Self::Goal, ..) => Edit::Goal(cell),
            (Self::Block, false, _) => lay(Ground::Block),
            (Self::OneWay, ..) => Edit::OneWay {
                cell,
                side,
                present,
            },
            (Self::Piece(piece), ..) => Edit::Piece {
                cell,
                piece,
                present,
            },
            (Self::Mud, false, Ground::Floor | Ground::Ice) => lay(Ground::Mud),
            (Self::Ice, false, Ground::Floor | Ground::Mud) => lay(Ground::Ice),
            (Self::Block, true, Ground::Block)
            | (Self::Mud, true, Ground::Mud)
            | (Self::Ice, true, Ground::Ice) => lay(Ground::Floor),
            (Self::Block | Self::Mud | Self::Ice, ..) => return false,
        };
        sketch.apply(edit)
    }
}
