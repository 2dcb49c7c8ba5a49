//! The SVG art, drawn at exactly the size at which it is shown.

use std::sync::Arc;

use bevy::asset::RenderAssetUsages;
use bevy::ecs::system::SystemParam;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy::ui::UiSystems;
use resvg::tiny_skia::{self, Pixmap};
use resvg::usvg;

use super::theme::Theme;
use crate::formats::save::Lamb;
use crate::rules::Shape;

/// The largest texture that every WebGL2 device takes.
pub(crate) const MAX_TEXTURE: u32 = 2048;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Drawn>().add_systems(
        PostUpdate,
        draw_nodes
            .after(UiSystems::Layout)
            .before(bevy::asset::AssetEventSystems),
    );
}

/// A drawing, on a UI node or on the board.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Art {
    /// The lamb that the player chose.
    Player,
    Lamb(Lamb),
    Logo,
    Ball,
    Home,
    Star,
    StarUnearned,
    Biscuit,
    Key(Shape),
    Gate(Shape),
    Mud,
    Glow,
    Lantern,
    Lock,
    Ring,
    Cursor,
    Play,
    Disc,
    Pause,
    Left,
    Right,
    Erase,
}

macro_rules! svg {
    ($name:literal) => {
        include_str!(concat!("../../../assets/art/", $name, ".svg"))
    };
}

impl Art {
    fn source(self) -> &'static str {
        match self {
            Self::Player | Self::Lamb(Lamb::Cloud) => svg!("lamb-cloud"),
            Self::Lamb(Lamb::Blossom) => svg!("lamb-blossom"),
            Self::Lamb(Lamb::Toffee) => svg!("lamb-toffee"),
            Self::Lamb(Lamb::Soot) => svg!("lamb-soot"),
            Self::Logo => svg!("logo"),
            Self::Ball => svg!("ball"),
            Self::Home => svg!("home"),
            Self::Star => svg!("star"),
            Self::Biscuit => svg!("biscuit"),
            Self::StarUnearned => svg!("star-unearned"),
            Self::Key(Shape::Circle) => svg!("key-circle"),
            Self::Key(Shape::Triangle) => svg!("key-triangle"),
            Self::Key(Shape::Square) => svg!("key-square"),
            Self::Gate(Shape::Circle) => svg!("gate-circle"),
            Self::Gate(Shape::Triangle) => svg!("gate-triangle"),
            Self::Gate(Shape::Square) => svg!("gate-square"),
            Self::Mud => svg!("mud"),
            Self::Glow => svg!("glow"),
            Self::Lock => svg!("lock"),
            Self::Ring => svg!("ring"),
            Self::Cursor => svg!("cursor"),
            Self::Play => svg!("play"),
            Self::Lantern => svg!("lantern"),
            Self::Disc => svg!("disc"),
            Self::Pause => svg!("pause"),
            Self::Left => svg!("left"),
            Self::Right => svg!("right"),
            Self::Erase => svg!("erase"),
        }
    }

    /// Draws it to fill `area`.
    pub(crate) fn draw(self, pixmap: &mut Pixmap, area: Rect) {
        let Ok(tree) = usvg::Tree::from_str(
            self.source(),
            &usvg::Options::default(),
            &usvg::Resolvers::default(),
        ) else {
            return;
        };
        let scale = area.size() / Vec2::new(tree.size().width(), tree.size().height());
        let fit =
            tiny_skia::Transform::from_row(scale.x, 0.0, 0.0, scale.y, area.min.x, area.min.y);
        super::svg::paint(tree.root(), 1.0, fit, pixmap);
    }
}

/// An image of straight-alpha sRGB pixels.
pub(crate) fn image_of(size: UVec2, pixels: Vec<u8>) -> Image {
    Image::new(
        Extent3d {
            width: size.x,
            height: size.y,
            depth_or_array_layers: 1,
        },
        TextureDimension::D2,
        pixels,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    )
}

#[derive(Resource, Default)]
struct Drawn(HashMap<(Art, UVec2), Handle<Image>>);

/// Hands out images of the art, and keeps each for as long as something shows it.
#[derive(SystemParam)]
pub(crate) struct Studio<'w> {
    drawn: ResMut<'w, Drawn>,
    images: ResMut<'w, Assets<Image>>,
    pub theme: Res<'w, Theme>,
}

impl Studio<'_> {
    pub(crate) fn image(&mut self, art: Art, size: Vec2) -> Option<Handle<Image>> {
        let art = if art == Art::Player {
            Art::Lamb(self.theme.lamb)
        } else {
            art
        };
        let size = size.round().as_uvec2().min(UVec2::splat(MAX_TEXTURE));
        if let Some(image) = self.drawn.0.get(&(art, size)) {
            return Some(image.clone());
        }
        let mut pixmap = Pixmap::new(size.x, size.y)?;
        art.draw(&mut pixmap, Rect::from_corners(Vec2::ZERO, size.as_vec2()));
        let image = self.images.add(image_of(size, pixmap.take_demultiplied()));
        self.drawn.0.retain(
            |_, image| matches!(image, Handle::Strong(image) if Arc::strong_count(image) > 1),
        );
        self.drawn.0.insert((art, size), image.clone());
        Some(image)
    }
}

fn draw_nodes(mut nodes: Query<(&Art, &ComputedNode, &mut ImageNode)>, mut studio: Studio) {
    for (&art, node, mut shown) in &mut nodes {
        if let Some(image) = studio.image(art, node.size())
            && shown.image != image
        {
            shown.image = image;
        }
    }
}
