//! How each tile looks, painted at exactly the size at which it is shown.

use bevy::prelude::*;
use resvg::tiny_skia::{
    self, BlendMode, FillRule, LineCap, Paint, PathBuilder, Pixmap, Stroke, StrokeDash,
};

use super::layer::AROUND_CORNER;
use super::terrain::Ground;
use super::tileset::Style;
use super::{Purpose, Star, Wash};
use crate::game::ui::art::Art;
use crate::game::ui::theme::Role;
use crate::rules::Direction;
use crate::rules::play::Strands;

#[derive(Clone)]
pub(super) struct Tile {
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

fn rounded_square(middle: Vec2, side: f32, radius: f32) -> PathBuilder {
    let mut path = PathBuilder::new();
    for along in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        let corner = middle + (along - along.perp()) * side / 2.0;
        let (from, to) = (corner - along * radius, corner + along.perp() * radius);
        if path.is_empty() {
            path.move_to(from.x, from.y)
        } else {
            path.line_to(from.x, from.y)
        }
        path.quad_to(corner.x, corner.y, to.x, to.y);
    }
    path.close();
    path
}

fn round_pen(width: f32) -> Stroke {
    Stroke {
        width,
        line_cap: LineCap::Round,
        ..Stroke::default()
    }
}

impl Tile {
    pub(super) fn blank(style: Style) -> Option<Self> {
        Some(Self {
            pixmap: Pixmap::new(style.side, style.side)?,
            style,
        })
    }

    pub(super) fn into_pixels(self) -> Vec<u8> {
        self.pixmap.take_demultiplied()
    }

    fn side(&self) -> f32 {
        self.style.side as f32
    }

    fn colour(&self, role: Role) -> Srgba {
        self.style.theme.colour(role)
    }

    /// A width in whole pixels for a share of the side, and the middle that keeps it crisp.
    fn line(&self, share: f32) -> (f32, Vec2) {
        let width = (self.side() * share).round().max(1.0);
        (
            width,
            Vec2::splat((self.side() / 2.0).floor() + width % 2.0 / 2.0),
        )
    }

    /// A square in the middle. Both numbers are shares of the side.
    fn square(&self, side: f32, radius: f32) -> PathBuilder {
        rounded_square(
            Vec2::splat(self.side() / 2.0),
            side * self.side(),
            radius * self.side(),
        )
    }

    fn stroke(&mut self, path: PathBuilder, pen: &Stroke, colour: Srgba) {
        if let Some(path) = path.finish() {
            self.pixmap.stroke_path(
                &path,
                &brush(colour),
                pen,
                tiny_skia::Transform::identity(),
                None,
            );
        }
    }

    fn fill(&mut self, path: PathBuilder, paint: &Paint) {
        if let Some(path) = path.finish() {
            self.pixmap.fill_path(
                &path,
                paint,
                FillRule::Winding,
                tiny_skia::Transform::identity(),
                None,
            );
        }
    }

    fn flood(&mut self, colour: Srgba) {
        self.fill(self.square(2.0, 0.0), &brush(colour));
    }

    fn art(&mut self, art: Art, size: f32) {
        let area = Rect::from_center_size(Vec2::splat(self.side() / 2.0), Vec2::splat(size));
        art.draw(&mut self.pixmap, area);
    }

    pub(super) fn wall(&mut self, arms: u8) {
        // The Lab needs the room for numbers.
        let slim = if self.style.purpose == Purpose::Studied {
            0.6
        } else {
            1.0
        };
        for (role, share, lowered) in [
            (Role::WallShadow, 0.24, 0.09),
            (Role::Wall, 0.24, 0.0),
            (Role::WallTop, 0.12, -0.035),
        ] {
            let (width, middle) = self.line(share * slim);
            let middle = middle + Vec2::Y * (self.side() * lowered * slim).round();
            let mut path = PathBuilder::new();
            for arm in sides(arms) {
                let end = middle + arm * self.side();
                path.move_to(middle.x, middle.y);
                path.line_to(end.x, end.y);
            }
            let strength = match self.style.purpose {
                Purpose::Backdrop if self.style.theme.high_contrast => 0.06,
                Purpose::Backdrop => 0.16,
                _ => 1.0,
            };
            let colour = match role {
                // It falls on blocks and mud as well as on the floor.
                Role::WallShadow if self.style.purpose != Purpose::Backdrop => {
                    Srgba::new(0.1, 0.07, 0.0, 0.3)
                }
                _ => self.colour(Role::Ground).mix(&self.colour(role), strength),
            };
            self.stroke(path, &round_pen(width), colour);
        }
    }

    /// The fog keeps far enough from a clear cell for its walls to be seen.
    pub(super) fn fog(&mut self, clear: u8) {
        self.flood(self.colour(Role::Fog));
        let eraser = Paint {
            blend_mode: BlendMode::DestinationOut,
            ..Paint::default()
        };
        for (bit, (dx, dy)) in AROUND_CORNER.into_iter().enumerate() {
            if clear >> bit & 1 == 1 {
                let middle = self.line(0.0).1 + (IVec2::new(dx, dy).as_vec2() + 0.5) * self.side();
                self.fill(
                    rounded_square(middle, self.side() * 1.24, self.side() * 0.12),
                    &eraser,
                );
            }
        }
    }

    pub(super) fn ground(&mut self, ground: Ground) {
        match ground {
            Ground::Floor => {}
            Ground::Mud => self.art(Art::Mud, self.side()),
            Ground::Block => self.flood(self.colour(Role::Wall)),
            Ground::Void => self.flood(self.colour(Role::Ground)),
        }
    }

    pub(super) fn wash(&mut self, wash: Wash) {
        let colour = wash.colour(self.style.theme);
        let pen = round_pen((self.side() * 0.035).max(1.0));
        match wash {
            Wash::Explored => self.fill(self.square(0.64, 0.18), &brush(colour.with_alpha(0.6))),
            Wash::Outside | Wash::Band => self.flood(colour),
            // Mud shows round its edge.
            Wash::Closed | Wash::Set(_) => {
                self.fill(self.square(0.76, 0.16), &brush(colour.with_alpha(0.9)))
            }
            Wash::Open => {
                self.fill(self.square(0.76, 0.16), &brush(colour));
                let dash = StrokeDash::new(vec![self.side() * 0.08; 2], 0.0);
                self.stroke(
                    self.square(0.76, 0.16),
                    &Stroke { dash, ..pen },
                    self.colour(Role::OpenEdge),
                );
            }
            Wash::Path => {
                self.fill(self.square(0.3, 0.15), &brush(colour));
                self.stroke(self.square(0.3, 0.15), &pen, self.colour(Role::Ink));
            }
        }
    }

    pub(super) fn thread(&mut self, strands: Strands) {
        let broad = self.style.purpose == Purpose::Studied;
        let (width, middle) = self.line(if broad { 0.3 } else { 0.12 });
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
        self.fill(dots, &brush(self.colour(Role::OldThread)));
        let live = sides(strands.live());
        if let Some(&from) = live.first() {
            let (from, to) = (
                middle + from * half,
                middle + live.get(1).map_or(Vec2::ZERO, |&to| to * half),
            );
            let mut path = PathBuilder::new();
            path.move_to(from.x, from.y);
            path.quad_to(middle.x, middle.y, to.x, to.y);
            self.stroke(
                path,
                &round_pen(width),
                self.colour(if broad { Role::Chain } else { Role::Thread }),
            );
        }
    }

    pub(super) fn star(&mut self, star: Star) {
        let share = if matches!(star, Star::Large) {
            0.52
        } else {
            0.36
        };
        self.art(Art::Star, (self.side().max(24.0) * share).min(self.side()));
    }
}
