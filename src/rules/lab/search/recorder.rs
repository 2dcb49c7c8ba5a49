//! Records what a search does.

use super::SearchObserver;
use crate::rules::{Cell, Size};

/// In place of an index or a step that there is none of.
pub(super) const NONE: u32 = u32::MAX;

/// One way to a cell, from the step that found it until a later opening replaces it.
#[derive(Clone, Copy)]
pub(super) struct OpenEntry {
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
pub(super) struct Expansion {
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

impl Expansion {
    /// The size of the open set once its neighbours are opened.
    pub(super) fn open_after(&self) -> u32 {
        self.open + u32::from(self.new + self.reopened)
    }
}

#[derive(Clone)]
pub(super) struct Recorder {
    pub(super) size: Size,
    /// In the order of their steps.
    pub(super) openings: Vec<OpenEntry>,
    /// Each cell's last opening.
    pub(super) latest: Vec<u32>,
    pub(super) expansions: Vec<Expansion>,
}

impl Recorder {
    pub(super) fn new(size: Size, start: Cell) -> Self {
        let mut recorder = Self {
            size,
            openings: Vec::with_capacity(size.area()),
            latest: vec![NONE; size.area()],
            expansions: Vec::with_capacity(size.area()),
        };
        recorder.push(start, 0, NONE);
        recorder
    }

    /// `None` for [`NONE`].
    pub(super) fn opening(&self, index: u32) -> Option<&OpenEntry> {
        self.openings.get(index as usize)
    }

    fn push(&mut self, cell: Cell, g: u64, parent: u32) {
        let latest = &mut self.latest[self.size.index(cell)];
        let earlier = std::mem::replace(latest, self.openings.len() as u32);
        self.openings.push(OpenEntry {
            cell,
            g,
            parent,
            earlier,
            opened_at: 2 * self.expansions.len() as u32,
            taken_at: NONE,
        });
    }

    /// Keeps the way to `cell` unless it is open already at a g as low, as the search does.
    fn open(&mut self, cell: Cell, g: u64, parent: u32) {
        let Some(expansion) = self.expansions.last_mut() else {
            return;
        };
        let latest = self.latest[self.size.index(cell)];
        match self.openings.get(latest as usize) {
            None => expansion.new += 1,
            Some(old) if old.taken_at != NONE => expansion.reopened += 1,
            Some(old) if g < old.g => expansion.improved += 1,
            Some(_) => return,
        }
        self.push(cell, g, parent);
    }
}

impl SearchObserver for Recorder {
    fn took(&mut self, cell: Cell) {
        let opening = self.latest[self.size.index(cell)];
        self.openings[opening as usize].taken_at = 2 * self.expansions.len() as u32 + 1;
        let open = self.expansions.last().map_or(1, Expansion::open_after) - 1;
        self.expansions.push(Expansion {
            opening,
            open,
            new: 0,
            improved: 0,
            reopened: 0,
        });
    }

    fn offered(&mut self, cell: Cell, cost: u64) {
        if let Some(&Expansion { opening, .. }) = self.expansions.last() {
            self.open(cell, self.openings[opening as usize].g + cost, opening);
        }
    }

    fn returned(&mut self, cell: Cell) {
        let before = self.openings[self.latest[self.size.index(cell)] as usize];
        self.open(cell, before.g, before.parent);
    }
}
