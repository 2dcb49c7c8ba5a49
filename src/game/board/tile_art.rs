//! How each tile looks, painted at exactly the size at which it is shown.

use tiny_skia::{BlendMode, FillRule, Paint, PathBuilder, Pixmap, Stroke, StrokeDash};

use super::layer::AROUND_CORNER;
use super::terrain::GroundTile;
use super::{Purpose, Star, Tint, vector_of};
use crate::game::prelude::*;
use crate::game::ui::pen::{brush, round_pen};
use crate::rules::play::Strands;

/// All that the look of the tiles depends on.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct TileStyle {
    pub theme: Theme,
    pub side: u32,
    pub purpose: Purpose,
    pub dark: bool,
}

impl TileStyle {
    /// The strokes of a hedge, from the bottom: colour, width and how far it is lowered, in cells.
    pub(super) fn hedge(self) -> [(Srgba, f32, f32); 3] {
        // The Lab needs the room for numbers.
        let slim = if self.purpose == Purpose::Lab {
            0.6
        } else {
            1.0
        };
        let colour = |role| match role {
            // It falls on blocks and mud as well as on the floor.
            Role::WallShadow => Srgba::new(0.1, 0.07, 0.0, 0.3),
            _ => self.theme.colour(role),
        };
        [
            (Role::WallShadow, 0.24, 0.09),
            (Role::Wall, 0.24, 0.0),
            (Role::WallTop, 0.12, -0.035),
        ]
        .map(|(role, width, lowered)| (colour(role), width * slim, lowered * slim))
    }

    /// The post where walls meet, as a stroke of the hedge, in a land that has posts.
    pub(super) fn post(self) -> Option<(Srgba, f32, f32)> {
        let (colour, (top, width, lowered)) = (self.theme.colour(Role::WallPost), self.hedge()[2]);
        (colour != top).then_some((colour, width * 1.35, lowered))
    }

    /// The strokes of a puddle, from the bottom: colour, and width in cells.
    pub(super) fn puddle(self) -> [(Srgba, f32); 2] {
        [(Role::MudRim, 0.94), (Role::Mud, 0.82)]
            .map(|(role, width)| (self.theme.colour(role), width))
    }

    /// The colour of the live thread, and its width in cells.
    pub(super) fn thread(self) -> (Srgba, f32) {
        match self.purpose {
            Purpose::Lab => (self.theme.colour(Role::Chain), 0.3),
            _ => (self.theme.colour(Role::Thread), 0.12),
        }
    }
}

#[derive(Clone)]
pub(super) struct TilePainter {
    pixmap: Pixmap,
    style: TileStyle,
}

fn sides(set: u8) -> Vec<Vec2> {
    let all = Direction::ALL.into_iter();
    let present = all.filter(|side| set & side.bit() != 0);
    present.map(vector_of).collect()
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

impl TilePainter {
    pub(super) fn blank(style: TileStyle) -> Option<Self> {
        Some(Self {
            pixmap: Pixmap::new(style.side, style.side)?,
            style,
        })
    }

    pub(super) fn into_pixmap(self) -> Pixmap {
        self.pixmap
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
        let middle = (self.side() / 2.0).floor() + width % 2.0 / 2.0;
        (width, Vec2::splat(middle))
    }

    /// The middle of one of the cells [`AROUND_CORNER`], in a tile that is centred on the corner.
    fn cell_middle(&self, bit: usize) -> Vec2 {
        self.line(0.0).1 + (IVec2::from(AROUND_CORNER[bit]).as_vec2() + 0.5) * self.side()
    }

    /// A square in the middle. Both numbers are shares of the side.
    fn square(&self, side: f32, radius: f32) -> PathBuilder {
        let middle = Vec2::splat(self.side() / 2.0);
        rounded_square(middle, side * self.side(), radius * self.side())
    }

    fn stroke(&mut self, path: PathBuilder, pen: &Stroke, colour: Srgba) {
        if let Some(path) = path.finish() {
            (self.pixmap).stroke_path(&path, &brush(colour), pen, default(), None);
        }
    }

    fn fill(&mut self, path: PathBuilder, paint: &Paint) {
        if let Some(path) = path.finish() {
            (self.pixmap).fill_path(&path, paint, FillRule::Winding, default(), None);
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
        for (colour, share, lowered) in self.style.hedge() {
            let (width, middle) = self.line(share);
            let middle = middle + Vec2::Y * (self.side() * lowered).round();
            let mut path = PathBuilder::new();
            for arm in sides(arms) {
                let end = middle + arm * self.side();
                path.move_to(middle.x, middle.y);
                path.line_to(end.x, end.y);
            }
            self.stroke(path, &round_pen(width), colour);
        }
        if let Some((colour, share, lowered)) = self.style.post() {
            let middle =
                self.line(self.style.hedge()[2].1).1 + Vec2::Y * (self.side() * lowered).round();
            let side = share * self.side();
            self.fill(rounded_square(middle, side, side / 3.0), &brush(colour));
        }
    }

    /// Thick lines join the middles of the cells of mud round a corner, so that they run together.
    pub(super) fn mud(&mut self, cells: u8) {
        let mut path = PathBuilder::new();
        for (one, other) in (0..4).flat_map(|one| (one..4).map(move |other| (one, other))) {
            // Cells that touch only at the corner are joined only in the midst of mud.
            let touch = one + other != 3 || cells == 0xF;
            if touch && cells >> one & cells >> other & 1 == 1 {
                let [from, to] = [one, other].map(|bit| self.cell_middle(bit));
                path.move_to(from.x, from.y);
                path.line_to(to.x, to.y);
            }
        }
        for (colour, width) in self.style.puddle() {
            self.stroke(path.clone(), &round_pen(width * self.side()), colour);
        }
    }

    /// The fog keeps far enough from a clear cell for its walls to be seen.
    pub(super) fn fog(&mut self, clear: u8) {
        self.flood(self.colour(Role::Fog));
        let eraser = Paint {
            blend_mode: BlendMode::DestinationOut,
            ..Paint::default()
        };
        for bit in (0..4).filter(|bit| clear >> bit & 1 == 1) {
            let middle = self.cell_middle(bit);
            let clearing = rounded_square(middle, self.side() * 1.24, self.side() * 0.12);
            self.fill(clearing, &eraser);
        }
    }

    pub(super) fn ground(&mut self, ground: GroundTile) {
        match ground {
            GroundTile::Floor | GroundTile::Mud => {}
            GroundTile::Ripple => {
                let mut path = PathBuilder::new();
                for [from, under, to] in [
                    [(0.26, 0.4), (0.38, 0.48), (0.52, 0.4)],
                    [(0.5, 0.62), (0.6, 0.69), (0.72, 0.62)],
                ] {
                    let [from, under, to] =
                        [from, under, to].map(|point| Vec2::from(point) * self.side());
                    path.move_to(from.x, from.y);
                    path.quad_to(under.x, under.y, to.x, to.y);
                }
                self.stroke(
                    path,
                    &round_pen(self.side() * 0.04),
                    self.colour(Role::MudRim),
                );
            }
            GroundTile::Block => self.flood(self.colour(Role::Wall)),
            GroundTile::Snow => self.fill(self.square(0.95, 0.2), &brush(self.colour(Role::Snow))),
            GroundTile::Rock => self.art(Art::Rock, self.side()),
            GroundTile::Glint => {
                let mut path = PathBuilder::new();
                for (x, y, length) in [(0.2, 0.44, 0.22), (0.26, 0.55, 0.1)] {
                    path.move_to(x * self.side(), y * self.side());
                    path.line_to((x + length) * self.side(), (y - length) * self.side());
                }
                self.stroke(
                    path,
                    &round_pen(self.side() * 0.04),
                    Srgba::WHITE.with_alpha(0.7),
                );
            }
            GroundTile::Void => self.flood(self.colour(Role::Ground)),
        }
    }

    pub(super) fn tint(&mut self, tint: Tint) {
        let colour = tint.colour(self.style.theme);
        let mut pen = round_pen((self.side() * 0.035).max(1.0));
        let is_round = matches!(tint, Tint::Closed(form) | Tint::Open(form) if form.is_round);
        let (outer, inner) = if is_round {
            ((0.82, 0.41), (0.76, 0.38))
        } else {
            ((0.76, 0.16), (0.7, 0.13))
        };
        match tint {
            Tint::Explored => self.fill(self.square(0.64, 0.18), &brush(colour.with_alpha(0.6))),
            Tint::Outside | Tint::Band => self.flood(colour),
            // A frame, with the mud showing through it.
            Tint::Closed(form) | Tint::Open(form) if form.on_mud => {
                self.fill(
                    self.square(inner.0, inner.1),
                    &brush(colour.with_alpha(0.35)),
                );
                let frame = round_pen(self.side() * 0.08);
                self.stroke(self.square(inner.0, inner.1), &frame, colour);
            }
            Tint::Closed(_) | Tint::Open(_) | Tint::Set(_) => self.fill(
                self.square(outer.0, outer.1),
                &brush(colour.with_alpha(0.9)),
            ),
            Tint::Path => {
                self.fill(self.square(0.3, 0.15), &brush(colour));
                self.stroke(self.square(0.3, 0.15), &pen, self.colour(Role::Ink));
            }
        }
        if let Tint::Open(_) = tint {
            pen.dash = StrokeDash::new(vec![self.side() * 0.08; 2], 0.0);
            self.stroke(
                self.square(outer.0, outer.1),
                &pen,
                self.colour(Role::OpenEdge),
            );
        }
    }

    pub(super) fn thread(&mut self, strands: Strands) {
        let (colour, share) = self.style.thread();
        let (width, middle) = self.line(share);
        let half = self.side() / 2.0;
        let mut dots = PathBuilder::new();
        let mut dot = |at: Vec2| dots.push_circle(at.x, at.y, (half * 0.09).max(0.8));
        match sides(strands.abandoned)[..] {
            [from, to] if strands.live == 0 => {
                for along in [0.1_f32, 0.3, 0.5, 0.7, 0.9] {
                    dot(middle + (from * (1.0 - along).powi(2) + to * along.powi(2)) * half);
                }
            }
            ref stubs => {
                for &stub in stubs {
                    dot(middle + stub * half * 0.8);
                    dot(middle + stub * half * 0.4);
                    if strands.live == 0 {
                        dot(middle);
                    }
                }
            }
        }
        self.fill(dots, &brush(self.colour(Role::OldThread)));
        let (live, mut path) = (sides(strands.live), PathBuilder::new());
        for (index, &from) in live.iter().enumerate() {
            let loose_end = (live.len() == 1).then_some(Vec2::ZERO);
            // Four sides are two strands that cross.
            let others = live[index + 1..]
                .iter()
                .filter(|&&to| live.len() < 4 || to == -from);
            for to in others.copied().chain(loose_end) {
                let [from, to] = [from, to].map(|side| middle + side * half);
                path.move_to(from.x, from.y);
                path.quad_to(middle.x, middle.y, to.x, to.y);
            }
        }
        self.stroke(path, &round_pen(width), colour);
    }

    pub(super) fn star(&mut self, star: Star) {
        let (art, share) = match star {
            Star::Large => (Art::Star, 0.52),
            Star::Faint => (Art::StarUnearned, 0.3),
            Star::Small | Star::None => (Art::Star, 0.36),
        };
        self.art(art, (self.side().max(24.0) * share).min(self.side()));
    }
}
