//! How good a puzzle is: whether it can be won, whether each idea matters, and how hard it is.

use std::cmp::Reverse;

use crate::rules::play::{Blocked, PlayState, Step, advance};
use crate::rules::search::state_graph::{Found, StateGraph};
use crate::rules::work::Budget;
use crate::rules::{Direction, Maze, PuzzleIdeas, PuzzleParts};

/// The flaws of a board that can't be won, less one for each item that can be reached.
const UNWINNABLE: u32 = 100;
/// What a place to get stuck on the ice takes from the quality, where a move adds 2.
const STUCK: i32 = 60;
/// The same for a gate or a pair of portals that the best route does not use.
const UNUSED: i32 = 40;

/// The greater is the better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rating {
    flaws: Reverse<u32>,
    quality: i32,
}

impl Rating {
    pub(super) const fn is_sound(self) -> bool {
        self.flaws.0 == 0
    }
}

pub(super) struct Rater {
    ideas: PuzzleIdeas,
    graph: StateGraph,
    states: usize,
}

impl Rater {
    pub(super) fn new(ideas: PuzzleIdeas) -> Self {
        Self {
            ideas,
            graph: StateGraph::default(),
            states: 0,
        }
    }

    /// The work so far, in states expanded and cells laid out.
    pub(super) const fn states(&self) -> usize {
        self.states
    }

    /// None as soon as it is known to be worse than `to_beat`.
    pub(super) fn rate(&mut self, maze: &Maze, to_beat: Option<Rating>) -> Option<Rating> {
        let ideas = self.ideas;
        let keep = |flaws, quality| {
            let flaws = Reverse(flaws);
            Some(Rating { flaws, quality }).filter(|&rating| Some(rating) >= to_beat)
        };
        let Some(steps) = self.solve(maze) else {
            let nodes = self.graph.nodes();
            let held = nodes.iter().map(|it| it.state.inventory.0.count_ones());
            return keep(UNWINNABLE - held.max()?, nodes.len() as i32);
        };
        let (mut flaws, mut quality) = (0, 2 * steps.len() as i32);
        quality -= UNUSED * unused_pieces(maze, &steps);
        if !ideas.ice && !ideas.wolf {
            quality += steps.iter().map(|step| choices(maze, step)).sum::<i32>();
        }
        keep(flaws, quality)?;
        if ideas.ice && !ideas.wolf {
            let lost = self.graph.count_lost(maze).min(20) as i32;
            self.states += 2 * self.graph.nodes().len();
            quality -= lost + STUCK * lost.signum();
        }
        let removals: [(bool, fn(&mut PuzzleParts)); 4] = [
            (ideas.wolf, |parts| parts.wolf = None),
            (ideas.ice, |parts| parts.ice.clear()),
            (ideas.portals > 0, |parts| parts.portals.clear()),
            (ideas.one_way, |parts| parts.one_ways.clear()),
        ];
        for (_, remove) in removals.into_iter().filter(|removal| removal.0) {
            keep(flaws, quality)?;
            let mut parts = maze.puzzle()?.parts().clone();
            remove(&mut parts);
            let without = maze
                .clone()
                .with_puzzle(parts, maze.items().to_vec())
                .ok()?;
            let Some(plain) = self.solve(&without) else {
                continue;
            };
            // If it is cheaper, so is every other best route, and none of them can work.
            flaws += u32::from(cost(&plain) >= cost(&steps) || wins(maze, &plain));
            // The nearer it is to being cheaper, the nearer that flaw is to being mended.
            quality -= 4 * cost(&plain).saturating_sub(cost(&steps)) as i32;
            // Length that the wolf forces counts for more than length that the walls do.
            if without.wolf() != maze.wolf() {
                quality -= plain.len() as i32 / 2;
            }
        }
        keep(flaws, quality)
    }

    fn solve(&mut self, maze: &Maze) -> Option<Vec<Step>> {
        self.graph.restart(maze, PlayState::start(maze));
        let found = (self.graph).next_win(maze, &mut Budget(usize::MAX), &mut |_| ());
        self.states += self.graph.expanded() + maze.grid().size().area() / 3;
        match found {
            Found::Win(node) => Some(self.graph.steps_to(maze, node)),
            Found::Nothing | Found::Paused => None,
        }
    }
}

fn cost(steps: &[Step]) -> usize {
    steps.iter().map(|step| usize::from(step.cost)).sum()
}

/// Whether the moves of these steps win, if those that are blocked are passed over.
fn wins(maze: &Maze, steps: &[Step]) -> bool {
    let make = |state, step: &Step| advance(maze, state, step.chosen).map_or(state, |it| it.to);
    steps.iter().fold(PlayState::start(maze), make).is_won(maze)
}

/// The pairs of portals and the gates that a route does not go through.
fn unused_pieces(maze: &Maze, steps: &[Step]) -> i32 {
    let passes = |cell| steps.iter().any(|step| step.cells().any(|it| it == cell));
    let portals = maze.portals().iter();
    let portals = portals.filter(|pair| !pair.iter().any(|&end| passes(end)));
    let gates = maze.items().iter().filter(|item| item.is_gate());
    (portals.count() + gates.filter(|gate| !passes(gate.cell)).count()) as i32
}

/// What there is to think about before a step: a fork, and one-way passages that tempt.
fn choices(maze: &Maze, step: &Step) -> i32 {
    let is_barred = |way: Direction| advance(maze, step.from, way.into()) == Err(Blocked::OneWay);
    let is_fork = maze.grid().exits(step.from.at).count_ones() > 2;
    3 * i32::from(is_fork) + 2 * i32::from(Direction::ALL.into_iter().any(is_barred))
}
