//! A recording of a generator, which can be asked about any of its steps in any order.

mod carvers;
mod division;
mod event;
mod recorder;
mod sets;
mod translate;

pub(crate) use event::{CellState, GrowthEvent, GrowthMoment};

use super::{MAX_SIDE, at_most_all};
use crate::rules::{Algorithm, Cell, Maze, MazeCode};
use division::{STEPS_A_CHAMBER, extent, rectangle};
use recorder::{GrowthRecorder, PackedCell, PackedState, PackedStep};
use translate::{Translator, record_with};

/// Wilson's walks take about ten steps a cell, where the others take two to four.
const WILSON_MAX_SIDE: u32 = 256;
/// Only Wilson's can come to this, by very bad luck.
const MOST_STEPS: usize = 2_500_000;

/// Why a code's growth was not recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GrowthRefusal {
    /// A side is longer than its generator's limit.
    TooLarge { max_side: u32 },
    /// With this seed, Wilson's walks go on for too many steps.
    TooLong,
}

/// A step past the last counts as the last, and a cell off the maze is outside and walled in.
#[derive(Clone)]
pub(crate) struct GrowthLog {
    maze: Maze,
    steps: Vec<PackedStep>,
    /// The cells that changed, in order.
    changed: Vec<PackedCell>,
    /// The same changes by cell, each with its step.
    history: Vec<(u32, PackedState)>,
    /// Where each cell's part of `history` starts, and where the last one ends.
    starts: Vec<u32>,
    /// Kept apart, since painting each chamber would change every cell dozens of times.
    chambers: Vec<[PackedCell; 2]>,
    dead_end_share: f32,
}

impl GrowthLog {
    /// The most cells on a side whose growth is recorded.
    pub(crate) const fn max_side(algorithm: Algorithm) -> u32 {
        match algorithm {
            Algorithm::Wilson => WILSON_MAX_SIDE,
            _ => MAX_SIDE,
        }
    }

    /// Builds the maze of the code's generator, size, seed, loops and ends, and records how.
    pub(crate) fn record(code: &MazeCode) -> Result<Self, GrowthRefusal> {
        Self::record_within(code, MOST_STEPS)
    }

    pub(super) fn record_within(code: &MazeCode, steps: usize) -> Result<Self, GrowthRefusal> {
        let (size, across) = (code.tessellation().size, code.tessellation().across());
        let max_side = Self::max_side(code.algorithm());
        if across.width.max(across.height) > max_side {
            return Err(GrowthRefusal::TooLarge { max_side });
        }
        let translator: &mut dyn Translator = match code.algorithm() {
            Algorithm::Prim => &mut carvers::PrimSteps::default(),
            Algorithm::Backtracker => &mut carvers::BacktrackerSteps::default(),
            Algorithm::Kruskal => &mut sets::KruskalSteps(sets::Sets::new(size)),
            Algorithm::Wilson => &mut carvers::WilsonSteps::default(),
            Algorithm::Eller => &mut sets::EllerSteps::new(size),
            Algorithm::Hunt => &mut carvers::HuntSteps::default(),
            Algorithm::Division => &mut division::DivisionSteps::default(),
        };
        // The observer is told nothing of items and mud.
        let recorded = record_with(translator, &code.bare(), steps);
        let (log, maze) = recorded.ok_or(GrowthRefusal::TooLong)?;
        let (history, starts) = sort_by_cell(&log);
        let dead_ends = size
            .cells()
            .filter(|&cell| maze.grid().exits(cell).is_power_of_two());
        Ok(Self {
            dead_end_share: dead_ends.count() as f32 / maze.grid().floor().count() as f32,
            maze,
            steps: log.steps,
            changed: log.changed,
            history,
            starts,
            chambers: log.chambers,
        })
    }

    /// The finished maze.
    pub(crate) const fn maze(&self) -> &Maze {
        &self.maze
    }

    /// The share of the finished maze's cells that have one exit, from 0 to 1.
    pub(crate) const fn dead_end_share(&self) -> f32 {
        self.dead_end_share
    }

    pub(crate) const fn last_step(&self) -> usize {
        self.steps.len() - 1
    }

    pub(crate) fn moment(&self, step: usize) -> GrowthMoment {
        self.step(step).moment()
    }

    /// The open sides of a cell, as [`Side::bit`](crate::rules::Side::bit)s.
    pub(crate) fn exits(&self, step: usize, cell: Cell) -> u8 {
        self.packed(step, cell).exits()
    }

    pub(crate) fn state(&self, step: usize, cell: Cell) -> CellState {
        let holds = |[first, last]: [Cell; 2]| {
            (first.x..=last.x).contains(&cell.x) && (first.y..=last.y).contains(&cell.y)
        };
        if self.chamber(step).is_some_and(holds) {
            CellState::Chamber
        } else {
            self.packed(step, cell).state()
        }
    }

    /// Every cell whose exits or state may differ between two steps, given in either order.
    ///
    /// A cell may come twice, but there are never more items than the maze has cells.
    pub(crate) fn changed(&self, from: usize, to: usize) -> impl Iterator<Item = Cell> {
        let [first, end] = [from.min(to), from.max(to)].map(|step| self.step(step).changes);
        let changes = &self.changed[first as usize..end as usize];
        let (left, entered) = (self.chamber(from), self.chamber(to));
        let chambers = [left, entered].map(|chamber| chamber.filter(|_| left != entered));
        let chambers = chambers.into_iter().flatten();
        let in_chambers: usize = chambers.clone().map(|each| extent(each).area()).sum();
        let listed = changes.iter().map(|cell| cell.cell());
        at_most_all(
            self.maze.grid().size(),
            changes.len() + in_chambers,
            listed.chain(chambers.flat_map(rectangle)),
        )
    }

    fn step(&self, step: usize) -> PackedStep {
        self.steps[step.min(self.last_step())]
    }

    /// The corners of the chamber that is being divided.
    fn chamber(&self, step: usize) -> Option<[Cell; 2]> {
        let corners = self.chambers.get(step.checked_sub(1)? / STEPS_A_CHAMBER)?;
        Some(corners.map(PackedCell::cell))
    }

    fn packed(&self, step: usize, cell: Cell) -> PackedState {
        let size = self.maze.grid().size();
        if !size.contains(cell) {
            return PackedState::new(0, CellState::Outside);
        }
        let index = size.index(cell);
        let history = &self.history[self.starts[index] as usize..self.starts[index + 1] as usize];
        // Every cell has a change in step 0.
        history[history.partition_point(|&(at, _)| at as usize <= step) - 1].1
    }
}

/// A counting sort, which keeps each cell's changes in order. Returns `history` and `starts`.
fn sort_by_cell(log: &GrowthRecorder) -> (Vec<(u32, PackedState)>, Vec<u32>) {
    let size = log.size;
    let mut starts = vec![0_u32; size.area() + 1];
    for cell in &log.changed {
        starts[size.index(cell.cell()) + 1] += 1;
    }
    for index in 1..starts.len() {
        starts[index] += starts[index - 1];
    }
    let mut history = vec![(0, PackedState::new(0, CellState::Outside)); log.changed.len()];
    let (mut free, mut change) = (starts.clone(), 0);
    for (number, step) in (0..).zip(&log.steps) {
        while change < step.changes as usize {
            let place = &mut free[size.index(log.changed[change].cell())];
            history[*place as usize] = (number, log.new_states[change]);
            *place += 1;
            change += 1;
        }
    }
    (history, starts)
}
