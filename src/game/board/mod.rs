//! The board: a grid drawn from a pool of tile chunks, or from far away as one picture.

mod camera;
mod confetti;
mod floor;
mod lamb;
mod layer;
mod minimap;
mod overview;
mod picture;
mod place;
mod pool;
mod tileset;
mod view;

use std::sync::Arc;

use bevy::prelude::*;

pub(super) use camera::Survey;
pub(super) use lamb::{Bump, Celebrate, Lamb};
pub(super) use layer::{ExploredLayer, Star, StarLayer, ThreadLayer};
pub(super) use place::{Place, centre_of, depth};
pub(super) use view::View;

use super::ui::art::Art;
use crate::rules::{Cell, Direction, Maze, Size};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Board>()
        .init_resource::<ThreadLayer>()
        .init_resource::<StarLayer>()
        .init_resource::<ExploredLayer>()
        .add_observer(show)
        .add_plugins((
            camera::plugin,
            floor::plugin,
            pool::plugin,
            overview::plugin,
            minimap::plugin,
            place::plugin,
            lamb::plugin,
            confetti::plugin,
        ));
}

/// What is drawn. Trigger it as an event to put it up.
#[derive(Resource, Event, Clone, Default)]
pub(super) enum Board {
    #[default]
    Nothing,
    /// Faint hedges that fill the window behind a menu.
    Backdrop(Arc<Maze>),
    /// A maze seen whole.
    Preview(Arc<Maze>),
    /// A maze being walked, which the camera follows and zooms.
    Maze(Arc<Maze>),
    /// Open ground inside a hedge.
    Field(Size),
}

impl Board {
    fn maze(&self) -> Option<&Maze> {
        match self {
            Self::Backdrop(maze) | Self::Preview(maze) | Self::Maze(maze) => Some(maze),
            Self::Nothing | Self::Field(_) => None,
        }
    }

    fn size(&self) -> Size {
        match self {
            Self::Field(size) => *size,
            _ => self
                .maze()
                .map_or(Size::default(), |maze| maze.grid().size()),
        }
    }

    /// Whether a wall runs from the top left corner of `cell` along its top, and along its left.
    /// The cell may lie just beyond the right or the bottom edge.
    fn walls(&self, cell: Cell) -> (bool, bool) {
        let Size { width, height } = self.size();
        if cell.x >= width || cell.y >= height {
            return (
                cell.y == height && cell.x < width,
                cell.x == width && cell.y < height,
            );
        }
        match self.maze() {
            Some(maze) => {
                let exits = maze.grid().exits(cell);
                (
                    exits & Direction::Up.bit() == 0,
                    exits & Direction::Left.bit() == 0,
                )
            }
            None => (cell.y == 0, cell.x == 0),
        }
    }

    /// The walls that meet at the top left corner of `cell`, as a set of directions.
    fn arms(&self, cell: Cell) -> u8 {
        let (right, down) = self.walls(cell);
        let left = cell.x > 0 && self.walls(cell.towards(Direction::Left)).0;
        let up = cell.y > 0 && self.walls(cell.towards(Direction::Up)).1;
        Direction::ALL
            .into_iter()
            .zip([up, right, down, left])
            .map(|(arm, present)| u8::from(present) * arm.bit())
            .sum()
    }
}

/// The ball of wool at the start, and home.
#[derive(Component)]
struct Landmark;

fn show(
    next: On<Board>,
    mut board: ResMut<Board>,
    landmarks: Query<Entity, With<Landmark>>,
    mut commands: Commands,
) {
    *board = next.clone();
    for landmark in &landmarks {
        commands.entity(landmark).despawn();
    }
    if let Board::Preview(maze) | Board::Maze(maze) = &*board {
        let homes = maze.goals().iter().map(|&goal| (Art::Home, goal));
        for (art, cell) in homes.chain([(Art::Ball, maze.start())]) {
            let place = Place::new(centre_of(cell), 1.04, depth::LANDMARK).at_least(26.0);
            commands.spawn((Landmark, art, place));
        }
    }
}
