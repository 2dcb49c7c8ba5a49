//! Snake: a lamb eats biscuits, and they line up behind it.

mod drive;
mod look;
mod run;
mod score;

use bevy::prelude::*;

use super::round;
use super::state::{Show, Stage};
use run::Run;

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        (
            Turn::Drive
                .run_if(round::is_running)
                .in_set(Stage::Simulate),
            Turn::Score.in_set(Stage::Simulate),
            Turn::Look.in_set(Show::Scene),
        )
            .chain()
            .run_if(resource_exists::<Run>),
    );
    app.add_plugins((run::plugin, drive::plugin, score::plugin, look::plugin));
}

/// The order of Snake's work within a frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Turn {
    Drive,
    Score,
    Look,
}
