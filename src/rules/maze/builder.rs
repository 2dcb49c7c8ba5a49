//! Builds the maze that a code names, a slice at a time.

use std::mem;

use super::farthest::Farthest;
use super::furnish::furnish;
use super::generate::Generator;
use super::loops::Loops;
use super::plot::{FRESH, Passages, Plot};
use super::{Ends, Maze, MazeCode};
use crate::rules::grid::Layout;
use crate::rules::rng::Dice;
use crate::rules::work::{Budget, share};
use crate::rules::{BuildObserver, Cell, Grid};

/// One resumable part of building a maze.
pub(super) trait Stage {
    /// Works until the budget is spent or the stage is finished, and says whether it is finished.
    ///
    /// Where it pauses must make no difference to what it does.
    fn advance(
        &mut self,
        plot: &mut Plot,
        budget: &mut Budget,
        observer: &mut impl BuildObserver,
    ) -> bool;

    /// From 0 to 1, never falling.
    fn progress(&self, layout: Layout) -> f32;
}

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
    layout: Layout,
    slots: Vec<u8>,
    dice: Dice,
    passages: Box<Passages>,
    generator: Step<Generator>,
    loops: Step<Loops>,
    farthest: Step<Farthest>,
    delivered: bool,
}

/// A stage that a code may not ask for, and that must not run again once it has finished.
struct Step<S> {
    stage: Option<S>,
    finished: bool,
}

impl<S: Stage> Step<S> {
    fn new(stage: Option<S>) -> Self {
        let finished = stage.is_none();
        Self { stage, finished }
    }

    fn advance(
        &mut self,
        plot: &mut Plot,
        budget: &mut Budget,
        observer: &mut impl BuildObserver,
    ) -> bool {
        if let (Some(stage), false) = (&mut self.stage, self.finished) {
            self.finished = stage.advance(plot, budget, observer);
        }
        self.finished
    }

    fn progress(&self, layout: Layout) -> Option<f32> {
        let stage = self.stage.as_ref()?;
        Some(if self.finished {
            1.0
        } else {
            stage.progress(layout)
        })
    }
}

impl MazeBuilder {
    /// Prepares to build. This is quick at any size: memory is reserved but not touched.
    #[must_use]
    pub fn new(code: &MazeCode) -> Self {
        let layout = Layout { size: code.size() };
        Self {
            code: code.clone(),
            layout,
            slots: Vec::with_capacity(layout.slots()),
            dice: Dice::new(code.seed()),
            passages: Box::new(Passages::new(layout)),
            generator: Step::new(Some(Generator::new(code.algorithm(), layout))),
            loops: Step::new((code.loops() > 0).then(|| Loops::new(code.loops()))),
            farthest: Step::new((code.ends() == Ends::Farthest).then(Farthest::default)),
            delivered: false,
        }
    }

    /// Does about `budget` cells' worth of work, and returns the maze once, when it is finished.
    ///
    /// The budget never changes the maze. Work that cannot be split may overdraw it: a row, or
    /// the placing of a small maze's items and mud.
    pub fn advance(&mut self, budget: usize) -> Option<Maze> {
        self.advance_observed(budget, &mut ())
    }

    pub(crate) fn advance_observed(
        &mut self,
        budget: usize,
        observer: &mut impl BuildObserver,
    ) -> Option<Maze> {
        let budget = &mut Budget(budget);
        if self.delivered || !self.lay_ground(budget) {
            return None;
        }
        let plot = &mut Plot {
            layout: self.layout,
            slots: &mut self.slots,
            dice: self.dice.clone(),
            passages: &self.passages,
        };
        self.delivered = self.generator.advance(plot, budget, observer)
            && self.loops.advance(plot, budget, observer)
            && self.farthest.advance(plot, budget, observer);
        self.dice = plot.dice.clone();
        self.delivered.then(|| self.take_maze())
    }

    /// An estimate of the share of the work that is done: from 0 to 1, never falling.
    #[must_use]
    pub fn progress(&self) -> f32 {
        if self.delivered {
            return 1.0;
        }
        // Each stage with its rough share of the time.
        let stages = [
            (Some(share(self.slots.len(), self.layout.slots())), 0.05),
            (self.generator.progress(self.layout), 1.0),
            (self.loops.progress(self.layout), 0.4),
            (self.farthest.progress(self.layout), 1.0),
        ];
        let (mut done, mut whole) = (0.0, 0.0);
        for (progress, weight) in stages {
            if let Some(progress) = progress {
                done += progress * weight;
                whole += weight;
            }
        }
        done / whole
    }

    /// Appends rows of fresh cells between the two spare rows, and says whether all are there.
    fn lay_ground(&mut self, budget: &mut Budget) -> bool {
        let stride = self.layout.stride();
        while self.slots.len() < self.layout.slots() {
            if !budget.spend_on_filling(stride) {
                return false;
            }
            let end = self.slots.len() + stride;
            let spare = end == stride || end == self.layout.slots();
            self.slots.resize(end - 1, if spare { 0 } else { FRESH });
            self.slots.push(0);
        }
        true
    }

    fn take_maze(&mut self) -> Maze {
        let size = self.layout.size;
        let [start, goal] = match &self.farthest.stage {
            Some(farthest) => farthest.ends(),
            None => [Cell::new(0, 0), Cell::new(size.width - 1, size.height - 1)],
        };
        let maze = Maze {
            grid: Grid::from_slots(self.layout, mem::take(&mut self.slots)),
            start,
            goals: vec![goal],
            errands: None,
        };
        if self.code.ideas().furnishes() {
            furnish(maze, &self.code, &mut self.dice)
        } else {
            maze
        }
    }
}
