//! The choices that make up a search, and what each combination can promise.

use super::TENTHS;
use crate::rules::search::general::{DIAGONAL, MOST_GOALS_TO_AIM_AT, STRAIGHT};
use crate::rules::{Cell, Grid, Lattice, Maze, Tessellation};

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
    /// The cost in moves between neighbours. It has this name on squares, and its own formula on
    /// each lattice.
    Manhattan,
    /// The length of the straight line, in the longest moves that the lattice has.
    Euclidean,
    /// The cost in 8-way moves. Only for squares.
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

    /// Those that mean something on a lattice.
    pub(crate) const fn all_on(lattice: Lattice) -> &'static [Self] {
        if lattice.is_square() {
            &Self::ALL
        } else {
            &[Self::Manhattan, Self::Euclidean, Self::None]
        }
    }

    fn on_lattice(self, cells: Tessellation, from: Cell, to: Cell) -> u64 {
        let moves = u64::from(cells.distance(from, to)) * STRAIGHT;
        match self {
            Self::Manhattan | Self::Octile => moves,
            Self::Euclidean => {
                let ([x, y], [goal_x, goal_y]) = (cells.centre(from), cells.centre(to));
                let line = (x - goal_x).hypot(y - goal_y) / cells.longest_move();
                // Rounding must not lift it above the true cost.
                ((f64::from(line) * STRAIGHT as f64) as u64).min(moves)
            }
            Self::None => 0,
        }
    }

    fn to_nearest(self, cells: Tessellation, cell: Cell, goals: &[Cell]) -> u64 {
        if !cells.lattice.is_square() {
            return goals
                .iter()
                .map(|&goal| self.on_lattice(cells, cell, goal))
                .min()
                .unwrap_or(0);
        }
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

    /// Without what only squares have, unless the lattice is of squares.
    pub(crate) fn on(self, lattice: Lattice) -> Self {
        let is_known = Estimate::all_on(lattice).contains(&self.estimate);
        Self {
            estimate: if is_known {
                self.estimate
            } else {
                Estimate::Manhattan
            },
            diagonal: self.diagonal && lattice.is_square(),
            ..self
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
pub(super) struct Heuristic {
    tessellation: Tessellation,
    estimate: Estimate,
    weight: u64,
    /// Empty if h is always 0.
    goals: Vec<Cell>,
}

impl Heuristic {
    pub(super) fn new(maze: &Maze, setup: Setup) -> Self {
        let is_used = setup.method.uses_estimate() && maze.goals().len() <= MOST_GOALS_TO_AIM_AT;
        Self {
            tessellation: maze.grid().tessellation(),
            estimate: setup.estimate,
            weight: setup.weight(),
            goals: if is_used { maze.goals() } else { &[] }.to_vec(),
        }
    }

    pub(super) fn h(&self, cell: Cell) -> u64 {
        self.estimate
            .to_nearest(self.tessellation, cell, &self.goals)
            * self.weight
    }
}
