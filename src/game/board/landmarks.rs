//! What stands in a maze from the start: the ball of wool, home, biscuits, keys and gates.

use bevy::prelude::*;

use super::{Board, Place, Purpose, centre_of, depth};
use crate::game::ui::art::Art;
use crate::rules::ItemKind;

/// A file may mark any number of goals.
const MOST_HOMES: usize = 256;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(spawn);
}

#[derive(Component, Clone, Copy)]
pub(crate) enum Landmark {
    Start,
    Home,
    /// One of the maze's items, by its index.
    Item(usize),
}

fn spawn(board: On<Board>, old: Query<Entity, With<Landmark>>, mut commands: Commands) {
    for landmark in &old {
        commands.entity(landmark).try_despawn();
    }
    let Some(maze) = board.maze().filter(|_| board.purpose != Purpose::Backdrop) else {
        return;
    };
    for copy in 0..board.copies() {
        let place =
            |cell, size, depth| Place::new(centre_of(board.in_copy(copy, cell)), size, depth);
        let start = if board.purpose == Purpose::Studied {
            (Art::Player, 0.8)
        } else {
            (Art::Ball, 1.04)
        };
        commands.spawn((
            Landmark::Start,
            start.0,
            place(maze.start(), start.1, depth::LANDMARK).at_least(26.0),
        ));
        for &goal in maze.goals().iter().take(MOST_HOMES) {
            commands.spawn((
                Landmark::Home,
                Art::Home,
                place(goal, 1.04, depth::LANDMARK).at_least(26.0),
            ));
        }
        // The Lab's searches go by walls and costs alone.
        for (index, item) in maze
            .items()
            .iter()
            .enumerate()
            .filter(|_| board.purpose != Purpose::Studied)
        {
            let (art, size) = match item.kind {
                ItemKind::Biscuit => (Art::Biscuit, 0.86),
                ItemKind::Key(shape) => (Art::Key(shape), 0.9),
                ItemKind::Gate(shape) => (Art::Gate(shape), 1.0),
            };
            commands.spawn((
                Landmark::Item(index),
                art,
                place(item.cell, size, depth::ITEM).at_least(14.0),
            ));
        }
    }
}
