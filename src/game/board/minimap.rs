//! A small map with the lamb, home and the view, while the maze does not fit the window.

use super::contents::Contents;
use super::layer::CHUNK;
use super::picture::{BoardImage, chunk_side};
use super::shaped::ShapedMap;
use super::{Followed, Place, Purpose, View};
use crate::game::prelude::*;
use crate::game::ui::prelude::*;

// In UI pixels.
const LONGEST_SIDE: f32 = 168.0;
const SHORTEST_SIDE: f32 = 14.0;
const MARKER: f32 = 20.0;
const FRAME: f32 = 10.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(spawn)
        .add_systems(Update, draw.in_set(PresentSet::Draw));
}

#[derive(Component, Clone, Copy, PartialEq)]
enum Part {
    Frame,
    Map,
    View,
    Home,
    Lamb,
}

fn spawn(area: On<Add, BoardArea>, mut commands: Commands) {
    let floating = Node {
        position_type: PositionType::Absolute,
        ..default()
    };
    let marker = |part: Part, art| {
        (
            part,
            floating.clone(),
            children![picture(art, MARKER, MARKER)],
        )
    };
    let frame = Node {
        display: Display::None,
        top: px(FRAME),
        padding: UiRect::all(px(FRAME)),
        border_radius: BorderRadius::all(px(14)),
        ..floating.clone()
    };
    commands.entity(area.entity).with_child((
        (
            Name::new("minimap"),
            Part::Frame,
            frame,
            Background(Role::Panel),
        ),
        Outline::new(px(2), px(0), Color::BLACK.with_alpha(0.25)),
        children![(
            Part::Map,
            ImageNode::default().with_mode(NodeImageMode::Stretch),
            children![
                (
                    Part::View,
                    Node {
                        border: UiRect::all(px(1.5)),
                        ..floating.clone()
                    },
                    Foreground(Role::Ink)
                ),
                marker(Part::Home, Art::Home),
                marker(Part::Lamb, Art::Player),
            ],
        )],
    ));
}

fn draw(
    mut parts: Query<(&Part, &mut Node, Option<&mut ImageNode>)>,
    lamb: Option<Single<&Place, With<Followed>>>,
    (mut picture, mut shaped): (Local<BoardImage>, Local<ShapedMap>),
    view: Res<View>,
    contents: Contents,
    theme: Res<Theme>,
    mut images: ResMut<Assets<Image>>,
) {
    let (Purpose::Maze, Some(maze), Some(lamb), false) = (
        contents.board.purpose,
        contents.board.maze(),
        lamb,
        view.is_whole(),
    ) else {
        picture.release();
        shaped.release();
        for (_, node, _) in parts.iter_mut().filter(|part| *part.0 == Part::Frame) {
            node.map_unchanged(|node| &mut node.display)
                .set_if_neq(Display::None);
        }
        return;
    };
    let longest = LONGEST_SIDE.min(view.area.size().min_element() / view.ui_pixel * 0.3);
    let fitting = (longest * view.ui_pixel / view.cells.max_element()).min(8.0);
    let pixels = if fitting >= 2.0 {
        fitting.floor()
    } else {
        fitting
    };
    let (painted, texels) = if view.is_shaped {
        shaped.refresh(pixels, &contents, &theme, &mut images);
        (&shaped.image, pixels)
    } else {
        let (side, slots) = (chunk_side(pixels), view.cells.as_uvec2() / CHUNK + 1);
        let chunks = URect::from_corners(UVec2::ZERO, slots);
        picture.refresh(chunks, (side, slots), &contents, &theme, &mut images);
        (&picture.image, side as f32 / CHUNK as f32)
    };

    let size = (view.cells * pixels / view.ui_pixel).max(Vec2::splat(SHORTEST_SIDE));
    let on_map = |point: Vec2| (point / view.cells * size).round();
    // It keeps out of the lamb's way.
    let from_corner = (view.to_window(lamb.at) - Vec2::new(view.area.max.x, view.area.min.y)).abs();
    let dodges = (from_corner / view.ui_pixel)
        .cmplt(size + 6.0 * FRAME)
        .all();
    for (part, mut node, image) in &mut parts {
        let mut next = node.clone();
        let mut put = |at: Vec2, size: Vec2| {
            (next.left, next.top, next.width, next.height) =
                (px(at.x), px(at.y), px(size.x), px(size.y));
        };
        let mut mark = |at: Vec2| put(on_map(at) - MARKER / 2.0, Vec2::splat(MARKER));
        match part {
            Part::Frame => {
                next.display = Display::Flex;
                (next.left, next.right) = if dodges {
                    (px(FRAME), Val::Auto)
                } else {
                    (Val::Auto, px(FRAME))
                };
            }
            Part::Map => put(Vec2::ZERO, size),
            Part::View => put(on_map(view.seen().min), on_map(view.seen().size())),
            Part::Home => mark(contents.board.centre(0, maze.goals()[0])),
            Part::Lamb => mark(lamb.at),
        }
        node.set_if_neq(next);
        if let Some(mut image) = image.filter(|image| image.image != *painted) {
            image.image = painted.clone();
            image.rect = Some(Rect::from_corners(Vec2::ZERO, view.cells * texels));
        }
    }
}
