//! Kruskal's algorithm over the walls that the tiles defer: about one in 130.

use std::mem;

use super::sets::DisjointSets;
use super::{BuildObserver, PartialGrid, Weights};
use crate::rules::BuildEvent::Kept;
use crate::rules::Direction;
use crate::rules::maze::partial::Passage;
use crate::rules::work::share;

/// Walls are filed by this many leading bits of their weight, so that no sort is long.
const BAND_BITS: u32 = 12;
/// Each waits for memory, unlike a cell of a tile.
const UNITS_A_WALL: usize = 4;
const NUMBERED_AT_ONCE: u32 = 1024;

/// A wall between two regions that may be connected through other tiles.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct DeferredWall {
    pub(super) weight: u32,
    pub(super) wall: u32,
    /// A boundary cell of each region. Lighter walls connect it to its side of this one, so it can
    /// stand for that side.
    pub(super) ends: [u32; 2],
}

pub(super) struct DeferredWalls {
    cells: u32,
    regions: DisjointSets,
    bands: Vec<Vec<DeferredWall>>,
    bands_taken: usize,
    /// What is left of the last band taken, the lightest last.
    band: Vec<DeferredWall>,
}

impl DeferredWalls {
    pub(super) fn new(cells: u32) -> Self {
        Self {
            cells,
            regions: DisjointSets(Vec::with_capacity(cells as usize)),
            bands: vec![Vec::new(); if cells == 0 { 0 } else { 1 << BAND_BITS }],
            bands_taken: 0,
            band: Vec::new(),
        }
    }

    pub(super) fn defer(&mut self, wall: DeferredWall) {
        self.bands[(wall.weight >> (Weights::BITS - BAND_BITS)) as usize].push(wall);
    }

    /// Says whether every wall has been opened or kept.
    pub(super) fn decide(
        &mut self,
        grid: &mut PartialGrid,
        observer: &mut impl BuildObserver,
    ) -> bool {
        while self.bands_taken < self.bands.len() || !self.band.is_empty() {
            if !grid.budget.spend(UNITS_A_WALL) {
                return false;
            }
            let numbered = self.regions.0.len() as u32;
            if numbered < self.cells {
                let end = self.cells.min(numbered + NUMBERED_AT_ONCE);
                self.regions.0.extend(numbered..end);
                grid.budget.spend_on_filling(4 * NUMBERED_AT_ONCE as usize);
            } else if let Some(wall) = self.band.pop() {
                self.decide_one(wall, grid, observer);
            } else {
                self.band = mem::take(&mut self.bands[self.bands_taken]);
                self.bands_taken += 1;
                self.band.sort_unstable_by(|a, b| b.cmp(a));
                grid.budget.spend(self.band.len());
            }
        }
        true
    }

    fn decide_one(
        &mut self,
        wall: DeferredWall,
        grid: &mut PartialGrid,
        observer: &mut impl BuildObserver,
    ) {
        let cell = grid.layout.size.cell(wall.wall as usize / 2);
        let side = [Direction::Right, Direction::Down][wall.wall as usize % 2];
        if self.regions.merge(wall.ends).is_some() {
            let passage = Passage::new(grid.layout, side);
            grid.open(grid.layout.slot(cell), passage, observer);
        } else {
            observer.notify(Kept(cell, cell.towards(side)));
        }
    }

    pub(super) fn progress(&self) -> f32 {
        share(self.bands_taken, self.bands.len())
    }
}
