//! Writes down what a search does.

use super::Watcher;
use crate::rules::{Cell, Size};

/// In place of an index or a step that there is none of.
pub(super) const NONE: u32 = u32::MAX;

/// One way to a cell, from the step that found it until a later opening replaces it.
#[derive(Clone, Copy)]
pub(super) struct Opening {
    pub(super) cell: Cell,
    pub(super) g: u64,
    /// The opening of the cell before it on the way.
    pub(super) parent: u32,
    /// The opening of the same cell that it replaced.
    pub(super) earlier: u32,
    pub(super) opened_at: u32,
    pub(super) taken_at: u32,
}

/// One cell taken. The `n`th, from 0, is step `2n + 1`, and opens its neighbours in the next.
#[derive(Clone, Copy)]
pub(super) struct Turn {
    pub(super) opening: u32,
    /// The size of the open set once the cell has left it.
    pub(super) open: u32,
    /// The neighbours that were seen for the first time.
    pub(super) new: u8,
    /// Those that were open already, and now have a lower g.
    pub(super) improved: u8,
    /// Those that were closed, and that the wall follower is about to visit again.
    pub(super) reopened: u8,
}

#[derive(Clone)]
pub(super) struct Recorder {
    pub(super) size: Size,
    /// In the order of their steps.
    pub(super) openings: Vec<Opening>,
    /// Each cell's last opening.
    pub(super) latest: Vec<u32>,
    pub(super) turns: Vec<Turn>,
    open: u32,
}

impl Recorder {
    pub(super) fn new(size: Size, start: Cell) -> Self {
        let mut recorder = Self {
            size,
            openings: Vec::with_capacity(size.area()),
            latest: vec![NONE; size.area()],
            turns: Vec::with_capacity(size.area()),
            open: 1,
        };
        recorder.push(start, 0, NONE);
        recorder
    }

    /// `None` for [`NONE`].
    pub(super) fn opening(&self, index: u32) -> Option<&Opening> {
        self.openings.get(index as usize)
    }

    fn push(&mut self, cell: Cell, g: u64, parent: u32) {
        let latest = &mut self.latest[self.size.index(cell)];
        let earlier = std::mem::replace(latest, self.openings.len() as u32);
        self.openings.push(Opening {
            cell,
            g,
            parent,
            earlier,
            opened_at: 2 * self.turns.len() as u32,
            taken_at: NONE,
        });
    }

    /// Keeps the way to `cell` unless it is open already at a g as low, as the search does.
    fn open(&mut self, cell: Cell, g: u64, parent: u32) {
        let Some(turn) = self.turns.last_mut() else {
            return;
        };
        let latest = self.latest[self.size.index(cell)];
        match self.openings.get(latest as usize) {
            None => {
                turn.new += 1;
                self.open += 1;
            }
            Some(old) if old.taken_at != NONE => {
                turn.reopened += 1;
                self.open += 1;
            }
            Some(old) if g < old.g => turn.improved += 1,
            Some(_) => return,
        }
        self.push(cell, g, parent);
    }
}

impl Watcher for Recorder {
    fn took(&mut self, cell: Cell) {
        let opening = self.latest[self.size.index(cell)];
        self.openings[opening as usize].taken_at = 2 * self.turns.len() as u32 + 1;
        self.open -= 1;
        self.turns.push(Turn {
            opening,
            open: self.open,
            new: 0,
            improved: 0,
            reopened: 0,
        });
    }

    fn offered(&mut self, cell: Cell, cost: u64) {
        if let Some(&Turn { opening, .. }) = self.turns.last() {
            self.open(cell, self.openings[opening as usize].g + cost, opening);
        }
    }

    fn returned(&mut self, cell: Cell) {
        let before = self.openings[self.latest[self.size.index(cell)] as usize];
        self.open(cell, before.g, before.parent);
    }
}
