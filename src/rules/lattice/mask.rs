//! Some of the cells of a lattice: the floor of a maze that has an outline.

use std::collections::VecDeque;
use std::fmt;

use fixedbitset::FixedBitSet;
use pathfinding::undirected::kruskal::kruskal_indices;

use super::Tessellation;
use crate::rules::Cell;

/// In place of the region of a cell that is outside.
const NO_REGION: u32 = u32::MAX;
const LETTERS: usize = 26;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Mask {
    tessellation: Tessellation,
    inside: FixedBitSet,
}

/// The parts of a mask that are connected, numbered in reading order.
struct Regions {
    of_cell: Vec<u32>,
    sizes: Vec<usize>,
}

impl Mask {
    /// The most cells on a side. A mask is made in one go, and this keeps that short.
    pub(crate) const MAX_SIDE: u32 = 1024;
    /// Fewer cells are no maze.
    pub(super) const MIN_CELLS: usize = 4;

    pub(crate) fn new(tessellation: Tessellation, is_inside: impl Fn(Cell) -> bool) -> Self {
        Self::of_cells(
            tessellation,
            tessellation.cells().filter(|&cell| is_inside(cell)),
        )
    }

    pub(crate) fn of_cells(tessellation: Tessellation, cells: impl Iterator<Item = Cell>) -> Self {
        let size = tessellation.size;
        let mut inside = FixedBitSet::with_capacity(size.area());
        inside.extend(cells.map(|cell| size.index(cell)));
        Self {
            tessellation,
            inside,
        }
    }

    /// The inverse of `to_string`. The runs must add up, so a text that is cut short is refused.
    pub(crate) fn parse(tessellation: Tessellation, text: &str) -> Option<Self> {
        let mut mask = Self::of_cells(tessellation, std::iter::empty());
        let mut at = 0_usize;
        for (index, run) in text
            .split_inclusive(|it: char| it.is_ascii_lowercase())
            .enumerate()
        {
            let (digits, letter) = run.split_at_checked(run.len() - 1)?;
            let more: u32 = if digits.is_empty() {
                0
            } else {
                digits.parse().ok()?
            };
            let last = letter.bytes().next().filter(u8::is_ascii_lowercase)? - b'a';
            let length = (more as usize)
                .checked_mul(LETTERS)?
                .checked_add(last.into())?;
            let end = at
                .checked_add(length)
                .filter(|&end| end <= mask.inside.len())?;
            mask.inside.set_range(at..end, index % 2 == 1);
            at = end;
        }
        (at == mask.inside.len()).then_some(mask)
    }

    /// Whether it is one region, of enough cells.
    pub(crate) fn can_hold_maze(&self) -> bool {
        matches!(self.regions().sizes[..], [cells] if cells >= Self::MIN_CELLS)
    }

    pub(crate) const fn tessellation(&self) -> Tessellation {
        self.tessellation
    }

    pub(crate) fn has(&self, cell: Cell) -> bool {
        let size = self.tessellation.size;
        size.contains(cell) && self.inside[size.index(cell)]
    }

    pub(crate) fn count(&self) -> usize {
        self.inside.count_ones(..)
    }

    /// In reading order.
    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> {
        self.inside
            .ones()
            .map(|index| self.tessellation.size.cell(index))
    }

    /// The number of cells at which a way can fork.
    pub(crate) fn forks(&self) -> usize {
        let ways = |cell| {
            self.tessellation
                .around(cell)
                .filter(|&(_, next)| self.has(next))
                .count()
        };
        self.cells().filter(|&cell| ways(cell) > 2).count()
    }

    /// The two cells on the outline that are farthest apart, the left one first.
    pub(crate) fn far_ends(&self) -> [Cell; 2] {
        let size = self.tessellation.size;
        // The farthest from anything is at an end of its row, or next to one where triangles zigzag.
        let mut extremes = Vec::new();
        for y in 0..size.height {
            let row = || {
                (0..size.width)
                    .map(|x| Cell::new(x, y))
                    .filter(|&cell| self.has(cell))
            };
            extremes.extend(row().take(2).chain(row().rev().take(2)));
        }
        let mut best = (0, [Cell::default(); 2]);
        for (index, &one) in extremes.iter().enumerate() {
            for &other in &extremes[..index] {
                let separation = self.tessellation.separation(one, other);
                if separation > best.0 {
                    best = (separation, [one.min(other), one.max(other)]);
                }
            }
        }
        best.1
    }

    /// Keeps the largest region: among equals, the last.
    pub(super) fn keep_largest(&mut self) {
        let regions = self.regions();
        let largest = (0..regions.sizes.len()).max_by_key(|&region| regions.sizes[region]);
        self.retain(&regions, |region| Some(region) == largest);
    }

    /// Removes the regions of under `cells` cells, and says how many there were.
    pub(super) fn drop_smaller_than(&mut self, cells: usize) -> usize {
        let regions = self.regions();
        self.retain(&regions, |region| regions.sizes[region] >= cells);
        regions.sizes.iter().filter(|&&size| size < cells).count()
    }

    /// Joins the regions by the shortest bridges that do it, and says how many there are.
    pub(super) fn join(&mut self) -> usize {
        let (size, Regions { mut of_cell, sizes }) = (self.tessellation.size, self.regions());
        // Every region spreads at once. Each cell keeps the one before it, and its steps from land.
        let mut ways = vec![(0_u32, 0_u32); size.area()];
        let mut queue: VecDeque<_> = self.inside.ones().filter(|_| sizes.len() > 1).collect();
        let mut bridges = Vec::new();
        while let Some(at) = queue.pop_front() {
            for (_, next) in self.tessellation.around(size.cell(at)) {
                let next = size.index(next);
                if of_cell[next] == NO_REGION {
                    (of_cell[next], ways[next]) = (of_cell[at], (at as u32, ways[at].1 + 1));
                    queue.push_back(next);
                } else if of_cell[next] < of_cell[at] {
                    let length = ways[at].1 + ways[next].1;
                    bridges.push((
                        of_cell[at] as usize,
                        of_cell[next] as usize,
                        (length, [at, next]),
                    ));
                }
            }
        }
        for (_, _, (_, halves)) in kruskal_indices(sizes.len(), &bridges) {
            for mut at in halves {
                while !self.inside.put(at) {
                    at = ways[at].0 as usize;
                }
            }
        }
        sizes.len().saturating_sub(1)
    }

    fn retain(&mut self, regions: &Regions, keeps: impl Fn(usize) -> bool) {
        for (index, &region) in regions.of_cell.iter().enumerate() {
            self.inside
                .set(index, region != NO_REGION && keeps(region as usize));
        }
    }

    fn regions(&self) -> Regions {
        let size = self.tessellation.size;
        let (mut of_cell, mut sizes) = (vec![NO_REGION; size.area()], Vec::new());
        let mut stack = Vec::new();
        for first in self.cells() {
            let mut count = 0;
            stack.push(first);
            while let Some(cell) = stack.pop() {
                if self.has(cell) && of_cell[size.index(cell)] == NO_REGION {
                    of_cell[size.index(cell)] = sizes.len() as u32;
                    count += 1;
                    stack.extend(self.tessellation.around(cell).map(|(_, next)| next));
                }
            }
            sizes.extend((count > 0).then_some(count));
        }
        Regions { of_cell, sizes }
    }
}

/// The lengths of the runs of cells in reading order, outside and inside by turns. A run is a
/// letter, from `a` for 0, after the number of times that it has 26 more.
impl fmt::Display for Mask {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let changes = |&at: &usize| self.inside[at] != (at > 0 && self.inside[at - 1]);
        let (mut start, cells) = (0, self.inside.len());
        for end in (0..cells).filter(changes).chain([cells]) {
            let length = end - std::mem::replace(&mut start, end);
            if length >= LETTERS {
                write!(f, "{}", length / LETTERS)?;
            }
            write!(f, "{}", char::from(b'a' + (length % LETTERS) as u8))?;
        }
        Ok(())
    }
}
