//! Writes `lines`: four columns and two rows a cell.

use std::io::{self, Write};

use crate::rules::{Cell, Direction, Maze};

pub(in crate::formats) fn write(
    maze: &Maze,
    route: &[Cell],
    out: &mut dyn Write,
) -> io::Result<()> {
    let (grid, size) = (maze.grid(), maze.grid().size());
    // The row and the column halfway between two cells, or of one that is given twice.
    let between = |a: Cell, b: Cell, mark| (a.y + b.y + 1, 2 * (a.x + b.x + 1), mark);
    let mut marks = vec![between(maze.start(), maze.start(), b'S')];
    marks.extend(maze.goals().iter().map(|&goal| between(goal, goal, b'G')));
    marks.extend(route.iter().map(|&cell| between(cell, cell, b'.')));
    marks.extend(route.windows(2).map(|pair| between(pair[0], pair[1], b'.')));
    // Letters sort after the dots, and so are drawn over them.
    marks.sort_unstable();
    let mut marks = marks.into_iter().peekable();

    let width = 4 * size.width as usize;
    let mut line = vec![b'\n'; width + 2];
    for row in 0..=2 * size.height {
        let has_cells = row % 2 == 1;
        for (x, piece) in (0..).zip(line[..width].chunks_exact_mut(4)) {
            let cell = Cell::new(x, row / 2);
            let side = if has_cells {
                Direction::Left
            } else {
                Direction::Up
            };
            piece.copy_from_slice(match (has_cells, grid.step(cell, side).is_some()) {
                (false, true) => b"+   ",
                (false, false) => b"+---",
                (true, true) => b"    ",
                (true, false) if grid.is_solid(cell) => b"|###",
                (true, false) => b"|   ",
            });
        }
        line[width] = if has_cells { b'|' } else { b'+' };
        while let Some((_, column, mark)) = marks.next_if(|mark| mark.0 == row) {
            line[column as usize] = mark;
        }
        out.write_all(&line)?;
    }
    Ok(())
}
