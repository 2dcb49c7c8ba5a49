//! The SVG art, drawn at exactly the size at which it is shown.

use std::sync::Arc;

use bevy::asset::RenderAssetUsages;
use bevy::ecs::system::SystemParam;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy::ui::UiSystems;
use tiny_skia::Pixmap;

use super::palette::{Theme, rgb, thread_colours};
use super::svg::{RED_WOOL, Svg, files};
use crate::formats::save::{Accessory, LambColour, Outfit, ThreadColour};
use crate::rules::KeyShape;

/// The largest texture that every WebGL2 device takes.
pub(crate) const MAX_TEXTURE: u32 = 2048;
pub(crate) const PORTAL_LOOKS: usize = 3;

pub(super) fn plugin(app: &mut App) {
    let draw = draw_nodes.before(bevy::asset::AssetEventSystems);
    app.init_resource::<ArtCache>()
        .add_systems(PostUpdate, draw.after(UiSystems::Layout))
        .add_systems(Last, drop_unused);
}

/// A drawing, on a UI node or on the board.
#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Art {
    /// The lamb that the player chose.
    Player,
    Lamb(Outfit),
    /// The parts of a lamb that moves.
    Body(LambColour, ThreadColour),
    Face(LambColour),
    Eyes(Eyes),
    Worn(Accessory),
    Leg,
    Shadow,
    Doze,
    /// One of a land's drawings.
    Scenery(&'static Svg),
    Logo,
    /// The ball of the wool that the player chose.
    Ball,
    BallOf(ThreadColour),
    Fleece,
    Splash,
    Perfect,
    Trophy,
    Calendar,
    Maze,
    Block,
    Ice,
    Home,
    Star,
    StarUnearned,
    Biscuit,
    Key(KeyShape),
    Gate(KeyShape),
    Mud,
    Rock,
    /// By its pair. There are [`PORTAL_LOOKS`].
    Portal(usize),
    OneWay,
    Wolf,
    Paw,
    Hexagon,
    Triangle,
    Rings,
    Heart,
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

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) enum Eyes {
    #[default]
    Open,
    Shut,
    Wide,
}

/// How far each leg is from the middle, as a share of the lamb's side.
pub(crate) const LEG_OFFSET: f32 = 0.12;

impl Art {
    /// Its file, unless it is made of others or of nothing.
    fn svg(self) -> Option<&'static Svg> {
        Some(match self {
            Self::Player | Self::Lamb(_) | Self::Worn(Accessory::None) => return None,
            Self::Body(LambColour::Cloud, _) => &files::LAMB_CLOUD,
            Self::Body(LambColour::Blossom, _) => &files::LAMB_BLOSSOM,
            Self::Body(LambColour::Toffee, _) => &files::LAMB_TOFFEE,
            Self::Body(LambColour::Soot, _) => &files::LAMB_SOOT,
            Self::Face(LambColour::Cloud) => &files::FACE_CLOUD,
            Self::Face(LambColour::Blossom) => &files::FACE_BLOSSOM,
            Self::Face(LambColour::Toffee) => &files::FACE_TOFFEE,
            Self::Face(LambColour::Soot) => &files::FACE_SOOT,
            Self::Eyes(Eyes::Open) => &files::EYES_OPEN,
            Self::Eyes(Eyes::Shut) => &files::EYES_SHUT,
            Self::Eyes(Eyes::Wide) => &files::EYES_WIDE,
            Self::Worn(Accessory::Bow) => &files::WEAR_BOW,
            Self::Worn(Accessory::StrawHat) => &files::WEAR_STRAW_HAT,
            Self::Worn(Accessory::Spectacles) => &files::WEAR_SPECTACLES,
            Self::Worn(Accessory::BobbleHat) => &files::WEAR_BOBBLE_HAT,
            Self::Worn(Accessory::Garland) => &files::WEAR_GARLAND,
            Self::Worn(Accessory::WizardHat) => &files::WEAR_WIZARD_HAT,
            Self::Worn(Accessory::Crown) => &files::WEAR_CROWN,
            Self::Leg => &files::LAMB_LEG,
            Self::Shadow => &files::LAMB_SHADOW,
            Self::Scenery(svg) => svg,
            Self::Logo => &files::LOGO,
            Self::Ball | Self::BallOf(_) => &files::BALL,
            Self::Doze => &files::DOZE,
            Self::Fleece => &files::FLEECE,
            Self::Splash => &files::SPLASH,
            Self::Perfect => &files::PERFECT,
            Self::Trophy => &files::TROPHY,
            Self::Calendar => &files::CALENDAR,
            Self::Maze => &files::MAZE,
            Self::Block => &files::BLOCK,
            Self::Ice => &files::ICE,

            Self::Home => &files::HOME,
            Self::Star => &files::STAR,
            Self::Biscuit => &files::BISCUIT,
            Self::StarUnearned => &files::STAR_UNEARNED,
            Self::Key(KeyShape::Circle) => &files::KEY_CIRCLE,
            Self::Key(KeyShape::Triangle) => &files::KEY_TRIANGLE,
            Self::Key(KeyShape::Square) => &files::KEY_SQUARE,
            Self::Gate(KeyShape::Circle) => &files::GATE_CIRCLE,
            Self::Gate(KeyShape::Triangle) => &files::GATE_TRIANGLE,
            Self::Gate(KeyShape::Square) => &files::GATE_SQUARE,
            Self::Mud => &files::MUD,
            Self::Rock => &files::ROCK,
            Self::Portal(0) => &files::PORTAL_SPIRAL,
            Self::Portal(1) => &files::PORTAL_RINGS,
            Self::Portal(_) => &files::PORTAL_SUN,
            Self::OneWay => &files::ONE_WAY,
            Self::Wolf => &files::WOLF,
            Self::Paw => &files::PAW,

            Self::Hexagon => &files::HEXAGON,
            Self::Triangle => &files::TRIANGLE,
            Self::Rings => &files::RINGS,
            Self::Heart => &files::HEART,
            Self::Glow => &files::GLOW,
            Self::Lock => &files::LOCK,
            Self::Ring => &files::RING,
            Self::Cursor => &files::CURSOR,
            Self::Play => &files::PLAY,
            Self::Lantern => &files::LANTERN,
            Self::Disc => &files::DISC,
            Self::Pause => &files::PAUSE,
            Self::Left => &files::LEFT,
            Self::Right => &files::RIGHT,
            Self::Erase => &files::ERASE,
        })
    }

    /// Draws it to fill `area`.
    pub(crate) fn draw(self, pixmap: &mut Pixmap, area: Rect) {
        if let Self::Lamb(Outfit {
            lamb,
            accessory,
            thread,
        }) = self
        {
            Self::Shadow.draw(pixmap, area);
            for side in [-LEG_OFFSET, LEG_OFFSET] {
                let middle = area.center() + Vec2::X * side * area.width();
                Self::Leg.draw(pixmap, Rect::from_center_size(middle, area.size()));
            }
            for part in [
                Self::Body(lamb, thread),
                Self::Face(lamb),
                Self::Eyes(Eyes::Open),
                Self::Worn(accessory),
            ] {
                part.draw(pixmap, area);
            }
        }
        let Some(svg) = self.svg() else { return };
        let wool = match self {
            Self::Body(_, thread) | Self::BallOf(thread) => {
                rgb(thread_colours(thread)[0]).to_u8_array()
            }
            _ => RED_WOOL,
        };
        let scale = area.size() / Vec2::from(svg.size);
        let fit =
            tiny_skia::Transform::from_row(scale.x, 0.0, 0.0, scale.y, area.min.x, area.min.y);
        svg.paint(fit, wool, pixmap);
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
struct ArtCache(HashMap<(Art, UVec2), Handle<Image>>);

/// Hands out images of the art, and keeps each for as long as something shows it.
#[derive(SystemParam)]
pub(crate) struct ArtImages<'w> {
    cache: ResMut<'w, ArtCache>,
    images: ResMut<'w, Assets<Image>>,
    pub theme: Res<'w, Theme>,
}

impl ArtImages<'_> {
    pub(crate) fn image(&mut self, art: Art, size: Vec2) -> Option<Handle<Image>> {
        let art = match art {
            Art::Player => Art::Lamb(self.theme.outfit),
            Art::Ball => Art::BallOf(self.theme.outfit.thread),
            other => other,
        };
        let size = size.round().as_uvec2().min(UVec2::splat(MAX_TEXTURE));
        if let Some(image) = self.cache.0.get(&(art, size)) {
            return Some(image.clone());
        }
        let mut pixmap = Pixmap::new(size.x, size.y)?;
        art.draw(&mut pixmap, Rect::from_corners(Vec2::ZERO, size.as_vec2()));
        let image = self.images.add(image_of(size, pixmap.take_demultiplied()));

        self.cache.0.insert((art, size), image.clone());
        Some(image)
    }
}

fn draw_nodes(mut nodes: Query<(&Art, &ComputedNode, &mut ImageNode)>, mut images: ArtImages) {
    for (&art, node, mut shown) in &mut nodes {
        if let Some(image) = images.image(art, node.size())
            && shown.image != image
        {
            shown.image = image;
        }
    }
}

fn drop_unused(mut cache: ResMut<ArtCache>) {
    cache
        .0
        .retain(|_, image| matches!(image, Handle::Strong(image) if Arc::strong_count(image) > 1));
}
