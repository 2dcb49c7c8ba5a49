//! The states of a puzzle, explored in order of cost plus estimate.
//!
//! `pathfinding` can't pause, and its hash map is too slow for the thousand searches that make a
//! puzzle. Puzzle codes rest on the order in which ties come out here, so that is permanent.

use crate::rules::items::ItemMap;
use crate::rules::play::{Move, PlayState, Step, advance};
use crate::rules::work::Budget;
use crate::rules::{Cell, Maze};

/// The estimate of a cell from which no way leads home.
pub(super) const UNREACHABLE: u32 = u32::MAX;
const NONE: u32 = u32::MAX;
/// Expanding a state takes about as long as carving this many cells.
pub(in crate::rules) const UNITS_A_STATE: usize = 8;

pub(in crate::rules) struct StateNode {
    pub state: PlayState,
    pub cost: u32,
    parent: u32,
    chosen: Move,
    is_closed: bool,
}

pub(in crate::rules) enum Found {
    /// The node of the cheapest win that has not been reported yet.
    Win(u32),
    Nothing,
    Paused,
}

/// It keeps its memory from one search to the next. A state in which the lamb is caught has no node.
#[derive(Default)]
pub(in crate::rules) struct StateGraph {
    nodes: Vec<StateNode>,
    /// For each inventory and cell of the wolf, where the lamb's cells begin in `ids`.
    pages: Vec<u32>,
    ids: Vec<u32>,
    /// The open nodes, by cost plus estimate.
    open: Vec<Vec<u32>>,
    level: usize,
    expanded: usize,
    /// By the lamb's cell, or empty for none. A move may lower one by no more than its cost.
    estimates: Vec<u32>,
}

impl StateGraph {
    pub(super) fn with_estimates(estimates: Vec<u32>) -> Self {
        Self {
            estimates,
            ..Self::default()
        }
    }

    pub(in crate::rules) fn restart(&mut self, maze: &Maze, from: PlayState) {
        let wolves = from.wolf().map_or(1, |_| maze.grid().size().area());
        self.pages.clear();
        self.pages.resize(wolves << collectables(maze), NONE);
        self.nodes.clear();
        self.ids.clear();
        self.open.iter_mut().for_each(Vec::clear);
        (self.level, self.expanded) = (0, 0);
        self.reach(maze, from, 0, (NONE, Move::Wait));
    }

    pub(in crate::rules) fn nodes(&self) -> &[StateNode] {
        &self.nodes
    }

    pub(in crate::rules) const fn expanded(&self) -> usize {
        self.expanded
    }

    /// Goes on from where the last call stopped.
    pub(in crate::rules) fn next_win(
        &mut self,
        maze: &Maze,
        budget: &mut Budget,
        on_expand: &mut dyn FnMut(Cell),
    ) -> Found {
        while budget.spend(UNITS_A_STATE) {
            let Some(id) = self.pop() else {
                return Found::Nothing;
            };
            let StateNode { state, cost, .. } = self.nodes[id as usize];
            if state.is_won(maze) {
                return Found::Win(id);
            }
            self.expanded += 1;
            on_expand(state.at);
            for chosen in Move::ALL {
                if let Ok(step) = advance(maze, state, chosen) {
                    self.reach(maze, step.to, cost + u32::from(step.cost), (id, chosen));
                }
            }
        }
        Found::Paused
    }

    /// The cheapest way from the first state to a node.
    pub(in crate::rules) fn steps_to(&self, maze: &Maze, id: u32) -> Vec<Step> {
        let (mut steps, mut node) = (Vec::new(), &self.nodes[id as usize]);
        while let Some(parent) = self.nodes.get(node.parent as usize) {
            steps.extend(advance(maze, parent.state, node.chosen));
            node = parent;
        }
        steps.reverse();
        steps
    }

    /// Explores all that is left, and counts the states from which the puzzle can't be won.
    pub(in crate::rules) fn count_lost(&mut self, maze: &Maze) -> usize {
        let mut budget = Budget(usize::MAX);
        while let Found::Win(_) = self.next_win(maze, &mut budget, &mut |_| ()) {}
        let mut edges = Vec::new();
        for id in 0..self.nodes.len() {
            for chosen in Move::ALL {
                if let Ok(step) = advance(maze, self.nodes[id].state, chosen) {
                    let slot = self.slot(maze, step.to);
                    edges.push((id, self.ids[slot] as usize));
                }
            }
        }
        let mut can_win: Vec<_> = self.nodes.iter().map(|it| it.state.is_won(maze)).collect();
        let mut is_growing = true;
        while std::mem::take(&mut is_growing) {
            for &(from, to) in edges.iter().rev() {
                if !can_win[from] && can_win.get(to) == Some(&true) {
                    (can_win[from], is_growing) = (true, true);
                }
            }
        }
        can_win.iter().filter(|&&can| !can).count()
    }

    #[inline]
    fn pop(&mut self) -> Option<u32> {
        loop {
            match self.open.get_mut(self.level)?.pop() {
                None => self.level += 1,
                Some(id) if self.nodes[id as usize].is_closed => {}
                Some(id) => {
                    self.nodes[id as usize].is_closed = true;
                    return Some(id);
                }
            }
        }
    }

    #[inline]
    fn reach(&mut self, maze: &Maze, state: PlayState, cost: u32, (parent, chosen): (u32, Move)) {
        let estimate = match self.estimates.get(maze.grid().size().index(state.at)) {
            _ if state.is_caught() => return,
            Some(&UNREACHABLE) => return,
            Some(&estimate) => estimate,
            None => 0,
        };
        let slot = self.slot(maze, state);
        let node = StateNode {
            state,
            cost,
            parent,
            chosen,
            is_closed: false,
        };
        match self.nodes.get_mut(self.ids[slot] as usize) {
            Some(known) if known.cost <= cost => return,
            Some(known) => *known = node,
            None => {
                self.ids[slot] = self.nodes.len() as u32;
                self.nodes.push(node);
            }
        }
        let level = (cost + estimate) as usize;
        if self.open.len() <= level {
            self.open.resize_with(level + 1, Vec::new);
        }
        self.open[level].push(self.ids[slot]);
    }

    /// The place in `ids` of a state's node.
    #[inline]
    fn slot(&mut self, maze: &Maze, state: PlayState) -> usize {
        let (size, items) = (maze.grid().size(), collectables(maze));
        let held = usize::from(state.inventory.0) & ((1 << items) - 1);
        let wolf = state.wolf().map_or(0, |wolf| size.index(wolf));
        let page = &mut self.pages[wolf << items | held];
        if *page == NONE {
            *page = self.ids.len() as u32;
            self.ids.resize(self.ids.len() + size.area(), NONE);
        }
        *page as usize + size.index(state.at)
    }
}

#[inline]
fn collectables(maze: &Maze) -> usize {
    maze.item_map().map_or(0, ItemMap::collectables)
}
