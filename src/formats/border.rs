//! The openings in a maze's outer wall, side by side, and what a missing side means.

use super::bitmap::Bitmap;
use super::read_error::{ReadError, bail};
use crate::rules::{Cell, Direction, Grid, Route, Search, Size};

/// The cells along one opening.
pub(super) type Gap = Vec<Cell>;

pub(super) struct Border {
    size: Size,
    /// In the order of [`Direction::ALL`].
    gaps: [Vec<Gap>; 4],
    /// Whether the last line of a text stops in the middle of the bottom row.
    pub(super) is_unfinished: bool,
}

impl Border {
    /// `is_open` is asked about each cell of the edge, and each side of it that faces outwards.
    pub(super) fn new(size: Size, is_open: impl Fn(Cell, Direction) -> bool) -> Self {
        let gaps = Direction::ALL.map(|side| {
            let cells = side_cells(size, side);
            let runs = cells.split(|&cell| !is_open(cell, side));
            runs.filter(|run| !run.is_empty()).map(Vec::from).collect()
        });
        Self {
            size,
            gaps,
            is_unfinished: false,
        }
    }

    pub(super) fn gaps(&self, side: Direction) -> &[Gap] {
        &self.gaps[side as usize]
    }

    /// Whether a side is a row of corridors and the walls between them, and not an outer wall.
    pub(super) fn is_missing(&self, side: Direction) -> bool {
        let length = side_cells(self.size, side).len();
        let open: usize = self.gaps(side).iter().map(Vec::len).sum();
        open > 1 && open * 2 + 1 >= length
    }

    /// The gaps in the sides that are there, if one or two sides have been cut off.
    pub(super) fn gaps_if_cropped(&self) -> Option<Vec<Gap>> {
        let kept = Direction::ALL
            .into_iter()
            .filter(|&side| !self.is_missing(side));
        let gaps: Vec<_> = kept
            .clone()
            .flat_map(|side| self.gaps(side))
            .cloned()
            .collect();
        // In a short side, a few exits look the same.
        let is_large = self.size.width.min(self.size.height) >= 7;
        (is_large && (2..4).contains(&kept.count()) && (1..=2).contains(&gaps.len()))
            .then_some(gaps)
    }

    /// Refuses a text that may have lost its last lines, unless they could not change the answer.
    ///
    /// The sign is a bottom wall with more openings than one exit, when the other sides have none.
    pub(super) fn check_bottom(
        &self,
        grid: &Grid,
        start: Option<Cell>,
        goals: &[Cell],
    ) -> Result<(), ReadError> {
        let last_row = self.size.height - 1;
        let ends = || start.iter().chain(goals);
        let is_free = |gap: &&Gap| {
            !gap.iter()
                .any(|&cell| ends().any(|end| end.distance(cell) <= 1))
        };
        let others = [Direction::Up, Direction::Left, Direction::Right];
        let other_gaps = others.into_iter().flat_map(|side| self.gaps(side));
        let other_exits = other_gaps
            .filter(is_free)
            .filter(|gap| gap[0].y < last_row)
            .count();
        let exits = self.gaps(Direction::Down);
        let is_missing =
            self.is_unfinished || (self.is_missing(Direction::Down) && self.size.width > 4);
        // Between thin walls a door is one cell wide.
        let is_one_exit = exits.len() < 2
            && (grid.is_solid(Cell::default()) || start.is_none() || exits.concat().len() < 2);
        if others.into_iter().any(|side| self.is_missing(side))
            || other_exits > usize::from(start.is_none())
            || (!is_missing && is_one_exit)
        {
            return Ok(());
        }
        let is_sound = match (start, goals, exits) {
            (Some(start), &[goal], _) => self.is_settled_above(grid, start, goal),
            _ if is_missing => false,
            (Some(_), [_, _, ..], _) => true,
            (Some(start), [], _) if self.has_few_exits(grid, start) => true,
            // Both ends are in the bottom wall.
            (None, [], [one, other]) => other_exits == 0 && steps(grid, one[0], other).is_some(),
            (_, _, [_, _]) => last_row > 0 && ends().any(|end| end.y == last_row),
            _ => false,
        };
        if !is_sound {
            bail!(
                "The maze has no bottom wall, though it has the other three, so the file seems to be cut short."
            );
        }
        Ok(())
    }

    /// Below a row of inner walls, a maze has a way down from about every other cell, and often has
    /// parts that only the lower rows join up.
    fn has_few_exits(&self, grid: &Grid, start: Cell) -> bool {
        let is_blocks = grid.is_solid(Cell::default());
        let cells = self.size.width as usize / if is_blocks { 2 } else { 1 };
        let floor = self
            .size
            .cells()
            .filter(|&cell| !grid.is_solid(cell))
            .count();
        let exits = self.gaps(Direction::Down).concat().len();
        exits <= 3
            && exits * 6 <= cells
            && !grid.is_solid(start)
            && Bitmap::new(self.size)
                .flood(start, |cell| grid.neighbours(cell))
                .cells
                == floor
    }

    /// Whether no rows below the last could give a shorter route, or one where there is none.
    fn is_settled_above(&self, grid: &Grid, start: Cell, goal: Cell) -> bool {
        let exits = self.gaps(Direction::Down).concat();
        // A way through the lost rows takes a step down into them and one back up.
        let below = steps(grid, start, &exits)
            .zip(steps(grid, goal, &exits))
            .map(|(a, b)| a + b + 2);
        match steps(grid, start, &[goal]) {
            Some(direct) => below.is_none_or(|below| direct <= below),
            None => below.is_none() && !self.is_unfinished,
        }
    }
}

fn steps(grid: &Grid, from: Cell, to: &[Cell]) -> Option<usize> {
    Search::flat(grid, from, to)
        .ok()?
        .finish(grid)
        .route()
        .map(Route::steps)
}

fn side_cells(size: Size, side: Direction) -> Vec<Cell> {
    let (right, bottom) = (size.width - 1, size.height - 1);
    match side {
        Direction::Up => (0..=right).map(|x| Cell::new(x, 0)).collect(),
        Direction::Down => (0..=right).map(|x| Cell::new(x, bottom)).collect(),
        Direction::Left => (0..=bottom).map(|y| Cell::new(0, y)).collect(),
        Direction::Right => (0..=bottom).map(|y| Cell::new(right, y)).collect(),
    }
}
