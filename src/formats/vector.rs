//! A maze as paths to print, for SVG, PDF and smooth pictures.

use std::convert::Infallible;

use super::block_grid::BlockGrid;
use super::gaps::GapRule;
use super::icon::{self, Icon};
use super::path::{MAX_PIECES, PrintScale, VectorPath, in_batches};
use super::shaped;
use super::style::{PrintColour, PrintStyle};
use crate::rules::{Cell, Maze, Point, Size};

/// Visits the paths in the order to draw them, until `visit` fails.
pub(super) fn draw<E>(
    maze: &Maze,
    route: &[Cell],
    scale: PrintScale,
    (style, rule): (PrintStyle, GapRule),
    visit: impl FnMut(VectorPath) -> Result<(), E>,
) -> Result<(), E> {
    let blocks = BlockGrid::with_gaps(maze, rule);
    let rectangle = VectorMaze {
        blocks,
        scale,
        style,
    };
    let mut paths: Box<dyn Iterator<Item = _>> = if maze.grid().is_shaped() {
        Box::new(shaped::paths(maze, route, scale, (style, rule)))
    } else {
        Box::new(rectangle.paths(route))
    };
    paths.try_for_each(visit)
}

/// As [`draw`], where nothing can fail.
pub(super) fn each_path(
    maze: &Maze,
    route: &[Cell],
    scale: PrintScale,
    style: PrintStyle,
    mut visit: impl FnMut(VectorPath),
) {
    let Ok(()) = draw(maze, route, scale, (style, GapRule::Apart), |path| {
        visit(path);
        Ok::<_, Infallible>(())
    });
}

/// A rectangle of squares, whose walls are drawn in long straight lines.
struct VectorMaze<'a> {
    blocks: BlockGrid<'a>,
    scale: PrintScale,
    style: PrintStyle,
}

impl VectorMaze<'_> {
    fn paths(&self, route: &[Cell]) -> impl Iterator<Item = VectorPath> {
        let (maze, wall) = (self.blocks.maze, PrintColour::Wall);
        let floor = self.scale.cell - f32::from(self.blocks.is_doubled) * self.scale.wall;
        let icon = move |(cell, icon): (Cell, Icon)| {
            icon.paths(
                self.centre(self.blocks.block(cell)),
                floor * 0.46,
                self.style,
            )
        };
        let walls = self.walls().take_while(|_| self.blocks.is_doubled);
        // A puzzle's route crosses itself, and is clearer thin.
        let (stretches, width) = (
            self.blocks.stretches(route),
            if maze.is_puzzle() {
                0.12
            } else {
                self.style.route_width()
            },
        );
        (Icon::ground_in(maze).flat_map(icon))
            .chain(in_batches(wall, None, self.solid_cells()))
            .chain(stretches.flat_map(move |cells| self.route(cells, floor * width)))
            .chain(in_batches(wall, Some(self.scale.wall), walls))
            .chain(Icon::all_in(maze, route).flat_map(icon))
    }

    fn centre(&self, block: Cell) -> Point {
        let (x, y) = (block.x as f32, block.y as f32);
        if self.blocks.is_doubled {
            self.scale.point([x / 2.0, y / 2.0])
        } else {
            self.scale.point([x + 0.5, y + 0.5])
        }
    }

    /// A line through the points where the route turns.
    fn route(&self, route: &[Cell], width: f32) -> impl Iterator<Item = VectorPath> {
        let heading = |from: Cell, to: Cell| (from.x.cmp(&to.x), from.y.cmp(&to.y));
        let mut turns = Vec::new();
        for block in self.blocks.along(route) {
            match &mut turns[..] {
                [.., before, last] if heading(*before, *last) == heading(*last, block) => {
                    *last = block
                }
                _ => turns.push(block),
            }
        }
        let firsts = (0..turns.len().saturating_sub(1)).step_by(MAX_PIECES);
        firsts.flat_map(move |first| {
            let part = turns[first..].iter().take(MAX_PIECES + 1);
            let line = part.map(|&block| self.centre(block)).collect();
            in_batches(PrintColour::Route, Some(width), [line])
        })
    }

    /// A rectangle for each run of solid cells in a row.
    fn solid_cells(&self) -> impl Iterator<Item = Vec<Point>> {
        // Neighbours overlap a little, or a renderer would show a seam between them.
        const OVERLAP: f32 = 0.02;
        let is_solid = |x, y| self.blocks.is_wall(self.blocks.block(Cell::new(x, y)));
        runs(self.blocks.maze.grid().size(), is_solid).map(|(y, [first, end])| {
            let corner = self
                .scale
                .point([first as f32 - OVERLAP, y as f32 - OVERLAP]);
            let opposite = self
                .scale
                .point([end as f32 + OVERLAP, (y + 1) as f32 + OVERLAP]);
            icon::rectangle(corner, opposite)
        })
    }

    /// A line for each straight stretch of wall: the horizontal ones, then the vertical ones.
    fn walls(&self) -> impl Iterator<Item = Vec<Point>> {
        let Size { width, height } = self.blocks.maze.grid().size();
        let lines = |size, block: fn(u32, u32) -> Cell| {
            let is_wall = move |x, y| self.blocks.is_wall(block(2 * x + 1, 2 * y));
            let line =
                move |(y, ends): (u32, [u32; 2])| ends.map(|x| self.centre(block(2 * x, 2 * y)));
            runs(size, is_wall).map(line).map(Vec::from)
        };
        let vertical = lines(Size::new(height, width + 1), |y, x| Cell::new(x, y));
        lines(Size::new(width, height + 1), Cell::new).chain(vertical)
    }
}

/// Each horizontal run of wanted places: its y, its first x, and the x after its last.
pub(super) fn runs(
    size: Size,
    is_wanted: impl Fn(u32, u32) -> bool,
) -> impl Iterator<Item = (u32, [u32; 2])> {
    (0..size.height).flat_map(move |y| {
        let mut runs = Vec::<(u32, [u32; 2])>::new();
        for x in (0..size.width).filter(|&x| is_wanted(x, y)) {
            match runs.last_mut() {
                Some((_, [_, end])) if *end == x => *end += 1,
                _ => runs.push((y, [x, x + 1])),
            }
        }
        runs
    })
}
