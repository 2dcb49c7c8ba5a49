//! How long the player has left the game alone. Ambient motion stops then, so that drawing can.

use super::{Gesture, InputSet};
use crate::game::prelude::*;

const AWAKE_SECONDS: f32 = 8.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Idle>().add_systems(
        Update,
        count.after(InputSet::Dispatch).in_set(FrameSet::Input),
    );
}

/// Seconds since the last input.
#[derive(Resource, Default)]
pub(crate) struct Idle(f32);

impl Idle {
    pub(crate) fn is_long(&self) -> bool {
        self.0 >= AWAKE_SECONDS
    }
}

fn count(
    (mut actions, mut gestures): (MessageReader<Action>, MessageReader<Gesture>),
    mut idle: ResMut<Idle>,
    time: Res<Time<Real>>,
) {
    let presses = actions
        .read()
        .filter(|action| **action != Action::Interrupt);
    if presses.count() + gestures.read().count() > 0 {
        idle.0 = 0.0;
    } else {
        idle.0 += time.delta_secs();
    }
}
