//! Changing a grid's walls, and seeing them as tiles.

use super::{Cell, Direction, Grid, Size};

/// Why a wall was not changed. It prints as one sentence.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WallError {
    /// A cell is solid or off the grid, or the two share no side.
    #[error("{0} and {1} are not two floor cells side by side.")]
    NotNeighbours(Cell, Cell),
    /// The maze's items, or a puzzle's parts, would no longer fit its walls.
    #[error("{0}")]
    Unfit(String),
}

impl Grid {
    /// Builds or takes away the thin wall between two neighbours, on any lattice.
    ///
    /// # Errors
    ///
    /// Unless both are floor, and they share a side.
    ///
    /// ```
    /// use clew::rules::{Cell, Grid, Size};
    ///
    /// let mut grid = Grid::from_blocks(Size::new(2, 1), |_| false).expect("the size fits");
    /// grid.set_wall(Cell::new(0, 0), Cell::new(1, 0), true)?;
    /// assert_eq!(grid.neighbours(Cell::new(0, 0)).count(), 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_wall(&mut self, one: Cell, other: Cell, present: bool) -> Result<(), WallError> {
        let are_floor = !self.is_solid(one) && !self.is_solid(other);
        let side = are_floor
            .then(|| self.tessellation().side_to(one, other))
            .flatten();
        let side = side.ok_or(WallError::NotNeighbours(one, other))?;
        match (self.through(one, side), present) {
            (Some(_), true) => self.close(one, side),
            (None, false) => _ = self.open(one, side),
            _ => {}
        }
        Ok(())
    }

    /// A grid of squares with a tile for each wall and each corner too, in which a wall is a solid cell.
    /// Cell `x,y` becomes tile `2x+1,2y+1`, and keeps its cost.
    ///
    /// `None` on another lattice, and if a side is above 8,191 cells.
    ///
    /// ```
    /// use clew::rules::{Cell, MazeCode, Size};
    ///
    /// let maze = "prim-20x15-7".parse::<MazeCode>()?.generate();
    /// let tiles = maze.grid().wall_tiles().expect("it is of squares");
    /// assert_eq!(tiles.size(), Size::new(41, 31));
    /// assert!(tiles.is_solid(Cell::new(0, 0)) && !tiles.is_solid(Cell::new(1, 1)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn wall_tiles(&self) -> Option<Self> {
        let Size { width, height } = Some(self.size()).filter(|_| self.lattice().is_square())?;
        let mut tiles = Self::from_blocks(Size::new(2 * width + 1, 2 * height + 1), |tile| {
            self.is_wall_tile(tile)
        })?;
        for cell in self.floor() {
            tiles.set_cost(Cell::new(2 * cell.x + 1, 2 * cell.y + 1), self.cost(cell));
        }
        Some(tiles)
    }

    /// Whether that tile of [`Self::wall_tiles`] is solid.
    #[inline]
    pub(crate) fn is_wall_tile(&self, tile: Cell) -> bool {
        let cell = Cell::new(tile.x / 2, tile.y / 2);
        match (tile.x % 2, tile.y % 2) {
            (1, 1) => self.is_solid(cell),
            (1, _) => self.step(cell, Direction::Up).is_none(),
            (_, 1) => self.step(cell, Direction::Left).is_none(),
            _ => true,
        }
    }
}
