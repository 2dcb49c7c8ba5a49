//! The land round the board and behind the menus: hills, props, and a little life.

mod hills;
mod life;
mod room;
mod standing;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((room::plugin, hills::plugin, standing::plugin, life::plugin));
}
