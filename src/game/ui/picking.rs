//! What the pointer is over, by Bevy's picking: a widget, a page or the board.

use bevy::picking::events::PointerState;
use bevy::picking::pointer::PointerId;
use bevy::prelude::*;

use crate::game::input::SLOP;

pub(super) fn plugin(app: &mut App) {
    // Bevy's older way to find what is pointed at, which sets `Interaction`. Nothing reads that.
    app.configure_sets(PreUpdate, bevy::ui::UiSystems::Focus.run_if(|| false));
    // Only what has `Pickable` stands between the pointer and the board.
    app.insert_resource(UiPickingSettings {
        require_markers: true,
    })
    .register_required_components::<Camera2d, UiPickingCamera>()
    .add_message::<BoardTap>()
    .add_observer(tap_board)
    .add_observer(end_tap);
    app.world_mut().spawn(PointerId::Mouse);
}

/// A click or a tap that met no button and no page, in physical pixels.
#[derive(Message)]
pub(crate) struct BoardTap(pub Vec2);

fn tap_board(
    click: On<Pointer<Click>>,
    windows: Query<&Window>,
    mut taps: MessageWriter<BoardTap>,
) {
    if let Ok(window) = windows.get(click.original_event_target()) {
        taps.write(BoardTap(
            click.pointer_location.position * window.scale_factor(),
        ));
    }
}

/// Bevy would count a swipe as a click, and a scroll too, since the button moves with the finger.
fn end_tap(drag: On<Pointer<Drag>>, mut pointer: ResMut<PointerState>) {
    if drag.distance.length() >= SLOP {
        pointer
            .get_mut(drag.pointer_id, drag.button)
            .pressing
            .clear();
    }
}
