//! Scrolling, for pages that are taller than a small window.

use bevy::input_focus::InputFocus;
use bevy::prelude::*;

use super::layout::rect_of;
use crate::game::input::Gesture;
use crate::game::state::{Show, Stage};

/// UI pixels for a notch of the wheel, and of the next row to show beyond the focus.
const NOTCH: f32 = 56.0;
const LOOK_AHEAD: f32 = 80.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            scroll.in_set(Stage::Simulate),
            move_thumb.in_set(Show::Draw),
        ),
    );
}

/// The part of a page that scrolls.
#[derive(Component)]
pub(super) struct Scroller;

/// The bar at a card's edge that shows how much of it is in view.
#[derive(Component)]
pub(super) struct Thumb;

/// How much of a scroller's content is out of view, in physical pixels.
pub(super) fn hidden_height(node: &ComputedNode) -> f32 {
    (node.content_size().y - node.size().y).max(0.0)
}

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
        let room = hidden_height(node) * per_pixel;
        position.y = (position.y + by).clamp(0.0, room);
    }
}

fn move_thumb(
    thumb: Single<(&mut Node, &ChildOf), With<Thumb>>,
    scroller: Single<(&ComputedNode, &UiGlobalTransform, &ScrollPosition), With<Scroller>>,
    cards: Query<(&ComputedNode, &UiGlobalTransform)>,
) {
    let ((mut thumb, card), (node, place, position)) = (thumb.into_inner(), *scroller);
    let Ok((card, card_place)) = cards.get(card.parent()) else {
        return;
    };
    let per_pixel = node.inverse_scale_factor();
    let (seen, hidden) = (node.size().y * per_pixel, hidden_height(node) * per_pixel);
    let top = (rect_of(node, place).min.y - rect_of(card, card_place).min.y) * per_pixel;
    // A few pixels are only the room for the focus ring.
    let share = if hidden > 8.0 {
        seen / (seen + hidden)
    } else {
        0.0
    };
    let next = Node {
        top: px((top + position.y.min(hidden) * share).round()),
        height: px((seen * share).round()),
        ..thumb.clone()
    };
    thumb.set_if_neq(next);
}
