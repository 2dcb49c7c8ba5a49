//! Keeping the run in the saved data as it goes, and bringing a saved one back.

use std::time::Duration;

use bevy::prelude::*;

use super::Turn;
use super::run::{Begin, Run};
use crate::formats::save::{Save, SavedRun};
use crate::game::input::Control;
use crate::game::round::Clock;
use crate::game::services::{Notice, Saved};
use crate::game::state::{Page, Screen};
use crate::game::words;
use crate::rules::play::Walk;

/// How far the saved clock may lag while nothing else changes.
const CLOCK_LAG_MILLIS: u64 = 1000;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<IsKept>()
        .add_observer(open)
        .add_systems(Update, keep_up.in_set(Turn::Score));
}

/// Whether the saved run is the one in play.
#[derive(Resource, Default)]
struct IsKept(bool);

pub(super) struct DamagedMoves;

/// The saved run of the same maze as `fresh`, if there is one, with its clock.
pub(super) fn saved_run(save: &Save, fresh: &Run) -> Option<Result<(Run, Duration), DamagedMoves>> {
    let (maze, origin) = (fresh.plan.to_saved()?, fresh.origin.to_string());
    let same = save
        .run
        .iter()
        .chain(&save.interrupted)
        .filter(|run| run.maze == maze && run.origin == origin);
    let saved = same.rev().max_by_key(|run| run.steps > 0)?;
    let walk = saved
        .moves()
        .and_then(|moves| Walk::replay(fresh.walk.maze().clone(), &moves));
    Some(walk.ok_or(DamagedMoves).map(|walk| {
        let mut run = fresh.clone();
        run.walk = walk;
        run.help = saved
            .help
            .iter()
            .filter_map(|name| Control::all().find(|control| control.name() == name))
            .collect();
        (run, Duration::from_millis(saved.millis))
    }))
}

fn open(
    begin: On<Begin>,
    mut saved: ResMut<Saved>,
    mut is_kept: ResMut<IsKept>,
    screen: Res<State<Screen>>,
    mut notices: MessageWriter<Notice>,
) {
    let Some(maze) = begin.run.plan.to_saved() else {
        is_kept.0 = false;
        notices.write(Notice(words::TOO_LARGE_TO_KEEP.into()));
        return;
    };
    let run = SavedRun::new(maze, begin.run.origin.to_string());
    let is_this_one = |other: &mut SavedRun| {
        (&other.maze, &other.origin) == (&run.maze, &run.origin)
            && !begin.run.walk.moves().is_empty()
    };
    saved.interrupted.take_if(is_this_one);
    // Restart and New have Undo. A maze from elsewhere must not cost the run that was waiting.
    if let Some(waiting) = saved
        .run
        .take_if(|old| *screen.get() != Screen::Maze && old.steps > 0 && !is_this_one(old))
    {
        saved.interrupted = Some(waiting);
    }
    (saved.run, is_kept.0) = (Some(run), true);
}

fn keep_up(
    run: Res<Run>,
    clock: Res<Clock>,
    page: Res<State<Page>>,
    mut saved: ResMut<Saved>,
    mut is_kept: ResMut<IsKept>,
) {
    let Some(kept) = saved.run.as_ref().filter(|_| is_kept.0) else {
        return;
    };
    if run.walk.is_home() {
        let maze = kept.maze.clone();
        saved.run = saved
            .interrupted
            .take()
            .filter(|waiting| waiting.maze != maze);
        is_kept.0 = false;
        return;
    }
    let millis = clock.0.as_millis() as u64;
    let lag = if *page.get() == Page::Closed {
        CLOCK_LAG_MILLIS
    } else {
        0
    };
    let is_behind = kept.steps != run.walk.moves().len()
        || kept.help.len() != run.help.len()
        || millis.abs_diff(kept.millis) > lag;
    if is_behind && let Some(kept) = &mut saved.run {
        kept.extend_to(run.walk.moves());
        kept.millis = millis;
        kept.help = run
            .help
            .iter()
            .map(|control| control.name().into())
            .collect();
    }
}
