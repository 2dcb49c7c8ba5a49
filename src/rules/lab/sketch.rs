//! A maze that can be drawn on, with undo.

use std::mem;
use std::num::NonZeroU8;

use super::{MAX_SIDE, cells};
use crate::rules::grid::{EXITS, Layout, SOLID};
use crate::rules::{Cell, Direction, Grid, MUD_COST, Maze, Size};

const MUD: NonZeroU8 = NonZeroU8::new(MUD_COST as u8).unwrap();

/// What a cell is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ground {
    Floor,
    Block,
    /// It costs 3 to enter. A cell that came with any other cost above 1 is mud too, and keeps it.
    Mud,
}

/// One change to a sketch. Any that names a cell off the sketch is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edit {
    /// Draws or erases a thin wall. Refused on the border, and beside a block, which would hide it.
    Wall {
        cell: Cell,
        side: Direction,
        present: bool,
    },
    /// A block is refused on the start and on a goal.
    Ground { cell: Cell, ground: Ground },
    /// Refused on a block and on a goal.
    Start(Cell),
    /// Replaces all the goals. Refused on a block and on the start.
    Goal(Cell),
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Patch {
    /// The sides with a thin wall or the border, as [`Direction::bit`]s. A block leaves them be.
    walls: u8,
    /// `None` for a block.
    cost: Option<NonZeroU8>,
}

/// What an edit replaced.
#[derive(Clone)]
enum Former {
    Patch(Cell, Patch),
    Start(Cell),
    Goals(Vec<Cell>),
}

/// Always a valid maze, though it may have no route.
#[derive(Clone)]
pub(crate) struct Sketch {
    size: Size,
    patches: Vec<Patch>,
    start: Cell,
    goals: Vec<Cell>,
    stroke: Vec<Former>,
    /// The strokes that have ended. None is empty.
    strokes: Vec<Vec<Former>>,
}

impl Sketch {
    /// The maze's walls, ground and ends.
    pub(crate) fn of(maze: &Maze) -> Self {
        let (grid, size) = (maze.grid(), maze.grid().size());
        let patch = |cell| Patch {
            walls: sides_where(|side| {
                size.neighbour(cell, side).is_none_or(|next| {
                    !grid.is_solid(cell) && !grid.is_solid(next) && grid.step(cell, side).is_none()
                })
            }),
            cost: (!grid.is_solid(cell)).then(|| grid.cost(cell)),
        };
        Self::new(size, patch, maze.start(), maze.goals().to_vec())
    }

    /// An open field from top left to bottom right. Each side is held to 2 to [`MAX_SIDE`] cells.
    pub(crate) fn empty(size: Size) -> Self {
        let [width, height] = [size.width, size.height].map(|side| side.clamp(2, MAX_SIDE));
        let size = Size::new(width, height);
        let patch = |cell| Patch {
            walls: sides_where(|side| size.neighbour(cell, side).is_none()),
            cost: Some(NonZeroU8::MIN),
        };
        let goal = Cell::new(width - 1, height - 1);
        Self::new(size, patch, Cell::new(0, 0), vec![goal])
    }

    fn new(size: Size, patch: impl Fn(Cell) -> Patch, start: Cell, goals: Vec<Cell>) -> Self {
        Self {
            size,
            patches: cells(size).map(patch).collect(),
            start,
            goals,
            stroke: Vec::new(),
            strokes: Vec::new(),
        }
    }

    /// Builds the maze as it is now.
    pub(crate) fn maze(&self) -> Maze {
        let layout = Layout { size: self.size };
        let mut slots = vec![0; layout.slots()];
        let patches = || cells(self.size).zip(&self.patches);
        for (cell, patch) in patches() {
            let blocked = sides_where(|side| self.is_block(cell.towards(side)));
            slots[layout.slot(cell)] = match patch.cost {
                Some(_) => EXITS & !patch.walls & !blocked,
                None => SOLID,
            };
        }
        let mut grid = Grid::from_slots(layout, slots);
        for (cell, patch) in patches() {
            grid.set_cost(cell, patch.cost.unwrap_or(NonZeroU8::MIN));
        }
        Maze::new(grid, self.start, self.goals.clone()).expect("edits keep the ends on the floor")
    }

    /// Off the sketch, everything is a block.
    pub(crate) fn ground(&self, cell: Cell) -> Ground {
        match self.patch(cell).and_then(|patch| patch.cost) {
            None => Ground::Block,
            Some(NonZeroU8::MIN) => Ground::Floor,
            Some(_) => Ground::Mud,
        }
    }

    /// Whether that side has the border or a thin wall, even one that a block hides.
    pub(crate) fn has_wall(&self, cell: Cell, side: Direction) -> bool {
        self.patch(cell)
            .is_none_or(|patch| patch.walls & side.bit() != 0)
    }

    /// Adds the edit to the current stroke. `false` if it is refused or changes nothing.
    pub(crate) fn apply(&mut self, edit: Edit) -> bool {
        let before = self.stroke.len();
        match edit {
            Edit::Wall {
                cell,
                side,
                present,
            } => {
                let next = cell.towards(side);
                if !self.is_block(cell) && !self.is_block(next) {
                    self.set_wall(cell, side, present);
                    self.set_wall(next, side.opposite(), present);
                }
            }
            Edit::Ground { cell, ground } => {
                let cost = match ground {
                    Ground::Floor => Some(NonZeroU8::MIN),
                    Ground::Mud => Some(MUD),
                    Ground::Block => None,
                };
                if cost.is_some() || (cell != self.start && !self.goals.contains(&cell)) {
                    self.change(cell, |patch| Patch { cost, ..patch });
                }
            }
            Edit::Start(cell) | Edit::Goal(cell) if self.is_block(cell) || cell == self.start => {}
            Edit::Start(cell) if !self.goals.contains(&cell) => {
                let former = mem::replace(&mut self.start, cell);
                self.stroke.push(Former::Start(former));
            }
            Edit::Goal(cell) if self.goals != [cell] => {
                let former = mem::replace(&mut self.goals, vec![cell]);
                self.stroke.push(Former::Goals(former));
            }
            Edit::Start(_) | Edit::Goal(_) => {}
        }
        self.stroke.len() > before
    }

    /// The edits since the last call will be undone together.
    pub(crate) fn end_stroke(&mut self) {
        if !self.stroke.is_empty() {
            self.strokes.push(mem::take(&mut self.stroke));
        }
    }

    /// Takes back the last stroke, ended or not. `false` if there is none.
    pub(crate) fn undo(&mut self) -> bool {
        self.end_stroke();
        let Some(stroke) = self.strokes.pop() else {
            return false;
        };
        for former in stroke.into_iter().rev() {
            match former {
                Former::Patch(cell, patch) => self.patches[self.size.index(cell)] = patch,
                Former::Start(start) => self.start = start,
                Former::Goals(goals) => self.goals = goals,
            }
        }
        true
    }

    fn patch(&self, cell: Cell) -> Option<Patch> {
        let inside = self.size.contains(cell);
        inside.then(|| self.patches[self.size.index(cell)])
    }

    fn is_block(&self, cell: Cell) -> bool {
        self.ground(cell) == Ground::Block
    }

    fn set_wall(&mut self, cell: Cell, side: Direction, present: bool) {
        self.change(cell, |patch| Patch {
            walls: (patch.walls & !side.bit()) | (u8::from(present) * side.bit()),
            ..patch
        });
    }

    fn change(&mut self, cell: Cell, change: impl Fn(Patch) -> Patch) {
        if let Some(former) = self.patch(cell).filter(|&patch| change(patch) != patch) {
            self.patches[self.size.index(cell)] = change(former);
            self.stroke.push(Former::Patch(cell, former));
        }
    }
}

fn sides_where(test: impl Fn(Direction) -> bool) -> u8 {
    let bit = |side: Direction| u8::from(test(side)) * side.bit();
    bit(Direction::Up) | bit(Direction::Right) | bit(Direction::Down) | bit(Direction::Left)
}
