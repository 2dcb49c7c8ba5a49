//! Builds the maze that a code names, a slice at a time.

use std::mem;

use super::placement::place_ideas;
use super::puzzle_maker::PuzzleMaker;
use super::rectangle::RectangleBuilder;
use super::shaped::ShapedBuilder;
use super::{Maze, MazeCode};
use crate::rules::BuildObserver;
use crate::rules::rng::Rng;
use crate::rules::work::Budget;

/// A maze being generated. It can be paused after any amount of work, or dropped to cancel.
///
/// ```
/// use clew::rules::{MazeBuilder, MazeCode};
///
/// let code: MazeCode = "wilson-100x100-1".parse()?;
/// let mut builder = MazeBuilder::new(&code);
/// let maze = loop {
///     match builder.advance(20_000) {
///         Some(maze) => break maze,
///         None => println!("{:.0}%", builder.progress() * 100.0),
///     }
/// };
/// assert_eq!(maze, code.generate());
/// # Ok::<(), clew::rules::CodeError>(())
/// ```
pub struct MazeBuilder {
    code: MazeCode,
    phase: BuildPhase,
}

enum BuildPhase {
    Rectangle(Box<RectangleBuilder>),
    Shaped(Box<ShapedBuilder>),
    Puzzle(Box<PuzzleMaker>),
    Delivered,
}

impl MazeBuilder {
    /// Prepares to build. For a rectangle this is quick at any size: memory is reserved but not
    /// touched. An outline or a round maze is laid out at once.
    #[must_use]
    pub fn new(code: &MazeCode) -> Self {
        let rng = Rng::new(code.seed());
        let phase = if code.shape().is_rectangle_of_squares() {
            BuildPhase::Rectangle(Box::new(RectangleBuilder::new(code, rng)))
        } else {
            BuildPhase::Shaped(Box::new(ShapedBuilder::new(code, rng)))
        };
        let code = code.clone();
        Self { code, phase }
    }

    /// Does about `budget` cells' worth of work, and returns the maze once, when it is finished.
    ///
    /// The budget never changes the maze. Work that cannot be split may overdraw it: a row, the
    /// placing of a small maze's items and mud, or one trial of a puzzle.
    pub fn advance(&mut self, budget: usize) -> Option<Maze> {
        self.advance_observed(budget, &mut ())
    }

    pub(crate) fn advance_observed(
        &mut self,
        budget: usize,
        observer: &mut impl BuildObserver,
    ) -> Option<Maze> {
        let budget = Budget(budget);
        let is_carved = match &mut self.phase {
            BuildPhase::Rectangle(builder) => builder.advance(budget, observer),
            BuildPhase::Shaped(builder) => builder.advance(budget, observer),
            BuildPhase::Puzzle(maker) => {
                let maze = maker.advance(budget)?;
                self.phase = BuildPhase::Delivered;
                return Some(maze);
            }
            BuildPhase::Delivered => false,
        };
        is_carved.then(|| self.add_ideas())?
    }

    /// An estimate of the share of the work that is done: from 0 to 1, never falling.
    #[must_use]
    pub fn progress(&self) -> f32 {
        match &self.phase {
            BuildPhase::Rectangle(_) if self.code.is_puzzle() => 0.0,
            BuildPhase::Rectangle(builder) => builder.progress(),
            BuildPhase::Shaped(builder) => builder.progress(),
            BuildPhase::Puzzle(maker) => maker.progress(),
            BuildPhase::Delivered => 1.0,
        }
    }

    /// Finishes the carved maze, or begins to make a puzzle of it.
    fn add_ideas(&mut self) -> Option<Maze> {
        let (grid, [start, goal], mut rng) =
            match mem::replace(&mut self.phase, BuildPhase::Delivered) {
                BuildPhase::Rectangle(builder) => builder.finish(),
                BuildPhase::Shaped(builder) => builder.finish(),
                BuildPhase::Puzzle(_) | BuildPhase::Delivered => return None,
            };
        let (maze, ideas) = (Maze::between(grid, start, vec![goal]), self.code.ideas());
        if ideas.puzzle.is_any() {
            self.phase = BuildPhase::Puzzle(Box::new(PuzzleMaker::new(maze, ideas, rng)));
            None
        } else if ideas.needs_placing() {
            Some(place_ideas(maze, &self.code, &mut rng))
        } else {
            Some(maze)
        }
    }
}

impl MazeCode {
    /// Builds the maze in one call. [`MazeBuilder`] does the same in slices.
    #[must_use]
    pub fn generate(&self) -> Maze {
        let mut builder = MazeBuilder::new(self);
        loop {
            if let Some(maze) = builder.advance(usize::MAX) {
                return maze;
            }
        }
    }
}
