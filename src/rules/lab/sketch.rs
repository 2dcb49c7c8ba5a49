//! A maze that can be drawn on.

use std::mem::replace;
use std::num::NonZeroU8;
use std::sync::Arc;

use super::MAX_SIDE;
use super::pieces::{Piece, Pieces};
use crate::rules::items::MUD;
use crate::rules::{Cell, Grid, Maze, Side, Size, Tessellation};

/// What a cell is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ground {
    Floor,
    Block,
    /// It costs 3 to enter. A cell that came with any other cost above 1 is mud too, and keeps it.
    Mud,
    Ice,
}

/// One change to a sketch. Any that names a cell off the sketch is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edit {
    /// Draws or erases a thin wall. Refused on the border, and beside a block, which would hide it.
    Wall {
        cell: Cell,
        side: Side,
        present: bool,
    },
    /// A block is refused on the start, on a goal and on a piece.
    Ground {
        cell: Cell,
        ground: Ground,
    },
    /// Refused on a block and on a goal.
    Start(Cell),
    /// Replaces all the goals. Refused on a block and on the start.
    Goal(Cell),
    /// Refused on a block, an end and another piece, and beyond [`Piece::most`].
    Piece {
        cell: Cell,
        piece: Piece,
        present: bool,
    },
    /// Out of `cell`. It takes the place of a wall, or of the other direction.
    OneWay {
        cell: Cell,
        side: Side,
        present: bool,
    },
    Dark(bool),
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct SketchCell {
    /// The sides with a thin wall or the border, as [`Side::bit`]s. A block leaves them be.
    walls: u8,
    /// `None` for a block.
    cost: Option<NonZeroU8>,
    is_ice: bool,
}

/// Always a valid maze, though it may have no route.
#[derive(Clone)]
pub(crate) struct Sketch {
    tessellation: Tessellation,
    is_shaped: bool,
    /// Shared between clones until they are edited, so that undo can keep a clone for each stroke.
    rows: Vec<Arc<[SketchCell]>>,
    pub(super) start: Cell,
    pub(super) goals: Vec<Cell>,
    pieces: Box<Pieces>,
}

impl Sketch {
    /// The maze's walls, ground and ends.
    pub(crate) fn of(maze: &Maze) -> Self {
        let (grid, tessellation) = (maze.grid(), maze.grid().tessellation());
        let content = |cell| SketchCell {
            walls: tessellation
                .around(cell)
                .fold(!grid.exits(cell), |walls, (side, next)| {
                    walls & !(u8::from(grid.is_solid(cell) || grid.is_solid(next)) * side.bit())
                }),
            cost: (!grid.is_solid(cell)).then(|| grid.cost(cell)),
            is_ice: false,
        };
        let row = |y| {
            (0..tessellation.row_length(y))
                .map(|x| content(Cell::new(x, y)))
                .collect()
        };
        Self {
            tessellation,
            is_shaped: grid.is_shaped(),
            rows: (0..tessellation.size.height).map(row).collect(),
            start: maze.start(),
            goals: maze.goals().to_vec(),
            pieces: Box::default(),
        }
    }

    /// An open field from top left to bottom right. Each side is held to 2 to [`MAX_SIDE`] cells.
    pub(crate) fn empty(size: Size) -> Self {
        let [width, height] = [size.width, size.height].map(|side| side.clamp(2, MAX_SIDE));
        let grid = Grid::from_blocks(Size::new(width, height), |_| false).expect("the size fits");
        let goals = vec![Cell::new(width - 1, height - 1)];
        Self::of(&Maze::new(grid, Cell::new(0, 0), goals).expect("every cell is floor"))
    }

    pub(crate) fn size(&self) -> Size {
        self.tessellation.size
    }

    pub(crate) fn pieces(&self) -> &Pieces {
        &self.pieces
    }

    /// Builds the walls, blocks, mud and ends as they are now, which is all that the Lab searches.
    pub(crate) fn maze(&self) -> Maze {
        let content = |cell: Cell| self.rows[cell.y as usize][cell.x as usize];
        let walls = |cell| content(cell).cost.map(|_| content(cell).walls);
        let mut grid = if self.is_shaped {
            Grid::outlined(self.tessellation, walls)
        } else {
            Grid::from_walls(self.tessellation.size, walls).expect("the size is that of a maze")
        };
        for cell in self.tessellation.cells() {
            grid.set_cost(cell, content(cell).cost.unwrap_or(NonZeroU8::MIN));
        }
        Maze::new(grid, self.start, self.goals.clone()).expect("edits keep the ends on the floor")
    }

    /// Off the sketch, everything is a block.
    pub(crate) fn ground(&self, cell: Cell) -> Ground {
        match self.get(cell).and_then(|content| content.cost) {
            None => Ground::Block,
            Some(_) if self.get(cell).is_some_and(|content| content.is_ice) => Ground::Ice,
            Some(NonZeroU8::MIN) => Ground::Floor,
            Some(_) => Ground::Mud,
        }
    }

    /// Whether that side has the border or a thin wall, even one that a block hides.
    pub(crate) fn has_wall(&self, cell: Cell, side: Side) -> bool {
        self.get(cell)
            .is_none_or(|content| content.walls & side.bit() != 0)
    }

    /// `false` if the edit is refused or changes nothing.
    pub(crate) fn apply(&mut self, edit: Edit) -> bool {
        match edit {
            Edit::Wall {
                cell,
                side,
                present,
            } => self.passage(cell, side).is_some_and(|(next, back)| {
                self.pieces
                    .one_ways
                    .retain(|ends| !(present && ends.contains(&cell) && ends.contains(&next)));
                self.set_wall(cell, side, present) && self.set_wall(next, back, present)
            }),
            Edit::OneWay {
                cell,
                side,
                present,
            } => self.passage(cell, side).is_some_and(|(next, _)| {
                let changes = self.pieces.has_one_way(cell, next) != present;
                if changes {
                    // Drawing the wall clears the passage of either direction.
                    for present in [true, false] {
                        self.apply(Edit::Wall {
                            cell,
                            side,
                            present,
                        });
                    }
                    self.pieces.one_ways.extend(present.then_some([cell, next]));
                }
                changes
            }),
            Edit::Piece {
                cell,
                piece,
                present,
            } => {
                !self.is_block(cell) && !self.is_end(cell) && self.pieces.put(cell, piece, present)
            }
            Edit::Dark(dark) => replace(&mut self.pieces.dark, dark) != dark,
            Edit::Ground { cell, ground } => {
                let cost = match ground {
                    Ground::Floor | Ground::Ice => Some(NonZeroU8::MIN),
                    Ground::Mud => Some(MUD),
                    Ground::Block => None,
                };
                if cost.is_none() {
                    if self.is_end(cell) || self.pieces.at(cell).is_some() {
                        return false;
                    }
                    self.pieces.one_ways.retain(|ends| !ends.contains(&cell));
                }
                let is_ice = ground == Ground::Ice;
                self.change(cell, |content| SketchCell {
                    cost,
                    is_ice,
                    ..content
                })
            }
            Edit::Start(cell) | Edit::Goal(cell)
                if self.is_block(cell) || cell == self.start || self.pieces.at(cell).is_some() =>
            {
                false
            }
            Edit::Start(cell) => {
                !self.goals.contains(&cell) && replace(&mut self.start, cell) != cell
            }
            Edit::Goal(cell) => replace(&mut self.goals, vec![cell]) != [cell],
        }
    }

    fn get(&self, cell: Cell) -> Option<SketchCell> {
        let row = self.rows.get(cell.y as usize)?;
        row.get(cell.x as usize).copied()
    }

    fn is_end(&self, cell: Cell) -> bool {
        cell == self.start || self.goals.contains(&cell)
    }

    /// The cell beyond a side and its side that faces back, if both cells are floor.
    fn passage(&self, cell: Cell, side: Side) -> Option<(Cell, Side)> {
        let beyond = (!self.is_block(cell)).then(|| self.tessellation.beyond(cell, side));
        beyond.flatten().filter(|&(next, _)| !self.is_block(next))
    }

    fn is_block(&self, cell: Cell) -> bool {
        self.ground(cell) == Ground::Block
    }

    fn set_wall(&mut self, cell: Cell, side: Side, present: bool) -> bool {
        self.change(cell, |content| SketchCell {
            walls: (content.walls & !side.bit()) | (u8::from(present) * side.bit()),
            ..content
        })
    }

    fn change(&mut self, cell: Cell, change: impl Fn(SketchCell) -> SketchCell) -> bool {
        let Some(old) = self.get(cell).filter(|&old| change(old) != old) else {
            return false;
        };
        Arc::make_mut(&mut self.rows[cell.y as usize])[cell.x as usize] = change(old);
        true
    }
}
