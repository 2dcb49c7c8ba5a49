//! One game of Snake: the body, the biscuit, and what a move does.

use std::cmp::Reverse;
use std::collections::VecDeque;
use std::iter;

use super::field::Field;
use crate::rules::rng::Rng;
use crate::rules::{Cell, Direction, Size};

/// The fewest cells along a side of the board.
pub(crate) const MIN_SIDE: u32 = 4;
/// The most cells along a side of the board.
pub(crate) const MAX_SIDE: u32 = 128;
/// The free cells that a start among hedges should have on each side, for time to turn.
const START_ROOM: usize = 2;
/// A hedge counts as entered so far in the future that the tail never leaves it.
const HEDGE_ENTERED: u64 = u64::MAX / 2;
/// Longer than any walk, with room to add to it.
const HEDGE_WAIT: u64 = 1 << 30;

/// Where a game starts, and whether the head may follow right behind the tail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rules {
    /// Start away from the border. The cell that the tail is just leaving may be entered.
    Game,
    /// Start on any cell. Entering the tail's cell is a crash.
    Strict,
}

impl Rules {
    /// The moves for which a cell stays deadly after the tail has begun to leave it.
    pub(super) fn tail_delay(self) -> u32 {
        u32::from(self == Self::Strict)
    }
}

/// What came of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveResult {
    Moved,
    Ate,
    /// It ate the last biscuit, and fills every free cell.
    Won,
    /// It hit the border, a hedge or itself, and nothing has changed.
    Crashed,
}

/// A game in progress. The size, the field, the seed and the moves fix all that happens.
#[derive(Clone, Debug)]
pub(crate) struct Snake {
    size: Size,
    field: Field,
    capacity: usize,
    rules: Rules,
    body: VecDeque<Cell>,
    /// For each cell, the value of `steps` when the head last entered it. The body is the cells
    /// entered last, so this says at once whether a cell is taken and when it will be free.
    entered: Vec<Option<u64>>,
    biscuit: Option<Cell>,
    heading: Option<Direction>,
    steps: u64,
    rng: Rng,
}

impl Snake {
    /// A game by the rules that a player gets.
    #[cfg(test)]
    pub(crate) fn new(size: Size, seed: u64) -> Self {
        Self::with_rules(size, seed, Rules::Game)
    }

    /// The same, among the hedges of `field`.
    pub(crate) fn in_field(size: Size, field: Field, seed: u64) -> Self {
        Self::start(size, field, seed, Rules::Game)
    }

    /// A game with no hedges.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn with_rules(size: Size, seed: u64, rules: Rules) -> Self {
        Self::start(size, Field::Open, seed, rules)
    }

    /// A game at length 1. A side outside `MIN_SIDE..=MAX_SIDE` becomes the nearest that is allowed.
    fn start(size: Size, field: Field, seed: u64, rules: Rules) -> Self {
        let [width, height] = [size.width, size.height].map(|side| side.clamp(MIN_SIDE, MAX_SIDE));
        let size = Size::new(width, height);
        let mut rng = Rng::new(seed);
        let [x, y] = [width, height].map(|side| {
            let margin = if rules == Rules::Game { side / 4 } else { 0 };
            margin + rng.below(side - 2 * margin)
        });
        let hedge = |cell| field.is_hedge(size, cell).then_some(HEDGE_ENTERED);
        let entered: Vec<_> = size.cells().map(hedge).collect();
        let mut snake = Self {
            size,
            field,
            capacity: size.area() - entered.iter().flatten().count(),
            rules,
            body: VecDeque::new(),
            entered,
            biscuit: None,
            heading: None,
            steps: 0,
            rng,
        };
        snake.enter(snake.clear_of_hedges(Cell::new(x, y)));
        snake.place_biscuit();
        snake
    }

    /// The nearest cell to `start` that has room on every side, or as much as any cell has.
    fn clear_of_hedges(&self, start: Cell) -> Cell {
        if self.capacity == self.size.area() {
            return start;
        }
        let room = |cell, way| {
            let line = iter::successors(Some(cell), |&cell| self.size.neighbour(cell, way));
            let near = line.take(1 + START_ROOM);
            near.take_while(|&cell| self.wait(cell) == 0).count()
        };
        let rank = |&cell: &Cell| {
            let least = Direction::ALL.into_iter().map(|way| room(cell, way)).min();
            (Reverse(least), cell.distance(start))
        };
        self.size.cells().min_by_key(rank).unwrap_or(start)
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    pub(crate) fn field(&self) -> Field {
        self.field
    }

    /// The cells that are not hedges, which is the length that wins.
    pub(crate) fn capacity(&self) -> usize {
        self.capacity
    }

    pub(super) fn rules(&self) -> Rules {
        self.rules
    }

    pub(crate) fn head(&self) -> Cell {
        self.body[0]
    }

    /// Its cells, head first.
    pub(crate) fn body(&self) -> &VecDeque<Cell> {
        &self.body
    }

    /// The biscuit, which is missing only from a full board.
    pub(crate) fn biscuit(&self) -> Option<Cell> {
        self.biscuit
    }

    /// The last move, once there has been one.
    pub(crate) fn heading(&self) -> Option<Direction> {
        self.heading
    }

    /// Biscuits eaten.
    pub(crate) fn score(&self) -> u32 {
        self.length() - 1
    }

    /// Moves made. A crash is not one.
    pub(crate) fn steps(&self) -> u64 {
        self.steps
    }

    pub(super) fn length(&self) -> u32 {
        self.body.len() as u32
    }

    /// The number of the move on which the tail leaves `cell`, if nothing is eaten before:
    /// 0 for a free cell, 1 for the tail, the length for the head, and far more for a hedge.
    #[inline]
    pub(super) fn wait(&self, cell: Cell) -> u32 {
        self.entered[self.size.index(cell)].map_or(0, |entered| {
            let wait = (entered + u64::from(self.length())).saturating_sub(self.steps);
            wait.min(HEDGE_WAIT) as u32
        })
    }

    /// The cell that a move in `direction` enters, unless that move is a crash.
    pub(super) fn destination(&self, direction: Direction) -> Option<Cell> {
        let cell = self.size.neighbour(self.head(), direction)?;
        // At length 2 the neck is also the tail, but the two cannot pass through each other.
        let is_neck = self.body.get(1) == Some(&cell);
        (self.wait(cell) + self.rules.tail_delay() <= 1 && !is_neck).then_some(cell)
    }

    /// Moves one cell. A game that is won stays as it is.
    pub(crate) fn step(&mut self, direction: Direction) -> MoveResult {
        let Some(biscuit) = self.biscuit else {
            return MoveResult::Won;
        };
        let Some(cell) = self.destination(direction) else {
            return MoveResult::Crashed;
        };
        self.steps += 1;
        self.heading = Some(direction);
        self.enter(cell);
        if cell != biscuit {
            self.body.pop_back();
            return MoveResult::Moved;
        }
        self.place_biscuit();
        if self.biscuit.is_some() {
            MoveResult::Ate
        } else {
            MoveResult::Won
        }
    }

    fn enter(&mut self, cell: Cell) {
        self.body.push_front(cell);
        self.entered[self.size.index(cell)] = Some(self.steps);
    }

    /// Counts through the free cells, so one draw is enough however few are left.
    fn place_biscuit(&mut self) {
        let choice = self.rng.below(self.capacity as u32 - self.length());
        let is_free = |&cell: &Cell| self.wait(cell) == 0;
        self.biscuit = self.size.cells().filter(is_free).nth(choice as usize);
    }

    /// A game in which `body`, head first, has just been walked.
    #[cfg(test)]
    pub(super) fn shaped(size: Size, rules: Rules, body: &[Cell], biscuit: Cell) -> Self {
        let mut snake = Self::with_rules(size, 0, rules);
        snake.body.clear();
        snake.entered.fill(None);
        for &cell in body.iter().rev() {
            let head = snake.body.front();
            snake.heading = head.map(|head| head.direction_to(cell).unwrap());
            snake.steps += 1;
            snake.enter(cell);
        }
        snake.biscuit = Some(biscuit);
        snake
    }
}
