//! The picture that takes over from the tiles when the view is far out.

use bevy::sprite::Anchor;

use super::contents::Contents;
use super::layer::CHUNK;
use super::picture::{BoardImage, chunk_side};
use super::view::to_world;
use super::{View, depth};
use crate::game::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.world_mut().spawn((
        Name::new("overview"),
        Overview,
        Sprite::default(),
        Anchor::TOP_LEFT,
    ));
    app.add_systems(Update, draw.in_set(PresentSet::Draw));
}

#[derive(Component)]
struct Overview;

fn draw(
    overview: Single<(&mut Sprite, &mut Transform, &mut Visibility), With<Overview>>,
    mut picture: Local<BoardImage>,
    view: Res<View>,
    contents: Option<Contents>,
    theme: Res<Theme>,
    mut images: ResMut<Assets<Image>>,
) {
    let (mut sprite, mut transform, mut visibility) = overview.into_inner();
    let Some(contents) =
        contents.filter(|_| !(view.is_blank() || view.is_shaped || view.uses_tiles()))
    else {
        if visibility.set_if_neq(Visibility::Hidden) {
            sprite.image = Handle::default();
        }
        picture.release();
        return;
    };
    visibility.set_if_neq(Visibility::Inherited);
    let chunk_pixels = view.cell * CHUNK as f32;
    let side = chunk_side(view.cell / view.overview_pixel());
    let most_in_view = ((view.area.size() + view.cell) / chunk_pixels).as_uvec2() + 2;
    let slots = most_in_view.min(view.cells.as_uvec2() / CHUNK + 1);
    let chunks = view.chunks();
    picture.refresh(chunks, (side, slots), &contents, &theme, &mut images);
    if view.is_changed() || sprite.image != picture.image {
        let first = chunks.min % slots * side;
        sprite.image = picture.image.clone();
        sprite.rect = Some(URect::from_corners(first, first + chunks.size() * side).as_rect());
        sprite.custom_size = Some(chunks.size().as_vec2() * chunk_pixels);
        transform.translation =
            to_world(view.to_window((chunks.min * CHUNK).as_vec2()), depth::FLOOR);
    }
}
