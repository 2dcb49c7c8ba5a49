//! One walk through a maze, from its start.

use std::sync::Arc;

use crate::rules::{Cell, Direction, Maze};

/// Where the lamb stands, and every move that took it there.
#[derive(Clone)]
pub(crate) struct Walk {
    maze: Arc<Maze>,
    at: Cell,
    moves: Vec<Direction>,
}

impl Walk {
    pub(crate) fn new(maze: Arc<Maze>) -> Self {
        Self {
            at: maze.start(),
            maze,
            moves: Vec::new(),
        }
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

    pub(crate) fn is_home(&self) -> bool {
        self.maze.goals().contains(&self.at)
    }

    /// Where a move would lead. Nowhere through a wall, or once home.
    pub(crate) fn ahead(&self, direction: Direction) -> Option<Cell> {
        let next = self.maze.grid().step(self.at, direction)?;
        (!self.is_home()).then_some(next)
    }

    /// Moves one cell, if the way is open.
    pub(crate) fn step(&mut self, direction: Direction) -> Option<Cell> {
        self.at = self.ahead(direction)?;
        self.moves.push(direction);
        Some(self.at)
    }

    /// The one way on from here, if the last move ended inside a corridor.
    pub(crate) fn onward(&self) -> Option<Direction> {
        let back = self.moves.last()?.opposite();
        let others = self.maze.grid().exits(self.at) & !back.bit();
        Direction::ALL.into_iter().find(|way| way.bit() == others)
    }
}
