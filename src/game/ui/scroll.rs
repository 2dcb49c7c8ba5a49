//! Scrolling, for pages that are taller than a small window.

use bevy::input_focus::InputFocus;
use bevy::prelude::*;

use super::layout::rect_of;
use crate::game::input::Gesture;
use crate::game::state::Stage;

/// UI pixels for a notch of the wheel, and of the next row to show beyond the focus.
const NOTCH: f32 = 56.0;
const LOOK_AHEAD: f32 = 80.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, scroll.in_set(Stage::Simulate));
}

/// The part of a page that scrolls.
#[derive(Component)]
pub(super) struct Scroller;

fn scroll(
    mut gestures: MessageReader<Gesture>,
    scroller: Option<
        Single<
            (
                Entity,
                &ComputedNode,
                &UiGlobalTransform,
                &mut ScrollPosition,
            ),
            With<Scroller>,
        >,
    >,
    nodes: Query<(&ComputedNode, &UiGlobalTransform)>,
    parents: Query<&ChildOf>,
    focus: Res<InputFocus>,
) {
    let Some(scroller) = scroller else {
        gestures.clear();
        return;
    };
    let (entity, node, transform, mut position) = scroller.into_inner();
    let per_pixel = node.inverse_scale_factor();
    let mut by = 0.0;
    let mut pointed = false;
    for gesture in gestures.read() {
        match *gesture {
            Gesture::Wheel { notches, .. } => by -= notches * NOTCH,
            Gesture::Slide(delta) | Gesture::Drag(delta) => by -= delta.y * per_pixel,
            Gesture::Hover(_) => pointed = true,
            _ => {}
        }
    }
    // What the mouse points at is in view already, and must stay under it.
    if let Some(focused) = focus.get().filter(|_| focus.is_changed() && !pointed)
        && parents
            .iter_ancestors(focused)
            .any(|ancestor| ancestor == entity)
        && let Ok((button, place)) = nodes.get(focused)
    {
        let (frame, button) = (rect_of(node, transform), rect_of(button, place));
        by += ((button.max.y - frame.max.y) * per_pixel + LOOK_AHEAD).max(0.0);
        by -= ((frame.min.y - button.min.y) * per_pixel + LOOK_AHEAD).max(0.0);
    }
    if by != 0.0 {
        let room = ((node.content_size().y - node.size().y) * per_pixel).max(0.0);
        position.y = (position.y + by).clamp(0.0, room);
    }
}
