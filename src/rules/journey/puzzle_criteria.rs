//! How hard a puzzle is, and what a level of one must be like. `examples/journey.rs` chooses by
//! this, and the tests check it.

use crate::rules::journey::{LEVELS_A_CHAPTER, level, par};
use crate::rules::play::{Move, Walk};
use crate::rules::{Cell, MazeCode};

/// The levels that teach a rule. The Warren has two rules, and the wolf's second level teaches Wait.
const TEACHING_LEVELS: [usize; 5] = [40, 48, 49, 56, 57];
const WAITING_LEVEL: usize = 57;

pub(crate) fn puzzle_levels() -> impl Iterator<Item = (usize, MazeCode)> {
    let levels = (0..).map_while(level).enumerate();
    levels.filter(|(_, code)| code.is_puzzle())
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct PuzzleMeasure {
    /// The length of the best route.
    pub moves: usize,
    /// Its moves that end farther from home, counting rows and columns.
    pub away: usize,
    /// The moves along it that end nearer to home and uncaught, but are on no best route.
    pub false_starts: usize,
    pub waits: usize,
    /// Whether a portal is within two cells of its twin, which hides what portals are for.
    pub has_short_portal: bool,
}

impl PuzzleMeasure {
    pub(crate) fn of(code: &MazeCode) -> Self {
        let mut walk = Walk::new(code.generate().into());
        let maze = walk.maze().clone();
        let best = maze.solve().into_route().unwrap();
        let distance = |cell: Cell| cell.distance(maze.goals()[0]);
        let mut measure = Self {
            has_short_portal: maze.portals().iter().any(|&[a, b]| a.distance(b) <= 2),
            ..Self::default()
        };
        for chosen in best.moves(maze.grid()) {
            let before = distance(walk.at());
            for other in Move::ALL.into_iter().filter(|&other| other != chosen) {
                let mut tried = walk.clone();
                if tried.step(other).is_ok() && !tried.is_caught() && distance(tried.at()) < before
                {
                    let rest = tried.search().finish(maze.grid()).into_route();
                    let cost = rest.map(|rest| tried.cost() + rest.cost() as usize);
                    measure.false_starts += usize::from(cost != Some(best.cost() as usize));
                }
            }
            walk.step(chosen).unwrap();
            measure.moves += 1;
            measure.away += usize::from(distance(walk.at()) > before);
            measure.waits += usize::from(chosen == Move::Wait);
        }
        measure
    }

    /// An estimate for a first try without help. Its rates are assumed, not measured.
    pub(crate) const fn seconds(self) -> usize {
        2 * self.moves + 8 * self.away + 12 * self.false_starts
    }

    pub(crate) fn is_fit_for(self, index: usize) -> bool {
        if TEACHING_LEVELS.contains(&index) {
            let waits_as_asked = (self.waits > 0) == (index == WAITING_LEVEL);
            (4..=8).contains(&self.moves) && waits_as_asked && !self.has_short_portal
        } else {
            !(index + 1).is_multiple_of(LEVELS_A_CHAPTER) || self.seconds() >= 15 * 60
        }
    }

    /// A level's line in `docs/journey.md`.
    pub(crate) fn row(self, index: usize, code: &MazeCode) -> String {
        format!(
            "| {}-{} | `{code}` | {} | {} | {} | {} | {}:{:02} |",
            index / LEVELS_A_CHAPTER + 1,
            index % LEVELS_A_CHAPTER + 1,
            self.moves,
            par(code, self.moves),
            self.away,
            self.false_starts,
            self.seconds() / 60,
            self.seconds() % 60,
        )
    }
}
