//! Carves a maze on any lattice and in any outline, a slice at a time.
//!
//! Rectangles of squares have their own, quicker code. As there, what is drawn from the rng, and
//! in what order, is permanent.

mod carver;
mod finishing;
mod generators;
#[cfg(test)]
mod tests;

use super::{Ends, MazeCode};
use crate::rules::rng::Rng;
use crate::rules::work::Budget;
use crate::rules::{BuildObserver, Cell, Grid, Lattice};
use carver::{Carver, CarvingStep};
use finishing::{Flood, LoopOpener};

pub(super) struct ShapedBuilder {
    carver: Carver,
    ends: [Cell; 2],
    /// What is left to do, the next one last.
    stages: Vec<ShapedStage>,
    stage_count: usize,
}

enum ShapedStage {
    Carve(Box<dyn CarvingStep>),
    /// Moves that one of the ends to the cell farthest from the other.
    MoveEnd(usize, Flood),
}

impl ShapedBuilder {
    pub(super) fn new(code: &MazeCode, rng: Rng) -> Self {
        let (tessellation, mask) = (code.tessellation(), code.options().mask());
        let grid = Grid::walled(tessellation, mask.as_deref());
        let size = tessellation.size;
        let mut middle = Cell::new(size.width / 2, size.height / 2);
        let mut ends = [Cell::new(0, 0), Cell::new(size.width - 1, size.height - 1)];
        if tessellation.lattice == Lattice::Round {
            (middle, ends[0]) = (Cell::new(0, 0), Cell::new(0, size.height - 1));
        } else if let Some(mask) = &mask {
            let nearest = mask
                .cells()
                .min_by_key(|&cell| tessellation.separation(cell, middle));
            (middle, ends) = (nearest.unwrap_or(middle), mask.far_ends());
        }
        let is_home_fixed = code.shape().has_home_in_middle();
        if is_home_fixed {
            ends = [ends[usize::from(ends[0] == middle)], middle];
        }
        let floor = mask.map_or(tessellation.cell_count(), |mask| mask.count());

        let mut stages = vec![ShapedStage::Carve(generators::named(
            code.algorithm(),
            middle,
        ))];
        if code.loops() > 0 {
            stages.push(ShapedStage::Carve(Box::new(LoopOpener::new(code.loops()))));
        }
        if code.ends() == Ends::Farthest {
            let moved = if is_home_fixed { 0..1 } else { 0..2 };
            stages.extend(moved.map(|end| ShapedStage::MoveEnd(end, Flood::default())));
            // The first flood begins at the other end, and that is the start as on squares.
            ends[1] = ends[usize::from(is_home_fixed)];
        }
        stages.reverse();
        Self {
            carver: Carver::new(grid, floor, rng),
            ends,
            stage_count: stages.len(),
            stages,
        }
    }

    /// Works until the budget is spent, and says whether the maze is finished.
    pub(super) fn advance(&mut self, budget: Budget, observer: &mut impl BuildObserver) -> bool {
        let carver = &mut self.carver;
        (carver.budget, carver.is_observed) = (budget, observer.is_listening());
        while let Some(stage) = self.stages.last_mut() {
            let is_finished = match stage {
                ShapedStage::Carve(step) => step.advance(carver),
                ShapedStage::MoveEnd(end, flood) => {
                    let farthest = flood.advance(carver, self.ends[1 - *end]);
                    farthest.map(|cell| self.ends[*end] = cell).is_some()
                }
            };
            carver
                .events
                .drain(..)
                .for_each(|event| observer.notify(event));
            if !is_finished {
                return false;
            }
            self.stages.pop();
        }
        true
    }

    /// Carving counts as three of the other stages.
    pub(super) fn progress(&self) -> f32 {
        let later_done = (self.stage_count - self.stages.len()).saturating_sub(1);
        (3.0 * self.carver.progress() + later_done as f32) / (self.stage_count + 2) as f32
    }

    /// The grid, its start and goal, and the rng as the carving left it.
    pub(super) fn finish(self) -> (Grid, [Cell; 2], Rng) {
        (self.carver.grid, self.ends, self.carver.rng)
    }
}
