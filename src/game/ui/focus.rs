//! Which button has the focus: the first of a new page, or the one under the pointer.

use bevy::ecs::system::SystemParam;
use bevy::input_focus::{FocusCause, FocusGained, InputFocus};
use bevy::picking::pointer::PointerPress;
use bevy::platform::collections::HashMap;
use bevy::ui::UiSystems;
use bevy::ui::auto_directional_navigation::AutoDirectionalNavigation;
use bevy::ui_widgets::Activate;

use super::bounce::{ButtonBody, RestingPlaces};
use super::page::{PageRoot, is_rebuilt};
use super::theme::NodeThemes;
use crate::game::input::{Device, Listening};
use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let forget = |mut remembered: ResMut<RememberedFocus>| remembered.0.clear();
    let focus_new_page = focus_new_page.run_if(is_rebuilt);
    app.init_resource::<RememberedFocus>()
        .add_observer(focus_hovered)
        .add_observer(focus_pressed)
        .add_observer(remember)
        .add_systems(OnEnter(Page::Closed), forget)
        .add_systems(Update, trace_focus.in_set(FrameSet::Simulate))
        .add_systems(Update, focus_new_page.in_set(PresentSet::Camera))
        .add_systems(Update, draw_ring.in_set(PresentSet::Draw))
        .add_systems(PostUpdate, leave_hidden.before(UiSystems::Layout));
}

/// The button that has the focus when its page opens, if not the first.
#[derive(Component)]
pub(crate) struct FirstFocus;

/// Where the focus was on the pages that the player may come back to.
#[derive(Resource, Default)]
struct RememberedFocus(HashMap<Page, usize>);

/// The buttons of the page that is up.
#[derive(SystemParam)]
pub(super) struct PageButtons<'w, 's> {
    root: Query<'w, 's, Entity, With<PageRoot>>,
    children: Query<'w, 's, &'static Children>,
    focusable: Query<'w, 's, (), With<AutoDirectionalNavigation>>,
}

impl PageButtons<'_, '_> {
    /// In reading order, with the hidden ones.
    pub(super) fn in_order(&self) -> Vec<Entity> {
        let below = |root| self.children.iter_descendants_depth_first(root);
        let all = self.root.iter().flat_map(below);
        all.filter(|&entity| self.focusable.contains(entity))
            .collect()
    }
}

fn focus_hovered(
    hover: On<Pointer<Move>>,
    focusable: Query<(), With<AutoDirectionalNavigation>>,
    pointer: Single<&PointerPress>,
    listening: Res<Listening>,
    mut focus: ResMut<InputFocus>,
) {
    let is_free = !pointer.is_any_pressed() && *listening != Listening::Capture;
    if is_free && focusable.contains(hover.entity) && focus.get() != Some(hover.entity) {
        focus.set(hover.entity, FocusCause::Pressed);
    }
}

/// An arrow gives the focus to its row.
fn focus_pressed(
    press: On<Activate>,
    parents: Query<&ChildOf>,
    focusable: Query<(), With<AutoDirectionalNavigation>>,
    mut focus: ResMut<InputFocus>,
) {
    let mut lineage = std::iter::once(press.entity).chain(parents.iter_ancestors(press.entity));
    if let Some(button) = lineage.find(|&entity| focusable.contains(entity))
        && focus.get() != Some(button)
    {
        focus.set(button, FocusCause::Pressed);
    }
}

fn remember(
    gained: On<FocusGained>,
    buttons: PageButtons,
    page: Res<State<Page>>,
    mut remembered: ResMut<RememberedFocus>,
) {
    let order = buttons.in_order();
    // Each visit to the entry page is for another field.
    if *page.get() != Page::Entry
        && let Some(index) = order.iter().position(|&button| button == gained.entity)
    {
        remembered.0.insert(*page.get(), index);
    }
}

fn focus_new_page(
    buttons: PageButtons,
    preferred: Query<Entity, With<FirstFocus>>,
    remembered: Res<RememberedFocus>,
    page: Res<State<Page>>,
    mut focus: ResMut<InputFocus>,
) {
    let order = buttons.in_order();
    let earlier = remembered.0.get(page.get()).and_then(|&at| order.get(at));
    let first = preferred.iter().next().or(order.first().copied());
    match earlier.copied().or(first) {
        Some(button) => focus.set(button, FocusCause::Navigated),
        None => focus.clear(),
    }
}

/// A button can be hidden under the focus, or since the focus was last on it. Enter must not press it.
fn leave_hidden(
    buttons: PageButtons,
    (nodes, parents): (Query<&Node>, Query<&ChildOf>),
    mut focus: ResMut<InputFocus>,
) {
    let is_hidden = |button| {
        let lineage = std::iter::once(button).chain(parents.iter_ancestors(button));
        nodes
            .iter_many(lineage)
            .any(|node| node.display == Display::None)
    };
    let Some(hidden) = focus.get().filter(|&button| is_hidden(button)) else {
        return;
    };
    let order = buttons.in_order();
    let at = order.iter().position(|&button| button == hidden);
    let (before, after) = order.split_at(at.unwrap_or_default());
    let mut nearest_first = before.iter().rev().chain(after);
    if let Some(&shown) = nearest_first.find(|&&button| !is_hidden(button)) {
        focus.set(shown, FocusCause::Navigated);
    }
}

/// A new page's focus is traced a frame later, once it has been laid out.
fn trace_focus(
    focus: Res<InputFocus>,
    mut traced: Local<Option<Entity>>,
    (children, texts): (Query<&Children>, Query<&Text>),
    places: RestingPlaces,
    trace: Res<Trace>,
) {
    if std::mem::replace(&mut *traced, focus.get()) != focus.get()
        && let Some(button) = focus.get()
        && let Some(place) = places.get(button)
    {
        let label = texts
            .iter_many(children.iter_descendants_depth_first(button))
            .next();
        trace.write(&TraceEvent::Focus {
            label: label.map(|text| text.0.clone()).unwrap_or_default(),
            at: place.center().round().as_ivec2().to_array(),
        });
    }
}

fn draw_ring(
    mut bodies: Query<(&ChildOf, &mut Outline), With<ButtonBody>>,
    focus: Res<InputFocus>,
    device: Res<Device>,
    themes: NodeThemes,
) {
    for (button, mut outline) in &mut bodies {
        let shown = focus.get() == Some(button.parent()) && *device != Device::Touch;
        let ink = || themes.of(button.parent()).colour(Role::Ink);
        let color = if shown { ink() } else { Srgba::NONE }.into();
        outline.set_if_neq(Outline { color, ..*outline });
    }
}
