//! Steering on lattices that are not square.

use std::collections::HashSet;
use std::sync::Arc;

use proptest::prelude::*;

use super::Walk;
use crate::rules::testing::{cases, shaped_codes};
use crate::rules::{Cell, Direction, Grid, Heading, Maze, Side};

/// A walk from `cell` that no goal nearby can end.
fn walk_from(grid: &Grid, cell: Cell) -> Option<Walk> {
    let goal = grid
        .floor()
        .find(|&goal| grid.tessellation().distance(cell, goal) > 1)?;
    Some(Walk::new(Arc::new(
        Maze::new(grid.clone(), cell, vec![goal]).ok()?,
    )))
}

proptest! {
    #![proptest_config(cases(120))]

    /// Whoever lands in the wrong cell comes back and presses the same key again.
    #[test]
    fn single_arrows_reach_every_exit_of_every_cell(code in shaped_codes(14)) {
        let maze = code.bare().generate();
        let (grid, cells) = (maze.grid(), maze.grid().tessellation());
        for (cell, start) in grid.floor().filter_map(|cell| Some((cell, walk_from(grid, cell)?))) {
            let mut reached = HashSet::new();
            for arrow in Direction::ALL {
                let mut walk = start.clone();
                for _ in 0..Side::COUNT {
                    let Some(step) = walk.side_towards(arrow.into()).and_then(|side| walk.step(side).ok()) else {
                        break;
                    };
                    prop_assert!(cells.heading(cell, step.to.at).degrees_from(arrow.into()) <= 67.5);
                    reached.insert(step.to.at);
                    walk.step(cells.side_to(step.to.at, cell).unwrap()).unwrap();
                }
            }
            prop_assert_eq!(reached, grid.neighbours(cell).collect(), "at {}", cell);
        }
    }

    /// With nothing but arrows, the way back included.
    #[test]
    fn a_player_who_aims_at_the_next_cell_of_the_hint_gets_home(code in shaped_codes(14)) {
        let mut walk = Walk::new(Arc::new(code.generate()));
        let (maze, cells) = (walk.maze().clone(), code.tessellation());
        let most = 40 * maze.solve().route().unwrap().steps();
        while !walk.is_won() {
            prop_assert!(walk.moves().len() < most);
            let next = walk.search().finish(maze.grid()).route().unwrap().cells()[1];
            let mut arrows = Direction::ALL.map(Heading::from);
            let aim = cells.heading(walk.at(), next);
            arrows.sort_by(|a, b| a.degrees_from(aim).total_cmp(&b.degrees_from(aim)));
            let sides = arrows.map(|arrow| walk.side_towards(arrow));
            let wanted = cells.side_to(walk.at(), next).filter(|&side| sides.contains(&Some(side)));
            walk.step(wanted.or(sides[0]).unwrap()).unwrap();
        }
    }

    #[test]
    fn any_angle_takes_the_nearest_exit_within_reach(code in shaped_codes(10), degrees in 0.1_f32..89.9, quarter in 0_u8..4) {
        prop_assume!(!code.lattice().is_square());
        let (maze, aim) = (code.bare().generate(), Heading(degrees + 90.0 * f32::from(quarter)));
        let grid = maze.grid();
        for (cell, walk) in grid.floor().filter_map(|cell| Some((cell, walk_from(grid, cell)?))) {
            let off = |next| grid.tessellation().heading(cell, next).degrees_from(aim);
            let least = grid.neighbours(cell).map(off).fold(f32::MAX, f32::min);
            match walk.side_towards(aim) {
                Some(side) => prop_assert!(off(grid.through(cell, side).unwrap()) <= 67.5_f32.min(least + 0.5)),
                None => prop_assert!(least > 67.5),
            }
        }
    }
}
