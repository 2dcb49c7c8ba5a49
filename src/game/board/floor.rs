//! The chequered floor: four texels, repeated under the tiles.

use bevy::prelude::*;
use bevy::sprite::Anchor;

use super::picture::repeating_image;
use super::view::to_world;
use super::{Board, Purpose, View, depth};
use crate::game::state::Show;
use crate::game::ui::theme::{Role, Theme};

pub(super) fn plugin(app: &mut App) {
    app.world_mut()
        .spawn((Floor, Sprite::default(), Anchor::TOP_LEFT));
    app.add_systems(Update, lay.in_set(Show::Draw));
}

#[derive(Component)]
struct Floor;

fn lay(
    floor: Single<(&mut Sprite, &mut Transform, &mut Visibility), With<Floor>>,
    (view, board, theme): (Res<View>, Res<Board>, Res<Theme>),
    mut images: ResMut<Assets<Image>>,
) {
    let (mut sprite, mut transform, mut visibility) = floor.into_inner();
    if theme.is_changed() {
        let texels = [Role::Floor, Role::FloorDark, Role::FloorDark, Role::Floor];
        let bytes = texels.map(|role| theme.colour(role).to_u8_array()).concat();
        sprite.image = images.add(repeating_image(UVec2::splat(2), bytes));
    }
    let shown = view.uses_tiles() && board.purpose != Purpose::Backdrop;
    visibility.set_if_neq(if shown {
        Visibility::Inherited
    } else {
        Visibility::Hidden
    });
    if shown && view.is_changed() {
        // Start on an even cell, so that the pattern stays put and its coordinates stay small.
        let first = (view.seen().min / 2.0).floor() * 2.0;
        let cells = view.seen().max.ceil() - first;
        sprite.rect = Some(Rect::from_corners(Vec2::ZERO, cells));
        sprite.custom_size = Some(cells * view.cell);
        transform.translation = to_world(view.to_window(first), depth::FLOOR);
    }
}
