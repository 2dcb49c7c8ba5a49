//! Decides which of two symbols is the wall, where people use both ways round: 0 and 1 above all.
//!
//! Whether a route exists never decides it alone, or a maze without one would be read inside out.

use super::symbol_grid::SymbolGrid;
use super::symbols::{SymbolId, VOID, WallBias};
use super::usage::SymbolUsage;
use crate::formats::bitmap::{self, Bitmap, FloodRegion, corners};
use crate::formats::context::ReadContext;
use crate::formats::read_error::{ReadError, Suggestion};
use crate::language::tr;
use crate::rules::Cell;

/// The wall and the floor.
pub(super) fn decide(
    grid: &SymbolGrid,
    mut pair: [SymbolUsage; 2],
    context: &ReadContext,
) -> Result<(Option<SymbolUsage>, Option<SymbolUsage>), ReadError> {
    pair.sort_by_key(|usage| (usage.bias, usage.on_edge));
    let [floor, wall] = pair;
    if wall.bias == WallBias::Wall || floor.bias == WallBias::Floor {
        return Ok((Some(wall), Some(floor)));
    }
    match (SymbolPair { grid, wall, floor }).is_reversed(context) {
        Some(false) => Ok((Some(wall), Some(floor))),
        Some(true) => Ok((Some(floor), Some(wall))),
        None => {
            let [one, other] = pair.map(|usage| grid.symbols.describe(usage.id));
            let sentence = tr!(
                "Nothing shows whether {one} or {other} is the wall.",
                one,
                other
            );
            Err(ReadError::new(sentence).with(Suggestion::Legend))
        }
    }
}

/// Whether a symbol runs round the edge, but for a few gaps.
pub(super) fn is_frame(grid: &SymbolGrid, usage: SymbolUsage) -> bool {
    let edge = bitmap::edge(grid.size);
    let length = edge.iter().filter(|&&cell| grid.at(cell) != VOID).count();
    let has_corners = corners(grid.size).map(|cell| grid.at(cell)) == [usage.id; 4];
    let percent = if has_corners { 70 } else { 80 };
    grid.size.width.min(grid.size.height) > 2 && usage.on_edge * 100 >= length * percent
}

/// Two symbols in their usual roles.
struct SymbolPair<'a> {
    grid: &'a SymbolGrid<'a>,
    wall: SymbolUsage,
    floor: SymbolUsage,
}

impl SymbolPair<'_> {
    /// `None` if either reading makes sense.
    fn is_reversed(&self, context: &ReadContext) -> Option<bool> {
        let (grid, wall, floor) = (self.grid, self.wall, self.floor);
        let (marks, corners) = (self.marks(), corners(grid.size));
        let touches = |cell, id| self.around(cell, id).next().is_some();
        let in_corners = || marks.iter().filter(|mark| corners.contains(mark));
        let is_cornered = |id| in_corners().any(|&mark| !touches(mark, id));
        let is_shut_out = |id| !marks.is_empty() && !marks.iter().any(|&mark| touches(mark, id));
        if is_frame(grid, wall) {
            // Nobody puts a mark in the corner of an outer wall.
            return (!is_cornered(floor.id)).then_some(false);
        }
        if is_frame(grid, floor) {
            // Either an outer wall, or open ground round some obstacles.
            let is_open_ground =
                is_cornered(wall.id) || is_shut_out(wall.id) || self.are_on_posts(&marks);
            return Some(!is_open_ground && self.is_corridors(wall, !marks.is_empty()));
        }
        let options = context.options;
        let mut given = options.start.into_iter().chain(options.goal);
        if given.any(|cell| grid.size.contains(cell) && grid.at(cell) == floor.id) {
            return Some(false);
        }
        let (wall_share, floor_share) = (self.joined_share(wall), self.joined_share(floor));
        let is_network = wall_share >= 0.99 && floor_share < 0.45;
        if let [one, other] = marks[..] {
            if self.joins(one, other, floor.id) || !self.joins(one, other, wall.id) {
                return Some(false);
            }
            return (is_shut_out(floor.id) || is_network).then_some(true);
        }
        let [first, last, ..] = corners;
        let runs_across = grid.at(first) == wall.id && self.joins(first, last, wall.id);
        // Walls along whole sides join the corners too.
        let is_wall = |x, y| grid.at(Cell::new(x, y)) == wall.id;
        let is_walled = (0..grid.size.width).all(|x| is_wall(x, 0))
            && (0..grid.size.height).all(|y| is_wall(0, y));
        if !runs_across || wall_share < floor_share || is_walled {
            return Some(false);
        }
        (floor_share < 0.9).then_some(true)
    }

    /// The cells with some third symbol, if they are few enough to be ends.
    fn marks(&self) -> Vec<Cell> {
        let is_mark =
            |&cell: &Cell| ![self.wall.id, self.floor.id, VOID].contains(&self.grid.at(cell));
        let marks: Vec<_> = self.grid.size.cells().filter(is_mark).take(3).collect();
        if marks.len() > 2 { Vec::new() } else { marks }
    }

    /// The neighbours that are floor if `id` is: those with it, and those with any third symbol.
    fn around(&self, cell: Cell, id: SymbolId) -> impl Iterator<Item = Cell> {
        let other = if id == self.wall.id {
            self.floor
        } else {
            self.wall
        };
        let is_open = move |&next: &Cell| ![other.id, VOID].contains(&self.grid.at(next));
        bitmap::neighbours(self.grid.size, cell).filter(is_open)
    }

    fn joins(&self, from: Cell, to: Cell, id: SymbolId) -> bool {
        let mut seen = Bitmap::new(self.grid.size);
        seen.flood(from, |cell| self.around(cell, id));
        seen.get(to)
    }

    fn largest(&self, usage: SymbolUsage) -> Option<FloodRegion> {
        let cells = self.grid.cells_of(usage.id);
        FloodRegion::largest(self.grid.size, cells, |cell| self.around(cell, usage.id))
    }

    /// The share of a symbol's cells that are connected.
    fn joined_share(&self, usage: SymbolUsage) -> f64 {
        let joined = self.largest(usage).map_or(0, |region| region.cells);
        (joined as f64 / usage.count as f64).min(1.0)
    }

    /// Whether the marks stand where an outer wall's maze would have posts. A maze drawn without
    /// an outer wall looks just like one with it, inside out, but has its cells there.
    fn are_on_posts(&self, marks: &[Cell]) -> bool {
        let is_even = |cell: &Cell| cell.x.is_multiple_of(2) && cell.y.is_multiple_of(2);
        let is_odd = |cell: &Cell| cell.x % 2 == 1 && cell.y % 2 == 1;
        let mut odd = self.grid.size.cells().filter(is_odd);
        !marks.is_empty()
            && marks.iter().all(is_even)
            && odd.all(|cell| self.grid.at(cell) == self.wall.id)
    }

    /// Whether a symbol winds through the whole inside, as corridors do and obstacles don't.
    fn is_corridors(&self, usage: SymbolUsage, is_marked: bool) -> bool {
        let (size, edge) = (self.grid.size, bitmap::edge(self.grid.size));
        let runs = edge.split(|&cell| self.grid.at(cell) != usage.id);
        let gaps = runs.filter(|gap| !gap.is_empty()).count();
        // Walls that reach an open edge are separate pieces, where corridors are connected.
        let is_open = gaps > 2 || (gaps == 2 && !is_marked);
        let least_share = if is_open { 0.9 } else { 0.4 };
        let Some(region) = self.largest(usage) else {
            return false;
        };
        let [low, high] = region.corners;
        let (width, height) = (high.x - low.x + 1, high.y - low.y + 1);
        let is_block = region.cells == (width * height) as usize;
        let spans = || width * 2 >= size.width - 2 && height * 2 >= size.height - 2;
        let fills = usage.count > 2 && usage.count * 10 >= (size.area() - edge.len()) * 3;
        let is_joined = region.cells as f64 >= usage.count as f64 * least_share;
        !is_block && fills && is_joined && spans()
    }
}
