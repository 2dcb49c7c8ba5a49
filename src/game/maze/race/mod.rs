//! A race: two runners in one maze, each with a seat or the computer as its controller.

mod computer;
mod looks;
mod racer;
mod score;
mod start;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        start::plugin,
        computer::plugin,
        looks::plugin,
        score::plugin,
    ));
}
