//! What board is up: its walls and ground, what it is for, and whether it is drawn twice.

use std::sync::Arc;

use bevy::prelude::*;

use super::WallLayer;
use crate::rules::{Cell, Direction, Maze, Size};

/// What is drawn. Trigger it as an event to put it up.
#[derive(Resource, Event, Clone, Default)]
pub(crate) struct Board {
    pub purpose: Purpose,
    terrain: Terrain,
    /// Whether fog lies on what the [`super::FogLayer`] has not revealed.
    pub dark: bool,
    /// The side on which a second copy lies, one cell away.
    twin: Option<Direction>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// Faint hedges that fill the window behind a menu.
    Backdrop,
    /// Always seen whole.
    #[default]
    Shown,
    /// The camera follows the lamb, and zooms.
    Walked,
    /// Seen whole at first, and the camera zooms.
    Studied,
}

#[derive(Clone)]
enum Terrain {
    Maze(Arc<Maze>),
    /// Open ground inside a hedge.
    Field(Size),
    /// Walls that change: those of the [`WallLayer`].
    Growing(Size),
}

impl Default for Terrain {
    fn default() -> Self {
        Self::Field(Size::default())
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ground {
    Floor,
    Mud,
    Block,
    /// Off the board, or between its two copies.
    Void,
}

impl Board {
    pub(crate) fn of(maze: Arc<Maze>, purpose: Purpose) -> Self {
        Self {
            purpose,
            terrain: Terrain::Maze(maze),
            ..default()
        }
    }

    pub(crate) fn field(size: Size) -> Self {
        Self {
            terrain: Terrain::Field(size),
            ..default()
        }
    }

    pub(crate) fn growing(size: Size) -> Self {
        Self {
            purpose: Purpose::Studied,
            terrain: Terrain::Growing(size),
            ..default()
        }
    }

    pub(crate) fn in_the_dark(self, dark: bool) -> Self {
        Self { dark, ..self }
    }

    /// Drawn twice: side by side or one above the other, whichever fills `room` better.
    pub(crate) fn twinned(self, room: Vec2) -> Self {
        let Size { width, height } = self.size();
        let cell =
            |width: u32, height: u32| (room / UVec2::new(width, height).as_vec2()).min_element();
        let beside = cell(2 * width + 1, height) >= cell(width, 2 * height + 1);
        Self {
            twin: Some(if beside {
                Direction::Right
            } else {
                Direction::Down
            }),
            ..self
        }
    }

    pub(crate) fn is_stacked(&self) -> bool {
        self.twin == Some(Direction::Down)
    }

    pub(crate) fn maze(&self) -> Option<&Arc<Maze>> {
        match &self.terrain {
            Terrain::Maze(maze) => Some(maze),
            Terrain::Field(_) | Terrain::Growing(_) => None,
        }
    }

    pub(super) fn is_growing(&self) -> bool {
        matches!(self.terrain, Terrain::Growing(_))
    }

    /// The size of one copy.
    pub(crate) fn size(&self) -> Size {
        match &self.terrain {
            Terrain::Maze(maze) => maze.grid().size(),
            Terrain::Field(size) | Terrain::Growing(size) => *size,
        }
    }

    pub(crate) fn copies(&self) -> usize {
        1 + usize::from(self.twin.is_some())
    }

    /// Where a cell of the maze is drawn in copy 0 or 1.
    pub(crate) fn in_copy(&self, copy: usize, cell: Cell) -> Cell {
        let Size { width, height } = self.size();
        match self.twin.filter(|_| copy > 0) {
            None => cell,
            Some(Direction::Down) => Cell::new(cell.x, cell.y + height + 1),
            Some(_) => Cell::new(cell.x + width + 1, cell.y),
        }
    }

    /// The inverse of [`Self::in_copy`]. The cell that it gives may be off the maze.
    pub(crate) fn source(&self, drawn: Cell) -> (usize, Cell) {
        let offset = self.in_copy(1, Cell::default());
        match (
            self.twin,
            drawn.x.checked_sub(offset.x),
            drawn.y.checked_sub(offset.y),
        ) {
            (Some(_), Some(x), Some(y)) => (1, Cell::new(x, y)),
            _ => (0, drawn),
        }
    }

    /// The columns and rows of all that is drawn.
    pub(super) fn extent(&self) -> UVec2 {
        let corner = self.in_copy(1, Cell::new(self.size().width, self.size().height));
        UVec2::new(corner.x, corner.y)
    }

    pub(super) fn ground(&self, drawn: Cell) -> Ground {
        let cell = self.source(drawn).1;
        match self.maze() {
            _ if !self.size().contains(cell) => Ground::Void,
            Some(maze) if maze.grid().is_solid(cell) => Ground::Block,
            Some(maze) if maze.is_mud(cell) => Ground::Mud,
            _ => Ground::Floor,
        }
    }

    /// Whether a wall runs from the top left corner of a cell along its top, and along its left.
    /// The cell may lie just beyond the right or the bottom edge.
    pub(super) fn walls(&self, drawn: Cell, grown: &WallLayer) -> (bool, bool) {
        let (cell, Size { width, height }) = (self.source(drawn).1, self.size());
        if cell.x >= width || cell.y >= height {
            return (
                cell.y == height && cell.x < width,
                cell.x == width && cell.y < height,
            );
        }
        let open = match &self.terrain {
            Terrain::Maze(maze) if maze.grid().is_solid(cell) => {
                // Blocks that touch are one hedge.
                let joins = |side: Direction| {
                    u8::from(maze.grid().is_solid(cell.towards(side))) * side.bit()
                };
                joins(Direction::Up) | joins(Direction::Left)
            }
            Terrain::Maze(maze) => maze.grid().exits(cell),
            Terrain::Field(_) => u8::MAX,
            Terrain::Growing(_) => grown.get(cell),
        };
        (
            cell.y == 0 || open & Direction::Up.bit() == 0,
            cell.x == 0 || open & Direction::Left.bit() == 0,
        )
    }

    /// The walls that meet at the top left corner of a cell, as a set of directions.
    pub(super) fn arms(&self, drawn: Cell, grown: &WallLayer) -> u8 {
        let (right, down) = self.walls(drawn, grown);
        let left = drawn.x > 0 && self.walls(drawn.towards(Direction::Left), grown).0;
        let up = drawn.y > 0 && self.walls(drawn.towards(Direction::Up), grown).1;
        let arms = Direction::ALL.into_iter().zip([up, right, down, left]);
        arms.map(|(arm, present)| u8::from(present) * arm.bit())
            .sum()
    }
}
