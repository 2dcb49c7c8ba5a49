//! The autopilot: it keeps a pilot's plan, and notices when that is out of date.

use std::collections::VecDeque;

use super::bfs::Bfs;
use super::weave::Weave;
use super::{Field, Snake};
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
struct Fingerprint {
    size: Size,
    field: Field,
    steps: u64,
    head: Cell,
    length: u32,
    biscuit: Option<Cell>,
}

impl Fingerprint {
    fn of(snake: &Snake) -> Self {
        Self {
            size: snake.size(),
            field: snake.field(),
            steps: snake.steps(),
            head: snake.head(),
            length: snake.length(),
            biscuit: snake.biscuit(),
        }
    }
}

/// Chooses moves for any snake, from any position, seeing only what a player sees.
#[derive(Debug)]
pub(crate) struct SnakeAutopilot {
    planner: Planner,
    plan: VecDeque<Cell>,
    seen: Option<Fingerprint>,
    /// Planned moves in a row that have not reached a biscuit.
    since_meal: u32,
}

impl SnakeAutopilot {
    pub(crate) fn new(pilot: Pilot) -> Self {
        let planner = match pilot {
            Pilot::Weave => Planner::Weave(Box::default()),
            Pilot::Bfs => Planner::Bfs(Bfs::default()),
        };
        Self {
            planner,
            plan: VecDeque::new(),
            seen: None,
            since_meal: 0,
        }
    }

    /// The move to make now, which is never a reversal. With no way out it goes straight on.
    ///
    /// Asking again before the snake has moved gives the same answer.
    pub(crate) fn next_move(&mut self, snake: &Snake) -> Direction {
        let fingerprint = Fingerprint::of(snake);
        if self.seen != Some(fingerprint) {
            if self.expected() == Some(fingerprint) {
                self.plan.pop_front();
                self.since_meal += 1;
            } else {
                self.plan.clear();
                self.since_meal = 0;
            }
            self.seen = Some(fingerprint);
            match &mut self.planner {
                Planner::Weave(weave) => weave.revise(snake, self.since_meal, &mut self.plan),
                Planner::Bfs(bfs) => bfs.revise(snake, self.since_meal, &mut self.plan),
            }
        }
        let planned = self
            .plan
            .front()
            .and_then(|&cell| snake.head().direction_to(cell));
        planned.unwrap_or_else(|| straight_on(snake))
    }

    /// The cells that it means to walk, from the one that the last answer enters.
    pub(crate) fn plan(&self) -> impl Iterator<Item = Cell> {
        self.plan.iter().copied()
    }

    /// The game after the planned move, if that eats nothing.
    fn expected(&self) -> Option<Fingerprint> {
        let seen = self.seen?;
        Some(Fingerprint {
            steps: seen.steps + 1,
            head: *self.plan.front()?,
            ..seen
        })
    }
}

/// The move when there is no plan. It turns only to miss a hedge.
fn straight_on(snake: &Snake) -> Direction {
    let ahead = snake.heading().unwrap_or(Direction::Right);
    let cell = snake.size().neighbour(snake.head(), ahead);
    if !cell.is_some_and(|cell| snake.field().is_hedge(snake.size(), cell)) {
        return ahead;
    }
    let is_open = |&way: &Direction| way != ahead.opposite() && snake.destination(way).is_some();
    Direction::ALL.into_iter().find(is_open).unwrap_or(ahead)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::snake::MoveResult;

    #[test]
    fn with_no_plan_it_misses_the_hedges_and_still_ends_the_game() {
        for (field, seed) in Field::ALL
            .into_iter()
            .flat_map(|field| (0..50).map(move |seed| (field, seed)))
        {
            let mut snake = Snake::in_field(Size::new(20, 10), field, seed);
            snake.step(Direction::ALL[seed as usize % 4]);
            while snake.step(straight_on(&snake)) != MoveResult::Crashed {
                assert!(snake.steps() < 100, "{field:?} {seed}");
            }
            assert_eq!(
                snake.size().neighbour(snake.head(), straight_on(&snake)),
                None
            );
        }
    }
}
