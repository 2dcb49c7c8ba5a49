//! A number on a sprite that stands on the board.

use super::place::position;
use crate::game::prelude::*;
use crate::game::ui::typefaces::BOLD;

/// Each size costs a glyph atlas, so there are few.
const TYPE_SIZES: [f32; 6] = [10.0, 12.0, 15.0, 20.0, 28.0, 40.0];

pub(super) fn plugin(app: &mut App) {
    let fit = fit
        .after(position)
        .before(bevy::sprite::update_text2d_layout);
    app.add_systems(PostUpdate, fit.before(TransformSystems::Propagate));
}

/// On a child of the sprite.
#[derive(Component)]
pub(crate) struct PlaceLabel(Role);

impl PlaceLabel {
    pub(crate) fn bundle(number: usize, colour: Role) -> impl Bundle {
        (Self(colour), Text2d(number.to_string()))
    }
}

fn fit(
    mut labels: Query<(
        &PlaceLabel,
        &ChildOf,
        &mut TextFont,
        &mut TextColor,
        &mut Transform,
    )>,
    sprites: Query<(&Sprite, &Art)>,
    (window, theme): (Single<&Window>, Res<Theme>),
) {
    for (label, child_of, mut font, mut colour, mut transform) in &mut labels {
        let Ok((sprite, &art)) = sprites.get(child_of.parent()) else {
            continue;
        };
        let side = sprite.custom_size.unwrap_or_default().x;
        let room = side * if art == Art::Disc { 0.72 } else { 0.36 };
        // Text is laid out in logical pixels, and the world is in physical ones.
        let scale = window.scale_factor() * f32::from(side > 0.0);
        let size = TYPE_SIZES.into_iter().rfind(|size| size * scale <= room);
        font.set_if_neq(TextFont::from_font_size(size.unwrap_or(TYPE_SIZES[0])).with_font(BOLD));
        colour.set_if_neq(TextColor(theme.colour(label.0).into()));
        let placed = Transform::from_xyz(0.0, (-0.03 * side).round(), 0.1);
        transform.set_if_neq(placed.with_scale(Vec3::new(scale, scale, 1.0)));
    }
}
