//! Writes `blocks`, a row at a time.

use std::io::{self, Write};

use crate::formats::bitmap;
use crate::formats::plan::Plan;
use crate::rules::{Cell, Maze};

pub(in crate::formats) fn write(
    maze: &Maze,
    route: &[Cell],
    out: &mut dyn Write,
) -> io::Result<()> {
    let plan = Plan::closed(maze);
    let size = plan.size();
    let is_end = |block| block == maze.start() || maze.goals().contains(&block);
    // Spaces at the edge would be lost to the first editor that trims them.
    let has_open_edge = !plan.is_doubled
        && bitmap::edge(size)
            .into_iter()
            .any(|block| !plan.is_wall(block) && !is_end(block));
    let [floor, thread] = if has_open_edge { *b".*" } else { *b" ." };

    let threads = plan
        .blocks_along(route)
        .into_iter()
        .map(|block| (block, thread));
    let goals = maze.goals().iter().map(|&goal| (plan.block(goal), b'E'));
    let mut marks: Vec<_> = threads.chain(goals).collect();
    marks.push((plan.block(maze.start()), b'S'));
    // Letters sort after the thread, and so are drawn over it.
    marks.sort_unstable_by_key(|&(block, mark)| (block.y, mark));
    let mut marks = marks.into_iter().peekable();

    let width = size.width as usize;
    let mut line = vec![b'\n'; width + 1];
    for y in 0..size.height {
        plan.fill_row(y, &mut line[..width], [floor, b'#']);
        while let Some((block, mark)) = marks.next_if(|(block, _)| block.y == y) {
            line[block.x as usize] = mark;
        }
        out.write_all(&line)?;
    }
    Ok(())
}
