//! The five generators that need no rows or columns.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use fixedbitset::FixedBitSet;

use super::carver::{Carver, CarvingStep};
use crate::rules::BuildEvent::{Began, Held, Kept, Released, Walked};
use crate::rules::maze::generate::DisjointSets;
use crate::rules::work::push_if;
use crate::rules::{Algorithm, Cell, Side};

/// A code with a shape names no generator that needs rows.
pub(super) fn named(algorithm: Algorithm, middle: Cell) -> Box<dyn CarvingStep> {
    match algorithm {
        Algorithm::Prim => Box::<LatticePrim>::default(),
        Algorithm::Kruskal => Box::<LatticeKruskal>::default(),
        Algorithm::Wilson => Box::new(LatticeWilson::new(middle)),
        Algorithm::Hunt => Box::<LatticeHunt>::default(),
        _ => Box::<LatticeBacktracker>::default(),
    }
}

#[derive(Default)]
struct LatticeBacktracker {
    at: Option<Cell>,
    /// The cells on the way here that had another way to go.
    forks: Vec<u32>,
}

impl CarvingStep for LatticeBacktracker {
    #[inline]
    fn step(&mut self, carver: &mut Carver) {
        let at = self.at.unwrap_or_else(|| begin_anywhere(carver));
        let fresh = carver.fresh_sides(at);
        let is_fork = fresh & fresh.wrapping_sub(1) != 0;
        push_if(&mut self.forks, carver.index(at), is_fork);
        if carver.is_observed && is_fork {
            carver.report(Held(at));
        }
        self.at = carver.open_any(at, fresh).or_else(|| {
            let fork = carver.cell(self.forks.pop()?);
            carver.report(Released(fork));
            Some(fork)
        });
    }
}

fn begin_anywhere(carver: &mut Carver) -> Cell {
    let start = carver.random_cell();
    carver.report(Began(start));
    start
}

#[derive(Default)]
struct LatticePrim {
    frontier: Vec<u32>,
    /// The cells that have been in it.
    met: FixedBitSet,
}

impl LatticePrim {
    fn widen(&mut self, carver: &mut Carver, cell: Cell) {
        for (_, next) in carver.grid.tessellation().around(cell) {
            if carver.is_fresh(next) && !self.met.put(carver.index(next) as usize) {
                self.frontier.push(carver.index(next));
                carver.report(Held(next));
            }
        }
    }
}

impl CarvingStep for LatticePrim {
    fn step(&mut self, carver: &mut Carver) {
        if self.frontier.is_empty() {
            // Only its exits mark a cell as part of the maze, so that begins with two.
            self.met = FixedBitSet::with_capacity(carver.area() as usize);
            let start = begin_anywhere(carver);
            let second = carver.open_any(start, carver.fresh_sides(start));
            for cell in [start].into_iter().chain(second) {
                self.widen(carver, cell);
            }
            return;
        }
        let picked = carver.rng.below(self.frontier.len() as u32);
        let cell = carver.cell(self.frontier.swap_remove(picked as usize));
        carver.report(Released(cell));
        self.widen(carver, cell);
        carver.open_any(cell, carver.carved_sides(cell));
    }
}

#[derive(Default)]
struct LatticeKruskal {
    /// One for each cell whose walls are listed.
    sets: DisjointSets,
    /// Those not yet looked at: a cell's index, and in the three lowest bits its side.
    walls: Vec<u32>,
    /// The walls that are next, the first one last, and a member of the set on each side of each.
    batch: Vec<(Cell, Side, Cell)>,
    members: Vec<u32>,
}

impl LatticeKruskal {
    /// In a large maze each wall is a wait for memory, and those of a batch overlap. Its size
    /// is permanent, as the last batch draws more walls than are needed.
    fn draw_batch(&mut self, carver: &mut Carver) {
        const BATCH: usize = 64;
        let count = BATCH.min(self.walls.len());
        let draw = |_| {
            self.walls
                .swap_remove(carver.rng.below(self.walls.len() as u32) as usize)
        };
        let drawn: Vec<_> = (0..count).map(draw).collect();
        for wall in drawn.into_iter().rev() {
            let cell = carver.cell(wall >> 3);
            if let Some(side) = Side::new(wall as u8 & 7)
                && let Some(next) = carver.grid.tessellation().neighbour(cell, side)
            {
                self.batch.push((cell, side, next));
                self.members.extend([wall >> 3, carver.index(next)]);
            }
        }
        self.sets.climb(&mut self.members);
    }
}

impl CarvingStep for LatticeKruskal {
    fn step(&mut self, carver: &mut Carver) {
        let listed = self.sets.0.len() as u32;
        if listed < carver.area() {
            self.sets.0.push(listed);
            let cell = carver.cell(listed);
            if !carver.grid.is_solid(cell) {
                let later = carver.grid.tessellation().around(cell);
                let later = later.filter(|&(_, next)| {
                    !carver.grid.is_solid(next) && carver.index(next) > listed
                });
                let sides = later.map(|(side, _)| side);
                self.walls
                    .extend(sides.map(|side| listed << 3 | u32::from(side.number())));
            }
            return;
        }
        if self.batch.is_empty() {
            self.draw_batch(carver);
        }
        if let (Some((cell, side, next)), Some(one), Some(other)) =
            (self.batch.pop(), self.members.pop(), self.members.pop())
        {
            match self.sets.merge([one, other]) {
                Some(_) => _ = carver.open(cell, side),
                None => carver.report(Kept(cell, next)),
            }
        }
    }
}

struct LatticeWilson {
    root: Cell,
    /// For each cell, the number of the side by which a walk last left it.
    ways_out: Vec<u8>,
    /// Where the walk began. Every cell before it is in the maze.
    start: u32,
    stage: WalkStage,
}

enum WalkStage {
    Seek,
    Walk(Cell),
    Carve(Cell),
}

impl LatticeWilson {
    const fn new(root: Cell) -> Self {
        Self {
            root,
            ways_out: Vec::new(),
            start: 0,
            stage: WalkStage::Seek,
        }
    }

    /// The side by which the walk leaves `at`, the cell beyond, and whether that is in the maze.
    fn way_on(&self, carver: &Carver, at: Cell) -> Option<(Side, Cell, bool)> {
        let side = Side::new(self.ways_out[carver.index(at) as usize])?;
        let next = carver.grid.tessellation().neighbour(at, side)?;
        Some((side, next, next == self.root || !carver.is_fresh(next)))
    }

    fn next_stage(&mut self, carver: &mut Carver) -> Option<WalkStage> {
        let start = carver.cell(self.start);
        match self.stage {
            WalkStage::Seek if start == self.root || !carver.is_fresh(start) => {
                self.start += 1;
                None
            }
            WalkStage::Seek => {
                carver.report(Began(start));
                Some(WalkStage::Walk(start))
            }
            WalkStage::Walk(at) => {
                let side = carver.choose(carver.floor_sides(at))?;
                self.ways_out[carver.index(at) as usize] = side.number();
                let (_, next, has_arrived) = self.way_on(carver, at)?;
                carver.report(Walked(at, next));
                Some(if has_arrived {
                    WalkStage::Carve(start)
                } else {
                    WalkStage::Walk(next)
                })
            }
            WalkStage::Carve(at) => {
                let (side, next, has_arrived) = self.way_on(carver, at)?;
                carver.open(at, side);
                (!has_arrived).then_some(WalkStage::Carve(next))
            }
        }
    }
}

impl CarvingStep for LatticeWilson {
    fn step(&mut self, carver: &mut Carver) {
        if self.ways_out.is_empty() {
            self.ways_out = vec![0; carver.area() as usize];
            carver.report(Began(self.root));
        }
        self.stage = self.next_stage(carver).unwrap_or(WalkStage::Seek);
    }
}

#[derive(Default)]
struct LatticeHunt {
    /// Where the walk stands, or `None` during a hunt.
    at: Option<Cell>,
    has_begun: bool,
    /// The hunt has looked at the cells before this one.
    hunted: u32,
    /// Those of them that were not beside the maze then and are now, as in a heart's second lobe.
    passed_over: BinaryHeap<Reverse<u32>>,
}

impl LatticeHunt {
    fn hunt(&mut self, carver: &mut Carver) -> Option<Cell> {
        let earlier = self.passed_over.pop().map(|Reverse(index)| index);
        let cell = carver.cell(earlier.unwrap_or(self.hunted));
        self.hunted += u32::from(earlier.is_none());
        if !carver.is_fresh(cell) {
            return None;
        }
        let carved = carver.carved_sides(cell);
        if carved == 0 && std::mem::replace(&mut self.has_begun, true) {
            return None;
        }
        carver.report(Began(cell));
        carver.open_any(cell, carved);
        Some(cell)
    }
}

impl CarvingStep for LatticeHunt {
    fn step(&mut self, carver: &mut Carver) {
        let Some(at) = self.at else {
            self.at = self.hunt(carver);
            return;
        };
        let around = carver.grid.tessellation().around(at).map(|(_, next)| next);
        let passed =
            around.filter(|&next| carver.index(next) < self.hunted && carver.is_fresh(next));
        self.passed_over
            .extend(passed.map(|next| Reverse(carver.index(next))));
        self.at = carver.open_any(at, carver.fresh_sides(at));
    }
}
