//! A maze seen as a grid of blocks, each wall or floor: what text and pictures draw.

use super::bitmap::neighbours;
use super::gaps::GapRule;
use crate::rules::{Cell, Direction, Maze, Size};

pub(crate) struct BlockGrid<'a> {
    pub(super) maze: &'a Maze,
    /// Thin walls need blocks of their own, which puts cell x,y at block 2x+1,2y+1.
    /// A maze of solid cells alone is made of blocks already.
    pub(super) is_doubled: bool,
    /// The blocks of the outer wall that are left out, as the entrance and the exits.
    gaps: Vec<Cell>,
}

impl<'a> BlockGrid<'a> {
    pub(crate) fn closed(maze: &'a Maze) -> Self {
        let grid = maze.grid();
        let has_thin_wall = |cell| {
            [Direction::Right, Direction::Down].into_iter().any(|side| {
                !grid.is_solid(cell)
                    && !grid.is_solid(cell.towards(side))
                    && grid.step(cell, side).is_none()
            })
        };
        let cells = || grid.size().cells();
        Self {
            is_doubled: maze.is_puzzle()
                || cells().any(has_thin_wall)
                || !cells().any(|cell| grid.is_solid(cell)),
            ..Self::doubled(maze)
        }
    }

    pub(super) const fn doubled(maze: &'a Maze) -> Self {
        Self {
            maze,
            is_doubled: true,
            gaps: Vec::new(),
        }
    }

    /// With a gap beside the ends that lie against the outer wall. A lamb on ice would slide
    /// out of one, so a puzzle has none.
    pub(super) fn with_gaps(maze: &'a Maze, rule: GapRule) -> Self {
        use Direction::{Down, Left, Right, Up};
        let mut blocks = Self::closed(maze);
        if maze.is_puzzle() {
            return blocks;
        }
        let entrance = blocks.gap(maze.start(), [Up, Left, Down, Right]);
        blocks.gaps.extend(entrance);
        let point = |block: Cell| [block.x as f32, block.y as f32];
        let extent = point(Cell::new(blocks.size().width - 1, blocks.size().height - 1));
        let is_allowed =
            |&exit: &Cell| entrance.is_none_or(|it| rule.allows(point(it), point(exit), extent));
        for &goal in maze.goals().iter().take(16) {
            let exit = blocks.gap(goal, [Down, Right, Up, Left]);
            blocks.gaps.extend(exit.filter(is_allowed));
        }
        blocks
    }

    fn gap(&self, end: Cell, sides: [Direction; 4]) -> Option<Cell> {
        let (size, block) = (self.size(), self.block(end));
        let gap = |side| {
            let gap = size.neighbour(block, side)?;
            // With floor beside it, it would be a new way through the maze.
            let is_enclosed = neighbours(size, gap).all(|next| next == block || self.is_wall(next));
            (size.neighbour(gap, side).is_none() && is_enclosed && self.is_wall(gap)).then_some(gap)
        };
        let is_inside = neighbours(size, block).count() == 4;
        sides.into_iter().find_map(gap).filter(|_| is_inside)
    }

    pub(crate) fn size(&self) -> Size {
        let Size { width, height } = self.maze.grid().size();
        let Cell { x, y } = self.block(Cell::new(width, height));
        Size::new(x, y)
    }

    pub(crate) const fn block(&self, cell: Cell) -> Cell {
        if self.is_doubled {
            Cell::new(2 * cell.x + 1, 2 * cell.y + 1)
        } else {
            cell
        }
    }

    /// A route, cut where it goes through a portal.
    pub(super) fn stretches<'r>(&self, route: &'r [Cell]) -> impl Iterator<Item = &'r [Cell]> {
        route.chunk_by(|&from, &to| self.maze.twin(from) != Some(to))
    }

    /// The blocks of a route's cells, and of the gaps beside its ends.
    pub(super) fn along(&self, route: &[Cell]) -> impl Iterator<Item = Cell> {
        let gap = |end: Option<&Cell>| {
            let end = self.block(*end?);
            self.gaps.iter().copied().find(|gap| gap.distance(end) == 1)
        };
        let inside = route.iter().map(|&cell| self.block(cell));
        let first = gap(route.first()).into_iter();
        first.chain(inside).chain(gap(route.last()))
    }

    pub(super) fn is_wall(&self, block: Cell) -> bool {
        let grid = self.maze.grid();
        let is_closed = if self.is_doubled {
            grid.is_wall_tile(block)
        } else {
            grid.is_solid(block)
        };
        is_closed && !self.gaps.contains(&block)
    }

    /// As [`Self::is_wall`] for a whole row, and much quicker.
    pub(crate) fn fill_row<T: Copy>(&self, y: u32, row: &mut [T], [floor, wall]: [T; 2]) {
        let grid = self.maze.grid();
        let paint = |is_floor: bool| if is_floor { floor } else { wall };
        if !self.is_doubled {
            for (x, block) in (0..).zip(row.iter_mut()) {
                *block = paint(!grid.is_solid(Cell::new(x, y)));
            }
        } else if y == 0 {
            row.fill(wall);
        } else {
            row[0] = wall;
            let pairs = row[1..].chunks_exact_mut(2);
            for (pair, (is_solid, exits)) in pairs.zip(grid.row_of_cells((y - 1) / 2)) {
                let is_open = |side: Direction| exits & side.bit() != 0;
                let floors = if y % 2 == 1 {
                    [!is_solid, is_open(Direction::Right)]
                } else {
                    [is_open(Direction::Down), false]
                };
                pair.copy_from_slice(&floors.map(paint));
            }
        }
        for gap in self.gaps.iter().filter(|gap| gap.y == y) {
            row[gap.x as usize] = floor;
        }
    }
}
