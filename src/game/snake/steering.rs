//! Who steers the lamb, and the tick that moves it.

use super::game::{SnakeBegan, SnakeGame, SnakeSet};
use crate::game::board::{Bump, View, centre_of, vector_of};
use crate::game::input::{Stroke, directions_of};
use crate::game::prelude::*;
use crate::game::round::{Pace, SteeredBy, is_counting_down, is_running};
use crate::game::services::Vibrate;
use crate::game::ui::BoardTap;
use crate::rules::snake::{MoveResult, Pilot, Snake, SnakeAutopilot, Turns};

pub(super) fn plugin(app: &mut App) {
    let systems = (steer, tick.run_if(not(is_counting_down)))
        .chain()
        .run_if(is_running);
    app.init_resource::<Steering>()
        .add_observer(reset)
        .add_systems(Update, systems.in_set(SnakeSet::Move));
}

#[derive(Resource, Default)]
pub(super) struct Steering {
    pub autopilot: Option<SnakeAutopilot>,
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

impl Steering {
    pub(super) fn steered_by(&self) -> SteeredBy {
        match (&self.autopilot, self.started) {
            (Some(_), _) => SteeredBy::Autopilot,
            (None, true) => SteeredBy::Player,
            (None, false) => SteeredBy::Nobody,
        }
    }

    fn set_autopilot(&mut self, on: bool) {
        self.autopilot = on.then(|| SnakeAutopilot::new(self.pilot));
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

fn reset(begin: On<SnakeBegan>, settings: Res<Saved<Settings>>, mut steering: ResMut<Steering>) {
    // The first step is due at once.
    *steering = Steering {
        since_step: 1.0,
        pilot: settings.pilot(),
        ..default()
    };
    steering.set_autopilot(begin.autopilot);
}

fn steer(
    mut actions: MessageReader<Action>,
    mut taps: MessageReader<BoardTap>,
    mut steering: ResMut<Steering>,
    mut was_on: Local<bool>,
    (game, view, trace): (Res<SnakeGame>, Res<View>, Res<Trace>),
) {
    let snake = &game.snake;
    for action in actions.read() {
        match *action {
            Action::Move(_, Stroke::Repeat(_), _) => {}
            Action::Move(direction, ..) => steering.turn(direction, snake),
            Action::Confirm if !steering.started => {
                let middle = UVec2::new(snake.size().width, snake.size().height).as_vec2() / 2.0;
                let inwards = directions_of(middle - centre_of(snake.head()))[0];
                steering.turn(snake.heading().unwrap_or(inwards), snake);
            }
            Action::Use(Control::Autopilot) => {
                let on = steering.autopilot.is_none();
                steering.set_autopilot(on);
            }
            Action::Use(control) if steering.autopilot.is_some() => steering.pace.adjust(control),
            _ => {}
        }
    }
    for tap in taps.read().filter(|tap| view.covers(tap.0)) {
        let offset = view.to_board(tap.0) - centre_of(snake.head());
        steering.turn(towards_tap(offset, snake.heading()), snake);
    }
    let on = steering.autopilot.is_some();
    if std::mem::replace(&mut *was_on, on) != on {
        trace.write(&TraceEvent::Autopilot { on });
    }
}

/// A tap to one side turns that way. One in a narrow cone ahead or behind does not.
fn towards_tap(offset: Vec2, heading: Option<Direction>) -> Direction {
    let Some(heading) = heading else {
        return directions_of(offset)[0];
    };
    let along = offset.project_onto(vector_of(heading));
    let aside = offset - along;
    if aside.length() < (along.length() / 3.0).max(0.5) {
        heading
    } else {
        directions_of(aside)[0]
    }
}

fn tick(
    mut steering: ResMut<Steering>,
    mut game: ResMut<SnakeGame>,
    (time, trace): (Res<Time>, Res<Trace>),
    mut slices: Slices,
    mut sounds: MessageWriter<PlaySound>,
    mut commands: Commands,
) {
    if !steering.started {
        return;
    }
    if steering.last.is_some() {
        let ticks =
            time.delta_secs_f64() * 1000.0 / f64::from(game.tick_ms()) * steering.pace.factor();
        // A slow frame never makes two of the player's moves, which could not be seen or steered.
        steering.since_step += if steering.autopilot.is_some() {
            ticks
        } else {
            ticks.min(1.0)
        };
    }
    if steering.since_step < 1.0 {
        return;
    }
    let score = game.snake.score();
    slices.run(|| {
        let (steering, game) = (&mut *steering, &mut *game);
        let direction = match &mut steering.autopilot {
            Some(autopilot) => Some(autopilot.next_move(&game.snake)),
            None => steering.turns.pop().or(game.snake.heading()),
        };
        let Some(direction) = direction else {
            steering.started = false;
            return Some(());
        };
        game.assisted |= steering.autopilot.is_some();
        let tail_was = *game.snake.body().back().unwrap_or(&game.snake.head());
        let step = game.snake.step(direction);
        if step == MoveResult::Crashed {
            game.outcome = Some(false);
            commands.trigger(Bump(None, direction));
            commands.write_message(Vibrate);
            return Some(());
        }
        trace.write(&TraceEvent::Moved {
            to: game.snake.head(),
            player: None,
        });
        if step != MoveResult::Moved {
            trace.write(&TraceEvent::Ate {
                score: game.snake.score(),
                biscuit: game.snake.biscuit(),
            });
        }
        game.outcome = (step == MoveResult::Won).then_some(true);
        steering.last = Some(LastStep {
            tail_was,
            ate: step != MoveResult::Moved,
        });
        steering.since_step -= 1.0;
        (steering.since_step < 1.0 || game.outcome.is_some()).then_some(())
    });
    // Steps that a fast-forward had no time for are dropped, not owed.
    steering.since_step = if game.outcome.is_some() || !steering.started {
        1.0
    } else {
        steering.since_step.fract()
    };
    if game.snake.score() > score {
        sounds.write(PlaySound(Effect::Eat));
    }
}
