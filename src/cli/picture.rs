//! Draws a solved maze in the terminal.

use std::io::{self, IsTerminal, Write};

use console::{Style, Term};

use crate::formats::Plan;
use crate::rules::{Cell, ItemKind, Maze, Route, Size};

/// The lines that the figures below the maze and the next prompt take.
const LINES_BELOW: u32 = 7;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Block {
    Floor,
    Wall,
    Mud,
    Thread,
    Item(ItemKind),
    Start,
    Goal,
}

/// Does nothing unless standard output is a terminal with room for the whole maze.
pub(super) fn draw_if_it_fits(
    maze: &Maze,
    route: Option<&Route>,
    out: &mut impl Write,
) -> io::Result<()> {
    if !io::stdout().is_terminal() {
        return Ok(());
    }
    let (lines, columns) = Term::stdout().size();
    let room = Size::new(columns.into(), u32::from(lines).saturating_sub(LINES_BELOW));
    let cells = maze.grid().size();
    if cells.width > room.width || cells.height > 2 * room.height {
        return Ok(());
    }
    let plan = Plan::closed(maze);
    let size = plan.size();
    let blocks = blocks(maze, &plan, route.map_or(&[], Route::cells));
    let rows: Vec<_> = blocks.chunks(size.width as usize).collect();
    // A block is two characters wide where there is room, since they are half as wide as high.
    if size.width <= room.width && size.height <= room.height {
        let is_wide = 2 * size.width <= room.width;
        for row in rows {
            row.iter()
                .try_for_each(|&block| write_block(block, is_wide, out))?;
            writeln!(out)?;
        }
    } else if size.width <= room.width
        && size.height <= 2 * room.height
        && console::colors_enabled()
    {
        for pair in rows.chunks(2) {
            for (x, &upper) in pair[0].iter().enumerate() {
                write_halves(upper, pair.get(1).map_or(Block::Floor, |row| row[x]), out)?;
            }
            writeln!(out)?;
        }
    }
    Ok(())
}

fn blocks(maze: &Maze, plan: &Plan, route: &[Cell]) -> Vec<Block> {
    let size = plan.size();
    let ground = |block| {
        if plan.is_wall(block) {
            Block::Wall
        } else {
            Block::Floor
        }
    };
    let mut blocks: Vec<_> = size.cells().map(ground).collect();
    let is_muddy = |&cell: &Cell| maze.is_mud(cell) && !maze.grid().is_solid(cell);
    let mud = maze
        .grid()
        .size()
        .cells()
        .filter(is_muddy)
        .map(|cell| (plan.block(cell), Block::Mud));
    let thread = plan
        .blocks_along(route)
        .into_iter()
        .map(|block| (block, Block::Thread));
    let items = maze
        .items()
        .iter()
        .map(|item| (item.cell, Block::Item(item.kind)));
    let goals = maze.goals().iter().map(|&goal| (goal, Block::Goal));
    let start = (route.first().copied().unwrap_or(maze.start()), Block::Start);
    let marks = items
        .chain(goals)
        .chain([start])
        .map(|(cell, mark)| (plan.block(cell), mark));
    for (place, block) in mud.chain(thread).chain(marks) {
        blocks[size.index(place)] = block;
    }
    blocks
}

impl Block {
    /// One of the terminal's 256 colours, all of which show on dark and on light.
    const fn colour(self) -> Option<u8> {
        match self {
            Self::Floor => None,
            Self::Wall => Some(65),
            Self::Mud => Some(137),
            Self::Thread => Some(203),
            Self::Item(_) => Some(135),
            Self::Start => Some(39),
            Self::Goal => Some(214),
        }
    }
}

/// A style prints no codes where colour is not wanted.
fn write_block(block: Block, is_wide: bool, out: &mut impl Write) -> io::Result<()> {
    let text = match block {
        Block::Floor => "  ",
        Block::Wall => "██",
        Block::Mud => "~~",
        Block::Thread => "• ",
        Block::Item(ItemKind::Biscuit) => "b ",
        Block::Item(ItemKind::Key(_)) => "k ",
        Block::Item(ItemKind::Gate(_)) => "g ",
        Block::Start => "S ",
        Block::Goal => "E ",
    };
    let text: String = text.chars().take(1 + usize::from(is_wide)).collect();
    let style = block
        .colour()
        .map_or(Style::new(), |colour| Style::new().color256(colour));
    write!(out, "{}", style.apply_to(text))
}

/// Two blocks in one character, which only colour can tell apart.
fn write_halves(upper: Block, lower: Block, out: &mut impl Write) -> io::Result<()> {
    let (text, style) = match (upper.colour(), lower.colour()) {
        (None, None) => (" ", Style::new()),
        (None, Some(lower)) => ("▄", Style::new().color256(lower)),
        (Some(upper), None) => ("▀", Style::new().color256(upper)),
        (Some(upper), Some(lower)) => ("▀", Style::new().color256(upper).on_color256(lower)),
    };
    write!(out, "{}", style.apply_to(text))
}
