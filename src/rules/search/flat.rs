//! A* for plain grids on flat arrays: a byte a cell, no heap, no hashing, and able to pause.
//!
//! With unit moves and the Manhattan estimate, a move towards the goal keeps f and any other move
//! raises it by two. So the open set is two stacks: `now`, at the lowest f, and `later`. With
//! several goals the estimate is 0, every move goes on `later`, and the search is breadth-first.

use std::mem;

use super::{Route, Solution};
use crate::rules::grid::{EXITS, GridLayout};
use crate::rules::work::{Budget, push_if, share};
use crate::rules::{Cell, Direction, Grid, Size};

// A cell's mark. Once it is closed, the two lowest bits are the direction it was entered in.
const CLOSED: u8 = 0x04;
const GOAL: u8 = 0x08;

/// A cell and some of its exits that are yet to be tried, packed so that one addition moves it:
/// from the lowest bit, 4 bits of exits, 14 of x, 14 of y, and 32 of slot.
#[derive(Clone, Copy)]
struct OpenCell(u64);

impl OpenCell {
    const fn pack(slot: i64, x: i64, y: i64) -> u64 {
        ((slot << 32) + (y << 18) + (x << 4)) as u64
    }

    #[inline]
    const fn exits(self) -> u8 {
        self.0 as u8 & EXITS
    }

    #[inline]
    const fn cell(self) -> Cell {
        Cell::new(self.0 as u32 >> 4 & 0x3FFF, self.0 as u32 >> 18)
    }

    #[inline]
    const fn slot(self) -> usize {
        (self.0 >> 32) as usize
    }
}

/// The move through the first of a set of exits.
#[derive(Clone, Copy, Default)]
struct PackedMove {
    /// Added to an entry, this moves it and clears its exits.
    change: u64,
    /// The mark of the cell that it enters.
    mark: u8,
    /// Every side of that cell but the one it came in by.
    onward: u8,
}

pub(super) struct FlatSearch {
    layout: GridLayout,
    from: Cell,
    /// The goal, if there is just one.
    target: Option<Cell>,
    marks: Vec<u8>,
    moves: Box<[PackedMove; 16]>,
    now: Vec<OpenCell>,
    later: Vec<OpenCell>,
    expanded: usize,
    /// The route's directions, last move first.
    directions: Vec<Direction>,
    cells: Vec<Cell>,
    phase: SearchPhase,
}

#[derive(Clone, Copy)]
enum SearchPhase {
    Begin,
    Expand,
    TraceBack { slot: usize },
    WalkForward { cell: Cell },
    Report,
}

impl FlatSearch {
    pub(super) fn new(size: Size, from: Cell, goals: &[Cell]) -> Self {
        let layout = GridLayout { size };
        // Zeroed memory comes from the system untouched, so this is quick at any size.
        let mut marks = vec![0; layout.slots()];
        for &goal in goals {
            marks[layout.slot(goal)] = GOAL;
        }
        let mut moves = Box::new([PackedMove::default(); 16]);
        for exits in 1..=EXITS {
            let direction = Direction::ALL[exits.trailing_zeros() as usize];
            let (dx, dy) = direction.offset();
            let offset = OpenCell::pack(layout.offset(direction) as i64, dx.into(), dy.into());
            moves[usize::from(exits)] = PackedMove {
                change: offset.wrapping_sub(exits.into()),
                mark: CLOSED | direction as u8,
                onward: EXITS & !direction.opposite().bit(),
            };
        }
        Self {
            layout,
            from,
            target: (goals.len() == 1).then(|| goals[0]),
            marks,
            moves,
            now: Vec::new(),
            later: Vec::new(),
            expanded: 0,
            directions: Vec::new(),
            cells: Vec::new(),
            phase: SearchPhase::Begin,
        }
    }

    pub(super) fn advance(
        &mut self,
        grid: &Grid,
        mut budget: Budget,
        on_expand: &mut impl FnMut(Cell),
    ) -> Option<Solution> {
        while !budget.is_spent() {
            self.phase = match self.phase {
                SearchPhase::Begin => self.begin(grid, &mut budget, on_expand),
                SearchPhase::Expand => self.expand(grid.slots(), &mut budget, on_expand),
                SearchPhase::TraceBack { slot } => self.trace_back(slot, &mut budget),
                SearchPhase::WalkForward { cell } => self.walk_forward(cell, &mut budget),
                SearchPhase::Report => return Some(self.report()),
            };
        }
        None
    }

    pub(super) fn progress(&self) -> f32 {
        match self.phase {
            SearchPhase::Begin | SearchPhase::Expand => {
                0.9 * share(self.expanded, self.layout.size.area())
            }
            SearchPhase::TraceBack { .. } => 0.9,
            SearchPhase::WalkForward { .. } | SearchPhase::Report => 0.95,
        }
    }

    fn begin(
        &mut self,
        grid: &Grid,
        budget: &mut Budget,
        on_expand: &mut impl FnMut(Cell),
    ) -> SearchPhase {
        let (from, slot) = (self.from, self.layout.slot(self.from));
        if self.marks[slot] == GOAL {
            return SearchPhase::TraceBack { slot };
        }
        budget.spend(1);
        self.marks[slot] = CLOSED;
        self.expanded = 1;
        on_expand(from);
        let entry = OpenCell(OpenCell::pack(slot as i64, from.x.into(), from.y.into()));
        self.push_exits(entry, grid.exits(from));
        SearchPhase::Expand
    }

    /// Sorts the exits of a newly closed cell onto the two stacks.
    #[inline]
    fn push_exits(&mut self, entry: OpenCell, exits: u8) {
        let cell = entry.cell();
        let towards = self.target.map_or(0, |target| {
            (u8::from(cell.y > target.y) * Direction::Up.bit())
                | (u8::from(cell.x < target.x) * Direction::Right.bit())
                | (u8::from(cell.y < target.y) * Direction::Down.bit())
                | (u8::from(cell.x > target.x) * Direction::Left.bit())
        });
        let (nearer, farther) = (exits & towards, exits & !towards);
        push_if(
            &mut self.now,
            OpenCell(entry.0 | u64::from(nearer)),
            nearer != 0,
        );
        push_if(
            &mut self.later,
            OpenCell(entry.0 | u64::from(farther)),
            farther != 0,
        );
    }

    /// A cell is closed when an entry to it is taken, not when one is stored: it may yet be reached
    /// at a lower f than the first entry's.
    fn expand(
        &mut self,
        slots: &[u8],
        budget: &mut Budget,
        on_expand: &mut impl FnMut(Cell),
    ) -> SearchPhase {
        while budget.spend(1) {
            let Some(entry) = self.now.pop() else {
                if self.later.is_empty() {
                    return SearchPhase::Report;
                }
                mem::swap(&mut self.now, &mut self.later);
                continue;
            };
            let rest = OpenCell(entry.0 & (entry.0 - 1));
            push_if(&mut self.now, rest, rest.exits() != 0);
            let step = self.moves[usize::from(entry.exits())];
            let next = OpenCell(entry.0.wrapping_add(step.change));
            let slot = next.slot();
            let mark = self.marks[slot];
            if mark & CLOSED != 0 {
                continue;
            }
            self.marks[slot] = step.mark;
            if mark == GOAL {
                return SearchPhase::TraceBack { slot };
            }
            self.expanded += 1;
            on_expand(next.cell());
            self.push_exits(next, slots[slot] & step.onward);
        }
        SearchPhase::Expand
    }

    fn trace_back(&mut self, mut slot: usize, budget: &mut Budget) -> SearchPhase {
        let start = self.layout.slot(self.from);
        let backwards = Direction::ALL.map(|direction| -self.layout.offset(direction));
        while slot != start {
            if !budget.spend(1) {
                return SearchPhase::TraceBack { slot };
            }
            let entered = usize::from(self.marks[slot] % 4);
            self.directions.push(Direction::ALL[entered]);
            slot = slot.wrapping_add_signed(backwards[entered]);
        }
        self.cells.reserve_exact(self.directions.len() + 1);
        self.cells.push(self.from);
        SearchPhase::WalkForward { cell: self.from }
    }

    fn walk_forward(&mut self, mut cell: Cell, budget: &mut Budget) -> SearchPhase {
        let left = self.directions.len().saturating_sub(budget.0);
        budget.spend(self.directions.len() - left);
        let offsets = Direction::ALL.map(Direction::offset);
        self.cells
            .extend(self.directions.drain(left..).rev().map(|direction| {
                let (dx, dy) = offsets[direction as usize];
                cell.x = cell.x.wrapping_add_signed(dx);
                cell.y = cell.y.wrapping_add_signed(dy);
                cell
            }));
        if left == 0 {
            SearchPhase::Report
        } else {
            SearchPhase::WalkForward { cell }
        }
    }

    fn report(&mut self) -> Solution {
        let cells = mem::take(&mut self.cells);
        let steps = cells.len().checked_sub(1);
        Solution {
            expanded: self.expanded,
            route: steps.map(|steps| Route {
                puzzle_steps: None,
                cells,
                cost: steps as f64,
            }),
        }
    }
}
