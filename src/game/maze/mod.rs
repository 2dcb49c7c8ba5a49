//! The maze game. Controllers queue moves for runners, `runner::apply_moves` makes them, and the
//! other parts read what it reports.

mod autopilot;
mod caught;
mod current;
mod ghost;
mod glide;
mod hint;
mod items;
mod lattice_seat;
mod leading;
mod lessons;
mod loading;
mod marks;
mod narration;
mod next_leg;
mod numbered_stars;
mod outcome;
mod pathfinder;
mod race;
mod replay;
mod runner;
mod saving;
mod score;
mod search;
mod seat;
mod sets;
mod trail;
mod undo;
mod wolf;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((sets::plugin, loading::plugin, current::plugin, undo::plugin))
        .add_plugins((runner::plugin, seat::plugin, autopilot::plugin))
        .add_plugins((search::plugin, pathfinder::plugin, hint::plugin))
        .add_plugins((saving::plugin, score::plugin, replay::plugin))
        .add_plugins((glide::plugin, trail::plugin, items::plugin))
        .add_plugins((wolf::plugin, numbered_stars::plugin, caught::plugin))
        .add_plugins((
            leading::plugin,
            lessons::plugin,
            narration::plugin,
            next_leg::plugin,
            outcome::plugin,
            ghost::plugin,
            race::plugin,
        ));
}
