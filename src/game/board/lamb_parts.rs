//! The sprites that a lamb is made of. The lamb's own is its body, and the rest are its children.

use super::lamb::{Lamb, Pose};
use super::place::position;
use crate::game::prelude::*;
use crate::game::ui::art::{ArtImages, LEG_OFFSET};
use crate::game::ui::layout::visible_if;

/// How far the face turns, as a share of the lamb's side.
const TURN: Vec2 = Vec2::new(0.08, 0.06);

pub(super) fn plugin(app: &mut App) {
    let fit = fit.after(position).before(bevy::asset::AssetEventSystems);
    app.add_observer(spawn)
        .add_systems(Update, dress.in_set(PresentSet::Draw))
        .add_systems(PostUpdate, fit.before(TransformSystems::Propagate));
}

#[derive(Component, Clone, Copy)]
#[require(Sprite)]
enum LambPart {
    Shadow,
    /// On this side: -1 or 1.
    Leg(f32),
    Face,
    Eyes,
    Worn,
    Doze,
}

fn spawn(new: On<Add, Lamb>, mut commands: Commands) {
    use LambPart::{Doze, Eyes, Face, Leg, Shadow, Worn};
    let parts = [
        ("shadow", Shadow),
        ("leg", Leg(-1.0)),
        ("leg", Leg(1.0)),
        ("face", Face),
        ("eyes", Eyes),
        ("worn", Worn),
        ("doze", Doze),
    ];
    for (name, part) in parts {
        commands.spawn((Name::new(name), part, ChildOf(new.entity)));
    }
}

fn dress(lambs: Query<(Entity, &Lamb, Option<&Art>)>, theme: Res<Theme>, mut commands: Commands) {
    for (entity, lamb, art) in &lambs {
        let outfit = lamb.outfit.unwrap_or(theme.outfit);
        let body = Art::Body(outfit.lamb, outfit.thread);
        if art != Some(&body) {
            commands.entity(entity).try_insert(body);
        }
    }
}

fn fit(
    lambs: Query<(&Lamb, Ref<Pose>, Ref<Sprite>, &Children)>,
    mut parts: Query<(&LambPart, &mut Sprite, &mut Transform, &mut Visibility), Without<Pose>>,
    mut images: ArtImages,
) {
    for (lamb, pose, body, children) in &lambs {
        if !(pose.is_changed() || body.is_changed() || images.theme.is_changed()) {
            continue;
        }
        let (size, outfit) = (
            body.custom_size.unwrap_or_default(),
            lamb.outfit.unwrap_or(images.theme.outfit),
        );
        let mut own = parts.iter_many_mut(children);
        while let Some((&part, mut sprite, mut transform, mut visibility)) = own.fetch_next() {
            let (art, offset, depth) = match part {
                LambPart::Shadow => (Art::Shadow, Vec2::ZERO, -0.02),
                LambPart::Leg(side) => {
                    let spread = LEG_OFFSET * if pose.is_skidding { 2.0 } else { 1.0 };
                    let lifted = (side * pose.stride).max(f32::from(pose.is_dozing));
                    (Art::Leg, Vec2::new(side * spread, -0.09 * lifted), -0.01)
                }
                LambPart::Face => (Art::Face(outfit.lamb), pose.gaze * TURN, 0.01),
                LambPart::Eyes => (Art::Eyes(pose.eyes), pose.gaze * TURN * 1.2, 0.02),
                LambPart::Worn => (Art::Worn(outfit.accessory), pose.gaze * TURN, 0.03),
                LambPart::Doze => (Art::Doze, Vec2::new(0.42, -0.42), 0.04),
            };
            let is_shown = pose.is_dozing || !matches!(part, LambPart::Doze);
            visibility.set_if_neq(visible_if(is_shown));
            let own_size = if art == Art::Doze {
                (size / 4.0).round() * 2.0
            } else {
                size
            };
            let image = images.image(art, own_size).unwrap_or_default();
            *sprite = Sprite {
                image,
                custom_size: Some(own_size),
                color: body.color,
                ..default()
            };
            let pixels = (offset * size).round();
            transform.translation = Vec3::new(pixels.x, -pixels.y, depth);
        }
    }
}
