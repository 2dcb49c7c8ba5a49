//! A*: one entry point, four engines that find routes of the same cost, one for items and one
//! for puzzles.

#[cfg(not(target_family = "wasm"))]
mod batch;
mod collecting;
mod ends;
mod flat;
pub(super) mod general;
mod lattice;
mod lean;
#[cfg(not(target_family = "wasm"))]
mod one_way;
mod puzzle;
mod rising_queue;
mod solution;
pub(super) mod state_graph;

#[cfg(not(target_family = "wasm"))]
pub(crate) use batch::{Answer, Batch};
pub use ends::SearchError;
pub(crate) use ends::check_ends;
#[cfg(not(target_family = "wasm"))]
pub(crate) use ends::check_ends_within;
#[cfg(not(target_family = "wasm"))]
pub(crate) use one_way::solve_one_way;
pub use solution::{Route, Solution};

use super::play::PlayState;
use super::work::Budget;
use super::{Cell, Grid, Maze};
use collecting::CollectingSearch;
use flat::FlatSearch;
use general::GeneralSearch;
use lattice::LatticeSearch;
use lean::LeanSearch;
use puzzle::PuzzleSearch;

/// `pathfinding` cannot pause, so it gets plain grids only while they take a few milliseconds.
const MOST_CELLS_IN_ONE_GO: usize = 256 * 256;
/// With costs or diagonals it gets grids up to the Lab's limit. It needs 40 to 85 bytes a cell.
const MOST_RICH_CELLS_IN_ONE_GO: usize = 512 * 512;

/// A search for a cheapest route from one cell to any of some goals.
///
/// It borrows nothing, so every call must be given the grid that it was made for.
///
/// ```
/// use clew::rules::{Cell, MazeCode, Search};
///
/// let maze = "kruskal-30x30-1-loops50".parse::<MazeCode>()?.generate();
/// let search = Search::new(maze.grid(), Cell::new(4, 9), maze.goals())?;
/// let route = search.finish(maze.grid()).into_route().expect("generated mazes are connected");
/// assert_eq!(route.cells().last(), maze.goals().first());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Search(Engine);

enum Engine {
    General(GeneralSearch),
    Flat(FlatSearch),
    Lattice(LatticeSearch),
    Lean(Box<LeanSearch>),
    Collecting(CollectingSearch),
    Puzzle(Box<PuzzleSearch>),
    Finished,
}

impl Search {
    /// A search from neighbour to neighbour, which on squares is 4-way. On a small grid it
    /// finishes in the first slice, and on a large one it can pause.
    ///
    /// # Errors
    ///
    /// If there is no goal, or an end is off the grid or solid.
    pub fn new(grid: &Grid, from: Cell, goals: &[Cell]) -> Result<Self, SearchError> {
        check_ends(grid, from, goals)?;
        Ok(Self::between_checked_ends(grid, from, goals))
    }

    /// The same, able to pause at any size, unless the grid has costs.
    ///
    /// # Errors
    ///
    /// As for [`Self::new`].
    pub fn flat(grid: &Grid, from: Cell, goals: &[Cell]) -> Result<Self, SearchError> {
        check_ends(grid, from, goals)?;
        Ok(Self::flat_between_checked_ends(grid, from, goals))
    }

    /// An 8-way search. A diagonal move costs the square root of 2 times a straight one, and needs
    /// both ways round its corner to be open. Only squares have diagonals.
    ///
    /// # Errors
    ///
    /// As for [`Self::new`].
    pub fn with_diagonals(grid: &Grid, from: Cell, goals: &[Cell]) -> Result<Self, SearchError> {
        check_ends(grid, from, goals)?;
        Ok(Self::general(grid, from, goals, true))
    }

    fn between_checked_ends(grid: &Grid, from: Cell, goals: &[Cell]) -> Self {
        if grid.size().area() > MOST_CELLS_IN_ONE_GO {
            Self::flat_between_checked_ends(grid, from, goals)
        } else {
            Self::general(grid, from, goals, false)
        }
    }

    fn flat_between_checked_ends(grid: &Grid, from: Cell, goals: &[Cell]) -> Self {
        if grid.has_costs() {
            Self::general(grid, from, goals, false)
        } else if !grid.lattice().is_square() {
            Self(Engine::Lattice(LatticeSearch::new(
                grid.tessellation(),
                from,
                goals,
            )))
        } else {
            Self(Engine::Flat(FlatSearch::new(grid.size(), from, goals)))
        }
    }

    /// A search for the cheapest way to finish from a state of play. With items it finishes in
    /// the first slice, unless the maze is a puzzle, and may expand a cell several times.
    pub(crate) fn of_play(maze: &Maze, from: PlayState) -> Self {
        let (grid, goals) = (maze.grid(), maze.goals());
        if maze.is_puzzle() {
            Self(Engine::Puzzle(Box::new(PuzzleSearch::new(maze, from))))
        } else if maze.item_map().is_some() {
            let maze = maze.clone();
            Self(Engine::Collecting(CollectingSearch { maze, from }))
        } else {
            Self::between_checked_ends(grid, from.at, goals)
        }
    }

    fn general(grid: &Grid, from: Cell, goals: &[Cell], diagonal: bool) -> Self {
        let search = GeneralSearch::new(grid, from, goals, diagonal);
        Self(if grid.size().area() > MOST_RICH_CELLS_IN_ONE_GO {
            Engine::Lean(Box::new(LeanSearch::new(grid, search)))
        } else {
            Engine::General(search)
        })
    }

    /// Does about `budget` cells' worth of work, and returns the solution once, when it is known.
    ///
    /// `on_expand` is given each expanded cell, in order. The goal that ends the search is not
    /// expanded. The budget never changes the solution.
    ///
    /// # Panics
    ///
    /// It may, if `grid` is not the one that the search was made for.
    pub fn advance(
        &mut self,
        grid: &Grid,
        budget: usize,
        on_expand: &mut impl FnMut(Cell),
    ) -> Option<Solution> {
        let solution = match &mut self.0 {
            Engine::General(search) => search.run(grid, on_expand),
            Engine::Collecting(search) => search.run(on_expand),
            Engine::Puzzle(search) => search.advance(Budget(budget), on_expand)?,
            Engine::Flat(search) => search.advance(grid, Budget(budget), on_expand)?,
            Engine::Lattice(search) => search.advance(grid, Budget(budget), on_expand)?,
            Engine::Lean(search) => search.advance(grid, Budget(budget), on_expand)?,
            Engine::Finished => return None,
        };
        self.0 = Engine::Finished;
        Some(solution)
    }

    /// Does all the work that is left.
    ///
    /// # Panics
    ///
    /// If [`Self::advance`] has already returned the solution.
    #[must_use]
    pub fn finish(mut self, grid: &Grid) -> Solution {
        self.advance(grid, usize::MAX, &mut |_| ())
            .expect("the solution was already taken")
    }

    /// From 0 to 1, never falling. It assumes that every cell will be expanded, so it may jump.
    #[must_use]
    pub fn progress(&self) -> f32 {
        match &self.0 {
            Engine::General(_) | Engine::Collecting(_) | Engine::Puzzle(_) => 0.0,
            Engine::Flat(search) => search.progress(),
            Engine::Lattice(search) => search.progress(),
            Engine::Lean(search) => search.progress(),
            Engine::Finished => 1.0,
        }
    }
}

impl Maze {
    /// The search of [`Self::solve`], from any cell with nothing collected.
    pub(crate) fn search_from(&self, from: Cell) -> Result<Search, SearchError> {
        check_ends(self.grid(), from, self.goals())?;
        Ok(self.search_from_checked(from))
    }

    fn search_from_checked(&self, at: Cell) -> Search {
        if self.is_puzzle() || self.item_map().is_some() {
            Search::of_play(self, PlayState::starting_at(self, at))
        } else {
            Search::flat_between_checked_ends(self.grid(), at, self.goals())
        }
    }

    /// As [`Self::solve`], from any moment of play. A position that can't be won has no route.
    ///
    /// # Errors
    ///
    /// If the state is of another maze.
    ///
    /// ```
    /// use clew::rules::{MazeCode, PlayState, advance};
    ///
    /// let maze = "prim-12x9-2-biscuits3-gates1".parse::<MazeCode>()?.generate();
    /// let best = maze.solve().into_route().expect("generated mazes can be won");
    /// let first = advance(&maze, PlayState::start(&maze), best.moves(maze.grid())[0])?;
    /// let rest = maze.solve_from(first.to)?.into_route().expect("that was a good move");
    /// assert_eq!(rest.steps(), best.steps() - 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve_from(&self, state: PlayState) -> Result<Solution, SearchError> {
        check_ends(self.grid(), state.at, self.goals())?;
        if !state.fits(self) {
            return Err(SearchError::ForeignState);
        }
        Ok(Search::of_play(self, state).finish(self.grid()))
    }

    /// Finds a cheapest route from the start to a goal, with no diagonals. It collects every
    /// biscuit, passes a gate only with its key, and keeps to the rules of a puzzle.
    ///
    /// ```
    /// let code: clew::rules::MazeCode = "prim-20x15-7".parse()?;
    /// let solution = code.generate().solve();
    /// assert!(solution.route().is_some_and(|route| route.steps() >= 19 + 14));
    /// # Ok::<(), clew::rules::CodeError>(())
    /// ```
    #[must_use]
    pub fn solve(&self) -> Solution {
        self.search_from_checked(self.start()).finish(self.grid())
    }
}
