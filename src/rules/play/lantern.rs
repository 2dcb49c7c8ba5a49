//! What the lamb sees in the dark.

use std::iter::successors;

use crate::rules::{Cell, Grid};

/// The steps that the light goes along passages, round any corners.
const RADIUS: usize = 3;
/// The steps that it goes in a straight line.
const BEAM: usize = 7;
/// In degrees from the beam's first step. Triangles zigzag and rings bend, so a straight line
/// is not exact there.
const WIDEST: f32 = 35.0;
const SHARPEST_TURN: f32 = 65.0;

/// The cells that a lantern on `at` reaches, each once. It shines through gates.
pub(crate) fn lit_cells(grid: &Grid, at: Cell) -> Vec<Cell> {
    let mut lit = Vec::with_capacity(32);
    lit.push(at);
    let mut ring = 0..1;
    for _ in 0..RADIUS {
        for index in ring.clone() {
            for next in grid.neighbours(lit[index]) {
                if !lit.contains(&next) {
                    lit.push(next);
                }
            }
        }
        ring = ring.end..lit.len();
    }
    let tessellation = grid.tessellation();
    for first in grid.neighbours(at) {
        let aim = tessellation.heading(at, first);
        let ahead = |&(before, cell): &(Cell, Cell)| {
            let off = |next: &Cell| tessellation.heading(cell, *next).degrees_from(aim);
            let onward = grid.neighbours(cell).filter(|&next| next != before);
            let next = onward.min_by(|a, b| off(a).total_cmp(&off(b)))?;
            let [from_aim, turn] =
                [at, cell].map(|from| tessellation.heading(from, next).degrees_from(aim));
            (from_aim < WIDEST && turn < SHARPEST_TURN).then_some((cell, next))
        };
        for (_, cell) in successors(Some((at, first)), ahead).take(BEAM).skip(RADIUS) {
            if !lit.contains(&cell) {
                lit.push(cell);
            }
        }
    }
    lit
}
