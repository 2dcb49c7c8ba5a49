//! The Lab: searches and generators, recorded and played back a step at a time.

mod cursor;
mod draw;
mod editing;
mod frame;
mod labels;
mod options;
mod panel;
mod story;
mod study;
mod tape;
mod timeline;

use bevy::prelude::*;

use super::board::{Board, Purpose};
use super::state::{Page, Screen, Show, Stage};

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        (
            Turn::Steer
                .run_if(in_state(Page::Closed))
                .in_set(Stage::Simulate),
            Turn::Record.in_set(Stage::Simulate),
            Turn::Wind.in_set(Stage::Simulate),
            Turn::Draw.run_if(has_the_board).in_set(Show::Scene),
        )
            .chain()
            .run_if(in_state(Screen::Lab)),
    );
    app.add_plugins((
        study::plugin,
        tape::plugin,
        timeline::plugin,
        cursor::plugin,
        editing::plugin,
        draw::plugin,
        labels::plugin,
        frame::plugin,
        options::plugin,
    ));
}

/// A maze that is started from the Lab takes the board a frame before the screen changes.
fn has_the_board(board: Res<Board>, next: Res<NextState<Screen>>) -> bool {
    board.purpose != Purpose::Walked || matches!(*next, NextState::Unchanged)
}

/// The order of the Lab's work within a frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Turn {
    Steer,
    Record,
    Wind,
    Draw,
}
