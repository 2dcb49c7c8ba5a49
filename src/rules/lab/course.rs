//! The course: for each lesson a board, a search and something to do.

use super::example::drawn;
use super::quiz::QuestionKind::{self, NextCell, Numbers};
use super::search::{Method, Setup};
use super::sketch::{Edit, Ground, Sketch};
use crate::rules::{Cell, Maze};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CourseLesson {
    BreadthFirst,
    Costs,
    Greedy,
    AStar,
    Overestimate,
    Ties,
    BothEnds,
    States,
}

/// What there is to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Assignment {
    Predict(&'static [QuestionKind]),
    /// Put down one block, so that the search misses the shortest route.
    Block,
    /// Find one of [`WEIGHTS_TO_TRY`] at which it does.
    Weight,
}

/// In tenths.
pub(crate) const WEIGHTS_TO_TRY: [u8; 3] = [10, 12, 30];

impl CourseLesson {
    pub(crate) const ALL: [Self; 8] = [
        Self::BreadthFirst,
        Self::Costs,
        Self::Greedy,
        Self::AStar,
        Self::Overestimate,
        Self::Ties,
        Self::BothEnds,
        Self::States,
    ];

    /// The name under which it is saved.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::BreadthFirst => "breadth-first",
            Self::Costs => "costs",
            Self::Greedy => "greedy",
            Self::AStar => "astar",
            Self::Overestimate => "overestimate",
            Self::Ties => "ties",
            Self::BothEnds => "both-ends",
            Self::States => "states",
        }
    }

    pub(crate) fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    pub(crate) const fn setup(self) -> Setup {
        Setup::of(match self {
            Self::BreadthFirst => Method::BreadthFirst,
            Self::Costs => Method::Dijkstra,
            Self::Greedy => Method::Greedy,
            Self::AStar | Self::Overestimate | Self::Ties | Self::States => Method::AStar,
            Self::BothEnds => Method::Bidirectional,
        })
    }

    pub(crate) const fn assignment(self) -> Assignment {
        match self {
            Self::BreadthFirst | Self::Ties => Assignment::Predict(&[NextCell; 3]),
            Self::Costs | Self::BothEnds | Self::States => {
                Assignment::Predict(&[NextCell, Numbers, NextCell])
            }
            Self::AStar => Assignment::Predict(&[Numbers, NextCell, Numbers, NextCell]),
            Self::Greedy => Assignment::Block,
            Self::Overestimate => Assignment::Weight,
        }
    }

    /// Eight columns leave room for f, g and h on a phone.
    pub(crate) fn maze(self) -> Maze {
        drawn(match self {
            Self::BreadthFirst => &["........", "....#...", "..S.#.E.", "....#...", "........"],
            Self::Costs => &["........", "..~~~~..", "S.~~~~.E", "..~~~~..", "...~~..."],
            Self::Greedy => &[
                "........", ".######.", "S......E", "..#.###.", "..#.###.", "..#.....",
            ],
            Self::AStar => &["........", "...###..", ".S...#.E", "...###..", "........"],
            Self::Overestimate => &[
                "........", ".######.", "S.....#E", "......#.", "......#.", "........",
            ],
            Self::Ties => &["........", ".S......", "........", "......E.", "........"],
            Self::BothEnds => &["........", ".######.", "S..~~~.E", ".######.", "........"],
            Self::States => &[".....#..", "k#.S.#..", ".#...G.E", ".#...#..", ".....#.."],
        })
    }

    /// Its board with one more block. `None` if none can stand there.
    pub(crate) fn blocked_at(self, cell: Cell) -> Option<Maze> {
        let (mut sketch, ground) = (Sketch::of(&self.maze()), Ground::Block);
        sketch
            .apply(Edit::Ground { cell, ground })
            .then(|| sketch.maze())
    }
}
