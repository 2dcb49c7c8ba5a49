//! The choices that make up a search, and what each combination can promise.

use super::TENTHS;
use crate::language::tr;
use crate::rules::search::general::{DIAGONAL, MOST_GOALS_TO_AIM_AT, STRAIGHT, open_distance};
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
    /// Dijkstra from the start and from the goals at once: the lowest g on either side.
    Bidirectional,
    /// As A*, but it opens only the cells where a shortest route may turn.
    JumpPoint,
}

impl Method {
    pub(crate) const ALL: [Self; 8] = [
        Self::AStar,
        Self::Dijkstra,
        Self::BreadthFirst,
        Self::DepthFirst,
        Self::Greedy,
        Self::WallFollower,
        Self::Bidirectional,
        Self::JumpPoint,
    ];

    /// On the command line and in a link.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::AStar => "astar",
            Self::Dijkstra => "dijkstra",
            Self::BreadthFirst => "breadth-first",
            Self::DepthFirst => "depth-first",
            Self::Greedy => "greedy",
            Self::WallFollower => "wall-follower",
            Self::Bidirectional => "bidirectional",
            Self::JumpPoint => "jump-point",
        }
    }

    /// The number that it takes the lowest of, if it goes by one.
    pub(crate) const fn key(self) -> Option<SortKey> {
        match self {
            Self::AStar | Self::JumpPoint => Some(SortKey::F),
            Self::Dijkstra | Self::Bidirectional => Some(SortKey::G),
            Self::Greedy => Some(SortKey::H),
            Self::BreadthFirst | Self::DepthFirst | Self::WallFollower => None,
        }
    }

    /// Whether its estimate can be chosen. Jump-point search has the best one, and for the others h is 0.
    pub(crate) const fn uses_estimate(self) -> bool {
        matches!(self, Self::AStar | Self::Greedy)
    }

    pub(crate) const fn uses_weight(self) -> bool {
        matches!(self, Self::AStar)
    }
}

/// One of a cell's three numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SortKey {
    G,
    H,
    F,
}

/// Why a search can't run on a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum SearchRefusal {
    #[error("{}", tr!("Jump-point search needs every move to cost the same, or a cell that it jumps over might be the cheaper place to turn. This maze has mud or other costs."))]
    JumpsOverCosts,
    #[error("{}", tr!("Jump-point search scans along rows, columns and diagonals, and only squares have those."))]
    JumpsOffSquares,
    #[error("{}", tr!("This search knows cells alone. With biscuits or gates, a state is also what the lamb holds."))]
    KnowsNoItems,
    #[error("{}", tr!("The Lab's searches know walls, mud, biscuits and gates, so it can't show a puzzle."))]
    Puzzle,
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

    /// On the command line and in a link.
    pub(crate) const fn name(self) -> &'static str {
        ["manhattan", "euclidean", "octile", "none"][self as usize]
    }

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

    fn between(self, cells: Tessellation, from: Cell, to: Cell) -> u64 {
        let moves = || u64::from(cells.distance(from, to)) * STRAIGHT;
        match (self, cells.lattice) {
            (Self::None, _) => 0,
            (Self::Octile, Lattice::Square) => open_distance(from, to, true),
            (Self::Manhattan | Self::Octile, _) => moves(),
            (Self::Euclidean, Lattice::Square) => {
                let square = from.x.abs_diff(to.x).pow(2) + from.y.abs_diff(to.y).pow(2);
                (f64::from(square).sqrt() * STRAIGHT as f64 + 0.5) as u64
            }
            (Self::Euclidean, _) => {
                let ([x, y], [goal_x, goal_y]) = (cells.centre(from), cells.centre(to));
                let line = (x - goal_x).hypot(y - goal_y) / cells.longest_move();
                // Rounding must not lift it above the true cost.
                ((f64::from(line) * STRAIGHT as f64) as u64).min(moves())
            }
        }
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

    /// Reads a weight such as `1.5`.
    pub(crate) fn parse_weight(text: &str) -> Option<u8> {
        let tenths = text.parse::<f64>().ok()? * TENTHS as f64;
        (0..=Self::MAX_WEIGHT_TENTHS).find(|&whole| (tenths - f64::from(whole)).abs() < 1e-9)
    }

    /// Whether a maze has 8-way moves. A gate is passed only by a straight one.
    pub(crate) fn allows_diagonals(maze: &Maze) -> bool {
        maze.grid().lattice().is_square() && maze.items().is_empty()
    }

    /// With the moves and the estimate that it really has on this maze.
    pub(crate) fn on(self, maze: &Maze) -> Self {
        let diagonal = self.diagonal && Self::allows_diagonals(maze);
        let is_known = Estimate::all_on(maze.grid().lattice()).contains(&self.estimate);
        Self {
            estimate: if is_known && self.method != Method::JumpPoint {
                self.estimate
            } else {
                Estimate::best(diagonal)
            },
            diagonal,
            ..self
        }
    }

    /// A* with the same moves, which is sure to find a cheapest route.
    pub(crate) fn exact(self) -> Self {
        Self {
            estimate: Estimate::best(self.diagonal),
            diagonal: self.diagonal,
            ..Self::default()
        }
    }

    pub(crate) fn check(self, maze: &Maze) -> Result<(), SearchRefusal> {
        use Method::{Bidirectional, JumpPoint, WallFollower};
        let grid = maze.grid();
        match self.method {
            _ if maze.is_puzzle() => Err(SearchRefusal::Puzzle),
            Bidirectional | JumpPoint | WallFollower if !maze.items().is_empty() => {
                Err(SearchRefusal::KnowsNoItems)
            }
            JumpPoint if !grid.lattice().is_square() => Err(SearchRefusal::JumpsOffSquares),
            JumpPoint if grid.has_costs() => Err(SearchRefusal::JumpsOverCosts),
            _ => Ok(()),
        }
    }

    /// `None` if the route that it finds on this grid is sure to be a cheapest one.
    pub(crate) fn caveat(self, grid: &Grid) -> Option<Caveat> {
        match self.method {
            Method::Dijkstra | Method::Bidirectional | Method::JumpPoint => None,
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
        let is_used = matches!(setup.method.key(), Some(SortKey::F | SortKey::H))
            && maze.goals().len() <= MOST_GOALS_TO_AIM_AT;
        Self {
            tessellation: maze.grid().tessellation(),
            estimate: setup.estimate,
            weight: setup.weight(),
            goals: if is_used { maze.goals() } else { &[] }.to_vec(),
        }
    }

    pub(super) fn h(&self, cell: Cell) -> u64 {
        let to_goal = |&goal: &Cell| self.estimate.between(self.tessellation, cell, goal);
        self.goals.iter().map(to_goal).min().unwrap_or(0) * self.weight
    }
}
