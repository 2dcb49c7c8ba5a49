//! The board: its walls and ground, what it is for, and whether it is drawn twice.

use std::sync::Arc;

use super::WallLayer;
use super::layer::cells_around;
use crate::game::prelude::*;
use crate::rules::snake::Field;
use crate::rules::{Grid, Tessellation};

/// What is drawn. Spawn it with the `DespawnOnExit` of its screen, and it replaces the last one.
#[derive(Component, Default)]
#[require(Transform, Visibility)]
pub(crate) struct Board {
    pub purpose: Purpose,
    terrain: Terrain,
    /// Whether fog lies on what the [`super::FogLayer`] has not revealed.
    pub dark: bool,
    /// The side on which a second copy lies, one cell away.
    twin: Option<Direction>,
}

/// A run condition. It fails in a screen's last frame, if the next one has spawned its board.
pub(crate) fn owns_board(
    screen: Screen,
) -> impl Fn(Query<&DespawnOnExit<Screen>, With<Board>>) -> bool {
    move |boards| boards.iter().all(|owner| owner.0 == screen)
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// Always seen whole.
    #[default]
    Whole,
    /// The camera follows the lamb, and zooms.
    Maze,
    /// Seen whole at first, and the camera zooms.
    Lab,
    /// The same, with the look of a maze in play.
    Editor,
}

enum Terrain {
    Maze(Arc<Maze>),
    /// Snake's ground.
    Field(Size, Field),
    /// These cells, with walls that change: those of the [`WallLayer`].
    Growing(Grid),
}

impl Default for Terrain {
    fn default() -> Self {
        Self::Field(Size::default(), Field::Open)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum GroundTile {
    Floor,
    Mud,
    /// Mud with a ripple on it.
    Ripple,
    Block,
    /// On the lake the floor is ice, and these are what is not.
    Snow,
    Rock,
    /// Ice that catches the light.
    Glint,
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

    pub(crate) fn field(size: Size, field: Field) -> Self {
        Self {
            terrain: Terrain::Field(size, field),
            ..default()
        }
    }

    pub(crate) fn growing(grid: Grid) -> Self {
        Self {
            purpose: Purpose::Lab,
            terrain: Terrain::Growing(grid),
            ..default()
        }
    }

    pub(crate) fn in_the_dark(self, dark: bool) -> Self {
        Self { dark, ..self }
    }

    /// Drawn twice: side by side or one above the other, whichever fills `room` better.
    pub(crate) fn twinned(self, room: Vec2) -> Self {
        let [width, height] = self.tessellation().extent();
        let cell = |width, height| (room / Vec2::new(width, height)).min_element();
        let beside = cell(2.0 * width + 1.0, height) >= cell(width, 2.0 * height + 1.0);
        let twin = Some([Direction::Down, Direction::Right][usize::from(beside)]);
        Self { twin, ..self }
    }

    pub(crate) fn is_stacked(&self) -> bool {
        self.twin == Some(Direction::Down)
    }

    pub(crate) fn maze(&self) -> Option<&Arc<Maze>> {
        match &self.terrain {
            Terrain::Maze(maze) => Some(maze),
            Terrain::Field(..) | Terrain::Growing(_) => None,
        }
    }

    pub(super) fn is_growing(&self) -> bool {
        matches!(self.terrain, Terrain::Growing(_))
    }

    /// The cells of one copy.
    pub(crate) fn tessellation(&self) -> Tessellation {
        match &self.terrain {
            Terrain::Maze(maze) => maze.grid().tessellation(),
            Terrain::Growing(grid) => grid.tessellation(),
            Terrain::Field(size, _) => Tessellation::squares(*size),
        }
    }

    pub(crate) fn size(&self) -> Size {
        self.tessellation().size
    }

    /// Its grid, unless that is a rectangle of squares, which tiles can show.
    pub(super) fn shaped(&self) -> Option<&Grid> {
        match &self.terrain {
            Terrain::Maze(maze) => Some(maze.grid()),
            Terrain::Growing(grid) => Some(grid),
            Terrain::Field(..) => None,
        }
        .filter(|grid| grid.is_shaped())
    }

    /// The top left corner of copy 0 or 1, in cells from that of the board.
    pub(super) fn corner(&self, copy: usize) -> Vec2 {
        let step = self
            .twin
            .filter(|_| copy > 0)
            .map_or((0, 0), Direction::offset);
        IVec2::from(step).as_vec2() * (Vec2::from(self.tessellation().extent()) + 1.0)
    }

    /// The width and height of all that is drawn, in cells.
    pub(super) fn span(&self) -> Vec2 {
        self.corner(1) + Vec2::from(self.tessellation().extent())
    }

    /// The middle of a cell in copy 0 or 1.
    pub(crate) fn centre(&self, copy: usize, cell: Cell) -> Vec2 {
        self.corner(copy) + Vec2::from(self.tessellation().centre(cell))
    }

    /// The copy and the cell at a point, and that point within the copy.
    pub(crate) fn cell_at(&self, point: Vec2) -> Option<(usize, Cell, Vec2)> {
        let copy = usize::from(self.twin.is_some() && point.cmpge(self.corner(1)).all());
        let within = point - self.corner(copy);
        Some((copy, self.tessellation().cell_at(within.into())?, within))
    }

    /// The cells whose middles are in `area`, each with its copy, and a few beside it.
    pub(crate) fn cells_in(&self, area: Rect) -> impl Iterator<Item = (usize, Cell)> {
        (0..self.copies()).flat_map(move |copy| {
            let corners = [area.min, area.max].map(|corner| (corner - self.corner(copy)).into());
            self.tessellation()
                .cells_in(corners)
                .map(move |cell| (copy, cell))
        })
    }

    pub(crate) fn copies(&self) -> usize {
        1 + usize::from(self.twin.is_some())
    }

    /// Where the layers keep a cell of copy 0 or 1. On tiles that is also where it is drawn.
    pub(crate) fn in_copy(&self, copy: usize, cell: Cell) -> Cell {
        let Size { width, height } = self.size();
        match self.twin.filter(|_| copy > 0) {
            None => cell,
            Some(Direction::Right) if self.shaped().is_none() => {
                Cell::new(cell.x + width + 1, cell.y)
            }
            Some(_) => Cell::new(cell.x, cell.y + height + 1),
        }
    }

    /// The inverse of [`Self::in_copy`]. The cell that it gives may be off the maze.
    pub(super) fn source(&self, drawn: Cell) -> (usize, Cell) {
        let offset = self.in_copy(1, Cell::default());
        let (x, y) = (drawn.x.checked_sub(offset.x), drawn.y.checked_sub(offset.y));
        match (self.twin, x, y) {
            (Some(_), Some(x), Some(y)) => (1, Cell::new(x, y)),
            _ => (0, drawn),
        }
    }

    /// The columns and rows that the layers have in use.
    pub(super) fn extent(&self) -> UVec2 {
        let corner = self.in_copy(1, Cell::new(self.size().width, self.size().height));
        UVec2::new(corner.x, corner.y)
    }

    pub(super) fn ground(&self, drawn: Cell) -> GroundTile {
        let cell = self.source(drawn).1;
        match self.maze() {
            _ if !self.size().contains(cell) => GroundTile::Void,
            Some(maze) if maze.grid().is_solid(cell) && maze.has_ice() => GroundTile::Rock,
            Some(maze) if maze.grid().is_solid(cell) => GroundTile::Block,
            None if matches!(self.terrain, Terrain::Field(size, field) if field.is_hedge(size, cell)) => {
                GroundTile::Block
            }
            Some(maze) if maze.is_mud(cell) && is_marked(cell) => GroundTile::Ripple,
            Some(maze) if maze.is_mud(cell) => GroundTile::Mud,
            Some(maze) if maze.has_ice() && !maze.is_ice(cell) => GroundTile::Snow,
            Some(maze) if maze.has_ice() && is_marked(cell) => GroundTile::Glint,
            _ => GroundTile::Floor,
        }
    }

    /// The set of the cells of mud that meet at the top left corner of a cell.
    pub(super) fn mud_around(&self, corner: Cell) -> u8 {
        cells_around(corner, |cell| {
            matches!(self.ground(cell), GroundTile::Mud | GroundTile::Ripple)
        })
    }

    /// Whether a wall runs from the top left corner of a cell along its top, and along its left.
    /// The cell may lie just beyond the right or the bottom edge.
    pub(super) fn walls(&self, drawn: Cell, wall_layer: &WallLayer) -> (bool, bool) {
        let (cell, Size { width, height }) = (self.source(drawn).1, self.size());
        if cell.x >= width || cell.y >= height {
            return (
                cell.y == height && cell.x < width,
                cell.x == width && cell.y < height,
            );
        }
        let open = match &self.terrain {
            Terrain::Maze(maze) if maze.has_ice() => {
                // A rock has no hedge round it.
                let grid = maze.grid();
                let is_bare = |side: Direction| {
                    u8::from(grid.is_solid(cell) || grid.is_solid(cell.towards(side))) * side.bit()
                };
                grid.exits(cell) | is_bare(Direction::Up) | is_bare(Direction::Left)
            }
            Terrain::Maze(maze) if maze.grid().is_solid(cell) => {
                // Blocks that touch are one hedge.
                let joins = |side: Direction| {
                    u8::from(maze.grid().is_solid(cell.towards(side))) * side.bit()
                };
                joins(Direction::Up) | joins(Direction::Left)
            }
            Terrain::Maze(maze) => maze.grid().exits(cell),
            &Terrain::Field(size, field) => {
                let is_like = |side| {
                    size.neighbour(cell, side).is_some_and(|next| {
                        field.is_hedge(size, next) == field.is_hedge(size, cell)
                    })
                };
                [Direction::Up, Direction::Left]
                    .into_iter()
                    .filter(|&side| is_like(side))
                    .map(Direction::bit)
                    .sum()
            }
            Terrain::Growing(_) => wall_layer.get(cell),
        };
        (
            cell.y == 0 || open & Direction::Up.bit() == 0,
            cell.x == 0 || open & Direction::Left.bit() == 0,
        )
    }

    /// The walls that meet at the top left corner of a cell, as a set of directions.
    pub(super) fn arms(&self, drawn: Cell, wall_layer: &WallLayer) -> u8 {
        let (right, down) = self.walls(drawn, wall_layer);
        let left = drawn.x > 0 && self.walls(drawn.towards(Direction::Left), wall_layer).0;
        let up = drawn.y > 0 && self.walls(drawn.towards(Direction::Up), wall_layer).1;
        let arms = Direction::ALL.into_iter().zip([up, right, down, left]);
        arms.map(|(arm, present)| u8::from(present) * arm.bit())
            .sum()
    }
}

/// Some cells, in no pattern that the eye picks up.
pub(super) fn is_marked(cell: Cell) -> bool {
    (cell.x * cell.x + 3 * cell.y) % 7 < 2
}
