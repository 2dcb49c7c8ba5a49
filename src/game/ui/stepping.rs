//! Rows that step through values. Bevy's slider takes only numbers, and no gamepad.

use bevy::picking::events::PointerState;
use bevy::picking::pointer::PointerId;
use bevy::ui::Pressed;
use bevy::ui_widgets::Activate;

use crate::game::input::RepeatTimer;
use crate::game::prelude::*;

/// Longer than a slow tap.
const REPEAT_DELAY: f32 = 0.4;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(step)
        .add_systems(Update, repeat_held_arrow.in_set(FrameSet::Decide));
}

/// A row that takes Left and Right while it has the focus.
#[derive(Component)]
pub(super) struct Stepper;

/// A button whose press adjusts the row that it is, or is in.
#[derive(Component)]
pub(super) struct StepsBy(pub i32);

/// Asks a row to change its value. The step is signed, and grows while an arrow is held.
#[derive(EntityEvent)]
#[entity_event(propagate, auto_propagate)]
pub(crate) struct Adjust {
    pub entity: Entity,
    pub by: i32,
}

fn step(press: On<Activate>, buttons: Query<&StepsBy>, mut commands: Commands) {
    let entity = press.entity;
    if let Ok(&StepsBy(by)) = buttons.get(entity) {
        commands.trigger(Adjust { entity, by });
    }
}

fn repeat_held_arrow(
    pointer: Res<PointerState>,
    arrows: Query<(Entity, &StepsBy), Without<Stepper>>,
    mut timer: Local<RepeatTimer>,
    time: Res<Time>,
    mut commands: Commands,
) {
    let state = pointer.get(PointerId::Mouse, PointerButton::Primary);
    let held = state.and_then(|state| arrows.iter_many(state.pressing.keys()).next());
    let Some((entity, sign)) = held else {
        *timer = RepeatTimer::after(REPEAT_DELAY);
        return;
    };
    if let Some(stroke) = timer.tick(time.delta_secs()) {
        // Letting go is then no further step.
        commands.entity(entity).remove::<Pressed>();
        let by = sign.0 * stroke.stride();
        commands.trigger(Adjust { entity, by });
    }
}
