//! Kruskal's algorithm over the walls that the tiles put off: about one in 130.

use std::mem;

use super::regions::Regions;
use super::{Budget, BuildObserver, Plot, Weights};
use crate::rules::Direction;
use crate::rules::maze::plot::Passage;
use crate::rules::work::share;

/// Doubts are filed by this many leading bits of their weight, so that no sort is long.
const BAND_BITS: u32 = 12;
/// Each waits for memory, unlike a cell of a tile.
const UNITS_A_DOUBT: usize = 4;
const NUMBERED_AT_ONCE: u32 = 1024;

/// A wall between two regions that may be connected through other tiles.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Doubt {
    pub(super) weight: u32,
    pub(super) wall: u32,
    /// A seam cell of each region. Lighter walls connect it to its side of this one, so it can
    /// stand for that side.
    pub(super) ends: [u32; 2],
}

pub(super) struct Seams {
    cells: u32,
    regions: Regions,
    bands: Vec<Vec<Doubt>>,
    bands_taken: usize,
    /// What is left of the last band taken, the lightest last.
    band: Vec<Doubt>,
}

impl Seams {
    pub(super) fn new(cells: u32) -> Self {
        Self {
            cells,
            regions: Regions(Vec::with_capacity(cells as usize)),
            bands: vec![Vec::new(); if cells == 0 { 0 } else { 1 << BAND_BITS }],
            bands_taken: 0,
            band: Vec::new(),
        }
    }

    pub(super) fn put_off(&mut self, doubt: Doubt) {
        self.bands[(doubt.weight >> (Weights::BITS - BAND_BITS)) as usize].push(doubt);
    }

    /// Says whether every wall has been opened or kept.
    pub(super) fn judge(
        &mut self,
        plot: &mut Plot,
        budget: &mut Budget,
        observer: &mut impl BuildObserver,
    ) -> bool {
        while self.bands_taken < self.bands.len() || !self.band.is_empty() {
            if !budget.spend(UNITS_A_DOUBT) {
                return false;
            }
            let numbered = self.regions.0.len() as u32;
            if numbered < self.cells {
                let end = self.cells.min(numbered + NUMBERED_AT_ONCE);
                self.regions.0.extend(numbered..end);
                budget.spend_on_filling(4 * NUMBERED_AT_ONCE as usize);
            } else if let Some(doubt) = self.band.pop() {
                self.settle(doubt, plot, observer);
            } else {
                self.band = mem::take(&mut self.bands[self.bands_taken]);
                self.bands_taken += 1;
                self.band.sort_unstable_by(|a, b| b.cmp(a));
                budget.spend(self.band.len());
            }
        }
        true
    }

    fn settle(&mut self, doubt: Doubt, plot: &mut Plot, observer: &mut impl BuildObserver) {
        let cell = plot.layout.size.cell(doubt.wall as usize / 2);
        let side = [Direction::Right, Direction::Down][doubt.wall as usize % 2];
        if self.regions.merge(doubt.ends).is_some() {
            let passage = Passage::new(plot.layout, side);
            plot.open(plot.layout.slot(cell), passage, observer);
        } else {
            observer.kept(cell, cell.towards(side));
        }
    }

    pub(super) fn progress(&self) -> f32 {
        share(self.bands_taken, self.bands.len())
    }
}
