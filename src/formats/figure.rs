//! A maze as lines and shapes, for the vector formats.

use std::io;

use super::plan::Plan;
use super::symbol::{self, Ink, Point, Symbol};
use crate::rules::{Cell, Maze};

/// Longer paths than this are split: some renderers refuse very long attributes.
const MOST_PIECES_A_PATH: usize = 2000;
/// A wall's thickness unless another is asked for, as a share of a cell.
pub(super) const USUAL_WALL: f32 = 0.125;

/// Draws in a space whose y grows downwards.
pub(super) trait Pen {
    /// Strokes open lines, with round ends and corners.
    fn stroke(&mut self, ink: Ink, width: f32, lines: &[Vec<Point>]) -> io::Result<()>;
    fn fill(&mut self, ink: Ink, polygons: &[Vec<Point>]) -> io::Result<()>;
}

/// Where a maze goes, and how large.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    /// The top left corner of the first cell.
    pub(super) origin: Point,
    pub(super) cell: f32,
    pub(super) wall: f32,
}

pub(super) fn draw(maze: &Maze, route: &[Cell], frame: Frame, pen: &mut dyn Pen) -> io::Result<()> {
    let plan = Plan::with_gaps(maze);
    let mut figure = Figure {
        plan: &plan,
        frame,
        pen,
    };
    figure.symbols(Symbol::mud_in(maze))?;
    figure.solid_cells(maze)?;
    let thread: Vec<_> = plan
        .turns_along(route)
        .into_iter()
        .map(|block| figure.centre(block))
        .collect();
    let width = figure.floor_width() * 0.3;
    for first in (0..thread.len().saturating_sub(1)).step_by(MOST_PIECES_A_PATH) {
        let part = thread[first..thread.len().min(first + MOST_PIECES_A_PATH + 1)].to_vec();
        figure.pen.stroke(Ink::Thread, width, &[part])?;
    }
    if plan.is_doubled {
        figure.walls()?;
    }
    figure.symbols(Symbol::all_in(maze))
}

struct Figure<'a> {
    plan: &'a Plan<'a>,
    frame: Frame,
    pen: &'a mut dyn Pen,
}

impl Figure<'_> {
    /// A point that is given in cells.
    fn point(&self, x: f32, y: f32) -> Point {
        let Frame {
            origin: [left, top],
            cell,
            ..
        } = self.frame;
        [left + x * cell, top + y * cell]
    }

    fn centre(&self, block: Cell) -> Point {
        let in_cells = |at: u32| {
            if self.plan.is_doubled {
                at as f32 / 2.0
            } else {
                at as f32 + 0.5
            }
        };
        self.point(in_cells(block.x), in_cells(block.y))
    }

    fn floor_width(&self) -> f32 {
        self.frame.cell
            - if self.plan.is_doubled {
                self.frame.wall
            } else {
                0.0
            }
    }

    fn symbols(&mut self, symbols: impl Iterator<Item = (Cell, Symbol)>) -> io::Result<()> {
        let radius = self.floor_width() * 0.46;
        for (cell, symbol) in symbols {
            let [x, y] = self.centre(self.plan.block(cell));
            for (ink, points) in symbol.polygons() {
                let placed = points
                    .into_iter()
                    .map(|[dx, dy]| [x + dx * radius, y + dy * radius]);
                self.pen.fill(ink, &[placed.collect()])?;
            }
        }
        Ok(())
    }

    fn solid_cells(&mut self, maze: &Maze) -> io::Result<()> {
        let size = maze.grid().size();
        let is_solid = |x, y| self.plan.is_wall(self.plan.block(Cell::new(x, y)));
        // Neighbours overlap a little, or a renderer would show a seam between them.
        let bleed = 0.02;
        let mut bars = Vec::new();
        for y in 0..size.height {
            for [first, end] in runs(size.width, |x| is_solid(x, y)) {
                let corner = self.point(first as f32 - bleed, y as f32 - bleed);
                bars.push(symbol::rectangle(
                    corner,
                    self.point(end as f32 + bleed, (y + 1) as f32 + bleed),
                ));
            }
            if bars.len() >= MOST_PIECES_A_PATH || (y + 1 == size.height && !bars.is_empty()) {
                self.pen.fill(Ink::Wall, &std::mem::take(&mut bars))?;
            }
        }
        Ok(())
    }

    /// Each straight stretch of wall is one line.
    fn walls(&mut self) -> io::Result<()> {
        let size = self.plan.size();
        let mut lines = Vec::new();
        for (is_level, length, breadth) in [
            (true, size.width, size.height),
            (false, size.height, size.width),
        ] {
            for across in (0..breadth).step_by(2) {
                let block = |along| {
                    if is_level {
                        Cell::new(along, across)
                    } else {
                        Cell::new(across, along)
                    }
                };
                let walls = runs(length / 2, |cell| self.plan.is_wall(block(2 * cell + 1)));
                lines.extend(
                    walls
                        .into_iter()
                        .map(|ends| ends.map(|post| self.centre(block(2 * post))).to_vec()),
                );
                if lines.len() >= MOST_PIECES_A_PATH {
                    self.pen
                        .stroke(Ink::Wall, self.frame.wall, &std::mem::take(&mut lines))?;
                }
            }
        }
        if lines.is_empty() {
            return Ok(());
        }
        self.pen.stroke(Ink::Wall, self.frame.wall, &lines)
    }
}

/// The first place of each run of wanted ones, and the place after its last.
fn runs(length: u32, is_wanted: impl Fn(u32) -> bool) -> Vec<[u32; 2]> {
    let mut runs = Vec::<[u32; 2]>::new();
    for place in (0..length).filter(|&place| is_wanted(place)) {
        match runs.last_mut() {
            Some([_, end]) if *end == place => *end += 1,
            _ => runs.push([place, place + 1]),
        }
    }
    runs
}

/// To a hundredth, which is finer than any printer and keeps the files short.
pub(super) fn rounded(value: f32) -> f32 {
    (value * 100.0).round() / 100.0
}
