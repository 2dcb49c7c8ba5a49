//! Wilson's algorithm: loop-erased random walks, which make every perfect maze equally likely.

use super::{Budget, BuildObserver, Layout, Plot, Stage};
use crate::rules::maze::plot::{FRESH, Passage};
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
    task: Task,
    opened: usize,
    steps: u64,
}

#[derive(Clone, Copy)]
enum Task {
    Plant,
    Seek,
    Walk { at: usize },
    Carve { at: usize, way_out: u8 },
}

impl Wilson {
    pub(super) fn new(layout: Layout) -> Self {
        let size = layout.size;
        Self {
            root: layout.slot(Cell::new(size.width / 2, size.height / 2)),
            start: 0,
            task: Task::Plant,
            opened: 0,
            steps: 0,
        }
    }

    fn seek(
        &mut self,
        plot: &Plot,
        budget: &mut Budget,
        observer: &mut impl BuildObserver,
    ) -> Task {
        while budget.spend(1) {
            if plot.slots[self.start] & FRESH != 0 {
                observer.began(plot.cell(self.start));
                return Task::Walk { at: self.start };
            }
            self.start += 1;
        }
        Task::Seek
    }

    fn walk(
        &mut self,
        mut at: usize,
        plot: &mut Plot,
        budget: &mut Budget,
        observer: &mut impl BuildObserver,
    ) -> Task {
        let passages = Direction::ALL.map(|direction| Passage::new(plot.layout, direction));
        while budget.spend(1) {
            self.steps += 1;
            let passage = passages[plot.dice.below(4) as usize];
            let next = passage.beyond(at);
            let byte = plot.slots[next];
            // The root has no exits at first, so it looks like the edge.
            if byte == 0 && next != self.root {
                continue;
            }
            plot.slots[at] = passage.out << 4;
            observer.walked(plot.cell(at), plot.cell(next));
            if byte & FRESH == 0 {
                let way_out = plot.slots[self.start];
                let at = self.start;
                return Task::Carve { at, way_out };
            }
            at = next;
        }
        Task::Walk { at }
    }

    fn carve(
        &mut self,
        (mut at, mut way_out): (usize, u8),
        plot: &mut Plot,
        budget: &mut Budget,
        observer: &mut impl BuildObserver,
    ) -> Task {
        while budget.spend(1) {
            let passage = plot.passages.first(way_out);
            way_out = plot.slots[passage.beyond(at)] & FRESH;
            at = plot.open(at, passage, observer);
            self.opened += 1;
            if way_out == 0 {
                return Task::Seek;
            }
        }
        Task::Carve { at, way_out }
    }
}

impl Stage for Wilson {
    fn advance(
        &mut self,
        plot: &mut Plot,
        budget: &mut Budget,
        observer: &mut impl BuildObserver,
    ) -> bool {
        let passages = plot.layout.size.area() - 1;
        while self.opened < passages && !budget.is_spent() {
            self.task = match self.task {
                Task::Plant => {
                    plot.slots[self.root] = 0;
                    observer.began(plot.cell(self.root));
                    Task::Seek
                }
                Task::Seek => self.seek(plot, budget, observer),
                Task::Walk { at } => self.walk(at, plot, budget, observer),
                Task::Carve { at, way_out } => self.carve((at, way_out), plot, budget, observer),
            };
        }
        self.opened == passages
    }

    /// The first walks take most of the time and add few cells, so steps count as well.
    fn progress(&self, layout: Layout) -> f32 {
        let area = layout.size.area() as f64;
        let walking_left = 1.0 / (1.0 + self.steps as f64 / (STEPS_FOR_A_CELL * area));
        let cells_left = 1.0 - self.opened as f64 / area;
        (1.0 - walking_left * cells_left) as f32
    }
}
