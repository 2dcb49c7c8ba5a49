//! Snake: a lamb eats biscuits, and each adds a puff of wool behind it.

mod countdown;
mod draw;
mod game;
mod score;
mod steering;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        game::plugin,
        countdown::plugin,
        steering::plugin,
        score::plugin,
        draw::plugin,
    ));
}
