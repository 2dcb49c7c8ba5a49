//! Puts gates on the direct route, and closes every way round them.

use crate::rules::distances::{Branch, Metric, best_route, branches};
use crate::rules::items::Stop;
use crate::rules::{Cell, Grid, Side, Size};

/// The gates from the start to home, and the zones that they part the maze into.
pub(super) struct Gates {
    size: Size,
    cells: Vec<Cell>,
    /// For each cell, how many gates it is behind.
    zones: Vec<u8>,
}

impl Gates {
    /// `None` if the route has no room for so many.
    ///
    /// Each cell belongs with the place on the route that it hangs from, so every zone stays
    /// connected and the route stays a shortest one.
    pub(super) fn build(grid: &mut Grid, start: Cell, home: Cell, count: usize) -> Option<Self> {
        let size = grid.size();
        let route = best_route(grid, start, home, Metric::Steps);
        let branches = branches(grid, &route);
        let places = choose_places(&branches, grid.floor().count(), route.len(), count)?;
        let zone = |branch: &Branch| places.partition_point(|&place| place <= branch.place) as u8;
        let gates = Self {
            size,
            cells: places.iter().map(|&place| route[place]).collect(),
            zones: branches.iter().map(zone).collect(),
        };
        for cell in size.cells() {
            for side in Side::each(grid.exits(cell)) {
                let Some(next) = grid.through(cell, side) else {
                    continue;
                };
                let ends = [cell, next].map(|end| size.index(end));
                let on_route = ends.iter().all(|&end| branches[end].depth == 0);
                let at_gate = gates.cells.contains(&cell) || gates.cells.contains(&next);
                if !on_route && (at_gate || gates.zones[ends[0]] != gates.zones[ends[1]]) {
                    grid.close(cell, side);
                }
            }
        }
        Some(gates)
    }

    pub(super) fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// Whether `cell` is on the start's side of that gate.
    pub(super) fn is_before(&self, gate: usize, cell: Cell) -> bool {
        usize::from(self.zones[self.size.index(cell)]) <= gate
    }

    pub(super) fn stop(&self, cell: Cell) -> Stop {
        let behind = (1 << self.zones[self.size.index(cell)]) - 1;
        Stop { cell, behind }
    }
}

/// Places from which nothing hangs, with a branch before each, that share out the cells evenly.
fn choose_places(
    branches: &[Branch],
    cells: usize,
    route_len: usize,
    count: usize,
) -> Option<Vec<usize>> {
    // How many cells hang from the route before each place.
    let mut before = vec![0; route_len + 1];
    for branch in branches.iter().filter(|branch| branch.depth > 0) {
        before[branch.place + 1] += 1;
    }
    for place in 0..route_len {
        before[place + 1] += before[place];
    }
    let mut places = Vec::new();
    for gate in 0..count {
        let previous = places.last().copied().unwrap_or(0);
        // The last zone needs no key, so it gets half a share.
        let target = cells * (2 * gate + 2) / (2 * count + 1);
        let room_for_the_rest = 2 * (count - gate) - 1;
        let free = (previous + 2..route_len.saturating_sub(room_for_the_rest)).filter(|&place| {
            before[place + 1] == before[place] && before[place] > before[previous]
        });
        places.push(free.min_by_key(|&place| (before[place] + place).abs_diff(target))?);
    }
    Some(places)
}
