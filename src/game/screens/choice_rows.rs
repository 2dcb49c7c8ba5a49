//! Rows of a form that show and change a part of one resource.

use bevy::ecs::component::Mutable;

use crate::game::prelude::*;
use crate::game::ui::prelude::*;

/// A row with arrows, which has room only while `applies` holds.
pub(super) fn choice<R: Resource<Mutability = Mutable>>(
    name: &'static str,
    read: fn(&R) -> String,
    change: fn(&mut R, i32),
    applies: fn(&World) -> bool,
) -> impl Bundle {
    let adjust = move |adjust: On<Adjust>, mut choices: ResMut<R>| change(&mut choices, adjust.by);
    (
        stepper(name, live_from(read), observe(adjust)),
        Shown(applies),
    )
}

pub(super) const ALWAYS: fn(&World) -> bool = |_| true;
