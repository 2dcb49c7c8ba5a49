//! The thread, unwound behind the lamb as it is drawn.

use bevy::prelude::*;

use super::Turn;
use super::player::Glide;
use super::run::{Restage, Run};
use crate::game::board::ThreadLayer;

use crate::rules::Cell;
use crate::rules::play::Spool;

/// The most moves to lay in a frame, when Undo brings back a very long run.
const MOST_MOVES: usize = 100_000;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Laid>()
        .add_observer(reset)
        .add_systems(Update, unwind.in_set(Turn::Trail));
}

/// How many of the walk's moves the thread shows, and where they end.
#[derive(Resource, Default)]
struct Laid {
    moves: usize,
    end: Cell,
}

fn reset(_: On<Restage>, run: Res<Run>, mut laid: ResMut<Laid>) {
    *laid = Laid {
        moves: 0,
        end: run.walk.maze().start(),
    };
}

fn unwind(
    run: Res<Run>,
    glide: Res<Glide>,
    mut laid: ResMut<Laid>,
    mut thread: ResMut<ThreadLayer>,
) {
    for &direction in run.walk.moves()[laid.moves..glide.passed]
        .iter()
        .take(MOST_MOVES)
    {
        laid.end = thread.unwind(laid.end, direction);
        laid.moves += 1;
    }
}
