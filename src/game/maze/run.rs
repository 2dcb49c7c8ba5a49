//! The run in play, and replacing it: Restart, New and Undo.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;

use crate::game::board::{Board, Purpose};
use crate::game::input::{Action, Control};
use crate::game::round::{
    Origin, Plan, RoundBegan, Runs, Shelved, StartLab, StartMaze, StudyThisMaze, add_shelf,
};
use crate::game::services::{Notice, Seeds};
use crate::game::state::Screen;
use crate::game::trace::Line;
use crate::game::words;
use crate::rules::journey::{self, LEVELS_A_CHAPTER};
use crate::rules::play::Walk;
use crate::rules::{Maze, MazeCode};

pub(super) fn plugin(app: &mut App) {
    add_shelf::<Run, _>(app, Screen::Maze, replace);
    app.add_observer(begin)
        .add_observer(put_up_board)
        .add_observer(study);
}

/// All that it takes to bring a run back. The thread and the way home follow from it.
#[derive(Resource, Clone)]
pub(super) struct Run {
    pub plan: Plan,
    pub origin: Origin,
    pub walk: Walk,
    /// The kinds of help that were used, in order.
    pub help: Vec<Control>,
    /// Whether it was started to be watched, as the next maze then is.
    watched: bool,
}

impl Run {
    pub(super) fn new(request: &StartMaze, maze: Arc<Maze>) -> Self {
        Self {
            plan: request.plan.clone(),
            origin: request.origin,
            walk: Walk::new(maze),
            help: Vec::new(),
            watched: request.autopilot,
        }
    }

    pub(super) fn note_help(&mut self, help: Control) {
        if !self.help.contains(&help) {
            self.help.push(help);
        }
    }

    pub(super) fn is_dark(&self) -> bool {
        self.plan.code().is_some_and(MazeCode::is_dark)
    }

    /// What New starts: another maze of this kind, or the level after one that is won.
    pub(super) fn next(&self, seed: u64) -> Option<StartMaze> {
        match self.origin {
            Origin::Level(index) if self.walk.is_home() => Some(StartMaze::of(
                journey::level(index + 1)?,
                Origin::Level(index + 1),
            )),
            Origin::Level(_) | Origin::Daily(_) | Origin::Drawn => None,
            origin => {
                let code = self.plan.code()?.clone().with_seed(seed);
                Some(StartMaze {
                    autopilot: self.watched,
                    ..StartMaze::of(code, origin)
                })
            }
        }
    }
}

impl Shelved for Run {
    fn is_worth_keeping(&self) -> bool {
        !self.walk.moves().is_empty() && !self.walk.is_home()
    }
}

/// Puts a run in play. Each part of the maze game resets itself on this.
#[derive(Event)]
pub(super) struct Begin {
    pub run: Run,
    pub elapsed: Duration,
    pub autopilot: bool,
}

/// Puts up the run's board, bare. Each part then draws itself on it anew.
#[derive(Event)]
pub(super) struct Restage;

fn begin(begin: On<Begin>, mut notices: MessageWriter<Notice>, mut commands: Commands) {
    let run = &begin.run;
    if let Origin::Level(index) = run.origin
        && index % LEVELS_A_CHAPTER == 0
        && run.walk.moves().is_empty()
    {
        notices.write(Notice(words::chapter(index / LEVELS_A_CHAPTER).1.into()));
    }
    commands.insert_resource(run.clone());
    commands.trigger(Restage);
    commands.trigger(RoundBegan {
        screen: Screen::Maze,
        elapsed: begin.elapsed,
        line: Line::Round {
            code: run.plan.code().map(MazeCode::to_string),
            start: run.walk.at(),
            goal: run.walk.maze().goals()[0],
        },
    });
}

fn put_up_board(_: On<Restage>, run: Res<Run>, mut commands: Commands) {
    commands
        .trigger(Board::of(run.walk.maze().clone(), Purpose::Walked).in_the_dark(run.is_dark()));
}

fn study(_: On<StudyThisMaze>, run: Res<Run>, mut commands: Commands) {
    commands.trigger(StartLab(Some(run.plan.clone())));
}

fn replace(
    mut actions: MessageReader<Action>,
    mut runs: Runs<Run>,
    mut seeds: ResMut<Seeds>,
    mut commands: Commands,
) {
    for action in actions.read() {
        let (Action::Use(control), Some(run)) = (action, runs.current.as_deref()) else {
            continue;
        };
        match control {
            Control::Restart => {
                let again = Run {
                    walk: Walk::new(run.walk.maze().clone()),
                    help: Vec::new(),
                    plan: run.plan.clone(),
                    ..*run
                };
                runs.put_aside();
                // Whoever has watched a maze and retries it wants to walk it.
                commands.trigger(Begin {
                    run: again,
                    elapsed: Duration::ZERO,
                    autopilot: false,
                });
            }
            Control::New => {
                if let Some(next) = run.next(seeds.next()) {
                    commands.trigger(next);
                }
            }
            Control::Undo => {
                if let Some((run, elapsed)) = runs.take_back() {
                    commands.trigger(Begin {
                        run,
                        elapsed,
                        autopilot: false,
                    });
                }
            }
            _ => {}
        }
    }
}
