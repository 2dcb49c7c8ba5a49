//! One walk through a maze, from its start.

use std::mem::replace;
use std::sync::Arc;

use super::advance::{Blocked, Move, PlayState, Step, advance};
use super::steering::candidates;
use crate::rules::{Cell, Heading, Maze, Point, Search, Side};

/// A state of play, and every move that led to it.
#[derive(Clone)]
pub(crate) struct Walk {
    maze: Arc<Maze>,
    state: PlayState,
    moves: Vec<Move>,
    /// The cell that each move left. Only steering needs it, and on squares it stays empty.
    trail: Vec<Cell>,
    cost: usize,
    last: Option<Step>,
    /// Where the lamb last did anything but follow a corridor.
    last_choice: Cell,
}

impl Walk {
    pub(crate) fn new(maze: Arc<Maze>) -> Self {
        Self {
            state: PlayState::start(&maze),
            last_choice: maze.start(),
            maze,
            moves: Vec::new(),
            trail: Vec::new(),
            cost: 0,
            last: None,
        }
    }

    pub(crate) fn maze(&self) -> &Arc<Maze> {
        &self.maze
    }

    pub(crate) fn state(&self) -> PlayState {
        self.state
    }

    pub(crate) fn at(&self) -> Cell {
        self.state.at
    }

    pub(crate) fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The number of moves, with more for those into mud.
    pub(crate) fn cost(&self) -> usize {
        self.cost
    }

    pub(crate) fn biscuits_left(&self) -> usize {
        self.state.biscuits_left(&self.maze)
    }

    pub(crate) fn is_won(&self) -> bool {
        self.state.is_won(&self.maze)
    }

    pub(crate) fn is_caught(&self) -> bool {
        self.state.is_caught()
    }

    /// What a move would do.
    pub(crate) fn peek(&self, chosen: impl Into<Move>) -> Result<Step, Blocked> {
        advance(&self.maze, self.state, chosen.into())
    }

    /// The side that a direction means here, or `None` if no exit is near enough to it.
    ///
    /// Of equally near exits it takes one that is not locked, and then the one crossed longest
    /// ago. So pressing the same key on each visit leads through each of them in turn.
    pub(crate) fn side_towards(&self, heading: Heading) -> Option<Side> {
        let grid = self.maze.grid();
        if grid.lattice().is_square() {
            return Some(heading.nearest_direction().into());
        }
        let last_crossed = |side| {
            let (here, there) = (self.at(), grid.through(self.at(), side)?);
            let mut ends = self
                .trail
                .iter()
                .rev()
                .scan(here, |to, &from| Some([from, replace(to, from)]));
            ends.position(|ends| ends == [here, there] || ends == [there, here])
        };
        let age = |side| last_crossed(side).unwrap_or(usize::MAX);
        let tied = candidates(grid, self.at(), heading);
        Side::only(tied)
            .or_else(|| Side::each(tied).max_by_key(|&side| (self.peek(side).is_ok(), age(side))))
    }

    /// Towards the cell at a point or, off the maze, the point itself. `None` on the lamb.
    pub(crate) fn heading_to(&self, point: Point) -> Option<Heading> {
        let cells = self.maze.grid().tessellation();
        let (target, [x, y]) = (cells.cell_at(point), cells.centre(self.at()));
        let [to_x, to_y] = target.map_or(point, |cell| cells.centre(cell));
        (target != Some(self.at())).then(|| Heading::along([to_x - x, to_y - y]))
    }

    /// The side towards a point, if the cell beyond it is nearer to that.
    pub(crate) fn side_nearer_to(&self, point: Point) -> Option<Side> {
        let (grid, side) = (
            self.maze.grid(),
            self.side_towards(self.heading_to(point)?)?,
        );
        let gap = |cell| {
            let [x, y] = grid.tessellation().centre(cell);
            (x - point[0]).powi(2) + (y - point[1]).powi(2)
        };
        (gap(grid.through(self.at(), side)?) < gap(self.at())).then_some(side)
    }

    pub(crate) fn step(&mut self, chosen: impl Into<Move>) -> Result<Step, Blocked> {
        let step = self.peek(chosen)?;
        if self.onward() != step.chosen.side() {
            self.last_choice = self.at();
        }
        (self.state, self.last) = (step.to, Some(step));
        self.moves.push(step.chosen);
        if !self.maze.grid().lattice().is_square() {
            self.trail.push(step.from.at);
        }
        self.cost += usize::from(step.cost);
        Ok(step)
    }

    /// The walk as it was after its first `count` moves.
    pub(crate) fn prefix(&self, count: usize) -> Self {
        let mut walk = Self::new(self.maze.clone());
        for &chosen in self.moves.iter().take(count) {
            _ = walk.step(chosen);
        }
        walk
    }

    /// Takes back the last move, and says what it had done.
    pub(crate) fn undo(&mut self) -> Option<Step> {
        let last = self.last?;
        *self = self.prefix(self.moves.len() - 1);
        Some(last)
    }

    /// The one way on from here, if the last move ended inside a corridor.
    ///
    /// There is none at home, on what was just collected or before a locked gate. Nor is there
    /// after a whole lap of a ring, so following it always ends. A puzzle has none at all.
    pub(crate) fn onward(&self) -> Option<Side> {
        let last = self.last.filter(|_| !self.maze.is_puzzle())?;
        let grid = self.maze.grid();
        let (_, back) = grid
            .tessellation()
            .beyond(last.from.at, last.chosen.side()?)?;
        let way = Side::only(grid.exits(self.at()) & !back.bit())?;
        let stops = last.collected()
            || self.at() == self.last_choice
            || self.maze.goals().contains(&self.at())
            || self.peek(way).is_err();
        (!stops).then_some(way)
    }

    /// A search for the cheapest way to finish from here. Its route may pass a cell several times.
    pub(crate) fn search(&self) -> Search {
        Search::of_play(&self.maze, self.state)
    }
}
