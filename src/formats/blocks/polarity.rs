//! Decides which of two symbols is the wall, where people use both ways round: 0 and 1 above all.
//!
//! Whether a route exists never decides it alone, or a maze without one would be read inside out.

use super::legend::Usage;
use super::sheet::Sheet;
use super::symbols::{Id, Leaning, VOID};
use crate::formats::bitmap::{self, Bitmap, Region};
use crate::formats::read::Context;
use crate::formats::read_error::{ReadError, Remedy};
use crate::rules::{Cell, Direction};

/// The wall and the floor.
pub(super) fn decide(
    sheet: &Sheet,
    mut pair: [Usage; 2],
    context: &Context,
) -> Result<(Option<Usage>, Option<Usage>), ReadError> {
    pair.sort_by_key(|usage| (usage.leaning, usage.on_edge));
    let [floor, wall] = pair;
    let is_sure = wall.leaning == Leaning::Wall || floor.leaning == Leaning::Floor;
    let duel = Duel { sheet, wall, floor };
    match is_sure
        .then_some(false)
        .or_else(|| duel.is_reversed(context))
    {
        Some(false) => Ok((Some(wall), Some(floor))),
        Some(true) => Ok((Some(floor), Some(wall))),
        None => {
            let [one, other] = pair.map(|usage| sheet.symbols.describe(usage.id));
            let sentence = format!("Nothing shows whether {one} or {other} is the wall.");
            Err(ReadError::new(sentence).with(Remedy::Legend))
        }
    }
}

/// Whether a symbol runs round the edge, but for a few gaps.
pub(super) fn is_frame(sheet: &Sheet, usage: Usage) -> bool {
    let edge = bitmap::edge(sheet.size);
    let length = edge.iter().filter(|&&cell| sheet.at(cell) != VOID).count();
    let has_corners = corners(sheet)
        .iter()
        .all(|&cell| sheet.at(cell) == usage.id);
    let percent = if has_corners { 70 } else { 80 };
    sheet.size.width.min(sheet.size.height) > 2 && usage.on_edge * 100 >= length * percent
}

/// Top left and bottom right, and then the other two.
fn corners(sheet: &Sheet) -> [Cell; 4] {
    let (right, bottom) = (sheet.size.width - 1, sheet.size.height - 1);
    [(0, 0), (right, bottom), (right, 0), (0, bottom)].map(|(x, y)| Cell::new(x, y))
}

/// Two symbols in the parts that they usually have.
struct Duel<'a> {
    sheet: &'a Sheet,
    wall: Usage,
    floor: Usage,
}

impl Duel<'_> {
    /// `None` if either reading makes sense.
    fn is_reversed(&self, context: &Context) -> Option<bool> {
        let (sheet, wall, floor) = (self.sheet, self.wall, self.floor);
        let marks = self.marks();
        let touches = |cell, id| self.around(cell, id).next().is_some();
        let is_cornered = |id| {
            marks
                .iter()
                .any(|&mark| corners(sheet).contains(&mark) && !touches(mark, id))
        };
        let is_shut_out = |id| !marks.is_empty() && !marks.iter().any(|&mark| touches(mark, id));
        if is_frame(sheet, wall) {
            // Nobody puts a mark in the corner of an outer wall.
            return (!is_cornered(floor.id)).then_some(false);
        }
        if is_frame(sheet, floor) {
            // Either an outer wall, or open ground round some obstacles.
            let is_open_ground =
                is_cornered(wall.id) || is_shut_out(wall.id) || self.are_on_posts(&marks);
            return Some(!is_open_ground && self.is_corridors(wall, !marks.is_empty()));
        }
        let options = context.options;
        let mut given = options.start.into_iter().chain(options.goal);
        if given.any(|cell| sheet.size.contains(cell) && sheet.at(cell) == floor.id) {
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
        let [first, last, ..] = corners(sheet);
        let runs_across = sheet.at(first) == wall.id && self.joins(first, last, wall.id);
        // Walls along whole sides join the corners too.
        let is_walled = |cells: &[Cell]| cells.iter().all(|&cell| sheet.at(cell) == wall.id);
        let top: Vec<_> = (0..sheet.size.width).map(|x| Cell::new(x, 0)).collect();
        let left: Vec<_> = (0..sheet.size.height).map(|y| Cell::new(0, y)).collect();
        if !runs_across || wall_share < floor_share || (is_walled(&top) && is_walled(&left)) {
            return Some(false);
        }
        (floor_share < 0.9).then_some(true)
    }

    /// The cells with some third symbol, if they are few enough to be ends.
    fn marks(&self) -> Vec<Cell> {
        let is_mark =
            |&cell: &Cell| ![self.wall.id, self.floor.id, VOID].contains(&self.sheet.at(cell));
        let marks: Vec<_> = self.sheet.size.cells().filter(is_mark).take(3).collect();
        if marks.len() > 2 { Vec::new() } else { marks }
    }

    /// The neighbours that are floor if `id` is: those with it, and those with any third symbol.
    fn around(&self, cell: Cell, id: Id) -> impl Iterator<Item = Cell> {
        let blocked = [
            if id == self.wall.id {
                self.floor.id
            } else {
                self.wall.id
            },
            VOID,
        ];
        let neighbours = Direction::ALL
            .into_iter()
            .filter_map(move |side| self.sheet.size.neighbour(cell, side));
        neighbours.filter(move |&next| !blocked.contains(&self.sheet.at(next)))
    }

    fn joins(&self, from: Cell, to: Cell, id: Id) -> bool {
        let mut seen = Bitmap::new(self.sheet.size);
        seen.flood(from, |cell| self.around(cell, id));
        seen.get(to)
    }

    fn largest(&self, usage: Usage) -> Option<Region> {
        let cells = self.sheet.cells_of(usage.id);
        Region::largest(self.sheet.size, cells, |cell| self.around(cell, usage.id))
    }

    /// The share of a symbol's cells that hang together.
    fn joined_share(&self, usage: Usage) -> f64 {
        let joined = self.largest(usage).map_or(0, |region| region.cells);
        (joined as f64 / usage.count as f64).min(1.0)
    }

    /// Whether the marks stand where an outer wall's maze would have posts. A maze drawn without
    /// an outer wall looks just like one with it, inside out, but has its cells there.
    fn are_on_posts(&self, marks: &[Cell]) -> bool {
        let is_even = |cell: &Cell| cell.x.is_multiple_of(2) && cell.y.is_multiple_of(2);
        let mut odd = self
            .sheet
            .size
            .cells()
            .filter(|cell| cell.x % 2 == 1 && cell.y % 2 == 1);
        !marks.is_empty()
            && marks.iter().all(is_even)
            && odd.all(|cell| self.sheet.at(cell) == self.wall.id)
    }

    /// Whether a symbol winds through the whole inside, as corridors do and obstacles don't.
    fn is_corridors(&self, usage: Usage, is_marked: bool) -> bool {
        let (size, edge) = (self.sheet.size, bitmap::edge(self.sheet.size));
        let gaps = edge
            .split(|&cell| self.sheet.at(cell) != usage.id)
            .filter(|gap| !gap.is_empty())
            .count();
        // Walls that reach an open edge each hang from it alone, where corridors hang together.
        let least_share = if gaps > 2 || (gaps == 2 && !is_marked) {
            0.9
        } else {
            0.4
        };
        self.largest(usage).is_some_and(
            |Region {
                 cells,
                 corners: [low, high],
                 ..
             }| {
                let (width, height) = (high.x - low.x + 1, high.y - low.y + 1);
                let is_block = cells == (width * height) as usize;
                let spans = |extent: u32, side: u32| extent * 2 >= side - 2;
                let fills = usage.count > 2 && usage.count * 10 >= (size.area() - edge.len()) * 3;
                let is_joined = cells as f64 >= usage.count as f64 * least_share;
                !is_block
                    && fills
                    && is_joined
                    && spans(width, size.width)
                    && spans(height, size.height)
            },
        )
    }
}
