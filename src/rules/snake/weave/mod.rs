//! The `weave` pilot: the quickest way to the biscuit that it can find and prove safe.
//!
//! A *ring* is a closed walk through every cell. A snake that lies on one cannot lose: it can go
//! round it, and meets each biscuit on the way. The pilot never builds a ring. It only makes sure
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
//! If the searches find no such walk, it takes the escape that it has, or plods along a ring. So
//! from a tidy body, such as the first cell of a game, every biscuit is eaten.
//!
//! **Where the promise ends.** With two odd sides a ring is one cell short. The last biscuit is
//! then reached by following right behind the tail, which the strict rules forbid. And a body that
//! a person shaped may be far from tidy. The pilot then makes do with one way back, and with none
//! it lets [`Bfs`] steer, whose patience bounds the game, while it keeps looking.

mod escape;
mod explorer;
mod field;
mod hunt;
mod lanes;
mod outlook;
#[cfg(test)]
mod tests;
mod track;

use std::collections::VecDeque;
use std::mem;

use self::escape::{Escape, Route};
use self::hunt::{Hunt, Tools};
use self::lanes::Spot;
use self::track::{Time, Track};
use super::Snake;
use super::bfs::Bfs;
use crate::rules::Cell;

/// Thinking is repaid with one move of rest for this much effort, which bounds a move's mean cost.
const EFFORT_PER_REST: u64 = 500;

/// How the pilot stands at the end of its plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Footing {
    /// Tidy, or with a sure escape.
    Sure,
    /// With a way back to a tidy body, which a biscuit may block.
    Likely,
    /// With no way back. The plan is the stand-in's.
    Adrift,
}

/// The pilot's buffers, and what it remembers between moves.
#[derive(Debug)]
pub(super) struct Weave {
    track: Track,
    tools: Tools,
    footing: Footing,
    /// The way back to a tidy body from the end of the plan.
    escape: Escape,
    /// Moves to go before it looks for a better plan.
    rest: u64,
    stand_in: Bfs,
}

impl Weave {
    pub(super) fn new() -> Self {
        Self {
            track: Track::default(),
            tools: Tools::new(),
            footing: Footing::Adrift,
            escape: Escape::default(),
            rest: 0,
            stand_in: Bfs::new(),
        }
    }

    /// Brings `plan` up to date, `hunger` moves after the last biscuit or the takeover.
    pub(super) fn revise(&mut self, snake: &Snake, hunger: u32, plan: &mut VecDeque<Cell>) {
        let size = snake.size();
        self.rest = self.rest.saturating_sub(1);
        if lanes::has_twins(size) && snake.body().len() + 1 == size.area() {
            self.footing = Footing::Adrift;
        } else if let Some(biscuit) = snake.biscuit()
            && (plan.is_empty() || self.rest == 0)
        {
            let effort = self.track.effort;
            self.track.load(snake);
            let biscuit = self.track.spot(biscuit);
            let route = if plan.is_empty() || self.footing == Footing::Adrift {
                self.choose(biscuit)
            } else {
                self.improve(biscuit, plan.len() as Time - 1)
            };
            let rest = 1 + (self.track.effort - effort) / EFFORT_PER_REST;
            self.rest = self.rest.max(rest);
            if let Some(route) = route {
                plan.clear();
                plan.extend(route.walk.into_iter().map(|spot| self.track.cell(spot)));
                self.escape = route.escape;
            }
        }
        if self.footing == Footing::Adrift {
            self.stand_in.revise(snake, hunger, plan);
        }
    }

    /// A route to the biscuit, or failing that to a tidy body.
    fn choose(&mut self, biscuit: Spot) -> Option<Route> {
        let track = &mut self.track;
        let (is_tidy, area) = (track.is_tidy(), track.area() as Time);
        let free = area - track.length;
        let escape = mem::take(&mut self.escape);
        let way_back = escape.follow(track, biscuit);
        let is_sure = is_tidy || escape.is_sure() && way_back.is_some();

        let mut hunt = Hunt::new(track, &mut self.tools, biscuit, is_sure);
        let mut fallback = way_back;
        if !hunt.dash() {
            // Once it is tidy again, a plod takes at most one move for each free cell.
            let mut most_moves = fallback
                .as_ref()
                .filter(|_| is_sure)
                .map_or(area, |way_back| way_back.walk.len() as Time + free);
            if is_tidy {
                let plod = hunt.plod();
                most_moves = plod.walk.len() as Time + lanes::SHORTEST_LOOP;
                fallback = Some(plod);
            }
            hunt.search(most_moves);
        }
        let route = hunt.finish().or(fallback).or_else(|| {
            let escape = self.tools.escapes.around(track, biscuit)?;
            escape.follow(track, biscuit)
        });
        self.rest = 0;
        self.footing = match route {
            Some(_) if is_sure => Footing::Sure,
            Some(_) => Footing::Likely,
            None => Footing::Adrift,
        };
        route
    }

    /// A route that eats within `most_moves`, and is as safe as the plan.
    fn improve(&mut self, biscuit: Spot, most_moves: Time) -> Option<Route> {
        let is_sure = self.footing == Footing::Sure || self.track.is_tidy();
        let mut hunt = Hunt::new(&mut self.track, &mut self.tools, biscuit, is_sure);
        if hunt.might_eat_within(most_moves) {
            hunt.search(most_moves);
        } else {
            self.rest = u64::MAX;
        }
        hunt.finish()
    }
}
