//! The game of Snake in play, and replacing it: Restart and Undo.

use std::time::Duration;

use bevy::prelude::*;

use crate::game::board::Board;
use crate::game::input::{Action, Control};
use crate::game::round::{RoundBegan, Runs, Shelved, StartSnake, add_shelf};
use crate::game::services::{Saved, Seeds};
use crate::game::state::Screen;
use crate::game::trace::Line;
use crate::rules::Size;
use crate::rules::snake::{Snake, tick_ms};

pub(super) fn plugin(app: &mut App) {
    add_shelf::<Run, _>(app, Screen::Snake, replace);
    app.add_observer(start).add_observer(begin);
}

#[derive(Resource, Clone)]
pub(super) struct Run {
    pub snake: Snake,
    /// `Some(won)` once it is over.
    pub outcome: Option<bool>,
    /// Whether the autopilot has made any move.
    pub assisted: bool,
    /// The player's and the autopilot's records when it began.
    pub records: [u32; 2],
    first_tick_ms: u32,
    /// Whether it began with the autopilot on, as the next game then does.
    watched: bool,
}

impl Run {
    pub(super) fn tick_ms(&self) -> u32 {
        tick_ms(self.first_tick_ms, self.snake.score())
    }
}

impl Shelved for Run {
    fn is_worth_keeping(&self) -> bool {
        self.snake.steps() > 0 && self.outcome.is_none()
    }
}

/// Puts a game in play. Each part of Snake resets itself on this.
#[derive(Event)]
pub(super) struct Begin {
    run: Run,
    elapsed: Duration,
    pub autopilot: bool,
}

fn start(
    request: On<StartSnake>,
    mut saved: ResMut<Saved>,
    window: Single<&Window>,
    mut seeds: ResMut<Seeds>,
    mut commands: Commands,
) {
    if window.width() < window.height() {
        saved.settings.stand_board_upright();
    }
    let size = Size::new(saved.settings.snake_columns, saved.settings.snake_rows);
    let run = Run {
        snake: Snake::new(size, seeds.next()),
        outcome: None,
        assisted: false,
        records: [false, true].map(|assisted| saved.snake_best.get(size, assisted)),
        first_tick_ms: saved.settings.snake_tick_ms,
        watched: request.autopilot,
    };
    commands.trigger(Begin {
        run,
        elapsed: Duration::ZERO,
        autopilot: request.autopilot,
    });
}

fn begin(begin: On<Begin>, mut commands: Commands) {
    let snake = &begin.run.snake;
    commands.trigger(Board::field(snake.size()));
    commands.insert_resource(begin.run.clone());
    commands.trigger(RoundBegan {
        screen: Screen::Snake,
        elapsed: begin.elapsed,
        line: Line::SnakeRound {
            size: snake.size().to_string(),
            start: snake.head(),
            biscuit: snake.biscuit(),
        },
    });
}

fn replace(mut actions: MessageReader<Action>, mut runs: Runs<Run>, mut commands: Commands) {
    for action in actions.read() {
        match (action, runs.current.as_deref()) {
            (Action::Use(Control::Restart | Control::New), Some(run)) => {
                commands.trigger(StartSnake {
                    autopilot: run.watched,
                });
                runs.put_aside();
            }
            (Action::Use(Control::Undo), Some(_)) => {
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
