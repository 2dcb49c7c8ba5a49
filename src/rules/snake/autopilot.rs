//! The computer's hand on the snake: it keeps a pilot's plan, and notices when that is out of date.

use std::collections::VecDeque;

use super::Snake;
use super::bfs::Bfs;
use super::weave::Weave;
use crate::rules::{Cell, Direction, Size};

/// A way of playing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Pilot {
    /// The quickest way that it finds along one-way lanes, which keep the whole board within reach.
    #[default]
    Weave,
    /// The shortest way to the biscuit if the tail is in reach afterwards, or else after the tail.
    Bfs,
}

impl Pilot {
    pub(crate) const ALL: [Self; 2] = [Self::Weave, Self::Bfs];

    /// Its name on the command line and in the saved data.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Weave => "weave",
            Self::Bfs => "bfs",
        }
    }
}

/// A pilot's working memory.
#[derive(Debug)]
enum Planner {
    Weave(Box<Weave>),
    Bfs(Bfs),
}

/// Enough of a game to tell whether it is the one that a plan was made for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Sight {
    size: Size,
    steps: u64,
    head: Cell,
    length: u32,
    biscuit: Option<Cell>,
}

impl Sight {
    fn of(snake: &Snake) -> Self {
        Self {
            size: snake.size(),
            steps: snake.steps(),
            head: snake.head(),
            length: snake.length(),
            biscuit: snake.biscuit(),
        }
    }
}

/// Chooses moves for any snake, from any position, seeing only what a player sees.
#[derive(Debug)]
pub(crate) struct Autopilot {
    planner: Planner,
    plan: VecDeque<Cell>,
    seen: Option<Sight>,
    /// Planned moves in a row that have not reached a biscuit.
    hunger: u32,
}

impl Autopilot {
    pub(crate) fn new(pilot: Pilot) -> Self {
        let planner = match pilot {
            Pilot::Weave => Planner::Weave(Box::new(Weave::new())),
            Pilot::Bfs => Planner::Bfs(Bfs::new()),
        };
        Self {
            planner,
            plan: VecDeque::new(),
            seen: None,
            hunger: 0,
        }
    }

    /// The move to make now, which is never a reversal. With no way out it goes straight on.
    ///
    /// Asking again before the snake has moved gives the same answer.
    pub(crate) fn next_move(&mut self, snake: &Snake) -> Direction {
        let sight = Sight::of(snake);
        if self.seen != Some(sight) {
            if self.expected() == Some(sight) {
                self.plan.pop_front();
                self.hunger += 1;
            } else {
                self.plan.clear();
                self.hunger = 0;
            }
            self.seen = Some(sight);
            match &mut self.planner {
                Planner::Weave(weave) => weave.revise(snake, self.hunger, &mut self.plan),
                Planner::Bfs(bfs) => bfs.revise(snake, self.hunger, &mut self.plan),
            }
        }
        let planned = self
            .plan
            .front()
            .and_then(|&cell| snake.head().direction_to(cell));
        planned.or(snake.heading()).unwrap_or(Direction::Right)
    }

    /// The cells that it means to walk, from the one that the last answer enters.
    pub(crate) fn plan(&self) -> impl Iterator<Item = Cell> {
        self.plan.iter().copied()
    }

    /// The game after the planned move, if that eats nothing.
    fn expected(&self) -> Option<Sight> {
        let seen = self.seen?;
        Some(Sight {
            steps: seen.steps + 1,
            head: *self.plan.front()?,
            ..seen
        })
    }
}
