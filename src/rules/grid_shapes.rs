//! Where a grid's cells lie in the plane, on any lattice.

use super::{Cell, Grid, Side};

/// A line that stands for an arc is at most this long, in cells.
const LONGEST_CHORD: f32 = 0.25;

impl Grid {
    /// The width and height of the box round the cells. Its top left corner is `[0, 0]`, y grows
    /// downwards, and neighbours are about 1 apart.
    ///
    /// ```
    /// use clew::rules::MazeCode;
    ///
    /// let maze = "prim-9x9-1-round".parse::<MazeCode>()?.generate();
    /// assert_eq!(maze.grid().extent(), [9.0, 9.0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn extent(&self) -> [f32; 2] {
        self.tessellation().extent()
    }

    /// The middle of a cell, within [`Self::extent`]. `None` for one that the lattice lacks.
    ///
    /// ```
    /// use clew::rules::MazeCode;
    ///
    /// let maze = "prim-9x7-1-hex".parse::<MazeCode>()?.generate();
    /// let middle = maze.grid().centre(maze.start()).expect("the start is a cell");
    /// assert_eq!(maze.grid().cell_at(middle), Some(maze.start()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn centre(&self, cell: Cell) -> Option<[f32; 2]> {
        let cells = self.tessellation();
        cells.has(cell).then(|| cells.centre(cell))
    }

    /// The cell that a point lies in, solid or not. [`Self::centre`] has an example.
    #[must_use]
    pub fn cell_at(&self, point: [f32; 2]) -> Option<Cell> {
        self.tessellation()
            .cell_at(point)
            .filter(|_| point.iter().all(|it| it.is_finite()))
    }

    /// Each side of a cell, clockwise, with the points of a line along it. A straight side has two,
    /// and an arc more. One that [`Self::through`] does not lead through is a wall.
    ///
    /// ```
    /// use clew::rules::MazeCode;
    ///
    /// let maze = "prim-9x7-1-triangle".parse::<MazeCode>()?.generate();
    /// let (grid, start) = (maze.grid(), maze.start());
    /// let walls = grid.sides(start).filter(|(side, _)| grid.through(start, *side).is_none());
    /// assert_eq!(walls.count() + grid.neighbours(start).count(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn sides(&self, cell: Cell) -> impl Iterator<Item = (Side, Vec<[f32; 2]>)> + use<> {
        let cells = self.tessellation();
        let sides = if cells.has(cell) {
            cells.sides(cell)
        } else {
            0
        };
        Side::each(sides).map(move |side| {
            let edge = cells.edge(cell, side);
            let length = (edge.to[0] - edge.from[0]).hypot(edge.to[1] - edge.from[1]);
            let pieces = edge
                .radius
                .map_or(1, |_| (length / LONGEST_CHORD) as u16 + 1);
            (
                side,
                (0..=pieces)
                    .map(|nth| edge.point_at(f32::from(nth) / f32::from(pieces)))
                    .collect(),
            )
        })
    }
}
