//! Held directions, repeated on the game's own timer.

use super::dispatch::Press;
use super::{Action, Aim, InputSet, Presses, Stroke};
use crate::game::prelude::*;
use crate::rules::Heading;

const FIRST_DELAY: f32 = 0.25;
/// The delay after a turn made while moving: no stall, yet longer than a tap.
const TURN_DELAY: f32 = 0.15;
const INTERVAL: f32 = 0.085;

pub(super) fn plugin(app: &mut App) {
    let systems = (let_go.run_if(state_changed::<Page>), repeat).chain();
    app.init_resource::<Held>()
        .add_systems(Update, systems.in_set(InputSet::Repeat));
}

/// Times the repeats of a key or an on-screen arrow that is held.
#[derive(Default)]
pub(crate) struct RepeatTimer {
    seconds_left: f32,
    repeats: u32,
}

impl RepeatTimer {
    pub(crate) fn after(seconds: f32) -> Self {
        Self {
            seconds_left: seconds,
            repeats: 0,
        }
    }

    /// One repeat at most, however long the frame.
    pub(crate) fn tick(&mut self, seconds: f32) -> Option<Stroke> {
        self.seconds_left -= seconds;
        (self.seconds_left <= 0.0).then(|| {
            self.seconds_left = (self.seconds_left + INTERVAL).max(0.0);
            self.repeats += 1;
            Stroke::Repeat(self.repeats)
        })
    }
}

/// What holds a direction down.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Holder {
    Key(KeyCode),
    Button(Entity, GamepadButton),
    Stick(Entity),
}

/// The directions that are down, oldest first.
#[derive(Resource, Default)]
pub(crate) struct Held {
    pub(super) down: Vec<(Holder, Direction)>,
    /// What went down in this frame, even if it is up again.
    pub(super) fresh: Vec<(Holder, Direction)>,
    /// Where the stick last pointed.
    pub(super) lean: Option<Heading>,
    timer: RepeatTimer,
    /// Time that passed before a press does not count towards its delay.
    just_pressed: bool,
}

impl Held {
    /// Newest first.
    pub(crate) fn directions(&self) -> impl Iterator<Item = Direction> {
        self.down.iter().rev().map(|&(_, direction)| direction)
    }

    /// Of the newest direction.
    fn aim(&self) -> Aim {
        match (&self.down[..], self.lean) {
            ([.., (Holder::Stick(_), _)], Some(heading)) => Aim::Angle(heading),
            (&[.., (_, other), (_, newest)], _)
                if other != newest && other != newest.opposite() =>
            {
                Aim::Chord(other)
            }
            _ => Aim::Straight,
        }
    }

    pub(super) fn press(&mut self, holder: Holder, direction: Direction) -> Aim {
        let was_moving = self.timer.repeats > 0 && !self.down.is_empty();
        self.release(holder);
        self.down.push((holder, direction));
        self.fresh.push((holder, direction));
        self.timer = RepeatTimer::after(if was_moving { TURN_DELAY } else { FIRST_DELAY });
        self.just_pressed = true;
        self.aim()
    }

    /// The repeat that falls due in a frame. None does while earlier presses wait.
    pub(super) fn repeat(&mut self, seconds: f32, is_behind: bool) -> Option<Action> {
        self.fresh.clear();
        let direction = self.directions().next()?;
        if std::mem::take(&mut self.just_pressed) || is_behind {
            return None;
        }
        Some(Action::Move(
            direction,
            self.timer.tick(seconds)?,
            self.aim(),
        ))
    }

    pub(super) fn release(&mut self, holder: Holder) {
        self.release_where(|other| other == holder);
    }

    pub(super) fn release_where(&mut self, gone: impl Fn(Holder) -> bool) {
        self.down.retain(|&(holder, _)| !gone(holder));
    }
}

/// A key that was held to reach the goal must not go on to wander through the results.
fn let_go(mut held: ResMut<Held>, page: Res<State<Page>>) {
    if *page.get() != Page::Closed {
        held.down.clear();
    }
}

fn repeat(mut held: ResMut<Held>, mut presses: ResMut<Presses>, time: Res<Time>) {
    if let Some(action) = held.repeat(time.delta_secs(), presses.has_actions()) {
        presses.push(Press::Fixed(action));
    }
}
