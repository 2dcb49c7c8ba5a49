//! Kruskal's algorithm: each wall, lightest first, is opened if it parts two separate regions.
//!
//! The maze is the minimum spanning tree of random weights. Taking all the walls of a large maze
//! in order would wait for memory at each one, so the same tree is found a tile at a time, and
//! the few walls that a tile cannot decide alone are decided together at the end.

mod deferred;
mod sets;
mod sort;
#[cfg(test)]
mod tests;
mod tile;
mod tiling;

use super::{BuildObserver, BuildStage, GridLayout, PartialGrid};
use crate::rules::Size;
use crate::rules::work::share;
use deferred::DeferredWalls;
pub(in crate::rules::maze) use sets::DisjointSets;
use tile::KruskalTile;
use tiling::{Tiling, Weights};

/// A maze of up to this many cells a side is one tile, so its walls are seen in their true order.
const ONE_TILE: u32 = 512;
/// The tiles of a larger maze fit the cache. Their size does not change the maze.
const TILE_SIDE: u32 = 256;

pub(in crate::rules::maze) struct Kruskal {
    weights: Option<Weights>,
    tile: KruskalTile,
    tiles_done: u32,
    deferred: DeferredWalls,
    tiling: Tiling,
}

impl Kruskal {
    pub(super) fn new(layout: GridLayout) -> Self {
        let fits = layout.size.width.max(layout.size.height) <= ONE_TILE;
        Self::with_tiles(layout.size, if fits { ONE_TILE } else { TILE_SIDE })
    }

    fn with_tiles(size: Size, side: u32) -> Self {
        let tiling = Tiling { size, side };
        Self {
            weights: None,
            tile: KruskalTile::new(tiling),
            tiles_done: 0,
            deferred: DeferredWalls::new(tiling.boundary_cells()),
            tiling,
        }
    }
}

impl BuildStage for Kruskal {
    fn advance(&mut self, grid: &mut PartialGrid, observer: &mut impl BuildObserver) -> bool {
        let weights = *self.weights.get_or_insert_with(|| Weights(grid.rng.word()));
        while self.tiles_done < self.tiling.count() {
            let (tile, deferred) = (&mut self.tile, &mut self.deferred);
            if !(tile.sort_walls(weights, &mut grid.budget)
                && tile.decide(deferred, grid, observer))
            {
                return false;
            }
            self.tiles_done += 1;
            if self.tiles_done < self.tiling.count() {
                tile.move_to(self.tiling.corner(self.tiles_done));
            }
        }
        self.deferred.decide(grid, observer)
    }

    fn progress(&self, _: GridLayout) -> f32 {
        let tiles = self.tiles_done as usize * 1000 + (self.tile.progress() * 1000.0) as usize;
        0.97 * share(tiles, self.tiling.count() as usize * 1000) + 0.02 * self.deferred.progress()
    }
}
