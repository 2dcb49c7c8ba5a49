//! The controller that explores as a player in the dark would, at a steady pace.

use std::sync::Arc;

use crate::game::maze::runner::{MoveQueue, Order, Runner};
use crate::game::maze::sets::MazeSet;
use crate::game::prelude::*;
use crate::game::round::Clock;
use crate::rules::journey::explorer::explorer_walk;
use crate::rules::play::Move;

/// Cells a second on firm ground, by strength. A held key makes nearly 12.
const PACES: [f64; 3] = [2.5, 4.5, 8.0];
/// Seconds before it sets off, in which a person takes a first look.
const FIRST_LOOK: f64 = 0.8;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, walk.in_set(MazeSet::Control));
}

#[derive(Component)]
pub(super) struct Computer {
    moves: Vec<Move>,
    pace: f64,
}

impl Computer {
    pub(super) fn new(maze: &Arc<Maze>, strength: usize, seed: u64) -> Self {
        Self {
            moves: explorer_walk(maze, seed).moves().to_vec(),
            pace: PACES[strength],
        }
    }
}

fn walk(racer: Single<(&Computer, &Runner, &mut MoveQueue)>, clock: Res<Clock>) {
    let (computer, walk, mut queue) = racer.into_inner();
    let is_due = (walk.cost() as f64) < (clock.0.as_secs_f64() - FIRST_LOOK) * computer.pace;
    queue.extend(
        computer
            .moves
            .get(walk.moves().len())
            .filter(|_| is_due)
            .copied()
            .map(Order::One),
    );
}
