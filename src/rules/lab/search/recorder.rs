//! All that a search has opened and taken. It is the search's own memory, and then its recording.

use std::iter;

use crate::rules::{Cell, Inventory, Size};

/// In place of an index or a step that there is none of.
pub(super) const NONE: u32 = u32::MAX;

/// What tells two states on one cell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum SearchLayer {
    /// With nothing held.
    FromStart,
    FromGoal,
    Holding(Inventory),
}

/// One way to a state, from the step that found it until it is taken or a cheaper one replaces it.
#[derive(Clone, Copy)]
pub(super) struct OpenEntry {
    pub(super) cell: Cell,
    pub(super) layer: SearchLayer,
    pub(super) g: u64,
    /// The entry of the state before it on the way, and how many come before it in all.
    pub(super) parent: u32,
    pub(super) depth: u32,
    /// The entry of the same state that it replaced.
    earlier: u32,
    pub(super) opened_at: u32,
    pub(super) taken_at: u32,
    replaced_at: u32,
}

impl OpenEntry {
    pub(super) fn is_open_at(&self, step: u32) -> bool {
        (self.opened_at..self.taken_at.min(self.replaced_at)).contains(&step)
    }

    /// While the search runs.
    pub(super) const fn is_waiting(&self) -> bool {
        self.taken_at == NONE && self.replaced_at == NONE
    }
}

/// One state taken. The `n`th, from 0, is step `2n + 1`, and opens its neighbours in the next.
#[derive(Clone, Copy)]
pub(super) struct Expansion {
    pub(super) opening: u32,
    /// The size of the open set once the state has left it.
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

/// A cell that both sides of a bidirectional search have reached.
#[derive(Clone, Copy)]
pub(super) struct Meeting {
    pub(super) step: u32,
    /// From the start, and from a goal.
    pub(super) entries: [u32; 2],
    pub(super) cost: u64,
}

#[derive(Clone)]
pub(super) struct Recorder {
    pub(super) size: Size,
    /// In the order of their steps.
    pub(super) openings: Vec<OpenEntry>,
    /// In each layer, each cell's last entry.
    latest: Vec<(SearchLayer, Vec<u32>)>,
    /// The layer that was last written, which is nearly always the next one wanted.
    last_layer: usize,
    pub(super) expansions: Vec<Expansion>,
    /// Each is cheaper than the one before.
    pub(super) meetings: Vec<Meeting>,
    /// The size of the open set at step 0.
    pub(super) first_open: u32,
}

impl Recorder {
    pub(super) fn new(size: Size) -> Self {
        Self {
            size,
            openings: Vec::with_capacity(size.area()),
            latest: Vec::new(),
            last_layer: 0,
            expansions: Vec::with_capacity(size.area()),
            meetings: Vec::new(),
            first_open: 0,
        }
    }

    /// `None` for [`NONE`].
    pub(super) fn opening(&self, index: u32) -> Option<&OpenEntry> {
        self.openings.get(index as usize)
    }

    fn place_of(&self, layer: SearchLayer) -> Option<usize> {
        let is_it = |&place: &usize| self.latest.get(place).is_some_and(|it| it.0 == layer);
        iter::once(self.last_layer)
            .chain(0..self.latest.len())
            .find(is_it)
    }

    /// The last entry of a state, or [`NONE`].
    pub(super) fn latest(&self, cell: Cell, layer: SearchLayer) -> u32 {
        self.place_of(layer)
            .map_or(NONE, |place| self.latest[place].1[self.size.index(cell)])
    }

    /// The entry that each state on a cell had at a step.
    pub(super) fn entries_at(&self, step: u32, cell: Cell) -> impl Iterator<Item = &OpenEntry> {
        let layers = self.latest.iter().filter(move |_| self.size.contains(cell));
        layers.filter_map(move |(_, latest)| {
            let last = self.opening(latest[self.size.index(cell)]);
            iter::successors(last, |entry| self.opening(entry.earlier))
                .find(|entry| entry.opened_at <= step)
        })
    }

    /// An entry and its parents, back to where its side began.
    pub(super) fn way_back(&self, entry: u32) -> impl Iterator<Item = &OpenEntry> {
        iter::successors(self.opening(entry), |entry| self.opening(entry.parent))
    }

    /// The step in which neighbours are now being opened.
    pub(super) const fn step(&self) -> u32 {
        2 * self.expansions.len() as u32
    }

    /// Adds a way to a state, in place of any that it had. Returns its entry.
    pub(super) fn open(&mut self, cell: Cell, layer: SearchLayer, g: u64, parent: u32) -> u32 {
        let (index, step) = (self.openings.len() as u32, self.step());
        self.last_layer = self.place_of(layer).unwrap_or_else(|| {
            self.latest.push((layer, vec![NONE; self.size.area()]));
            self.latest.len() - 1
        });
        let latest = &mut self.latest[self.last_layer].1[self.size.index(cell)];
        let earlier = std::mem::replace(latest, index);
        match (
            self.expansions.last_mut(),
            self.openings.get_mut(earlier as usize),
        ) {
            (None, _) => self.first_open += 1,
            (Some(expansion), None) => expansion.new += 1,
            (Some(expansion), Some(old)) if old.taken_at != NONE => expansion.reopened += 1,
            (Some(expansion), Some(old)) => {
                expansion.improved += 1;
                old.replaced_at = step;
            }
        }
        self.openings.push(OpenEntry {
            cell,
            layer,
            g,
            parent,
            depth: self.opening(parent).map_or(0, |parent| parent.depth + 1),
            earlier,
            opened_at: step,
            taken_at: NONE,
            replaced_at: NONE,
        });
        index
    }

    pub(super) fn take(&mut self, opening: u32) {
        self.openings[opening as usize].taken_at = self.step() + 1;
        self.expansions.push(Expansion {
            opening,
            open: self.open_count() - 1,
            new: 0,
            improved: 0,
            reopened: 0,
        });
    }

    /// The size of the open set after the last step so far.
    pub(super) fn open_count(&self) -> u32 {
        self.expansions
            .last()
            .map_or(self.first_open, Expansion::open_after)
    }
}
