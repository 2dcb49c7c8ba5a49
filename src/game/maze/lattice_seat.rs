//! What a person's presses mean on a lattice that is not square, where two arrows make a diagonal.

use super::runner::{MoveQueue, Order};
use crate::game::input::{Aim, Held, Stroke};
use crate::game::prelude::*;
use crate::rules::Heading;
use crate::rules::play::Walk;

/// Two keys that go down within this many seconds were pressed together.
const CHORD_SECONDS: f64 = 0.05;

/// The last press of a single direction, while a second may still join it.
#[derive(Default)]
pub(super) struct ChordWindow(Option<FirstPress>);

struct FirstPress {
    direction: Direction,
    until: f64,
    /// Its order, if that has to wait because a diagonal would lead elsewhere.
    waiting: Option<Order>,
}

impl ChordWindow {
    pub(super) fn press(
        &mut self,
        (direction, stroke, aim): (Direction, Stroke, Aim),
        always_run: bool,
        walk: &Walk,
        queue: &mut MoveQueue,
        now: f64,
    ) {
        let (heading, arrow) = (aim.heading(direction), Heading::from(direction));
        let side = |heading| walk.side_towards(heading);
        let order = if stroke == Stroke::Tap && !always_run {
            Order::Steer
        } else {
            Order::Corridor
        };
        let first = self.0.take();
        if let Some(first) = first
            .as_ref()
            .filter(|first| aim == Aim::Chord(first.direction) && now <= first.until)
        {
            return queue.extend(first.waiting.map(|_| order(heading)));
        }
        queue.extend(first.and_then(|first| first.waiting));
        // A key that is still down from before must not block the one that was pressed after it.
        let is_blocked_chord =
            matches!(aim, Aim::Chord(_)) && queue.is_empty() && side(heading).is_none();
        let heading = if is_blocked_chord { arrow } else { heading };
        match (stroke, aim) {
            (Stroke::Repeat(_), _)
                if always_run || side(heading).is_none_or(|side| walk.peek(side).is_err()) => {}
            (Stroke::Repeat(_), _) => queue.push(Order::Steer(heading)),
            (_, Aim::Straight) => {
                let differs = |turn: f32| {
                    side(Heading(arrow.0 + turn)).is_some_and(|it| Some(it) != side(arrow))
                };
                let waits = !queue.is_empty() || differs(45.0) || differs(-45.0);
                queue.extend((!waits).then_some(order(arrow)));
                self.0 = Some(FirstPress {
                    direction,
                    until: now + CHORD_SECONDS,
                    waiting: waits.then_some(order(arrow)),
                });
            }
            _ => queue.push(order(heading)),
        }
    }

    /// Lets a press go ahead once no second one can join it.
    pub(super) fn close_if_due(&mut self, held: &Held, queue: &mut MoveQueue, now: f64) {
        let is_over = |first: &mut FirstPress| {
            now > first.until || held.directions().all(|it| it != first.direction)
        };
        queue.extend(self.0.take_if(is_over).and_then(|first| first.waiting));
    }
}
