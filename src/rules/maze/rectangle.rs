//! Carves a rectangle of squares, a slice at a time.

use super::farthest::Farthest;
use super::generate::Generator;
use super::loops::Loops;
use super::partial::{BuildStage, FRESH, PartialGrid, Passages};
use super::{Ends, MazeCode};
use crate::rules::grid::GridLayout;
use crate::rules::rng::Rng;
use crate::rules::work::{Budget, share};
use crate::rules::{BuildObserver, Cell, Grid};

pub(super) struct RectangleBuilder {
    layout: GridLayout,
    slots: Vec<u8>,
    rng: Rng,
    passages: Box<Passages>,
    generator: OptionalStage<Generator>,
    loops: OptionalStage<Loops>,
    farthest: OptionalStage<Farthest>,
    /// Home, if it is in the middle.
    middle: Option<Cell>,
}

/// A stage that a code may not ask for, and that must not run again once it has finished.
struct OptionalStage<S> {
    stage: Option<S>,
    finished: bool,
}

impl<S: BuildStage> OptionalStage<S> {
    fn new(stage: Option<S>) -> Self {
        let finished = stage.is_none();
        Self { stage, finished }
    }

    fn advance(&mut self, grid: &mut PartialGrid, observer: &mut impl BuildObserver) -> bool {
        if let (Some(stage), false) = (&mut self.stage, self.finished) {
            self.finished = stage.advance(grid, observer);
        }
        self.finished
    }

    fn progress(&self, layout: GridLayout) -> Option<f32> {
        let progress = self.stage.as_ref()?.progress(layout);
        Some(if self.finished { 1.0 } else { progress })
    }
}

impl RectangleBuilder {
    pub(super) fn new(code: &MazeCode, rng: Rng) -> Self {
        let (size, layout) = (code.size(), GridLayout { size: code.size() });
        let middle = (code.shape().centre).then_some(Cell::new(size.width / 2, size.height / 2));
        let farthest = || Farthest::starting_at(middle.unwrap_or_default());
        Self {
            layout,
            slots: Vec::with_capacity(layout.slots()),
            rng,
            passages: Box::new(Passages::new(layout)),
            generator: OptionalStage::new(Some(Generator::new(code.algorithm(), layout))),
            loops: OptionalStage::new((code.loops() > 0).then(|| Loops::new(code.loops()))),
            farthest: OptionalStage::new((code.ends() == Ends::Farthest).then(farthest)),
            middle,
        }
    }

    /// Works until the budget is spent, and says whether the maze is finished.
    pub(super) fn advance(
        &mut self,
        mut budget: Budget,
        observer: &mut impl BuildObserver,
    ) -> bool {
        if !self.append_rows(&mut budget) {
            return false;
        }
        let grid = &mut PartialGrid {
            layout: self.layout,
            slots: &mut self.slots,
            rng: self.rng.clone(),
            budget,
            passages: &self.passages,
        };
        let is_carved = self.generator.advance(grid, observer)
            && self.loops.advance(grid, observer)
            && self.farthest.advance(grid, observer);
        self.rng = grid.rng.clone();
        is_carved
    }

    pub(super) fn progress(&self) -> f32 {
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

    /// The grid, its start and goal, and the rng as the carving left it.
    pub(super) fn finish(self) -> (Grid, [Cell; 2], Rng) {
        let size = self.layout.size;
        let [start, goal] = match &self.farthest.stage {
            Some(farthest) => farthest.ends(),
            None => [Cell::new(0, 0), Cell::new(size.width - 1, size.height - 1)],
        };
        let grid = Grid::from_slots(self.layout, self.slots);
        (grid, [start, self.middle.unwrap_or(goal)], self.rng)
    }

    /// Appends rows of fresh cells between the two spare rows, and says whether all are there.
    fn append_rows(&mut self, budget: &mut Budget) -> bool {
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
}
