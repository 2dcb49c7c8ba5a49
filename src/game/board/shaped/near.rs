//! Painting a shaped board from near by, with the hedges, thread and marks that tiles have.

use bevy::platform::collections::HashMap;
use tiny_skia::{FillRule, LineJoin, PathBuilder, Pixmap, PixmapPaint, Stroke};

use super::scene::{CellLook, ShapedScene};
use crate::game::board::terrain::{GroundTile, is_marked};
use crate::game::board::tile_art::{TilePainter, TileStyle};
use crate::game::board::{Star, Tint};
use crate::game::prelude::*;
use crate::game::ui::pen::{brush, round_pen};
use crate::rules::{Edge, Lattice, Side};

/// From a side to the control point of the thread that crosses it, in cells.
const BEND: f32 = 0.33;

/// With fewer pixels a cell, posts would break the walls up.
const POSTS_FROM: f32 = 48.0;

/// A tile that is put in the middle of a cell.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Stamp {
    Ripple,
    Tint(u8),
    Star(u8),
}

pub(super) struct PatchPainter<'a, 'w, 's> {
    pub scene: ShapedScene<'a, 'w, 's>,
    pub style: TileStyle,
    pub scale: f32,
    /// Where the patch is, in pixels from the board's top left corner.
    pub corner: Vec2,
    pub pixmap: Pixmap,
    /// Those that have been painted in this style.
    pub stamps: &'a mut HashMap<Stamp, Option<Pixmap>>,
}

impl PatchPainter<'_, '_, '_> {
    /// The floor and the hedges, which a move leaves as they are.
    pub(super) fn paint_ground(&mut self, looks: &[CellLook]) {
        let (lattice, theme) = (self.scene.grid.lattice(), self.style.theme);
        let lit = || looks.iter().filter(|look| !look.is_in_fog);
        self.fill(
            looks.iter(),
            theme.colour(if self.style.dark {
                Role::Fog
            } else {
                Role::Floor
            }),
        );
        if self.style.dark {
            self.fill(lit(), theme.colour(Role::Floor));
        }
        self.fill(
            lit().filter(|look| is_darker(lattice, look.cell)),
            theme.colour(Role::FloorDark),
        );
        for tint in [Tint::Outside, Tint::Band] {
            self.fill(
                lit().filter(|look| look.tint == tint.byte()),
                tint.colour(theme),
            );
        }
        self.puddles(&lit().filter(|look| look.is_mud).collect::<Vec<_>>());
        for look in lit() {
            let stamps = [
                (look.is_mud && is_marked(look.cell)).then_some(Stamp::Ripple),
                (look.tint > Tint::Band.byte()).then_some(Stamp::Tint(look.tint)),
            ];
            stamps
                .into_iter()
                .flatten()
                .for_each(|stamp| self.stamp(look, stamp));
        }
        self.hedges(lit().filter(|look| look.is_grown));
    }

    /// The thread and the stars, over the ground.
    pub(super) fn finish(mut self, looks: &[CellLook]) -> Vec<u8> {
        self.thread(looks);
        for look in looks.iter().filter(|look| look.star != 0) {
            self.stamp(look, Stamp::Star(look.star));
        }
        self.pixmap.take_demultiplied()
    }

    fn edge(&self, look: &CellLook, side: Side) -> Edge {
        let origin = self.scene.contents.board.corner(look.copy) * self.scale - self.corner;
        self.scene
            .grid
            .tessellation()
            .edge(look.cell, side)
            .placed(self.scale, origin.into())
    }

    fn centre(&self, look: &CellLook) -> Vec2 {
        self.scene.contents.board.centre(look.copy, look.cell) * self.scale - self.corner
    }

    /// As one path, so that no seam shows between neighbours.
    fn fill<'l>(&mut self, looks: impl Iterator<Item = &'l CellLook>, colour: Srgba) {
        let mut path = PathBuilder::new();
        for look in looks {
            let sides = Side::each(self.scene.grid.tessellation().sides(look.cell));
            for (index, side) in sides.enumerate() {
                add_edge(&mut path, self.edge(look, side), index == 0);
            }
        }
        self.fill_path(path, colour);
    }

    fn fill_path(&mut self, path: PathBuilder, colour: Srgba) {
        if let Some(path) = path.finish() {
            (self.pixmap).fill_path(&path, &brush(colour), FillRule::Winding, default(), None);
        }
    }

    fn stroke(&mut self, path: PathBuilder, (colour, width, lowered): (Srgba, f32, f32)) {
        let pen = Stroke {
            line_join: LineJoin::Round,
            ..round_pen(width * self.scale)
        };
        let down = tiny_skia::Transform::from_translate(0.0, lowered * self.scale);
        if let Some(path) = path.finish() {
            self.pixmap
                .stroke_path(&path, &brush(colour), &pen, down, None);
        }
    }

    fn stamp(&mut self, look: &CellLook, stamp: Stamp) {
        let (style, corner) = (
            self.style,
            (self.centre(look) - self.scale / 2.0).round().as_ivec2(),
        );
        let tile = self.stamps.entry(stamp).or_insert_with(|| {
            let mut tile = TilePainter::blank(style)?;
            match stamp {
                Stamp::Ripple => tile.ground(GroundTile::Ripple),
                Stamp::Tint(byte) => tile.tint(Tint::all().find(|tint| tint.byte() == byte)?),
                Stamp::Star(byte) => {
                    tile.star(Star::SHOWN.into_iter().find(|&star| star as u8 == byte)?)
                }
            }
            Some(tile.into_pixmap())
        });
        if let Some(tile) = tile {
            let paint = PixmapPaint::default();
            (self.pixmap).draw_pixmap(corner.x, corner.y, tile.as_ref(), &paint, default(), None);
        }
    }

    /// Thick lines join the middles of neighbours, so that they run together.
    fn puddles(&mut self, mud: &[&CellLook]) {
        let (cells, mut path) = (self.scene.grid.tessellation(), PathBuilder::new());
        for (index, one) in mud.iter().enumerate() {
            let touches = |other: &&&CellLook| {
                other.copy == one.copy
                    && (other.cell == one.cell || cells.side_to(one.cell, other.cell).is_some())
            };
            for other in mud[index..].iter().filter(touches) {
                let [from, to] = [one, other].map(|look| self.centre(look));
                path.move_to(from.x, from.y);
                path.line_to(to.x, to.y);
            }
        }
        for (colour, width) in self.style.puddle() {
            self.stroke(path.clone(), (colour, width, 0.0));
        }
    }

    fn hedges<'l>(&mut self, looks: impl Iterator<Item = &'l CellLook>) {
        let (grid, mut path, mut posts) = (self.scene.grid, PathBuilder::new(), PathBuilder::new());
        let near = Rect::new(
            0.0,
            0.0,
            self.pixmap.width() as f32,
            self.pixmap.height() as f32,
        );
        let near = near.inflate(0.35 * self.scale);
        for look in looks {
            // In the dark the other cell of a wall may be hidden, and so not draw it.
            let walls = if self.style.dark {
                grid.tessellation().sides(look.cell) & !look.exits
            } else {
                grid.own_walls(look.cell, look.exits).map(Side::bit).sum()
            };
            let mut last = None;
            for edge in Side::each(walls).map(|side| self.edge(look, side)) {
                let bounds = Rect::from_corners(edge.from.into(), edge.to.into()).inflate(1.0);
                if !bounds.intersect(near).is_empty() {
                    posts.move_to(edge.from[0], edge.from[1]);
                    posts.line_to(edge.from[0], edge.from[1]);
                    add_edge(
                        &mut path,
                        edge,
                        !last.replace(edge).is_some_and(|last| edge.follows(last)),
                    );
                }
            }
        }
        // These cells have more wall round them than a square has.
        let slim = if matches!(grid.lattice(), Lattice::Hex | Lattice::Round) {
            0.8
        } else {
            1.0
        };
        for (colour, width, lowered) in self.style.hedge() {
            self.stroke(path.clone(), (colour, width * slim, lowered * slim));
        }
        if let Some((colour, width, lowered)) =
            self.style.post().filter(|_| self.scale >= POSTS_FROM)
        {
            self.stroke(posts, (colour, width * slim, lowered * slim));
        }
    }

    /// From the middle of one side to that of another, or to the middle of the cell. It crosses
    /// each side at a right angle, so it has no kink there.
    fn curve(&self, look: &CellLook, from: Side, to: Option<Side>) -> [Vec2; 4] {
        let crossing = |side| {
            let edge = self.edge(look, side);
            let inwards = (Vec2::from(edge.to) - Vec2::from(edge.from))
                .perp()
                .normalize();
            let middle = Vec2::from(edge.middle());
            [middle, middle + inwards * BEND * self.scale]
        };
        let ([start, first], [end, second]) =
            (crossing(from), to.map_or([self.centre(look); 2], crossing));
        [start, first, second, end]
    }

    fn thread(&mut self, looks: &[CellLook]) {
        let (mut dots, mut line) = (PathBuilder::new(), PathBuilder::new());
        for look in looks {
            let mut dot = |[a, b, c, d]: [Vec2; 4], along: f32| {
                let [ab, bc, cd] = [a.lerp(b, along), b.lerp(c, along), c.lerp(d, along)];
                let at = ab.lerp(bc, along).lerp(bc.lerp(cd, along), along);
                dots.push_circle(at.x, at.y, (0.045 * self.scale).max(0.8));
            };
            let mut abandoned = Side::each(look.strands.abandoned);
            if look.strands.live == 0
                && look.strands.abandoned.count_ones() == 2
                && let Some(from) = abandoned.next()
            {
                let curve = self.curve(look, from, abandoned.next());
                for along in [0.1, 0.3, 0.5, 0.7, 0.9] {
                    dot(curve, along);
                }
            }
            for stub in abandoned.map(|side| self.curve(look, side, None)) {
                dot(stub, 0.1);
                dot(stub, 0.35);
                if look.strands.live == 0 {
                    dot(stub, 1.0);
                }
            }
            let mut live = Side::each(look.strands.live);
            if let Some(from) = live.next() {
                let [a, b, c, d] = self.curve(look, from, live.next());
                line.move_to(a.x, a.y);
                line.cubic_to(b.x, b.y, c.x, c.y, d.x, d.y);
            }
        }
        self.fill_path(dots, self.style.theme.colour(Role::OldThread));
        let (colour, width) = self.style.thread();
        self.stroke(line, (colour, width, 0.0));
    }
}

fn add_edge(path: &mut PathBuilder, edge: Edge, begins: bool) {
    if begins {
        path.move_to(edge.from[0], edge.from[1]);
    }
    let ([[x1, y1], [x2, y2]], [x, y]) = (edge.controls(), edge.to);
    match edge.radius {
        Some(_) => path.cubic_to(x1, y1, x2, y2, x, y),
        None => path.line_to(x, y),
    }
}

/// The pattern of the floor, which shows where the cells are.
fn is_darker(lattice: Lattice, Cell { x, y }: Cell) -> bool {
    match lattice {
        Lattice::Hex => (x + 2 * (y % 2)).is_multiple_of(3),
        Lattice::Round => y % 2 == 1,
        _ => (x + y) % 2 == 1,
    }
}
