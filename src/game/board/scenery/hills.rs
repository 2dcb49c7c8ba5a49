//! Two lines of hills under the sky, as one small image that is stretched over the window.

use std::f32::consts::TAU;

use bevy::sprite::Anchor;

use super::room::Backdrop;
use crate::game::board::depth;
use crate::game::board::view::to_world;
use crate::game::prelude::*;
use crate::game::ui::art::image_of;
use crate::game::ui::layout::visible_if;
use crate::rules::rng::Rng;

/// The edges are soft and nearly level, so few columns will do.
const TEXELS: UVec2 = UVec2::new(192, 512);
/// The rows over which an edge fades.
const SOFT_ROWS: usize = 2;
/// The share of the window's height that is sky at the least, and needs no image.
const SKY: f32 = 0.16;

pub(super) fn plugin(app: &mut App) {
    app.world_mut().spawn((
        Name::new("hills"),
        Hills,
        Sprite::default(),
        Anchor::TOP_LEFT,
        Visibility::Hidden,
    ));
    app.add_systems(
        Update,
        draw.run_if(resource_changed::<Backdrop>)
            .in_set(PresentSet::Draw),
    );
}

#[derive(Component)]
struct Hills;

fn draw(
    hills: Single<(&mut Sprite, &mut Transform, &mut Visibility), With<Hills>>,
    (backdrop, theme): (Res<Backdrop>, Res<Theme>),
    mut images: ResMut<Assets<Image>>,
) {
    let (mut sprite, mut transform, mut visibility) = hills.into_inner();
    *visibility = visible_if(backdrop.0.is_some());
    let Some(landscape) = backdrop.0 else { return };
    let mut rng = Rng::new(landscape.seed);
    let phases = [(); 2].map(|()| rng.share() * TAU);
    let [sky, far, near] =
        [Role::Ground, Role::FarHill, Role::NearHill].map(|role| theme.colour(role).to_vec4());
    let texel = |cover: Vec2| {
        let colour = sky.lerp(far, cover.x).lerp(near, cover.y) * 255.0;
        colour.to_array().map(|part| (part + 0.5) as u8)
    };
    let [width, height] = TEXELS.to_array().map(|side| side as usize);
    // Each row begins as the one above it, and only the texels at a hill's edge change.
    let mut edges = vec![Vec::new(); height];
    for x in 0..width {
        let along = x as f32 / width as f32 * landscape.size.x;
        let wave = |index: usize, length: f32| (along / length + phases[index]).sin();
        let tops = Vec2::new(0.07 + 0.055 * wave(0, 150.0), 0.6 + 0.05 * wave(1, 210.0));
        let tops = tops * height as f32;
        for top in tops.to_array() {
            for y in (top as usize + 1..).take(SOFT_ROWS + 1) {
                let cover = (y as f32 - tops) / SOFT_ROWS as f32;
                edges[y].push((x, texel(cover.clamp(Vec2::ZERO, Vec2::ONE))));
            }
        }
    }
    let mut row = vec![texel(Vec2::ZERO); width];
    let mut texels = Vec::with_capacity(4 * width * height);
    for changes in edges {
        for (x, texel) in changes {
            row[x] = texel;
        }
        texels.extend_from_slice(row.as_flattened());
    }
    sprite.image = images.add(image_of(TEXELS, texels));
    let window = landscape.size * landscape.scale;
    sprite.custom_size = Some(window * Vec2::new(1.0, 1.0 - SKY));
    transform.translation = to_world(Vec2::Y * window.y * SKY, depth::HILLS);
}
