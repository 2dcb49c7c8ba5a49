//! The runs that Undo can bring back.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::ecs::system::{ScheduleSystem, SystemParam};
use bevy::prelude::*;

use super::Clock;
use crate::game::services::Notice;
use crate::game::state::{Page, Screen, Stage};
use crate::game::words;

/// How many abandoned runs can be brought back.
const SHELF_DEPTH: usize = 4;

/// Runs that Restart or New put aside, newest last, with their clocks.
#[derive(Resource)]
pub(crate) struct Shelf<R: Send + Sync + 'static>(VecDeque<(R, Duration)>);

impl<R: Send + Sync> Default for Shelf<R> {
    fn default() -> Self {
        Self(VecDeque::new())
    }
}

impl<R: Send + Sync> Shelf<R> {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// A mode's run, as far as the shelf cares.
pub(crate) trait Shelved:
    Resource<Mutability = bevy::ecs::component::Mutable> + Clone
{
    /// Whether it is under way, so that losing it would hurt.
    fn is_worth_keeping(&self) -> bool;
}

/// The run in play and the shelf behind it.
#[derive(SystemParam)]
pub(crate) struct Runs<'w, R: Shelved> {
    pub current: Option<Res<'w, R>>,
    shelf: ResMut<'w, Shelf<R>>,
    clock: Res<'w, Clock>,
    notices: MessageWriter<'w, Notice>,
}

impl<R: Shelved> Runs<'_, R> {
    fn worth_keeping(&self) -> Option<(R, Duration)> {
        let run = self
            .current
            .as_deref()
            .filter(|run| run.is_worth_keeping())?;
        Some((run.clone(), self.clock.0))
    }

    /// Keeps the run that is about to be replaced.
    pub(crate) fn put_aside(&mut self) {
        if let Some(run) = self.worth_keeping() {
            self.keep(run);
        }
    }

    pub(crate) fn keep(&mut self, run: (R, Duration)) {
        if self.shelf.0.len() == SHELF_DEPTH {
            self.shelf.0.pop_front();
        }
        self.shelf.0.push_back(run);
        self.notices.write(Notice(words::RUN_KEPT.into()));
    }

    /// Takes back the newest run. The one in play is kept too, as Undo can also be a slip.
    pub(crate) fn take_back(&mut self) -> Option<(R, Duration)> {
        let run = self.shelf.0.pop_back()?;
        if let Some(current) = self.worth_keeping() {
            self.shelf.0.push_front(current);
        }
        self.notices.write(Notice(words::RUN_BACK.into()));
        Some(run)
    }
}

/// Gives a mode its shelf, and runs its `replace` wherever Restart, New and Undo apply.
pub(crate) fn add_shelf<R: Shelved, M>(
    app: &mut App,
    screen: Screen,
    replace: impl IntoScheduleConfigs<ScheduleSystem, M>,
) {
    app.init_resource::<Shelf<R>>()
        .add_systems(OnExit(screen), forget::<R>)
        .add_systems(Update, replace.run_if(can_restart).in_set(Stage::Decide));
}

fn can_restart(page: Res<State<Page>>) -> bool {
    matches!(page.get(), Page::Closed | Page::Paused | Page::Results)
}

fn forget<R: Shelved>(mut commands: Commands, mut shelf: ResMut<Shelf<R>>) {
    shelf.0.clear();
    commands.remove_resource::<R>();
}
