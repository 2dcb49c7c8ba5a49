//! The choices that make up a search, and what each combination can promise.

use super::TENTHS;
use crate::rules::search::general::{DIAGONAL, MOST_GOALS_TO_AIM_AT, STRAIGHT};
use crate::rules::{Cell, Grid, Maze};

/// The rule for which open cell is taken next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Method {
    /// The lowest f, and among equals the highest g.
    AStar,
    /// The lowest g.
    Dijkstra,
    /// The one that was opened first.
    BreadthFirst,
    /// The one that was opened last.
    DepthFirst,
    /// The lowest h, and among equals the one that was opened first.
    Greedy,
    /// The next cell along the wall on its right. It makes no diagonal move.
    WallFollower,
}

impl Method {
    pub(crate) const ALL: [Self; 6] = [
        Self::AStar,
        Self::Dijkstra,
        Self::BreadthFirst,
        Self::DepthFirst,
        Self::Greedy,
        Self::WallFollower,
    ];

    /// For the others h is 0.
    pub(crate) const fn uses_estimate(self) -> bool {
        matches!(self, Self::AStar | Self::Greedy)
    }

    pub(crate) const fn uses_weight(self) -> bool {
        matches!(self, Self::AStar)
    }
}

/// A guess at the cost from a cell to a goal, which sees no walls and no mud.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Estimate {
    /// The cost in 4-way moves.
    Manhattan,
    /// The length of the straight line.
    Euclidean,
    /// The cost in 8-way moves.
    Octile,
    /// Always 0.
    None,
}

impl Estimate {
    pub(crate) const ALL: [Self; 4] = [Self::Manhattan, Self::Euclidean, Self::Octile, Self::None];

    /// The closest of those that never overestimate with these moves.
    pub(crate) const fn best(diagonal: bool) -> Self {
        if diagonal {
            Self::Octile
        } else {
            Self::Manhattan
        }
    }

    fn to_nearest(self, cell: Cell, goals: &[Cell]) -> u64 {
        let gaps = goals.iter().map(|goal| {
            let (across, down) = (cell.x.abs_diff(goal.x), cell.y.abs_diff(goal.y));
            (u64::from(across.min(down)), u64::from(across.max(down)))
        });
        let nearest = match self {
            Self::Manhattan => gaps.map(|(short, long)| (short + long) * STRAIGHT).min(),
            Self::Euclidean => gaps
                .map(|(short, long)| short * short + long * long)
                .min()
                .map(|square| ((square as f64).sqrt() * STRAIGHT as f64 + 0.5) as u64),
            Self::Octile => gaps
                .map(|(short, long)| short * DIAGONAL + (long - short) * STRAIGHT)
                .min(),
            Self::None => None,
        };
        nearest.unwrap_or(0)
    }
}

/// Why a search cannot promise the shortest route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Caveat {
    /// The Manhattan estimate counts 2 for a diagonal move that costs less.
    Overestimates,
    /// A weight above 1 can raise the estimate past the true cost.
    Weighted,
    /// Breadth-first search counts moves, and mud or diagonals make their costs differ.
    IgnoresCosts,
    /// The order in which cells are taken has nothing to do with the cost so far.
    NotShortestFirst,
}

/// Everything that decides how a search runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    pub(crate) method: Method,
    pub(crate) estimate: Estimate,
    /// What A* multiplies its estimate by: 10 is 1.0. More than 50 counts as 50.
    pub(crate) weight_tenths: u8,
    pub(crate) diagonal: bool,
}

impl Default for Setup {
    fn default() -> Self {
        Self::of(Method::AStar)
    }
}

impl Setup {
    pub(crate) const MAX_WEIGHT_TENTHS: u8 = 50;

    /// The method with the Manhattan estimate, a weight of 1 and 4-way moves.
    pub(crate) const fn of(method: Method) -> Self {
        Self {
            method,
            estimate: Estimate::Manhattan,
            weight_tenths: TENTHS as u8,
            diagonal: false,
        }
    }

    /// `None` if the route that it finds on this grid is sure to be a cheapest one.
    pub(crate) fn caveat(self, grid: &Grid) -> Option<Caveat> {
        match self.method {
            Method::Dijkstra => None,
            Method::AStar if self.estimate == Estimate::None => None,
            Method::AStar if self.weight() > TENTHS => Some(Caveat::Weighted),
            Method::AStar => {
                let diagonal_guess = 2 * STRAIGHT * self.weight();
                let too_high = self.estimate == Estimate::Manhattan
                    && self.diagonal
                    && diagonal_guess > DIAGONAL * TENTHS;
                too_high.then_some(Caveat::Overestimates)
            }
            Method::BreadthFirst => {
                (self.diagonal || grid.has_costs()).then_some(Caveat::IgnoresCosts)
            }
            Method::DepthFirst | Method::Greedy | Method::WallFollower => {
                Some(Caveat::NotShortestFirst)
            }
        }
    }

    fn weight(self) -> u64 {
        if self.method.uses_weight() {
            self.weight_tenths.min(Self::MAX_WEIGHT_TENTHS).into()
        } else {
            TENTHS
        }
    }
}

/// Gives h for the cells of one maze.
#[derive(Clone)]
pub(super) struct Aim {
    estimate: Estimate,
    weight: u64,
    /// Empty if h is always 0.
    goals: Vec<Cell>,
}

impl Aim {
    pub(super) fn new(maze: &Maze, setup: Setup) -> Self {
        let aims = setup.method.uses_estimate() && maze.goals().len() <= MOST_GOALS_TO_AIM_AT;
        Self {
            estimate: setup.estimate,
            weight: setup.weight(),
            goals: if aims { maze.goals() } else { &[] }.to_vec(),
        }
    }

    pub(super) fn h(&self, cell: Cell) -> u64 {
        self.estimate.to_nearest(cell, &self.goals) * self.weight
    }
}
