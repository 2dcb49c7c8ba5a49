//! A sketch as a level: a small rectangle of squares, with all its pieces in play.

use std::ops::RangeInclusive;

use super::pieces::Piece;
use super::sketch::{Edit, Ground, Sketch};
use crate::rules::puzzle::MAX_PUZZLE_SIDE;
use crate::rules::{Cell, Direction, Maze, Side, Size};

const LEVEL_SIDES: RangeInclusive<u32> = 2..=MAX_PUZZLE_SIDE;

/// A cell's two own sides, each with the cell beyond it and that cell's side that faces back.
pub(crate) fn passages(size: Size, cell: Cell) -> [Option<(Side, Cell, Side)>; 2] {
    [Direction::Right, Direction::Down].map(|way| {
        Some((
            way.into(),
            size.neighbour(cell, way)?,
            way.opposite().into(),
        ))
    })
}

impl Sketch {
    /// An open field. None unless the size is a level's, and the ends are two of its cells.
    pub(crate) fn with_ends(size: Size, start: Cell, goal: Cell) -> Option<Self> {
        let fits = size.has_sides_in(LEVEL_SIDES)
            && size.contains(start)
            && size.contains(goal)
            && start != goal;
        let mut sketch = fits.then(|| Self::empty(size))?;
        (sketch.start, sketch.goals) = (start, vec![goal]);
        Some(sketch)
    }

    /// The maze with its pieces.
    pub(crate) fn level_maze(&self) -> Maze {
        let ice = self
            .size()
            .cells()
            .filter(|&cell| self.ground(cell) == Ground::Ice);
        let parts = self.pieces().puzzle_parts(ice.collect());
        let maze = self.maze().with_pieces(parts, self.pieces().items());
        maze.expect("edits keep each piece on a floor cell of its own")
    }

    /// Cuts or extends it at the right and the bottom. An end that is cut off moves inside.
    pub(crate) fn resize(&mut self, size: Size) -> bool {
        let inside =
            |cell: Cell| Cell::new(cell.x.min(size.width - 1), cell.y.min(size.height - 1));
        if size == self.size() || !size.has_sides_in(LEVEL_SIDES) {
            return false;
        }
        let mut ends = [inside(self.goals[0]), Cell::new(0, 0), Cell::new(1, 0)].into_iter();
        let Some(mut next) = ends.find_map(|goal| Self::with_ends(size, inside(self.start), goal))
        else {
            return false;
        };
        let mut edits = Vec::new();
        for cell in self.size().cells() {
            for (side, beyond, back) in passages(self.size(), cell).into_iter().flatten() {
                edits.push(Edit::Wall {
                    cell,
                    side,
                    present: self.has_wall(cell, side),
                });
                for (cell, side, to) in [(cell, side, beyond), (beyond, back, cell)] {
                    edits.push(Edit::OneWay {
                        cell,
                        side,
                        present: self.pieces().has_one_way(cell, to),
                    });
                }
            }
        }
        edits.extend(self.size().cells().map(|cell| Edit::Ground {
            cell,
            ground: self.ground(cell),
        }));
        for piece in Piece::ALL {
            edits.extend(self.pieces().of(piece).iter().map(|&cell| Edit::Piece {
                cell,
                piece,
                present: true,
            }));
        }
        edits.push(Edit::Dark(self.pieces().dark));
        for edit in edits {
            next.apply(edit);
        }
        *self = next;
        true
    }
}
