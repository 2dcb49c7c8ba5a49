//! Mazes: a grid with a start and goals, and the codes that generate them.

mod algorithm;
mod builder;
mod code;
mod code_error;
mod farthest;
mod generate;
mod ideas;
mod loops;
mod observer;
mod options;
mod partial;
mod placement;
mod puzzle_maker;
mod rectangle;
mod shape;
mod shaped;
mod with_items;

pub use algorithm::Algorithm;
pub use builder::MazeBuilder;
pub use code::MazeCode;
pub use code_error::CodeError;
pub(crate) use ideas::{Ideas, PuzzleIdeas};
pub(crate) use observer::{BuildEvent, BuildObserver};
pub(crate) use options::CodeOptions;
pub use options::Ends;
pub(crate) use shape::Shape;

use std::sync::Arc;

use super::items::ItemMap;
use super::search::check_ends;
use super::{Cell, Direction, Grid, Item, Puzzle, SearchError};

/// A grid, a cell to start from, and at least one goal. Reaching any goal ends it.
///
/// A generated maze may also have biscuits to collect first, gates with their keys, and mud.
/// A puzzle has ice, portals, one-way passages or a wolf as well, of which its grid knows nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    grid: Grid,
    start: Cell,
    goals: Vec<Cell>,
    /// `None` without items.
    item_map: Option<Arc<ItemMap>>,
    puzzle: Option<Arc<Puzzle>>,
}

impl Maze {
    /// Puts a start and goals on a grid. There need not be a route between them.
    ///
    /// # Errors
    ///
    /// If there is no goal, or an end is off the grid or solid.
    pub fn new(grid: Grid, start: Cell, goals: Vec<Cell>) -> Result<Self, SearchError> {
        check_ends(&grid, start, &goals)?;
        Ok(Self::between(grid, start, goals))
    }

    /// For ends that are known to be on the floor.
    const fn between(grid: Grid, start: Cell, goals: Vec<Cell>) -> Self {
        Self {
            grid,
            start,
            goals,
            item_map: None,
            puzzle: None,
        }
    }

    /// The walls and floor.
    #[must_use]
    #[inline]
    pub const fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Where a run begins.
    #[must_use]
    pub const fn start(&self) -> Cell {
        self.start
    }

    /// Where a run may end. Never empty.
    #[must_use]
    #[inline]
    pub fn goals(&self) -> &[Cell] {
        &self.goals
    }

    /// The keys, the biscuits and the gates, in that order.
    ///
    /// ```
    /// use clew::rules::{ItemKind, MazeCode};
    ///
    /// let maze = "prim-12x9-2-biscuits3-gates1".parse::<MazeCode>()?.generate();
    /// let biscuits = maze.items().iter().filter(|item| item.kind == ItemKind::Biscuit);
    /// assert_eq!(biscuits.count(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn items(&self) -> &[Item] {
        self.item_map().map_or(&[], ItemMap::items)
    }

    /// The items as files list them: the name of each kind that is there, with its cells.
    pub(crate) fn item_lists(&self) -> impl Iterator<Item = (&'static str, Vec<Cell>)> {
        let lists = self
            .items()
            .chunk_by(|a, b| a.kind.plural() == b.kind.plural());
        lists.map(|items| {
            (
                items[0].kind.plural(),
                items.iter().map(|item| item.cell).collect(),
            )
        })
    }

    /// Whether it costs more than 1 to enter `cell`.
    pub(crate) fn is_mud(&self, cell: Cell) -> bool {
        self.grid.cost(cell).get() > 1
    }

    pub(crate) fn has_mud(&self) -> bool {
        self.grid.has_costs()
    }

    #[inline]
    pub(crate) fn puzzle(&self) -> Option<&Puzzle> {
        self.puzzle.as_deref()
    }

    /// Whether its grid alone does not say where a move leads: see [`advance`](super::advance).
    ///
    /// ```
    /// use clew::rules::MazeCode;
    ///
    /// let maze = "wilson-8x6-3-wolf".parse::<MazeCode>()?.generate();
    /// assert!(maze.is_puzzle() && maze.wolf().is_some());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn is_puzzle(&self) -> bool {
        self.puzzle.is_some()
    }

    pub(crate) fn has_ice(&self) -> bool {
        self.puzzle().is_some_and(|it| !it.parts().ice.is_empty())
    }

    /// Each pair of portals.
    ///
    /// ```
    /// use clew::rules::MazeCode;
    ///
    /// let maze = "prim-8x6-1-portals2".parse::<MazeCode>()?.generate();
    /// assert_eq!(maze.portals().len(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn portals(&self) -> &[[Cell; 2]] {
        self.puzzle().map_or(&[], |it| &it.parts().portals)
    }

    /// Each one-way passage, as the cell that it leaves and its direction.
    ///
    /// ```
    /// use clew::rules::MazeCode;
    ///
    /// let maze = "prim-8x6-1-oneway".parse::<MazeCode>()?.generate();
    /// assert!(maze.one_ways().all(|(cell, way)| maze.grid().step(cell, way).is_some()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn one_ways(&self) -> impl Iterator<Item = (Cell, Direction)> {
        let pairs = self
            .puzzle()
            .into_iter()
            .flat_map(|it| &it.parts().one_ways);
        pairs.filter_map(|&[from, to]| Some((from, from.direction_to(to)?)))
    }

    /// Where the wolf starts. [`PlayState::wolf`](super::PlayState::wolf) says where he is.
    #[must_use]
    pub fn wolf(&self) -> Option<Cell> {
        self.puzzle()?.parts().wolf
    }

    /// Whether the lamb slides over `cell`.
    ///
    /// ```
    /// use clew::rules::MazeCode;
    ///
    /// let maze = "prim-8x6-1-ice".parse::<MazeCode>()?.generate();
    /// assert!(maze.grid().floor().any(|cell| maze.is_ice(cell)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    #[inline]
    pub fn is_ice(&self, cell: Cell) -> bool {
        self.puzzle().is_some_and(|puzzle| puzzle.is_ice(cell))
    }

    /// The other end of the portal on `cell`.
    #[inline]
    pub(crate) fn twin(&self, cell: Cell) -> Option<Cell> {
        self.puzzle()?.twin(cell)
    }

    #[inline]
    pub(super) fn item_map(&self) -> Option<&ItemMap> {
        self.item_map.as_deref()
    }

    /// The same maze from another of its floor cells.
    pub(super) fn with_start(self, start: Cell) -> Self {
        Self { start, ..self }
    }

    /// The same maze with this one goal. It may be on an item, and never makes a puzzle of a plain maze.
    pub(crate) fn with_goal(mut self, goal: Cell) -> Result<Self, SearchError> {
        check_ends(&self.grid, self.start, &[goal])?;
        self.goals = vec![goal];
        if let Some(puzzle) = self.puzzle.take() {
            let puzzle = Puzzle::new(puzzle.parts().clone(), &self.grid, &self.goals);
            self.puzzle = Some(Arc::new(puzzle.expect("its parts fitted this grid before")));
        } else if self.item_map.is_some() {
            let item_map = ItemMap::new(&self.grid, self.start, goal, self.items().to_vec());
            self.item_map = Some(Arc::new(item_map));
        }
        Ok(self)
    }
}
