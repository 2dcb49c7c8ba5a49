//! Searches for a good puzzle: edit a board, solve it, and keep it unless it is worse.
//!
//! Codes are permanent, so every draw, constant and rule for ties in this folder is too.

mod draft;
mod rating;
#[cfg(test)]
mod tests;

use super::{Ideas, Maze};
use crate::rules::rng::Rng;
use crate::rules::search::state_graph::UNITS_A_STATE;
use crate::rules::work::{Budget, share};
use draft::PuzzleDraft;
use rating::{Rater, Rating};

/// The search ends after this many edits, or this much work, whichever comes first.
const MOST_EDITS: usize = 3000;
const MOST_STATES: usize = 200_000;
/// A board with a flaw is given up after this many edits in a row that gain nothing.
const PATIENCE: usize = 400;

pub(super) struct PuzzleMaker {
    /// The maze that the code has without its ideas.
    bare: Maze,
    ideas: Ideas,
    rng: Rng,
    rater: Rater,
    best: Option<(PuzzleDraft, Maze, Rating)>,
    edits: usize,
    edits_since_gain: usize,
}

impl PuzzleMaker {
    pub(super) fn new(bare: Maze, ideas: Ideas, rng: Rng) -> Self {
        Self {
            bare,
            ideas,
            rng,
            rater: Rater::new(ideas.puzzle),
            best: None,
            edits: 0,
            edits_since_gain: 0,
        }
    }

    pub(super) fn advance(&mut self, mut budget: Budget) -> Option<Maze> {
        while !budget.is_spent() {
            let (states, is_done) = (self.rater.states(), self.is_spent());
            if let Some((_, maze, _)) = self.best.take_if(|best| is_done && best.2.is_sound()) {
                return Some(maze);
            }
            self.try_an_edit();
            budget.spend(1 + UNITS_A_STATE * (self.rater.states() - states));
        }
        None
    }

    pub(super) fn progress(&self) -> f32 {
        share(self.edits, self.most_edits()).max(share(self.rater.states(), MOST_STATES))
    }

    /// A tiny board gets few, so that some of its seeds are easy enough to teach a rule.
    fn most_edits(&self) -> usize {
        (self.bare.grid().size().area().pow(3) / 32).min(MOST_EDITS)
    }

    fn is_spent(&self) -> bool {
        self.edits >= self.most_edits() || self.rater.states() >= MOST_STATES
    }

    fn try_an_edit(&mut self) {
        let is_stuck = self.edits_since_gain >= PATIENCE;
        self.best.take_if(|best| is_stuck && !best.2.is_sound());
        let (draft, to_beat) = match &self.best {
            Some((draft, _, rating)) => (draft.edited(&mut self.rng), Some(*rating)),
            None => (
                PuzzleDraft::new(&self.bare, self.ideas, &mut self.rng),
                None,
            ),
        };
        self.edits += 1;
        self.edits_since_gain += 1;
        if let Some(maze) = draft.maze()
            && let Some(rating) = self.rater.rate(&maze, to_beat)
        {
            if Some(rating) > to_beat {
                self.edits_since_gain = 0;
            }
            self.best = Some((draft, maze, rating));
        }
    }
}
