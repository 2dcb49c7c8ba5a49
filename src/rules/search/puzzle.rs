//! A* over a puzzle's whole state: the lamb, what it holds, and the wolf.

use std::collections::VecDeque;

use super::state_graph::{Found, StateGraph, UNREACHABLE};
use super::{Route, Solution};
use crate::rules::play::PlayState;
use crate::rules::work::Budget;
use crate::rules::{Cell, Direction, Maze};

pub(super) struct PuzzleSearch {
    /// A copy. A puzzle is small.
    maze: Maze,
    from: PlayState,
    graph: StateGraph,
}

impl PuzzleSearch {
    pub(super) fn new(maze: &Maze, from: PlayState) -> Self {
        let mut graph = StateGraph::with_estimates(fewest_moves(maze));
        graph.restart(maze, from);
        let maze = maze.clone();
        Self { maze, from, graph }
    }

    pub(super) fn advance(
        &mut self,
        mut budget: Budget,
        on_expand: &mut impl FnMut(Cell),
    ) -> Option<Solution> {
        let steps = match self.graph.next_win(&self.maze, &mut budget, on_expand) {
            Found::Paused => return None,
            Found::Win(node) => Some(self.graph.steps_to(&self.maze, node)),
            Found::Nothing => None,
        };
        let route = steps.map(|steps| {
            let states = steps.iter().map(|step| step.to);
            Route {
                cells: [self.from]
                    .into_iter()
                    .chain(states)
                    .map(|it| it.at)
                    .collect(),
                cost: steps.iter().map(|step| f64::from(step.cost)).sum(),
                puzzle_steps: Some(steps),
            }
        });
        let expanded = self.graph.expanded();
        Some(Solution { expanded, route })
    }
}

/// For each cell, the fewest moves home with no wolf and no gates, for a lamb that can stop
/// anywhere on the ice. Every real move is one of those, so this is never too high.
fn fewest_moves(maze: &Maze) -> Vec<u32> {
    let (grid, size) = (maze.grid(), maze.grid().size());
    let mut moves = vec![UNREACHABLE; size.area()];
    for &goal in maze.goals() {
        moves[size.index(goal)] = 0;
    }
    let is_goal = |&cell: &Cell| moves[size.index(cell)] == 0;
    let mut queue: VecDeque<_> = size.cells().filter(is_goal).collect();
    while let Some(end) = queue.pop_front() {
        let count = moves[size.index(end)] + 1;
        for back in Direction::ALL {
            let mut cell = maze.twin(end).unwrap_or(end);
            while let Some(before) = grid.step(cell, back)
                && !maze
                    .puzzle()
                    .is_some_and(|it| it.bars(before, back.opposite()))
            {
                if count < moves[size.index(before)] {
                    moves[size.index(before)] = count;
                    queue.push_back(before);
                }
                if !maze.is_ice(before) {
                    break;
                }
                cell = before;
            }
        }
    }
    moves
}
