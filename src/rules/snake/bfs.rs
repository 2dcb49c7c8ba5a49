//! The `bfs` pilot: the shortest way to the biscuit if that is safe, and otherwise after the tail.
//!
//! **Why it is safe.** While free cells join the head to the tail, they and the body form a ring
//! that the snake can go round for as long as it likes. A biscuit on the ring only uses up one of
//! its free cells. (By the strict rules the last of those is needed, so there it can be unlucky.)
//!
//! **Why it never circles for ever.** A safe way to the biscuit may never come, so patience is
//! counted in moves. When it runs out the pilot takes any way to the biscuit, safe or not. If as
//! many moves again bring none, it stops steering, and the border is at most one side away. So
//! each biscuit is eaten, or the game is over, within a fixed number of moves.

use std::cmp::Reverse;
use std::collections::VecDeque;

use super::scout::{Exit, Scout};
use super::{Rules, Snake};
use crate::rules::rng::Dice;
use crate::rules::{Cell, Direction, Size};

/// Moves without a biscuit, for each cell of the board, before it takes a risk.
const PATIENCE_PER_CELL: u32 = 16;
/// A search that fails is repaid with one move of rest for this many cells that it visited, which
/// bounds the mean cost of a move on a large board.
const CELLS_PER_REST: u64 = 256;

/// Moves without a biscuit before the pilot takes a risk.
pub(super) fn patience(size: Size) -> u32 {
    PATIENCE_PER_CELL * size.area() as u32
}

/// The pilot's buffers, and what it remembers between moves.
#[derive(Debug)]
pub(super) struct Bfs {
    scout: Scout,
    /// Varies the way after the tail, so that each lap leaves the body in a new shape.
    dice: Dice,
    /// Whether the plan is a way to the biscuit that needs no second look.
    committed: bool,
    /// Moves to go before it looks for the biscuit again.
    rest: u64,
}

impl Bfs {
    pub(super) fn new() -> Self {
        Self {
            scout: Scout::default(),
            dice: Dice::new(0),
            committed: false,
            rest: 0,
        }
    }

    /// Brings `plan` up to date, `hunger` moves after the last biscuit or the takeover.
    pub(super) fn revise(&mut self, snake: &Snake, hunger: u32, plan: &mut VecDeque<Cell>) {
        if hunger == 0 {
            (self.committed, self.rest) = (false, 0);
        }
        if self.committed {
            return;
        }
        if hunger >= 2 * patience(snake.size()) {
            plan.clear();
        } else if self.finds_meal(snake, hunger) {
            self.committed = true;
            plan.clear();
            plan.extend(self.scout.imagined_moves());
        } else if plan.is_empty() {
            self.follow_tail(snake, plan);
        }
    }

    fn finds_meal(&mut self, snake: &Snake, hunger: u32) -> bool {
        if self.rest > 0 {
            self.rest -= 1;
            return false;
        }
        let effort = self.scout.effort();
        let found = self.scout.imagine_meal(snake) && self.dares_meal(snake, hunger);
        self.rest = (self.scout.effort() - effort) / CELLS_PER_REST;
        found
    }

    /// Whether to take the way to the biscuit that the scout has just imagined.
    fn dares_meal(&mut self, snake: &Snake, hunger: u32) -> bool {
        let patience = patience(snake.size());
        if hunger >= patience || snake.body().len() + 1 == snake.size().area() {
            return true;
        }
        let Some(tail) = self.scout.find_exit(snake).filter(|exit| exit.is_tail()) else {
            return false;
        };
        // By the strict rules new biscuits can close a tight ring, so at first it wants a loose one.
        let wants_room = snake.rules() == Rules::Strict && hunger < patience / 8;
        !wants_room || self.scout.wander_to(snake, tail, &mut self.dice) >= 2
    }

    /// The four moves, in the order to try them when following the tail.
    ///
    /// Mostly the farthest from the biscuit comes first. That leaves the free cells on the
    /// biscuit's side, and lap by lap they drift to where they are needed. Chance breaks deadlocks.
    fn preferences(&mut self, snake: &Snake) -> [Direction; 4] {
        let mut directions = Direction::ALL;
        for last in 1..directions.len() {
            directions.swap(last, self.dice.below(last as u32 + 1) as usize);
        }
        if self.dice.below(8) > 0 {
            let distance = |way| Some(snake.destination(way)?.distance(snake.biscuit()?));
            directions.sort_by_key(|&way| Reverse(distance(way)));
        }
        directions
    }

    /// Plans a long way to the tail, which sweeps stray free cells together. A body that a person
    /// shaped may shut the tail off: then it plays for time by the place that will open first.
    fn follow_tail(&mut self, snake: &Snake, plan: &mut VecDeque<Cell>) {
        let directions = self.preferences(snake);
        let mut most_spare = None;
        for cell in directions
            .into_iter()
            .filter_map(|way| snake.destination(way))
        {
            self.scout.imagine_move(snake, cell);
            let exit = self.scout.find_exit(snake);
            let spare = exit.map_or(i64::MIN, |exit| {
                self.scout.wander_to(snake, exit, &mut self.dice)
            });
            let is_safe = spare >= 0 && exit.is_some_and(Exit::is_tail);
            if is_safe || Some(spare) > most_spare {
                most_spare = Some(spare);
                plan.clear();
                plan.extend(self.scout.route());
            }
            if is_safe {
                return;
            }
        }
    }
}
