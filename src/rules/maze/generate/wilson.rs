//! Wilson's algorithm: loop-erased random walks, which make every perfect maze equally likely.

use super::{BuildObserver, BuildStage, GridLayout, PartialGrid};
use crate::rules::BuildEvent::{Began, Walked};
use crate::rules::maze::partial::{FRESH, Passage};
use crate::rules::{Cell, Direction};

/// About how many steps of walking a cell takes in a large maze.
const STEPS_FOR_A_CELL: f64 = 12.0;

/// A cell outside the maze keeps, in its upper four bits, the side by which a walk last left it.
/// Following those from the walk's start retraces it without its loops.
pub(in crate::rules::maze) struct Wilson {
    /// The maze's first cell. Any would do, and walks find the middle soonest.
    root: usize,
    /// Where the current walk began. Every cell before it is in the maze.
    start: usize,
    phase: WilsonPhase,
    opened: usize,
    steps: u64,
}

#[derive(Clone, Copy)]
enum WilsonPhase {
    PlaceRoot,
    Seek,
    Walk { at: usize },
    Carve { at: usize, way_out: u8 },
}

impl Wilson {
    pub(super) fn new(layout: GridLayout) -> Self {
        let size = layout.size;
        Self {
            root: layout.slot(Cell::new(size.width / 2, size.height / 2)),
            start: 0,
            phase: WilsonPhase::PlaceRoot,
            opened: 0,
            steps: 0,
        }
    }

    fn seek(&mut self, grid: &mut PartialGrid, observer: &mut impl BuildObserver) -> WilsonPhase {
        while grid.budget.spend(1) {
            if grid.slots[self.start] & FRESH != 0 {
                observer.notify(Began(grid.cell(self.start)));
                return WilsonPhase::Walk { at: self.start };
            }
            self.start += 1;
        }
        WilsonPhase::Seek
    }

    fn walk(
        &mut self,
        mut at: usize,
        grid: &mut PartialGrid,
        observer: &mut impl BuildObserver,
    ) -> WilsonPhase {
        let passages = Direction::ALL.map(|direction| Passage::new(grid.layout, direction));
        // Copies, which stay in registers where the originals would be stored at every step.
        let (mut rng, mut budget, slots) = (grid.rng.clone(), grid.budget, &mut *grid.slots);
        let (root, layout) = (self.root, grid.layout);
        let has_arrived = loop {
            if !budget.spend(1) {
                break false;
            }
            let passage = passages[rng.below(4) as usize];
            let next = passage.beyond(at);
            let byte = slots[next];
            // The root has no exits at first, so it looks like the edge.
            if byte == 0 && next != root {
                continue;
            }
            slots[at] = passage.out << 4;
            observer.notify(Walked(layout.cell(at), layout.cell(next)));
            if byte & FRESH == 0 {
                break true;
            }
            at = next;
        };
        self.steps += (grid.budget.0 - budget.0) as u64;
        (grid.rng, grid.budget) = (rng, budget);
        if has_arrived {
            let (at, way_out) = (self.start, grid.slots[self.start]);
            WilsonPhase::Carve { at, way_out }
        } else {
            WilsonPhase::Walk { at }
        }
    }

    fn carve(
        &mut self,
        (mut at, mut way_out): (usize, u8),
        grid: &mut PartialGrid,
        observer: &mut impl BuildObserver,
    ) -> WilsonPhase {
        while grid.budget.spend(1) {
            let passage = grid.passages.first(way_out);
            way_out = grid.slots[passage.beyond(at)] & FRESH;
            at = grid.open(at, passage, observer);
            self.opened += 1;
            if way_out == 0 {
                return WilsonPhase::Seek;
            }
        }
        WilsonPhase::Carve { at, way_out }
    }
}

impl BuildStage for Wilson {
    fn advance(&mut self, grid: &mut PartialGrid, observer: &mut impl BuildObserver) -> bool {
        let passages = grid.layout.size.area() - 1;
        while self.opened < passages && !grid.budget.is_spent() {
            self.phase = match self.phase {
                WilsonPhase::PlaceRoot => {
                    grid.slots[self.root] = 0;
                    observer.notify(Began(grid.cell(self.root)));
                    WilsonPhase::Seek
                }
                WilsonPhase::Seek => self.seek(grid, observer),
                WilsonPhase::Walk { at } => self.walk(at, grid, observer),
                WilsonPhase::Carve { at, way_out } => self.carve((at, way_out), grid, observer),
            };
        }
        self.opened == passages
    }

    /// The first walks take most of the time and add few cells, so steps count as well.
    fn progress(&self, layout: GridLayout) -> f32 {
        let area = layout.size.area() as f64;
        let walking_left = 1.0 / (1.0 + self.steps as f64 / (STEPS_FOR_A_CELL * area));
        let cells_left = 1.0 - self.opened as f64 / area;
        (1.0 - walking_left * cells_left) as f32
    }
}
