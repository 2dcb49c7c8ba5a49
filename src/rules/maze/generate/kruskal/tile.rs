//! Kruskal's algorithm inside one tile.
//!
//! A wall inside a region stays, whatever the other tiles hold: it is the heaviest of a cycle.
//! A wall of a region that reaches no seam opens: it is the lightest way out of that region.
//! Only a wall between two regions that both reach a seam has to wait.

use super::order::{Order, Wall};
use super::regions::Regions;
use super::seams::{Doubt, Seams};
use super::{Budget, BuildObserver, Plot, Tiling, Weights};
use crate::rules::maze::plot::Passage;
use crate::rules::work::share;
use crate::rules::{Cell, Direction, Size};

/// Walls are looked up this many at a time, so that their loads overlap.
const BATCH: usize = 64;

/// The walls to the right of and below the cells of one square.
pub(super) struct Tile {
    tiling: Tiling,
    corner: Cell,
    /// The square, with the column and the row after it in which its last walls end.
    reach: Size,
    /// Anchors come first, one for each seam cell, and then the cells in reading order. So a
    /// region reaches a seam just when its root is an anchor.
    regions: Regions,
    /// How many numbers are set aside for anchors.
    room_for_anchors: u32,
    /// The seam number of each anchor.
    anchors: Vec<u32>,
    order: Order,
    rows_weighed: u32,
    judged: usize,
}

impl Tile {
    pub(super) fn new(tiling: Tiling) -> Self {
        let reach = reach_from(tiling, Cell::new(0, 0));
        let room_for_anchors = 2 * (reach.width + reach.height);
        let mut parents = Vec::with_capacity(room_for_anchors as usize + reach.area());
        parents.extend(0..room_for_anchors);
        Self {
            tiling,
            corner: Cell::new(0, 0),
            reach,
            regions: Regions(parents),
            room_for_anchors,
            anchors: Vec::new(),
            order: Order::with_capacity(2 * reach.area()),
            rows_weighed: 0,
            judged: 0,
        }
    }

    pub(super) fn move_to(&mut self, corner: Cell) {
        (self.corner, self.reach) = (corner, reach_from(self.tiling, corner));
        (self.rows_weighed, self.judged) = (0, 0);
        self.regions.0.clear();
        self.regions.0.extend(0..self.room_for_anchors);
        self.anchors.clear();
        self.order.clear();
    }

    /// Says whether the walls are ready to be judged.
    pub(super) fn order_walls(&mut self, weights: Weights, budget: &mut Budget) -> bool {
        while self.rows_weighed < self.reach.height {
            if !budget.spend(self.reach.width as usize) {
                return false;
            }
            self.number_row(self.rows_weighed);
            if self.rows_weighed < self.tiling.side {
                self.weigh_row(self.rows_weighed, weights);
            }
            self.rows_weighed += 1;
        }
        self.order.sort(budget)
    }

    fn number_row(&mut self, y: u32) {
        let (first, width) = (self.regions.0.len(), self.reach.width);
        self.regions.0.extend(first as u32..first as u32 + width);
        let side = self.tiling.side;
        let apart = if y.is_multiple_of(side) { 1 } else { side };
        for x in (0..width).step_by(apart as usize) {
            if let Some(number) = self.tiling.seam_number(self.cell(x, y)) {
                self.regions.0[first + x as usize] = self.anchors.len() as u32;
                self.anchors.push(number);
            }
        }
    }

    fn weigh_row(&mut self, y: u32, weights: Weights) {
        let first = 2 * self.tiling.size.index(self.cell(0, y)) as u32;
        for x in 0..self.reach.width.min(self.tiling.side) {
            let wall = |below| Wall::new(weights.of(first + 2 * x + below), x, y, below);
            if x + 1 < self.reach.width {
                self.order.push(wall(0));
            }
            if y + 1 < self.reach.height {
                self.order.push(wall(1));
            }
        }
        self.order.make_room();
    }

    /// Opens, keeps or puts off each wall in turn, and says whether it has come to the end.
    pub(super) fn judge(
        &mut self,
        seams: &mut Seams,
        plot: &mut Plot,
        budget: &mut Budget,
        observer: &mut impl BuildObserver,
    ) -> bool {
        let passages = [Direction::Right, Direction::Down].map(|to| Passage::new(plot.layout, to));
        let (walls, width) = (self.order.walls(), self.reach.width);
        let mut members = [[0; 2]; BATCH];
        while self.judged < walls.len() && !budget.is_spent() {
            let count = BATCH.min(walls.len() - self.judged).min(budget.0);
            let batch = &walls[self.judged..][..count];
            budget.spend(count);
            self.judged += count;
            for (pair, wall) in members.iter_mut().zip(batch) {
                let (x, y, below) = wall.place();
                let near = self.room_for_anchors + y * width + x;
                *pair = [near, near + 1 + below * (width - 1)];
            }
            self.regions.climb(members[..count].as_flattened_mut());
            for (&pair, wall) in members.iter().zip(batch) {
                let (x, y, below) = wall.place();
                let (cell, passage) = (self.cell(x, y), passages[below as usize]);
                let slot = plot.layout.slot(cell);
                match self.regions.merge(pair) {
                    None => observer.kept(cell, plot.cell(passage.beyond(slot))),
                    Some([root, _]) if root >= self.room_for_anchors => {
                        plot.open(slot, passage, observer);
                    }
                    Some(anchors) => seams.put_off(Doubt {
                        weight: wall.weight(),
                        wall: 2 * self.tiling.size.index(cell) as u32 + below,
                        ends: anchors.map(|anchor| self.anchors[anchor as usize]),
                    }),
                }
            }
        }
        self.judged == walls.len()
    }

    pub(super) fn progress(&self) -> f32 {
        let weighed = share(self.rows_weighed as usize, self.reach.height as usize);
        0.25 * weighed + 0.75 * share(self.judged, self.order.walls().len())
    }

    #[inline]
    const fn cell(&self, x: u32, y: u32) -> Cell {
        Cell::new(self.corner.x + x, self.corner.y + y)
    }
}

fn reach_from(Tiling { size, side }: Tiling, corner: Cell) -> Size {
    Size::new(
        (size.width - corner.x).min(side + 1),
        (size.height - corner.y).min(side + 1),
    )
}
