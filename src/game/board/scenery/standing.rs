//! The sprites of the props. One is shown only while nothing lies over it.

use bevy::sprite::Anchor;

use super::room::{Backdrop, Occupied};
use crate::game::board::depth;
use crate::game::board::view::to_world;
use crate::game::prelude::*;
use crate::game::ui::art::ArtImages;
use crate::game::ui::land::look_of;
use crate::game::ui::layout::visible_if;
use crate::game::ui::props::{Prop, scatter};

/// The share of the window's height above which nothing stands.
const HORIZON: f32 = 0.26;

pub(super) fn plugin(app: &mut App) {
    // A menu has no board to look at, so its props fill what each page leaves free.
    let is_new_page = in_state(Screen::Menu).and_eager(resource_changed::<Occupied>);
    let spawn = spawn.run_if(resource_changed::<Backdrop>.or_eager(is_new_page));
    let show = show.run_if(resource_changed::<Backdrop>.or_eager(resource_changed::<Occupied>));
    app.add_systems(Update, (spawn, show).chain().in_set(PresentSet::Draw));
}

#[derive(Component)]
#[require(Name = Name::new("prop"), Anchor = Anchor(Vec2::Y * (0.5 - Prop::FOOT)))]
pub(super) struct Standing(pub Prop);

fn spawn(
    (backdrop, occupied): (Res<Backdrop>, Res<Occupied>),
    old: Query<Entity, With<Standing>>,
    mut images: ArtImages,
    mut commands: Commands,
) {
    for entity in &old {
        commands.entity(entity).despawn();
    }
    let Some(landscape) = backdrop.0 else { return };
    let (look, size) = (look_of(landscape.land), landscape.size);
    let tallest = (size.min_element() * 0.18).clamp(70.0, 130.0);
    let ground = Rect::new(0.0, size.y * HORIZON, size.x, size.y - 20.0);
    let is_free = |area| occupied.distance(area) > 0.0;
    let sky = look.in_the_sky.map(|svg| Prop {
        art: Art::Scenery(svg),
        foot: Vec2::new(0.075 * size.x, 88.0 + tallest * 0.8),
        side: tallest * 0.85,
        sways: false,
    });
    let mut props = scatter(look, landscape.seed, ground, tallest, is_free);
    props.retain(|prop| sky.is_none_or(|sky| sky.bounds().intersect(prop.bounds()).is_empty()));
    for prop in sky.into_iter().chain(props) {
        let side = (prop.side * landscape.scale / 10.0).round() * 10.0;
        let image = images
            .image(prop.art, Vec2::splat(side))
            .unwrap_or_default();
        let place = to_world(
            (prop.foot * landscape.scale).round(),
            depth::PROPS + prop.foot.y / size.y,
        );
        commands.spawn((
            Standing(prop),
            Sprite::from_image(image),
            Transform::from_translation(place),
        ));
    }
}

fn show(mut props: Query<(&Standing, &mut Visibility)>, occupied: Res<Occupied>) {
    for (prop, mut visibility) in &mut props {
        visibility.set_if_neq(visible_if(occupied.distance(prop.0.bounds()) > 0.0));
    }
}
