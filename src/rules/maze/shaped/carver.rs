//! A grid of any shape under construction, and the moves that its generators share.

use crate::rules::rng::Rng;
use crate::rules::work::{Budget, share};
use crate::rules::{BuildEvent, Cell, Grid, Side};

/// A step here takes about as long as this many on a rectangle of squares.
const UNITS_A_STEP: usize = 4;

/// For each set of sides, how many it has and their numbers: one look-up, no branch.
static MEMBERS: [(u8, [u8; Side::COUNT as usize]); 1 << Side::COUNT] = {
    let (mut table, mut entry) = ([(0_u8, [0_u8; Side::COUNT as usize]); 1 << Side::COUNT], 0);
    while entry < table.len() * Side::COUNT as usize {
        let (set, side) = (entry / Side::COUNT as usize, entry % Side::COUNT as usize);
        let (count, members) = &mut table[set];
        if set >> side & 1 == 1 {
            members[*count as usize] = side as u8;
            *count += 1;
        }
        entry += 1;
    }
    table
};

pub(super) struct Carver {
    pub(super) grid: Grid,
    pub(super) rng: Rng,
    pub(super) budget: Budget,
    pub(super) is_observed: bool,
    /// What the observer has yet to be told.
    pub(super) events: Vec<BuildEvent>,
    floor: usize,
    opened: usize,
}

/// Work on a maze that is done in small steps, so that where it pauses makes no difference.
pub(super) trait CarvingStep: Send + Sync {
    fn step(&mut self, carver: &mut Carver);

    fn is_finished(&self, carver: &Carver) -> bool {
        carver.opened + 1 >= carver.floor
    }

    /// Works until the budget is spent, and says whether it is finished.
    fn advance(&mut self, carver: &mut Carver) -> bool {
        while !self.is_finished(carver) && carver.pay() {
            self.step(carver);
        }
        self.is_finished(carver)
    }
}

impl Carver {
    pub(super) const fn new(grid: Grid, floor: usize, rng: Rng) -> Self {
        Self {
            grid,
            rng,
            budget: Budget(0),
            is_observed: false,
            events: Vec::new(),
            floor,
            opened: 0,
        }
    }

    /// Pays for one step, or says that the slice is over.
    #[inline]
    pub(super) fn pay(&mut self) -> bool {
        self.budget.spend(UNITS_A_STEP)
    }

    pub(super) fn progress(&self) -> f32 {
        share(self.opened + 1, self.floor)
    }

    #[inline]
    pub(super) fn report(&mut self, event: BuildEvent) {
        if self.is_observed {
            self.events.push(event);
        }
    }

    /// Where a cell comes in reading order. Lists keep this, in half the room of a cell.
    #[inline]
    pub(super) fn index(&self, cell: Cell) -> u32 {
        self.grid.size().index(cell) as u32
    }

    #[inline]
    pub(super) fn cell(&self, index: u32) -> Cell {
        self.grid.size().cell(index as usize)
    }

    pub(super) fn area(&self) -> u32 {
        self.grid.size().area() as u32
    }

    pub(super) fn random_cell(&mut self) -> Cell {
        loop {
            let index = self.rng.below(self.area());
            if !self.grid.is_solid(self.cell(index)) {
                return self.cell(index);
            }
        }
    }

    /// Whether `cell` is floor that no passage reaches yet.
    #[inline]
    pub(super) fn is_fresh(&self, cell: Cell) -> bool {
        !self.grid.is_solid(cell) & (self.grid.exits(cell) == 0)
    }

    #[inline]
    pub(super) fn floor_sides(&self, cell: Cell) -> u8 {
        self.grid.sides_facing(cell, |_| true)
    }

    #[inline]
    pub(super) fn fresh_sides(&self, cell: Cell) -> u8 {
        self.grid.sides_facing(cell, |exits| exits == 0)
    }

    #[inline]
    pub(super) fn carved_sides(&self, cell: Cell) -> u8 {
        self.grid.sides_facing(cell, |exits| exits != 0)
    }

    /// One of a set of sides, each as likely as the others.
    #[inline]
    pub(super) fn choose(&mut self, sides: u8) -> Option<Side> {
        let (count, members) =
            Some(&MEMBERS[usize::from(sides) % MEMBERS.len()]).filter(|it| it.0 > 0)?;
        Side::new(members[self.rng.below(u32::from(*count)) as usize])
    }

    /// Opens a wall, and returns the cell beyond it.
    #[inline]
    pub(super) fn open(&mut self, cell: Cell, side: Side) -> Cell {
        let next = self.grid.open(cell, side);
        self.opened += 1;
        self.report(BuildEvent::Opened(cell, next));
        next
    }

    /// Opens one of a set of walls, if there is any, and returns the cell beyond it.
    #[inline]
    pub(super) fn open_any(&mut self, cell: Cell, sides: u8) -> Option<Cell> {
        let side = self.choose(sides)?;
        Some(self.open(cell, side))
    }
}
