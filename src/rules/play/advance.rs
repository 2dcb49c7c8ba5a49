//! What a move does. Walks, searches, the level measure and saved runs all go by [`advance`].

use std::iter::successors;

use serde::{Deserialize, Serialize};

use crate::rules::{Cell, Direction, Inventory, KeyShape, Maze, Side};

/// What a player can do in a turn. A [`Direction`] or a [`Side`] turns into one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Move {
    /// Through a side of the cell.
    Go(Side),
    /// Only where there is a wolf.
    Wait,
}

/// All that changes as a maze is played. It means something only in the maze that it was made for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PlayState {
    pub(crate) at: Cell,
    pub(crate) inventory: Inventory,
    /// In bytes, which keeps a search's states small. A puzzle's sides fit.
    wolf: Option<[u8; 2]>,
}

/// What one move did. [`advance`] has an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Step {
    /// Before it.
    pub from: PlayState,
    /// After it, and after the wolf's answer.
    pub to: PlayState,
    /// The move.
    pub chosen: Move,
    /// What the last cell that it enters costs, or 1 for waiting.
    pub cost: u8,
    /// Where the lamb came to rest, before any portal took it on.
    pub(crate) landing: Cell,
    /// Whether the lamb passed over ice on its way there.
    #[serde(skip)]
    has_slid: bool,
    /// The wolf after the first of his two steps.
    #[serde(skip)]
    wolf_halfway: Option<[u8; 2]>,
}

/// Why a move is no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Blocked {
    /// A wall, a solid cell or the border.
    #[error("A wall is in the way.")]
    Wall,
    /// The passage leads only the other way.
    #[error("That passage is one-way.")]
    OneWay,
    /// A gate whose key is still to be collected.
    #[error("The gate is locked.")]
    Gate(KeyShape),
    /// There is no wolf to wait for.
    #[error("There is no wolf to wait for.")]
    NoWolf,
    /// The maze is won, or the lamb is caught.
    #[error("The run is over.")]
    Finished,
}

/// Makes one move, by all the rules: walls, mud, items, ice, portals, one-way passages and the wolf.
///
/// # Errors
///
/// If the move is blocked. Nothing then happens, and nothing is counted.
///
/// ```
/// use clew::rules::{MazeCode, PlayState, advance};
///
/// let maze = "wilson-8x6-3-wolf".parse::<MazeCode>()?.generate();
/// let route = maze.solve().into_route().expect("a generated puzzle can be won");
/// let mut state = PlayState::start(&maze);
/// for chosen in route.moves(maze.grid()) {
///     let step = advance(&maze, state, chosen)?;
///     println!("to {}, and the wolf to {:?}", step.to.cell(), step.wolf_cells().last());
///     state = step.to;
/// }
/// assert!(state.is_won(&maze));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[inline]
pub fn advance(maze: &Maze, from: PlayState, chosen: Move) -> Result<Step, Blocked> {
    if from.is_caught() || from.is_won(maze) {
        return Err(Blocked::Finished);
    }
    let (mut to, mut landing, mut cost, mut has_slid) = (from, from.at, 1, false);
    match chosen {
        Move::Wait if from.wolf.is_none() => return Err(Blocked::NoWolf),
        Move::Wait => {}
        Move::Go(side) => {
            to = to.entering(maze, cross(maze, to.at, side, to.inventory)?);
            while maze.is_ice(to.at)
                && !to.is_caught()
                && let Ok(next) = cross(maze, to.at, side, to.inventory)
            {
                (to, has_slid) = (to.entering(maze, next), true);
            }
            (landing, cost) = (to.at, maze.grid().cost(to.at).get());
            if let Some(twin) = maze.twin(to.at)
                && !to.is_caught()
            {
                to = to.entering(maze, twin);
            }
        }
    }
    let mut wolf_halfway = to.wolf;
    if let Some(wolf) = to.wolf()
        && !to.is_won(maze)
    {
        let first = chase(maze, wolf, to);
        let second = if first == wolf {
            wolf
        } else {
            chase(maze, first, to)
        };
        (wolf_halfway, to.wolf) = (Some(pack(first)), Some(pack(second)));
    }
    Ok(Step {
        from,
        to,
        chosen,
        cost,
        landing,
        has_slid,
        wolf_halfway,
    })
}

/// The cell beyond `side`, if the way there is open. The lamb and the wolf are alike in this.
#[inline]
fn cross(maze: &Maze, from: Cell, side: Side, held: Inventory) -> Result<Cell, Blocked> {
    let Some(next) = maze.grid().through(from, side) else {
        return Err(Blocked::Wall);
    };
    if let Some(puzzle) = maze.puzzle()
        && puzzle.bars(from, side.direction())
    {
        return Err(Blocked::OneWay);
    }
    if let Some(items) = maze.item_map()
        && let Some(shape) = items.lock(next, held)
    {
        return Err(Blocked::Gate(shape));
    }
    Ok(next)
}

/// One step of the wolf: sideways if that brings him nearer, or else up or down, or else none.
///
/// This is the Minotaur's rule in Robert Abbott's "Theseus and the Minotaur".
#[inline]
fn chase(maze: &Maze, wolf: Cell, lamb: PlayState) -> Cell {
    use Direction::{Down, Left, Right, Up};
    let across = if lamb.at.x < wolf.x { Left } else { Right };
    let upright = if lamb.at.y < wolf.y { Up } else { Down };
    if lamb.at.x != wolf.x
        && let Ok(next) = cross(maze, wolf, across.into(), lamb.inventory)
    {
        next
    } else if lamb.at.y != wolf.y
        && let Ok(next) = cross(maze, wolf, upright.into(), lamb.inventory)
    {
        next
    } else {
        wolf
    }
}

#[inline]
const fn pack(cell: Cell) -> [u8; 2] {
    [cell.x as u8, cell.y as u8]
}

#[inline]
const fn unpack(packed: Option<[u8; 2]>) -> Option<Cell> {
    match packed {
        Some([x, y]) => Some(Cell::new(x as u32, y as u32)),
        None => None,
    }
}

impl Move {
    /// All that a puzzle has.
    pub(crate) const ALL: [Self; 5] = [
        Self::Go(Side::of(Direction::Up)),
        Self::Go(Side::of(Direction::Right)),
        Self::Go(Side::of(Direction::Down)),
        Self::Go(Side::of(Direction::Left)),
        Self::Wait,
    ];

    pub(crate) const fn side(self) -> Option<Side> {
        match self {
            Self::Go(side) => Some(side),
            Self::Wait => None,
        }
    }

    /// For a move on squares.
    pub(crate) fn direction(self) -> Option<Direction> {
        self.side().map(Side::direction)
    }

    /// As `clew solve` and an answer key write it.
    pub(crate) const fn letter(self) -> char {
        match self {
            Self::Go(side) => ['U', 'R', 'D', 'L'][side.direction() as usize],
            Self::Wait => 'W',
        }
    }
}

impl From<Direction> for Move {
    fn from(direction: Direction) -> Self {
        Self::Go(direction.into())
    }
}

impl From<Side> for Move {
    fn from(side: Side) -> Self {
        Self::Go(side)
    }
}

impl PlayState {
    /// Before the first move.
    #[must_use]
    pub fn start(maze: &Maze) -> Self {
        Self::starting_at(maze, maze.start())
    }

    /// Where the lamb is.
    #[must_use]
    pub const fn cell(self) -> Cell {
        self.at
    }

    /// Whether that one of [`Maze::items`] is collected or, for a gate, its key is.
    #[must_use]
    pub const fn has_item(self, index: usize) -> bool {
        self.inventory.has(index)
    }

    /// Whether its wolf and what it holds could be those of this maze.
    pub(in crate::rules) fn fits(self, maze: &Maze) -> bool {
        let held = maze
            .items()
            .iter()
            .enumerate()
            .filter(|it| self.has_item(it.0));
        let nothing = Self {
            inventory: Inventory::default(),
            ..self
        };
        let collected = held.fold(nothing, |state, (_, item)| state.entering(maze, item.cell));
        collected.inventory == self.inventory
            && self.wolf.is_some() == maze.wolf().is_some()
            && self.wolf().is_none_or(|wolf| !maze.grid().is_solid(wolf))
    }

    pub(crate) fn starting_at(maze: &Maze, at: Cell) -> Self {
        let (inventory, wolf) = (Inventory::default(), maze.wolf().map(pack));
        Self {
            at,
            inventory,
            wolf,
        }
        .entering(maze, at)
    }

    /// With the lamb on `cell`, and nothing collected there.
    pub(in crate::rules) const fn moved_to(self, at: Cell) -> Self {
        Self { at, ..self }
    }

    /// With the lamb on `cell`, and what lies there collected.
    #[inline]
    pub(crate) fn entering(mut self, maze: &Maze, cell: Cell) -> Self {
        self.at = cell;
        if let Some(items) = maze.item_map() {
            self.inventory = items.collect(cell, self.inventory);
        }
        self
    }

    /// Where the wolf is, if there is one.
    #[must_use]
    #[inline]
    pub const fn wolf(self) -> Option<Cell> {
        unpack(self.wolf)
    }

    /// Whether the wolf has the lamb. No move follows that.
    #[must_use]
    #[inline]
    pub fn is_caught(self) -> bool {
        self.wolf() == Some(self.at)
    }

    #[inline]
    pub(crate) fn biscuits_left(self, maze: &Maze) -> usize {
        (maze.item_map()).map_or(0, |items| items.biscuits_left(self.inventory))
    }

    /// Whether the lamb is home. Until every biscuit is collected, home is a cell like any other.
    #[must_use]
    #[inline]
    pub fn is_won(self, maze: &Maze) -> bool {
        let is_home = match maze.goals() {
            &[home] => home == self.at,
            goals => goals.contains(&self.at),
        };
        is_home && self.biscuits_left(maze) == 0 && !self.is_caught()
    }
}

impl Step {
    /// The cells that the lamb walks or slides into, in order. A portal's far end is not one.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let next = move |&cell: &Cell| {
            let direction = self.chosen.direction().filter(|_| cell != self.landing)?;
            Some(if self.has_slid {
                cell.towards(direction)
            } else {
                self.landing
            })
        };
        successors(next(&self.from.at), next)
    }

    /// The far end of the portal that the lamb went through.
    pub(crate) fn portal_exit(self) -> Option<Cell> {
        (self.to.at != self.landing).then_some(self.to.at)
    }

    /// The cells that the wolf steps into, in order: two at most.
    pub fn wolf_cells(self) -> impl Iterator<Item = Cell> {
        let [before, halfway, after] = [self.from.wolf, self.wolf_halfway, self.to.wolf];
        let steps = [(before, halfway), (halfway, after)].into_iter();
        steps.filter_map(|(from, to)| unpack(to).filter(|_| from != to))
    }

    pub(crate) fn collected(self) -> bool {
        self.from.inventory != self.to.inventory
    }
}
