//! How far every cell of a maze is from one place.
//!
//! Codes and the daily maze rest on these figures, so nothing here depends on how A* breaks ties.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::{Cell, Grid};

/// What a route is judged by.
#[derive(Clone, Copy)]
pub(super) enum Metric {
    Steps,
    Cost,
    /// The fewest steps, and of those routes the cheapest: the way of one who pays mud no heed.
    StepsThenCost,
}

impl Metric {
    fn to_enter(self, grid: &Grid, cell: Cell) -> u32 {
        let cost = || u32::from(grid.cost(cell).get());
        match self {
            Self::Steps => 1,
            Self::Cost => cost(),
            // A step outweighs all the mud that a maze may have.
            Self::StepsThenCost => (1 << 16) + cost(),
        }
    }
}

/// The distance from each cell to a target, by the walls alone. [`Grid::distances_to`] makes one.
pub struct DistanceField {
    width: usize,
    metric: Metric,
    distances: Vec<u32>,
}

impl Grid {
    /// The fewest moves from every cell to `target`, at four bytes a cell. It knows nothing of costs,
    /// gates or a puzzle's parts. `None` if the target is solid.
    ///
    /// ```
    /// use clew::rules::MazeCode;
    ///
    /// let maze = "prim-20x15-7".parse::<MazeCode>()?.generate();
    /// let field = maze.grid().distances_to(maze.goals()[0]).expect("a goal is floor");
    /// assert_eq!(field.get(maze.start()), Some(45));
    /// // To steer, take the neighbour that is nearest.
    /// let next = maze.grid().neighbours(maze.start()).min_by_key(|&cell| field.get(cell));
    /// assert_eq!(next.and_then(|cell| field.get(cell)), Some(44));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn distances_to(&self, target: Cell) -> Option<DistanceField> {
        (!self.is_solid(target)).then(|| DistanceField::to(self, target, Metric::Steps))
    }
}

impl DistanceField {
    /// `None` for a cell that is solid, off the grid or cut off from the target.
    #[must_use]
    pub fn get(&self, cell: Cell) -> Option<u32> {
        let row = self.distances.chunks(self.width).nth(cell.y as usize)?;
        row.get(cell.x as usize)
            .copied()
            .filter(|&it| it != u32::MAX)
    }

    pub(super) fn to(grid: &Grid, target: Cell, metric: Metric) -> Self {
        let size = grid.size();
        let mut distances = vec![u32::MAX; size.area()];
        distances[size.index(target)] = 0;
        let mut open = BinaryHeap::from([Reverse(size.index(target) as u64)]);
        while let Some(Reverse(entry)) = open.pop() {
            let cell = size.cell(entry as u32 as usize);
            // Every move into a cell costs the same, so the first distance found is the least.
            let distance = (entry >> 32) as u32 + metric.to_enter(grid, cell);
            for next in grid.neighbours(cell).map(|next| size.index(next)) {
                if distance < distances[next] {
                    distances[next] = distance;
                    open.push(Reverse(u64::from(distance) << 32 | next as u64));
                }
            }
        }
        Self {
            width: size.width as usize,
            metric,
            distances,
        }
    }

    pub(super) fn at(&self, cell: Cell) -> u32 {
        self.distances[cell.y as usize * self.width + cell.x as usize]
    }

    /// A best route to the target, both ends included. A tie goes to the first
    /// neighbour.
    pub(super) fn route_from(&self, grid: &Grid, from: Cell) -> Vec<Cell> {
        let nearer = |&cell: &Cell| {
            grid.neighbours(cell).find(|&next| {
                let rest = self.at(cell).checked_sub(self.metric.to_enter(grid, next));
                rest == Some(self.at(next))
            })
        };
        std::iter::successors(Some(from), nearer).collect()
    }
}

/// [`DistanceField::route_from`], for a target that is wanted only once.
pub(super) fn best_route(grid: &Grid, from: Cell, to: Cell, metric: Metric) -> Vec<Cell> {
    DistanceField::to(grid, to, metric).route_from(grid, from)
}

/// For each cell, the place on `route` that is the fewest steps away, and how many steps that is.
///
/// The cells of one place are connected to it through each other.
pub(super) fn branches(grid: &Grid, route: &[Cell]) -> Vec<Branch> {
    let size = grid.size();
    let mut found = vec![None; size.area()];
    for (place, &cell) in route.iter().enumerate() {
        found[size.index(cell)].get_or_insert(Branch { place, depth: 0 });
    }
    let mut queue = VecDeque::from(route.to_vec());
    while let Some(cell) = queue.pop_front() {
        let Branch { place, depth } = found[size.index(cell)].unwrap_or_default();
        for next in grid.neighbours(cell) {
            found[size.index(next)].get_or_insert_with(|| {
                queue.push_back(next);
                let depth = depth + 1;
                Branch { place, depth }
            });
        }
    }
    found.into_iter().map(Option::unwrap_or_default).collect()
}

/// Where a cell hangs from a route.
#[derive(Clone, Copy, Default)]
pub(super) struct Branch {
    pub(super) place: usize,
    pub(super) depth: usize,
}
