//! A maze seen as a grid of blocks, each wall or floor: what text and pictures draw.

use crate::rules::{Cell, Direction, Grid, Maze, Size};

pub(crate) struct Plan<'a> {
    grid: &'a Grid,
    /// Thin walls need blocks of their own, which puts cell x,y at block 2x+1,2y+1.
    /// A maze of solid cells alone is made of blocks already.
    pub(super) is_doubled: bool,
    /// The blocks of the outer wall that are left out, to let a pencil in and out.
    gaps: Vec<Cell>,
}

impl<'a> Plan<'a> {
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
            grid,
            is_doubled: cells().any(has_thin_wall) || !cells().any(|cell| grid.is_solid(cell)),
            gaps: Vec::new(),
        }
    }

    /// With a gap beside each end that lies against the outer wall.
    pub(super) fn with_gaps(maze: &'a Maze) -> Self {
        use Direction::{Down, Left, Right, Up};
        let mut plan = Self::closed(maze);
        plan.open(maze.start(), [Up, Left, Down, Right]);
        for &goal in maze.goals().iter().take(16) {
            plan.open(goal, [Down, Right, Up, Left]);
        }
        plan
    }

    fn open(&mut self, end: Cell, sides: [Direction; 4]) {
        let (size, block) = (self.size(), self.block(end));
        let gap = |side| {
            let gap = size.neighbour(block, side)?;
            // With floor beside it, it would be a new way through the maze.
            let around = Direction::ALL
                .into_iter()
                .filter_map(|way| size.neighbour(gap, way));
            let is_snug = around
                .filter(|&next| next != block)
                .all(|next| self.is_wall(next));
            (size.neighbour(gap, side).is_none() && is_snug && self.is_wall(gap)).then_some(gap)
        };
        let is_inside = sides
            .iter()
            .all(|&side| size.neighbour(block, side).is_some());
        let gap = sides.into_iter().find_map(gap).filter(|_| is_inside);
        self.gaps.extend(gap);
    }

    /// The gap beside a cell, as a block.
    pub(super) fn gap_at(&self, cell: Cell) -> Option<Cell> {
        let block = self.block(cell);
        self.gaps
            .iter()
            .copied()
            .find(|gap| gap.distance(block) == 1)
    }

    pub(crate) fn size(&self) -> Size {
        let Cell { x, y } = self.block(Cell::new(self.grid.size().width, self.grid.size().height));
        Size::new(x, y)
    }

    pub(crate) const fn block(&self, cell: Cell) -> Cell {
        if self.is_doubled {
            Cell::new(2 * cell.x + 1, 2 * cell.y + 1)
        } else {
            cell
        }
    }

    /// Every block that a route passes, in order.
    pub(crate) fn blocks_along(&self, route: &[Cell]) -> Vec<Cell> {
        let mut blocks = Vec::<Cell>::new();
        for block in route.iter().map(|&cell| self.block(cell)) {
            if let (Some(last), true) = (blocks.last(), self.is_doubled) {
                blocks.push(Cell::new(
                    last.x.midpoint(block.x),
                    last.y.midpoint(block.y),
                ));
            }
            blocks.push(block);
        }
        blocks
    }

    /// The blocks where a route begins, turns and ends, from gap to gap.
    pub(super) fn turns_along(&self, route: &[Cell]) -> Vec<Cell> {
        let gap = |end: Option<&Cell>| self.gap_at(*end?);
        let inside = route.iter().map(|&cell| self.block(cell));
        let mut turns = Vec::<Cell>::new();
        for block in gap(route.first())
            .into_iter()
            .chain(inside)
            .chain(gap(route.last()))
        {
            let heading = |from: Cell, to: Cell| (from.x.cmp(&to.x), from.y.cmp(&to.y));
            match &mut turns[..] {
                [.., before, last] if heading(*before, *last) == heading(*last, block) => {
                    *last = block
                }
                _ => turns.push(block),
            }
        }
        turns
    }

    pub(crate) fn is_wall(&self, block: Cell) -> bool {
        self.is_closed(block) && !self.gaps.contains(&block)
    }

    /// As [`Self::is_wall`] for a whole row, and much quicker.
    pub(super) fn fill_row(&self, y: u32, row: &mut [u8], [floor, wall]: [u8; 2]) {
        let paint = |is_floor: bool| if is_floor { floor } else { wall };
        if !self.is_doubled {
            for (x, block) in (0..).zip(row.iter_mut()) {
                *block = paint(!self.grid.is_solid(Cell::new(x, y)));
            }
        } else if y == 0 {
            row.fill(wall);
        } else {
            row[0] = wall;
            for (x, pair) in (0..).zip(row[1..].chunks_exact_mut(2)) {
                let cell = Cell::new(x, (y - 1) / 2);
                let is_open = |side: Direction| self.grid.exits(cell) & side.bit() != 0;
                let floors = if y % 2 == 1 {
                    [!self.grid.is_solid(cell), is_open(Direction::Right)]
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

    fn is_closed(&self, block: Cell) -> bool {
        if !self.is_doubled {
            return self.grid.is_solid(block);
        }
        let cell = Cell::new(block.x / 2, block.y / 2);
        match (block.x % 2, block.y % 2) {
            (1, 1) => self.grid.is_solid(cell),
            (1, _) => self.grid.step(cell, Direction::Up).is_none(),
            (_, 1) => self.grid.step(cell, Direction::Left).is_none(),
            _ => true,
        }
    }
}
