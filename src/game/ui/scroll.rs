//! What Bevy's scroll area lacks: dragging, and a bar that hides when all is in view.

use bevy::input::mouse::MouseScrollUnit;
use bevy::input_focus::{FocusCause, FocusGained};
use bevy::ui::auto_directional_navigation::AutoDirectionalNavigation;
use bevy::ui_widgets::{ScrollArea, Scrollbar};

use super::layout::{rect_of, visible_if};
use super::page::PageRoot;
use crate::game::input::Stroke;
use crate::game::prelude::*;

/// UI pixels to show beyond the focus.
const LOOK_AHEAD: f32 = 80.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(drag)
        .add_observer(forward_wheel)
        .add_observer(wheel_sideways)
        .add_observer(follow_focus)
        .add_systems(
            Update,
            (scroll_text, scroll_into_view).in_set(FrameSet::Simulate),
        )
        .add_systems(Update, show_bars.in_set(PresentSet::Draw));
}

/// A scroll area that keeps the focus in its middle.
#[derive(Component)]
pub(crate) struct CentresFocus;

/// On a button that is to be brought into view once it has been laid out.
#[derive(Component)]
struct OutOfView;

/// How much of a scroll area's content is out of view, in physical pixels.
pub(super) fn hidden_size(node: &ComputedNode) -> Vec2 {
    (node.content_size() - node.size()).max(Vec2::ZERO)
}

fn scroll_by(pixels: Vec2, node: &ComputedNode, position: &mut ScrollPosition) {
    let room = hidden_size(node) * node.inverse_scale_factor();
    position.0 = (position.0.min(room) + pixels).clamp(Vec2::ZERO, room);
}

/// A drag anywhere on the page scrolls it.
fn drag(
    drag: On<Pointer<Drag>>,
    pages: Query<(), With<PageRoot>>,
    mut area: Single<(&ComputedNode, &mut ScrollPosition), With<ScrollArea>>,
    scale: Res<UiScale>,
) {
    if pages.contains(drag.entity) {
        scroll_by(-drag.delta / scale.0, area.0, &mut area.1);
    }
}

/// So does the wheel.
fn forward_wheel(
    wheel: On<Pointer<Scroll>>,
    pages: Query<(), With<PageRoot>>,
    area: Single<Entity, With<ScrollArea>>,
    mut commands: Commands,
) {
    if pages.contains(wheel.entity) {
        let mut forwarded = wheel.event().clone();
        forwarded.entity = *area;
        commands.trigger(forwarded);
    }
}

/// A mouse's wheel has one axis, which has to serve an area that scrolls sideways.
fn wheel_sideways(
    wheel: On<Pointer<Scroll>>,
    mut areas: Query<(&Node, &ComputedNode, &mut ScrollPosition), With<ScrollArea>>,
) {
    if let Ok((node, computed, mut position)) = areas.get_mut(wheel.entity)
        && node.overflow.x == OverflowAxis::Scroll
    {
        let pixels = wheel.y * MouseScrollUnit::SCROLL_UNIT_CONVERSION_FACTOR;
        scroll_by(Vec2::NEG_X * pixels, computed, &mut position);
    }
}

/// An area that is only for reading has no focus to follow, so Up and Down scroll it.
fn scroll_text(
    mut actions: MessageReader<Action>,
    mut area: Single<(Entity, &ComputedNode, &mut ScrollPosition), With<ScrollArea>>,
    (children, buttons): (Query<&Children>, Query<(), With<AutoDirectionalNavigation>>),
) {
    for action in actions.read() {
        if let Action::Move(direction, stroke, _) = *action
            && stroke != Stroke::Swipe
            && !children
                .iter_descendants(area.0)
                .any(|node| buttons.contains(node))
        {
            scroll_by(
                Vec2::Y * direction.offset().1 as f32 * LOOK_AHEAD,
                area.1,
                &mut area.2,
            );
        }
    }
}

/// What a pointer chose is in view already, and must stay under it.
fn follow_focus(gained: On<FocusGained>, mut commands: Commands) {
    if gained.cause == FocusCause::Navigated && gained.entity == gained.original_event_target() {
        commands.entity(gained.entity).try_insert(OutOfView);
    }
}

/// Bevy's `ScrollIntoView` stops at the button's edge, so a note above the first is never seen.
fn scroll_into_view(
    buttons: Query<(Entity, &ComputedNode, &UiGlobalTransform), With<OutOfView>>,
    mut areas: Query<
        (
            &ComputedNode,
            &UiGlobalTransform,
            &mut ScrollPosition,
            Has<CentresFocus>,
        ),
        With<ScrollArea>,
    >,
    parents: Query<&ChildOf>,
    mut commands: Commands,
) {
    for (entity, node, place) in &buttons {
        commands.entity(entity).remove::<OutOfView>();
        let button = rect_of(node, place);
        let mut around = areas.iter_many_mut(parents.iter_ancestors(entity));
        if let Some((node, place, mut position, centres)) = around.fetch_next() {
            let frame = rect_of(node, place);
            let beyond =
                |pixels: Vec2| (pixels * node.inverse_scale_factor() + LOOK_AHEAD).max(Vec2::ZERO);
            let by = if centres {
                (button.center() - frame.center()) * node.inverse_scale_factor()
            } else {
                beyond(button.max - frame.max) - beyond(frame.min - button.min)
            };
            scroll_by(by, node, &mut position);
        }
    }
}

fn show_bars(mut bars: Query<(&Scrollbar, &mut Visibility)>, areas: Query<&ComputedNode>) {
    for (bar, mut visibility) in &mut bars {
        // A few pixels are only the room for the focus ring.
        let overflows = |area| hidden_size(area).y * area.inverse_scale_factor() > 8.0;
        visibility.set_if_neq(visible_if(areas.get(bar.target).is_ok_and(overflows)));
    }
}
