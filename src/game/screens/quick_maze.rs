//! The buttons that start a maze of a few hundred cells, shaped to fill the window.

use crate::game::prelude::*;
use crate::game::round::{Origin, StartMaze};
use crate::game::ui::prelude::*;
use crate::rules::play::good_maze;
use crate::rules::{Lattice, Outline, Shape, Tessellation};

/// The shapes that are one press away. The first is Play's own.
const OFFERS: [(Art, Lattice, Option<Outline>); 5] = [
    (Art::Maze, Lattice::Square, None),
    (Art::Hexagon, Lattice::Hex, None),
    (Art::Triangle, Lattice::Triangle, None),
    (Art::Rings, Lattice::Round, None),
    (Art::Heart, Lattice::Square, Some(Outline::Heart)),
];

/// By its place in [`OFFERS`].
pub(super) fn offered_shape(index: usize) -> Shape {
    let (_, lattice, outline) = OFFERS[index];
    Shape {
        lattice,
        outline,
        ..default()
    }
}

pub(super) fn name_of(shape: &Shape) -> &'static str {
    if shape.has_outline() {
        words::outline(shape)
    } else {
        words::lattice(shape.lattice)
    }
}

pub(super) fn starts_quick_maze(shape: Shape) -> impl Bundle {
    after_bounce(
        move |_: On<Bounced>,
              layout: Res<Layout>,
              mut seeds: ResMut<Seeds>,
              mut commands: Commands| {
            if let Some(code) = good_maze(size_for(&shape, *layout), &shape, || seeds.next()) {
                commands.trigger(StartMaze::of(code, Origin::Quick));
            }
        },
    )
}

/// Round buttons of this diameter, one for each shape that is offered beside Play.
pub(super) fn shape_buttons(diameter: f32) -> impl Iterator<Item = impl Bundle> {
    (1..OFFERS.len()).map(move |index| {
        let (art, shape) = (OFFERS[index].0, offered_shape(index));
        let name = name_of(&shape);
        let (style, side) = (
            ButtonStyle::PLAIN.sized(px(diameter), diameter, 17.0),
            (0.62 * diameter).round(),
        );
        focusable(
            style,
            starts_quick_maze(shape),
            children![picture(art, side, side), hidden_label(name)],
        )
    })
}

pub(super) fn size_for(shape: &Shape, layout: Layout) -> Size {
    let room = match (layout.short, layout.width) {
        (true, Width::Narrow) => Vec2::new(16.0, 7.0),
        (true, _) => Vec2::new(22.0, 7.0),
        (_, Width::Narrow) => Vec2::new(9.0, 16.0),
        (_, Width::Medium) => Vec2::new(16.0, 14.0),
        (_, Width::Wide) => Vec2::new(22.0, 11.0),
    };
    // The others hold fewer cells in the same room, so they get smaller ones.
    let room = match shape.lattice {
        _ if shape.has_outline() => Vec2::splat(room.min_element() + 5.0),
        Lattice::Round => Vec2::splat(room.min_element() + 4.0),
        Lattice::Triangle => room * 1.25,
        _ => room,
    };
    Tessellation::within(shape.lattice, room.into()).across()
}
