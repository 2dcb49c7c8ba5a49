//! The outcomes that have exit status 1. Every other error has status 2.

use crate::rules::Maze;

#[derive(Debug, thiserror::Error)]
pub(super) enum Unsolved {
    #[error("No route exists.")]
    NoRoute,
    #[error("The puzzle cannot be won.")]
    Unwinnable,
    #[error(
        "The wall follower went all the way round its wall and gave up, though a route exists."
    )]
    GaveUp,
}

impl Unsolved {
    /// For a maze in which A* found no route.
    pub(super) fn of(maze: &Maze) -> Self {
        if maze.is_puzzle() {
            Self::Unwinnable
        } else {
            Self::NoRoute
        }
    }
}
