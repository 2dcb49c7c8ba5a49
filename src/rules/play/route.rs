//! The way home, kept up to date as the lamb moves so that few moves need a new search.

use super::{Move, Step};
use crate::rules::{Cell, Maze, Route, Tessellation};

/// A route from the lamb to a goal. It may pass a cell more than once.
pub(crate) struct RemainingRoute {
    tessellation: Tessellation,
    /// The goal first and the lamb last, so that a move changes only the end.
    cells: Vec<Cell>,
    /// In a puzzle, where the cells don't tell them, the steps still to make. The next is last.
    steps: Option<Vec<Step>>,
    /// Without loops or items there is one route, so the way back to the old one is the best.
    may_have_shortcuts: bool,
    /// Coming back does not undo this, since the lamb may have collected something meanwhile.
    has_strayed: bool,
}

impl RemainingRoute {
    /// Takes a cheapest route from the lamb's cell.
    pub(crate) fn new(route: Route, maze: &Maze, may_have_shortcuts: bool) -> Self {
        let steps = (route.puzzle_steps()).map(|steps| steps.iter().rev().copied().collect());
        let mut cells = route.into_cells();
        cells.reverse();
        Self {
            tessellation: maze.grid().tessellation(),
            cells,
            may_have_shortcuts: may_have_shortcuts || steps.is_some(),
            steps,
            has_strayed: false,
        }
    }

    /// Follows a move of the lamb. A puzzle has no way back, so there straying empties the route.
    pub(crate) fn follow(&mut self, chosen: Move, to: Cell) {
        let is_planned = self.moves().next() == Some(chosen);
        self.has_strayed |= !is_planned;
        match (&mut self.steps, is_planned) {
            (steps, true) => _ = (self.cells.pop(), steps.as_mut().map(Vec::pop)),
            (Some(steps), false) => (self.cells, *steps) = (vec![to], Vec::new()),
            (None, false) => self.cells.push(to),
        }
    }

    /// False once the lamb has strayed where there may be shortcuts: only a new search can tell.
    pub(crate) fn is_shortest(&self) -> bool {
        !(self.may_have_shortcuts && self.has_strayed)
    }

    /// What the rest of the way costs. Only a maze with mud makes it look at the cells.
    pub(crate) fn cost(&self, maze: &Maze) -> usize {
        match &self.steps {
            Some(steps) => steps.iter().map(|step| usize::from(step.cost)).sum(),
            None => maze.grid().cost_of(self.ahead()),
        }
    }

    /// In a puzzle, the steps still to make, the next one first.
    pub(crate) fn puzzle_steps(&self) -> impl Iterator<Item = Step> {
        self.steps.iter().flatten().rev().copied()
    }

    /// The cells still to walk, the goal first and the next cell last.
    pub(crate) fn ahead(&self) -> &[Cell] {
        &self.cells[..self.cells.len().saturating_sub(1)]
    }

    /// The moves still to make, the next one first.
    pub(crate) fn moves(&self) -> impl Iterator<Item = Move> {
        let pairs = self
            .cells
            .windows(2)
            .rev()
            .take_while(|_| self.steps.is_none());
        let walked =
            pairs.filter_map(|pair| Some(self.tessellation.side_to(pair[1], pair[0])?.into()));
        self.puzzle_steps().map(|step| step.chosen).chain(walked)
    }

    /// Where in [`Self::ahead`] a nudge ends: two cells past the next fork, or after a puzzle's
    /// next move.
    pub(crate) fn end_of_nudge(&self, maze: &Maze) -> usize {
        if maze.is_puzzle() {
            return self.ahead().len().saturating_sub(1);
        }
        let is_fork = |&cell: &Cell| maze.grid().exits(cell).count_ones() > 2;
        let fork = self.cells.iter().rposition(is_fork);
        fork.unwrap_or(0).saturating_sub(2)
    }
}
