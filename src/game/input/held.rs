//! Held directions, repeated on the game's own timer.

use bevy::prelude::*;

use super::dispatch::Press;
use super::{Action, Intake, Presses, Stroke};
use crate::game::state::Page;
use crate::rules::Direction;

const FIRST_DELAY: f32 = 0.25;
/// The delay after a turn made while moving: no stall, yet longer than a tap.
const TURN_DELAY: f32 = 0.15;
const INTERVAL: f32 = 0.085;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Held>().add_systems(
        Update,
        (let_go.run_if(state_changed::<Page>), repeat)
            .chain()
            .in_set(Intake::Repeat),
    );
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
    down: Vec<(Holder, Direction)>,
    until_repeat: f32,
    repeats: u32,
    /// Time that passed before a press does not count towards its delay.
    just_pressed: bool,
}

impl Held {
    /// Newest first.
    pub(crate) fn directions(&self) -> impl Iterator<Item = Direction> {
        self.down.iter().rev().map(|&(_, direction)| direction)
    }

    pub(super) fn press(&mut self, holder: Holder, direction: Direction) {
        let was_moving = self.repeats > 0 && !self.down.is_empty();
        self.release(holder);
        self.down.push((holder, direction));
        self.until_repeat = if was_moving { TURN_DELAY } else { FIRST_DELAY };
        self.repeats = 0;
        self.just_pressed = true;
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
    let Some(direction) = held.directions().next() else {
        return;
    };
    if std::mem::take(&mut held.just_pressed) || !presses.is_empty() {
        return;
    }
    held.until_repeat -= time.delta_secs();
    if held.until_repeat <= 0.0 {
        held.until_repeat = (held.until_repeat + INTERVAL).max(0.0);
        held.repeats += 1;
        presses.push(Press::Fixed(Action::Move(
            direction,
            Stroke::Repeat(held.repeats),
        )));
    }
}
