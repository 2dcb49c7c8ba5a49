//! Where the texts and buttons of the page in front have come to lie.

use bevy::ecs::query::QueryFilter;
use bevy::prelude::*;
use bevy::ui::auto_directional_navigation::AutoDirectionalNavigation;

use super::Driver;

pub struct ShownText {
    pub words: String,
    pub place: Rect,
    /// The button, panel or strip that it is written on.
    pub ground: Rect,
    /// What it is cut off by.
    pub clip: Rect,
    pub scrolls: bool,
    pub is_on_button: bool,
}

pub(super) fn lineage(world: &World, entity: Entity) -> impl Iterator<Item = Entity> {
    std::iter::successors(Some(entity), |&child| world.get(child).map(ChildOf::parent))
}

/// None for a node that has no room.
pub(super) fn rect_of(world: &World, entity: Entity) -> Option<Rect> {
    let node = world.get::<ComputedNode>(entity)?;
    let middle = world.get::<UiGlobalTransform>(entity)?.translation;
    (!node.is_empty()).then(|| Rect::from_center_size(middle, node.size()))
}

impl Driver {
    pub fn window_rect(&self) -> Rect {
        let window = self.app.world().get::<Window>(self.window).unwrap();
        Rect::from_corners(Vec2::ZERO, window.size())
    }

    /// The buttons that can take the focus.
    pub fn buttons(&mut self) -> Vec<(Entity, Rect)> {
        let world = self.app.world_mut();
        let mut all = world.query_filtered::<Entity, With<AutoDirectionalNavigation>>();
        let placed = |button| Some((button, rect_of(world, button)?));
        all.iter(world).filter_map(placed).collect()
    }

    /// The places of the nodes that pass the filter and have room.
    pub fn places_of<F: QueryFilter>(&mut self) -> Vec<Rect> {
        let world = self.app.world_mut();
        let mut all = world.query_filtered::<Entity, F>();
        all.iter(world)
            .filter_map(|node| rect_of(world, node))
            .collect()
    }

    /// How many nodes of this name have room.
    pub fn places_named(&mut self, name: &str) -> usize {
        let world = self.app.world_mut();
        let mut all = world.query::<(Entity, &Name)>();
        all.iter(world)
            .filter(|node| node.1.as_str() == name && rect_of(world, node.0).is_some())
            .count()
    }

    /// The part of the window that is the board's, if any is.
    pub fn board_area(&mut self) -> Option<Rect> {
        let world = self.app.world_mut();
        let mut all = world.query::<(Entity, &Name)>();
        let mut areas = all
            .iter(world)
            .filter(|node| node.1.as_str() == "board area");
        areas.find_map(|node| rect_of(world, node.0))
    }

    /// The texts from back to front, without those of a HUD that lies under a page.
    pub fn front_texts(&mut self) -> Vec<ShownText> {
        let (has_page, window) = (!self.buttons().is_empty(), self.window_rect());
        let world = self.app.world();
        let is_covered = |entity| has_page && world.get(entity) == Some(&GlobalZIndex(0));
        let is_ground = |&entity: &Entity| {
            let fill = world.get::<BackgroundColor>(entity);
            fill.is_some_and(|fill| fill.0.is_fully_opaque())
        };
        let scrolls = |entity| world.get::<bevy::ui_widgets::ScrollArea>(entity).is_some();
        let shown = |&entity: &Entity| {
            let up = || lineage(world, entity);
            let ground = up()
                .find(is_ground)
                .and_then(|ground| rect_of(world, ground));
            let clip = world.get::<CalculatedClip>(entity);
            Some(ShownText {
                words: world.get::<Text>(entity)?.0.clone(),
                place: rect_of(world, entity).filter(|_| !up().any(is_covered))?,
                ground: ground.unwrap_or(window),
                clip: clip.map_or(window, |clip| clip.clip),
                scrolls: up().any(scrolls),
                is_on_button: up().any(|node| world.get::<Outline>(node).is_some()),
            })
        };
        let stack = &world.resource::<bevy::ui::UiStack>().uinodes;
        stack.iter().filter_map(shown).collect()
    }

    /// The part of the window in which a board of tiles is seen.
    pub fn board_place(&mut self) -> Option<Rect> {
        let world = self.app.world_mut();
        let mut sprites = world.query::<(&Name, &Sprite, &Transform, &Visibility)>();
        let floor = sprites
            .iter(world)
            .find(|it| it.0.as_str() == "floor" && it.3 != Visibility::Hidden)?;
        let corner = floor.2.translation.xy() * Vec2::new(1.0, -1.0);
        let whole = Rect::from_corners(corner, corner + floor.1.custom_size?);
        Some(whole.intersect(self.board_area()?))
    }
}
