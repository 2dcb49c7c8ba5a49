//! Draws a solved maze in the terminal.

use std::io::{self, IsTerminal, Write};

use console::{Style, Term};

use crate::formats::{BlockGrid, Icon, Overlay};
use crate::rules::{Cell, ItemKind, Maze, Size};

/// The lines that the figures below the maze and the next prompt take.
const LINES_BELOW: u32 = 7;

/// A block's two characters, and one of the 256 terminal colours that shows on dark and on light.
type TerminalBlock = (&'static str, Option<u8>);

const FLOOR: TerminalBlock = ("  ", None);
const WALL: TerminalBlock = ("██", Some(65));

/// `None` is the route.
const fn glyph(icon: Option<Icon>) -> TerminalBlock {
    match icon {
        None => ("• ", Some(203)),
        Some(Icon::Mud) => ("~~", Some(137)),
        Some(Icon::Item(ItemKind::Biscuit)) => ("b ", Some(135)),
        Some(Icon::Item(ItemKind::Key(_))) => ("k ", Some(135)),
        Some(Icon::Item(ItemKind::Gate(_))) => ("g ", Some(135)),
        Some(Icon::Ice) => ("░░", Some(117)),
        Some(Icon::Portal(number @ 1..=3)) => (["1 ", "2 ", "3 "][number - 1], Some(135)),
        Some(Icon::Portal(_)) => ("O ", Some(135)),
        Some(Icon::OneWay(way)) => (["^ ", "> ", "v ", "< "][way as usize], Some(33)),
        Some(Icon::Wolf) => ("W ", Some(245)),
        Some(Icon::Start) => ("S ", Some(39)),
        Some(Icon::Goal) => ("E ", Some(214)),
    }
}

/// Does nothing unless standard output is a terminal with room for the whole maze, which
/// must be of squares.
pub(super) fn draw_if_it_fits(maze: &Maze, route: &[Cell], out: &mut impl Write) -> io::Result<()> {
    let (lines, columns) = Term::stdout().size();
    let room = Size::new(columns.into(), u32::from(lines).saturating_sub(LINES_BELOW));
    let fits = |size: Size| size.width <= room.width && size.height <= 2 * room.height;
    if !io::stdout().is_terminal()
        || !maze.grid().lattice().is_square()
        || !fits(maze.grid().size())
    {
        return Ok(());
    }
    let blocks = BlockGrid::closed(maze);
    let (size, overlay) = (blocks.size(), Overlay::new(&blocks, route));
    let row = |y| {
        let mut row = vec![FLOOR; size.width as usize];
        if y < size.height {
            blocks.fill_row(y, &mut row, [FLOOR, WALL]);
            let in_cells = overlay
                .row(y)
                .filter(|(_, icon)| !matches!(icon, Some(Icon::OneWay(_))));
            in_cells.for_each(|(x, icon)| row[x] = glyph(icon));
            // Here the passage has room for its arrow.
            for (from, way) in maze.one_ways() {
                let passage = blocks.block(from).towards(way);
                if passage.y == y {
                    row[passage.x as usize] = glyph(Some(Icon::OneWay(way)));
                }
            }
        }
        row
    };
    if fits(size) && size.height <= room.height {
        // A block is two characters wide where there is room, since they are half as wide as high.
        let width = if 2 * size.width <= room.width { 2 } else { 1 };
        for y in 0..size.height {
            for (text, colour) in row(y) {
                // A style prints no codes where colour is not wanted.
                let style = colour.into_iter().fold(Style::new(), Style::color256);
                write!(out, "{:.width$}", style.apply_to(text))?;
            }
            writeln!(out)?;
        }
    } else if fits(size) && console::colors_enabled() {
        for y in (0..size.height).step_by(2) {
            for (upper, lower) in row(y).into_iter().zip(row(y + 1)) {
                write_halves(upper.1, lower.1, out)?;
            }
            writeln!(out)?;
        }
    }
    Ok(())
}

/// Two blocks in one character, which only colour can tell apart.
fn write_halves(upper: Option<u8>, lower: Option<u8>, out: &mut impl Write) -> io::Result<()> {
    let (text, style) = match (upper, lower) {
        (None, None) => (" ", Style::new()),
        (None, Some(lower)) => ("▄", Style::new().color256(lower)),
        (Some(upper), None) => ("▀", Style::new().color256(upper)),
        (Some(upper), Some(lower)) => ("▀", Style::new().color256(upper).on_color256(lower)),
    };
    write!(out, "{}", style.apply_to(text))
}
