//! One walk through a maze, from its start.

use std::sync::Arc;

use crate::rules::{Cell, Direction, Maze, Pouch, Search, Shape};

/// Where the lamb stands, what it holds, and every move that took it there.
#[derive(Clone)]
pub(crate) struct Walk {
    maze: Arc<Maze>,
    at: Cell,
    moves: Vec<Direction>,
    pouch: Pouch,
    cost: usize,
    /// Whether the last move collected something.
    just_collected: bool,
    /// Where the lamb last did anything but follow a corridor.
    last_choice: Cell,
}

impl Walk {
    pub(crate) fn new(maze: Arc<Maze>) -> Self {
        Self {
            at: maze.start(),
            last_choice: maze.start(),
            maze,
            moves: Vec::new(),
            pouch: Pouch::default(),
            cost: 0,
            just_collected: false,
        }
    }

    /// The walk that these moves make, or `None` if one of them is not allowed.
    pub(crate) fn replay(maze: Arc<Maze>, moves: &[Direction]) -> Option<Self> {
        let mut walk = Self::new(maze);
        walk.moves.reserve(moves.len());
        for &direction in moves {
            walk.step(direction)?;
        }
        Some(walk)
    }

    pub(crate) fn maze(&self) -> &Arc<Maze> {
        &self.maze
    }

    pub(crate) fn at(&self) -> Cell {
        self.at
    }

    pub(crate) fn moves(&self) -> &[Direction] {
        &self.moves
    }

    /// The number of moves, with more for those into mud.
    pub(crate) fn cost(&self) -> usize {
        self.cost
    }

    pub(crate) fn pouch(&self) -> Pouch {
        self.pouch
    }

    pub(crate) fn biscuits_left(&self) -> usize {
        let errands = self.maze.errands();
        errands.map_or(0, |errands| errands.tour().biscuits_left(self.pouch))
    }

    /// Until every biscuit is collected, home is a cell like any other.
    pub(crate) fn is_home(&self) -> bool {
        self.maze.goals().contains(&self.at) && self.biscuits_left() == 0
    }

    /// The shape of the locked gate that a move would run into.
    pub(crate) fn barred_by(&self, direction: Direction) -> Option<Shape> {
        let errands = self.maze.errands()?;
        errands.lock(self.maze.grid().step(self.at, direction)?, self.pouch)
    }

    /// Where a move would lead. Nowhere through a wall or a locked gate, or once home.
    pub(crate) fn ahead(&self, direction: Direction) -> Option<Cell> {
        let next = self.maze.grid().step(self.at, direction)?;
        (!self.is_home() && self.barred_by(direction).is_none()).then_some(next)
    }

    /// Moves one cell if the way is open, and collects what lies there.
    pub(crate) fn step(&mut self, direction: Direction) -> Option<Cell> {
        let to = self.ahead(direction)?;
        if self.onward() != Some(direction) {
            self.last_choice = self.at;
        }
        self.at = to;
        self.moves.push(direction);
        self.cost += self.maze.grid().cost_of(&[to]);
        if let Some(errands) = self.maze.errands() {
            let pouch = errands.collect(to, self.pouch);
            self.just_collected = std::mem::replace(&mut self.pouch, pouch) != pouch;
        }
        Some(to)
    }

    /// The one way on from here, if the last move ended inside a corridor.
    ///
    /// There is none at home, on what was just collected or before a locked gate. Nor is there
    /// after a whole lap of a ring, so following it always ends.
    pub(crate) fn onward(&self) -> Option<Direction> {
        let back = self.moves.last()?.opposite();
        let others = self.maze.grid().exits(self.at) & !back.bit();
        let way = Direction::ALL.into_iter().find(|way| way.bit() == others)?;
        let halts = self.just_collected
            || self.at == self.last_choice
            || self.maze.goals().contains(&self.at)
            || self.barred_by(way).is_some();
        (!halts).then_some(way)
    }

    /// A search for the cheapest way to finish from here. Its route may pass a cell several times.
    pub(crate) fn search(&self) -> Option<Search> {
        let maze = &self.maze;
        match maze.errands() {
            Some(errands) => Some(Search::collecting(errands.clone(), self.at, self.pouch)),
            None => Search::new(maze.grid(), self.at, maze.goals()).ok(),
        }
    }
}
