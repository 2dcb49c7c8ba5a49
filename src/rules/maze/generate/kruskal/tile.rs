//! Kruskal's algorithm inside one tile.
//!
//! A wall inside a region stays, whatever the other tiles hold: it is the heaviest of a cycle.
//! A wall of a region that reaches no boundary opens: it is the lightest way out of that region.
//! Only a wall between two regions that both reach a boundary has to wait.

use super::deferred::{DeferredWall, DeferredWalls};
use super::sets::DisjointSets;
use super::sort::{PackedWall, WallSorter};
use super::{BuildObserver, PartialGrid, Tiling, Weights};
use crate::rules::BuildEvent::Kept;
use crate::rules::maze::partial::Passage;
use crate::rules::work::{Budget, share};
use crate::rules::{Cell, Direction, Size};

/// Walls are looked up this many at a time, so that their loads overlap.
const BATCH: usize = 64;

/// The walls to the right of and below the cells of one square.
pub(super) struct KruskalTile {
    tiling: Tiling,
    corner: Cell,
    /// The square, with the column and the row after it in which its last walls end.
    extent: Size,
    /// Anchors come first, one for each boundary cell, and then the cells in reading order. So a
    /// region reaches a boundary just when its root is an anchor.
    regions: DisjointSets,
    /// How many numbers are set aside for anchors.
    room_for_anchors: u32,
    /// The boundary number of each anchor.
    anchors: Vec<u32>,
    sorter: WallSorter,
    rows_weighed: u32,
    decided: usize,
}

impl KruskalTile {
    pub(super) fn new(tiling: Tiling) -> Self {
        let extent = extent_from(tiling, Cell::new(0, 0));
        let room_for_anchors = 2 * (extent.width + extent.height);
        let mut parents = Vec::with_capacity(room_for_anchors as usize + extent.area());
        parents.extend(0..room_for_anchors);
        Self {
            tiling,
            corner: Cell::new(0, 0),
            extent,
            regions: DisjointSets(parents),
            room_for_anchors,
            anchors: Vec::new(),
            sorter: WallSorter::with_capacity(2 * extent.area()),
            rows_weighed: 0,
            decided: 0,
        }
    }

    pub(super) fn move_to(&mut self, corner: Cell) {
        (self.corner, self.extent) = (corner, extent_from(self.tiling, corner));
        (self.rows_weighed, self.decided) = (0, 0);
        self.regions.0.clear();
        self.regions.0.extend(0..self.room_for_anchors);
        self.anchors.clear();
        self.sorter.clear();
    }

    /// Says whether the walls are ready to be decided.
    pub(super) fn sort_walls(&mut self, weights: Weights, budget: &mut Budget) -> bool {
        while self.rows_weighed < self.extent.height {
            if !budget.spend(self.extent.width as usize) {
                return false;
            }
            self.number_row(self.rows_weighed);
            if self.rows_weighed < self.tiling.side {
                self.weigh_row(self.rows_weighed, weights);
            }
            self.rows_weighed += 1;
        }
        self.sorter.sort(budget)
    }

    fn number_row(&mut self, y: u32) {
        let (first, width) = (self.regions.0.len(), self.extent.width);
        self.regions.0.extend(first as u32..first as u32 + width);
        let side = self.tiling.side;
        let apart = if y.is_multiple_of(side) { 1 } else { side };
        for x in (0..width).step_by(apart as usize) {
            if let Some(number) = self.tiling.boundary_number(self.cell(x, y)) {
                self.regions.0[first + x as usize] = self.anchors.len() as u32;
                self.anchors.push(number);
            }
        }
    }

    fn weigh_row(&mut self, y: u32, weights: Weights) {
        let first = 2 * self.tiling.size.index(self.cell(0, y)) as u32;
        for x in 0..self.extent.width.min(self.tiling.side) {
            let wall = |below| PackedWall::new(weights.of(first + 2 * x + below), x, y, below);
            if x + 1 < self.extent.width {
                self.sorter.push(wall(0));
            }
            if y + 1 < self.extent.height {
                self.sorter.push(wall(1));
            }
        }
        self.sorter.make_room();
    }

    /// Opens, keeps or defers each wall in turn, and says whether it has come to the end.
    pub(super) fn decide(
        &mut self,
        deferred: &mut DeferredWalls,
        grid: &mut PartialGrid,
        observer: &mut impl BuildObserver,
    ) -> bool {
        let passages = [Direction::Right, Direction::Down].map(|to| Passage::new(grid.layout, to));
        let (walls, width) = (self.sorter.walls(), self.extent.width);
        let mut members = [[0; 2]; BATCH];
        while self.decided < walls.len() && !grid.budget.is_spent() {
            let count = BATCH.min(walls.len() - self.decided).min(grid.budget.0);
            let batch = &walls[self.decided..][..count];
            grid.budget.spend(count);
            self.decided += count;
            for (pair, wall) in members.iter_mut().zip(batch) {
                let (x, y, below) = wall.place();
                let near = self.room_for_anchors + y * width + x;
                *pair = [near, near + 1 + below * (width - 1)];
            }
            self.regions.climb(members[..count].as_flattened_mut());
            for (&pair, wall) in members.iter().zip(batch) {
                let (x, y, below) = wall.place();
                let (cell, passage) = (self.cell(x, y), passages[below as usize]);
                let slot = grid.layout.slot(cell);
                match self.regions.merge(pair) {
                    None => observer.notify(Kept(cell, grid.cell(passage.beyond(slot)))),
                    Some([root, _]) if root >= self.room_for_anchors => {
                        grid.open(slot, passage, observer);
                    }
                    Some(anchors) => deferred.defer(DeferredWall {
                        weight: wall.weight(),
                        wall: 2 * self.tiling.size.index(cell) as u32 + below,
                        ends: anchors.map(|anchor| self.anchors[anchor as usize]),
                    }),
                }
            }
        }
        self.decided == walls.len()
    }

    pub(super) fn progress(&self) -> f32 {
        let weighed = share(self.rows_weighed as usize, self.extent.height as usize);
        0.25 * weighed + 0.75 * share(self.decided, self.sorter.walls().len())
    }

    #[inline]
    const fn cell(&self, x: u32, y: u32) -> Cell {
        Cell::new(self.corner.x + x, self.corner.y + y)
    }
}

fn extent_from(Tiling { size, side }: Tiling, corner: Cell) -> Size {
    Size::new(
        (size.width - corner.x).min(side + 1),
        (size.height - corner.y).min(side + 1),
    )
}
