//! The board: a grid drawn from a pool of tile chunks, or from far away as one picture.

mod camera;
mod canvas;
mod confetti;
mod floor;
mod lamb;
mod landmarks;
mod layer;
mod minimap;
mod overview;
mod picture;
mod place;
mod pool;
mod terrain;
mod tile_art;
mod tileset;
mod view;

use bevy::prelude::*;

pub(super) use camera::{Followed, PointerTaken, Survey};
pub(super) use lamb::{Bump, Celebrate, Lamb};
pub(super) use landmarks::Landmark;
pub(super) use layer::{FogLayer, Star, StarLayer, ThreadLayer, WallLayer, Wash, WashLayer};
pub(super) use place::{Place, centre_of, depth};
pub(super) use terrain::{Board, Purpose};
pub(super) use view::View;

use super::ui::theme::Darkness;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Board>()
        .init_resource::<ThreadLayer>()
        .init_resource::<StarLayer>()
        .init_resource::<WashLayer>()
        .init_resource::<FogLayer>()
        .init_resource::<WallLayer>()
        .add_observer(put_up)
        .add_plugins((
            camera::plugin,
            floor::plugin,
            pool::plugin,
            overview::plugin,
            minimap::plugin,
            place::plugin,
            landmarks::plugin,
            lamb::plugin,
            confetti::plugin,
        ));
}

/// A board goes up bare.
fn put_up(
    next: On<Board>,
    mut board: ResMut<Board>,
    mut darkness: ResMut<Darkness>,
    mut layers: (
        ResMut<ThreadLayer>,
        ResMut<StarLayer>,
        ResMut<WashLayer>,
        ResMut<FogLayer>,
        ResMut<WallLayer>,
    ),
) {
    *board = next.clone();
    darkness.0 = board.dark;
    for layer in [
        &mut **layers.0,
        &mut **layers.1,
        &mut **layers.2,
        &mut **layers.3,
        &mut **layers.4,
    ] {
        layer.clear();
    }
}
