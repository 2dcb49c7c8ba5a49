//! Who steers the lamb, and the tick that moves it.

use bevy::prelude::*;

use super::Turn;
use super::run::{Begin, Run};
use crate::game::board::{Bump, View, centre_of};
use crate::game::input::{Action, Control, Stroke, directions_of};
use crate::game::round::{Lead, Pace};
use crate::game::services::{Cue, Saved, Slices};
use crate::game::trace::{Line, Trace};
use crate::game::ui::BoardTap;
use crate::rules::snake::{Autopilot, Pilot, Snake, Step, Turns};
use crate::rules::{Cell, Direction};
use crate::synth::Effect;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Drive>()
        .add_observer(reset)
        .add_systems(Update, (steer, tick).chain().in_set(Turn::Drive));
}

#[derive(Resource, Default)]
pub(super) struct Drive {
    pub autopilot: Option<Autopilot>,
    pub pace: Pace,
    pilot: Pilot,
    turns: Turns,
    started: bool,
    /// Ticks since the last step. The next one falls due at 1.
    pub since_step: f64,
    /// The last step, for drawing the way there.
    pub last: Option<LastStep>,
}

#[derive(Clone, Copy)]
pub(super) struct LastStep {
    pub tail_was: Cell,
    pub ate: bool,
}

impl Drive {
    pub(super) fn lead(&self) -> Lead {
        match (&self.autopilot, self.started) {
            (Some(_), _) => Lead::Autopilot,
            (None, true) => Lead::Player,
            (None, false) => Lead::Waiting,
        }
    }

    fn set_autopilot(&mut self, on: bool) {
        self.autopilot = on.then(|| Autopilot::new(self.pilot));
        self.pace = Pace::default();
        self.turns.clear();
        self.started |= on;
    }

    /// The player's direction starts a game that waits, and takes over from the autopilot.
    fn turn(&mut self, direction: Direction, snake: &Snake) {
        if self.autopilot.is_some() {
            self.set_autopilot(false);
        }
        let taken = self.turns.push(direction, snake.heading());
        self.started |= taken || snake.heading() == Some(direction);
    }
}

fn reset(begin: On<Begin>, saved: Res<Saved>, mut drive: ResMut<Drive>) {
    // The first step is due at once.
    *drive = Drive {
        since_step: 1.0,
        pilot: saved.settings.pilot(),
        ..default()
    };
    drive.set_autopilot(begin.autopilot);
}

fn steer(
    mut actions: MessageReader<Action>,
    mut taps: MessageReader<BoardTap>,
    mut drive: ResMut<Drive>,
    mut was_on: Local<bool>,
    (run, view, trace): (Res<Run>, Res<View>, Res<Trace>),
) {
    let snake = &run.snake;
    let towards = |point: Vec2| directions_of(point - centre_of(snake.head()));
    for action in actions.read() {
        match *action {
            Action::Move(_, Stroke::Repeat(_)) => {}
            Action::Move(direction, _) => drive.turn(direction, snake),
            Action::Confirm if !drive.started => {
                let middle = UVec2::new(snake.size().width, snake.size().height).as_vec2() / 2.0;
                drive.turn(snake.heading().unwrap_or(towards(middle)[0]), snake);
            }
            Action::Use(Control::Autopilot) => {
                let on = drive.autopilot.is_none();
                drive.set_autopilot(on);
            }
            Action::Use(control) if drive.autopilot.is_some() => drive.pace.adjust(control),
            _ => {}
        }
    }
    for tap in taps.read().filter(|tap| view.covers(tap.0)) {
        // Of the two ways towards the tap, the one that is a turn.
        let is_turn = |way: &Direction| {
            snake
                .heading()
                .is_none_or(|now| *way != now && *way != now.opposite())
        };
        if let Some(direction) = towards(view.to_board(tap.0)).into_iter().find(is_turn) {
            drive.turn(direction, snake);
        }
    }
    let on = drive.autopilot.is_some();
    if std::mem::replace(&mut *was_on, on) != on {
        trace.write(&Line::Autopilot { on });
    }
}

fn tick(
    mut drive: ResMut<Drive>,
    mut run: ResMut<Run>,
    (time, trace): (Res<Time>, Res<Trace>),
    mut slices: Slices,
    mut cues: MessageWriter<Cue>,
    mut commands: Commands,
) {
    if !drive.started {
        return;
    }
    if drive.last.is_some() {
        let ticks = time.delta_secs_f64() * 1000.0 / f64::from(run.tick_ms()) * drive.pace.factor();
        // A slow frame never makes two of the player's moves, which could not be seen or steered.
        drive.since_step += if drive.autopilot.is_some() {
            ticks
        } else {
            ticks.min(1.0)
        };
    }
    if drive.since_step < 1.0 {
        return;
    }
    let score = run.snake.score();
    slices.run(|| {
        let (drive, run) = (&mut *drive, &mut *run);
        let direction = match &mut drive.autopilot {
            Some(autopilot) => Some(autopilot.next_move(&run.snake)),
            None => drive.turns.pop().or(run.snake.heading()),
        };
        let Some(direction) = direction else {
            drive.started = false;
            return Some(());
        };
        run.assisted |= drive.autopilot.is_some();
        let tail_was = *run.snake.body().back().unwrap_or(&run.snake.head());
        let step = run.snake.step(direction);
        if step == Step::Crashed {
            run.outcome = Some(false);
            commands.trigger(Bump(direction));
            return Some(());
        }
        trace.write(&Line::Moved {
            to: run.snake.head(),
        });
        if step != Step::Moved {
            trace.write(&Line::Ate {
                score: run.snake.score(),
                biscuit: run.snake.biscuit(),
            });
        }
        run.outcome = (step == Step::Won).then_some(true);
        drive.last = Some(LastStep {
            tail_was,
            ate: step != Step::Moved,
        });
        drive.since_step -= 1.0;
        (drive.since_step < 1.0 || run.outcome.is_some()).then_some(())
    });
    // Steps that a fast-forward had no time for are dropped, not owed.
    drive.since_step = if run.outcome.is_some() || !drive.started {
        1.0
    } else {
        drive.since_step.fract()
    };
    if run.snake.score() > score {
        cues.write(Cue(Effect::Eat));
    }
}
