//! The tiles, painted at exactly the size at which they are shown.
//!
//! A wall tile is centred on a corner between four cells, so sixteen cover every junction.

use std::sync::LazyLock;

use bevy::prelude::*;
use bevy::render::render_resource::TextureUsages;
use resvg::tiny_skia::{self, FillRule, LineCap, Paint, PathBuilder, Pixmap, Stroke};

use super::Star;
use crate::game::ui::art::{Art, MAX_TEXTURE, image_of};
use crate::game::ui::theme::{Role, Theme};
use crate::rules::Direction;
use crate::rules::play::Strands;

const TILES_A_SIDE: u32 = 10;
pub(super) const LARGEST_TILE: u32 = MAX_TEXTURE / TILES_A_SIDE;
const FIRST_MARK: u8 = 16;
const FIRST_THREAD: u8 = FIRST_MARK + 6;

/// Every way in which the thread can lie in a cell, in order.
static THREADS: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let possible = |strands: Strands| {
        strands.live().count_ones() <= 2 && strands.live() & strands.abandoned() == 0
    };
    (0..=u8::MAX)
        .filter(|&bits| possible(Strands(bits)))
        .collect()
});

/// A tile's place in the set. 0, the corner that no wall meets, stands for no tile.
pub(super) type TileIndex = u8;

pub(super) fn mark_tile(star: u8, explored: u8) -> TileIndex {
    match star * 2 + explored {
        0 => 0,
        mark => FIRST_MARK + mark,
    }
}

pub(super) fn thread_tile(strands: u8) -> TileIndex {
    match strands {
        0 => 0,
        _ => THREADS
            .binary_search(&strands)
            .map_or(0, |index| FIRST_THREAD + index as u8),
    }
}

/// All that the look of the tiles depends on.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Style {
    pub theme: Theme,
    pub side: u32,
    pub faint: bool,
}

pub(super) fn paint(style: Style) -> Option<Image> {
    let (side, length) = (style.side as usize, style.side * TILES_A_SIDE);
    let mut atlas = vec![0; (length * length * 4) as usize];
    let blank = Pixmap::new(style.side, style.side)?;
    let mut add = |index: TileIndex, draw: &dyn Fn(&mut Tile)| {
        let mut tile = Tile {
            pixmap: blank.clone(),
            style,
        };
        draw(&mut tile);
        let [column, row] = [
            u32::from(index) % TILES_A_SIDE,
            u32::from(index) / TILES_A_SIDE,
        ];
        for (y, line) in tile.pixmap.take_demultiplied().chunks(side * 4).enumerate() {
            let start = ((row as usize * side + y) * length as usize + column as usize * side) * 4;
            atlas[start..start + line.len()].copy_from_slice(line);
        }
    };
    for arms in 1..FIRST_MARK {
        add(arms, &|tile| tile.wall(arms));
    }
    if !style.faint {
        for star in [Star::None, Star::Small, Star::Large] {
            for explored in [false, true] {
                add(mark_tile(star as u8, explored.into()), &|tile| {
                    tile.mark(star, explored)
                });
            }
        }
        for &strands in THREADS.iter() {
            add(thread_tile(strands), &|tile| tile.thread(Strands(strands)));
        }
    }
    let mut image = image_of(UVec2::splat(length), atlas);
    image.texture_descriptor.usage |= TextureUsages::COPY_SRC;
    Some(image)
}

struct Tile {
    pixmap: Pixmap,
    style: Style,
}

fn sides(set: u8) -> Vec<Vec2> {
    let present = Direction::ALL
        .into_iter()
        .filter(|side| set & side.bit() != 0);
    present
        .map(|side| IVec2::from(side.offset()).as_vec2())
        .collect()
}

fn brush(colour: Srgba) -> Paint<'static> {
    let [red, green, blue, alpha] = colour.to_u8_array();
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, alpha);
    paint
}

impl Tile {
    fn side(&self) -> f32 {
        self.style.side as f32
    }

    /// A width in whole pixels for a share of the side, and the middle that keeps it crisp.
    fn line(&self, share: f32) -> (f32, Vec2) {
        let width = (self.side() * share).round().max(1.0);
        (
            width,
            Vec2::splat((self.side() / 2.0).floor() + width % 2.0 / 2.0),
        )
    }

    fn stroke(&mut self, path: PathBuilder, width: f32, colour: Srgba) {
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            ..Stroke::default()
        };
        if let Some(path) = path.finish() {
            self.pixmap.stroke_path(
                &path,
                &brush(colour),
                &stroke,
                tiny_skia::Transform::identity(),
                None,
            );
        }
    }

    fn wall(&mut self, arms: u8) {
        let theme = self.style.theme;
        for (role, share, lowered) in [
            (Role::WallShadow, 0.24, 0.09),
            (Role::Wall, 0.24, 0.0),
            (Role::WallTop, 0.12, -0.035),
        ] {
            let (width, middle) = self.line(share);
            let middle = middle + Vec2::Y * (self.side() * lowered).round();
            let mut path = PathBuilder::new();
            for arm in sides(arms) {
                let end = middle + arm * self.side();
                path.move_to(middle.x, middle.y);
                path.line_to(end.x, end.y);
            }
            let colour = theme.colour(role);
            let faded = theme
                .colour(Role::Ground)
                .mix(&colour, if theme.high_contrast { 0.06 } else { 0.16 });
            self.stroke(path, width, if self.style.faint { faded } else { colour });
        }
    }

    fn thread(&mut self, strands: Strands) {
        let (width, middle) = self.line(0.12);
        let half = self.side() / 2.0;
        let mut dots = PathBuilder::new();
        let mut dot = |at: Vec2| dots.push_circle(at.x, at.y, (half * 0.09).max(0.8));
        match sides(strands.abandoned())[..] {
            [from, to] if strands.live() == 0 => {
                for along in [0.1_f32, 0.3, 0.5, 0.7, 0.9] {
                    dot(middle + (from * (1.0 - along).powi(2) + to * along.powi(2)) * half);
                }
            }
            ref stubs => {
                for &stub in stubs {
                    dot(middle + stub * half * 0.8);
                    dot(middle + stub * half * 0.4);
                    if strands.live() == 0 {
                        dot(middle);
                    }
                }
            }
        }
        if let Some(dots) = dots.finish() {
            let paint = brush(self.style.theme.colour(Role::OldThread));
            self.pixmap.fill_path(
                &dots,
                &paint,
                FillRule::Winding,
                tiny_skia::Transform::identity(),
                None,
            );
        }
        let live = sides(strands.live());
        if let Some(&from) = live.first() {
            let (from, to) = (
                middle + from * half,
                middle + live.get(1).map_or(Vec2::ZERO, |&to| to * half),
            );
            let mut path = PathBuilder::new();
            path.move_to(from.x, from.y);
            path.quad_to(middle.x, middle.y, to.x, to.y);
            self.stroke(path, width, self.style.theme.colour(Role::Thread));
        }
    }

    fn mark(&mut self, star: Star, explored: bool) {
        let middle = Vec2::splat(self.side() / 2.0);
        if explored {
            // A square with round corners is a small square with a thick, round stroke.
            let inner = Rect::from_center_size(middle, Vec2::splat(self.side() * 0.3));
            let mut path = PathBuilder::new();
            for (y, x) in [(inner.min.y, inner.min.x), (inner.max.y, inner.min.x)] {
                path.move_to(x, y);
                path.line_to(inner.max.x, y);
            }
            for x in [inner.min.x, inner.max.x] {
                path.move_to(x, inner.min.y);
                path.line_to(x, inner.max.y);
            }
            self.stroke(
                path,
                self.side() * 0.34,
                self.style.theme.colour(Role::Explored).with_alpha(0.6),
            );
        }
        let share = match star {
            Star::None => return,
            Star::Small => 0.36,
            Star::Large => 0.52,
        };
        let size = (self.side() * share).max(share * 24.0).min(self.side());
        Art::Star.draw(
            &mut self.pixmap,
            Rect::from_center_size(middle, Vec2::splat(size)),
        );
    }
}
