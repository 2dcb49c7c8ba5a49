//! The wall follower: a walk with the right hand on a wall.

use crate::rules::{Cell, Direction, Grid, Side};

#[derive(Default)]
pub(super) struct WallFollower {
    contact: WallContact,
    /// The walk so far without its loops, and for each cell whether it is on that.
    route: Vec<Cell>,
    on_route: Vec<bool>,
}

impl WallFollower {
    /// The next cell, and whether it is on the route. `None` once it has been all the way round.
    pub(super) fn step_from(&mut self, grid: &Grid, at: Cell) -> Option<(Cell, bool)> {
        let size = grid.size();
        self.on_route.resize(size.area(), false);
        if std::mem::replace(&mut self.on_route[size.index(at)], true) {
            while let Some(erased) = self.route.pop_if(|last| *last != at) {
                self.on_route[size.index(erased)] = false;
            }
        } else {
            self.route.push(at);
        }
        let next = self.contact.next_move(grid, at)?;
        Some((next, self.on_route[size.index(next)]))
    }
}

/// Both are `None` while no wall has been in reach, and until then the walk heads up or outwards.
#[derive(Default)]
struct WallContact {
    first_move: Option<(Cell, Side)>,
    came_in_by: Option<Side>,
}

impl WallContact {
    /// The next cell, or `None` if there is none or the move would begin a second lap.
    ///
    /// Each move along a wall follows from just one other, so the first to recur is the first.
    fn next_move(&mut self, grid: &Grid, at: Cell) -> Option<Cell> {
        let (cells, exits) = (grid.tessellation(), grid.exits(at));
        let Some(behind) = self
            .came_in_by
            .or(Side::each(cells.sides(at) & !exits).next())
        else {
            // A triangle that points up has no side there.
            return (grid.through(at, Direction::Up.into())).or_else(|| grid.neighbours(at).next());
        };
        // The first exit anticlockwise is the sharpest turn to the right.
        let earlier = exits & (behind.bit() - 1);
        let side = Side::each(if earlier == 0 { exits } else { earlier }).last()?;
        if self.first_move == Some((at, side)) {
            return None;
        }
        self.first_move.get_or_insert((at, side));
        let (next, back) = cells.beyond(at, side)?;
        self.came_in_by = Some(back);
        Some(next)
    }
}
