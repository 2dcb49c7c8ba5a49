//! The `weave` pilot: the quickest way to the biscuit that it can find and prove safe.
//!
//! A *ring* is a closed walk through every free cell. A snake that lies on one cannot lose: it can
//! go round it, and meets each biscuit on the way. The pilot never builds a ring. It only makes sure
//! that one exists, by a test that takes constant time for each move.
//!
//! **Why it is safe.** Along the [`lanes`], cells come in pairs that share their two exits, so each
//! pair is a switch. Set one way it joins two blocks, and set the other way it joins the two points
//! across them. The lanes form one ring exactly when the joins make a spanning tree of the blocks,
//! and then the other joins make a spanning tree of the points. The body sets the switches that it
//! lies on, and in a plane graph those can be completed to such a pair of trees unless they close a
//! loop of blocks or a loop of points. The hubs that the body touches are already joined up, so a
//! move closes a loop just when it sets a new switch towards a hub that the body touches: a
//! *clash*. A body that keeps to the lanes and has no clash is *tidy*, and so lies on a ring.
//!
//! Nothing is left to chance until the next meal, so a walk may clash, or leave the lanes, if one
//! of two things holds once it has eaten:
//!
//! - The body is tidy, because the tail has passed the fault.
//! - There is a sure [`Escape`]: two walks back to a tidy body that no biscuit can both block. This
//!   is what lets a short snake go straight for its food.
//!
//! If the searches find no such walk, it takes the escape that it has, or follows a ring. So
//! from a tidy body, such as the first cell of a game, every biscuit is eaten.
//!
//! **Where the promise ends.** With two odd sides a ring is one cell short. The last biscuit is
//! then reached by following right behind the tail, which the strict rules forbid. And a body that
//! a person shaped may be far from tidy. The pilot then makes do with one way back, and with none
//! it lets [`Bfs`] steer, whose patience bounds the game, while it keeps looking.

mod dfs;
mod distances;
mod escape;
mod lanes;
mod meal_search;
mod next_meal;
mod simulation;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::mem;

use self::escape::{Escape, SafeWalk};
use self::lanes::CellIndex;
use self::meal_search::{MealSearch, SearchBuffers};
use self::simulation::{MoveTime, Simulation};
use super::Snake;
use super::bfs::Bfs;
use crate::rules::Cell;

/// Thinking is repaid with one move of rest for this much effort, which bounds a move's mean cost.
const EFFORT_PER_REST: u64 = 500;

/// How safe the snake is at the end of its plan.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Safety {
    /// Tidy, or with a sure escape.
    Sure,
    /// With a way back to a tidy body, which a biscuit may block.
    Likely,
    /// With no way back. The plan is that of [`Bfs`].
    #[default]
    Unknown,
}

/// The pilot's buffers, and what it remembers between moves.
#[derive(Debug, Default)]
pub(super) struct Weave {
    sim: Simulation,
    buffers: SearchBuffers,
    safety: Safety,
    /// The way back to a tidy body from the end of the plan.
    escape: Escape,
    /// Moves to go before it looks for a better plan.
    rest: u64,
    bfs: Bfs,
}

impl Weave {
    /// Brings `plan` up to date, `since_meal` moves after the last biscuit or the takeover.
    pub(super) fn revise(&mut self, snake: &Snake, since_meal: u32, plan: &mut VecDeque<Cell>) {
        let size = snake.size();
        self.rest = self.rest.saturating_sub(1);
        if lanes::has_twins(size) && snake.body().len() + 1 == snake.capacity() {
            self.safety = Safety::Unknown;
        } else if let Some(biscuit) = snake.biscuit()
            && (plan.is_empty() || self.rest == 0)
        {
            let effort = self.sim.effort;
            self.sim.load(snake);
            let biscuit = self.sim.index(biscuit);
            let route = if plan.is_empty() || self.safety == Safety::Unknown {
                self.choose(biscuit)
            } else {
                self.improve(biscuit, plan.len() as MoveTime - 1)
            };
            let rest = 1 + (self.sim.effort - effort) / EFFORT_PER_REST;
            self.rest = self.rest.max(rest);
            if let Some(route) = route {
                plan.clear();
                plan.extend(route.walk.into_iter().map(|index| self.sim.cell(index)));
                self.escape = route.escape;
            }
        }
        if self.safety == Safety::Unknown {
            self.bfs.revise(snake, since_meal, plan);
        }
    }

    /// A route to the biscuit, or failing that to a tidy body.
    fn choose(&mut self, biscuit: CellIndex) -> Option<SafeWalk> {
        let sim = &mut self.sim;
        let (is_tidy, area) = (sim.is_tidy(), sim.capacity() as MoveTime);
        let free = area - sim.length;
        let escape = mem::take(&mut self.escape);
        let way_back = escape.follow(sim, biscuit);
        let is_sure = is_tidy || escape.is_sure() && way_back.is_some();

        let mut search = MealSearch::new(sim, &mut self.buffers, biscuit, is_sure);
        let mut fallback = way_back;
        if !search.go_straight() {
            // Once it is tidy again, following the ring takes at most one move for each free cell.
            let mut most_moves = fallback
                .as_ref()
                .filter(|_| is_sure)
                .map_or(area, |way_back| way_back.walk.len() as MoveTime + free);
            if is_tidy {
                let ring = search.follow_ring();
                most_moves = ring.walk.len() as MoveTime + lanes::SHORTEST_LOOP;
                fallback = Some(ring);
            }
            search.search(most_moves);
        }
        let route = search.finish().or(fallback).or_else(|| {
            let escape = self.buffers.escapes.around(sim, biscuit)?;
            escape.follow(sim, biscuit)
        });
        self.rest = 0;
        self.safety = match route {
            Some(_) if is_sure => Safety::Sure,
            Some(_) => Safety::Likely,
            None => Safety::Unknown,
        };
        route
    }

    /// A route that eats within `most_moves`, and is as safe as the plan.
    fn improve(&mut self, biscuit: CellIndex, most_moves: MoveTime) -> Option<SafeWalk> {
        let is_sure = self.safety == Safety::Sure || self.sim.is_tidy();
        let mut search = MealSearch::new(&mut self.sim, &mut self.buffers, biscuit, is_sure);
        if search.might_eat_within(most_moves) {
            search.search(most_moves);
        } else {
            self.rest = u64::MAX;
        }
        search.finish()
    }
}
