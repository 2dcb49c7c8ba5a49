//! What the lamb sees in the dark.

use std::iter::successors;

use crate::rules::{Cell, Direction, Grid};

/// The steps that the light goes along passages, round any corners.
const GLOW: usize = 3;
/// The steps that it goes in a straight line.
const BEAM: usize = 7;

/// The cells that a lantern on `at` reaches, each once. It shines through gates.
pub(crate) fn lantern(grid: &Grid, at: Cell) -> Vec<Cell> {
    let mut lit = Vec::with_capacity(32);
    lit.push(at);
    let mut ring = 0..1;
    for _ in 0..GLOW {
        for index in ring.clone() {
            for next in grid.neighbours(lit[index]) {
                if !lit.contains(&next) {
                    lit.push(next);
                }
            }
        }
        ring = ring.end..lit.len();
    }
    for way in Direction::ALL {
        let line = successors(grid.step(at, way), |&cell| grid.step(cell, way));
        lit.extend(line.take(BEAM).skip(GLOW));
    }
    lit
}
