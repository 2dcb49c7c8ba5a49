//! The chequered floor: four texels, repeated under the tiles.

use bevy::sprite::Anchor;

use super::picture::repeating_image;
use super::view::to_world;
use super::{View, depth};
use crate::game::prelude::*;
use crate::game::ui::layout::visible_if;

pub(super) fn plugin(app: &mut App) {
    app.world_mut().spawn((
        Name::new("floor"),
        Floor,
        Sprite::default(),
        Anchor::TOP_LEFT,
    ));
    app.add_systems(Update, draw.in_set(PresentSet::Draw));
}

#[derive(Component)]
struct Floor;

fn draw(
    floor: Single<(&mut Sprite, &mut Transform, &mut Visibility), With<Floor>>,
    (view, theme): (Res<View>, Res<Theme>),
    mut images: ResMut<Assets<Image>>,
) {
    let (mut sprite, mut transform, mut visibility) = floor.into_inner();
    if theme.is_changed() {
        let texels = [Role::Floor, Role::FloorDark, Role::FloorDark, Role::Floor];
        let bytes = texels.map(|role| theme.colour(role).to_u8_array()).concat();
        sprite.image = images.add(repeating_image(UVec2::splat(2), bytes));
    }
    let shown = view.uses_tiles();
    visibility.set_if_neq(visible_if(shown));
    if shown && view.is_changed() {
        // Start on an even cell, so that the pattern stays put and its coordinates stay small.
        let first = (view.seen().min / 2.0).floor() * 2.0;
        let cells = view.seen().max.ceil() - first;
        sprite.rect = Some(Rect::from_corners(Vec2::ZERO, cells));
        sprite.custom_size = Some(cells * view.cell);
        transform.translation = to_world(view.to_window(first), depth::FLOOR);
    }
}
