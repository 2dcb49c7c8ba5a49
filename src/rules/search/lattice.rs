//! A* on any lattice, where every move costs 1: a byte a cell, in slices.
//!
//! A move changes the estimate by 1 at most, so it adds 0, 1 or 2 to f. A few stacks therefore
//! do for the open set, and a cell's first time out of them is its cheapest.

use super::Solution;
use super::general::MOST_GOALS_TO_AIM_AT;
use crate::rules::work::{Budget, share};
use crate::rules::{Cell, Grid, Side, Tessellation};

/// An expansion here costs about as much as this many of the flat engine's.
const WORK_A_CELL: usize = 3;
// A cell's byte, whose lowest bits are the side that leads back once it is closed.
const BACK: u8 = 0x07;
const CLOSED: u8 = 0x08;
const GOAL: u8 = 0x10;

#[derive(Clone, Copy)]
struct Offer {
    cell: Cell,
    g: u32,
    /// The number of the side that leads back. The start has none of them.
    back: u8,
}

pub(super) struct LatticeSearch {
    /// Empty if there are too many to measure to.
    goals: Vec<Cell>,
    marks: Vec<u8>,
    /// By f, modulo 4.
    open: [Vec<Offer>; 4],
    least_f: u32,
    expanded: usize,
}

impl LatticeSearch {
    pub(super) fn new(cells: Tessellation, from: Cell, goals: &[Cell]) -> Self {
        let mut search = Self {
            goals: if goals.len() > MOST_GOALS_TO_AIM_AT {
                &[]
            } else {
                goals
            }
            .to_vec(),
            marks: vec![0; cells.size.area()],
            open: Default::default(),
            least_f: 0,
            expanded: 0,
        };
        for &goal in goals {
            search.marks[cells.size.index(goal)] = GOAL;
        }
        search.least_f = search.offer(
            cells,
            Offer {
                cell: from,
                g: 0,
                back: BACK,
            },
        );
        search
    }

    pub(super) fn advance(
        &mut self,
        grid: &Grid,
        mut budget: Budget,
        on_expand: &mut impl FnMut(Cell),
    ) -> Option<Solution> {
        let cells = grid.tessellation();
        while budget.spend(WORK_A_CELL) {
            let Some(Offer { cell, g, back }) = self.open[self.least_f as usize % 4].pop() else {
                if self.open.iter().all(Vec::is_empty) {
                    return Some(Solution::along(grid, None, self.expanded));
                }
                self.least_f += 1;
                continue;
            };
            let mark = &mut self.marks[cells.size.index(cell)];
            if *mark & CLOSED != 0 {
                continue;
            }
            *mark |= CLOSED | back;
            if *mark & GOAL != 0 {
                return Some(Solution::along(
                    grid,
                    Some(self.route_to(cells, cell, g)),
                    self.expanded,
                ));
            }
            self.expanded += 1;
            on_expand(cell);
            for side in Side::each(grid.exits(cell) & !(1 << back)) {
                if let Some((cell, back)) = cells.beyond(cell, side) {
                    self.offer(
                        cells,
                        Offer {
                            cell,
                            g: g + 1,
                            back: back.number(),
                        },
                    );
                }
            }
        }
        None
    }

    pub(super) fn progress(&self) -> f32 {
        share(self.expanded, self.marks.len())
    }

    /// Returns its f.
    #[inline]
    fn offer(&mut self, cells: Tessellation, entry: Offer) -> u32 {
        let to_goal = |&goal: &Cell| cells.distance(entry.cell, goal);
        let f = entry.g + self.goals.iter().map(to_goal).min().unwrap_or(0);
        self.open[f as usize % 4].push(entry);
        f
    }

    fn route_to(&self, cells: Tessellation, goal: Cell, steps: u32) -> Vec<Cell> {
        let parent = |&cell: &Cell| {
            cells.neighbour(cell, Side::new(self.marks[cells.size.index(cell)] & BACK)?)
        };
        let mut route = Vec::with_capacity(steps as usize + 1);
        route.extend(std::iter::successors(Some(goal), parent));
        route.reverse();
        route
    }
}
