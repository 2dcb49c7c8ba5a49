//! Restart, New and Undo: replacing the run in play, or taking back a puzzle's move.

use std::sync::Arc;
use std::time::Duration;

use bevy::ecs::system::SystemParam;

use super::current::CurrentMaze;
use super::runner::{MoveQueue, Order, Player, Runner};
use super::saving::RunLog;
use crate::formats::save::SavedRun;
use crate::game::prelude::*;
use crate::game::round::{Clock, Resume, StartMaze, UndoStack, can_restart};
use crate::rules::play::Walk;

/// A run that was replaced is the request that brings it back.
pub(super) type ReplacedRuns = UndoStack<StartMaze>;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ReplacedRuns::EMPTY)
        .add_systems(OnExit(Screen::Maze), |mut stack: ResMut<ReplacedRuns>| {
            *stack = ReplacedRuns::EMPTY
        })
        .add_systems(Update, request.run_if(can_restart).in_set(FrameSet::Decide));
}

/// Whether Undo takes back one move. In other mazes a move can be walked back.
pub(super) fn can_take_back(walk: &Walk) -> bool {
    walk.maze().is_puzzle() && !walk.moves().is_empty() && !walk.is_won()
}

fn request(
    mut actions: MessageReader<Action>,
    player: Single<(&Runner, &mut MoveQueue), With<Player>>,
    (current, stack): (If<Res<CurrentMaze>>, Res<ReplacedRuns>),
    (mut pages, mut seeds): (ResMut<PageStack>, ResMut<Seeds>),
    mut commands: Commands,
) {
    let (walk, mut queue) = player.into_inner();
    for action in actions.read() {
        let request = match action {
            Action::Use(Control::Undo) if can_take_back(walk) => {
                queue.push(Order::TakeBack(1));
                commands.write_message(PlaySound(Effect::Back));
                if pages.top().1 != Page::Closed {
                    pages.pop();
                }
                None
            }
            Action::Use(Control::Restart) => Some(current.again(Resume::None)),
            Action::Use(Control::New) => current.next(walk.is_won(), seeds.next()),
            Action::Use(Control::Undo) => stack.back().map(|(request, _)| request.clone()),
            _ => None,
        };
        if let Some(request) = request {
            commands.trigger(request);
        }
    }
}

/// The stack changes only once the next run is ready, since its loading can be cancelled.
#[derive(SystemParam)]
pub(super) struct UndoRecorder<'w, 's> {
    stack: ResMut<'w, ReplacedRuns>,
    current: Option<Res<'w, CurrentMaze>>,
    player: Query<'w, 's, (&'static Runner, &'static RunLog)>,
    clock: Res<'w, Clock>,
    notices: MessageWriter<'w, Notice>,
}

impl UndoRecorder<'_, '_> {
    /// Keeps the run in play, and `earlier` runs of the next maze, as `run` takes their place.
    /// Returns its clock.
    pub(super) fn replace_with(
        &mut self,
        next: &CurrentMaze,
        run: &Arc<SavedRun>,
        earlier: &[Arc<SavedRun>],
    ) -> Duration {
        let (resumed, saved_clock) = (Resume::Run(run.clone()), Duration::from_millis(run.millis));
        let in_play = (self.current.as_ref().zip(self.player.single().ok()))
            .filter(|(_, (walk, log))| log.run.steps > 0 && !walk.is_won() && log.snapshot != *run)
            .map(|(current, (_, log))| current.again(Resume::Run(log.snapshot.clone())))
            .map(|request| (request, self.clock.0));
        if self.stack.back().is_some_and(|top| top.0.resume == resumed) {
            self.notices.write(Notice(words::run_back().into()));
            return self.stack.swap(in_play).map_or(saved_clock, |top| top.1);
        }
        let mut is_news = in_play.is_some();
        for other in earlier.iter().rev().filter(|other| other.steps > 0) {
            let request = next.again(Resume::Run(other.clone()));
            let mut known = self.stack.iter().chain(&in_play);
            if other != run && known.all(|known| known.0.resume != request.resume) {
                (self.stack).push((request, Duration::from_millis(other.millis)));
                is_news |= run.steps == 0;
            }
        }
        if let Some(in_play) = in_play {
            self.stack.push(in_play);
        }
        if is_news {
            self.notices.write(Notice(words::run_kept().into()));
        }
        saved_clock
    }
}
