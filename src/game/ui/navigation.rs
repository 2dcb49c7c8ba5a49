//! Working a page by keys or a gamepad.
//!
//! The widgets' own key handling is left off: it knows no gamepad, takes Space whatever that is
//! bound to, and would not wait in the queue of presses.

use bevy::ecs::system::SystemParam;
use bevy::input_focus::directional_navigation::{AutoNavigationConfig, FocusableArea};
use bevy::input_focus::navigator::find_best_candidate;
use bevy::input_focus::{FocusCause, InputFocus};
use bevy::math::CompassOctant;
use bevy::ui::auto_directional_navigation::AutoDirectionalNavigation;
use bevy::ui_widgets::{Activate, Checkbox, ScrollArea, ToggleChecked};

use super::focus::PageButtons;
use super::scroll::hidden_size;
use super::stepping::{Adjust, Stepper};
use crate::game::input::{Listening, Stroke};
use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    let is_free = not(in_state(Page::Closed).or_else(resource_equals(Listening::Capture)));
    let systems = (move_focus, confirm, go_back).run_if(is_free);
    app.add_systems(Update, systems.in_set(FrameSet::Decide));
}

/// Where the focus goes from this button, by direction, in place of where the layout would lead.
#[derive(Component)]
pub(crate) struct Neighbours(pub [Entity; 4]);

fn move_focus(
    mut actions: MessageReader<Action>,
    mut focus: ResMut<InputFocus>,
    navigator: Navigator,
    steppers: Query<(), With<Stepper>>,
    mut commands: Commands,
) {
    for action in actions.read() {
        let (&Action::Move(direction, stroke, _), Some(entity)) = (action, focus.get()) else {
            continue;
        };
        let across = direction.offset().0;
        if stroke == Stroke::Swipe {
            continue;
        }
        if across != 0 && steppers.contains(entity) {
            let by = across * stroke.stride();
            commands.trigger(Adjust { entity, by });
        } else {
            // A held key stops at the end of the page.
            let wrapped = navigator
                .far_end(direction)
                .filter(|_| stroke == Stroke::Tap);
            let Some(next) = navigator.next(entity, direction).or(wrapped) else {
                continue;
            };
            focus.set(next, FocusCause::Navigated);
        }
        commands.write_message(PlaySound(Effect::Focus));
    }
}

fn is_back(action: &Action, page: Page) -> bool {
    *action == Action::Back || (*action == Action::Use(Control::Pause) && page == Page::Paused)
}

fn confirm(
    mut actions: MessageReader<Action>,
    (focus, page): (Res<InputFocus>, Res<State<Page>>),
    buttons: Query<Has<Checkbox>, With<AutoDirectionalNavigation>>,
    mut commands: Commands,
) {
    for action in actions
        .read()
        .filter(|action| !is_back(action, *page.get()))
    {
        if let (Action::Confirm | Action::Use(Control::Pause), Some(entity)) = (action, focus.get())
            && let Ok(is_switch) = buttons.get(entity)
        {
            press(entity, is_switch, &mut commands);
        }
    }
}

pub(super) fn press(entity: Entity, is_switch: bool, commands: &mut Commands) {
    if is_switch {
        commands.trigger(ToggleChecked { entity });
    } else {
        commands.trigger(Activate { entity });
    }
}

fn go_back(
    mut actions: MessageReader<Action>,
    page: Res<State<Page>>,
    mut pages: ResMut<PageStack>,
    mut sounds: MessageWriter<PlaySound>,
) {
    if actions.read().any(|action| is_back(action, *page.get())) {
        pages.pop();
        sounds.write(PlaySound(Effect::Back));
    }
}

/// Bevy's `AutoDirectionalNavigator` goes by where nodes are drawn, and so skips scrolled rows.
#[derive(SystemParam)]
struct Navigator<'w, 's> {
    buttons: Query<
        'w,
        's,
        (Entity, &'static ComputedNode, &'static UiGlobalTransform),
        With<AutoDirectionalNavigation>,
    >,
    scrollers: Query<'w, 's, &'static ComputedNode, With<ScrollArea>>,
    parents: Query<'w, 's, &'static ChildOf>,
    page: PageButtons<'w, 's>,
    neighbours: Query<'w, 's, &'static Neighbours>,
}

impl Navigator<'_, '_> {
    fn next(&self, from: Entity, direction: Direction) -> Option<Entity> {
        if let Ok(neighbours) = self.neighbours.get(from) {
            return Some(neighbours.0[direction as usize]);
        }
        let areas = self.areas();
        let origin = areas.iter().find(|area| area.entity == from)?;
        let config = AutoNavigationConfig {
            min_alignment_factor: 0.05,
            ..default()
        };
        let octant = match direction {
            Direction::Up => CompassOctant::North,
            Direction::Right => CompassOctant::East,
            Direction::Down => CompassOctant::South,
            Direction::Left => CompassOctant::West,
        };
        find_best_candidate(origin, octant, &areas, &config)
    }

    /// The last button for Up, and the first for Down.
    fn far_end(&self, direction: Direction) -> Option<Entity> {
        let order = self.page.in_order();
        let mut shown = self
            .buttons
            .iter_many(&order)
            .filter(|button| !button.1.is_empty());
        match direction {
            Direction::Up => shown.last(),
            Direction::Down => shown.next(),
            Direction::Left | Direction::Right => None,
        }
        .map(|button| button.0)
    }

    /// The foot of a card counts as lying below all its rows, even those that are scrolled away.
    fn areas(&self) -> Vec<FocusableArea> {
        let hidden: f32 = self.scrollers.iter().map(|area| hidden_size(area).y).sum();
        let shown = self.buttons.iter().filter(|button| !button.1.is_empty());
        let area = |(entity, node, place): (Entity, &ComputedNode, &UiGlobalTransform)| {
            let mut above = self.parents.iter_ancestors(entity);
            let scrolls = above.any(|ancestor| self.scrollers.contains(ancestor));
            FocusableArea {
                entity,
                position: place.translation + Vec2::Y * if scrolls { 0.0 } else { hidden },
                size: node.size(),
            }
        };
        shown.map(area).collect()
    }
}
