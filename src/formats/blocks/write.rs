//! Writes `blocks`, a row at a time.

use std::io::{self, Write};

use crate::formats::bitmap;
use crate::formats::block_grid::BlockGrid;
use crate::formats::icon::Icon;
use crate::formats::overlay::Overlay;
use crate::rules::{Cell, Maze};

pub(crate) fn write(maze: &Maze, route: &[Cell], out: &mut dyn Write) -> io::Result<()> {
    let blocks = BlockGrid::closed(maze);
    let (size, overlay) = (blocks.size(), Overlay::new(&blocks, route));
    let is_end = |block| block == maze.start() || maze.goals().contains(&block);
    let is_open = |block| !blocks.is_wall(block) && !is_end(block);
    // Spaces at the edge would be lost to the first editor that trims them.
    let has_open_edge = !blocks.is_doubled && bitmap::edge(size).into_iter().any(is_open);
    let [floor, dot] = if has_open_edge { *b".*" } else { *b" ." };

    let width = size.width as usize;
    let mut line = vec![b'\n'; width + 1];
    for y in 0..size.height {
        blocks.fill_row(y, &mut line[..width], [floor, b'#']);
        overlay.row(y).for_each(|(x, icon)| match icon {
            None => line[x] = dot,
            Some(Icon::Start) => line[x] = b'S',
            Some(Icon::Goal) => line[x] = b'E',
            Some(_) => {}
        });
        out.write_all(&line)?;
    }
    Ok(())
}
