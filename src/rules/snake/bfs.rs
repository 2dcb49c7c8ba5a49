//! The `bfs` pilot: the shortest way to the biscuit if that is safe, and otherwise after the tail.
//!
//! **Why it is safe.** While free cells join the head to the tail, they and the body form a ring
//! that the snake can go round for as long as it likes. A biscuit on the ring only uses up one of
//! its free cells. (By the strict rules the last of those is needed, so there it can be unlucky.)
//!
//! **Why it never circles for ever.** A safe way to the biscuit may never come, so patience is
//! counted in moves. When it runs out the pilot takes any way to the biscuit, safe or not. If as
//! many moves again bring none, it stops steering, and the border is at most one side away, or a
//! few sides if hedges turn it. So each biscuit is eaten, or the game is over, within a fixed
//! number of moves.

use std::cmp::Reverse;
use std::collections::VecDeque;

use super::route_builder::{Exit, RouteBuilder};
use super::{Rules, Snake};
use crate::rules::rng::Rng;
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
#[derive(Debug, Default)]
pub(super) struct Bfs {
    builder: RouteBuilder,
    /// Varies the way after the tail, so that each lap leaves the body in a new shape.
    rng: Rng,
    /// Whether the plan is a way to the biscuit that needs no second look.
    committed: bool,
    /// Moves to go before it looks for the biscuit again.
    rest: u64,
}

impl Bfs {
    /// Brings `plan` up to date, `since_meal` moves after the last biscuit or the takeover.
    pub(super) fn revise(&mut self, snake: &Snake, since_meal: u32, plan: &mut VecDeque<Cell>) {
        if since_meal == 0 {
            (self.committed, self.rest) = (false, 0);
        }
        if self.committed {
            return;
        }
        if since_meal >= 2 * patience(snake.size()) {
            plan.clear();
        } else if self.finds_meal(snake, since_meal) {
            self.committed = true;
            plan.clear();
            plan.extend(self.builder.simulated_moves());
        } else if plan.is_empty() {
            self.follow_tail(snake, plan);
        }
    }

    fn finds_meal(&mut self, snake: &Snake, since_meal: u32) -> bool {
        if self.rest > 0 {
            self.rest -= 1;
            return false;
        }
        let effort = self.builder.effort();
        let found = self.builder.simulate_meal(snake) && self.accepts_meal(snake, since_meal);
        self.rest = (self.builder.effort() - effort) / CELLS_PER_REST;
        found
    }

    /// Whether to take the way to the biscuit that the builder has just simulated.
    fn accepts_meal(&mut self, snake: &Snake, since_meal: u32) -> bool {
        let patience = patience(snake.size());
        if since_meal >= patience || snake.body().len() + 1 == snake.capacity() {
            return true;
        }
        let Some(tail) = self.builder.find_exit(snake).filter(|exit| exit.is_tail()) else {
            return false;
        };
        // By the strict rules new biscuits can close a tight ring, so at first it wants a loose one.
        let wants_room = snake.rules() == Rules::Strict && since_meal < patience / 8;
        !wants_room || self.builder.long_way_to(snake, tail, &mut self.rng) >= 2
    }

    /// The four moves, in the order to try them when following the tail.
    ///
    /// Mostly the farthest from the biscuit comes first. That leaves the free cells on the
    /// biscuit's side, and lap by lap they drift to where they are needed. Chance breaks deadlocks.
    fn preferences(&mut self, snake: &Snake) -> [Direction; 4] {
        let mut directions = Direction::ALL;
        for last in 1..directions.len() {
            directions.swap(last, self.rng.below(last as u32 + 1) as usize);
        }
        if self.rng.below(8) > 0 {
            let distance = |way| Some(snake.destination(way)?.distance(snake.biscuit()?));
            directions.sort_by_key(|&way| Reverse(distance(way)));
        }
        directions
    }

    /// Plans a long way to the tail, which sweeps stray free cells together. A body that a person
    /// shaped may shut the tail off: then it plays for time by the place that will open first.
    fn follow_tail(&mut self, snake: &Snake, plan: &mut VecDeque<Cell>) {
        let ways = self.preferences(snake).into_iter();
        let mut most_spare = None;
        for cell in ways.filter_map(|way| snake.destination(way)) {
            self.builder.simulate_move(snake, cell);
            let exit = self.builder.find_exit(snake);
            let spare = exit.map_or(i64::MIN, |exit| {
                self.builder.long_way_to(snake, exit, &mut self.rng)
            });
            let is_safe = spare >= 0 && exit.is_some_and(Exit::is_tail);
            if is_safe || Some(spare) > most_spare {
                most_spare = Some(spare);
                plan.clear();
                plan.extend(self.builder.route());
            }
            if is_safe {
                return;
            }
        }
    }
}
