//! Which button lies in a direction from another.

use bevy::ecs::system::SystemParam;
use bevy::input_focus::directional_navigation::{AutoNavigationConfig, FocusableArea};
use bevy::input_focus::navigator::find_best_candidate;
use bevy::math::CompassOctant;
use bevy::prelude::*;
use bevy::ui::auto_directional_navigation::AutoDirectionalNavigation;

use super::scroll::{Scroller, hidden_height};
use crate::rules::Direction;

#[derive(SystemParam)]
pub(super) struct Navigator<'w, 's> {
    buttons: Query<
        'w,
        's,
        (Entity, &'static ComputedNode, &'static UiGlobalTransform),
        With<AutoDirectionalNavigation>,
    >,
    scrollers: Query<'w, 's, &'static ComputedNode, With<Scroller>>,
    parents: Query<'w, 's, &'static ChildOf>,
}

impl Navigator<'_, '_> {
    pub(super) fn next(&self, from: Entity, direction: Direction) -> Option<Entity> {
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

    /// The foot of a card counts as lying below all its rows, even those that are scrolled away.
    fn areas(&self) -> Vec<FocusableArea> {
        let hidden: f32 = self.scrollers.iter().map(hidden_height).sum();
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
