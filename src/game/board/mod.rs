//! The board: a grid drawn from a pool of tile chunks, or from far away as one picture. A maze of
//! another shape is painted in patches.

mod camera;
mod canvas;
mod contents;
mod floor;
mod label;
mod lamb;
mod lamb_parts;
mod landmarks;
mod layer;
mod mask;
mod minimap;
mod overview;
mod particles;
mod picture;
mod place;
mod pool;
mod scenery;
mod shaped;
mod sprouting;
mod terrain;
mod thread;
mod tile_art;
mod tileset;
mod tint;
mod view;

use bevy::prelude::*;

pub(super) use camera::{Followed, LambIsLed, PointerTaken, ShowWholeBoard};
pub(super) use label::PlaceLabel;
pub(super) use lamb::{Bump, Celebrate, Lamb};
pub(super) use landmarks::{Landmark, Wolf};
pub(super) use layer::{FogLayer, Star, StarLayer, ThreadLayer, TintLayer, WallLayer};
pub(super) use mask::BoardMask;
pub(super) use particles::Splash;
pub(super) use place::{Place, centre_in, centre_of, depth, tinted, vector_of};
pub(super) use sprouting::Sprout;
pub(super) use terrain::{Board, Purpose, owns_board};
pub(super) use thread::BoardThread;
pub(super) use tint::{Tint, TintForm};
pub(super) use view::View;

use super::ui::theme::BoardLook;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ThreadLayer>()
        .init_resource::<StarLayer>()
        .init_resource::<TintLayer>()
        .init_resource::<FogLayer>()
        .init_resource::<WallLayer>()
        .add_observer(replace_board)
        .add_observer(
            |_: On<Remove, Board>, boards: Query<&Board>, mut look: ResMut<BoardLook>| {
                look.is_icy &= boards.count() > 1
            },
        )
        .add_plugins((
            camera::plugin,
            floor::plugin,
            pool::plugin,
            overview::plugin,
            shaped::plugin,
            (minimap::plugin, mask::plugin),
            place::plugin,
            landmarks::plugin,
            label::plugin,
            scenery::plugin,
            lamb::plugin,
            lamb_parts::plugin,
            particles::plugin,
            sprouting::plugin,
        ));
}

/// There is one board at a time, and it starts with empty layers.
fn replace_board(
    new: On<Add, Board>,
    boards: Query<(Entity, &Board)>,
    (mut look, mut sprouting): (ResMut<BoardLook>, ResMut<sprouting::Sprouting>),
    (mut thread, mut stars, mut tints): (ResMut<ThreadLayer>, ResMut<StarLayer>, ResMut<TintLayer>),
    (mut fog, mut walls): (ResMut<FogLayer>, ResMut<WallLayer>),
    mut commands: Commands,
) {
    for (entity, board) in &boards {
        if entity == new.entity {
            look.is_icy = board.maze().is_some_and(|maze| maze.has_ice());
        } else {
            commands.entity(entity).despawn();
        }
    }
    sprouting.finish();
    thread.clear();
    stars.clear();
    tints.clear();
    fog.clear();
    walls.clear();
}
