//! Writes `blocks`, a row at a time.

use std::io::{self, Write};

use super::{FLOOR, GOAL, ROUTE, START, WALL};
use crate::rules::{Cell, Direction, Maze, Route};

/// Writes a maze of W by H cells as 2H+1 lines of 2W+1 characters, with cell x,y at 2x+1,2y+1.
///
/// A `route` is drawn in dots. Only one line is held in memory.
///
/// # Errors
///
/// If `out` fails.
pub fn write(maze: &Maze, route: Option<&Route>, mut out: impl Write) -> io::Result<()> {
    let grid = maze.grid();
    let size = grid.size();
    let mut marks = marks(maze, route).into_iter().peekable();
    let mut line = vec![WALL; 2 * size.width as usize + 2];
    line[2 * size.width as usize + 1] = b'\n';
    out.write_all(&line)?;

    for row in 1..=2 * size.height {
        let y = (row - 1) / 2;
        for (x, pair) in (0..).zip(line[1..].chunks_exact_mut(2)) {
            let cell = Cell::new(x, y);
            let is_open = |side: Direction| grid.exits(cell) & side.bit() != 0;
            let floor = if row % 2 == 1 {
                [!grid.is_solid(cell), is_open(Direction::Right)]
            } else {
                [is_open(Direction::Down), false]
            };
            pair.copy_from_slice(&floor.map(|floor| if floor { FLOOR } else { WALL }));
        }
        while let Some(mark) = marks.next_if(|mark| mark.row == row) {
            if let Some(character) = line.get_mut(mark.column as usize) {
                *character = mark.character;
            }
        }
        out.write_all(&line)?;
    }
    Ok(())
}

/// A character to draw over the floor. The order is that of drawing: `.`, then `E`, then `S`.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Mark {
    row: u32,
    column: u32,
    character: u8,
}

impl Mark {
    /// The mark halfway between two cells, or on one if it is given twice.
    const fn between(a: Cell, b: Cell, character: u8) -> Self {
        Self {
            row: a.y + b.y + 1,
            column: a.x + b.x + 1,
            character,
        }
    }
}

fn marks(maze: &Maze, route: Option<&Route>) -> Vec<Mark> {
    let cells = route.map_or(&[][..], Route::cells);
    let on = |cell, character| Mark::between(cell, cell, character);
    let mut marks = vec![on(maze.start(), START)];
    marks.extend(maze.goals().iter().map(|&goal| on(goal, GOAL)));
    marks.extend(cells.iter().map(|&cell| on(cell, ROUTE)));
    marks.extend(
        cells
            .windows(2)
            .map(|pair| Mark::between(pair[0], pair[1], ROUTE)),
    );
    marks.sort_unstable();
    marks
}
