//! The maze game: one plugin for each of its parts.

mod autopilot;
mod generation;
mod hint;
mod items;
mod keeping;
mod player;
mod replay;
mod run;
mod score;
mod steering;
mod trail;
mod way;

use bevy::prelude::*;

use super::round;
use super::state::{Page, Show, Stage};
use run::Run;

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        (
            Turn::Pilot,
            Turn::Player,
            Turn::Search,
            Turn::Hint,
            Turn::Score,
        )
            .chain()
            .run_if(resource_exists::<Run>)
            .in_set(Stage::Simulate),
    );
    app.configure_sets(
        Update,
        (Turn::Pilot, Turn::Player).run_if(round::is_running),
    );
    app.configure_sets(
        Update,
        (Turn::Glide, Turn::Trail)
            .chain()
            .run_if(resource_exists::<Run>)
            .in_set(Show::Scene),
    );
    // The replay has the board to itself.
    app.configure_sets(
        Update,
        (Turn::Hint, Turn::Glide, Turn::Trail).run_if(not(in_state(Page::Replay))),
    );
    app.add_plugins((
        generation::plugin,
        run::plugin,
        player::plugin,
        steering::plugin,
        trail::plugin,
        way::plugin,
        hint::plugin,
        autopilot::plugin,
        score::plugin,
        items::plugin,
        keeping::plugin,
        replay::plugin,
    ));
}

/// The order of the maze's work within a frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Turn {
    Pilot,
    Player,
    Search,
    Hint,
    Score,
    Glide,
    Trail,
}
