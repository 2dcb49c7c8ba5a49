//! Kruskal's algorithm: each wall, lightest first, is opened if it parts two separate regions.
//!
//! The maze is the minimum spanning tree of random weights. Taking all the walls of a large maze
//! in order would wait for memory at each one, so the same tree is found a tile at a time, and
//! the few walls that a tile cannot judge alone are judged together at the end.

mod order;
mod regions;
mod seams;
#[cfg(test)]
mod tests;
mod tile;

use super::{Budget, BuildObserver, Layout, Plot, Stage};
use crate::rules::work::share;
use crate::rules::{Cell, Size};
use seams::Seams;
use tile::Tile;

/// A maze of up to this many cells a side is one tile, so its walls are seen in their true order.
const ONE_TILE: u32 = 512;
/// The tiles of a larger maze fit the cache. Their size does not change the maze.
const TILE_SIDE: u32 = 256;

pub(in crate::rules::maze) struct Kruskal {
    weights: Option<Weights>,
    tile: Tile,
    tiles_done: u32,
    seams: Seams,
    tiling: Tiling,
}

impl Kruskal {
    pub(super) fn new(layout: Layout) -> Self {
        let fits = layout.size.width.max(layout.size.height) <= ONE_TILE;
        Self::with_tiles(layout.size, if fits { ONE_TILE } else { TILE_SIDE })
    }

    fn with_tiles(size: Size, side: u32) -> Self {
        let tiling = Tiling { size, side };
        Self {
            weights: None,
            tile: Tile::new(tiling),
            tiles_done: 0,
            seams: Seams::new(tiling.seam_cells()),
            tiling,
        }
    }
}

impl Stage for Kruskal {
    fn advance(
        &mut self,
        plot: &mut Plot,
        budget: &mut Budget,
        observer: &mut impl BuildObserver,
    ) -> bool {
        let weights = *self
            .weights
            .get_or_insert_with(|| Weights(plot.dice.word()));
        while self.tiles_done < self.tiling.count() {
            let (tile, seams) = (&mut self.tile, &mut self.seams);
            if !(tile.order_walls(weights, budget) && tile.judge(seams, plot, budget, observer)) {
                return false;
            }
            self.tiles_done += 1;
            if self.tiles_done < self.tiling.count() {
                tile.move_to(self.tiling.corner(self.tiles_done));
            }
        }
        self.seams.judge(plot, budget, observer)
    }

    fn progress(&self, _: Layout) -> f32 {
        let tiles = self.tiles_done as usize * 1000 + (self.tile.progress() * 1000.0) as usize;
        0.97 * share(tiles, self.tiling.count() as usize * 1000) + 0.02 * self.seams.progress()
    }
}

/// Every wall's weight, computed and not stored.
///
/// Wall `2 * i` is to the right of the cell that comes `i`th in reading order, and wall
/// `2 * i + 1` is below it. Of two walls of one weight, the lower number is the lighter.
#[derive(Clone, Copy)]
struct Weights(u64);

impl Weights {
    const BITS: u32 = 22;

    /// The top bits of the `SplitMix64` generator's output at this position.
    #[inline]
    fn of(self, wall: u32) -> u32 {
        let step = u64::from(wall).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let mut word = self.0.wrapping_add(step);
        word = (word ^ (word >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        word = (word ^ (word >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        (word >> (64 - Self::BITS)) as u32
    }
}

/// The maze cut into squares. A seam is the top row or left column of a tile, where the walls of
/// the tile before it end.
#[derive(Clone, Copy)]
struct Tiling {
    size: Size,
    side: u32,
}

impl Tiling {
    const fn across(self) -> u32 {
        self.size.width.div_ceil(self.side)
    }

    const fn down(self) -> u32 {
        self.size.height.div_ceil(self.side)
    }

    const fn count(self) -> u32 {
        self.across() * self.down()
    }

    const fn corner(self, tile: u32) -> Cell {
        let (column, row) = (tile % self.across(), tile / self.across());
        Cell::new(column * self.side, row * self.side)
    }

    const fn seam_cells(self) -> u32 {
        (self.down() - 1) * self.size.width + (self.across() - 1) * self.size.height
    }

    /// A number below [`Self::seam_cells`] for a cell on a seam: the rows, and then the columns.
    fn seam_number(self, Cell { x, y }: Cell) -> Option<u32> {
        let seam = |at: u32| (at > 0 && at.is_multiple_of(self.side)).then(|| at / self.side - 1);
        let Size { width, height } = self.size;
        let in_column = || Some((self.down() - 1) * width + seam(x)? * height + y);
        seam(y).map(|row| row * width + x).or_else(in_column)
    }
}
