//! The run in play, and replacing it: Restart, New and Undo.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;

use crate::game::board::Board;
use crate::game::input::{Action, Control};
use crate::game::round::{self, RoundBegan, Runs, Shelf, Shelved, StartMaze};
use crate::game::services::Seeds;
use crate::game::state::{Screen, Stage};
use crate::game::trace::Line;
use crate::rules::play::Walk;
use crate::rules::{Maze, MazeCode};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shelf<Run>>()
        .add_observer(begin)
        .add_systems(OnExit(Screen::Maze), round::forget::<Run>)
        .add_systems(
            Update,
            replace.run_if(round::can_restart).in_set(Stage::Decide),
        );
}

/// All that it takes to bring a run back. The thread and the way home follow from it.
#[derive(Resource, Clone)]
pub(super) struct Run {
    pub code: MazeCode,
    pub title: &'static str,
    pub walk: Walk,
    /// The kinds of help that were used, in order.
    pub help: Vec<Control>,
    /// Whether it was started to be watched, as the next maze then is.
    watched: bool,
}

impl Run {
    pub(super) fn new(code: MazeCode, title: &'static str, maze: Arc<Maze>, watched: bool) -> Self {
        Self {
            code,
            title,
            walk: Walk::new(maze),
            help: Vec::new(),
            watched,
        }
    }

    pub(super) fn note_help(&mut self, help: Control) {
        if !self.help.contains(&help) {
            self.help.push(help);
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
    elapsed: Duration,
    pub autopilot: bool,
}

impl Begin {
    pub(super) fn afresh(run: Run) -> Self {
        Self {
            autopilot: run.watched,
            run,
            elapsed: Duration::ZERO,
        }
    }
}

fn begin(begin: On<Begin>, board: Res<Board>, mut commands: Commands) {
    let maze = begin.run.walk.maze();
    // A restart keeps the zoom.
    if !matches!(&*board, Board::Maze(shown) if Arc::ptr_eq(shown, maze)) {
        commands.trigger(Board::Maze(maze.clone()));
    }
    commands.insert_resource(begin.run.clone());
    commands.trigger(RoundBegan {
        screen: Screen::Maze,
        elapsed: begin.elapsed,
        line: Line::Round {
            code: begin.run.code.to_string(),
            start: begin.run.walk.at(),
            goal: maze.goals()[0],
        },
    });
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
                let again = Run::new(
                    run.code.clone(),
                    run.title,
                    run.walk.maze().clone(),
                    run.watched,
                );
                runs.put_aside();
                // Whoever has watched a maze and retries it wants to walk it.
                commands.trigger(Begin {
                    autopilot: false,
                    ..Begin::afresh(again)
                });
            }
            Control::New => commands.trigger(StartMaze {
                code: run.code.clone().with_seed(seeds.next()),
                title: run.title,
                autopilot: run.watched,
            }),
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
