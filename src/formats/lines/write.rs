//! Writes `lines`: four columns and two rows a cell.

use std::io::{self, Write};

use crate::formats::block_grid::BlockGrid;
use crate::formats::icon::Icon;
use crate::formats::overlay::Overlay;
use crate::rules::{Cell, Direction, Maze};

pub(crate) fn write(maze: &Maze, route: &[Cell], out: &mut dyn Write) -> io::Result<()> {
    let (grid, size) = (maze.grid(), maze.grid().size());
    let blocks = BlockGrid::doubled(maze);
    let overlay = Overlay::new(&blocks, route);
    let width = 4 * size.width as usize;
    let mut line = vec![b'\n'; width + 2];
    for row in 0..=2 * size.height {
        let has_cells = row % 2 == 1;
        for (x, piece) in (0..).zip(line[..width].chunks_exact_mut(4)) {
            let cell = Cell::new(x, row / 2);
            let side = [Direction::Up, Direction::Left][usize::from(has_cells)];
            piece.copy_from_slice(match (has_cells, grid.step(cell, side).is_some()) {
                (false, true) => b"+   ",
                (false, false) => b"+---",
                (true, true) => b"    ",
                (true, false) if grid.is_solid(cell) => b"|###",
                (true, false) => b"|   ",
            });
        }
        line[width] = if has_cells { b'|' } else { b'+' };
        overlay.row(row).for_each(|(x, icon)| match icon {
            None => line[2 * x] = b'.',
            Some(Icon::Start) => line[2 * x] = b'S',
            Some(Icon::Goal) => line[2 * x] = b'G',
            Some(_) => {}
        });
        out.write_all(&line)?;
    }
    Ok(())
}
