//! The one writer of the saved runs. It keeps the player's run there as it goes.

use std::sync::Arc;

use super::runner::{Player, PlayerSteps, Runner};
use super::sets::MazeSet;
use crate::formats::save::{Runs, SavedRun};
use crate::game::prelude::*;
use crate::game::round::Clock;

/// How far the saved clock may lag while nothing else changes.
const CLOCK_LAG_MILLIS: u64 = 1000;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, save.in_set(MazeSet::Follow));
}

/// A runner's run in its saved form. The `maze` is empty if it is too large to be saved.
#[derive(Component)]
pub(super) struct RunLog {
    pub run: SavedRun,
    /// Its last snapshot, which the saved runs and Undo share.
    pub snapshot: Arc<SavedRun>,
}

fn save(
    mut steps: PlayerSteps,
    player: Single<(Ref<Runner>, Ref<Player>, &mut RunLog)>,
    (clock, page): (Res<Clock>, Res<State<Page>>),
    mut runs: ResMut<Saved<Runs>>,
) {
    let (walk, player, log) = player.into_inner();
    let RunLog { run, snapshot } = log.into_inner();
    for step in steps.made() {
        run.push(step.chosen);
    }
    for _ in steps.undone() {
        run.pop();
    }
    if walk.is_won() {
        if walk.is_changed() {
            runs.finish(run);
        }
        return;
    }
    let millis = clock.0.as_millis() as u64;
    let lag = CLOCK_LAG_MILLIS * u64::from(*page.get() == Page::Closed);
    if player.is_changed() || run.steps != snapshot.steps || millis.abs_diff(run.millis) > lag {
        run.millis = millis;
        run.help = player.help.iter().map(|help| help.name().into()).collect();
        let old = std::mem::replace(snapshot, Arc::new(run.clone()));
        if !run.maze.is_empty() {
            runs.put(&old, snapshot.clone());
        }
    }
}
