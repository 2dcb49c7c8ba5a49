//! A map of land and water. Water can be crossed and left, but not entered from land.

use crate::rules::{Cell, Direction, Grid, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum MapCell {
    Land,
    Water,
    Blocked,
}

#[derive(Clone, Debug)]
pub(crate) struct TerrainMap {
    size: Size,
    cells: Vec<MapCell>,
}

impl TerrainMap {
    /// A search that leaves the water takes up to 85 bytes a cell.
    pub(crate) const MAX_SIDE: u32 = 2048;

    pub(super) fn new(size: Size, at: impl Fn(Cell) -> MapCell) -> Self {
        Self {
            size,
            cells: size.cells().map(at).collect(),
        }
    }

    fn at(&self, cell: Cell) -> MapCell {
        if self.size.contains(cell) {
            self.cells[self.size.index(cell)]
        } else {
            MapCell::Blocked
        }
    }

    pub(crate) fn is_water(&self, cell: Cell) -> bool {
        self.at(cell) == MapCell::Water
    }

    /// All that a route from land can use.
    pub(crate) fn land(&self) -> Option<Grid> {
        Grid::from_blocks(self.size, |cell| self.at(cell) != MapCell::Land)
    }

    pub(super) fn with_shore_walls(&self) -> Option<Grid> {
        Grid::from_walls(self.size, |cell| {
            let is_shore = |&side: &Direction| self.at(cell.towards(side)) != self.at(cell);
            let shores = Direction::ALL.into_iter().filter(is_shore);
            (self.at(cell) != MapCell::Blocked).then(|| shores.map(Direction::bit).sum())
        })
    }
}

#[cfg(not(target_family = "wasm"))]
impl TerrainMap {
    /// The floor of a grid as land, unless it has thin walls or costs.
    pub(crate) fn of_grid(grid: &Grid) -> Option<Self> {
        let map = Self::new(grid.size(), |cell| {
            if grid.is_solid(cell) {
                MapCell::Blocked
            } else {
                MapCell::Land
            }
        });
        (map.land().as_ref() == Some(grid)).then_some(map)
    }

    /// Each new cell is the old one that its top left corner lies in.
    pub(crate) fn scaled(&self, size: Size) -> Self {
        let old =
            |at: u32, from: u32, to: u32| (u64::from(at) * u64::from(from) / u64::from(to)) as u32;
        let Size { width, height } = self.size;
        Self::new(size, |Cell { x, y }| {
            self.at(Cell::new(
                old(x, width, size.width),
                old(y, height, size.height),
            ))
        })
    }

    /// A cheapest route where an end is in the water.
    pub(crate) fn solve(
        &self,
        [from, to]: [Cell; 2],
        diagonal: bool,
    ) -> Result<crate::rules::Solution, crate::rules::SearchError> {
        let grid = Grid::from_blocks(self.size, |cell| self.at(cell) == MapCell::Blocked);
        let grid = grid.expect("a map has the size of a grid");
        let may_step = |from, to| self.is_water(from) || !self.is_water(to);
        crate::rules::solve_one_way(&grid, [from, to], diagonal, may_step)
    }
}
