//! Which button has the focus, and pressing it from any device.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::input_focus::{FocusCause, InputFocus};

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::ui::auto_directional_navigation::AutoDirectionalNavigation;

use super::bounce::{Body, Bounce};
use super::layout::rect_of;
use super::navigation::Navigator;
use super::page::{Deed, PageRoot, depth, is_stale};
use super::theme::{Role, Theme};
use crate::game::input::{Action, Control, Device, Gate, Gesture, Listening, Stroke, perform};
use crate::game::services::Cue;
use crate::game::state::{Page, Show, Stage};
use crate::game::trace::{Line, Trace};
use crate::rules::Direction;
use crate::synth::Effect;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<InputFocus>()
        .init_resource::<Remembered>()
        .add_message::<BoardTap>()
        .add_systems(OnEnter(Page::Closed), forget)
        .add_systems(
            Update,
            (point, steer, remember).chain().in_set(Stage::Decide),
        )
        .add_systems(Update, focus_new_page.run_if(is_stale).in_set(Show::Camera))
        .add_systems(Update, ring.in_set(Show::Draw));
}

/// A node that can be clicked or tapped, and confirmed if it can take the focus.
#[derive(Component, Clone)]
pub(crate) struct Pressable {
    deed: Deed,
    after_bounce: bool,
}

impl Pressable {
    /// For a press that changes the scene: the button is seen to spring back first.
    pub(crate) fn after_bounce(deed: impl Fn(&mut World) + Send + Sync + 'static) -> Self {
        Self {
            deed: Arc::new(deed),
            after_bounce: true,
        }
    }

    /// Stands in for a key.
    pub(crate) fn doing(action: Action) -> Self {
        Self::at_once(move |world| perform(world, action.clone()))
    }

    pub(crate) fn at_once(deed: impl Fn(&mut World) + Send + Sync + 'static) -> Self {
        Self {
            deed: Arc::new(deed),
            after_bounce: false,
        }
    }
}

/// Takes Left and Right while it has the focus, as a signed step that grows while they are held.
#[derive(Component, Clone)]
pub(super) struct Adjustable(pub Arc<dyn Fn(&mut World, i32) + Send + Sync>);

/// The button that has the focus when its page opens, if not the first.
#[derive(Component)]
pub(crate) struct FirstFocus;

/// A click or a tap that met no button, in physical pixels.
#[derive(Message)]
pub(crate) struct BoardTap(pub Vec2);

/// Where the focus was on the pages that the player may come back to.
#[derive(Resource, Default)]
struct Remembered(HashMap<Page, usize>);

pub(crate) fn focus_on(focus: &mut InputFocus, entity: Entity) {
    focus.set(entity, FocusCause::Navigated);
}

#[derive(SystemParam)]
struct Buttons<'w, 's> {
    root: Query<'w, 's, (Entity, &'static PageRoot)>,
    children: Query<'w, 's, &'static Children>,
    focusable: Query<'w, 's, &'static Node, With<AutoDirectionalNavigation>>,
    pressable: Query<'w, 's, &'static Pressable>,
    commands: Commands<'w, 's>,
    cues: MessageWriter<'w, Cue>,
}

impl Buttons<'_, '_> {
    /// The page's buttons in reading order, with the hidden ones.
    fn in_order(&self) -> Vec<Entity> {
        let below = |(root, _)| self.children.iter_descendants_depth_first(root);
        let takes_focus = |&entity: &Entity| self.focusable.contains(entity);
        self.root
            .iter()
            .flat_map(below)
            .filter(takes_focus)
            .collect()
    }

    fn is_shown(&self, button: Entity) -> bool {
        self.focusable
            .get(button)
            .is_ok_and(|node| node.display != Display::None)
    }

    fn run(&mut self, deed: Deed) {
        self.commands.queue(move |world: &mut World| deed(world));
    }

    fn press(&mut self, entity: Entity) {
        let Ok(Pressable { deed, after_bounce }) = self.pressable.get(entity).cloned() else {
            return;
        };
        self.cues.write(Cue(Effect::Press));
        self.commands
            .entity(entity)
            .insert(Bounce::then(after_bounce.then(|| deed.clone())));
        if !after_bounce {
            self.run(deed);
        }
    }

    fn go_back(&mut self) {
        if let Ok((_, root)) = self.root.single() {
            self.run(root.back.clone());
            self.cues.write(Cue(Effect::Back));
        }
    }
}

fn point(
    mut actions: MessageReader<Action>,
    mut gestures: MessageReader<Gesture>,
    targets: Query<
        (
            Entity,
            &ComputedNode,
            &UiGlobalTransform,
            Option<&CalculatedClip>,
        ),
        With<Pressable>,
    >,
    (parents, depths): (Query<&ChildOf>, Query<&GlobalZIndex>),
    (mut focus, gate, listening): (ResMut<InputFocus>, Res<Gate>, Res<Listening>),
    mut buttons: Buttons,
    mut board_taps: MessageWriter<BoardTap>,
) {
    let page_is_up = !buttons.root.is_empty();
    // The smallest node wins, so that an arrow inside a row takes its own taps.
    let under = |point: Vec2| {
        let hits = targets.iter().filter(|&(entity, node, transform, clip)| {
            let covered =
                page_is_up && depths.get(parents.root_ancestor(entity)) == Ok(&depth::HUD);
            !covered
                && !node.is_empty()
                && rect_of(node, transform).contains(point)
                && clip.is_none_or(|clip| clip.clip.contains(point))
        });
        hits.min_by_key(|(_, node, ..)| node.size().element_product() as u32)
            .map(|hit| hit.0)
    };
    let mut attend = |entity: Entity, buttons: &Buttons| {
        let mut lineage = std::iter::once(entity).chain(parents.iter_ancestors(entity));
        if let Some(owner) = lineage.find(|&entity| buttons.focusable.contains(entity))
            && focus.get() != Some(owner)
        {
            focus_on(&mut focus, owner);
        }
    };
    for gesture in gestures.read() {
        if let Gesture::Hover(at) = *gesture
            && !gate.shut
            && *listening != Listening::Capture
            && let Some(entity) = under(at)
        {
            attend(entity, &buttons);
        }
    }
    for action in actions.read() {
        let Action::Tap(at) = *action else { continue };
        if let Some(entity) = under(at) {
            attend(entity, &buttons);
            buttons.press(entity);
        } else if !page_is_up {
            board_taps.write(BoardTap(at));
        }
    }
}

fn steer(
    mut actions: MessageReader<Action>,
    navigator: Navigator,
    mut focus: ResMut<InputFocus>,
    adjustable: Query<&Adjustable>,
    mut buttons: Buttons,
    (page, listening): (Res<State<Page>>, Res<Listening>),
) {
    for action in actions.read() {
        let focused = focus
            .get()
            .filter(|&entity| buttons.focusable.contains(entity));
        match (action, focused) {
            _ if *listening == Listening::Capture => {}
            (Action::Back, _) => buttons.go_back(),
            (Action::Use(Control::Pause), _) if *page.get() == Page::Paused => buttons.go_back(),
            (Action::Confirm | Action::Use(Control::Pause), Some(entity)) => buttons.press(entity),
            (&Action::Move(direction, stroke), Some(entity)) if stroke != Stroke::Swipe => {
                if let (Ok(adjust), (sign @ (-1 | 1), _)) =
                    (adjustable.get(entity), direction.offset())
                {
                    let adjust = adjust.0.clone();
                    buttons.run(Arc::new(move |world| adjust(world, sign * stroke.stride())));
                } else if let Some(next) = navigator.next(entity, direction) {
                    focus_on(&mut focus, next);
                } else {
                    let mut order = buttons.in_order();
                    order.retain(|&button| buttons.is_shown(button));
                    let far_end = match (direction, stroke) {
                        (Direction::Up, Stroke::Tap) => order.last(),
                        (Direction::Down, Stroke::Tap) => order.first(),
                        _ => None,
                    };
                    let Some(&far_end) = far_end else { continue };
                    focus_on(&mut focus, far_end);
                }
                buttons.cues.write(Cue(Effect::Focus));
            }
            _ => {}
        }
    }
}

fn forget(mut remembered: ResMut<Remembered>) {
    remembered.0.clear();
}

fn remember(
    focus: Res<InputFocus>,
    page: Res<State<Page>>,
    buttons: Buttons,
    mut remembered: ResMut<Remembered>,
    (texts, parents): (Query<&Text>, Query<&ChildOf>),
    places: Query<(&UiGlobalTransform, &UiTransform, &ComputedNode)>,
    trace: Res<Trace>,
) {
    let Some(entity) = focus
        .get()
        .filter(|_| focus.is_changed() && !page.is_changed())
    else {
        return;
    };
    let Some(index) = buttons
        .in_order()
        .iter()
        .position(|&button| button == entity)
    else {
        return;
    };
    // Each visit to the entry page is for another field.
    if *page.get() != Page::Entry {
        remembered.0.insert(*page.get(), index);
    }
    let label = texts
        .iter_many(buttons.children.iter_descendants_depth_first(entity))
        .next();
    // Where it will be once its card has dropped into place.
    let mut at = places
        .get(entity)
        .map_or(Vec2::ZERO, |place| place.0.translation);
    for (_, fall, node) in places.iter_many(parents.iter_ancestors(entity)) {
        at -= fall
            .translation
            .resolve(node.inverse_scale_factor().recip(), Vec2::ZERO, Vec2::ZERO);
    }
    trace.write(&Line::Focus {
        label: label.map(|text| text.0.clone()).unwrap_or_default(),
        at: at.round().as_ivec2().to_array(),
    });
}

fn focus_new_page(
    buttons: Buttons,
    preferred: Query<Entity, With<FirstFocus>>,
    remembered: Res<Remembered>,
    page: Res<State<Page>>,
    mut focus: ResMut<InputFocus>,
) {
    let order = buttons.in_order();
    let earlier = remembered
        .0
        .get(page.get())
        .and_then(|&index| order.get(index))
        .copied();
    match earlier
        .or(preferred.iter().next())
        .or(order.first().copied())
    {
        Some(entity) => focus_on(&mut focus, entity),
        None => focus.clear(),
    }
}

fn ring(
    mut bodies: Query<(&ChildOf, &mut Outline), With<Body>>,
    focus: Res<InputFocus>,
    device: Res<Device>,
    theme: Res<Theme>,
) {
    for (button, mut outline) in &mut bodies {
        let shown = focus.get() == Some(button.parent()) && *device != Device::Touch;
        let color = if shown {
            theme.colour(Role::Ink).into()
        } else {
            Color::NONE
        };
        outline.set_if_neq(Outline { color, ..*outline });
    }
}
