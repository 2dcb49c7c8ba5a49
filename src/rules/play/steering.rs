//! Which exits a direction may mean, on a lattice that is not square.

use crate::rules::{Cell, Direction, Grid, Heading, Side};

/// In degrees, an exit is taken only if it is this near to the direction.
const REACH: f32 = 67.5;
/// Exits that differ by less than this in their nearness are tied.
const TIE: f32 = 0.5;

/// The set of the open exits that are nearest to `heading`.
///
/// In a round maze an exit may lie between two others, and be nearest to no arrow key. It then
/// counts as tied for the arrow that is nearest to it.
pub(super) fn candidates(grid: &Grid, cell: Cell, heading: Heading) -> u8 {
    let exits = Side::each(grid.exits(cell)).zip(grid.neighbours(cell));
    let exits: Vec<_> = exits
        .map(|(side, next)| (side, grid.tessellation().heading(cell, next)))
        .collect();
    let set = |test: &dyn Fn(Heading) -> bool| {
        let passing = exits.iter().filter(|exit| test(exit.1));
        passing.fold(0, |set, exit| set | exit.0.bit())
    };
    let nearest = |aim: Heading| {
        let least = exits
            .iter()
            .map(|exit| exit.1.degrees_from(aim))
            .fold(f32::MAX, f32::min);
        set(&|exit| exit.degrees_from(aim) <= REACH.min(least + TIE))
    };
    let by_arrows = (Direction::ALL.iter()).fold(0, |set, &arrow| set | nearest(arrow.into()));
    nearest(heading) | (set(&|exit| heading == exit.nearest_direction().into()) & !by_arrows)
}
